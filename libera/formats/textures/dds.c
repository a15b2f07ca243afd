#include "formats/textures/dds.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "formats/textures/picture.h"

/* Offsets in the file. */
enum {
    DDS_SIZE = 4,
    DDS_FLAGS = 8,
    DDS_HEIGHT = 12,
    DDS_WIDTH = 16,
    DDS_PITCH = 20,
    DDS_DEPTH = 24,
    DDS_LEVELS = 28,
    DDS_FORMAT_SIZE = 76,
    DDS_FORMAT_FLAGS = 80,
    DDS_CODE = 84,
    DDS_PIXEL_BITS = 88,
    DDS_MASKS = 92,
    DDS_CAPS = 108,
    DDS_CUBE = 112,
    DDS_HEADER_SIZE = 128,
    DDS_DX10_DIMENSION = 132,
    DDS_DX10_FLAGS = 136,
    DDS_DX10_COUNT = 140,
    DDS_DX10_HEADER_SIZE = 148,
};

enum {
    FORMAT_HAS_ALPHA = 0x1,
    FORMAT_ONLY_ALPHA = 0x2,
    FORMAT_HAS_CODE = 0x4,
    FORMAT_RGB = 0x40,
    FORMAT_GREY = 0x20000,
};

enum {
    FLAGS_BASIC = 0x1007,
    FLAGS_ROW_PITCH = 0x8,
    FLAGS_LEVELS = 0x20000,
    FLAGS_LEVEL_PITCH = 0x80000,
    CAPS_TEXTURE = 0x1000,
    CAPS_SEVERAL = 0x8,
    CAPS_LEVELS = 0x400000,
    CUBE_IS_CUBE = 0x200,
    CUBE_FACES = 0xFC00,
    DX10_FLAT = 3,
    DX10_CUBE = 0x4,
};

/* More than any size within the limit has. */
#define MAX_LEVELS 32
#define BAND_PIXELS 32768

/* A file names its format by four letters, by Direct3D 10's number or by masks. The numbers of one
 * row differ only in how the game would light the same bytes. We write the first code, or else
 * the second number, which is the one that is not sRGB. */
static const struct {
    DdsFormat format;
    const char *codes[2];
    guint8 numbers[3];
} formats[] = {
    {{"BC1", block_decode_bc1, block_encode_bc1, 8}, {"DXT1"}, {70, 71, 72}},
    {{"BC2", block_decode_bc2, block_encode_bc2, 16}, {"DXT3"}, {73, 74, 75}},
    {{"BC3", block_decode_bc3, block_encode_bc3, 16}, {"DXT5"}, {76, 77, 78}},
    {{"BC4", block_decode_bc4, block_encode_bc4, 8}, {"BC4U", "ATI1"}, {79, 80}},
    {{"BC4 signed", block_decode_bc4_signed, block_encode_bc4_signed, 8}, {"BC4S"}, {81}},
    {{"BC5", block_decode_bc5, block_encode_bc5, 16}, {"BC5U", "ATI2"}, {82, 83}},
    {{"BC5 signed", block_decode_bc5_signed, block_encode_bc5_signed, 16}, {"BC5S"}, {84}},
    {{"BC7", block_decode_bc7, block_encode_bc7, 16}, {0}, {97, 98, 99}},
    {{"32-bit RGBA", NULL, NULL, 4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}, {0}, {27, 28, 29}},
    {{"32-bit BGRA", NULL, NULL, 4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}, {0}, {87, 90, 91}},
    {{"32-bit BGR", NULL, NULL, 4, {0xFF0000, 0xFF00, 0xFF, 0}}, {0}, {88, 92, 93}},
    {{"24-bit BGR", NULL, NULL, 3, {0xFF0000, 0xFF00, 0xFF, 0}}, {0}, {0}},
    {{"16-bit BGR 565", NULL, NULL, 2, {0xF800, 0x7E0, 0x1F, 0}}, {0}, {85}},
    {{"16-bit BGRA 5551", NULL, NULL, 2, {0x7C00, 0x3E0, 0x1F, 0x8000}}, {0}, {86}},
    {{"16-bit BGRA 4444", NULL, NULL, 2, {0xF00, 0xF0, 0xF, 0xF000}}, {0}, {115}},
    {{"16-bit RG", NULL, NULL, 2, {0xFF, 0xFF00, 0, 0}}, {0}, {49}},
    {{"8-bit grey", NULL, NULL, 1, {0xFF, 0xFF, 0xFF, 0}}, {0}, {61}},
    {{"8-bit alpha", NULL, NULL, 1, {0, 0, 0, 0xFF}}, {0}, {65}},
    /* Direct3D 9's number for it, 113, stands in the place of the letters. */
    {{"half-float RGBA", .size = 8, .half = TRUE}, {"q\0\0"}, {10}},
};

static gboolean fail_format(GError **error, const char *format)
{
    return fail(
        error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
        "its pixel format (%s) cannot be decoded here; a picture editor may open it as .dds",
        format);
}

