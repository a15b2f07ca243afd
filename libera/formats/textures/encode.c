#include "formats/textures/encode.h"

#include "base/fail.h"
#include "core/task.h"
#include "formats/textures/picture.h"
#include "formats/textures/plain.h"

/* How many blocks are gathered for one call of their encoder. */
#define BATCH 256

/* One level of one face. */
typedef struct {
    const DdsFormat *format;
    DdsSurface surface;
    Region source;
    guint8 *target;
    Region before;              /* what the original shows here; without pixels if there is none */
    const guint8 *before_bytes; /* and its bytes for that */
    EraTask *task;
} Encoding;

/* A block that reaches past an edge repeats that edge. */
static void gather(const Region *region, guint column, guint row, Pixel *block)
{
    guint left = column * BLOCK_SIDE;
    for (gsize y = 0; y < BLOCK_SIDE; y++, block += BLOCK_SIDE) {
        const Pixel *line =
            region->pixels + MIN(row * BLOCK_SIDE + y, region->height - 1) * region->stride;
        for (guint x = 0; x < BLOCK_SIDE; x++)
            memcpy(block[x], line[MIN(left + x, region->width - 1)], sizeof(Pixel));
    }
}

/* `first` and `count` count blocks, row after row. */
static void encode_blocks(const Encoding *encoding, gsize first, gsize count)
{
    gsize size = encoding->format->size;
    gsize columns = encoding->surface.row_size / size;
    Pixel pixels[BATCH][BLOCK_PIXELS];
    gsize places[BATCH];
    gsize changed = 0;
    for (gsize at = first; at < first + count; at++) {
        gather(&encoding->source, (guint)(at % columns), (guint)(at / columns), pixels[changed]);
        Pixel before[BLOCK_PIXELS];
        if (encoding->before.pixels)
            gather(&encoding->before, (guint)(at % columns), (guint)(at / columns), before);
        if (encoding->before.pixels && memcmp(before, pixels[changed], sizeof before) == 0)
            memcpy(encoding->target + at * size, encoding->before_bytes + at * size, size);
        else
            places[changed++] = at;
    }
    guint8 blocks[BATCH * 16];
    encoding->format->encode((const Pixel *)pixels, changed, blocks);
    for (gsize i = 0; i < changed; i++)
        memcpy(encoding->target + places[i] * size, blocks + i * size, size);
}

static void encode_plain_row(const Encoding *encoding, gsize row)
{
    const Pixel *pixels = encoding->source.pixels + row * encoding->source.stride;
    gsize start = row * encoding->surface.row_size;
    gsize size = encoding->format->size;
    plain_encode(encoding->format, pixels, encoding->source.width, encoding->target + start);
    for (gsize x = 0; encoding->before.pixels && x < encoding->source.width; x++, start += size) {
        if (memcmp(pixels[x], encoding->before.pixels[row * encoding->before.stride + x],
                   sizeof(Pixel)) == 0)
            memcpy(encoding->target + start, encoding->before_bytes + start, size);
    }
}

static gboolean encode_band(gsize index, guint worker, gpointer data, GError **error)
{
    const Encoding *encoding = data;
    const DdsSurface *surface = &encoding->surface;
    gsize first = index * dds_band_rows(surface);
    gsize end = MIN(first + dds_band_rows(surface), surface->rows);
    if (encoding->format->encode) {
        gsize columns = surface->row_size / encoding->format->size;
        for (gsize at = first * columns; at < end * columns; at += BATCH)
            encode_blocks(encoding, at, MIN(BATCH, end * columns - at));
    } else {
        for (gsize row = first; row < end; row++)
            encode_plain_row(encoding, row);
    }
    return task_advance(encoding->task, (end - first) * surface->row_size, error);
}

static Region face_of(const EraTexture *picture, const Dds *dds, guint face)
{
    const Pixel *pixels = g_bytes_get_data(picture->pixels, NULL);
    return (Region){pixels + (gsize)face * dds->width, dds->width, dds->height, picture->width};
}

static gboolean encode_face(const TexturePlan *plan, const EraTexture *picture, guint face,
                            guint8 *target, EraTask *task, GError **error)
{
    const Dds *dds = &plan->dds;
    Encoding encoding = {&dds->format, .source = face_of(picture, dds, face), .task = task};
    if (plan->before) {
        encoding.before = face_of(plan->before, dds, face);
        encoding.before_bytes = plan->like.pixels + dds_surface(&plan->like, face, 0).offset;
    }
    g_autofree Pixel *smaller = NULL;
    for (guint level = 0; level < dds->levels; level++) {
        gint64 time = g_get_monotonic_time();
        const DdsSurface surface = dds_surface(dds, face, level);
        if (level > 0) {
            Pixel *next = mips_halve(&encoding.source, plan->average);
            if (!next)
                return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                            "there is too little memory for the texture's smaller levels");
            g_free(smaller);
            smaller = next;
            encoding.source =
                (Region){(const Pixel *)smaller, surface.width, surface.height, surface.width};
            encoding.before = (Region){0};
            time = task_time(task, "mips", time);
        }
        encoding.surface = surface;
        encoding.target = target + surface.offset;
        guint band_rows = dds_band_rows(&surface);
        if (!task_run(task, (surface.rows + band_rows - 1) / band_rows, encode_band, &encoding,
                      error))
            return FALSE;
        task_time(task, "encode", time);
    }
    return TRUE;
}

GBytes *texture_encode(const EraTexture *picture, const TextureRequest *request, EraTask *task,
                       GError **error)
{
    g_auto(TexturePlan) plan = {0};
    if (!texture_plan(&plan, picture, request, task, error))
        return NULL;
    if (plan.before && g_bytes_equal(plan.before->pixels, picture->pixels))
        return g_bytes_ref(request->like);
    gsize header_size = 0;
    gsize size = 0;
    g_autofree guint8 *file = dds_new_file(&plan.dds, &header_size, &size);
    if (!task_begin(task, "encoding", size - header_size, error))
        return NULL;
    for (guint face = 0; face < plan.dds.faces; face++) {
        if (!encode_face(&plan, picture, face, file + header_size, task, error))
            return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&file), size);
}

/* A .ddx and a .dds are the same bytes. It warns about one that cannot be decoded. */
static GBytes *copy_texture(GBytes *bytes, const char *name, EraTask *task, GError **error)
{
    Dds dds;
    g_autoptr(GError) problem = NULL;
    if (dds_parse(&dds, bytes, name, &problem))
        return g_bytes_ref(bytes);
    if (g_error_matches(problem, ERA_ERROR, ERA_ERROR_CORRUPT)) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return NULL;
    }
    task_note_error(task, ERA_SEVERITY_WARNING, problem);
    return g_bytes_ref(bytes);
}

GBytes *texture_from_file(GBytes *bytes, const TextureRequest *request, EraTask *task,
                          GError **error)
{
    gboolean is_texture =
        era_bytes_kind(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) == ERA_KIND_DDS;
    if (is_texture && !request->like && !request->format)
        return copy_texture(bytes, request->name, task, error);
    gint64 start = g_get_monotonic_time();
    g_autoptr(EraTexture) picture = is_texture
                                        ? era_texture_decode(bytes, request->name, task, error)
                                        : picture_read(bytes, request->name, error);
    task_time(task, "read", start);
    return picture ? texture_encode(picture, request, task, error) : NULL;
}
