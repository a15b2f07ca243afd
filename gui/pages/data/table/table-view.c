#include "pages/data/table/table-view.h"

#include "core/object.h"
#include "core/work.h"
#include "pages/data/form/edits.h"
#include "pages/data/kinds.h"
#include "pages/data/table/columns.h"
#include "pages/data/table/table-jobs.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"

#define MOST_PERCENT 100000

struct _GuiTableView {
    AdwBin parent;
    GameData *data;
    const char *listed; /* interned */
    GPtrArray *more_columns;
    TableContent *content; /* NULL until the first is made */
    guint sort_column;
    gboolean descending;
    GCancellable *loading;

    GtkEditable *search;
    GtkToggleButton *playable_button;
    GtkToggleButton *changed_button;
    GtkWidget *column_button;
    GtkMenuButton *scale_button;
    GtkEditable *percent;
    GuiGrid *grid;
    GtkLabel *status;
    GtkLabel *count;
};

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiTableView, gui_table_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static void tell(GuiTableView *self, const char *text, gboolean is_problem)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->status, valid);
    set_style(self->status, "error", is_problem);
}

static void show_status(GuiTableView *self)
{
    guint index = 0;
    const TableRow *row = gui_grid_current(self->grid, &index);
    const EraColumn *column = row ? table_column(self->content, index) : NULL;
    const char *before = row ? table_cell_before(row, index) : NULL;
    g_autoptr(GString) text = g_string_new(row ? row->record->name : "No row fits the filter");
    if (column)
        g_string_append_printf(text, " · %s", column->label);
    if (before)
        g_string_append_printf(text, " · %s in the game", before[0] ? before : "not set");
    if (column && !column->path)
        g_string_append(text, " · computed from other fields");
    tell(self, text->str, FALSE);
}

static void show_rows(GuiTableView *self, TableContent *content, const GPtrArray *as_before)
{
    if (self->sort_column > content->table->n_columns)
        self->sort_column = 0;
    const TableOrder order = {
        .words = gtk_editable_get_text(self->search),
        .playable_only = gtk_toggle_button_get_active(self->playable_button),
        .changed_only = gtk_toggle_button_get_active(self->changed_button),
        .column = self->sort_column,
        .descending = self->descending,
        .as_before = as_before,
    };
    GPtrArray *rows = table_content_arrange(content, &order);
    g_autofree char *count = g_strdup_printf("%u of %u", rows->len, content->rows->len);
    gtk_label_set_text(self->count, count);
    gtk_widget_set_visible(GTK_WIDGET(self->playable_button), content->has_playable);
    gui_grid_set(self->grid, content, rows, &order);
}

static void arrange(GuiTableView *self)
{
    if (self->content)
        show_rows(self, self->content, NULL);
}

