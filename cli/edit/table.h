/* The commands that edit a mod. */
#pragma once

#include "cli.h"

extern const CliCommand mod_clone_command;
extern const CliCommand mod_delete_command;
extern const CliCommand mod_command_command;
extern const CliCommand mod_history_command;
extern const CliCommand mod_undo_command;
extern const CliCommand mod_redo_command;
