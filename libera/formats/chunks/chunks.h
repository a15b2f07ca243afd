/* The chunks of a loose ECF file. Errors start with `name`. */
#pragma once

#include <era/core.h>
#include <xmb/ecf.h>

XmbEcf *chunks_open(GBytes *bytes, const char *name, GError **error);
/* The unpacked bytes. A wrong checksum is only a warning: modders' models have them. */
GBytes *chunks_read(const XmbEcf *ecf, const XmbChunk *chunk, const char *name, EraTask *task,
                    GError **error);
/* `file`, which `ecf` was read from, with new content, not empty, in one chunk. */
GBytes *chunks_replace(GBytes *file, const XmbEcf *ecf, const XmbChunk *chunk, GBytes *content,
                       GError **error);
