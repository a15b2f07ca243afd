#include "pages/data/stats/figure-table.h"

#include "widgets/controls.h"

#include <era/rules.h>
#include <math.h>

struct _GuiFigureTable {
    GtkGrid parent;
};

G_DEFINE_FINAL_TYPE(GuiFigureTable, gui_figure_table, GTK_TYPE_GRID)

static const char *const COLUMN_STYLES[] = {"game", "mod", "other"};

static void show_cell(GtkGrid *grid, int column, int row, const char *text, const char *style)
{
    GtkWidget *label = gtk_grid_get_child_at(grid, column, row);
    if (!label && !text)
        return;
    if (!label) {
        label = g_object_new(GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0 : 1.0, "hexpand",
                             column == 0, NULL);
        /* A figure is never cut short. */
        if (column == 0 || row == 0)
            gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
        gtk_label_set_max_width_chars(GTK_LABEL(label), column == 0 ? 14 : 8);
        gtk_grid_attach(grid, label, column, row, 1, 1);
    }
    label_show(GTK_LABEL(label), text);
    if (!gtk_widget_has_css_class(label, style))
        gtk_widget_set_css_classes(label, (const char *[]){style, NULL});
}

static const char *style_of(const Figure *figure, SheetColumn column)
{
    double gain = figure->amounts[COLUMN_MOD] - figure->amounts[COLUMN_GAME];
    if (column != COLUMN_MOD || gain == 0)
        return COLUMN_STYLES[column];
    return (gain < 0) == !!figure->less_is_better ? "better" : "worse";
}

static void show_figure(GtkGrid *grid, int row, const Figure *figure, const char *const *titles)
{
    show_cell(grid, 0, row, figure ? figure->label : NULL, "name");
    for (SheetColumn column = 0; column < N_COLUMNS; column++) {
        double amount = figure ? figure->amounts[column] : 0;
        g_autofree char *text = figure && titles[column]
                                    ? era_figure_text(fabs(amount) >= 1000 ? round(amount) : amount)
                                    : NULL;
        show_cell(grid, (int)column + 1, row, text, figure ? style_of(figure, column) : "mod");
    }
}

static GtkWidget *bars_new(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_widget_add_css_class(box, "bars");
    for (SheetColumn column = 0; column < N_COLUMNS; column++) {
        GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_widget_add_css_class(bar, COLUMN_STYLES[column]);
        gtk_box_append(GTK_BOX(box), bar);
    }
    return box;
}

static void show_bars(GtkGrid *grid, int row, const Figure *figure, const char *const *titles,
                      double most)
{
    if (!gtk_grid_get_child_at(grid, 0, row))
        gtk_grid_attach(grid, bars_new(), 0, row, N_COLUMNS + 1, 1);
    GtkWidget *box = gtk_grid_get_child_at(grid, 0, row);
    gtk_widget_set_visible(box, figure != NULL);
    GtkWidget *bar = gtk_widget_get_first_child(box);
    for (SheetColumn column = 0; figure && bar; column++, bar = gtk_widget_get_next_sibling(bar)) {
        gtk_widget_set_visible(bar, titles[column] != NULL);
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar),
                                      most > 0 ? figure->amounts[column] / most : 0);
    }
}

void gui_figure_table_show(GuiFigureTable *self, const GArray *figures, const char *const *titles,
                           gboolean bars)
{
    GtkGrid *grid = GTK_GRID(self);
    double most = 0;
    for (SheetColumn column = 0; column < N_COLUMNS; column++) {
        show_cell(grid, (int)column + 1, 0, bars ? NULL : titles[column], "column");
        for (guint i = 0; i < figures->len; i++)
            most = MAX(most, g_array_index(figures, Figure, i).amounts[column]);
    }
    for (guint i = 0;; i++) {
        int row = 2 * (int)i + 1;
        const Figure *figure = i < figures->len ? &g_array_index(figures, Figure, i) : NULL;
        if (!figure && !gtk_grid_get_child_at(grid, 0, row))
            return;
        show_figure(grid, row, figure, titles);
        if (bars)
            show_bars(grid, row + 1, figure, titles, most);
    }
}

static void gui_figure_table_class_init(GuiFigureTableClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "figures");
}

static void gui_figure_table_init(GuiFigureTable *self)
{
    gtk_grid_set_column_spacing(GTK_GRID(self), 10);
    gtk_grid_set_row_spacing(GTK_GRID(self), 2);
}
