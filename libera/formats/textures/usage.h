/* What the game's textures are for, by the ending of their name. */
#pragma once

#include "formats/textures/mips.h"

typedef struct {
    const char *ending; /* "_df" */
    const char *role;   /* for people */
    const char *opaque; /* the format of a picture without transparency; NULL for a cube */
    const char *transparent;
    Average average;
} TextureUsage;

/* For a name or a path. One with no known ending has a usage without `ending`. The usages lie in
 * one array, in the order in which to show them. */
const TextureUsage *texture_usage(const char *name);
