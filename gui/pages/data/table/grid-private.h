/* What the files of the grid share. */
#pragma once

#include "pages/data/table/grid.h"

#define CELL_PADDING 8

struct _GuiGrid {
    GtkWidget parent;
    const TableContent *content; /* NULL until it is set */
    GPtrArray *rows;
    guint sort_column;
    gboolean descending;

    GArray *edges; /* where each column starts, and then where the last ends */
    int row_height;
    int head_height;
    GtkAdjustment *across;
    GtkAdjustment *down;

    GridCell current;
    GridCell anchor;      /* the opposite corner of the selection */
    gboolean was_current; /* the cell that was pressed last, before that */
    GtkWidget *entry;     /* visible while the current cell is edited */
};

static inline guint grid_count_columns(const GuiGrid *self)
{
    return self->edges->len - 1;
}

static inline int grid_edge(const GuiGrid *self, guint column)
{
    return g_array_index(self->edges, int, column);
}

/* grid-drawing.c */
void grid_measure_columns(GuiGrid *self);
void grid_draw(GtkWidget *widget, GtkSnapshot *snapshot);

/* grid-input.c */
void grid_follow_input(GuiGrid *self);
/* Ends an edit, if there is one. */
void grid_stop_editing(GuiGrid *self, gboolean keeps);
