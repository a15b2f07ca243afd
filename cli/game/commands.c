#include "commands.h"

#include "game/table.h"

const CliCommand *const game_commands[] = {
    &game_info_command,        &game_list_command,       &game_cat_command,
    &game_which_command,       &game_search_command,     &game_extract_command,
    &game_install_command,     &game_restore_command,    &manifest_list_command,
    &manifest_add_command,     &manifest_remove_command, &manifest_enable_command,
    &manifest_disable_command, &manifest_move_command,   NULL,
};
