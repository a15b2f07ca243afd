#include "pages/data/uses-tab.h"

#include "core/object.h"
#include "core/records.h"
#include "core/work.h"
#include "pages/data/kinds.h"
#include "widgets/data-view.h"
#include "widgets/item-list.h"

#include <era/names.h>
#include <era/rules.h>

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

/* The field of the record itself in which `field` lies. */
static const char *outermost(const EraSchemaField *field)
{
    while (field->parent && !field->parent->defines)
        field = field->parent;
    return field->name;
}

/* An item's key is the kind, the field and the name, with spaces between. */
static void add_user(GPtrArray *items, const EraUser *user)
{
    const EraRecord *record = user->user;
    g_autofree char *key = g_strjoin(" ", record->kind, outermost(user->field), record->name, NULL);
    gui_item_set_tag(items_add(items, key, record_title(record), record->name), user->field->label);
}

static void add_users(UseSearch *search, const EraRecord *record, const char *heading)
{
    g_autofree EraUser *users = era_record_users(search->data->data, record);
    for (guint i = 0; kinds_at(i); i++) {
        guint before = search->items->len;
        for (const EraUser *user = users; user->user; user++) {
            if (!record_is(user->user, kinds_at(i)) || user->user == search->record)
                continue;
            g_autofree char *title = g_strconcat(kinds_heading(kinds_at(i)), heading, NULL);
            if (search->items->len == before)
                items_add(search->items, NULL, title, NULL)->is_heading = TRUE;
            add_user(search->items, user);
        }
    }
}

static gboolean search_run(gpointer data, EraTask *task, GError **error)
{
    UseSearch *search = data;
    add_users(search, search->record, "");
    g_autofree const EraRecord **members = era_record_members(search->record);
    for (const EraRecord **member = members; *member; member++) {
        g_autofree char *heading = g_strdup_printf(" that name its member %s", (*member)->name);
        add_users(search, *member, heading);
    }
    return TRUE;
}

static void on_chosen(GuiUsesTab *self, GuiItem *item)
{
    g_auto(GStrv) parts = g_strsplit(item->key, " ", 3);
    request_record(self, parts[0], parts[2], parts[1]);
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    GuiUsesTab *self = owner;
    gui_item_list_set_placeholder(self->list, "No other record names this one");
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
    signal_follow(self->list, "chosen", on_chosen, self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
}
