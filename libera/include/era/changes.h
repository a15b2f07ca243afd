/* Change sets: the one way to write to a mod's files, and their history.
 *
 * Begin a change set, give it to the calls that edit, look at what it would do, and commit or free
 * it. It holds the mod's lock all that while, so that two of them take turns and both count: keep
 * it only for one job, on one thread. A commit is one step. After a kill or a full disk, the next
 * call that opens the mod finds it as it was before or as it is after. */
#pragma once

#include <era/merge.h>
#include <era/workspace.h>

G_BEGIN_DECLS

/* A mod's history keeps the latest steps that fit into both of these. */
#define ERA_HISTORY_STEPS 200
#define ERA_HISTORY_SIZE ((guint64)64 * 1024 * 1024)

typedef struct EraChanges EraChanges;

/* For the workspace's mod, whose folder need not exist yet. It waits for the mod's lock. */
ERA_API EraChanges *era_changes_begin(EraWorkspace *workspace, GError **error);
/* For the mod that holds the file at `path`. A file outside any mod has no history. */
ERA_API EraChanges *era_changes_begin_for_file(EraWorkspace *workspace, const char *path,
                                               GError **error);
/* What was not committed is dropped. Do so after any call that edits has failed. */
ERA_API void era_changes_free(EraChanges *changes);

/* ERA_VIEW_MOD with the changes so far, and without unsaved text. The change set owns it, and keeps
 * each one that it has handed out. If the mod's base has changed, the first call carries the mod's
 * changes over to it. */
ERA_API const EraGame *era_changes_game(EraChanges *changes, EraTask *task, GError **error);

/* What Undo and Redo call the step, such as "Set the hit points of Warthog". The calls that edit
 * set it unless it is set already. */
ERA_API void era_changes_set_title(EraChanges *changes, const char *title);
ERA_API const char *era_changes_title(const EraChanges *changes);
/* What the calls that edit have done, a sentence each, and then NULL. */
ERA_API const char *const *era_changes_messages(const EraChanges *changes);
/* Those of them that matter to a player, without the files that were copied and the like. */
ERA_API const char *const *era_changes_remarks(const EraChanges *changes);

/* Makes `content` the mod's version of the game's file `name`; NULL removes that version. */
ERA_API gboolean era_changes_put(EraChanges *changes, const char *name, GBytes *content,
                                 GError **error);
/* The same for the file at `path`, below the mod's folder. Unless `expected` is NULL, it fails with
 * ERA_ERROR_CONFLICT if the file has other bytes than those, as when an editor's text is stale. */
ERA_API gboolean era_changes_write(EraChanges *changes, const char *path, GBytes *content,
                                   GBytes *expected, GError **error);

/* Sets all that `xpath` selects in the XML or XMB file at `path`, as xmb_editor_set does. Returns
 * the number of matches, or 0 with `error` set. */
ERA_API guint era_changes_set_xpath(EraChanges *changes, const char *path, const char *xpath,
                                    const char *value, EraTask *task, GError **error);

typedef struct {
    const char *path;
    const char *name;       /* inside the game; for a file outside the levels, inside the mod */
    EraDifferenceKind kind; /* added, removed or changed */
} EraChangedFile;

/* The files that a commit would change, in the order of their first change. NULL past the last. */
ERA_API const EraChangedFile *era_changes_file(const EraChanges *changes, guint index);
/* What it changes in that file. One that enters or leaves the mod is compared with the game's, and
 * fails with ERA_ERROR_NOT_FOUND if the game has none. */
ERA_API EraDiff *era_changes_diff(EraChanges *changes, guint index, EraTask *task, GError **error);

/* Writes all files and the step of history, or nothing. Fails with ERA_ERROR_CONFLICT if another
 * program has changed one of them meanwhile. Then it brings the listed mods that are based on this
 * one, and the loaded merges of it, up to date. No call that edits may follow. */
ERA_API gboolean era_changes_commit(EraChanges *changes, EraTask *task, GError **error);

/* Bases */

/* Makes the mod in the folder `base` the base of this one, whose changes are carried over to it.
 * Commit the change set before any other edit. */
ERA_API gboolean era_changes_set_base(EraChanges *changes, const char *base, EraTask *task,
                                      GError **error);
/* Lists and enables the workspace's mod, after those of its bases that are not listed yet, and then
 * calls era_workspace_follow_bases. */
ERA_API gboolean era_workspace_enable(EraWorkspace *workspace, EraTask *task, GError **error);
/* Brings each listed mod whose base has changed up to date, as a step of its history. Every commit
 * does this; call it after a new version of a mod was installed. What fails is noted. */
ERA_API void era_workspace_follow_bases(EraWorkspace *workspace, EraTask *task);

/* History. It lies in the mod's folder `.erakit-history`, which is never packed, merged or loaded.
 */

/* Each fills a new change set with what takes back the latest step, or makes it again, and gives it
 * that step's title. Fails with ERA_ERROR_NOT_FOUND if there is none, and with ERA_ERROR_CONFLICT
 * if another program has changed one of its files since. */
ERA_API gboolean era_changes_undo(EraChanges *changes, GError **error);
ERA_API gboolean era_changes_redo(EraChanges *changes, GError **error);

typedef struct {
    char *title;
    char **files; /* below the mod's folder, and then NULL */
    gint64 time;  /* when it was last made or undone, in seconds since 1970 */
} EraStep;

typedef struct {
    EraStep **steps; /* oldest first, and then NULL */
    guint n_steps;
    guint n_done; /* Undo takes back steps[n_done - 1], and Redo makes steps[n_done] again */
} EraHistory;

ERA_API EraHistory *era_history_load(const char *mod, GError **error);
ERA_API void era_history_free(EraHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraChanges, era_changes_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraHistory, era_history_free)

G_END_DECLS
