/* Correcting the findings that have one sure answer. Only the characters concerned change. */
#pragma once

#include <era/changes.h>
#include <era/check.h>

G_BEGIN_DECLS

/* Checks the change set's mod and makes every such correction in its own files, also those that
 * show only after another. Of `options`, which may be NULL, `rules` and `only` count. Each
 * correction is one of era_changes_messages. `count`, which may be NULL, gets their number. */
ERA_API gboolean era_changes_fix(EraChanges *changes, const EraCheckOptions *options, guint *count,
                                 EraTask *task, GError **error);
/* The same for one finding of an earlier check, of which only the fields are read. Fails with
 * ERA_ERROR_NOT_FOUND if the mod's saved files no longer have it, or if it has no correction. */
ERA_API gboolean era_changes_fix_finding(EraChanges *changes, const EraFinding *finding,
                                         EraTask *task, GError **error);

/* For an editor: `text`, which must be what the check saw of the finding's file, with the
 * correction of the finding at `index`. Fails with ERA_ERROR_UNSUPPORTED if it has none, or one
 * that renames the file. The caller unrefs the result. */
ERA_API GBytes *era_check_fix_text(const EraCheck *check, guint index, GBytes *text,
                                   GError **error);

G_END_DECLS
