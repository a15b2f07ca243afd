/* Deflating a file that is too large for memory, a segment to each thread. */
#pragma once

#include "archive/file.h"
#include "system/output.h"

typedef struct {
    Digest content;
    guint64 packed_size;
    guint32 packed_adler;
} SegmentTotals;

/* Writes bare deflate data to `output`: the same bytes with any number of threads. */
gboolean segments_pack(const OpenFile *file, int level, Output *output, SegmentTotals *totals,
                       EraTask *task, GError **error);
