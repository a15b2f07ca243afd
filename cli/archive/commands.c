#include "commands.h"

const CliCommand *const archive_commands[] = {NULL};
