/* A conflict as it is found and decided. It is put into words once all files are merged, since a
 * record's name lies in another file. */
#pragma once

#include "merge/state.h"

/* Its text and its elements are its target's. Each side's `version` is its mod. */
typedef struct {
    EraConflictKind kind;
    XmbChoice choice;
    const XmbNode *place; /* one of its elements; NULL for a whole file */
    guint record_steps;   /* how many steps of the path lead to a record of the main tables, or 0 */
    guint winner;         /* an index into the sides, or NO_WINNER */
    gboolean chosen;
} Dispute;

/* The JudgeFunc of a merge. Its data is either Target of the pair. */
guint dispute_judge(EraConflictKind kind, const XmbChoice *choice, guint file, gpointer target);
