#include "commands.h"

const CliCommand *const merge_commands[] = {NULL};
