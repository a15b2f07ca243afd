/* The conversions of Scaleform menus. Errors start with `name`. */
#pragma once

#include <era/assets.h>

/* These two change the signature alone. A menu is never compressed again, since an edited one may
 * hold more than its header states. */
GBytes *scaleform_to_swf(GBytes *bytes, const char *name, EraTask *task, GError **error);
GBytes *scaleform_to_gfx(GBytes *bytes, const char *name, EraTask *task, GError **error);
/* All that follows the 8-byte header, unpacked. */
GBytes *scaleform_to_body(GBytes *bytes, const char *name, EraTask *task, GError **error);

/* Fails for an SWF in the one compression that has no GFX signature. */
gboolean scaleform_refuse_lzma(GBytes *bytes, const char *name, GError **error);
