#include "widgets/model-view/model-tab.h"

#include "base/name.h"
#include "core/object.h"
#include "core/work.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/model-view/model-view.h"

#include <era/art.h>

struct _GuiModelTab {
    GtkBox parent;
    GCancellable *finding;
    GameData *data;
    char **visuals;
    GtkDropDown *choice; /* for a squad whose members look different */
    GuiModelView *view;
};

typedef struct {
    GameData *data;
    const EraRecord *record;
    char **visuals;
} Finding;

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiModelTab, gui_model_tab, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static void show_chosen(GuiModelTab *self)
{
    guint place = gtk_drop_down_get_selected(self->choice);
    const char *name = place < g_strv_length(self->visuals) ? self->visuals[place] : NULL;
    const EraFile *file = name ? era_game_find(self->data->game, name, NULL) : NULL;
    g_autofree char *why = name ? g_strdup_printf("The game has no %s", name) : NULL;
    if (file)
        gui_model_view_show(self->view, self->data->game, file);
    else
        gui_model_view_clear(self->view, name ? why : "It has no visual");
}

static gboolean finding_run(gpointer data, EraTask *task, GError **error)
{
    Finding *finding = data;
    g_autoptr(EraLook) look = era_look_new(finding->data->data, finding->record, task, error);
    finding->visuals = look ? g_strdupv((char **)look->visuals) : g_new0(char *, 1);
    return look != NULL;
}

static void finding_done(gpointer owner, gpointer data, const GError *error)
{
    GuiModelTab *self = owner;
    Finding *finding = data;
    game_data_set(&self->data, finding->data);
    gui_model_view_set_wearer(self->view, finding->data, finding->record);
    if (!g_strv_equal((const char *const *)self->visuals, (const char *const *)finding->visuals)) {
        g_strfreev(self->visuals);
        self->visuals = g_steal_pointer(&finding->visuals);
        g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
        for (char **name = self->visuals; *name; name++)
            gtk_string_list_take(names, g_utf8_make_valid(name_last_part(*name), -1));
        gtk_drop_down_set_model(self->choice, G_LIST_MODEL(names));
        gtk_widget_set_visible(GTK_WIDGET(self->choice), g_strv_length(self->visuals) > 1);
    }
    show_chosen(self);
}

static void finding_free(gpointer data)
{
    Finding *finding = data;
    game_data_unref(finding->data);
    g_strfreev(finding->visuals);
    g_free(finding);
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    static const WorkKind kind = {finding_run, finding_done, finding_free};
    Finding *finding = g_new(Finding, 1);
    *finding = (Finding){game_data_ref(place->data), place->record};
    work_start(&GUI_MODEL_TAB(view)->finding, &kind, view, finding);
}

static gboolean view_suits(GuiDataView *view, const DataPlace *place)
{
    return record_is(place->record, "object") || record_is(place->record, "squad");
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
    iface->suits = view_suits;
}

static void gui_model_tab_dispose(GObject *object)
{
    GuiModelTab *self = GUI_MODEL_TAB(object);
    if (self->visuals)
        g_signal_handlers_disconnect_by_data(self->choice, self);
    work_cancel(&self->finding);
    game_data_set(&self->data, NULL);
    g_clear_pointer(&self->visuals, g_strfreev);
    G_OBJECT_CLASS(gui_model_tab_parent_class)->dispose(object);
}

static void gui_model_tab_class_init(GuiModelTabClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_model_tab_dispose;
}

static void gui_model_tab_init(GuiModelTab *self)
{
    self->visuals = g_new0(char *, 1);
    self->choice = g_object_new(GTK_TYPE_DROP_DOWN, "visible", FALSE, "halign", GTK_ALIGN_START,
                                "margin-start", 6, "margin-top", 6, "margin-bottom", 6, NULL);
    name_control(self->choice, "Member of the squad");
    signal_follow(self->choice, "notify::selected", show_chosen, self);
    self->view = g_object_new(GUI_TYPE_MODEL_VIEW, "vexpand", TRUE, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->choice));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->view));
}
