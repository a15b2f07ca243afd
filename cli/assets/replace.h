/* The command that puts a picture or a model into a mod. */
#pragma once

#include "cli.h"

extern const CliCommand mod_replace_command;
