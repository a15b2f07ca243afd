/* Jobs on archives and other files. Each is for gui_session_submit, and follows the settings. */
#pragma once

#include "core/game-state.h"
#include "core/job.h"

GuiJob *job_extract(const char *archive);
/* `names` are files or folders of the state's game. */
GuiJob *job_extract_names(GameState *state, const char *const *names, const char *output);
/* `input` is a listing or a folder. */
GuiJob *job_build(const char *input);
GuiJob *job_verify(const char *archive);
GuiJob *job_copy_archive(const char *archive, const char *output, gboolean encrypted);

/* `paths` are files or folders. */
GuiJob *job_to_xml(const char *const *paths);
GuiJob *job_to_xmb(const char *const *paths);

GuiJob *job_trash(const char *path);

/* For each file, the action of that title among its era_asset_actions. */
GuiJob *job_asset_action(const char *const *paths, const char *title);
/* Saves a file of the game in the form that the ending of `output` asks for. */
GuiJob *job_export_asset(EraGame *game, const EraFile *file, const char *output);
