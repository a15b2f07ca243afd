/* What the tests of the game and of mods share. Results live until the test ends. */
#pragma once

#include "support.h"

#include <era/mod.h>

#define MANIFEST "config/ModManifest.txt"

/* Builds the invented game in `game`, and names it and MANIFEST in the environment. */
void fixture_game(void);
/* Names only the manifest. */
void fixture_manifest(void);
/* Sets a variable, a literal, to the absolute `path` until the test ends. */
void fixture_set(const char *variable, const char *path);
void fixture_build(const char *folder, const char *output);
/* Builds `game/STEM.era` of one file. */
void fixture_archive(const char *stem, const char *name, const char *text);
/* The game with the enabled mods. */
const EraGame *fixture_open(void);

const char *fixture_absolute(const char *path);
/* The path as a line of the manifest has it. */
const char *fixture_line(const char *path);
void fixture_folder(const char *path);
/* Makes a link to a folder. Where that cannot be done it marks the test as skipped. */
gboolean fixture_link(const char *path, const char *target);
