/* Invented pictures and terrain. Colours are 0xRRGGBBAA. Every result lives until the test ends. A
 * test program gets this from the Meson variable `asset_builder_sources`. */
#pragma once

#include <era/assets.h>

EraTexture *flat_picture(guint width, guint height, guint32 colour);
/* Soft slopes, hard edges, flat patches and noise; `transparent` varies the alpha too. */
EraTexture *varied_picture(guint width, guint height, gboolean transparent);
guint32 pixel_at(const EraTexture *picture, guint x, guint y);
void set_pixel(EraTexture *picture, guint x, guint y, guint32 colour);

void write_png(const char *path, const EraTexture *picture);
/* A picture, or the largest level of a texture. */
const EraTexture *read_picture(const char *path);

#define PYTHON "/usr/bin/python3"
/* Whether Pillow, an independent decoder, can run here. If not, it marks the test as skipped. */
gboolean have_pillow(void);
/* Writes a texture with BC5's code spelt as Pillow knows it. */
void write_for_pillow(const char *path, GBytes *texture);
/* What Pillow makes of a texture's file, as EraTexture has its pixels. */
GBytes *pillow_pixels(const char *path);
/* Of the first `channels` of each pixel, in decibels; 99 if they are the same. */
double psnr(GBytes *a, GBytes *b, guint channels);

/* A .xsd of 64 by 64 tiles of 4 units. It is level, but for a plateau 40 high where x is at least
 * 192 and z at least 128. The tiles where x is below 32 and z at least 192 are obstructed. */
GBytes *fake_terrain(void);
/* A .xtt of 256 by 256 pixels: red where x is in its first quarter, else blue where z is, else
 * green. */
GBytes *fake_terrain_paint(void);
