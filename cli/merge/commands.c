#include "commands.h"
#include "merge/table.h"

const CliCommand *const merge_commands[] = {&diff_command, &merge_command, NULL};
