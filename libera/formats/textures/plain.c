#include "formats/textures/plain.h"

#include "base/cursor.h"
#include "formats/half.h"

#include <math.h>

static guint8 decode_half(guint16 half, gboolean is_alpha)
{
    float value = fminf(fmaxf(half_to_float(half), 0), 1);
    if (!is_alpha)
        value = value <= 0.0031308F ? 12.92F * value : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
    return (guint8)lrintf(value * 255);
}

static guint16 encode_half(guint8 byte, gboolean is_alpha)
{
    float value = (float)byte / 255;
    if (!is_alpha)
        value = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    return half_from_float(value);
}

static void decode_masked(const DdsFormat *format, const guint8 *source, guint8 *pixel)
{
    guint32 word = 0;
    for (guint i = 0; i < format->size; i++)
        word |= (guint32)source[i] << 8 * i;
    for (guint channel = 0; channel < 4; channel++) {
        /* A value and its mask are shifted alike, so their ratio needs no shift. */
        guint64 mask = format->masks[channel];
        guint64 absent = channel == 3 ? 255 : 0;
        pixel[channel] = (guint8)(mask ? ((word & mask) * 255 + mask / 2) / mask : absent);
    }
}

static void encode_masked(const DdsFormat *format, const guint8 *pixel, guint8 *target)
{
    gboolean grey = format->masks[0] == format->masks[1];
    guint32 word = 0;
    for (guint channel = 0; channel < 4; channel++) {
        guint32 mask = format->masks[channel];
        int shift = mask ? __builtin_ctz(mask) : 0;
        guint64 value = grey && channel < 3 ? pixel_grey(pixel) : pixel[channel];
        word |= (guint32)((value * (mask >> shift) + 127) / 255) << shift & mask;
    }
    for (guint i = 0; i < format->size; i++)
        target[i] = (guint8)(word >> 8 * i);
}

void plain_decode(const DdsFormat *format, const guint8 *source, gsize count, Pixel *pixels)
{
    for (gsize x = 0; x < count; x++, source += format->size) {
        if (!format->half)
            decode_masked(format, source, pixels[x]);
        for (gsize channel = 0; channel < 4 && format->half; channel++)
            pixels[x][channel] =
                decode_half(load_u16(source + 2 * channel, ORDER_LITTLE), channel == 3);
    }
}

void plain_encode(const DdsFormat *format, const Pixel *pixels, gsize count, guint8 *target)
{
    for (gsize x = 0; x < count; x++, target += format->size) {
        if (!format->half)
            encode_masked(format, pixels[x], target);
        for (gsize channel = 0; channel < 4 && format->half; channel++)
            store_u16(target + 2 * channel, encode_half(pixels[x][channel], channel == 3),
                      ORDER_LITTLE);
    }
}
