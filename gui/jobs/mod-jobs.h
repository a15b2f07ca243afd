/* Jobs on mods. Each is for gui_session_submit. */
#pragma once

#include "core/job.h"

#include <era/mod.h>

/* For a worker: the mod that is worked on. If there is none, it makes one and turns that on. */
EraMod *job_need_mod(GuiJob *job, EraTask *task, GError **error);

/* Turns on a mod that has WAITING_MARK, and takes the mark away. */
GuiJob *job_end_waiting(const char *folder);

/* These two turn the new mod on, and make it the one that is worked on. `author` may be NULL. */
GuiJob *job_new_mod(const char *title, const char *author);
/* `source` is an edited folder or a rebuilt archive. */
GuiJob *job_mod_from(const char *source);

/* Writes into the mod that is worked on, and makes one if there is none. Its result is the first
 * file that it wrote. */
GuiJob *job_add_to_mod(const char *const *names);

/* `path` is a package, or a folder that stays where it is. The mod is turned on. */
GuiJob *job_install_mod(const char *path);
/* Unless `details` is NULL, the mod first gets its title, author and version. */
GuiJob *job_pack_mod(const char *folder, const EraModOptions *details, const char *output);
