#include "window/path-row.h"

#include "core/object.h"
#include "core/words.h"

struct _GuiPathRow {
    AdwActionRow parent;
    ChooseKind kind;
    GtkWidget *reset_button;
};

G_DEFINE_FINAL_TYPE(GuiPathRow, gui_path_row, ADW_TYPE_ACTION_ROW)

static guint chosen_signal;

void gui_path_row_set_kind(GuiPathRow *self, ChooseKind kind)
{
    self->kind = kind;
}

void gui_path_row_show(GuiPathRow *self, const char *path, gboolean is_set, const char *otherwise)
{
    g_autofree char *shown = path ? words_path(path) : g_strdup(otherwise);
    g_autofree char *markup = words_markup(shown);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
    gtk_widget_set_visible(self->reset_button, is_set);
}

static void chosen(gpointer self, const char *const *paths)
{
    g_signal_emit(self, chosen_signal, 0, paths[0]);
}

static void on_choose(GuiPathRow *self)
{
    choose_paths(self, self->kind, adw_preferences_row_get_title(ADW_PREFERENCES_ROW(self)), NULL,
                 chosen);
}

static void on_reset(GuiPathRow *self)
{
    g_signal_emit(self, chosen_signal, 0, NULL);
}

static void gui_path_row_class_init(GuiPathRowClass *class)
{
    chosen_signal = signal_new("chosen", GUI_TYPE_PATH_ROW, G_TYPE_STRING);
    template_load("window/path-row.ui");
    template_child(GuiPathRow, reset_button);
    template_callback(on_choose);
    template_callback(on_reset);
}

static void gui_path_row_init(GuiPathRow *self)
{
    self->kind = CHOOSE_FOLDER;
    gtk_widget_init_template(GTK_WIDGET(self));
}
