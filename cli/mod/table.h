/* The commands of this folder. */
#pragma once

#include "game/open.h"

#include <era/mod.h>

extern const CliCommand mod_new_command;
extern const CliCommand mod_add_command;
extern const CliCommand mod_from_command;
extern const CliCommand mod_status_command;
extern const CliCommand mod_pack_command;
extern const CliCommand mod_install_command;

/* Adds the JSON fields that describe a mod. */
void mod_add_fields(Cli *cli, const EraMod *mod);
/* Lists the mod in the manifest, says so, and adds the JSON field "enabled". Returns the status. */
int mod_enable(Cli *cli, const EraMod *mod);
