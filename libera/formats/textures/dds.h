/* The header of a DDS file, which is what a .ddx is in the Definitive Edition. */
#pragma once

#include "formats/textures/blocks.h"

#include <era/assets.h>

#define DDS_CUBE_FACES 6

typedef struct {
    const char *name;
    BlockDecoder decode; /* NULL if it is not compressed */
    BlockEncoder encode;
    guint size;       /* in bytes: of a block, or of a pixel */
    guint32 masks[4]; /* the bits of a pixel that hold red, green, blue and alpha */
    gboolean half;    /* a pixel is four 16-bit floats instead */
} DdsFormat;

typedef struct {
    guint width;
    guint height;
    guint levels;
    guint faces; /* 1, or those of a cube */
    DdsFormat format;
    /* In the file: each face with all its levels. The largest level of each is there. */
    const guint8 *pixels;
    gsize size;
} Dds;

/* One level of one face. */
typedef struct {
    guint width;
    guint height;
    gsize row_size; /* of pixels, or of blocks */
    guint rows;     /* likewise */
    guint64 offset; /* from the first face's pixels */
    gsize size;
} DdsSurface;

/* Errors are ERA_ERROR and start with `name`. */
gboolean dds_parse(Dds *dds, GBytes *bytes, const char *name, GError **error);
/* The file may end before it. For `face` = dds->faces, its offset is the size of all pixels. */
DdsSurface dds_surface(const Dds *dds, guint face, guint level);
/* How many rows are enough work for a thread that handing them over costs nothing. */
guint dds_band_rows(const DdsSurface *surface);
/* The format that has this name, such as "BC7". */
const DdsFormat *dds_format(const char *name);
/* A new file with the header that the game's own textures have, and room for all its pixels, which
 * start at `header_size`. */
guint8 *dds_new_file(const Dds *dds, gsize *header_size, gsize *size);
