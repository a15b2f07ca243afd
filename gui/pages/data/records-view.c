#include "pages/data/records-view.h"

#include "core/object.h"
#include "core/records.h"
#include "core/work.h"
#include "pages/data/record-page.h"
#include "widgets/item-list.h"

struct _GuiRecordsView {
    AdwBin parent;
    GameData *data;
    const char *kind;
    char *listed;
    char *chosen; /* a record's name, or NULL */
    GCancellable *listing;

    GtkEditable *search;
    GtkToggleButton *changed_button;
    GuiItemList *list;
    GtkStack *stack;
    GuiRecordPage *page;
};

typedef struct {
    GameData *data;
    char *listed;
    char *text;
    gboolean changed_only;
    GPtrArray *items;
} RecordSearch;

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiRecordsView, gui_records_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static gboolean search_run(gpointer data, EraTask *task, GError **error)
{
    RecordSearch *search = data;
    g_autoptr(GPtrArray) all = items_new();
    records_list(search->data, search->listed, search->changed_only, all);
    search->items = items_filter(all, search->text);
    return TRUE;
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    GuiRecordsView *self = owner;
    const RecordSearch *search = data;
    const char *empty = search->changed_only ? "Your mod changes none of these" : "There are none";
    gui_item_list_set_placeholder(self->list, search->text[0] ? "Nothing has such a name" : empty);
    gui_item_list_set(self->list, search->items);
    gui_item_list_select(self->list, self->chosen);
}

static void search_free(gpointer data)
{
    RecordSearch *search = data;
    game_data_unref(search->data);
    g_free(search->listed);
    g_free(search->text);
    items_free(search->items);
    g_free(search);
}

static void list(GuiRecordsView *self)
{
    static const WorkKind kind = {search_run, search_done, search_free};
    if (!self->data)
        return;
    RecordSearch *search = g_new(RecordSearch, 1);
    *search = (RecordSearch){
        .data = game_data_ref(self->data),
        .listed = g_strdup(self->listed),
        .text = g_strdup(gtk_editable_get_text(self->search)),
        .changed_only = gtk_toggle_button_get_active(self->changed_button),
    };
    work_start(&self->listing, &kind, self, search);
}

static void on_selected(GuiRecordsView *self, GuiItem *item)
{
    text_set(&self->chosen, item->key);
    request_record(self, self->kind, item->key, NULL);
}

static void on_search_activated(GuiRecordsView *self)
{
    gui_item_list_choose_first(self->list);
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    GuiRecordsView *self = GUI_RECORDS_VIEW(view);
    const char *name = place->record ? place->record->name : NULL;
    gboolean other_kind = g_strcmp0(self->listed, place->listed) != 0;
    gboolean other_data = self->data != place->data;
    gboolean other_record = g_strcmp0(self->chosen, name) != 0;
    game_data_set(&self->data, place->data);
    text_set(&self->listed, place->listed);
    text_set(&self->chosen, name);
    self->kind = g_intern_string(place->kind);

    gtk_stack_set_visible_child_name(self->stack, name ? "record" : "empty");
    if (name)
        gui_record_page_show(self->page, place);
    if (other_kind)
        gtk_editable_set_text(self->search, "");
    if (other_kind || other_data)
        list(self);
    else if (other_record)
        gui_item_list_select(self->list, name);
}

static void view_find(GuiDataView *view)
{
    GuiRecordsView *self = GUI_RECORDS_VIEW(view);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
    iface->find = view_find;
}

static void gui_records_view_dispose(GObject *object)
{
    GuiRecordsView *self = GUI_RECORDS_VIEW(object);
    work_cancel(&self->listing);
    game_data_set(&self->data, NULL);
    g_clear_pointer(&self->listed, g_free);
    g_clear_pointer(&self->chosen, g_free);
    G_OBJECT_CLASS(gui_records_view_parent_class)->dispose(object);
}

static void gui_records_view_class_init(GuiRecordsViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_records_view_dispose;
    g_type_ensure(GUI_TYPE_RECORD_PAGE);
    template_load("pages/data/records-view.ui");
    template_child(GuiRecordsView, search);
    template_child(GuiRecordsView, changed_button);
    template_child(GuiRecordsView, list);
    template_child(GuiRecordsView, stack);
    template_child(GuiRecordsView, page);
    template_callback(list);
    template_callback(on_selected);
    template_callback(on_search_activated);
}

static void gui_records_view_init(GuiRecordsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
