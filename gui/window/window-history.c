#include "window/window-private.h"

#include "core/object.h"
#include "jobs/edit-jobs.h"
#include "widgets/controls.h"

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_session_submit(gui_window_session(self), job_undo());
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_session_submit(gui_window_session(self), job_redo());
}

static void offer_step(GuiWindow *self, GtkWidget *button, const char *verb, const EraStep *step)
{
    g_autofree char *action = g_ascii_strdown(verb, -1);
    g_autofree char *text = step ? g_strdup_printf("%s: %s", verb, step->title)
                                 : g_strdup_printf("Nothing to %s", verb);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_widget_set_tooltip_text(button, valid);
    name_control(button, valid);
    actions_enable(G_ACTION_MAP(self), action, step != NULL);
}

static void show_history(GuiWindow *self)
{
    const GameState *state = gui_session_state(self->session);
    const EraHistory *history = state ? state->history : NULL;
    guint done = history ? history->n_done : 0;
    offer_step(self, self->undo_button, "Undo", done > 0 ? history->steps[done - 1] : NULL);
    offer_step(self, self->redo_button, "Redo", history ? history->steps[done] : NULL);
}

/* In a text the keys take back typing, and must not go on to the mod when that is used up. */
static gboolean on_keys(GtkWidget *window, GVariant *arguments, gpointer action)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    return !(focus && GTK_IS_TEXT_VIEW(focus)) && gtk_widget_activate_action(window, action, NULL);
}

void window_follow_history(GuiWindow *self)
{
    static const GActionEntry entries[] = {{"undo", on_undo}, {"redo", on_redo}};
    static const char *const keys[][2] = {
        {"<Control>z", "win.undo"},
        {"<Control><Shift>z|<Control>y", "win.redo"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                             gtk_callback_action_new(on_keys, (char *)keys[i][1], NULL)));
    }
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);
    signal_follow(self->session, "changed", show_history, self);
    show_history(self);
}
