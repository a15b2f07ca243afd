#include "commands.h"

const CliCommand *const mod_commands[] = {NULL};
