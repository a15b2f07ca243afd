/* What libxmb's other folders need of ECF beyond the public calls. */
#pragma once

#include <xmb/ecf.h>

/* xmb_ecf_write, with libdeflate's `level` for the chunks that are deflated. */
GBytes *ecf_write(guint32 kind, guint extra_size, const XmbChunkSource *chunks, guint count,
                  int level, GError **error);
