#include "application.h"

#include "core/object.h"
#include "core/work.h"
#include "patcher.h"
#include "resources.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "window/window.h"

#include <era/report.h>
#include <gtksourceview/gtksource.h>

struct _GuiApplication {
    AdwApplication parent;
    char *file_to_show;
    GtkWidget *about; /* while it is open */
    GCancellable *reporting;
};

G_DEFINE_FINAL_TYPE(GuiApplication, gui_application, ADW_TYPE_APPLICATION)

static const GOptionEntry options[] = {
    {"game", 0, 0, G_OPTION_ARG_FILENAME, NULL, "The game’s folder", "DIR"},
    {"manifest", 0, 0, G_OPTION_ARG_FILENAME, NULL, "The game’s ModManifest.txt", "FILE"},
    {"show", 0, 0, G_OPTION_ARG_STRING, NULL, "Show a file of the game", "NAME"},
    {"version", 0, 0, G_OPTION_ARG_NONE, NULL, "Print the version", NULL},
    {NULL},
};

/* The editor's own are in edit/edit-page.ui. gtk/help-overlay.ui lists them all. */
static const char *const shortcuts[][2] = {
    {"win.open", "<Control>o"},       {"win.open-folder", "<Control><Shift>o"},
    {"win.new-mod", "<Control>n"},    {"win.find", "<Control>f"},
    {"win.jobs", "<Control>j"},       {"win.refresh", "F5"},
    {"win.play", "<Control>p"},       {"win.preferences", "<Control>comma"},
    {"win.close", "<Control>q"},      {"win.page::home", "<Control>1"},
    {"win.page::data", "<Control>2"}, {"win.page::browse", "<Control>3"},
    {"win.page::edit", "<Control>4"}, {"win.page::mods", "<Control>5"},
    {"win.page::game", "<Control>6"},
};

GuiApplication *gui_application_new(void)
{
    GApplicationFlags flags = G_APPLICATION_HANDLES_OPEN;
#ifdef G_OS_WIN32
    flags |= G_APPLICATION_NON_UNIQUE;
    /* Drawing in software is fast enough here, and needs no driver. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
#endif
    /* The resources are in a static library, from which nothing else would pull them. */
    gui_get_resource();
    g_set_application_name("erakit");
    return g_object_new(GUI_TYPE_APPLICATION, "application-id", APP_ID, "flags", flags, NULL);
}

static GuiWindow *present_window(GtkApplication *application)
{
    GtkWindow *window = NULL;
    for (const GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (GUI_IS_WINDOW(link->data))
            window = link->data;
    }
    if (!window)
        window = GTK_WINDOW(gui_window_new(application));
    gtk_window_present(window);
    return GUI_WINDOW(window);
}

static void gui_application_activate(GApplication *application)
{
    GuiWindow *window = present_window(GTK_APPLICATION(application));
    g_autofree char *name = g_steal_pointer(&GUI_APPLICATION(application)->file_to_show);
    if (name)
        gui_window_show_file(window, name);
}

static void gui_application_open(GApplication *application, GFile **files, int count,
                                 const char *hint)
{
    g_auto(GStrv) paths = paths_of_files(files, (guint)count);
    gui_window_open(present_window(GTK_APPLICATION(application)), (const char *const *)paths);
}

/* The library reads the environment, and an option holds for this run alone, just as that does. */
static void pass_option(GVariantDict *given, const char *option, const char *variable)
{
    const char *path = NULL;
    if (g_variant_dict_lookup(given, option, "^&ay", &path))
        g_setenv(variable, path, TRUE);
}

