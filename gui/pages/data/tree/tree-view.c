#include "pages/data/tree/tree-view.h"

#include "core/object.h"
#include "core/records.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/data/tree/tree-chart.h"
#include "widgets/data-view.h"
#include "widgets/picker.h"

#include <era/rules.h>

struct _GuiTreeView {
    AdwBin parent;
    GameData *data;
    char *leader; /* a name; NULL for the first */
    char *opened; /* the leader whose form was open when the view was last shown */
    GCancellable *placing;
    GtkWidget *leader_button;

    GtkBox *header;
    GtkLabel *count;
    GuiTreeChart *chart;
};

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiTreeView, gui_tree_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static void placed(gpointer owner, gpointer data, const GError *error)
{
    GuiTreeView *self = owner;
    TreeLayout *layout = data;
    g_autofree char *techs = words_count(layout->n_techs, "tech");
    g_autofree char *count = g_strconcat(techs, " to research", NULL);
    gtk_label_set_text(self->count, count);
    picker_button_show(self->leader_button, "Leader",
                       layout->leader ? record_title(layout->leader) : "None");
    gui_tree_chart_show(self->chart, layout);
}

static void lay_out(GuiTreeView *self)
{
    static const WorkKind kind = {tree_layout_run, placed, tree_layout_unref};
    work_start(&self->placing, &kind, self, tree_layout_new(self->data, self->leader));
}

static void list_leaders(gpointer data, GPtrArray *items)
{
    g_autofree const EraRecord **leaders = era_data_leaders(((GameData *)data)->data);
    for (const EraRecord **leader = leaders; *leader; leader++)
        records_add(items, *leader);
}

static void on_picked(gpointer owner, const GuiItem *item)
{
    GuiTreeView *self = owner;
    text_set(&self->leader, item->key);
    lay_out(self);
}

static void on_choose_leader(GuiTreeView *self)
{
    picker_open(self->leader_button, &(Picking){list_leaders, game_data_ref(self->data),
                                                game_data_unref, self->leader, on_picked, self});
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    GuiTreeView *self = GUI_TREE_VIEW(view);
    const char *opened = record_is(place->record, "leader") ? place->record->name : NULL;
    gboolean other_leader = opened && g_strcmp0(opened, self->opened) != 0;
    text_set(&self->opened, opened);
    if (other_leader)
        text_set(&self->leader, opened);
    if (!other_leader && self->data == place->data)
        return;
    game_data_set(&self->data, place->data);
    lay_out(self);
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
}

static void gui_tree_view_dispose(GObject *object)
{
    GuiTreeView *self = GUI_TREE_VIEW(object);
    work_cancel(&self->placing);
    game_data_set(&self->data, NULL);
    g_clear_pointer(&self->leader, g_free);
    g_clear_pointer(&self->opened, g_free);
    G_OBJECT_CLASS(gui_tree_view_parent_class)->dispose(object);
}

static void gui_tree_view_class_init(GuiTreeViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_tree_view_dispose;
    g_type_ensure(GUI_TYPE_TREE_CHART);
    template_load("pages/data/tree/tree-view.ui");
    template_child(GuiTreeView, header);
    template_child(GuiTreeView, count);
    template_child(GuiTreeView, chart);
}

static void gui_tree_view_init(GuiTreeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->leader_button = picker_button_new();
    gtk_box_insert_child_after(self->header, self->leader_button,
                               gtk_widget_get_first_child(GTK_WIDGET(self->header)));
    signal_follow(self->leader_button, "clicked", on_choose_leader, self);
}