static gboolean find_by_number(guint32 number, DdsFormat *format, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(formats) && number > 0 && number <= G_MAXUINT8; i++) {
        if (memchr(formats[i].numbers, (int)number, sizeof formats[i].numbers)) {
            *format = formats[i].format;
            return TRUE;
        }
    }
    g_autofree char *name = g_strdup_printf("DXGI format %u", number);
    return fail_format(error, name);
}

static gboolean find_by_code(const guint8 *code, DdsFormat *format, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        for (guint k = 0; k < 2 && formats[i].codes[k]; k++) {
            if (memcmp(code, formats[i].codes[k], 4) == 0) {
                *format = formats[i].format;
                return TRUE;
            }
        }
    }
    char name[5] = {0};
    for (guint i = 0; i < 4; i++)
        name[i] = (char)(g_ascii_isalnum(code[i]) ? code[i] : '?');
    return fail_format(error, name);
}

static gboolean read_masks(const guint8 *header, guint32 flags, DdsFormat *format, GError **error)
{
    guint32 bits = load_u32(header + DDS_PIXEL_BITS, ORDER_LITTLE);
    if (!(flags & (FORMAT_RGB | FORMAT_GREY | FORMAT_ONLY_ALPHA)) || bits == 0 || bits > 32 ||
        bits % 8 != 0)
        return fail_format(error, "neither compressed nor plain colours");

    *format = (DdsFormat){.name = "uncompressed", .size = bits / 8};
    const guint8 *masks = header + DDS_MASKS;
    for (gsize channel = 0; channel < 3 && flags & (FORMAT_RGB | FORMAT_GREY); channel++)
        format->masks[channel] =
            load_u32(masks + (flags & FORMAT_GREY ? 0 : 4 * channel), ORDER_LITTLE);
    if (flags & (FORMAT_HAS_ALPHA | FORMAT_ONLY_ALPHA))
        format->masks[3] = load_u32(masks + 12, ORDER_LITTLE);

    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        const DdsFormat *known = &formats[i].format;
        if (known->size == format->size &&
            memcmp(known->masks, format->masks, sizeof known->masks) == 0)
            format->name = known->name;
    }
    return TRUE;
}

static gboolean read_format(const guint8 *header, gboolean dx10, DdsFormat *format, GError **error)
{
    guint32 flags = load_u32(header + DDS_FORMAT_FLAGS, ORDER_LITTLE);
    if (dx10)
        return find_by_number(load_u32(header + DDS_HEADER_SIZE, ORDER_LITTLE), format, error);
    return flags & FORMAT_HAS_CODE ? find_by_code(header + DDS_CODE, format, error)
                                   : read_masks(header, flags, format, error);
}

static gboolean fail_cut_short(GError **error)
{
    return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "the texture is cut short");
}

static DdsSurface surface_of(const Dds *dds, guint level)
{
    DdsSurface surface = {MAX(dds->width >> level, 1), MAX(dds->height >> level, 1)};
    guint side = dds->format.decode ? BLOCK_SIDE : 1;
    surface.row_size = (gsize)((surface.width + side - 1) / side) * dds->format.size;
    surface.rows = (surface.height + side - 1) / side;
    surface.size = surface.row_size * surface.rows;
    return surface;
}

DdsSurface dds_surface(const Dds *dds, guint face, guint level)
{
    DdsSurface surface = surface_of(dds, level);
    for (guint i = 0; i < dds->levels; i++)
        surface.offset += (guint64)surface_of(dds, i).size * (face + (i < level));
    return surface;
}

guint dds_band_rows(const DdsSurface *surface)
{
    return (guint)(BAND_PIXELS / ((gsize)surface->width * surface->height / surface->rows) + 1);
}

static guint count_faces(const guint8 *header, gboolean dx10)
{
    if (dx10 && load_u32(header + DDS_DX10_FLAGS, ORDER_LITTLE) & DX10_CUBE)
        return DDS_CUBE_FACES;
    guint32 cube = load_u32(header + DDS_CUBE, ORDER_LITTLE);
    return cube & CUBE_IS_CUBE ? MAX((guint)__builtin_popcount(cube & CUBE_FACES), 1) : 1;
}

static gboolean check_size(const Dds *dds, const char *name, GError **error)
{
    if (!picture_check_size((guint64)dds->width * dds->faces, dds->height, name, error))
        return FALSE;
    DdsSurface last = dds_surface(dds, dds->faces - 1, 0);
    if (last.offset + last.size <= dds->size)
        return TRUE;
    fail_cut_short(error);
    fail_prefix(error, "%s: ", name);
    return FALSE;
}

