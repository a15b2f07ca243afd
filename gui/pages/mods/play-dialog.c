#include "pages/mods/play-dialog.h"

#include "base/name.h"
#include "core/words.h"
#include "jobs/list-jobs.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"

#define MOST_SHOWN 20U
#define LIST_WIDTH 440
#define LIST_HEIGHT 280

typedef enum {
    STEP_FIX,
    STEP_SHOW,
    STEP_TURN_OFF,
    STEP_GO_TO_PAGE,
} StepKind;

/* What a button does. */
typedef struct {
    StepKind kind;
    GuiSession *session;
    char *path; /* or the name of a page */
    guint line;
} Step;

static void step_free(gpointer data, GClosure *closure)
{
    Step *step = data;
    g_object_unref(step->session);
    g_free(step->path);
    g_free(step);
}

static void on_step(GtkWidget *button, const Step *step)
{
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(button));
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(dialog));
    if (step->kind == STEP_FIX)
        gui_session_submit(step->session, job_fix_errors(step->path));
    else if (step->kind == STEP_TURN_OFF)
        gui_session_submit(step->session, job_list(ERA_LIST_DISABLE, step->path, NULL));
    else if (step->kind == STEP_SHOW)
        request_edit(window, step->path, step->line);
    else
        gtk_widget_activate_action(window, "win.page", "s", step->path);
    gtk_window_close(dialog);
}

static void add_step(GtkWidget *box, const char *label, Step step)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_object_ref(step.session);
    step.path = g_strdup(step.path);
    g_signal_connect_data(button, "clicked", G_CALLBACK(on_step), g_memdup2(&step, sizeof step),
                          step_free, 0);
    gtk_box_append(GTK_BOX(box), button);
}

static char *name_mod(GuiSession *session, const EraPlayProblem *problem)
{
    const EraMod *own = gui_session_state(session)->snapshot->mod;
    if (!problem->mod)
        return g_strdup(problem->needs_patch ? "In the game’s folder" : "In your set of mods");
    gboolean is_own = own && g_str_equal(own->folder, problem->mod);
    return g_strdup_printf(is_own ? "In your own mod “%s”" : "In the installed mod “%s”",
                           problem->title);
}

static GtkWidget *problem_new(GuiSession *session, const EraPlayProblem *problem)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_set_css_classes(card, (const char *[]){"card", "padded", NULL});
    g_autofree char *mod = name_mod(session, problem);
    g_autofree char *cause =
        problem->path ? g_strconcat(name_last_part(problem->path), ": ", problem->cause, NULL)
                      : g_strdup(problem->cause);
    gtk_box_append(GTK_BOX(card), label_new(mod, "heading"));
    gtk_box_append(GTK_BOX(card), label_new(cause, NULL));
    gtk_box_append(GTK_BOX(card), label_new(problem->fix, "dim-label"));

    GtkWidget *steps = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    if (problem->is_fixable)
        add_step(steps, "Fix It", (Step){STEP_FIX, session, problem->mod});
    if (problem->path)
        add_step(steps, "Show It", (Step){STEP_SHOW, session, problem->path, problem->line});
    if (problem->mod)
        add_step(steps, "Turn the Mod Off", (Step){STEP_TURN_OFF, session, problem->mod});
    else if (problem->needs_patch)
        add_step(steps, "Go to the Patches", (Step){STEP_GO_TO_PAGE, session, (char *)"game"});
    else
        add_step(steps, "Go to the Mods", (Step){STEP_GO_TO_PAGE, session, (char *)"mods"});
    gtk_box_append(GTK_BOX(card), steps);
    return card;
}

AdwMessageDialog *play_dialog_new(GtkWidget *window, GuiSession *session, const EraPlay *play)
{
    g_autofree char *errors = words_count(play->n_problems, "Error");
    g_autofree char *heading = g_strconcat(
        play->problems[0]->needs_patch ? "The Game Has " : "The Mods Have ", errors, NULL);
    AdwMessageDialog *dialog = question_new(
        window, heading,
        play->problems[0]->needs_patch ? "It is known to crash at its start."
                                       : "The game may crash, or leave out a part of a mod.",
        "_Cancel");
    question_add(dialog, "play", "_Play Anyway", ADW_RESPONSE_DEFAULT);

    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);
    for (guint i = 0; i < MIN(play->n_problems, MOST_SHOWN); i++)
        gtk_box_append(GTK_BOX(list), problem_new(session, play->problems[i]));
    if (play->n_problems > MOST_SHOWN)
        gtk_box_append(GTK_BOX(list),
                       label_new("The Mods page lists the rest, under each mod.", "dim-label"));
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                             GTK_POLICY_NEVER, "width-request", LIST_WIDTH, "height-request",
                             play->n_problems > 1 ? LIST_HEIGHT : LIST_HEIGHT * 2 / 3, NULL));
    return dialog;
}
