/* The commands of this folder. */
#pragma once

#include "game/open.h"

extern const CliCommand game_info_command;
extern const CliCommand game_list_command;
extern const CliCommand game_cat_command;
extern const CliCommand game_which_command;
extern const CliCommand game_search_command;
extern const CliCommand game_extract_command;
extern const CliCommand game_install_command;
extern const CliCommand game_restore_command;
extern const CliCommand manifest_list_command;
extern const CliCommand manifest_add_command;
extern const CliCommand manifest_remove_command;
extern const CliCommand manifest_enable_command;
extern const CliCommand manifest_disable_command;
extern const CliCommand manifest_move_command;
