#include "window/job-panel.h"

#include "core/object.h"
#include "window/job-row.h"

struct _GuiJobPanel {
    GtkBox parent;
    GtkWidget *focus_before; /* a weak pointer */

    GtkStack *stack;
    GtkScrolledWindow *scroller;
    GtkWidget *rows;
    GtkWidget *clear_button;
    GtkWidget *hide_button;
};

G_DEFINE_FINAL_TYPE(GuiJobPanel, gui_job_panel, GTK_TYPE_BOX)

static void show_state(GuiJobPanel *self)
{
    gboolean has_rows = gtk_widget_get_first_child(self->rows) != NULL;
    gtk_stack_set_visible_child_name(self->stack, has_rows ? "jobs" : "empty");
    gtk_widget_set_sensitive(self->clear_button, has_rows);
}

void gui_job_panel_add(GuiJobPanel *self, GuiJob *job)
{
    gtk_box_prepend(GTK_BOX(self->rows), gui_job_row_new(job));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    show_state(self);
}

static void on_clear(GuiJobPanel *self)
{
    GtkWidget *next = gtk_widget_get_first_child(self->rows);
    while (next) {
        GtkWidget *row = next;
        next = gtk_widget_get_next_sibling(row);
        if (gui_job_is_over(gui_job_row_job(GUI_JOB_ROW(row))))
            gtk_box_remove(GTK_BOX(self->rows), row);
    }
    show_state(self);
}

static void gui_job_panel_map(GtkWidget *widget)
{
    GuiJobPanel *self = GUI_JOB_PANEL(widget);
    GTK_WIDGET_CLASS(gui_job_panel_parent_class)->map(widget);
    g_set_weak_pointer(&self->focus_before, gtk_root_get_focus(gtk_widget_get_root(widget)));
    gtk_widget_grab_focus(self->hide_button);
}

static void gui_job_panel_unmap(GtkWidget *widget)
{
    GuiJobPanel *self = GUI_JOB_PANEL(widget);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    GTK_WIDGET_CLASS(gui_job_panel_parent_class)->unmap(widget);
    if ((!focus || gtk_widget_is_ancestor(focus, widget)) && self->focus_before &&
        gtk_widget_get_mapped(self->focus_before))
        gtk_widget_grab_focus(self->focus_before);
    g_clear_weak_pointer(&self->focus_before);
}

static void gui_job_panel_class_init(GuiJobPanelClass *class)
{
    GTK_WIDGET_CLASS(class)->map = gui_job_panel_map;
    GTK_WIDGET_CLASS(class)->unmap = gui_job_panel_unmap;
    template_load("window/job-panel.ui");
    template_child(GuiJobPanel, stack);
    template_child(GuiJobPanel, scroller);
    template_child(GuiJobPanel, rows);
    template_child(GuiJobPanel, clear_button);
    template_child(GuiJobPanel, hide_button);
    template_callback(on_clear);
}

static void gui_job_panel_init(GuiJobPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    show_state(self);
}
