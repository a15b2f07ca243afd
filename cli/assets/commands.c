#include "commands.h"

const CliCommand *const assets_commands[] = {NULL};
