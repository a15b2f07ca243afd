/* erakit diff --mod DIR --notes. */
#pragma once

#include "cli.h"

/* Returns the exit status. */
int cli_patch_notes(Cli *cli);
