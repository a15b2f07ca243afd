/* Adding the app to the desktop's menu, where it runs from a folder and no package has done that.
 * The script that starts it there names itself in ERAKIT_LAUNCHER. */
#include "window/window-private.h"

#include "base/fail.h"
#include "system/output.h"

/* Quoted as the Desktop Entry Specification demands. The script is an argument, since GLib does not
 * find a program with % in its path. */
static char *command_for(const char *launcher)
{
    GString *command = g_string_new("/bin/sh \"");
    for (const char *next = launcher; *next; next++) {
        if (strchr("\"`$\\%", *next))
            g_string_append_c(command, *next == '%' ? '%' : '\\');
        g_string_append_c(command, *next);
    }
    return g_string_free(g_string_append(command, "\" %F"), FALSE);
}

static gboolean write_entry(const char *launcher, GError **error)
{
    if (!g_utf8_validate(launcher, -1, NULL))
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    "The menu cannot hold the name of erakit’s folder, which is not UTF-8");
    g_autofree char *folder = g_path_get_dirname(launcher);
    const char *id = g_application_get_application_id(g_application_get_default());
    g_autofree char *name = g_strconcat("applications/", id, ".desktop", NULL);
    g_autofree char *model = g_build_filename(folder, "app/share", name, NULL);
    g_autoptr(GKeyFile) entry = g_key_file_new();
    if (!g_key_file_load_from_file(entry, model, G_KEY_FILE_NONE, error))
        return FALSE;
    g_autofree char *command = command_for(launcher);
    g_autofree char *icon =
        g_strconcat(folder, "/app/share/icons/hicolor/scalable/apps/", id, ".svg", NULL);
    g_key_file_set_string(entry, G_KEY_FILE_DESKTOP_GROUP, "Exec", command);
    g_key_file_set_string(entry, G_KEY_FILE_DESKTOP_GROUP, "Icon", icon);
    /* The menu hides the entry while this file is gone. */
    g_key_file_set_string(entry, G_KEY_FILE_DESKTOP_GROUP, "TryExec", launcher);

    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(entry, &size, NULL);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), name, NULL);
    return output_save(path, text, size, OUTPUT_REPLACE | OUTPUT_PARENTS, error);
}

static void on_add_to_menu(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GError) error = NULL;
    gboolean written = write_entry(g_getenv("ERAKIT_LAUNCHER"), &error);
    gui_session_tell(gui_window_session(self),
                     written ? "erakit is in the desktop’s menu now" : error->message);
}

void window_offer_menu_entry(GuiWindow *self)
{
    static const GActionEntry entries[] = {{"add-to-menu", on_add_to_menu}};
    if (g_getenv("ERAKIT_LAUNCHER"))
        g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
