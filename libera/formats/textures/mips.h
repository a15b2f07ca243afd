/* Making a texture's smaller levels. */
#pragma once

#include "formats/textures/blocks.h"

typedef enum {
    AVERAGE_LIGHT,   /* colours, in linear light */
    AVERAGE_PLAIN,   /* the stored numbers, as in the game's gloss maps */
    AVERAGE_NORMALS, /* directions, which stay at unit length */
} Average;

/* Pixels, perhaps a part of a wider picture. */
typedef struct {
    const Pixel *pixels;
    guint width;
    guint height;
    gsize stride; /* in pixels */
} Region;

/* How many levels the game's textures of this size have: down to a shorter side of 4. */
guint mips_count(guint width, guint height);
/* The next level, to be freed with g_free. NULL if there is too little memory. */
Pixel *mips_halve(const Region *region, Average average);
