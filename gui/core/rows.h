/* The library's answers as GuiItems. Any thread may call. */
#pragma once

#include "core/item.h"

#include <era/data.h>
#include <era/patch-notes.h>

/* A name inside the game as people read it: with forward slashes and without `.xmb`. */
char *rows_show_name(const char *name);
const char *rows_icon_for(const char *name);

/* Each of the task's notes once. */
GPtrArray *rows_of_notes(const EraTask *task);

/* In these, `key` is the file's path on disk, where it has one, and `number` the line. */

/* Under a heading for each kind, with the errors first. */
GPtrArray *rows_of_findings(const EraCheck *check);
/* The files of the folders that `game` was opened with, marked where `check` has findings. */
GPtrArray *rows_of_mod_files(const EraGame *game, const EraCheck *check, EraTask *task,
                             GError **error);
/* The key is `path`, which may be NULL. */
GPtrArray *rows_of_differences(const EraDiff *diff, const char *path);

/* Each line under its entry's heading. `lines`, which may be NULL, gets the lines by their items'
 * keys, which it owns. Without it a key is the path of the line's file in `game`. */
GPtrArray *rows_of_patch_notes(const EraPatchNotes *notes, const EraGame *game, GHashTable *lines);
