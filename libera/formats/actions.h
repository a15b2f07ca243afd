/* What a format's `offer` adds its EraAssetActions with. */
#pragma once

#include <era/assets.h>

/* Takes `output`. */
void actions_add(GPtrArray *actions, EraAssetVerb verb, const char *title, const char *path,
                 char *output);
/* The output has the ending `to`: in the place of `from` if the file has that, else after it. */
void actions_add_conversion(GPtrArray *actions, const char *title, const char *path,
                            const char *from, const char *to);
