/* Pixels that are not compressed: packed by masks, or half floats. */
#pragma once

#include "formats/textures/dds.h"

/* A half float is linear light and may be brighter than white. It becomes sRGB, cut off at white.
 */
void plain_decode(const DdsFormat *format, const guint8 *source, gsize count, Pixel *pixels);
void plain_encode(const DdsFormat *format, const Pixel *pixels, gsize count, guint8 *target);
