/* The commands of this folder. */
#pragma once

#include "cli.h"

extern const CliCommand diff_command;
extern const CliCommand merge_command;
