/* What checking needs of one document: the names that it defines and refers to, and what is wrong
 * in it whatever the other files say. An outline is kept with the file and does not need its tree,
 * so a second check reads only the files that have changed. */
#pragma once

#include "data/check/findings.h"

typedef struct {
    const char *name;
    SchemaKind kind;
    Place place;
} Definition;

typedef struct {
    const char *name;
    SchemaKind kind;
    Place place;
    SchemaKind record_kind;      /* of `place.record` */
    const EraSchemaField *field; /* the element's */
    const char *attribute;       /* NULL for the text */
    guint parent;                /* the number of the element's parent */
    gboolean is_whole;           /* the name is the whole value */
} Reference;

typedef struct {
    /* The first of each name, without strings and the parts of scripts. */
    GArray *definitions;
    GHashTable *defined[SCHEMA_KINDS]; /* the names; NULL for a kind without any */
    /* In document order, without those that the file itself must answer, and without those of a
     * script's variables that nothing uses. */
    GArray *references;
    Findings findings;
} Outline;

/* `judged` asks for the findings too, which takes longer. Fails if the file cannot be read. */
const Outline *outline_of(const EraFile *file, gboolean judged, GError **error);
gboolean outline_defines(const Outline *outline, SchemaKind kind, const char *name);
/* For a reference that names nothing. `absence` ends the sentence "…, which". */
Finding *reference_report(Findings *findings, const EraFile *file, const Reference *reference,
                          Rule rule, const char *absence);
/* What corrects its name, but for the value; FIX_NONE for a part of a value. */
Fix reference_fix(const Reference *reference);

#define outline_reference(outline, index) (&g_array_index((outline)->references, Reference, index))
#define outline_definition(outline, index)                                                         \
    (&g_array_index((outline)->definitions, Definition, index))
