#include "pages/data/table/grid-private.h"

/* In characters. */
#define LEAST_WIDTH 8
#define MOST_WIDTH 21
#define MOST_DRAWN 200

typedef struct {
    GuiGrid *grid;
    GtkSnapshot *snapshot;
    GdkRGBA text, accent, selection, background;
    GridCell first, last; /* of the selection */
    guint top, bottom;    /* the rows in view, and the one after them */
} Painter;

static const char *heading_of(GuiGrid *self, guint column)
{
    return column > 0 ? table_column(self->content, column)->label : "Record";
}

static glong count_characters(GuiGrid *self, guint column)
{
    /* A heading has two lines, a bold face and perhaps an arrow. */
    glong count = MAX(LEAST_WIDTH, g_utf8_strlen(heading_of(self, column), -1) * 2 / 3 + 3);
    g_auto(GStrv) words = g_strsplit(heading_of(self, column), " ", -1);
    for (char **word = words; *word; word++)
        count = MAX(count, g_utf8_strlen(*word, -1) + 2);
    for (guint i = 0; i < self->content->rows->len && count < MOST_WIDTH; i++) {
        const TableRow *row = &g_array_index(self->content->rows, TableRow, i);
        count = MAX(count, g_utf8_strlen(table_cell(row, column), -1));
    }
    return MIN(count, MOST_WIDTH);
}

void grid_measure_columns(GuiGrid *self)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    self->row_height = height + CELL_PADDING;
    self->head_height = 2 * height + CELL_PADDING;
    g_array_set_size(self->edges, 1);
    for (guint column = 0; column <= self->content->table->n_columns; column++) {
        int edge = grid_edge(self, column) + (int)count_characters(self, column) * (width - 1) +
                   2 * CELL_PADDING;
        g_array_append_val(self->edges, edge);
    }
}

static graphene_rect_t to_rect(GdkRectangle box)
{
    return GRAPHENE_RECT_INIT((float)box.x, (float)box.y, (float)box.width, (float)box.height);
}

static GdkRGBA fade(GdkRGBA colour, float alpha)
{
    colour.alpha *= alpha;
    return colour;
}

static void fill(const Painter *painter, GdkRectangle box, GdkRGBA colour)
{
    graphene_rect_t rect = to_rect(box);
    gtk_snapshot_append_color(painter->snapshot, &colour, &rect);
}

static void write_text(const Painter *painter, GdkRectangle box, const char *text, guint column,
                       GdkRGBA colour, gboolean bold)
{
    const EraColumn *about = table_column(painter->grid->content, column);
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_DRAWN));
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(painter->grid), start);
    gboolean is_heading = box.height > painter->grid->row_height;
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_weight_new(bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    pango_attr_list_insert(attributes, pango_attr_scale_new(is_heading ? PANGO_SCALE_SMALL : 1));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, (box.width - 2 * CELL_PADDING) * PANGO_SCALE);
    pango_layout_set_height(layout, is_heading ? -2 : -1);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout,
                               about && about->is_number ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    int y = box.y + (box.height - height) / 2;
    gtk_snapshot_save(painter->snapshot);
    gtk_snapshot_translate(painter->snapshot,
                           &GRAPHENE_POINT_INIT((float)(box.x + CELL_PADDING), (float)y));
    gtk_snapshot_append_layout(painter->snapshot, layout, &colour);
    gtk_snapshot_restore(painter->snapshot);
}

static void draw_frame(const Painter *painter, GdkRectangle box)
{
    gboolean has_focus = gtk_widget_is_focus(GTK_WIDGET(painter->grid));
    GdkRGBA colour = has_focus ? painter->accent : fade(painter->text, 0.25F);
    GskRoundedRect outline;
    graphene_rect_t rect = to_rect(box);
    gsk_rounded_rect_init_from_rect(&outline, &rect, 0);
    gtk_snapshot_append_border(painter->snapshot, &outline, (float[]){2, 2, 2, 2},
                               (GdkRGBA[]){colour, colour, colour, colour});
}

static void draw_cell(const Painter *painter, guint index, guint column)
{
    GuiGrid *self = painter->grid;
    const TableRow *row = self->rows->pdata[index];
    const EraColumn *about = table_column(self->content, column);
    GdkRectangle box = gui_grid_bounds(self, (int)index, column);
    if (index >= painter->first.row && index <= painter->last.row &&
        column >= painter->first.column && column <= painter->last.column)
        fill(painter, box, painter->selection);
    else if (index % 2)
        fill(painter, box, fade(painter->text, 0.035F));
    gboolean is_changed = about ? table_cell_before(row, column) != NULL : row->is_changed;
    GdkRGBA colour =
        fade(is_changed ? painter->accent : painter->text, about && !about->path ? 0.65F : 1);
    if (table_cell(row, column)[0])
        write_text(painter, box, table_cell(row, column), column, colour, is_changed);
    if (index == self->current.row && column == self->current.column)
        draw_frame(painter, box);
}

static void draw_column(const Painter *painter, guint column)
{
    GuiGrid *self = painter->grid;
    GdkRectangle head = gui_grid_bounds(self, -1, column);
    GdkRectangle whole = {head.x, 0, head.width, gtk_widget_get_height(GTK_WIDGET(self))};
    if (head.x + head.width < 0 || head.x > gtk_widget_get_width(GTK_WIDGET(self)))
        return;
    if (column == 0)
        fill(painter, whole, painter->background);
    for (guint row = painter->top; row < painter->bottom; row++)
        draw_cell(painter, row, column);

    const char *arrow = self->descending ? "\u00A0▾" : "\u00A0▴";
    gboolean sorts = column == self->sort_column;
    g_autofree char *heading = g_strconcat(heading_of(self, column), sorts ? arrow : "", NULL);
    fill(painter, head, painter->background);
    write_text(painter, head, heading, column, fade(painter->text, sorts ? 1 : 0.65F), TRUE);
    fill(painter, (GdkRectangle){head.x, head.height - 1, head.width, 1},
         fade(painter->text, 0.18F));
    fill(painter, (GdkRectangle){head.x + head.width - 1, 0, 1, whole.height},
         fade(painter->text, column == 0 ? 0.18F : 0.07F));
}

void grid_draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiGrid *self = GUI_GRID(widget);
    if (!self->content)
        return;
    Painter painter = {self, snapshot};
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    gtk_style_context_get_color(style, &painter.text);
    gtk_style_context_lookup_color(style, "accent_color", &painter.accent);
    gtk_style_context_lookup_color(style, "view_bg_color", &painter.background);
    painter.selection = fade(painter.accent, 0.16F);
    gui_grid_selection(self, &painter.first, &painter.last);
    painter.top = (guint)(gtk_adjustment_get_value(self->down) / self->row_height);
    painter.bottom =
        MIN(self->rows->len,
            painter.top + (guint)(gtk_widget_get_height(widget) / self->row_height) + 1);
    /* The titles last, since the others scroll away below them. */
    for (guint column = grid_count_columns(self); column-- > 0;)
        draw_column(&painter, column);
    gtk_widget_snapshot_child(widget, self->entry, snapshot);
}
