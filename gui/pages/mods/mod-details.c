#include "pages/mods/mod-details.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/mods/banner.h"
#include "pages/mods/pack-dialog.h"
#include "widgets/page.h"
#include "widgets/report-panel.h"

#define MAX_BANNER_WIDTH 1600

struct _GuiModDetails {
    GtkBox parent;
    GuiSession *session;
    char *folder;
    GCancellable *checking;

    GuiBanner *banner;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkLabel *description;
    GtkWidget *reveal_button;
    GuiReportPanel *report;
};

G_DEFINE_FINAL_TYPE(GuiModDetails, gui_mod_details, GTK_TYPE_BOX)

static void checked(gpointer owner, gpointer data, const GError *error)
{
    gui_report_panel_show(GUI_MOD_DETAILS(owner)->report, data, error);
}

static void show_text(GtkLabel *label, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    gtk_label_set_text(label, valid);
    gtk_widget_set_visible(GTK_WIDGET(label), valid[0] != '\0');
}

void gui_mod_details_show(GuiModDetails *self, GuiSession *session, const EraMod *mod)
{
    static const WorkKind checking = {mod_report_run, checked, mod_report_free};
    g_set_object(&self->session, session);
    if (g_strcmp0(self->folder, mod->folder) != 0)
        gui_report_panel_clear(self->report, "Reading…");
    text_set(&self->folder, mod->folder);

    g_autofree char *subtitle = mod->version && mod->author
                                    ? g_strdup_printf("Version %s by %s", mod->version, mod->author)
                                    : words_path(mod->folder);
    show_text(self->title, mod->title);
    show_text(self->subtitle, subtitle);
    show_text(self->description, mod->description);
    button_set_path(self->reveal_button, "win.reveal", mod->folder);

    gui_banner_show(self->banner, mod->banner, MAX_BANNER_WIDTH);
    work_start(&self->checking, &checking, self,
               mod_report_of_mod(gui_session_state(session), mod->folder, TRUE));
}

static void on_edit(GuiModDetails *self)
{
    gui_session_set_mod(self->session, self->folder);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.page", "s", "edit");
}

static void on_pack(GuiModDetails *self)
{
    const EraModList *mods = gui_session_state(self->session)->mods;
    const EraListedMod *listed = mods ? era_mod_list_find(mods, self->folder) : NULL;
    if (listed && listed->mod)
        pack_dialog_open(GTK_WIDGET(self), self->session, listed->mod);
}

static void gui_mod_details_dispose(GObject *object)
{
    GuiModDetails *self = GUI_MOD_DETAILS(object);
    work_cancel(&self->checking);
    g_clear_object(&self->session);
    g_clear_pointer(&self->folder, g_free);
    G_OBJECT_CLASS(gui_mod_details_parent_class)->dispose(object);
}

static void gui_mod_details_class_init(GuiModDetailsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_mod_details_dispose;
    g_type_ensure(GUI_TYPE_BANNER);
    g_type_ensure(GUI_TYPE_REPORT_PANEL);
    template_load("pages/mods/mod-details.ui");
    template_child(GuiModDetails, banner);
    template_child(GuiModDetails, title);
    template_child(GuiModDetails, subtitle);
    template_child(GuiModDetails, description);
    template_child(GuiModDetails, reveal_button);
    template_child(GuiModDetails, report);
    template_callback(on_edit);
    template_callback(on_pack);
}

static void gui_mod_details_init(GuiModDetails *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
