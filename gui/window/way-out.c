#include "window/way-out.h"

#include "widgets/page.h"
#include "window/window.h"

typedef enum {
    WITH_NOTHING,
    WITH_INPUT, /* the action takes the job's first path */
    WITH_FILE,  /* it takes the file that the message names */
} Target;

static const struct {
    const char *kind;
    const char *label;
    const char *action; /* NULL to do the job all the same */
    Target target;
} WAYS[] = {
    {"archive-not-package", "Make a Mod of Its Changes", "win.mod-from", WITH_INPUT},
    {"changed-leftover", "Merge Anyway"},
    {"hidden-change", "Make a Mod of the Changes", "win.mod-from", WITH_INPUT},
    {"lacks-files", "Go On Without Them"},
    {"no-game", "Choose the Game’s Folder…", "win.choose-game"},
    {"no-manifest", "Choose That Folder…", "win.choose-list"},
    {"no-mod-in-package", "Install Another File…", "win.install-mod"},
    {"not-listed", "Look Again", "win.refresh"},
    {"source-updated", "Extract It Again", "win.open-path", WITH_FILE},
    {"undoes-update", "Make a Mod of the Changes", "win.mod-from", WITH_INPUT},
    {"unknown-archive", "Install Under This Name"},
};

static void on_repeat(GtkWidget *button, GuiJob *job)
{
    gboolean force = gtk_widget_has_css_class(button, "destructive-action");
    gtk_widget_set_sensitive(button, FALSE);
    gui_session_submit(gui_window_session(GUI_WINDOW(gtk_widget_get_root(button))),
                       gui_job_repeat(job, force));
}

static GtkWidget *repeat_button_new(GuiJob *job, const char *label, gboolean force)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    if (force)
        gtk_widget_add_css_class(button, "destructive-action");
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_repeat), job, 0);
    return button;
}

static GtkWidget *action_button_new(const char *label, const char *action, const char *path)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    if (path)
        button_set_path(button, action, path);
    else
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static gboolean can_repeat(const GuiJob *job)
{
    return job->state == JOB_FAILED && (!(job->flags & JOB_QUICK) || job->flags & JOB_REPEATABLE);
}

static GtkWidget *button_for_kind(GuiJob *job)
{
    const char *paths[] = {NULL, job->paths ? job->paths[0] : NULL, job->worst_file};
    for (gsize i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        if (g_strcmp0(job->worst_kind, WAYS[i].kind) != 0)
            continue;
        const char *path = paths[WAYS[i].target];
        if (WAYS[i].action && (path || WAYS[i].target == WITH_NOTHING))
            return action_button_new(WAYS[i].label, WAYS[i].action, path);
        if (!WAYS[i].action && can_repeat(job))
            return repeat_button_new(job, WAYS[i].label, TRUE);
    }
    return NULL;
}

GtkWidget *way_out_button_new(GuiJob *job)
{
    if (job->worst == ERA_SEVERITY_INFO || job->offer)
        return NULL;
    GtkWidget *button = button_for_kind(job);
    if (button || job->state != JOB_FAILED)
        return button;
    if (can_repeat(job))
        return repeat_button_new(job, "Try Again", FALSE);
    if (job->worst_file && g_path_is_absolute(job->worst_file))
        return action_button_new("Open Its Folder", "win.reveal", job->worst_file);
    return action_button_new("Look Again", "win.refresh", NULL);
}
