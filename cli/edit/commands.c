#include "edit/table.h"

#include "commands.h"

const CliCommand *const edit_commands[] = {
    &mod_clone_command,
    &mod_delete_command,
    &mod_command_command,
    &mod_history_command,
    &mod_undo_command,
    &mod_redo_command,
    NULL,
};
