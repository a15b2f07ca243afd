#include "formats/textures/picture.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "core/task.h"

#include <png.h>
#include <stb_image.h>
#include <stb_image_resize.h>

#define HEADER_SIZE 18
/* No JPEG, BMP or TGA holds more: a JPEG needs a bit for each 8 by 8. */
#define MOST_PIXELS_A_BYTE 512

static gboolean is_one_of(guint8 value, const char *values)
{
    return value != 0 && strchr(values, value) != NULL;
}

/* A TGA has no signature, but few other files start with a header that makes sense as one: the
 * kind of picture with or without a palette, its size, and the bits of a pixel. */
static gboolean is_tga(const guint8 *header)
{
    gboolean indexed = header[1] == 1 && is_one_of(header[2], "\x01\x09") &&
                       is_one_of(header[7], "\x0F\x10\x18\x20");
    gboolean direct = header[1] == 0 && is_one_of(header[2], "\x02\x03\x0A\x0B");
    return (indexed || direct) && load_u16(header + 12, ORDER_LITTLE) > 0 &&
           load_u16(header + 14, ORDER_LITTLE) > 0 &&
           is_one_of(header[16], "\x08\x0F\x10\x18\x20") && header[17] < 0x40;
}

PictureType picture_type(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    if (era_bytes_kind(data, MIN(size, HEADER_SIZE)) == ERA_KIND_PNG)
        return PICTURE_PNG;
    if (size < HEADER_SIZE)
        return PICTURE_NONE;
    if (memcmp(data, "\xFF\xD8\xFF", 3) == 0)
        return PICTURE_JPEG;
    /* The size of its second header tells a BMP from text. */
    if (memcmp(data, "BM", 2) == 0 && load_u32(data + 14, ORDER_LITTLE) <= 124)
        return PICTURE_BMP;
    return is_tga(data) ? PICTURE_TGA : PICTURE_NONE;
}

gboolean picture_check_size(guint64 width, guint64 height, const char *name, GError **error)
{
    if (width == 0 || height == 0)
        return fail(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: it has no width or height", name);
    return (width <= G_MAXINT32 && height <= G_MAXINT32 &&
            width * height <= ERA_MAX_ASSET_SIZE / 4) ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                "%s: at %" G_GUINT64_FORMAT " by %" G_GUINT64_FORMAT
                " pixels it is larger than the limit of 8192 by 8192",
                name, width, height);
}

EraTexture *picture_new(guint width, guint height, void *pixels, const char *format)
{
    EraTexture *picture = g_new(EraTexture, 1);
    *picture =
        (EraTexture){.width = width, .height = height, .levels = 1, .format = format, .faces = 1};
    gsize size = (gsize)width * height * 4;
    for (gsize i = 3; i < size && !picture->has_alpha; i += 4)
        picture->has_alpha = ((const guint8 *)pixels)[i] != 255;
    picture->pixels = g_bytes_new_take(pixels, size);
    return picture;
}

static gpointer fail_damaged(const char *name, const char *cause, GError **error)
{
    return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: the picture cannot be read: %s",
                     name, cause);
}

typedef struct {
    Cursor cursor;
    const char *name;
    GError **error;
    guint8 *pixels;
} PngReading;

static void on_png_read(png_structp png, png_bytep data, size_t size)
{
    PngReading *reading = png_get_io_ptr(png);
    const guint8 *taken = cursor_take(&reading->cursor, size);
    if (!taken)
        png_error(png, "it is cut short");
    memcpy(data, taken, size);
}

static void on_png_error(png_structp png, const char *message)
{
    const PngReading *reading = png_get_error_ptr(png);
    fail_damaged(reading->name, message, reading->error);
    png_longjmp(png, 1);
}

static void on_png_warning(png_structp png, const char *message)
{
}

