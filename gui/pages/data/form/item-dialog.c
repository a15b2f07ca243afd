#include "pages/data/form/item-dialog.h"

#include "core/object.h"
#include "pages/data/form/draft.h"
#include "pages/data/form/form.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"

struct _GuiItemDialog {
    AdwWindow parent;
    GtkWidget *opener;
    Draft *draft;
    guint idle;
    GuiForm *form;

    GtkWidget *add_button;
    GtkLabel *outcome;
    GtkViewport *viewport;
};

G_DEFINE_FINAL_TYPE(GuiItemDialog, gui_item_dialog, ADW_TYPE_WINDOW)

static void tell(GuiItemDialog *self, const char *text, const char *style)
{
    label_show(self->outcome, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->outcome), (const char *[]){"padded", style, NULL});
}

static void show_draft(gpointer data)
{
    GuiItemDialog *self = data;
    self->idle = 0;
    const char *lacking = draft_lacks(self->draft);
    g_autofree char *text =
        lacking ? g_strdup_printf("Still to fill in: %s", lacking) : draft_sentence(self->draft);
    tell(self, text, lacking ? "dim-label" : "heading");
    gui_form_show(self->form, draft_rows(self->draft), NULL);
}

static GuiJob *on_edit(gpointer owner, const FormRow *row, EraEditAction action, const char *value)
{
    GuiItemDialog *self = owner;
    if (!self->draft)
        return NULL;
    draft_set(self->draft, row, value);
    /* Not from within the row's own signal. */
    if (!self->idle)
        self->idle = g_idle_add_once(show_draft, self);
    return NULL;
}

static void on_finished(GuiItemDialog *self, GuiJob *job)
{
    const char *refusal = job_take_refusal(job);
    gtk_widget_set_sensitive(self->add_button, TRUE);
    if (refusal)
        tell(self, refusal, "error");
    else
        gtk_window_close(GTK_WINDOW(self));
}

static void on_add(GuiItemDialog *self)
{
    /* This enters what is still being typed. */
    gtk_widget_grab_focus(self->add_button);
    const char *problem = gui_form_refusal(self->form);
    g_autofree char *lacking =
        draft_lacks(self->draft) ? g_strdup_printf("Still to fill in: %s", draft_lacks(self->draft))
                                 : NULL;
    if (problem || lacking) {
        tell(self, problem ? problem : lacking, "error");
        return;
    }
    GuiJob *job = field_edits_job(draft_edits(self->draft));
    signal_follow(job, "finished", on_finished, self);
    gtk_widget_set_sensitive(self->add_button, FALSE);
    request_job(self->opener, job);
}

GtkWindow *gui_item_dialog_new(GtkWidget *opener, FormRows *rows, const FormRow *row)
{
    g_autofree char *title = g_strdup_printf("Add %s", row->list->label);
    GuiItemDialog *self = g_object_new(GUI_TYPE_ITEM_DIALOG, "title", title, "transient-for",
                                       gtk_widget_get_root(opener), NULL);
    self->opener = opener;
    self->draft = draft_new(rows, row);
    if (draft_rows(self->draft)->rows->len <= 3)
        gtk_window_set_default_size(GTK_WINDOW(self), 560, 330);
    show_draft(self);
    return GTK_WINDOW(self);
}

static void gui_item_dialog_dispose(GObject *object)
{
    GuiItemDialog *self = GUI_ITEM_DIALOG(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->draft, draft_free);
    G_OBJECT_CLASS(gui_item_dialog_parent_class)->dispose(object);
}

static void gui_item_dialog_class_init(GuiItemDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_item_dialog_dispose;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
    template_load("pages/data/form/item-dialog.ui");
    template_child(GuiItemDialog, add_button);
    template_child(GuiItemDialog, outcome);
    template_child(GuiItemDialog, viewport);
    template_callback(on_add);
}

static void gui_item_dialog_init(GuiItemDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->form = GUI_FORM(gui_form_new(&(FormHandler){.edit = on_edit, .owner = self}));
    gtk_viewport_set_child(self->viewport, GTK_WIDGET(self->form));
}
