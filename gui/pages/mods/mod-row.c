#include "pages/mods/mod-row.h"

#include "base/name.h"
#include "core/object.h"
#include "jobs/list-jobs.h"
#include "pages/mods/banner.h"
#include "widgets/controls.h"
#include "widgets/page.h"

#define BANNER_WIDTH 224

struct _GuiModRow {
    GtkListBoxRow parent;
    GuiSession *session;
    char *folder;
    gboolean showing; /* the switch is being set to what the list says */
    GActionMap *actions;

    GuiBanner *banner;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *mend_button;
    GtkSwitch *toggle;
};

G_DEFINE_FINAL_TYPE(GuiModRow, gui_mod_row, GTK_TYPE_LIST_BOX_ROW)

GtkWidget *gui_mod_row_new(GuiSession *session)
{
    GuiModRow *self = g_object_new(GUI_TYPE_MOD_ROW, NULL);
    self->session = g_object_ref(session);
    return GTK_WIDGET(self);
}

const char *gui_mod_row_folder(GuiModRow *self)
{
    return self->folder;
}

static guint index_of(GuiModRow *self)
{
    return (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(self));
}

static char *describe(GuiModRow *self, const EraListedMod *listed)
{
    static const char *const faults[] = {
        [ERA_LINE_MISSING] = "Its folder is gone",
        [ERA_LINE_WRONG_LEVEL] = "The game looks for it in the wrong folder",
        [ERA_LINE_EMPTY] = "No files yet",
        [ERA_LINE_UNREADABLE] = "The game may not read its folder. Move it into the folder Mods",
        [ERA_LINE_BAD_PATH] = "The game cannot follow its path",
    };
    if (listed->state < G_N_ELEMENTS(faults) && faults[listed->state])
        return g_strdup(faults[listed->state]);
    const EraMod *mod = listed->mod;
    const EraMod *own = gui_session_state(self->session)->snapshot->mod;
    if (mod && own && g_str_equal(mod->folder, own->folder))
        return g_strdup("Your changes go here");
    return mod && mod->version ? g_strjoin(" by ", mod->version, mod->author, NULL) : NULL;
}

void gui_mod_row_show(GuiModRow *self, const EraListedMod *listed, gboolean is_last)
{
    const EraMod *mod = listed->mod;
    text_set(&self->folder, listed->folder);
    g_autofree char *title =
        g_utf8_make_valid(mod ? mod->title : name_last_part(listed->folder), -1);
    g_autofree char *about = describe(self, listed);
    name_control(self, title);
    gboolean faulty = listed->state != ERA_LINE_OK && listed->state != ERA_LINE_EMPTY;
    gui_banner_show(self->banner, mod ? mod->banner : NULL, BANNER_WIDTH);
    gtk_label_set_text(self->title, title);
    label_show(self->subtitle, about);
    gtk_widget_set_css_classes(GTK_WIDGET(self->subtitle),
                               (const char *[]){"caption", faulty ? "warning" : "dim-label", NULL});
    gtk_widget_set_visible(self->mend_button, mod && (listed->state == ERA_LINE_WRONG_LEVEL ||
                                                      listed->state == ERA_LINE_BAD_PATH));

    self->showing = TRUE;
    gtk_switch_set_active(self->toggle, listed->enabled);
    self->showing = FALSE;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    actions_enable(self->actions, "up", index_of(self) > 0);
    actions_enable(self->actions, "down", !is_last);
}

static void on_toggled(GuiModRow *self)
{
    EraListAction action = gtk_switch_get_active(self->toggle) ? ERA_LIST_ENABLE : ERA_LIST_DISABLE;
    if (!self->showing)
        gui_session_submit(self->session, job_list(action, self->folder, NULL));
}

static void move(GuiModRow *self, guint index)
{
    gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(GTK_WIDGET(self))),
                            GTK_LIST_BOX_ROW(self));
    gui_session_submit(self->session, job_move_mod(self->folder, index));
}

static void on_up(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    move(self, index_of(self) - 1);
}

static void on_down(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    move(self, index_of(self) + 1);
}

static void on_remove(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiModRow *self = data;
    gui_session_submit(self->session, job_list(ERA_LIST_REMOVE, self->folder, NULL));
}

static void on_mend(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiModRow *self = data;
    gui_session_submit(self->session, job_list(ERA_LIST_ENABLE, self->folder, NULL));
}

static GdkContentProvider *on_drag(GuiModRow *self, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) look = gtk_widget_paintable_new(GTK_WIDGET(self));
    gtk_drag_source_set_icon(source, look, (int)x, (int)y);
    return gdk_content_provider_new_typed(GUI_TYPE_MOD_ROW, self);
}

static gboolean on_drop(GuiModRow *self, const GValue *value)
{
    GuiModRow *dragged = g_value_get_object(value);
    if (dragged != self)
        move(dragged, index_of(self));
    return dragged != self;
}

static void gui_mod_row_finalize(GObject *object)
{
    GuiModRow *self = GUI_MOD_ROW(object);
    g_object_unref(self->session);
    g_free(self->folder);
    G_OBJECT_CLASS(gui_mod_row_parent_class)->finalize(object);
}

static void gui_mod_row_class_init(GuiModRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_mod_row_finalize;
    g_type_ensure(GUI_TYPE_BANNER);
    template_load("pages/mods/mod-row.ui");
    template_child(GuiModRow, banner);
    template_child(GuiModRow, title);
    template_child(GuiModRow, subtitle);
    template_child(GuiModRow, mend_button);
    template_child(GuiModRow, toggle);
    template_callback(on_toggled);
    template_callback(on_drag);
}

static void gui_mod_row_init(GuiModRow *self)
{
    static const GActionEntry entries[] = {
        {"up", on_up}, {"down", on_down}, {"remove", on_remove}, {"mend", on_mend}};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = actions_attach(self, "line", entries, G_N_ELEMENTS(entries));
    GtkDropTarget *target = drop_target_attach(self, GUI_TYPE_MOD_ROW, GDK_ACTION_MOVE);
    signal_follow(target, "drop", on_drop, self);
}
