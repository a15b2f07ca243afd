#include "pages/mods/mod-row.h"

#include "base/name.h"
#include "core/object.h"
#include "jobs/mod-jobs.h"
#include "widgets/controls.h"
#include "widgets/page.h"

struct _GuiModRow {
    GtkListBoxRow parent;
    GuiSession *session;
    char *line;
    char *folder;
    gboolean showing; /* the switch is being set to what the manifest says */
    GActionMap *actions;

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

static char *describe(const EraManifestEntry *entry, const EraMod *mod)
{
    if (entry->problem)
        return g_strdup(entry->problem);
    if (mod && mod->levels[0] && mod->levels[1])
        return g_strdup_printf("Its part %s", name_last_part(entry->text));
    if (mod && mod->version && mod->author)
        return g_strdup_printf("%s by %s", mod->version, mod->author);
    return g_strdup("");
}

void gui_mod_row_show(GuiModRow *self, const EraManifestEntry *entry, const EraMod *mod,
                      gboolean is_last)
{
    text_set(&self->line, entry->text);
    text_set(&self->folder, mod ? mod->folder : NULL);
    g_autofree char *title = g_utf8_make_valid(mod ? mod->title : name_last_part(entry->text), -1);
    g_autofree char *about = describe(entry, mod);
    g_autofree char *subtitle = g_utf8_make_valid(about, -1);
    name_control(self, title);
    gboolean faulty = entry->state != ERA_LINE_OK && entry->state != ERA_LINE_EMPTY;
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->subtitle, entry->state == ERA_LINE_EMPTY ? "No files yet" : subtitle);
    gtk_widget_set_visible(GTK_WIDGET(self->subtitle), subtitle[0] != '\0');
    gtk_widget_set_css_classes(GTK_WIDGET(self->subtitle),
                               (const char *[]){"caption", faulty ? "warning" : "dim-label", NULL});
    gtk_widget_set_visible(self->mend_button, mod && entry->state == ERA_LINE_WRONG_LEVEL);

    self->showing = TRUE;
    gtk_switch_set_active(self->toggle, entry->enabled);
    self->showing = FALSE;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   title, -1);
    actions_enable(self->actions, "up", index_of(self) > 0);
    actions_enable(self->actions, "down", !is_last);
}

static void on_toggled(GuiModRow *self)
{
    if (!self->showing)
        gui_session_submit(self->session,
                           job_enable_line(self->line, gtk_switch_get_active(self->toggle)));
}

static void move(GuiModRow *self, guint index)
{
    gui_session_submit(self->session, job_move_line(self->line, index));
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
    gui_session_submit(self->session, job_remove_line(self->line));
}

static void on_mend(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiModRow *self = data;
    gui_session_submit(self->session, job_turn_on_mod(self->folder));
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
    g_free(self->line);
    g_free(self->folder);
    G_OBJECT_CLASS(gui_mod_row_parent_class)->finalize(object);
}

static void gui_mod_row_class_init(GuiModRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gui_mod_row_finalize;
    template_load("pages/mods/mod-row.ui");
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
