/* The records of a tree, and its references to records that are not there. */
#pragma once

#include "merge/state.h"

/* A table whose keys are kinds with names, in which case does not count. */
GHashTable *name_set_new(void);
char *name_set_key(SchemaKind kind, const char *name);
gpointer name_set_find(GHashTable *names, SchemaKind kind, const char *name);
/* A RecordFunc whose data is such a table. */
void name_set_add(SchemaKind kind, const char *name, gpointer names);

typedef void (*RecordFunc)(SchemaKind kind, const char *name, gpointer data);

/* For the records below `top`, which may be NULL and whose field is `field`. */
void uses_for_each_record(const SchemaFile *file, const EraSchemaField *field, const XmbNode *top,
                          RecordFunc func, gpointer data);

/* A reference that leads nowhere. */
typedef struct {
    const XmbNode *node;
    char *name;
    SchemaKind kind; /* of the record that is missing */
    char *site;      /* the same in every version in which this record names that one */
} Use;

typedef struct {
    const char *file;
    /* Either the records of this file, for references to those; or the main tables' that are gone.
     */
    GHashTable *defined;
    GHashTable *gone;
    GArray *uses;
} UseSearch;

/* An array of Uses. */
GArray *uses_new(void);
/* Adds those in `root`, which may be NULL, to `search->uses`. */
void uses_find(const UseSearch *search, const XmbNode *root);
void uses_add_sites(GHashTable *sites, const GArray *uses);
/* Adds an ERA_CONFLICT_MISSING. */
void uses_report(Target *target, const Use *use, guint remover, guint user);
