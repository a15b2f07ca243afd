#include "archive/budget.h"

#include "container/deflate.h"

#include <xmb/document.h>

/* The unpacked bytes, the tree and the other form are each about as large as the first. */
#define XMB_COPIES 4
/* XML is also decoded and buffered by its parser, and its tree holds every name anew. */
#define XML_COPIES 8

/* Most entries are this small. All threads together hold little of them, and giving a share back
 * costs a system call. */
#define UNCOUNTED_SIZE ((guint64)128 * 1024)

void budget_init(Budget *budget, guint64 limit)
{
    *budget = (Budget){.limit = limit};
    g_mutex_init(&budget->mutex);
    g_cond_init(&budget->freed);
}

void budget_clear(Budget *budget)
{
    g_cond_clear(&budget->freed);
    g_mutex_clear(&budget->mutex);
}

BudgetShare budget_take(Budget *budget, guint64 size)
{
    if (size <= UNCOUNTED_SIZE)
        return (BudgetShare){0};
    g_mutex_lock(&budget->mutex);
    while (budget->taken && budget->taken + size > budget->limit)
        g_cond_wait(&budget->freed, &budget->mutex);
    budget->taken += size;
    g_mutex_unlock(&budget->mutex);
    return (BudgetShare){budget, size};
}

static guint64 document_memory(GBytes *bytes)
{
    gsize size = 0;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    g_autoptr(XmbEcf) ecf = xmb_is_binary(data, size) ? xmb_ecf_parse(bytes, NULL) : NULL;
    if (!ecf)
        return (guint64)XML_COPIES * size;
    guint64 largest = size;
    for (guint i = 0; i < xmb_ecf_count(ecf); i++) {
        const XmbChunk *chunk = xmb_ecf_chunk(ecf, i);
        StreamHeader header;
        if (chunk->size >= STREAM_HEADER_SIZE &&
            stream_header_read(data + chunk->offset, &header, NULL))
            largest = MAX(largest, MIN(header.size, XMB_MAX_DOCUMENT_SIZE));
    }
    return XMB_COPIES * largest;
}

BudgetShare budget_take_document(Budget *budget, GBytes *bytes)
{
    return budget_take(budget, document_memory(bytes));
}

void budget_give_back(BudgetShare *share)
{
    Budget *budget = g_steal_pointer(&share->budget);
    if (!budget)
        return;
    g_mutex_lock(&budget->mutex);
    budget->taken -= share->size;
    g_cond_broadcast(&budget->freed);
    g_mutex_unlock(&budget->mutex);
}
