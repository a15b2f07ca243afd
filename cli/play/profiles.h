/* The commands for profiles. */
#pragma once

#include "cli.h"

extern const CliCommand profile_list_command;
extern const CliCommand profile_save_command;
extern const CliCommand profile_use_command;
extern const CliCommand profile_remove_command;
