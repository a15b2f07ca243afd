/* A small game as a list of facts, and mods that are made by editing that list. Nothing here knows
 * how a merge matches elements: each fact has an address, and an edit sets or drops one. */
#pragma once

#include "support.h"

/* The units of the game. The first two are only for the first mod to change, the next two only for
 * the second, and the rest for both. */
#define MODEL_UNITS 6

typedef struct {
    const char *table; /* "Object", "Squad", "Tech" or "Weapon" */
    const char *record;
    const char *field; /* "Hitpoints", "Cost", "Flag", "Command", "Effect", "Name", "About" ... */
    const char *item;  /* what tells the items of a list apart, or "" */
    const char *value;
} Fact;

/* These two give an array of Facts that lives until the test ends. */
GArray *model_game(GRand *rand);
/* `game` after random edits by the first or the second mod. */
GArray *model_edit(GRand *rand, const GArray *game, guint mod);

/* Writes the files into `folder`. With `rand`, each in one of the ways in which people write them:
 * other case, grouped effects, records in the update file, a misspelt end tag. */
void model_write(const GArray *facts, GRand *rand, const char *folder);
/* The facts that the game would load from `folder` over `game`, which holds all the files. */
GArray *model_read(const char *folder, const char *game);

/* A table from each fact's address to its value. It asserts that none is there twice. */
GHashTable *model_by_address(const GArray *facts);
