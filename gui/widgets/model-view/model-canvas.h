/* Shows the pictures that a worker draws of a scene, or of two side by side. */
#pragma once

#include <era/models.h>
#include <gtk/gtk.h>

#define GUI_TYPE_MODEL_CANVAS (gui_model_canvas_get_type())
G_DECLARE_FINAL_TYPE(GuiModelCanvas, gui_model_canvas, GUI, MODEL_CANVAS, GtkWidget)

/* `original` is shown at the left, in the animation of the same name. Either may be NULL. */
void gui_model_canvas_set_scenes(GuiModelCanvas *self, EraScene *scene, EraScene *original);
/* The view, for the caller to change at once: it is drawn with the next frame. The canvas sets its
 * size and its smoothness. */
EraSceneView *gui_model_canvas_change(GuiModelCanvas *self);
/* The latest picture of the scene, or NULL. */
GdkTexture *gui_model_canvas_picture(GuiModelCanvas *self);
