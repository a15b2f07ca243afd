/* What a window's pages share: the settings, the game as last seen, and the jobs. */
#pragma once

#include "core/game-state.h"
#include "core/queue.h"

#define GUI_TYPE_SESSION (gui_session_get_type())
G_DECLARE_FINAL_TYPE(GuiSession, gui_session, GUI, SESSION, GObject)

/* Signals:
 *   "changed"  there is a new GameState
 *   "editing"  a job with JOB_EDITS_DATA is about to be queued, so unsaved text should be saved
 *   "message"  with plain text to show briefly */
GuiSession *gui_session_new(void);

/* NULL until the first "changed". */
GameState *gui_session_state(GuiSession *self);
/* For the chosen game and mod. Another choice replaces it, so a worker needs a reference. */
EraWorkspace *gui_session_workspace(GuiSession *self);
GuiQueue *gui_session_queue(GuiSession *self);
/* Looks at the game, the manifest and the mods again. */
void gui_session_refresh(GuiSession *self);
void gui_session_tell(GuiSession *self, const char *text);

/* Queues the job, and takes it. One that comes before the first GameState waits for that. */
void gui_session_submit(GuiSession *self, GuiJob *job);

/* Change them in place, and then save. */
EraSettings *gui_session_settings(GuiSession *self);
void gui_session_save_settings(GuiSession *self);

/* These save and refresh. A choice goes before the environment from then on; NULL drops it. */
void gui_session_set_game(GuiSession *self, const char *folder);
void gui_session_set_manifest(GuiSession *self, const char *path);
void gui_session_set_mod(GuiSession *self, const char *folder);
/* Mounts a map's archive, or none for NULL, until the window closes. */
void gui_session_set_map(GuiSession *self, const char *map);
const char *gui_session_map(GuiSession *self);
