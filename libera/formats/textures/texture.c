/* Decoding a texture into pixels. */
#include "base/cursor.h"
#include "base/fail.h"
#include "core/task.h"
#include "formats/chunks/format.h"
#include "formats/textures/dds.h"
#include "formats/textures/picture.h"

/* Enough work for a thread that handing it over costs nothing. */
#define BAND_PIXELS 65536

typedef struct {
    Dds dds;
    Pixel *pixels;
    guint band_rows;
    EraTask *task;
} Decoding;

static void decode_block_row(const Dds *dds, guint row, Pixel *pixels)
{
    const guint8 *block = dds->pixels + row * dds->row_size;
    guint top = row * BLOCK_SIDE;
    for (guint left = 0; left < dds->width; left += BLOCK_SIDE, block += dds->format.size) {
        Pixel decoded[BLOCK_PIXELS];
        dds->format.decode(block, decoded);
        /* Blocks reach past the edges of a size that is no multiple of four. */
        for (gsize y = 0; y < BLOCK_SIDE && top + y < dds->height; y++)
            memcpy(pixels + (top + y) * dds->width + left, decoded + y * BLOCK_SIDE,
                   MIN(BLOCK_SIDE, dds->width - left) * sizeof(Pixel));
    }
}

static void decode_plain_row(const Dds *dds, guint row, Pixel *pixels)
{
    const guint8 *source = dds->pixels + row * dds->row_size;
    Pixel *target = pixels + (gsize)row * dds->width;
    for (guint x = 0; x < dds->width; x++, source += dds->format.size) {
        guint32 word = 0;
        for (guint i = 0; i < dds->format.size; i++)
            word |= (guint32)source[i] << 8 * i;
        for (guint channel = 0; channel < 4; channel++) {
            /* A value and its mask are shifted alike, so their ratio needs no shift. */
            guint64 mask = dds->format.masks[channel];
            guint64 absent = channel == 3 ? 255 : 0;
            target[x][channel] = (guint8)(mask ? ((word & mask) * 255 + mask / 2) / mask : absent);
        }
    }
}

static gboolean decode_band(gsize index, guint worker, gpointer data, GError **error)
{
    const Decoding *decoding = data;
    const Dds *dds = &decoding->dds;
    guint first = (guint)index * decoding->band_rows;
    guint end = MIN(first + decoding->band_rows, dds->rows);
    for (guint row = first; row < end; row++)
        (dds->format.decode ? decode_block_row : decode_plain_row)(dds, row, decoding->pixels);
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

EraTexture *era_texture_decode(GBytes *bytes, const char *name, EraTask *task, GError **error)
{
    Decoding decoding = {.task = task};
    const Dds *dds = &decoding.dds;
    if (!refuse_x360(bytes, name, error) || !dds_parse(&decoding.dds, bytes, name, error))
        return NULL;

    gint64 start = g_get_monotonic_time();
    gsize count = (gsize)dds->width * dds->height;
    g_autofree Pixel *pixels = g_new(Pixel, count);
    decoding.pixels = pixels;
    decoding.band_rows = (guint)(BAND_PIXELS / (count / dds->rows) + 1);
    guint bands = (dds->rows + decoding.band_rows - 1) / decoding.band_rows;
    if (!task_begin(task, "decoding", bands, error) ||
        !task_run(task, bands, decode_band, &decoding, error))
        return NULL;

    EraTexture *texture =
        picture_new(dds->width, dds->height, g_steal_pointer(&pixels), dds->format.name);
    texture->levels = dds->levels;
    task_time(task, "decode", start);
    return texture;
}

void era_texture_free(EraTexture *texture)
{
    if (!texture)
        return;
    g_bytes_unref(texture->pixels);
    g_free(texture);
}
