/* Small files of the kinds that testdata/ has no text source for. They live until the test ends. */
#pragma once

#include <glib.h>

/* Materials with a value of each type, as XML. */
extern const char INVENTED_MATERIALS[];

/* Those as a binary data tree, and a model that holds it. */
GBytes *invented_tree(const char *materials);
GBytes *invented_model(void);
/* 8 by 8 pixels of noise. `format` is a four-letter code such as "DXT1" or "DX10" (BC7), or NULL
 * for 32 bits a pixel. */
GBytes *invented_texture(const char *format);
/* A GFX file without compression. */
GBytes *invented_menu(void);
