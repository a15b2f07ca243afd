#include "pages/data/records-view.h"

#include "core/object.h"
#include "core/records.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/edit-jobs.h"
#include "pages/data/record-page.h"
#include "widgets/item-list.h"

struct _GuiRecordsView {
    AdwBin parent;
    GameData *data;
    const char *kind;
    char *listed;
    char *chosen;     /* a record's name, or NULL */
    gboolean reveals; /* the chosen one, even if the search hides it */
    GCancellable *listing;

    GtkEditable *search;
    GtkToggleButton *changed_button;
    GuiItemList *list;
    GtkStack *stack;
    AdwStatusPage *other;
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

static void add_other_mods(const RecordSearch *search, GPtrArray *items)
{
    const EraOtherMods *others = search->data->others;
    const EraData *theirs = NULL;
    for (guint i = 0; others && era_other_mods_get(others, i, &theirs); i++) {
        const EraMod *mod = era_other_mods_get(others, i, NULL);
        g_autofree char *heading = g_strdup_printf("Added by “%s”", mod->title);
        items_add(items, NULL, heading, NULL)->is_heading = TRUE;
        g_autofree const EraRecord **records = era_data_list(theirs, search->listed, NULL);
        for (const EraRecord **record = records; *record; record++) {
            if (!record_namesake(search->data->data, *record) &&
                era_other_mods_find_owner(others, (*record)->kind, (*record)->name) == mod)
                records_add(items, *record);
        }
    }
}

static gboolean search_run(gpointer data, EraTask *task, GError **error)
{
    RecordSearch *search = data;
    g_autoptr(GPtrArray) all = items_new();
    records_list(search->data, search->listed, search->changed_only, all);
    if (!search->changed_only)
        add_other_mods(search, all);
    search->items = items_filter(all, search->text);
    return TRUE;
}

static gboolean has_key(gconstpointer item, gconstpointer key)
{
    return g_strcmp0(((const GuiItem *)item)->key, key) == 0;
}

static void search_done(gpointer owner, gpointer data, const GError *error)
{
    GuiRecordsView *self = owner;
    const RecordSearch *search = data;
    const char *empty = search->changed_only ? "Your mod changes none of these" : "There are none";
    gui_item_list_set_placeholder(self->list, search->text[0] ? "Nothing has such a name" : empty);
    gui_item_list_set(self->list, search->items);
    gui_item_list_select(self->list, self->chosen);
    if (self->reveals &&
        !g_ptr_array_find_with_equal_func(search->items, self->chosen, has_key, NULL))
        gtk_editable_set_text(self->search, "");
    self->reveals = FALSE;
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
    gui_item_list_choose_first(self->list, gtk_editable_get_text(self->search));
}

static const EraMod *owner_of_chosen(GuiRecordsView *self)
{
    const EraOtherMods *others = self->data->others;
    return others && self->chosen ? era_other_mods_find_owner(others, self->kind, self->chosen)
                                  : NULL;
}

static gboolean set_base(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    return era_changes_set_base(changes, job->paths[0], task, error);
}

static void on_base(GuiRecordsView *self)
{
    request_job(self, job_edit("Base the mod on another", set_base,
                               JOB_PATHS(owner_of_chosen(self)->folder), NULL, NULL));
}

static void show_record(GuiRecordsView *self, const DataPlace *place)
{
    const EraMod *owner = place->record ? NULL : owner_of_chosen(self);
    gtk_stack_set_visible_child_name(self->stack, place->record ? "record"
                                                  : owner       ? "other"
                                                                : "empty");
    if (place->record)
        gui_record_page_show(self->page, place);
    if (!owner)
        return;
    g_autofree char *text = g_strdup_printf("It comes with “%s”. To change it, base your mod on "
                                            "that one. Your mod then holds only your "
                                            "own changes, and needs that mod to be installed.",
                                            owner->title);
    g_autofree char *markup = words_markup(text);
    adw_status_page_set_description(self->other, markup);
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    GuiRecordsView *self = GUI_RECORDS_VIEW(view);
    const char *name = place->record ? place->record->name : place->name;
    gboolean other_kind = g_strcmp0(self->listed, place->listed) != 0;
    gboolean other_data = self->data != place->data;
    gboolean other_record = g_strcmp0(self->chosen, name) != 0;
    game_data_set(&self->data, place->data);
    text_set(&self->listed, place->listed);
    text_set(&self->chosen, name);
    self->kind = g_intern_string(place->kind);

    show_record(self, place);
    if (other_kind)
        gtk_editable_set_text(self->search, "");
    self->reveals |= other_record && name && gtk_editable_get_text(self->search)[0];
    if (other_kind || other_data || self->reveals)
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
    template_child(GuiRecordsView, other);
    template_callback(on_base);
    template_callback(list);
    template_callback(on_selected);
    template_callback(on_search_activated);
}

static void gui_records_view_init(GuiRecordsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
