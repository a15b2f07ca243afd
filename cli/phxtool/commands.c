#include "commands.h"

const CliCommand *const phxtool_commands[] = {NULL};
