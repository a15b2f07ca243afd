#include "formats/textures/dds.h"

#include "base/cursor.h"
#include "base/fail.h"

#include <era/assets.h>

/* Offsets in the file. */
enum {
    DDS_HEIGHT = 12,
    DDS_WIDTH = 16,
    DDS_LEVELS = 28,
    DDS_FORMAT_FLAGS = 80,
    DDS_CODE = 84,
    DDS_PIXEL_BITS = 88,
    DDS_MASKS = 92,
    DDS_HEADER_SIZE = 128,
    DDS_DX10_HEADER_SIZE = 148,
};

enum {
    FORMAT_HAS_ALPHA = 0x1,
    FORMAT_ONLY_ALPHA = 0x2,
    FORMAT_HAS_CODE = 0x4,
    FORMAT_RGB = 0x40,
    FORMAT_GREY = 0x20000,
};

/* A file names its format by four letters, by Direct3D 10's number or by masks. The numbers of one
 * row differ only in how the game would light the same bytes. */
static const struct {
    DdsFormat format;
    const char *codes[2];
    guint8 numbers[3];
} formats[] = {
    {{"BC1", block_decode_bc1, 8}, {"DXT1"}, {70, 71, 72}},
    {{"BC2", block_decode_bc2, 16}, {"DXT3"}, {73, 74, 75}},
    {{"BC3", block_decode_bc3, 16}, {"DXT5"}, {76, 77, 78}},
    {{"BC4", block_decode_bc4, 8}, {"BC4U", "ATI1"}, {79, 80}},
    {{"BC4 signed", block_decode_bc4_signed, 8}, {"BC4S"}, {81}},
    {{"BC5", block_decode_bc5, 16}, {"BC5U", "ATI2"}, {82, 83}},
    {{"BC5 signed", block_decode_bc5_signed, 16}, {"BC5S"}, {84}},
    {{"BC7", block_decode_bc7, 16}, {0}, {97, 98, 99}},
    {{"32-bit RGBA", NULL, 4, {0xFF, 0xFF00, 0xFF0000, 0xFF000000}}, {0}, {27, 28, 29}},
    {{"32-bit BGRA", NULL, 4, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}}, {0}, {87, 90, 91}},
    {{"32-bit BGR", NULL, 4, {0xFF0000, 0xFF00, 0xFF, 0}}, {0}, {88, 92, 93}},
    {{"24-bit BGR", NULL, 3, {0xFF0000, 0xFF00, 0xFF, 0}}, {0}, {0}},
    {{"16-bit BGR 565", NULL, 2, {0xF800, 0x7E0, 0x1F, 0}}, {0}, {85}},
    {{"16-bit BGRA 5551", NULL, 2, {0x7C00, 0x3E0, 0x1F, 0x8000}}, {0}, {86}},
    {{"16-bit BGRA 4444", NULL, 2, {0xF00, 0xF0, 0xF, 0xF000}}, {0}, {115}},
    {{"16-bit RG", NULL, 2, {0xFF, 0xFF00, 0, 0}}, {0}, {49}},
    {{"8-bit grey", NULL, 1, {0xFF, 0xFF, 0xFF, 0}}, {0}, {61}},
    {{"8-bit alpha", NULL, 1, {0, 0, 0, 0xFF}}, {0}, {65}},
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

static gboolean read_size(Dds *dds, const guint8 *header, gsize available, GError **error)
{
    dds->height = load_u32(header + DDS_HEIGHT, ORDER_LITTLE);
    dds->width = load_u32(header + DDS_WIDTH, ORDER_LITTLE);
    dds->levels = MAX(load_u32(header + DDS_LEVELS, ORDER_LITTLE), 1);
    if (dds->width == 0 || dds->height == 0)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "the texture has no width or height");
    if ((guint64)dds->width * dds->height > ERA_MAX_ASSET_SIZE / sizeof(Pixel))
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "at %u by %u pixels the texture is larger than the limit of 8192 by 8192",
                    dds->width, dds->height);

    guint side = dds->format.decode ? BLOCK_SIDE : 1;
    dds->row_size = (gsize)((dds->width + side - 1) / side) * dds->format.size;
    dds->rows = (dds->height + side - 1) / side;
    return (guint64)dds->row_size * dds->rows <= available || fail_cut_short(error);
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
    return read_format(data, dx10, &dds->format, error) &&
           read_size(dds, data, size - header_size, error);
}

gboolean dds_parse(Dds *dds, GBytes *bytes, const char *name, GError **error)
{
    if (parse(dds, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return TRUE;
    g_prefix_error(error, "%s: ", name);
    return FALSE;
}
