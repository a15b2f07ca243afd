/* What a page shows in its place while there is no game. */
#pragma once

#include "core/game-state.h"

#include <adwaita.h>

#define GUI_TYPE_NO_GAME (gui_no_game_get_type())
G_DECLARE_FINAL_TYPE(GuiNoGame, gui_no_game, GUI, NO_GAME, AdwBin)

/* `stack` has the children "content" and "no-game", a GuiNoGame. Shows the one that fits the state,
 * and returns whether that has a game. */
gboolean gui_no_game_guard(GtkStack *stack, const GameState *state);
