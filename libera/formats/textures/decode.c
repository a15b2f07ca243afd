/* Decoding a texture into pixels. */
#include "base/fail.h"
#include "core/task.h"
#include "formats/chunks/format.h"
#include "formats/textures/dds.h"
#include "formats/textures/picture.h"
#include "formats/textures/plain.h"

typedef struct {
    Dds dds;
    guint level;
    Pixel *pixels;   /* the faces side by side */
    guint band_rows; /* of a surface */
    guint bands;     /* of a face */
    EraTask *task;
} Decoding;

/* `target` is the row's first pixel, and `stride` counts pixels. */
static void decode_block_row(const DdsFormat *format, const DdsSurface *surface, guint row,
                             const guint8 *block, Pixel *target, gsize stride)
{
    guint height = MIN(BLOCK_SIDE, surface->height - row * BLOCK_SIDE);
    for (guint left = 0; left < surface->width; left += BLOCK_SIDE, block += format->size) {
        Pixel decoded[BLOCK_PIXELS];
        format->decode(block, decoded);
        /* Blocks reach past the edges of a size that is no multiple of four. */
        for (gsize y = 0; y < height; y++)
            memcpy(target + y * stride + left, decoded + y * BLOCK_SIDE,
                   MIN(BLOCK_SIDE, surface->width - left) * sizeof(Pixel));
    }
}

static gboolean decode_band(gsize index, guint worker, gpointer data, GError **error)
{
    const Decoding *decoding = data;
    const Dds *dds = &decoding->dds;
    guint face = (guint)(index / decoding->bands);
    const DdsSurface surface = dds_surface(dds, face, decoding->level);
    gsize stride = (gsize)surface.width * dds->faces;
    Pixel *corner = decoding->pixels + (gsize)surface.width * face;
    guint first = (guint)(index % decoding->bands) * decoding->band_rows;
    for (guint row = first; row < MIN(first + decoding->band_rows, surface.rows); row++) {
        const guint8 *source = dds->pixels + surface.offset + row * surface.row_size;
        if (dds->format.decode)
            decode_block_row(&dds->format, &surface, row, source,
                             corner + row * stride * BLOCK_SIDE, stride);
        else
            plain_decode(&dds->format, source, surface.width, corner + row * stride);
    }
    return task_advance(decoding->task, 1, error);
}

static gboolean refuse_x360(GBytes *bytes, const char *name, GError **error)
{
    return !chunks_have_kind(bytes, XMB_ECF_KIND_X360_TEXTURE) ||
           fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                "%s: this is an Xbox 360 texture; only those of the Definitive Edition can be "
                "shown and converted",
                name);
}

/* The levels that the file really has, which its header may overstate. */
static guint count_levels(const Dds *dds)
{
    guint levels = 1;
    for (; levels < dds->levels && MAX(dds->width, dds->height) >> levels > 0; levels++) {
        DdsSurface surface = dds_surface(dds, dds->faces - 1, levels);
        if (surface.offset + surface.size > dds->size)
            break;
    }
    return levels;
}

EraTexture *era_texture_decode_level(GBytes *bytes, const char *name, guint level, EraTask *task,
                                     GError **error)
{
    Decoding decoding = {.level = level, .task = task};
    const Dds *dds = &decoding.dds;
    if (!refuse_x360(bytes, name, error) || !dds_parse(&decoding.dds, bytes, name, error))
        return NULL;
    guint levels = count_levels(dds);
    if (level >= levels)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: the texture has no level %u",
                         name, level);

    gint64 start = g_get_monotonic_time();
    const DdsSurface surface = dds_surface(dds, 0, level);
    g_autofree Pixel *pixels = g_new(Pixel, (gsize)surface.width * surface.height * dds->faces);
    decoding.pixels = pixels;
    decoding.band_rows = dds_band_rows(&surface);
    decoding.bands = (surface.rows + decoding.band_rows - 1) / decoding.band_rows;
    gsize bands = (gsize)decoding.bands * dds->faces;
    if (!task_begin(task, "decoding", bands, error) ||
        !task_run(task, bands, decode_band, &decoding, error))
        return NULL;

    EraTexture *texture = picture_new(surface.width * dds->faces, surface.height,
                                      g_steal_pointer(&pixels), dds->format.name);
    texture->levels = levels;
    texture->faces = dds->faces;
    task_time(task, "decode", start);
    return texture;
}

EraTexture *era_texture_decode(GBytes *bytes, const char *name, EraTask *task, GError **error)
{
    return era_texture_decode_level(bytes, name, 0, task, error);
}

EraTexture *era_texture_decode_small(GBytes *bytes, const char *name, guint side, EraTask *task,
                                     GError **error)
{
    Dds dds;
    guint levels = dds_parse(&dds, bytes, name, NULL) ? count_levels(&dds) : 1;
    guint level = 0;
    while (level + 1 < levels && MAX(dds.width, dds.height) >> level > side)
        level++;
    return era_texture_decode_level(bytes, name, level, task, error);
}

void era_texture_free(EraTexture *texture)
{
    if (!texture)
        return;
    g_bytes_unref(texture->pixels);
    g_free(texture);
}