static gboolean parse(Dds *dds, const guint8 *data, gsize size, GError **error)
{
    if (size < 4 || memcmp(data, "DDS ", 4) != 0)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "this is not a texture");
    if (size < DDS_HEADER_SIZE)
        return fail_cut_short(error);
    gboolean dx10 = memcmp(data + DDS_CODE, "DX10", 4) == 0;
    gsize header_size = dx10 ? DDS_DX10_HEADER_SIZE : DDS_HEADER_SIZE;
    if (size < header_size)
        return fail_cut_short(error);
    /* The game's menus come with a few of these. */
    if (size == header_size)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "this texture is only a header without pixels, so there is no picture in it");
    dds->pixels = data + header_size;
    dds->size = size - header_size;
    dds->height = load_u32(data + DDS_HEIGHT, ORDER_LITTLE);
    dds->width = load_u32(data + DDS_WIDTH, ORDER_LITTLE);
    dds->levels = CLAMP(load_u32(data + DDS_LEVELS, ORDER_LITTLE), 1, MAX_LEVELS);
    dds->faces = count_faces(data, dx10);
    return read_format(data, dx10, &dds->format, error);
}

gboolean dds_parse(Dds *dds, GBytes *bytes, const char *name, GError **error)
{
    if (parse(dds, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return check_size(dds, name, error);
    fail_prefix(error, "%s: ", name);
    return FALSE;
}

static guint find_row(const char *name)
{
    guint i = 0;
    while (i < G_N_ELEMENTS(formats) && !g_str_equal(formats[i].format.name, name))
        i++;
    return i;
}

const DdsFormat *dds_format(const char *name)
{
    guint row = find_row(name);
    return row < G_N_ELEMENTS(formats) ? &formats[row].format : NULL;
}

static void put(guint8 *header, gsize offset, gsize value)
{
    store_u32(header + offset, (guint32)value, ORDER_LITTLE);
}

static void write_masks(guint8 *header, const DdsFormat *format)
{
    const guint32 *masks = format->masks;
    gboolean grey = masks[0] && masks[0] == masks[1];
    gboolean colour = masks[0] || masks[1] || masks[2];
    put(header, DDS_FORMAT_FLAGS,
        !colour ? FORMAT_ONLY_ALPHA
                : (grey ? FORMAT_GREY : FORMAT_RGB) | (masks[3] ? FORMAT_HAS_ALPHA : 0));
    put(header, DDS_PIXEL_BITS, 8 * (gsize)format->size);
    for (gsize channel = 0; channel < 4; channel++)
        put(header, DDS_MASKS + 4 * channel, grey && channel % 3 != 0 ? 0 : masks[channel]);
}

/* Returns the size of the header. */
static gsize write_format(guint8 *header, const Dds *dds)
{
    put(header, DDS_FORMAT_SIZE, 32);
    if (!dds->format.decode && !dds->format.half) {
        write_masks(header, &dds->format);
        return DDS_HEADER_SIZE;
    }
    guint row = find_row(dds->format.name);
    const char *code = formats[row].codes[0];
    put(header, DDS_FORMAT_FLAGS, FORMAT_HAS_CODE);
    put(header, DDS_CODE, load_u32((const guint8 *)(code ? code : "DX10"), ORDER_LITTLE));
    if (code)
        return DDS_HEADER_SIZE;
    put(header, DDS_HEADER_SIZE, formats[row].numbers[1]);
    put(header, DDS_DX10_DIMENSION, DX10_FLAT);
    put(header, DDS_DX10_FLAGS, dds->faces > 1 ? DX10_CUBE : 0);
    put(header, DDS_DX10_COUNT, 1);
    return DDS_DX10_HEADER_SIZE;
}

guint8 *dds_new_file(const Dds *dds, gsize *header_size, gsize *size)
{
    guint8 header[DDS_DX10_HEADER_SIZE] = "DDS ";
    gboolean blocks = dds->format.decode != NULL;
    gboolean has_levels = blocks || dds->levels > 1;
    DdsSurface top = surface_of(dds, 0);
    put(header, DDS_SIZE, DDS_HEADER_SIZE - 4);
    put(header, DDS_FLAGS,
        FLAGS_BASIC | (blocks ? FLAGS_LEVEL_PITCH : FLAGS_ROW_PITCH) |
            (has_levels ? FLAGS_LEVELS : 0));
    put(header, DDS_HEIGHT, dds->height);
    put(header, DDS_WIDTH, dds->width);
    put(header, DDS_PITCH, blocks ? top.size : top.row_size);
    put(header, DDS_DEPTH, has_levels);
    put(header, DDS_LEVELS, has_levels ? dds->levels : 0);
    put(header, DDS_CAPS,
        CAPS_TEXTURE | (dds->levels > 1 ? CAPS_SEVERAL | CAPS_LEVELS : 0) |
            (dds->faces > 1 ? CAPS_SEVERAL : 0));
    /* A cube that lacks faces has the first ones. */
    put(header, DDS_CUBE, dds->faces > 1 ? (CUBE_IS_CUBE << (dds->faces + 1)) - CUBE_IS_CUBE : 0);
    *header_size = write_format(header, dds);

    *size = *header_size + (gsize)dds_surface(dds, dds->faces, 0).offset;
    guint8 *file = g_malloc(*size);
    memcpy(file, header, *header_size);
    return file;
}
