#include "window/window-private.h"

#include "jobs/game-jobs.h"
#include "jobs/mod-jobs.h"
#include "pages/mods/new-mod-dialog.h"
#include "system/os.h"
#include "widgets/dialogs.h"
#include "window/compare-window.h"
#include "window/preferences.h"

static void open_chosen(gpointer self, const char *const *paths)
{
    gui_window_open(self, paths);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FILES, "Open Files", NULL, open_chosen);
}

static void on_open_folder(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FOLDER, "Open a Folder", NULL, open_chosen);
}

static void install_chosen(gpointer self, const char *const *paths)
{
    for (; *paths; paths++)
        gui_session_submit(gui_window_session(self), job_install_mod(*paths));
}

static void on_install_mod(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_PACKAGE, "Install a Mod", NULL, install_chosen);
}

static void on_add_mod_folder(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FOLDER, "Add a Mod’s Folder", NULL, install_chosen);
}

static void on_new_mod(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_window_present(gui_new_mod_dialog_new(self, gui_window_session(self)));
}

static void on_mod(GSimpleAction *action, GVariant *folder, gpointer self)
{
    gui_session_set_mod(gui_window_session(self), g_variant_get_bytestring(folder));
}

static void on_show_mod(GSimpleAction *action, GVariant *folder, gpointer data)
{
    GuiWindow *self = data;
    gui_mods_page_show_mod(self->mods_page, g_variant_get_bytestring(folder));
    window_show_page(self, "mods");
}

static void game_chosen(gpointer self, const char *const *paths)
{
    gui_session_set_game(gui_window_session(self), paths[0]);
}

static void on_choose_game(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FOLDER, "Choose the Game’s Folder", NULL, game_chosen);
}

static void on_install_archive(GSimpleAction *action, GVariant *path, gpointer self)
{
    gui_session_submit(gui_window_session(self),
                       job_install_archive(g_variant_get_bytestring(path)));
}

static void on_open_path(GSimpleAction *action, GVariant *path, gpointer self)
{
    gui_window_open(self, JOB_PATHS(g_variant_get_bytestring(path)));
}

static void on_mod_from(GSimpleAction *action, GVariant *path, gpointer self)
{
    gui_session_submit(gui_window_session(self), job_mod_from(g_variant_get_bytestring(path)));
}

static void on_page(GSimpleAction *action, GVariant *name, gpointer self)
{
    window_show_page(self, g_variant_get_string(name, NULL));
}

static void on_show_file(GSimpleAction *action, GVariant *name, gpointer self)
{
    gui_window_show_file(self, g_variant_get_bytestring(name));
}

static void on_show_line(GSimpleAction *action, GVariant *place, gpointer data)
{
    GuiWindow *self = data;
    const char *name = NULL;
    guint line = 0;
    g_variant_get(place, "(^&ayu)", &name, &line);
    window_show_page(self, "browse");
    gui_browse_page_show_file(self->browse_page, name, line);
}

static void on_show_record(GSimpleAction *action, GVariant *place, gpointer data)
{
    GuiWindow *self = data;
    const char *kind = NULL;
    const char *name = NULL;
    const char *field = NULL;
    g_variant_get(place, "(&s&s&s)", &kind, &name, &field);
    window_show_page(self, "data");
    gui_data_page_open(self->data_page, kind, name, field);
}

static void on_edit(GSimpleAction *action, GVariant *place, gpointer data)
{
    GuiWindow *self = data;
    const char *path = NULL;
    guint line = 0;
    g_variant_get(place, "(^&ayu)", &path, &line);
    window_show_page(self, "edit");
    gui_edit_page_open(self->edit_page, path, line);
}

static void on_find(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_page_find(GUI_PAGE(adw_view_stack_get_visible_child(GUI_WINDOW(self)->pages)));
}

static void on_refresh(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_session_refresh(gui_window_session(self));
}

static void on_shown(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autofree char *failure = data;
    g_autoptr(GError) error = NULL;
    GuiSession *session = gui_window_session(GUI_WINDOW(window));
    if (!gtk_show_uri_full_finish(GTK_WINDOW(window), result, &error) && session)
        gui_session_tell(session, failure);
}

void window_show_uri(GuiWindow *self, const char *uri, const char *failure)
{
    gtk_show_uri_full(GTK_WINDOW(self), uri, GDK_CURRENT_TIME, NULL, on_shown, g_strdup(failure));
}

/* Only ever a folder is handed to the system: a file from a mod could be a program. */
static void on_reveal(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *path = g_variant_get_bytestring(parameter);
    g_autofree char *folder =
        os_kind(path) == OS_FOLDER ? g_strdup(path) : g_path_get_dirname(path);
    g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
    g_autofree char *failure =
        g_strconcat("No file manager could be started to show ", folder, NULL);
    if (uri && os_kind(folder) == OS_FOLDER)
        window_show_uri(self, uri, failure);
    else
        gui_session_tell(gui_window_session(self), "The folder is no longer there");
}

static void on_preferences(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_window_present(gui_preferences_new(self, gui_window_session(self)));
}

static void on_compare(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_window_present(gui_compare_window_new(self));
}

static void on_close(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_window_close(self);
}

void window_add_actions(GuiWindow *self)
{
    static const GActionEntry entries[] = {
        {"open", on_open},
        {"open-folder", on_open_folder},
        {"install-mod", on_install_mod},
        {"add-mod-folder", on_add_mod_folder},
        {"new-mod", on_new_mod},
        {"mod", on_mod, "ay", "b''"},
        {"show-mod", on_show_mod, "ay"},
        {"choose-game", on_choose_game},
        {"install-archive", on_install_archive, "ay"},
        {"open-path", on_open_path, "ay"},
        {"mod-from", on_mod_from, "ay"},
        {"page", on_page, "s"},
        {"show-file", on_show_file, "ay"},
        {"show-line", on_show_line, "(ayu)"},
        {"show-record", on_show_record, "(sss)"},
        {"edit", on_edit, "(ayu)"},
        {"find", on_find},
        {"refresh", on_refresh},
        {"reveal", on_reveal, "ay"},
        {"preferences", on_preferences},
        {"compare", on_compare},
        {"close", on_close},
    };
    GActionMap *actions = G_ACTION_MAP(self);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    window_follow_mods(self);
    window_offer_menu_entry(self);
    g_autoptr(GPropertyAction) jobs = g_property_action_new("jobs", self->flap, "reveal-flap");
    g_action_map_add_action(actions, G_ACTION(jobs));
}
