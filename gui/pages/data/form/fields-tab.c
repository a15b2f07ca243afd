#include "pages/data/form/fields-tab.h"

#include "base/hash.h"
#include "core/object.h"
#include "core/work.h"
#include "pages/data/form/edits.h"
#include "pages/data/form/form.h"
#include "pages/data/form/item-dialog.h"
#include "pages/data/form/layout.h"
#include "pages/data/form/outline.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"

struct _GuiFieldsTab {
    AdwBin parent;
    GameData *data;
    const EraRecord *record;
    GHashTable *opened; /* as an Outline has it; it holds for every record */
    char *wanted;       /* the path of a field to show */
    gboolean from_top;  /* the next rows are another record's */
    GCancellable *building;
    GuiForm *form;

    GtkEditable *search;
    GtkLabel *message;
    GtkScrolledWindow *scroller;
    GtkBox *column;
};

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiFieldsTab, gui_fields_tab, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static void built(gpointer owner, gpointer data, const GError *error)
{
    GuiFieldsTab *self = owner;
    const FormLayout *layout = data;
    const char *none = layout->rows->rows->len == 0 ? "No field has such a name or value" : NULL;
    label_show(self->message, error ? error->message : none);
    g_hash_table_unref(self->opened);
    self->opened = g_hash_table_ref(layout->opened);
    if (self->from_top)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    self->from_top = FALSE;
    g_clear_pointer(&self->wanted, g_free);
    gui_form_show(self->form, layout->rows, layout->wanted_id);
}

static void build(GuiFieldsTab *self)
{
    static const WorkKind kind = {form_layout_run, built, form_layout_free};
    if (self->data)
        work_start(&self->building, &kind, self,
                   form_layout_new(self->data, self->record, self->opened,
                                   gtk_editable_get_text(self->search), self->wanted));
}

static GuiJob *on_edit(gpointer owner, const FormRow *row, EraEditAction action, const char *value)
{
    FieldEdits *edits = field_edits_new(row->record);
    field_edits_add(edits, action, row->path, value);
    GuiJob *job = field_edits_job(edits);
    request_job(owner, job);
    return job;
}

static void on_toggle(gpointer owner, const FormRow *row)
{
    GuiFieldsTab *self = owner;
    g_hash_table_insert(self->opened, g_strdup(row->id),
                        row->branch == ITEM_OPEN ? OUTLINE_CLOSED : OUTLINE_OPEN);
    build(self);
}

static void on_add(gpointer owner, FormRows *rows, const FormRow *row)
{
    gtk_window_present(gui_item_dialog_new(owner, rows, row));
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    GuiFieldsTab *self = GUI_FIELDS_TAB(view);
    if (self->record == place->record && !place->field)
        return;
    self->from_top |= !self->record || !g_str_equal(self->record->name, place->record->name);
    /* A search for one kind's field would leave another kind's form empty. */
    gboolean searches_anew = place->field || !record_is(self->record, place->record->kind);
    game_data_set(&self->data, place->data);
    self->record = place->record;
    if (place->field)
        text_set(&self->wanted, place->field);
    if (searches_anew)
        gtk_editable_set_text(self->search, "");
    build(self);
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
}

static void gui_fields_tab_dispose(GObject *object)
{
    GuiFieldsTab *self = GUI_FIELDS_TAB(object);
    work_cancel(&self->building);
    game_data_set(&self->data, NULL);
    g_clear_pointer(&self->opened, g_hash_table_unref);
    g_clear_pointer(&self->wanted, g_free);
    G_OBJECT_CLASS(gui_fields_tab_parent_class)->dispose(object);
}

static void gui_fields_tab_class_init(GuiFieldsTabClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_fields_tab_dispose;
    template_load("pages/data/form/fields-tab.ui");
    template_child(GuiFieldsTab, search);
    template_child(GuiFieldsTab, message);
    template_child(GuiFieldsTab, scroller);
    template_child(GuiFieldsTab, column);
    template_callback(build);
}

static void gui_fields_tab_init(GuiFieldsTab *self)
{
    self->opened = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->form = GUI_FORM(gui_form_new(&(FormHandler){on_edit, on_toggle, on_add, self}));
    gtk_box_append(self->column, GTK_WIDGET(self->form));
}
