/* The commands that understand the game's tables, and what they share. */
#pragma once

#include "cli.h"

#include <era/data.h>

int run_check(Cli *cli);
int run_refs(Cli *cli);

/* `FILE:LINE`. A loose file is named by its path, from the current folder if it lies below that, so
 * that editors can jump to it; an archive's as in `root.era/data/objects.xml`. */
char *place_describe(const EraFile *file, guint line);
/* Adds the same to the open JSON object. */
void place_add_json(Cli *cli, const EraFile *file, guint line);
