/* Jobs on the player's list of mods and on profiles. Each keeps the enabled mods merged. */
#pragma once

#include "core/job.h"

#include <era/play.h>

/* For a worker: fills in the job's `manifest`, or fails and offers to choose its folder. */
gboolean job_need_manifest(GuiJob *job, GError **error);
/* For a worker: era_mod_list_change, whose remarks on the mods' files are left to their pages. */
gboolean job_change_list(GuiJob *job, EraListChange change, GError **error);

/* `mod` and `pattern` are as the action needs them, or NULL. */
GuiJob *job_list(EraListAction action, const char *mod, const char *pattern);
GuiJob *job_move_mod(const char *mod, guint index);
/* ERA_LIST_UPDATE that nobody asked for, so it neither asks nor complains. Its `number` becomes 1
 * if it worked. */
GuiJob *job_update_quietly(void);

GuiJob *job_save_profile(const char *name);
GuiJob *job_use_profile(const char *name);
GuiJob *job_remove_profile(const char *name);

/* Its `data` becomes the EraPlay. */
GuiJob *job_prepare_play(gboolean without_mods);
/* Corrects those of the mod's errors that have one sure answer. */
GuiJob *job_fix_errors(const char *folder);
