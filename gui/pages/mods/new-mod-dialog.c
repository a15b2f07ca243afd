#include "pages/mods/new-mod-dialog.h"

#include "core/object.h"
#include "jobs/mod-jobs.h"

struct _GuiNewModDialog {
    AdwMessageDialog parent;
    GuiSession *session;

    GtkEditable *title_entry;
    GtkEditable *author_entry;
};

G_DEFINE_FINAL_TYPE(GuiNewModDialog, gui_new_mod_dialog, ADW_TYPE_MESSAGE_DIALOG)

GtkWindow *gui_new_mod_dialog_new(GtkWindow *parent, GuiSession *session)
{
    GuiNewModDialog *self = g_object_new(GUI_TYPE_NEW_MOD_DIALOG, "transient-for", parent, NULL);
    self->session = g_object_ref(session);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->title_entry));
    return GTK_WINDOW(self);
}

static char *text_of(GtkEditable *entry)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(entry)));
}

static void on_title_changed(GuiNewModDialog *self)
{
    g_autofree char *title = text_of(self->title_entry);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "create", title[0] != '\0');
}

static void on_response(GuiNewModDialog *self, const char *response)
{
    if (!g_str_equal(response, "create"))
        return;
    g_autofree char *title = text_of(self->title_entry);
    g_autofree char *author = text_of(self->author_entry);
    gui_session_submit(self->session, job_new_mod(title, author[0] ? author : NULL));
}

static void gui_new_mod_dialog_finalize(GObject *object)
{
    g_object_unref(GUI_NEW_MOD_DIALOG(object)->session);
    G_OBJECT_CLASS(gui_new_mod_dialog_parent_class)->finalize(object);
}

static void gui_new_mod_dialog_class_init(GuiNewModDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_new_mod_dialog_finalize;
    template_load("pages/mods/new-mod-dialog.ui");
    template_child(GuiNewModDialog, title_entry);
    template_child(GuiNewModDialog, author_entry);
    template_callback(on_title_changed);
    template_callback(on_response);
}

static void gui_new_mod_dialog_init(GuiNewModDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
