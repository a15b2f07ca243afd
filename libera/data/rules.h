/* The rules of `check`, applied to one file. */
#pragma once

#include "data/tables.h"

/* A finding while it is worked on. It owns the texts of `shown`, but for the rule. */
typedef struct {
    EraFinding shown;
    SchemaKind missing; /* what a dangling reference should name */
} Finding;

/* An array of Finding. */
GArray *findings_new(void);
void finding_clear(EraFinding *finding);
/* Adds a finding on the file as a whole. */
Finding *findings_add(GArray *findings, const EraFile *file, EraSeverity severity, const char *rule,
                      char *message);
/* Adds one about `name` in the element at which `walk` stands. Both calls take over `message`. */
Finding *findings_add_at(GArray *findings, const Walk *walk, EraSeverity severity, const char *rule,
                         const char *name, char *message);
/* Gives the finding a suggestion, and adds it to the message. `meant` may be NULL. */
void finding_suggest(Finding *finding, const char *meant);

/* Whether the file can be read, and says what it means in its declaration. */
void rules_check_form(const EraFile *file, const XmbDocument *document, const GError *error,
                      GArray *findings);
/* All other rules. */
void rules_check_content(const Tables *tables, const Walk *start, GArray *findings);
/* The part of those that finds models which contain themselves. */
void rules_check_cycles(const Walk *start, GArray *findings);
