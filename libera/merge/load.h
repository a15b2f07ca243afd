/* Reading what one mod changes in a pair of files. */
#pragma once

#include "merge/parsed.h"
#include "merge/state.h"

/* A version that changes something. Its tree has the moved ids, and all that the game or the mod's
 * base has gained since the file was made. */
typedef struct {
    guint mod;
    Parsed parsed;        /* has no file if it only takes in a record from the table's other file */
    gboolean rewritten;   /* the tree is no longer what the file says */
    gboolean is_borrowed; /* the file has another name than the target */
} Edit;

typedef struct {
    Target *const *targets;
    const EraGame *game;
    EraTask *task;
    Parsed originals[PAIR]; /* the game's; without a file if it has none */
    GPtrArray *edits[PAIR];
} Loading;

Loading loading_new(const Target *target, const EraGame *game, EraTask *task);
void loading_clear(Loading *loading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loading, loading_clear)

/* Adds the edits of `mod`, which may be none. Its bases must have been added. */
gboolean loading_add_mod(Loading *loading, guint mod, GError **error);
/* The edit of `mod`, or else of the nearest of its bases that has one; or NULL. */
Edit *loading_find(const Loading *loading, guint file, guint mod);
/* The tree of that edit, or else the game's. `mod` may be NO_MOD. */
const XmbNode *loading_root(const Loading *loading, guint file, guint mod);
/* Whether the game has the file, in an archive that is always mounted. */
gboolean loading_is_mounted(const Loading *loading, guint file);
