#include "window/preferences.h"

#include "core/object.h"
#include "window/path-row.h"

struct _GuiPreferences {
    AdwPreferencesWindow parent;
    GuiSession *session; /* NULL until the widgets show the settings */

    GuiPathRow *game_row;
    GuiPathRow *manifest_row;
    GuiPathRow *extract_row;
    GuiPathRow *build_row;
    AdwComboRow *edition_row;
    GtkSwitch *convert_switch;
    GtkSwitch *data_only_switch;
    GtkSwitch *skip_verify_switch;
};

G_DEFINE_FINAL_TYPE(GuiPreferences, gui_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void show_paths(GuiPreferences *self)
{
    const EraSettings *settings = gui_session_settings(self->session);
    const GameState *state = gui_session_state(self->session);
    const char *game = state && state->snapshot->folder ? state->snapshot->folder : settings->game;
    const char *manifest = state && state->snapshot->manifest_path ? state->snapshot->manifest_path
                                                                   : settings->manifest;
    gui_path_row_show(self->game_row, game, settings->game != NULL, "Not found");
    gui_path_row_show(self->manifest_row, manifest, settings->manifest != NULL, "Not found");
    gui_path_row_show(self->extract_row, settings->extract_folder, settings->extract_folder != NULL,
                      "Beside the archive");
    gui_path_row_show(self->build_row, settings->build_folder, settings->build_folder != NULL,
                      "Beside the listing");
}

static void on_path_chosen(GuiPreferences *self, const char *path, GuiPathRow *row)
{
    EraSettings *settings = gui_session_settings(self->session);
    if (row == self->game_row) {
        gui_session_set_game(self->session, path);
    } else if (row == self->manifest_row) {
        gui_session_set_manifest(self->session, path);
    } else {
        text_set(row == self->extract_row ? &settings->extract_folder : &settings->build_folder,
                 path);
        gui_session_save_settings(self->session);
    }
}

static void on_option_changed(GuiPreferences *self)
{
    if (!self->session)
        return;
    EraSettings *settings = gui_session_settings(self->session);
    settings->x360 = adw_combo_row_get_selected(self->edition_row) == 1;
    settings->raw = !gtk_switch_get_active(self->convert_switch);
    settings->data_only = gtk_switch_get_active(self->data_only_switch);
    settings->skip_verify = gtk_switch_get_active(self->skip_verify_switch);
    gui_session_save_settings(self->session);
}

GtkWindow *gui_preferences_new(GtkWindow *parent, GuiSession *session)
{
    GuiPreferences *self = g_object_new(GUI_TYPE_PREFERENCES, "transient-for", parent, NULL);
    const EraSettings *settings = gui_session_settings(session);
    adw_combo_row_set_selected(self->edition_row, settings->x360 ? 1 : 0);
    gtk_switch_set_active(self->convert_switch, !settings->raw);
    gtk_switch_set_active(self->data_only_switch, settings->data_only);
    gtk_switch_set_active(self->skip_verify_switch, settings->skip_verify);
    self->session = g_object_ref(session);
    signal_follow(session, "changed", show_paths, self);
    show_paths(self);
    return GTK_WINDOW(self);
}

static void gui_preferences_dispose(GObject *object)
{
    g_clear_object(&GUI_PREFERENCES(object)->session);
    G_OBJECT_CLASS(gui_preferences_parent_class)->dispose(object);
}

static void gui_preferences_class_init(GuiPreferencesClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_preferences_dispose;
    g_type_ensure(GUI_TYPE_PATH_ROW);
    template_load("window/preferences.ui");
    template_child(GuiPreferences, game_row);
    template_child(GuiPreferences, manifest_row);
    template_child(GuiPreferences, extract_row);
    template_child(GuiPreferences, build_row);
    template_child(GuiPreferences, edition_row);
    template_child(GuiPreferences, convert_switch);
    template_child(GuiPreferences, data_only_switch);
    template_child(GuiPreferences, skip_verify_switch);
    template_callback(on_path_chosen);
    template_callback(on_option_changed);
}

static void gui_preferences_init(GuiPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gui_path_row_set_kind(self->manifest_row, CHOOSE_MANIFEST);
}
