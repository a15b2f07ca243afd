/* The inside of a TableMerge: table.c collects and decides the records, and table-files.c puts them
 * into their files. */
#pragma once

#include "merge/scope.h"
#include "schema/schema.h"

typedef struct TableMerge TableMerge;

/* What one version has of a record. */
typedef struct {
    const XmbNode *node; /* NULL if it lacks the record. Equal records are one node */
    guint file;
} Holding;

/* One record, whichever versions have it. Where a key repeats, each occurrence is one. */
typedef struct TableRecord TableRecord;
struct TableRecord {
    char *key;
    guint index;
    TableRecord *repeat; /* the next occurrence */
    TableRecord *cursor; /* in the first: the last occurrence that the version `seen` has */
    guint seen;
    GPtrArray *forms; /* the different nodes that versions have for it */
    Holding result;
    gboolean is_removed; /* some version takes it out of the file that it ends up in */
};

typedef struct {
    guint mod;
    guint parent;     /* an index into `versions`, of which the first is the base */
    GArray *holdings; /* by the records' index; it may end early */
    /* The files with a stand-in for each record; NULL where there is none. */
    XmbDocument *outlines[PAIR];
} TableVersion;

struct TableMerge {
    const char *keys[PAIR];
    const SchemaFile *schemas[PAIR];
    GHashTable *by_key;
    GPtrArray *records;
    GArray *versions;
    XmbDocument *pool; /* its root holds the nodes that are not the base's */
};

#define table_version(table, index) (&g_array_index((table)->versions, TableVersion, index))

/* Adds the stand-in for `record` to an outline. */
void table_outline_add(XmbDocument *outline, const TableRecord *record);
/* Once each record has its result: merges the outlines of one file, and fills them in. */
gboolean table_make_file(const TableMerge *table, guint file, Judge judge, XmbDocument **merged,
                         GError **error);
