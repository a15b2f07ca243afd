/* An entry is an element that stands outside a record and is there only for it: an effect on it,
 * its icon, another unit's boarding move against it. */
#pragma once

#include <xmb/document.h>

/* Whether the reference in the text of `node`, or in its `attribute`, says whose entry `node` is.
 * An effect has several: each of its targets is an entry, and so is the effect itself. */
gboolean entry_is_about(const XmbNode *node, const char *attribute);
gboolean entry_is_target(const XmbNode *node);
