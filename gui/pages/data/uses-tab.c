#include "pages/data/uses-tab.h"

#include "core/object.h"
#include "core/work.h"
#include "widgets/data-view.h"
#include "widgets/item-list.h"

struct _GuiUsesTab {
    AdwBin parent;
    GCancellable *searching;
    GuiItemList *list;
};

typedef struct {
    GameData *data;
    const EraRecord *record;
    GPtrArray *items;
} UseSearch;

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiUsesTab, gui_uses_tab, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static gboolean search_run(gpointer data, EraTask *task, GError **error)
{
    UseSearch *search = data;
    g_autoptr(EraUses) uses = era_data_uses(search->data->data, search->record->name, task, error);
    for (guint i = 0; uses && i < uses->n_uses; i++) {
        const EraUse *use = &uses->uses[i];
        if (use->role == ERA_USE_REFERENCE)
            items_add(search->items, use->record,
                      use->display_name ? use->display_name : use->record, use->path);
    }
    return uses != NULL;
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    GuiUsesTab *self = owner;
    gui_item_list_set_placeholder(self->list, error ? error->message : "Nothing uses this");
    gui_item_list_set(self->list, ((UseSearch *)data)->items);
}

static void search_free(gpointer data)
{
    UseSearch *search = data;
    game_data_unref(search->data);
    g_ptr_array_unref(search->items);
    g_free(search);
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    static const WorkKind kind = {search_run, search_done, search_free};
    UseSearch *search = g_new(UseSearch, 1);
    *search = (UseSearch){game_data_ref(place->data), place->record, items_new()};
    work_start(&GUI_USES_TAB(view)->searching, &kind, view, search);
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
}

static void gui_uses_tab_dispose(GObject *object)
{
    work_cancel(&GUI_USES_TAB(object)->searching);
    G_OBJECT_CLASS(gui_uses_tab_parent_class)->dispose(object);
}

static void gui_uses_tab_class_init(GuiUsesTabClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_uses_tab_dispose;
}

static void gui_uses_tab_init(GuiUsesTab *self)
{
    self->list = g_object_new(GUI_TYPE_ITEM_LIST, "label", "What uses this", NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