static int gui_application_handle_local_options(GApplication *application, GVariantDict *given)
{
    if (g_variant_dict_contains(given, "version")) {
        g_print("erakit-gui %s\n", ERAKIT_VERSION);
        return 0;
    }
    pass_option(given, "game", "ERAKIT_GAME");
    pass_option(given, "manifest", "ERAKIT_MANIFEST");
    gboolean shows =
        g_variant_dict_lookup(given, "show", "s", &GUI_APPLICATION(application)->file_to_show);
    /* An instance that is running already may well be about another game. */
    if (shows || g_getenv("ERAKIT_GAME") || g_getenv("ERAKIT_MANIFEST")) {
        g_application_set_flags(application,
                                g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
    }
    return -1;
}

typedef struct {
    char *game;
    char *manifest;
    char *text;
} Report;

static gboolean make_report(gpointer data, EraTask *task, GError **error)
{
    Report *report = data;
    report->text = era_report_text(
        &(EraReportOptions){report->game, report->manifest, patcher_describe}, task, error);
    return report->text != NULL;
}

static void show_report(gpointer application, gpointer data, const GError *error)
{
    const Report *report = data;
    if (!error)
        g_object_set(GUI_APPLICATION(application)->about, "debug-info", report->text,
                     "debug-info-filename", "erakit-report.txt", NULL);
}

static void report_free(gpointer data)
{
    Report *report = data;
    g_free(report->game);
    g_free(report->manifest);
    g_free(report->text);
    g_free(report);
}

static void start_report(GuiApplication *self, GuiSession *session)
{
    static const WorkKind reporting = {make_report, show_report, report_free};
    const EraWorkspaceOptions *places = era_workspace_options(gui_session_workspace(session));
    Report *report = g_new0(Report, 1);
    report->game = g_strdup(places->game);
    report->manifest = g_strdup(places->manifest);
    work_start(&self->reporting, &reporting, self, report);
}

static void on_about_destroyed(GuiApplication *self)
{
    work_cancel(&self->reporting);
    self->about = NULL;
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    GuiApplication *self = application;
    if (!self->about) {
        GuiWindow *window = present_window(application);
        self->about = g_object_new(
            ADW_TYPE_ABOUT_WINDOW, "transient-for", window, "destroy-with-parent", TRUE,
            "application-name", "erakit", "application-icon", APP_ID, "version", ERAKIT_VERSION,
            "license-type", GTK_LICENSE_MIT_X11, "comments",
            "Browse, change and merge the files of Halo Wars.\n\nerakit is not made or endorsed by "
            "Microsoft. It was checked against samples of the game’s files, not against the "
            "running "
            "game.",
            NULL);
        g_signal_connect_swapped(self->about, "destroy", G_CALLBACK(on_about_destroyed), self);
        start_report(self, gui_window_session(window));
    }
    gtk_window_present(GTK_WINDOW(self->about));
}

static void load_style_sheets(void)
{
    g_auto(GStrv) names =
        g_resources_enumerate_children(RESOURCE_ROOT "/styles", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **name = names; *name; name++) {
        g_autoptr(GtkCssProvider) sheet = gtk_css_provider_new();
        g_autofree char *path = g_strconcat(RESOURCE_ROOT "/styles/", *name, NULL);
        gtk_css_provider_load_from_resource(sheet, path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(sheet),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void gui_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {{"about", on_about}};
    G_APPLICATION_CLASS(gui_application_parent_class)->startup(application);
    gtk_source_init();
    load_style_sheets();
    name_inner_buttons();
#ifdef G_OS_WIN32
    /* Pango draws no text at all if the system's font is unusable and no other is named. */
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Segoe UI, Sans 10", NULL);
#endif
    /* Other themes, such as KDE's, lack some of the app's icons. */
    g_object_set(gtk_settings_get_default(), "gtk-icon-theme-name", "Adwaita", NULL);
    gtk_window_set_default_icon_name(APP_ID);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    for (gsize i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), shortcuts[i][0],
                                              (const char *[]){shortcuts[i][1], NULL});
    }
}

static void gui_application_finalize(GObject *object)
{
    g_free(GUI_APPLICATION(object)->file_to_show);
    G_OBJECT_CLASS(gui_application_parent_class)->finalize(object);
}

static void gui_application_class_init(GuiApplicationClass *class)
{
    GApplicationClass *application = G_APPLICATION_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gui_application_finalize;
    application->startup = gui_application_startup;
    application->activate = gui_application_activate;
    application->open = gui_application_open;
    application->handle_local_options = gui_application_handle_local_options;
}

static void gui_application_init(GuiApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_add_main_option_entries(application, options);
    g_application_set_option_context_parameter_string(application, "[FILE…]");
    g_application_set_option_context_summary(
        application, "Mod Halo Wars. Each FILE is handled as if it was dropped on the window.");
}
