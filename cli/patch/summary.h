/* The patches, as other commands mention them. `executable` is the game's, or NULL if it has none.
 * No call makes the run fail. */
#pragma once

#include "cli.h"
#include "patcher.h"

/* A phrase for one line of `game info`, such as "signature applied, particles not applied, ...",
 * or why the state is not known. Free it with g_free. Adds the JSON field "patches": the array of
 * `patch status`, or null. */
char *patch_summary(Cli *cli, const char *executable);

/* Warns, with the command that fixes it, if the game will not load a rebuilt archive yet. Adds the
 * JSON field "signature_patch": that patch's state, or null. */
void patch_warn_unless_ready(Cli *cli, const char *executable);

/* Adds the JSON array "patches", of the selected ones. */
void patch_add_json(Cli *cli, const PatcherReport *report);
