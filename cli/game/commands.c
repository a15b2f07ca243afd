#include "commands.h"

const CliCommand *const game_commands[] = {NULL};
