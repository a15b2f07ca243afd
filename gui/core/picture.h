/* Pictures from files that strangers made. Any thread may call. */
#pragma once

#include <gtk/gtk.h>

/* A PNG, JPEG or the like, scaled down to at most `max_width`. NULL if it is none, or if it is so
 * large that decoding it would take too much memory. */
GdkTexture *picture_decode(GBytes *bytes, int max_width);
