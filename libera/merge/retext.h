/* Writing a changed tree in the form of the file that it came from. */
#pragma once

#include <xmb/document.h>

/* `bytes` with the changes that make it mean the same as `wanted`. Its comments, layout and
 * encoding stay where nothing changes, and an XMB stays one. `name` is the file's. */
GBytes *retext(const char *name, GBytes *bytes, const XmbDocument *wanted, GError **error);
