/* Telling that two mods are versions of one. */
#pragma once

#include <era/game.h>

/* Whether they have one title and author. A version may stand at the end of the title, or of the
 * name of a folder without a `.hwmod`: `Cool v2`, `Cool-1.1`. */
gboolean versions_are_of_one_mod(const EraMod *a, const EraMod *b);
/* Whether they do, but have different versions. */
gboolean versions_differ(const EraMod *a, const EraMod *b);
