/* The controls that choose one of a scene's animations and play it on a canvas. */
#pragma once

#include "widgets/model-view/model-canvas.h"

#define GUI_TYPE_MODEL_PLAYER (gui_model_player_get_type())
G_DECLARE_FINAL_TYPE(GuiModelPlayer, gui_model_player, GUI, MODEL_PLAYER, GtkBox)

/* Once, before all else. */
void gui_model_player_set_canvas(GuiModelPlayer *self, GuiModelCanvas *canvas);
/* The chosen animation stays if the scene, which may be NULL, has one of its name. The caller keeps
 * the scene until the next call. */
void gui_model_player_set_scene(GuiModelPlayer *self, const EraScene *scene);
void gui_model_player_choose_first(GuiModelPlayer *self, gboolean play);
