/* libdeflate packs twice as fast as zlib, but only whole buffers, each into a finished stream. To
 * join two streams, the first must lose the mark on its last block and end on a whole byte. zlib
 * finds that block by unpacking, which costs far less than it would to pack. */
#include "archive/segments.h"

#include "container/deflate.h"
#include "core/task.h"

#include <libdeflate.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#define SEGMENT_SIZE ((gsize)1024 * 1024)
#define MOST_THREADS 8

/* Flags in zlib's `data_type`, below which it counts the unused bits of the last byte. */
#define AT_BLOCK_BOUNDARY 128
#define IN_LAST_BLOCK 64
#define UNUSED_BITS 7

/* A stored block of no bytes, less its first three bits. */
static const guint8 EMPTY_BLOCK[] = {0, 0, 0, 0xFF, 0xFF};

typedef struct {
    const OpenFile *file;
    int level;
    Output *output;
    EraTask *task;
    Digester *content;
    SegmentTotals *totals;
    GMutex mutex;
    GCond turned;
    guint64 next;  /* the offset of the next segment to take */
    guint64 turn;  /* and of the next to write */
    GError *error; /* changed under the mutex, by the thread whose turn it is */
} Packing;

/* Returns the new size of `packed`, which has room for an empty block more. */
static gsize leave_open(guint8 *packed, gsize size)
{
    z_stream zlib = {.next_in = packed, .avail_in = (guint)size};
    if (inflateInit2(&zlib, -MAX_WBITS) != Z_OK)
        g_error("out of memory");
    g_autofree guint8 *unpacked = g_malloc(SEGMENT_SIZE + 1);
    zlib.next_out = unpacked;
    zlib.avail_out = SEGMENT_SIZE + 1;
    gsize block_start = 0; /* in bits */
    gsize block_end = 0;
    do {
        if (inflate(&zlib, Z_BLOCK) != Z_OK || !(zlib.data_type & AT_BLOCK_BOUNDARY))
            g_error("zlib cannot unpack what libdeflate packed");
        block_start = block_end;
        block_end = (size - zlib.avail_in) * 8 - (zlib.data_type & UNUSED_BITS);
    } while (!(zlib.data_type & IN_LAST_BLOCK));
    inflateEnd(&zlib);

    packed[block_start / 8] &= (guint8) ~(1U << block_start % 8);
    gsize unused = size * 8 - block_end;
    packed[size - 1] &= (guint8)(0xFFU >> unused);
    gsize skipped = unused >= 3 ? 1 : 0;
    memcpy(packed + size, EMPTY_BLOCK + skipped, sizeof EMPTY_BLOCK - skipped);
    return size + sizeof EMPTY_BLOCK - skipped;
}

static gboolean write_segment(Packing *packing, const guint8 *content, gsize size,
                              const guint8 *packed, gsize packed_size, GError **error)
{
    SegmentTotals *totals = packing->totals;
    digester_add(packing->content, content, size);
    totals->packed_size += packed_size;
    totals->packed_adler = libdeflate_adler32(totals->packed_adler, packed, packed_size);
    return output_write(packing->output, packed, packed_size, error) &&
           task_advance(packing->task, 0, error);
}

static void pack_segment(Packing *packing, guint64 offset)
{
    gsize size = (gsize)MIN(SEGMENT_SIZE, packing->file->size - offset);
    gsize room = libdeflate_deflate_compress_bound(NULL, size);
    g_autofree guint8 *content = g_malloc(size);
    g_autofree guint8 *packed = g_malloc(room + sizeof EMPTY_BLOCK);
    g_autoptr(GError) error = NULL;
    gsize packed_size = 0;
    if (open_file_read_at(packing->file, content, size, offset, &error)) {
        packed_size = deflate_pack(content, size, packed, room, packing->level);
        if (offset + size < packing->file->size)
            packed_size = leave_open(packed, packed_size);
    }

    g_mutex_lock(&packing->mutex);
    while (packing->turn != offset)
        g_cond_wait(&packing->turned, &packing->mutex);
    g_mutex_unlock(&packing->mutex);
    if (!error && !packing->error)
        write_segment(packing, content, size, packed, packed_size, &error);

    g_mutex_lock(&packing->mutex);
    if (error && !packing->error)
        packing->error = g_steal_pointer(&error);
    packing->turn += SEGMENT_SIZE;
    g_cond_broadcast(&packing->turned);
    g_mutex_unlock(&packing->mutex);
}

static gpointer pack_segments(gpointer data)
{
    Packing *packing = data;
    for (;;) {
        g_mutex_lock(&packing->mutex);
        guint64 offset = packing->next;
        gboolean more = !packing->error && offset < packing->file->size;
        packing->next += more ? SEGMENT_SIZE : 0;
        g_mutex_unlock(&packing->mutex);
        if (!more)
            return NULL;
        pack_segment(packing, offset);
    }
}

gboolean segments_pack(const OpenFile *file, int level, Output *output, SegmentTotals *totals,
                       EraTask *task, GError **error)
{
    g_autoptr(Digester) content = digester_new();
    *totals = (SegmentTotals){.packed_adler = 1};
    Packing packing = {file, level, output, task, content, totals};
    g_mutex_init(&packing.mutex);
    g_cond_init(&packing.turned);

    /* The build's own threads soon wait for this entry to be written, and leave their cores. */
    GThread *threads[MOST_THREADS] = {0};
    for (guint i = 1; i < MIN(task_jobs(task), MOST_THREADS); i++)
        threads[i] = g_thread_try_new("era-segments", pack_segments, &packing, NULL);
    pack_segments(&packing);
    for (guint i = 1; i < MOST_THREADS; i++)
        if (threads[i])
            g_thread_join(threads[i]);

    g_cond_clear(&packing.turned);
    g_mutex_clear(&packing.mutex);
    totals->content = digester_finish(content);
    if (packing.error)
        g_propagate_error(error, packing.error);
    return packing.error == NULL;
}
