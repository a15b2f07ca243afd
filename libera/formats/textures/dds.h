/* The header of a DDS file, which is what a .ddx is in the Definitive Edition. */
#pragma once

#include "formats/textures/blocks.h"

typedef struct {
    const char *name;
    BlockDecoder decode; /* NULL if it is not compressed */
    guint size;          /* in bytes: of a block, or of a pixel */
    guint32 masks[4];    /* the bits of a pixel that hold red, green, blue and alpha */
} DdsFormat;

typedef struct {
    guint width;
    guint height;
    guint levels;
    DdsFormat format;
    gsize row_size;       /* of pixels, or of blocks */
    guint rows;           /* likewise */
    const guint8 *pixels; /* in the file; all rows are there */
} Dds;

/* Errors are ERA_ERROR and start with `name`. */
gboolean dds_parse(Dds *dds, GBytes *bytes, const char *name, GError **error);
