/* The walk that makes an outline, and the rules that it applies on the way. */
#pragma once

#include "data/check/outline.h"

typedef struct {
    Outline *outline;
    const SchemaFile *schema;
    gboolean judged;
    guint elements; /* how many have been passed */
    /* The element at hand. */
    const XmbNode *node;
    const EraSchemaField *field;
    Place place;
    guint parent;
    SchemaKind record_kind;

    GHashTable *suggesters; /* by the list of fields or values that each chooses from */
} Scan;

/* Each of these judges the element at hand. */

/* One that the schema does not know below `parent`. */
void judge_unknown(Scan *scan, const EraSchemaField *parent);
/* The attributes and the text of one that it knows. */
void judge_element(Scan *scan);
/* A tech's effect as a whole. */
void judge_effect(Scan *scan);

/* The children of one element so far, by which to find a repeated one. The zero value is empty. */
typedef struct {
    const EraSchemaField *fields[64]; /* the first few; then `by_key` takes over */
    const XmbNode *nodes[64];
    guint count;
    GHashTable *by_key;
} Siblings;

void judge_repeat(Scan *scan, Siblings *siblings);
void siblings_clear(Siblings *siblings);

/* Adds the finding that a record has the name of the one on `line` of `file_name`, which is NULL
 * for the same file. */
Finding *report_repeated_record(Findings *findings, SchemaKind kind, Place place, guint line,
                                const char *file_name);
/* Finds the models of a visual that contain themselves. */
void judge_cycles(const XmbNode *root, Findings *findings);
