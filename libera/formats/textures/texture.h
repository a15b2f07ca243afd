/* The conversions of textures. Errors start with `name`. */
#pragma once

#include <era/assets.h>

/* Fails for an Xbox 360 texture, which is an ECF file and no DDS. */
gboolean texture_refuse_x360(GBytes *bytes, const char *name, GError **error);

GBytes *texture_to_png(GBytes *bytes, const char *name, EraTask *task, GError **error);
/* A .ddx and a .dds are the same bytes. It warns about one that cannot be decoded. */
GBytes *texture_to_dds(GBytes *bytes, const char *name, EraTask *task, GError **error);
