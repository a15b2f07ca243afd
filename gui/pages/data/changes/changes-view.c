#include "pages/data/changes/changes-view.h"

#include "base/hash.h"
#include "core/object.h"
#include "core/rows.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/data/changes/revert.h"
#include "pages/data/source.h"
#include "widgets/data-view.h"
#include "widgets/item-list.h"
#include "widgets/page.h"

typedef struct {
    GameData *data;
    EraPatchNotes *notes; /* NULL without a mod */
    GPtrArray *items;
    GHashTable *lines; /* by their items' keys */
    guint n_lines;
} ChangeList;

struct _GuiChangesView {
    AdwBin parent;
    ChangeList *shown;
    GCancellable *listing;

    GtkStack *stack;
    GtkLabel *summary;
    GtkEditable *search;
    GuiItemList *list;
    AdwStatusPage *status;
};

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiChangesView, gui_changes_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static gboolean list_run(gpointer data, EraTask *task, GError **error)
{
    ChangeList *list = data;
    const EraSnapshot *snapshot = list->data->state->snapshot;
    if (!snapshot->mod)
        return TRUE;
    const EraPatchOptions options = {.manifest = snapshot->manifest_path,
                                     .language = era_game_language(list->data->game)};
    list->notes =
        era_patch_notes_new(list->data->game, snapshot->mod->folder, &options, task, error);
    g_ptr_array_extend_and_steal(list->items,
                                 rows_of_patch_notes(list->notes, list->data->game, list->lines));
    for (guint i = 0; list->notes && i < list->notes->n_entries; i++)
        list->n_lines += list->notes->entries[i]->n_lines;
    return list->notes != NULL;
}

static void list_clear(gpointer data)
{
    ChangeList *list = data;
    g_ptr_array_unref(list->items);
    g_hash_table_unref(list->lines);
    g_clear_pointer(&list->notes, era_patch_notes_free);
    game_data_unref(list->data);
}

static void list_unref(gpointer list)
{
    g_atomic_rc_box_release_full(list, list_clear);
}

static void filter(GuiChangesView *self)
{
    if (!self->shown)
        return;
    const char *text = gtk_editable_get_text(self->search);
    g_autoptr(GPtrArray) items = text[0] ? items_filter(self->shown->items, text) : NULL;
    gui_item_list_set_placeholder(self->list, "No change has these words");
    gui_item_list_set(self->list, items ? items : self->shown->items);
}

static void listed(gpointer owner, gpointer data, const GError *error)
{
    GuiChangesView *self = owner;
    work_discard(self->shown, list_unref);
    self->shown = g_atomic_rc_box_acquire(data);
    filter(self);
    guint count = self->shown->n_lines;
    gtk_stack_set_visible_child_name(self->stack, count ? "notes" : "status");
    g_autofree char *markup =
        words_markup(error ? error->message : "What you change in the game is listed here.");
    adw_status_page_set_title(self->status, error ? "Cannot List the Changes" : "No Changes Yet");
    adw_status_page_set_description(self->status, markup);
    if (count == 0)
        return;
    g_autofree char *changes = words_count(count, "change");
    g_autofree char *title = g_utf8_make_valid(self->shown->notes->title, -1);
    g_autofree char *summary = g_strdup_printf("%s in “%s”", changes, title);
    gtk_label_set_text(self->summary, summary);
}

static void on_chosen(GuiChangesView *self, GuiItem *item)
{
    const EraPatchLine *line = g_hash_table_lookup(self->shown->lines, item->key);
    const GameData *data = self->shown->data;
    const EraFile *file = era_game_find(data->game, line->file, NULL);
    if (line->record && era_data_find(data->data, line->record_kind, line->record, NULL))
        request_record(self, line->record_kind, line->record, line->path);
    else if (file && line->line)
        request_source(self, file, line->line);
    else
        request_with_path(self, "win.show-file", line->file);
}

static void on_revert(GuiChangesView *self, GuiItem *item)
{
    revert_request(GTK_WIDGET(self), self->shown->notes,
                   g_hash_table_lookup(self->shown->lines, item->key));
}

static void on_copy(GuiChangesView *self)
{
    if (!self->shown || !self->shown->notes)
        return;
    g_autofree char *text = era_patch_notes_markdown(self->shown->notes);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    gui_session_tell(gui_page_session(gtk_widget_get_ancestor(GTK_WIDGET(self), GUI_TYPE_PAGE)),
                     "Copied the patch notes");
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    static const WorkKind kind = {list_run, listed, list_unref};
    GuiChangesView *self = GUI_CHANGES_VIEW(view);
    if (self->shown && self->shown->data == place->data)
        return;
    ChangeList *list = g_atomic_rc_box_new(ChangeList);
    *list = (ChangeList){game_data_ref(place->data), NULL, items_new(),
                         g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL)};
    work_start(&self->listing, &kind, self, list);
}

static void view_find(GuiDataView *view)
{
    gtk_widget_grab_focus(GTK_WIDGET(GUI_CHANGES_VIEW(view)->search));
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
    iface->find = view_find;
}

static void gui_changes_view_dispose(GObject *object)
{
    GuiChangesView *self = GUI_CHANGES_VIEW(object);
    work_cancel(&self->listing);
    work_discard(g_steal_pointer(&self->shown), list_unref);
    G_OBJECT_CLASS(gui_changes_view_parent_class)->dispose(object);
}

static void gui_changes_view_class_init(GuiChangesViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_changes_view_dispose;
    template_load("pages/data/changes/changes-view.ui");
    template_child(GuiChangesView, stack);
    template_child(GuiChangesView, summary);
    template_child(GuiChangesView, search);
    template_child(GuiChangesView, list);
    template_child(GuiChangesView, status);
    template_callback(filter);
    template_callback(on_chosen);
    template_callback(on_revert);
    template_callback(on_copy);
}

static void gui_changes_view_init(GuiChangesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gui_item_list_add_buttons(self->list, "edit-undo-symbolic", "Revert (Delete)");
}
