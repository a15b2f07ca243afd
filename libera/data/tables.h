/* The shared records of the game, with or without its mods, by kind and name. */
#pragma once

#include "base/arena.h"
#include "data/source.h"

#include <era/data.h>

/* A set of the civs in `Tables.factions`, a bit each. */
typedef guint64 FactionSet;
#define MOST_FACTIONS 64

typedef struct {
    EraRecord shown; /* first, so that one is the other */
    const XmbNode *node;
    /* The civs that own an object, can train a squad, or have a building that researches a tech. */
    FactionSet factions;
} Record;

typedef struct {
    const EraGame *game;
    gboolean original;                 /* the archives alone */
    GPtrArray *sources;                /* by schema_table_key; NULL where there is no such file */
    GHashTable *by_name[SCHEMA_KINDS]; /* the first record of each name */
    GPtrArray *in_order[SCHEMA_KINDS]; /* the same records */
    gboolean incomplete[SCHEMA_KINDS]; /* a file that defines this kind is broken */
    GPtrArray *factions;               /* the first civs that have a tech */
    const Record *faction_techs[MOST_FACTIONS];
    Arena arena;
} Tables;

/* The tables of the game with its mods. `content` stands in for the file `unsaved`; both may be
 * NULL. A broken table is no failure: see `incomplete`. */
Tables *tables_load(const EraGame *game, const EraFile *unsaved, GBytes *content, EraTask *task,
                    GError **error);
/* The tables of the archives alone. What `modded` has read of those is not read again. */
Tables *tables_load_original(const Tables *modded, const EraFile *unsaved, EraTask *task,
                             GError **error);
void tables_free(Tables *tables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tables, tables_free)

/* The parsed `file`, to be unreffed: that of the tables if it is one of them. */
Source *tables_read(const Tables *tables, const EraFile *file, GBytes *content);

/* NULL if there is none, if `name` is NULL, and for a kind that is not shared. */
Record *tables_find(const Tables *tables, SchemaKind kind, const char *name);
/* The same, but it fails and suggests a name. */
Record *tables_require(const Tables *tables, SchemaKind kind, const char *name, GError **error);
/* Whether a record or file that a reference names is surely not there. */
gboolean tables_lack(const Tables *tables, SchemaKind kind, const char *name);
/* The record of this kind (of any, for SCHEMA_NOTHING) that has `name` as its display name, or that
 * `name` is most likely a slip of; or NULL. It looks at every record. */
const char *tables_suggest(const Tables *tables, SchemaKind kind, const char *name);
/* A record's display name if it has one, else its name. */
const char *record_label(const Record *record);

/* The public model is the tables with the mods, none of them broken. */
struct EraData {
    Tables *tables;
};
