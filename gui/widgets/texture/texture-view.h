/* A picture on a chequered ground, with a choice of channel, level of detail and zoom. */
#pragma once

#include <adwaita.h>
#include <era/assets.h>

#define GUI_TYPE_TEXTURE_VIEW (gui_texture_view_get_type())
G_DECLARE_FINAL_TYPE(GuiTextureView, gui_texture_view, GUI, TEXTURE_VIEW, GtkBox)

/* `file` is the texture's, which has its smaller levels. NULL for `picture` empties the view. The
 * choices stay for a picture of the same size, so that a refresh does not undo them. */
void gui_texture_view_set(GuiTextureView *self, const EraTexture *picture, GBytes *file);

/* Any thread may call. */
GdkTexture *texture_for_screen(const EraTexture *picture);
