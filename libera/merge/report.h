/* The conflicts of a merge as its caller gets them. */
#pragma once

#include "merge/state.h"
#include "merge/words.h"

typedef struct Report {
    GPtrArray *conflicts; /* EraConflict */
    GPtrArray *groups;    /* EraConflictGroup */
    guint n_open;
    Arena arena;
} Report;

/* Puts the targets' disputes into words. `words` may be NULL if there are none. */
Report *report_new(const EraMerge *merge, Words *words);
void report_free(Report *report);
