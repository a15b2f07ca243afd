/* "Did you mean", for many wrong names among many right ones. */
#pragma once

#include "data/check/findings.h"

typedef struct Suggester Suggester;

Suggester *suggester_new(void);
void suggester_free(gpointer suggester);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Suggester, suggester_free)

/* Adds a right name, and what else people may write for it, or NULL. Neither is copied. */
void suggester_add(Suggester *suggester, const char *name, const char *alias);

typedef struct {
    const char *meant; /* or NULL */
    /* One letter inside a word is missing, added, changed or swapped, and that leads to no other
     * name. A digit or a capital may well tell two things apart, so it is never sure. */
    gboolean is_sure;
} Suggestion;

/* After MOST_COMPARISONS, new words get none. */
Suggestion suggester_find(Suggester *suggester, const char *word);
/* Gives the finding what is found for its name, and `fix` with that as its value if it is sure. */
void suggest(Suggester *suggester, Findings *findings, Finding *finding, Fix fix);
