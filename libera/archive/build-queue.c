/* Threads finish their entries in any order, but the archive must be the same every time. So each
 * payload waits here for its turn, and the thread that finds the next one ready does the writing.
 */
#include "archive/build.h"
#include "core/task.h"

/* Three of the largest files that are packed in one piece. */
#define MOST_RESERVED (3 * 2 * PAYLOAD_WHOLE_SIZE)

typedef struct {
    Payload *payload;
    guint64 reserved;
    gboolean ready;
} Slot;

struct BuildQueue {
    ArchiveWriter *writer;
    EraTask *task;
    GMutex mutex;
    GCond moved;
    guint waiting; /* for it: waking nobody would still cost a system call */
    guint next;    /* to write */
    guint64 reserved;
    gboolean writing;
    gint stopped;
    Slot slots[]; /* and one more, which is never ready */
};

BuildQueue *build_queue_new(ArchiveWriter *writer, guint count, EraTask *task)
{
    BuildQueue *queue = g_malloc0(sizeof *queue + ((gsize)count + 1) * sizeof(Slot));
    queue->writer = writer;
    queue->task = task;
    g_mutex_init(&queue->mutex);
    g_cond_init(&queue->moved);
    return queue;
}

void build_queue_free(BuildQueue *queue)
{
    if (!queue)
        return;
    g_cond_clear(&queue->moved);
    g_mutex_clear(&queue->mutex);
    g_free(queue);
}

gboolean build_queue_stopped(BuildQueue *queue)
{
    return g_atomic_int_get(&queue->stopped);
}

void build_queue_reserve(BuildQueue *queue, guint index, guint64 size)
{
    g_mutex_lock(&queue->mutex);
    /* The item that all wait for must not wait for them. */
    queue->waiting++;
    while (index != queue->next && queue->reserved + size > MOST_RESERVED)
        g_cond_wait(&queue->moved, &queue->mutex);
    queue->waiting--;
    queue->reserved += size;
    queue->slots[index].reserved = size;
    g_mutex_unlock(&queue->mutex);
}

/* With the mutex held. */
static void shrink_reservation(BuildQueue *queue, Slot *slot, guint64 size)
{
    if (size < slot->reserved) {
        queue->reserved -= slot->reserved - size;
        slot->reserved = size;
    }
}

/* With the mutex held, which it lets go of meanwhile. */
static gboolean write_next(BuildQueue *queue, GError **error)
{
    Slot *slot = &queue->slots[queue->next];
    g_mutex_unlock(&queue->mutex);
    gint64 start = g_get_monotonic_time();
    gboolean written = build_queue_stopped(queue) ||
                       payload_write(slot->payload, queue->writer, queue->task, error);
    if (!written)
        g_atomic_int_set(&queue->stopped, TRUE);
    g_clear_pointer(&slot->payload, payload_free);
    task_time(queue->task, "write", start);

    g_mutex_lock(&queue->mutex);
    shrink_reservation(queue, slot, 0);
    queue->next++;
    if (queue->waiting)
        g_cond_broadcast(&queue->moved);
    return written;
}

gboolean build_queue_submit(BuildQueue *queue, guint index, Payload *payload, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->mutex);
    Slot *slot = &queue->slots[index];
    slot->payload = payload;
    slot->ready = TRUE;
    if (!payload)
        g_atomic_int_set(&queue->stopped, TRUE);
    /* One that waits in a file keeps its share, which bounds the number of such files. */
    else if (payload->bytes)
        shrink_reservation(queue, slot, g_bytes_get_size(payload->bytes));
    if (queue->waiting)
        g_cond_broadcast(&queue->moved);
    if (queue->writing)
        return TRUE;

    gboolean written = TRUE;
    queue->writing = TRUE;
    while (queue->slots[queue->next].ready)
        written &= write_next(queue, error);
    queue->writing = FALSE;
    return written;
}
