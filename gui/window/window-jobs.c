#include "window/window-private.h"

#include "core/object.h"
#include "core/words.h"
#include "widgets/dialogs.h"

#define MAX_NAMED_FILES 4

static void on_replace_answer(GuiJob *job, const char *response)
{
    gui_job_answer(job, g_str_equal(response, "replace"));
}

static void name_file(GString *body, const char *path)
{
    g_autofree char *shown = words_path(path);
    g_string_append_printf(body, "\n%s", shown);
}

static void on_asking(GuiWindow *self, GuiJob *job)
{
    guint count = job->in_way->len;
    g_autofree char *files = words_count(count, "File");
    g_autofree char *heading =
        g_strdup_printf("Replace %s?", job->replacing ? "the Folder" : files);
    g_autoptr(GString) body = g_string_new(NULL);
    if (job->replacing)
        g_string_printf(body, "%s\n", job->replacing);
    else
        g_string_printf(body, "%s would overwrite other content:\n", job->title);
    for (guint i = 0; i < MIN(count, MAX_NAMED_FILES); i++)
        name_file(body, job->in_way->pdata[i]);
    if (count > MAX_NAMED_FILES)
        g_string_append_printf(body, "\nand %u more", count - MAX_NAMED_FILES);

    AdwMessageDialog *dialog = question_new(self, heading, body->str, "_Keep");
    question_add(dialog, "replace", "_Replace", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    signal_follow(dialog, "response", on_replace_answer, job);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void list_job(GuiWindow *self, GuiJob *job)
{
    gui_job_panel_add(self->job_panel, job);
    adw_flap_set_reveal_flap(self->flap, TRUE);
}

static void on_added(GuiWindow *self, GuiJob *job)
{
    if (!(job->flags & JOB_QUICK))
        list_job(self, job);
}

static void on_finished(GuiWindow *self, GuiJob *job)
{
    gboolean has_trouble = job->worst > ERA_SEVERITY_INFO;
    /* Nobody would see the error if the window closed now. */
    if (job->state == JOB_FAILED)
        self->closing = self->drops_unsaved = FALSE;
    if (job->state == JOB_FAILED && job->flags & JOB_OWN_ERRORS)
        return;
    if (has_trouble && job->flags & JOB_QUICK)
        list_job(self, job);
    else if (has_trouble)
        adw_flap_set_reveal_flap(self->flap, TRUE);
    else if (job->summary && (job->flags & JOB_QUICK || !adw_flap_get_reveal_flap(self->flap)))
        gui_session_tell(self->session, job->summary);
}

static void close_now(gpointer window)
{
    if (gui_window_session(window))
        gtk_window_close(window);
    g_object_unref(window);
}

/* Not from within a dialog's or a job's signal: the window must outlive them. */
static void close_soon(GuiWindow *self)
{
    g_idle_add_once(close_now, g_object_ref(self));
}

static void on_queue_changed(GuiWindow *self, GuiQueue *queue)
{
    gtk_stack_set_visible_child_name(self->jobs_icon,
                                     gui_queue_count(queue, FALSE) > 0 ? "busy" : "idle");
    if (self->closing && gui_queue_count(queue, TRUE) == 0)
        close_soon(self);
}

static void on_close_answer(GuiWindow *self, const char *response)
{
    if (g_str_equal(response, "cancel")) {
        self->drops_unsaved = FALSE;
        return;
    }
    if (g_str_equal(response, "save"))
        gui_edit_page_save_all(self->edit_page);
    self->drops_unsaved |= g_str_equal(response, "discard");
    if (g_str_equal(response, "stop"))
        gui_queue_cancel_long_jobs(gui_session_queue(self->session));
    self->closing = !g_str_equal(response, "discard");
    close_soon(self);
}

static AdwMessageDialog *ask_about_jobs(GuiWindow *self)
{
    AdwMessageDialog *dialog = question_new(
        self, "Jobs Are Still Running",
        "Stopping them is safe: each file is either as it was, or written in full.", "_Cancel");
    question_add(dialog, "stop", "_Stop and Close", ADW_RESPONSE_DESTRUCTIVE);
    question_add(dialog, "wait", "Close When _Done", ADW_RESPONSE_SUGGESTED);
    return dialog;
}

/* The window outlives every job, so that none is cut off by the end of the process. */
static gboolean on_close_request(GuiWindow *self)
{
    /* A form saves what is being typed when that loses the focus. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    GuiQueue *queue = gui_session_queue(self->session);
    gboolean busy = gui_queue_count(queue, TRUE) > 0;
    if (self->closing && busy)
        return GDK_EVENT_STOP;

    guint unsaved = self->drops_unsaved ? 0 : gui_edit_page_count_unsaved(self->edit_page);
    self->closing = busy && unsaved == 0 && gui_queue_count(queue, FALSE) == 0;
    if (self->closing)
        return GDK_EVENT_STOP;
    if (!busy && unsaved == 0)
        return GDK_EVENT_PROPAGATE;
    g_autofree char *files = words_count(unsaved, "file");
    AdwMessageDialog *dialog = unsaved ? question_about_unsaved(self, files) : ask_about_jobs(self);
    signal_follow(dialog, "response", on_close_answer, self);
    gtk_window_present(GTK_WINDOW(dialog));
    return GDK_EVENT_STOP;
}

void window_follow_jobs(GuiWindow *self)
{
    GuiQueue *queue = gui_session_queue(self->session);
    signal_follow(queue, "added", on_added, self);
    signal_follow(queue, "asking", on_asking, self);
    signal_follow(queue, "finished", on_finished, self);
    signal_follow(queue, "changed", on_queue_changed, self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
