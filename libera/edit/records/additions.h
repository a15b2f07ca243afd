/* What a mod has added to its base, and every place in the mod that names one of those. */
#pragma once

#include "data/tables.h"

/* A record, a string or a file. */
typedef struct Addition Addition;
struct Addition {
    const Record *record; /* NULL for a file */
    const EraFile *file;  /* NULL for a record */
    gboolean goes;
    const Addition *follows; /* for a shadow tech, the tech with which it goes */
};

typedef struct {
    Addition *of;
    const EraFile *file;
    const XmbNode *node; /* NULL in a model */
    const char *attribute;
    /* The place goes with any of these: the file, the record or the entry that it is in. Each may
     * be NULL. */
    Addition *holders[3];
} Use;

typedef struct {
    const Tables *tables;
    const Tables *base;
    GHashTable *all; /* Addition by its Record or its EraFile */
    GPtrArray *list; /* the same, in the order of finding */
    GArray *uses;
} Additions;

/* Fails if one of the mod's documents cannot be read, since it may use anything. */
gboolean additions_find(Additions *additions, const Tables *tables, const Tables *base,
                        GError **error);
/* NULL if the base has the record too. */
Addition *additions_record(Additions *additions, const Record *record);
void additions_clear(Additions *additions);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Additions, additions_clear)
