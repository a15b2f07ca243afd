#include "formats/scaleform/scaleform.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "formats/actions.h"

#define ZLIB_CONST
#include <zlib.h>

#define MENU_HEADER_SIZE 8
#define SIGNATURE_SIZE 3
/* The body starts with the stage: four numbers of up to 31 bits, the frame rate and count. */
#define STAGE_MAX_SIZE 21
#define TWIPS_PER_PIXEL 20

typedef struct {
    const char *gfx;
    const char *swf;
    gboolean compressed;
} Signature;

static const Signature signatures[] = {{"GFX", "FWS", FALSE}, {"CFX", "CWS", TRUE}};

static const Signature *read_signature(GBytes *bytes, const char *name, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (guint i = 0; i < G_N_ELEMENTS(signatures) && size > MENU_HEADER_SIZE; i++) {
        if (memcmp(data, signatures[i].gfx, SIGNATURE_SIZE) == 0 ||
            memcmp(data, signatures[i].swf, SIGNATURE_SIZE) == 0)
            return &signatures[i];
    }
    return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                     "%s: this is not a whole menu or SWF file", name);
}

/* A menu is never compressed again, since an edited one may hold more than its header states. */
static GBytes *with_signature(GBytes *bytes, const char *signature)
{
    gsize size = g_bytes_get_size(bytes);
    guint8 *data = g_memdup2(g_bytes_get_data(bytes, NULL), size);
    memcpy(data, signature, SIGNATURE_SIZE);
    return g_bytes_new_take(data, size);
}

static GBytes *to_swf(const FormatInput *input, GError **error)
{
    const Signature *signature = read_signature(input->bytes, input->name, error);
    return signature ? with_signature(input->bytes, signature->swf) : NULL;
}

static GBytes *to_gfx(const FormatInput *input, GError **error)
{
    const Signature *signature = read_signature(input->bytes, input->name, error);
    return signature ? with_signature(input->bytes, signature->gfx) : NULL;
}

/* Unpacks until the stream ends or has given `enough`, into `body` unless that is NULL. Returns how
 * many bytes that were, or -1 for a damaged stream. */
static gssize inflate_body(GBytes *packed, gsize enough, GByteArray *body)
{
    z_stream stream = {.next_in = g_bytes_get_data(packed, NULL),
                       .avail_in = (uInt)g_bytes_get_size(packed)};
    int status = inflateInit(&stream);
    gsize size = 0;
    guint8 piece[16384];
    while (status == Z_OK && size < enough) {
        stream.next_out = piece;
        stream.avail_out = (uInt)MIN(sizeof piece, enough - size);
        status = inflate(&stream, Z_NO_FLUSH);
        size += (gsize)(stream.next_out - piece);
        if (body)
            g_byte_array_append(body, piece, (guint)(stream.next_out - piece));
    }
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END ? (gssize)size : -1;
}

static gpointer fail_damaged(const char *name, GError **error)
{
    return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: the menu is damaged or cut short",
                     name);
}

static GBytes *after_header(GBytes *bytes)
{
    return g_bytes_new_from_bytes(bytes, MENU_HEADER_SIZE,
                                  g_bytes_get_size(bytes) - MENU_HEADER_SIZE);
}

static GBytes *read_body(GBytes *bytes, const Signature *signature, gsize enough, const char *name,
                         GError **error)
{
    g_autoptr(GBytes) stored = after_header(bytes);
    if (!signature->compressed)
        return g_steal_pointer(&stored);
    g_autoptr(GByteArray) body = g_byte_array_new();
    if (inflate_body(stored, enough, body) < 0)
        return fail_damaged(name, error);
    return g_byte_array_free_to_bytes(g_steal_pointer(&body));
}

