/* What the schema's own files share. */
#pragma once

#include "base/arena.h"
#include "schema/schema.h"

G_STATIC_ASSERT(SCHEMA_KINDS <= 64);
#define KIND_BIT(kind) (G_GUINT64_CONSTANT(1) << (kind))

/* The files of `schema/data`, without their ending, and then one without a name. */
typedef struct {
    const char *name;
    const unsigned char *text;
    gsize size;
} SchemaSource;

extern const SchemaSource schema_sources[];

/* "This attribute has one of these values": one part of a `when` or an `unless`. */
typedef struct Condition Condition;
struct Condition {
    guint up; /* how many elements above the one asked about */
    const char *name;
    gboolean is_child;         /* and not an attribute */
    const char *const *values; /* `#tag` stands for the values with that tag; none for "is there" */
    const Condition *otherwise;
};

typedef struct {
    EraSchemaValue shown; /* first, so that one is the other */
    const char *const *tags;
} Value;

typedef struct Field Field;
struct Field {
    EraSchemaField shown; /* first, so that one is the other */
    /* By name; NULL where there are none. */
    GHashTable *children, *attributes, *values;
    const Field *any_child, *any_attribute;

    const Condition *when, *unless; /* where it applies */
    /* A field that varies has a copy of itself for each case. */
    const Field *base;
    const Field *next_case;
    const Condition *case_when;
    guint case_position; /* among its siblings, from 1; or 0 for any */

    const char *named;          /* the part that holds a record's name */
    const char *before, *after; /* what stands around the ids in a text */
    SchemaKind names;           /* what an attribute's own name refers to */
    const Field *per;
    gboolean is_ignored, is_partial, is_required, may_repeat;
    gboolean has_references; /* in its text or its attributes, in any case */
    guint64 kinds_below;     /* that it, or anything in it, can name */
};

/* The schema stays for as long as the program. Only one thread at a time may call these. */
XmbDocument *schema_source_parse(const char *name);
/* The field of the element `root` in the source `name`. */
const Field *schema_load(const char *name, const char *root);
/* The words of `text`, which may be NULL, and then NULL. */
const char *const *schema_words(Arena *into, const char *text);
/* `text` may be NULL, and so is then the result. */
const Condition *condition_parse(Arena *arena, const char *text);

/* `field` is that of the element `node`. */
gboolean condition_holds(const Condition *condition, const EraSchemaField *field,
                         const XmbNode *node);
/* The kind that the schema's files call `name`; SCHEMA_NOTHING for NULL. */
SchemaKind schema_kind_named(const char *name);
/* Whether the main file passes over records with `update="true"`. */
gboolean schema_file_skips(const SchemaFile *file);
