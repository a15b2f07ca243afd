/* Keeps the memory of parallel work flat, however many threads there are. */
#pragma once

#include <glib.h>

typedef struct {
    GMutex mutex;
    GCond freed;
    guint64 limit;
    guint64 taken;
} Budget;

/* What threads may hold of entries, and beside that of parsed documents. A thread that needs both
 * takes them in this order, so nobody waits in a circle. */
#define BUDGET_ENTRIES ((guint64)56 << 20)
#define BUDGET_DOCUMENTS ((guint64)48 << 20)

void budget_init(Budget *budget, guint64 limit);
void budget_clear(Budget *budget);

/* A part of a budget. The zero value is none. */
typedef struct {
    Budget *budget;
    guint64 size;
} BudgetShare;

/* Waits until `size` bytes are free. More than the limit is granted once nothing else is taken. */
BudgetShare budget_take(Budget *budget, guint64 size);
/* Takes about what parsing and writing the XML or XMB in `bytes` will need. */
BudgetShare budget_take_document(Budget *budget, GBytes *bytes);
void budget_give_back(BudgetShare *share);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Budget, budget_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BudgetShare, budget_give_back)
