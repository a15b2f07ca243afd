#include "commands.h"

const CliCommand *const patch_commands[] = {NULL};
