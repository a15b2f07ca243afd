#include "pages/data/table/grid-private.h"

#include "core/object.h"
#include "widgets/controls.h"

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiGrid, gui_grid, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

const GPtrArray *gui_grid_rows(GuiGrid *self)
{
    return self->rows;
}

const TableRow *gui_grid_current(GuiGrid *self, guint *column)
{
    *column = self->current.column;
    return self->rows && self->rows->len > 0 ? self->rows->pdata[self->current.row] : NULL;
}

gboolean gui_grid_selection(GuiGrid *self, GridCell *first, GridCell *last)
{
    *first = (GridCell){MIN(self->current.row, self->anchor.row),
                        MIN(self->current.column, self->anchor.column)};
    *last = (GridCell){MAX(self->current.row, self->anchor.row),
                       MAX(self->current.column, self->anchor.column)};
    return self->rows && self->rows->len > 0;
}

GdkRectangle gui_grid_bounds(GuiGrid *self, int row, guint column)
{
    int left = grid_edge(self, column);
    return (GdkRectangle){
        .x = column == 0 ? 0 : left - (int)gtk_adjustment_get_value(self->across),
        .y = row < 0 ? 0
                     : self->head_height + row * self->row_height -
                           (int)gtk_adjustment_get_value(self->down),
        .width = grid_edge(self, column + 1) - left,
        .height = row < 0 ? self->head_height : self->row_height,
    };
}

static void set_range(GtkAdjustment *adjustment, int size, int page, int step)
{
    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0, MAX(size, page),
                             step, page * 0.8, page);
}

static void set_ranges(GuiGrid *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    set_range(self->across, grid_edge(self, grid_count_columns(self)), gtk_widget_get_width(widget),
              self->row_height);
    set_range(self->down, self->head_height + (int)self->rows->len * self->row_height,
              gtk_widget_get_height(widget), self->row_height);
}

/* Screen readers cannot see what is drawn, so the widget's name is that of the current cell. */
static void announce(GuiGrid *self)
{
    guint index = 0;
    const TableRow *row = gui_grid_current(self, &index);
    const EraColumn *column = row ? table_column(self->content, index) : NULL;
    g_autofree char *name =
        row ? g_strjoin(", ", record_title(row->record), column ? column->label : NULL,
                        table_cell(row, index), NULL)
            : g_strdup("Table without rows");
    name_control(self, name);
    name_control(self->entry, name);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "moved");
}

static GridCell keep_within(GuiGrid *self, GridCell cell)
{
    return (GridCell){MIN(cell.row, MAX(self->rows->len, 1) - 1),
                      MIN(cell.column, grid_count_columns(self) - 1)};
}

void gui_grid_go_to(GuiGrid *self, GridCell cell, gboolean extends)
{
    grid_stop_editing(self, TRUE);
    self->current = cell = keep_within(self, cell);
    self->anchor = extends ? self->anchor : cell;
    int top = (int)cell.row * self->row_height;
    gtk_adjustment_clamp_page(self->down, top, top + self->head_height + self->row_height);
    if (cell.column > 0)
        gtk_adjustment_clamp_page(self->across, grid_edge(self, cell.column) - grid_edge(self, 1),
                                  grid_edge(self, cell.column + 1));
    announce(self);
}

static gboolean has_same_records(const GPtrArray *rows, const GPtrArray *others)
{
    gboolean same = others && rows->len == others->len;
    for (guint i = 0; same && i < rows->len; i++)
        same = g_str_equal(((TableRow *)rows->pdata[i])->record->name,
                           ((TableRow *)others->pdata[i])->record->name);
    return same;
}

void gui_grid_set(GuiGrid *self, const TableContent *content, GPtrArray *rows,
                  const TableOrder *order)
{
    gboolean same_kind = self->content && g_str_equal(self->content->listed, content->listed);
    gboolean same_rows = same_kind && has_same_records(rows, self->rows);
    gboolean same_columns =
        same_kind && self->content->table->n_columns == content->table->n_columns;
    /* Neither an edit nor a selection may pass to other cells. */
    if (!same_rows || !same_columns) {
        grid_stop_editing(self, FALSE);
        self->current =
            (GridCell){same_rows ? self->current.row : 0, same_kind ? self->current.column : 0};
        self->anchor = self->current;
    }
    gboolean is_other = self->content != content;
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    self->rows = rows;
    self->content = content;
    self->sort_column = order->column;
    self->descending = order->descending;
    if (is_other)
        grid_measure_columns(self);
    self->current = keep_within(self, self->current);
    self->anchor = keep_within(self, self->anchor);
    if (!same_rows)
        gtk_adjustment_set_value(self->down, 0);
    if (!same_kind)
        gtk_adjustment_set_value(self->across, 0);
    set_ranges(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    announce(self);
}

static void gui_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GuiGrid *self = GUI_GRID(widget);
    if (!self->content)
        return;
    set_ranges(self);
    if (!gtk_widget_get_visible(self->entry))
        return;
    GdkRectangle box = gui_grid_bounds(self, (int)self->current.row, self->current.column);
    GtkRequisition least;
    gtk_widget_get_preferred_size(self->entry, &least, NULL);
    box.width = MAX(box.width, least.width);
    box.height = MAX(box.height, least.height);
    gtk_widget_size_allocate(self->entry, &box, -1);
}

static void on_scrolled(GtkWidget *widget)
{
    gtk_widget_queue_allocate(widget);
    gtk_widget_queue_draw(widget);
}

static void gui_grid_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    GuiGrid *self = GUI_GRID(object);
    if (id != PROP_HADJUSTMENT && id != PROP_VADJUSTMENT)
        return;
    GtkAdjustment **adjustment = id == PROP_HADJUSTMENT ? &self->across : &self->down;
    if (*adjustment)
        g_signal_handlers_disconnect_by_data(*adjustment, self);
    g_set_object(adjustment, g_value_get_object(value));
    if (*adjustment)
        signal_follow(*adjustment, "value-changed", on_scrolled, self);
}

static void gui_grid_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    GuiGrid *self = GUI_GRID(object);
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value, id == PROP_HADJUSTMENT ? self->across : self->down);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void gui_grid_dispose(GObject *object)
{
    GuiGrid *self = GUI_GRID(object);
    self->content = NULL;
    g_clear_pointer(&self->entry, gtk_widget_unparent);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    g_clear_pointer(&self->edges, g_array_unref);
    g_clear_object(&self->across);
    g_clear_object(&self->down);
    G_OBJECT_CLASS(gui_grid_parent_class)->dispose(object);
}

static void gui_grid_class_init(GuiGridClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->dispose = gui_grid_dispose;
    object->set_property = gui_grid_set_property;
    object->get_property = gui_grid_get_property;
    widget->size_allocate = gui_grid_size_allocate;
    widget->snapshot = grid_draw;
    g_object_class_override_property(object, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget, "cellgrid");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
    signal_new("moved", GUI_TYPE_GRID, G_TYPE_NONE);
    signal_new("entered", GUI_TYPE_GRID, G_TYPE_STRING);
    signal_new("opened", GUI_TYPE_GRID, G_TYPE_NONE);
    signal_new("sort", GUI_TYPE_GRID, G_TYPE_UINT);
}

static void gui_grid_init(GuiGrid *self)
{
    self->edges = g_array_new(FALSE, TRUE, sizeof(int));
    self->entry = g_object_new(GTK_TYPE_ENTRY, "visible", FALSE, "width-chars", 1, NULL);
    gtk_widget_set_parent(self->entry, GTK_WIDGET(self));
    g_object_set(self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "view");
    name_control(self, "Table");
    grid_follow_input(self);
}