/* All that follows the header, unpacked. */
static GBytes *to_body(const FormatInput *input, GError **error)
{
    GBytes *bytes = input->bytes;
    const char *name = input->name;
    const Signature *signature = read_signature(bytes, name, error);
    if (!signature)
        return NULL;
    /* The header's size cannot be trusted, so the stream is measured before memory is taken. */
    g_autoptr(GBytes) stored = after_header(bytes);
    if (signature->compressed &&
        inflate_body(stored, ERA_MAX_ASSET_SIZE + 1, NULL) > (gssize)ERA_MAX_ASSET_SIZE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: the menu unpacks to more than the limit of 256 MiB", name);
    return read_body(bytes, signature, G_MAXSIZE, name, error);
}

/* A signed number of `width` bits, highest first. `at` counts bits. */
static gint64 take_bits(const guint8 *data, guint *at, guint width)
{
    gint64 value = 0;
    for (guint i = 0; i < width; i++, (*at)++) {
        int bit = data[*at / 8] >> (7 - *at % 8) & 1;
        value = i == 0 ? -bit : value * 2 + bit;
    }
    return value;
}

static guint take_extent(const guint8 *data, guint *at, guint width)
{
    gint64 from = take_bits(data, at, width);
    gint64 to = take_bits(data, at, width);
    return (guint)(MAX(to - from, 0) / TWIPS_PER_PIXEL);
}

EraScaleform *era_scaleform_read(GBytes *bytes, const char *name, GError **error)
{
    const Signature *signature = read_signature(bytes, name, error);
    g_autoptr(GBytes) body =
        signature ? read_body(bytes, signature, STAGE_MAX_SIZE, name, error) : NULL;
    if (!body)
        return NULL;

    Cursor cursor = cursor_over(g_bytes_get_data(body, NULL), g_bytes_get_size(body), ORDER_LITTLE);
    guint width = cursor_u8(&cursor) >> 3;
    guint at = 5;
    cursor_seek(&cursor, (at + 4 * width + 7) / 8);
    guint16 rate = cursor_u16(&cursor);
    guint16 frames = cursor_u16(&cursor);
    if (cursor.failed)
        return fail_damaged(name, error);

    const guint8 *header = g_bytes_get_data(bytes, NULL);
    EraScaleform *menu = g_new0(EraScaleform, 1);
    menu->version = header[SIGNATURE_SIZE];
    menu->compressed = signature->compressed;
    menu->size = load_u32(header + 4, ORDER_LITTLE);
    menu->width = take_extent(cursor.data, &at, width);
    menu->height = take_extent(cursor.data, &at, width);
    menu->frame_rate = rate / 256.0;
    menu->frames = frames;
    return menu;
}

void era_scaleform_free(EraScaleform *menu)
{
    g_free(menu);
}

static gboolean preview_menu(const FormatInput *input, EraPreview *preview, GError **error)
{
    g_autoptr(EraScaleform) menu = era_scaleform_read(input->bytes, input->name, error);
    if (!menu)
        return FALSE;
    preview->summary =
        g_strdup_printf("A menu of %u × %u with %u frame%s, SWF version %u", menu->width,
                        menu->height, menu->frames, menu->frames == 1 ? "" : "s", menu->version);
    preview->export_ending = ".swf";
    return TRUE;
}

/* The SWF keeps the menu's whole name, by which building an archive leaves it out. */
static void offer_swf(const char *path, GPtrArray *actions)
{
    actions_add_conversion(actions, "Convert to SWF", path, "", ".swf");
}

static void offer_gfx(const char *path, GPtrArray *actions)
{
    actions_add_conversion(actions, "Convert to GFX", path, ".swf", ".gfx");
}

static gboolean is_lzma(const FormatInput *input)
{
    return memcmp(g_bytes_get_data(input->bytes, NULL), "ZWS", SIGNATURE_SIZE) == 0;
}

const Format gfx_format = {
    .kind = ERA_KIND_GFX,
    .preview = preview_menu,
    .conversions =
        (const FormatConversion[]){{".swf", to_swf}, {".gfx", to_gfx}, {".bin", to_body}, {0}},
    .offer = offer_swf,
};

const Format swf_format = {
    .kind = ERA_KIND_SWF,
    .preview = preview_menu,
    .conversions =
        (const FormatConversion[]){{".gfx", to_gfx}, {".swf", to_swf}, {".bin", to_body}, {0}},
    .offer = offer_gfx,
};

const Format lzma_swf_format = {
    .kind = ERA_KIND_SWF,
    .recognise = is_lzma,
    .refusal =
        "but a menu cannot be compressed with LZMA; save it with zlib or without compression",
    .offer = offer_gfx,
};
