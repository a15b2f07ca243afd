/* Textures and pictures in the table of formats. */
#pragma once

#include "formats/format.h"

extern const Format texture_format;
extern const Format x360_texture_format;
extern const Format png_format;
extern const Format jpeg_format;
extern const Format bmp_format;
extern const Format tga_format;