static EraTexture *read_png_pixels(png_structp png, png_infop info, PngReading *reading)
{
    if (setjmp(png_jmpbuf(png)))
        return NULL;
    png_set_read_fn(png, reading, on_png_read);
    /* Profiles and texts are not even unpacked. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    guint width = png_get_image_width(png, info);
    guint height = png_get_image_height(png, info);
    if (!picture_check_size(width, height, reading->name, reading->error))
        return NULL;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    reading->pixels = g_malloc((gsize)width * height * 4);
    for (int pass = 0; pass < passes; pass++) {
        for (gsize y = 0; y < height; y++)
            png_read_row(png, reading->pixels + y * width * 4, NULL);
    }
    return picture_new(width, height, g_steal_pointer(&reading->pixels), "PNG");
}

static EraTexture *read_png(Cursor cursor, const char *name, GError **error)
{
    PngReading reading = {cursor, name, error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, on_png_error, on_png_warning);
    png_infop info = png_create_info_struct(png);
    EraTexture *picture =
        info ? read_png_pixels(png, info, &reading) : fail_damaged(name, "out of memory", error);
    png_destroy_read_struct(&png, &info, NULL);
    g_free(reading.pixels);
    return picture;
}

/* stb fills in zeros for what a file lacks, so it reads through this, which notices that. */
typedef struct {
    Cursor cursor;
    const char *buffer; /* stb's own, which it fills first, and ahead of its needs */
} StbReading;

static int on_stb_read(void *data, char *target, int wanted)
{
    StbReading *reading = data;
    reading->buffer = reading->buffer ? reading->buffer : target;
    gsize left = cursor_left(&reading->cursor);
    gsize size = target == reading->buffer && left > 0 ? MIN((gsize)wanted, left) : (gsize)wanted;
    const guint8 *taken = cursor_take(&reading->cursor, size);
    if (!taken) {
        memset(target, 0, size);
        return 0;
    }
    memcpy(target, taken, size);
    return (int)size;
}

static void on_stb_skip(void *data, int count)
{
    StbReading *reading = data;
    cursor_take(&reading->cursor, MIN((gsize)count, cursor_left(&reading->cursor)));
}

static int on_stb_end(void *data)
{
    return cursor_left(&((StbReading *)data)->cursor) == 0;
}

static EraTexture *read_with_stb(Cursor cursor, const char *format, const char *name,
                                 GError **error)
{
    static const stbi_io_callbacks CALLBACKS = {on_stb_read, on_stb_skip, on_stb_end};
    int width = 0;
    int height = 0;
    if (!stbi_info_from_memory(cursor.data, (int)cursor.size, &width, &height, NULL))
        return fail_damaged(name, "it is damaged, or of a rare kind; save it as PNG", error);
    /* A BMP whose top row comes first has a negative height. */
    if (!picture_check_size((guint32)width, (guint64)ABS((gint64)height), name, error))
        return NULL;
    if ((gsize)width * (gsize)ABS(height) > cursor.size * MOST_PIXELS_A_BYTE)
        return fail_damaged(name, "it is cut short", error);
    StbReading reading = {cursor};
    guint8 *loaded = stbi_load_from_callbacks(&CALLBACKS, &reading, &width, &height, NULL, 4);
    guint8 *pixels = loaded && !reading.cursor.failed
                         ? g_memdup2(loaded, (gsize)width * (gsize)height * 4)
                         : NULL;
    stbi_image_free(loaded);
    if (!pixels)
        return fail_damaged(name, reading.cursor.failed ? "it is cut short" : "it is damaged",
                            error);
    return picture_new((guint)width, (guint)height, pixels, format);
}

EraTexture *picture_read(GBytes *bytes, const char *name, GError **error)
{
    static const char *const NAMES[] = {
        [PICTURE_JPEG] = "JPEG", [PICTURE_BMP] = "BMP", [PICTURE_TGA] = "TGA"};
    Cursor cursor =
        cursor_over(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), ORDER_LITTLE);
    PictureType type = picture_type(bytes);
    if (type == PICTURE_NONE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: this is no PNG, TGA, JPEG, BMP or DDS picture", name);
    if (cursor.size > ERA_MAX_ASSET_SIZE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: the picture is larger than the limit of 256 MiB", name);
    return type == PICTURE_PNG ? read_png(cursor, name, error)
                               : read_with_stb(cursor, NAMES[type], name, error);
}

EraTexture *picture_resize(const EraTexture *picture, guint width, guint height, const char *name,
                           GError **error)
{
    if (!picture_check_size(width, height, name, error))
        return NULL;
    gsize size = (gsize)width * height * 4;
    /* stb would blur it. */
    if (width == picture->width && height == picture->height)
        return picture_new(width, height, g_memdup2(g_bytes_get_data(picture->pixels, NULL), size),
                           picture->format);
    g_autofree guint8 *pixels = g_malloc(size);
    if (!stbir_resize_uint8(g_bytes_get_data(picture->pixels, NULL), (int)picture->width,
                            (int)picture->height, 0, pixels, (int)width, (int)height, 0, 4))
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: there is too little memory to resize it", name);
    return picture_new(width, height, g_steal_pointer(&pixels), picture->format);
}

GBytes *picture_write_png(const EraTexture *picture, const char *name, EraTask *task,
                          GError **error)
{
    gint64 start = g_get_monotonic_time();
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = picture->width,
        .height = picture->height,
        .format = PNG_FORMAT_RGBA,
    };
    /* Each row has a filter byte, and deflate adds well under 1 % to what it cannot shrink. */
    png_alloc_size_t size = g_bytes_get_size(picture->pixels) + picture->height;
    size += size / 64 + 1024;
    g_autofree guint8 *png = g_malloc(size);
    if (!png_image_write_to_memory(&image, png, &size, 0, g_bytes_get_data(picture->pixels, NULL),
                                   0, NULL))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED, "%s: cannot make a PNG of it: %s",
                         name, image.message);
    task_time(task, "png", start);
    return g_bytes_new_take(g_realloc(g_steal_pointer(&png), size), size);
}
