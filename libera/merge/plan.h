/* A merge as it is worked out: plan.c lists the files, combine.c merges each, updates.c looks
 * across a table's two files, and write.c stores the result. */
#pragma once

#include "base/arena.h"
#include "merge/blob.h"

#include <era/merge.h>
#include <xmb/compare.h>

typedef struct {
    char *path;  /* absolute */
    char *label; /* a short name for messages */
    char **levels;
    GPtrArray *files;
} MergeMod;

/* One mod's version of a file. */
typedef struct {
    guint mod;
    const Blob *blob;
    Content content;
    gboolean rewritten; /* the tree is no longer what the file says */
} Edit;

/* One file that some mod has. */
typedef struct Target Target;
struct Target {
    const EraMerge *merge;
    char *name;     /* without `.xmb` */
    GArray *edits;  /* in the order of the mods; once loaded, only those that change something */
    Target *update; /* for a table, the file that the game appends to it */
    gboolean is_update;

    /* These last from target_load to target_unload. */
    Blob *original; /* the game's version, or NULL */
    Content base;
    XmbDocument *merged;
    const XmbDocument *outcome; /* what the game will load, if that is a sound document */

    Blob *result; /* NULL if the game's version stands */
    GArray *conflicts;
    Arena text;
};

struct EraMerge {
    MergeMod *mods;
    guint n_mods;
    GPtrArray *targets;
    GPtrArray *results;   /* the targets' own */
    GPtrArray *conflicts; /* likewise */
};

#define target_edit(target, index) (&g_array_index((target)->edits, Edit, index))

/* Reads the versions, and drops those that change nothing. */
gboolean target_load(Target *target, const EraGame *game, EraTask *task, GError **error);
/* Makes the result, and finds the conflicts. */
gboolean target_combine(Target *target, GError **error);
void target_unload(Target *target);

/* Where mods have one record in different files of a table, brings their changes into one place.
 * It comes between loading and combining. */
gboolean updates_follow_moves(Target *table, GError **error);
/* After combining, reports the objects that the result defines more often than the game does, and
 * the slots that mods have come to share. */
void updates_check_objects(Target *table);

/* One side of a conflict. */
typedef struct {
    guint mod; /* CONFLICT_GAME for the game */
    const char *value;
} ConflictSide;

#define CONFLICT_GAME G_MAXUINT

void conflict_add(Target *target, EraConflictKind kind, const char *path, const char *game_value,
                  ConflictSide loser, ConflictSide winner);

/* What conflict_add_from_tree, an XmbConflictFunc, takes as its data. */
typedef struct {
    Target *target;
    const guint *mods; /* for each version, its mod */
    const char *above; /* the path of the element that is being merged; NULL for the root */
} ConflictScope;

void conflict_add_from_tree(const XmbConflict *conflict, gpointer scope);

/* Reports the slots of the object `result` that hold commands of several of its `versions`, which
 * none of those has together. `game` is NULL for a new object. */
void menus_find_shared(const ConflictScope *scope, const XmbNode *game,
                       const XmbNode *const *versions, guint count, const XmbNode *result);
