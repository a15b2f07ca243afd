/* The shared records of the game, with or without its mods, by kind and name. */
#pragma once

#include "base/arena.h"
#include "data/walk.h"

#include <era/data.h>

/* A set of the civs in `Tables.factions`, a bit each. */
typedef guint64 FactionSet;
/* A set of the starts in `Tables.starts`, a bit each. */
typedef guint64 StartSet;
#define MOST_STARTS 64

typedef struct Links Links;

typedef struct {
    EraRecord shown; /* first, so that one is the other */
    SchemaKind kind;
    guint index; /* in `Tables.in_order` */
    const XmbNode *node;
    /* These three count every tech that can become active. */
    /* Who can come to have it: a tech can be active; a squad is trained, given at the start or made
     * by a transform; an object is enabled, a member of such a squad, or made by a transform; a
     * power is granted. For a civ or a leader, its own starts. */
    StartSet reached;
    /* Who can come to use a button that trains, builds or researches it. */
    StartSet offered;
    /* The civs of `reached`; for a squad also those for which a tech enables it. */
    FactionSet factions;
    Links *links; /* see data/play/links.h; NULL for a string */
} Record;

typedef struct {
    gboolean base;           /* without the mods, as era_file_base gives each file */
    const EraFile *stand_in; /* counts in place of the game's file with its key; or NULL */
    const char *language;    /* of display names, such as "de"; NULL for English */
} TablesOptions;

typedef struct {
    const EraGame *game;
    TablesOptions options;
    GPtrArray *files;                  /* by schema_table_key; NULL where there is no such file */
    GHashTable *by_name[SCHEMA_KINDS]; /* the first record of each name */
    GPtrArray *in_order[SCHEMA_KINDS]; /* the same records */
    gboolean incomplete[SCHEMA_KINDS]; /* a file that defines this kind is broken */
    const EraFile *translation;        /* the strings of `options.language`, or NULL */
    GPtrArray *starts;                 /* each leader with a civ, then each civ without a leader */
    GPtrArray *factions;               /* the civs of those that have a tech */
    /* A table is broken or beyond the limits of the rules, or a leader's or civ's tech is missing,
     * so an empty set proves nothing. */
    gboolean reach_unknown;
    struct Rules *rules;
    Arena arena;
} Tables;

/* `options` may be NULL. A broken table is no failure: see `incomplete`, and era_file_document for
 * the reason. It is quick where the files' trees are cached. */
Tables *tables_load(const EraGame *game, const TablesOptions *options, EraTask *task,
                    GError **error);
void tables_free(Tables *tables);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tables, tables_free)

typedef struct {
    SchemaKind kind;
    const char *key;
    const XmbNode *node;
    const char *name_id;
    const char *description_id;
} RecordEntry;

/* The RecordEntries of a file, kept with its tree. NULL if it is broken. */
const GArray *file_records(const EraFile *file);

/* The version of the game's file `name` that counts under the options, or NULL. */
const EraFile *tables_file(const Tables *tables, const char *name);
gboolean file_is_tactics(const EraFile *file);
/* An object's tactics file, or NULL. */
const EraFile *tables_tactics(const Tables *tables, const XmbNode *object);

/* NULL if there is none, if `name` is NULL, and for a kind that is not shared. */
Record *tables_find(const Tables *tables, SchemaKind kind, const char *name);
/* The same, but it fails and suggests a name. */
Record *tables_require(const Tables *tables, SchemaKind kind, const char *name, GError **error);
/* Whether a record or file that a reference names is surely not there. */
gboolean tables_lack(const Tables *tables, SchemaKind kind, const char *name);
/* The record of this kind (of any, for SCHEMA_NOTHING) that has `name` as its display name, or that
 * `name` is most likely a slip of; or NULL. It looks at every record. */
const char *tables_suggest(const Tables *tables, SchemaKind kind, const char *name);
/* The text of a string in the tables' language, else in English; NULL if there is none. */
const char *tables_text(const Tables *tables, const char *id);
/* The element of a string in one language's file, or NULL. Either argument may be NULL. */
const XmbNode *strings_find(const EraFile *file, const char *id);
/* A record's display name if it has one, else its name. */
const char *record_label(const Record *record);

/* The public model is the tables with the mods, none of them broken. */
struct EraData {
    Tables *tables;
};
