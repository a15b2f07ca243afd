/* Scaleform menus, and the Flash files that they are made of, in the table of formats. */
#pragma once

#include "formats/format.h"

extern const Format gfx_format;
extern const Format swf_format;
/* An SWF in the one compression that has no GFX signature. */
extern const Format lzma_swf_format;
