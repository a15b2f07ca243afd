#include "widgets/no-game.h"

#include "core/object.h"

struct _GuiNoGame {
    AdwBin parent;
    GtkLabel *problem;
};

G_DEFINE_FINAL_TYPE(GuiNoGame, gui_no_game, ADW_TYPE_BIN)

gboolean gui_no_game_guard(GtkStack *stack, const GameState *state)
{
    GuiNoGame *self = GUI_NO_GAME(gtk_stack_get_child_by_name(stack, "no-game"));
    gtk_label_set_text(self->problem, state->problem ? state->problem : "");
    gtk_stack_set_visible_child_name(stack, state->game ? "content" : "no-game");
    return state->game != NULL;
}

static void gui_no_game_class_init(GuiNoGameClass *class)
{
    template_load("widgets/no-game.ui");
    template_child(GuiNoGame, problem);
}

static void gui_no_game_init(GuiNoGame *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