static void go_to_column(GuiTableView *self, const char *path)
{
    /* A path with `*` makes columns with other paths. They are the last that have one. */
    guint found = 0;
    for (guint i = 1; i <= self->content->table->n_columns; i++) {
        const char *own = table_column(self->content, i)->path;
        found = own ? i : found;
        if (g_strcmp0(own, path) == 0)
            break;
    }
    gui_grid_go_to(self->grid, (GridCell){0, found}, FALSE);
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void loaded(gpointer owner, gpointer data, const GError *error)
{
    GuiTableView *self = owner;
    TableContent *before = self->content;
    gboolean same_kind = before && g_str_equal(before->listed, self->listed);
    gtk_widget_set_visible(GTK_WIDGET(self->grid), !error || same_kind);
    if (error) {
        if (same_kind)
            g_ptr_array_set_size(self->more_columns, (int)g_strv_length(before->more_columns));
        tell(self, error->message, TRUE);
        return;
    }
    self->content = table_content_ref(data);
    show_rows(self, self->content, same_kind ? gui_grid_rows(self->grid) : NULL);
    if (same_kind && g_strv_length(before->more_columns) < self->more_columns->len)
        go_to_column(self, self->more_columns->pdata[self->more_columns->len - 1]);
    work_discard(before, table_content_unref);
}

static void load(GuiTableView *self)
{
    static const WorkKind kind = {table_content_run, loaded, table_content_unref};
    work_start(&self->loading, &kind, self,
               table_content_new(self->data, self->listed, kinds_kind_of(self->listed),
                                 self->more_columns));
}

static void on_edit_finished(GuiTableView *self, GuiJob *job)
{
    const char *refusal = job_take_refusal(job);
    g_autofree char *text = refusal ? g_strconcat("Not saved: ", refusal, NULL) : NULL;
    if (text)
        gui_session_tell(gui_page_session(gtk_widget_get_ancestor(GTK_WIDGET(self), GUI_TYPE_PAGE)),
                         text);
}

static void submit_edit(GuiTableView *self, GuiJob *job, const char *otherwise)
{
    if (!job) {
        tell(self, otherwise, TRUE);
        return;
    }
    signal_follow(job, "finished", on_edit_finished, self);
    request_job(self, job);
}

static void on_entered(GuiTableView *self, const char *text)
{
    guint column = 0;
    FieldEdits *edits = field_edits_new(gui_grid_current(self->grid, &column)->record);
    field_edits_add(edits, ERA_EDIT_SET, table_column(self->content, column)->path, text);
    submit_edit(self, field_edits_job(edits), "");
}

static void on_opened(GuiTableView *self)
{
    guint column = 0;
    const EraRecord *record = gui_grid_current(self->grid, &column)->record;
    request_record(self, record->kind, record->name, NULL);
}

static void on_sort(GuiTableView *self, guint column)
{
    self->descending = column == self->sort_column && !self->descending;
    self->sort_column = column;
    arrange(self);
}

static void focus_grid(GuiTableView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void on_scale(GuiTableView *self)
{
    const char *text = gtk_editable_get_text(self->percent);
    char *end = NULL;
    double percent = g_ascii_strtod(text, &end);
    gboolean valid =
        end > text && !end[strspn(end, " %")] && percent >= 0 && percent <= MOST_PERCENT;
    set_style(self->percent, "error", !valid);
    if (!valid) {
        tell(self, "Type a percentage, such as 110 or 12.5", TRUE);
        return;
    }
    gtk_menu_button_popdown(self->scale_button);
    focus_grid(self);
    submit_edit(self, table_job_scale(self->grid, self->content, percent / 100),
                "First select the numbers to scale. Computed ones cannot be changed");
}

static void on_reset(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiTableView *self = data;
    submit_edit(self, table_job_reset(self->grid, self->content),
                "Your mod changes none of the selected fields");
}

static void on_sort_current(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    guint column = 0;
    gui_grid_current(GUI_TABLE_VIEW(self)->grid, &column);
    on_sort(self, column);
}

static void on_column_picked(gpointer owner, const GuiItem *item)
{
    GuiTableView *self = owner;
    if (columns_has(self->content, item->key)) {
        go_to_column(self, item->key);
        return;
    }
    g_ptr_array_add(self->more_columns, g_strdup(item->key));
    load(self);
}

static void on_add_column(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiTableView *self = data;
    if (self->content)
        columns_pick(self->column_button, self->content, on_column_picked, self);
}

static void export_chosen(gpointer owner, const char *const *paths)
{
    GuiTableView *self = owner;
    request_job(self, table_job_export(self->content, gui_grid_rows(self->grid), paths[0]));
}

static void on_export(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiTableView *self = data;
    if (!self->content)
        return;
    g_autofree char *name = g_strconcat(kinds_heading(self->content->listed), ".csv", NULL);
    choose_paths(self, CHOOSE_NEW_FILE, "Export the Table", name, export_chosen);
}

static void import_chosen(gpointer self, const char *const *paths)
{
    for (; *paths; paths++)
        request_job(self, table_job_import(*paths));
}

static void on_import(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FILES, "Import a CSV File", NULL, import_chosen);
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    GuiTableView *self = GUI_TABLE_VIEW(view);
    const char *listed = g_intern_string(place->listed);
    if (listed == self->listed && place->data == self->data)
        return;
    if (listed != self->listed) {
        g_ptr_array_set_size(self->more_columns, 0);
        columns_add_first(place->kind, self->more_columns);
        self->sort_column = 0;
        self->descending = FALSE;
        gtk_editable_set_text(self->search, "");
    }
    self->listed = listed;
    game_data_set(&self->data, place->data);
    load(self);
}

static void view_find(GuiDataView *view)
{
    GuiTableView *self = GUI_TABLE_VIEW(view);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
    iface->find = view_find;
}

static void gui_table_view_dispose(GObject *object)
{
    GuiTableView *self = GUI_TABLE_VIEW(object);
    work_cancel(&self->loading);
    G_OBJECT_CLASS(gui_table_view_parent_class)->dispose(object);
    work_discard(g_steal_pointer(&self->content), table_content_unref);
    game_data_set(&self->data, NULL);
    g_clear_pointer(&self->more_columns, g_ptr_array_unref);
}

static void gui_table_view_class_init(GuiTableViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_table_view_dispose;
    g_type_ensure(GUI_TYPE_GRID);
    template_load("pages/data/table/table-view.ui");
    template_child(GuiTableView, search);
    template_child(GuiTableView, playable_button);
    template_child(GuiTableView, changed_button);
    template_child(GuiTableView, column_button);
    template_child(GuiTableView, scale_button);
    template_child(GuiTableView, percent);
    template_child(GuiTableView, grid);
    template_child(GuiTableView, status);
    template_child(GuiTableView, count);
    template_callback(arrange);
    template_callback(focus_grid);
    template_callback(show_status);
    template_callback(on_entered);
    template_callback(on_opened);
    template_callback(on_sort);
    template_callback(on_scale);
}

static void gui_table_view_init(GuiTableView *self)
{
    static const GActionEntry entries[] = {
        {"add-column", on_add_column}, {"sort", on_sort_current}, {"reset", on_reset},
        {"export", on_export},         {"import", on_import},
    };
    self->more_columns = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_attach(self, "table", entries, G_N_ELEMENTS(entries));
}
