#include "window/job-row.h"

#include "core/object.h"
#include "widgets/item-row.h"
#include "widgets/page.h"
#include "window/way-out.h"

#define MAX_NOTES 6

struct _GuiJobRow {
    GtkBox parent;
    GuiJob *job;
    gboolean is_over;

    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *status;
    GtkProgressBar *progress;
    GtkBox *notes;
    GtkWidget *cancel_button;
    GtkWidget *buttons;
    GtkWidget *reveal_button;
    GtkWidget *copy_button;
    GtkButton *offer_button;
};

G_DEFINE_FINAL_TYPE(GuiJobRow, gui_job_row, GTK_TYPE_BOX)

static const struct {
    const char *icon;
    const char *style;
    const char *status;
} looks[] = {
    [JOB_WAITING] = {"content-loading-symbolic", "dim-label", "Waiting"},
    [JOB_RUNNING] = {"emblem-synchronizing-symbolic", "accent", "Working"},
    [JOB_ASKING] = {"dialog-question-symbolic", "warning", "Waiting for your answer"},
    [JOB_DONE] = {"emblem-ok-symbolic", "success", "Done"},
    [JOB_FAILED] = {"dialog-error-symbolic", "error", "Failed"},
    [JOB_CANCELLED] = {"process-stop-symbolic", "dim-label", "Stopped"},
};

static void show_progress(GuiJobRow *self)
{
    double fraction = 0;
    g_autofree char *phase = gui_job_get_progress(self->job, &fraction);
    if (fraction >= 0)
        gtk_progress_bar_set_fraction(self->progress, MIN(fraction, 1));
    else
        gtk_progress_bar_pulse(self->progress);
    if (phase && *phase) {
        phase[0] = g_ascii_toupper(phase[0]);
        gtk_label_set_text(self->status, phase);
    }
}

static void add_link(GuiJobRow *self, GtkWidget *row)
{
    const GuiItem *note = gui_item_row_get(GUI_ITEM_ROW(row));
    if (!note->key || !note->number)
        return;
    g_autofree char *label = g_strdup_printf("Go to Line %u", note->number);
    GtkWidget *button = gtk_button_new_with_label(label);
    gtk_widget_add_css_class(button, "note-link");
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(^ayu)", note->key, note->number);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.edit");
    gtk_box_insert_child_after(self->notes, button, row);
}

static void show_result(GuiJobRow *self)
{
    const GuiJob *job = self->job;
    if (job->summary)
        gtk_label_set_text(self->status, job->summary);
    gui_item_rows_fill(self->notes, job->notes, MAX_NOTES);
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->notes)); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (GUI_IS_ITEM_ROW(row))
            add_link(self, row);
    }
    button_set_path(self->reveal_button, "win.reveal", job->result);
    button_set_path(self->offer_button, job->offer_action, job->offer ? job->result : NULL);
    if (job->offer && !job->result) {
        gtk_actionable_set_action_name(GTK_ACTIONABLE(self->offer_button), job->offer_action);
        gtk_widget_set_visible(GTK_WIDGET(self->offer_button), TRUE);
    }
    if (job->offer)
        gtk_button_set_label(self->offer_button, job->offer);
    GtkWidget *way_out = way_out_button_new(self->job);
    if (way_out)
        gtk_box_append(GTK_BOX(self->buttons), way_out);
    gtk_widget_set_visible(self->copy_button, job->notes->len > 0);
    gtk_widget_set_visible(self->buttons, job->result || job->notes->len > 0);
}

static void show_job(GuiJobRow *self)
{
    JobState state = self->job->state;
    gtk_image_set_from_icon_name(self->icon, looks[state].icon);
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){looks[state].style, NULL});
    gtk_label_set_text(self->status, looks[state].status);
    gtk_widget_set_visible(GTK_WIDGET(self->progress), state == JOB_RUNNING);
    gtk_widget_set_visible(self->cancel_button, !gui_job_is_over(self->job));
    if (state == JOB_RUNNING)
        show_progress(self);
    else if (gui_job_is_over(self->job) && !self->is_over)
        show_result(self);
    self->is_over = gui_job_is_over(self->job);
}

GtkWidget *gui_job_row_new(GuiJob *job)
{
    GuiJobRow *self = g_object_new(GUI_TYPE_JOB_ROW, NULL);
    self->job = g_object_ref(job);
    gtk_label_set_text(self->title, job->title);
    signal_follow(job, "changed", show_job, self);
    show_job(self);
    return GTK_WIDGET(self);
}

GuiJob *gui_job_row_job(GuiJobRow *self)
{
    return self->job;
}

static void on_cancel(GuiJobRow *self)
{
    gui_job_cancel(self->job);
}

static void on_copy(GuiJobRow *self, GtkButton *button)
{
    g_autofree char *report = gui_job_report(self->job);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), report);
    gtk_button_set_label(button, "Copied");
}

static void gui_job_row_finalize(GObject *object)
{
    g_object_unref(GUI_JOB_ROW(object)->job);
    G_OBJECT_CLASS(gui_job_row_parent_class)->finalize(object);
}

static void gui_job_row_class_init(GuiJobRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_job_row_finalize;
    template_load("window/job-row.ui");
    template_child(GuiJobRow, icon);
    template_child(GuiJobRow, title);
    template_child(GuiJobRow, status);
    template_child(GuiJobRow, progress);
    template_child(GuiJobRow, notes);
    template_child(GuiJobRow, cancel_button);
    template_child(GuiJobRow, buttons);
    template_child(GuiJobRow, reveal_button);
    template_child(GuiJobRow, copy_button);
    template_child(GuiJobRow, offer_button);
    template_callback(on_cancel);
    template_callback(on_copy);
}

static void gui_job_row_init(GuiJobRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
