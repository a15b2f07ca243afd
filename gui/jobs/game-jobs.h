/* Jobs that change the game's own folder. Each is for gui_session_submit. */
#pragma once

#include "core/job.h"

/* `patch` is one patch's name, or NULL for all. */
GuiJob *job_apply_patches(const char *executable, const char *patch);
GuiJob *job_restore_executable(const char *executable, const char *patch);

GuiJob *job_install_archive(const char *archive);
/* `name` is one of era_game_replaced. */
GuiJob *job_restore_archive(const char *name);
