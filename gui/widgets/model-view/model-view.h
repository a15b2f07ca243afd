/* A model or a unit in 3D, with its animations and the controls for both. */
#pragma once

#include "core/game-data.h"

#include <adwaita.h>
#include <era/models.h>

#define GUI_TYPE_MODEL_VIEW (gui_model_view_get_type())
G_DECLARE_FINAL_TYPE(GuiModelView, gui_model_view, GUI, MODEL_VIEW, AdwBin)

/* Signal: "failed", when a file turns out to have nothing to show. The view then says why. */

/* `file` is one of `game` that era_scene_accepts. It is read again whenever one of the loose files
 * that it needs is saved. A file of the same name as the last keeps the view and the animation. */
void gui_model_view_show(GuiModelView *self, EraGame *game, const EraFile *file);
/* Shows only `why`, which may be NULL. */
void gui_model_view_clear(GuiModelView *self, const char *why);
/* As model_menu_set_wearer. */
void gui_model_view_set_wearer(GuiModelView *self, GameData *data, const EraRecord *record);
