/* One picture of a record, with what can be done to it: view, paint, replace and export. */
#pragma once

#include "widgets/texture/look.h"

#include <adwaita.h>

#define GUI_TYPE_TEXTURE_CARD (gui_texture_card_get_type())
G_DECLARE_FINAL_TYPE(GuiTextureCard, gui_texture_card, GUI, TEXTURE_CARD, GtkBox)

GuiTextureCard *gui_texture_card_new(void);
/* `index` is the place in the look's textures. */
void gui_texture_card_show(GuiTextureCard *self, ShownLook *shown, guint index);
const EraLookTexture *gui_texture_card_texture(GuiTextureCard *self);
