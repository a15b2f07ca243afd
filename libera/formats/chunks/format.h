/* ECF files and their listings in the table of formats. */
#pragma once

#include "formats/chunks/describe.h"

extern const Format ecf_format;
extern const Format ecfdef_format;

/* For every format that is an ECF file. */
void chunks_offer(const char *path, GPtrArray *actions);
/* Whether it is an ECF file of this kind. Its head is enough. */
gboolean chunks_have_kind(GBytes *bytes, guint32 kind);
