/* Jobs on mods and the manifest. Each is for gui_session_submit. */
#pragma once

#include "core/job.h"

#include <era/mod.h>

/* For a worker: the mod that is worked on. If there is none, it makes one and turns that on. */
EraMod *job_need_mod(GuiJob *job, EraTask *task, GError **error);

/* These two turn the new mod on, and make it the one that is worked on. `author` may be NULL. */
GuiJob *job_new_mod(const char *title, const char *author);
/* `source` is an edited folder or a rebuilt archive. */
GuiJob *job_mod_from(const char *source);

/* Writes into the mod that is worked on, and makes one if there is none. Its result is the first
 * file that it wrote. */
GuiJob *job_add_to_mod(const char *const *names);

/* `path` is a package, or a folder that stays where it is. The mod is turned on. */
GuiJob *job_install_mod(const char *path);
/* Lists the mod at its right levels, and enables them. */
GuiJob *job_turn_on_mod(const char *folder);
GuiJob *job_pack_mod(const char *folder, const char *output);

/* `line` is the text of an entry of the manifest. */
GuiJob *job_enable_line(const char *line, gboolean enabled);
GuiJob *job_move_line(const char *line, guint index);
GuiJob *job_remove_line(const char *line);

/* Merges the mods into one folder, which takes their place in the manifest. An earlier merge among
 * them stands for its sources, so merging it alone brings it up to date. */
GuiJob *job_merge(const char *const *folders);
GuiJob *job_unmerge(const char *folder);
