#include "pages/data/table/grid-private.h"

#include "core/object.h"

#define ALL_THE_WAY (G_MAXINT / 2)

static gboolean has_rows(GuiGrid *self)
{
    return self->content && self->rows->len > 0;
}

static gboolean is_editing(GuiGrid *self)
{
    return self->content && gtk_widget_get_visible(self->entry);
}

/* `typed` replaces the cell's text, unless it is NULL. */
static gboolean start_editing(GuiGrid *self, const char *typed)
{
    const EraColumn *column = table_column(self->content, self->current.column);
    if (!column || !column->path)
        return FALSE;
    gui_grid_go_to(self, self->current, FALSE);
    GtkEditable *entry = GTK_EDITABLE(self->entry);
    gtk_editable_set_text(
        entry,
        typed ? typed : table_cell(self->rows->pdata[self->current.row], self->current.column));
    gtk_editable_set_alignment(entry, column->is_number ? 1 : 0);
    gtk_widget_set_visible(self->entry, TRUE);
    gtk_widget_grab_focus(self->entry);
    if (typed)
        gtk_editable_set_position(entry, -1);
    return TRUE;
}

void grid_stop_editing(GuiGrid *self, gboolean keeps)
{
    if (!is_editing(self))
        return;
    gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    gtk_widget_set_visible(self->entry, FALSE);
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (keeps &&
        !g_str_equal(text, table_cell(self->rows->pdata[self->current.row], self->current.column)))
        g_signal_emit_by_name(self, "entered", text);
}

static void step(GuiGrid *self, int down, int across, gboolean extends)
{
    gui_grid_go_to(self,
                   (GridCell){(guint)MAX(0, (int)self->current.row + down),
                              (guint)MAX(0, (int)self->current.column + across)},
                   extends);
}

static void activate_cell(GuiGrid *self)
{
    if (!start_editing(self, NULL))
        g_signal_emit_by_name(self, "opened");
}

static gboolean move_by_key(GuiGrid *self, guint key, GdkModifierType held)
{
    int page =
        MAX(1, (gtk_widget_get_height(GTK_WIDGET(self)) - self->head_height) / self->row_height);
    int far = held & GDK_CONTROL_MASK ? ALL_THE_WAY : 1;
    const struct {
        guint key, keypad;
        int down, across;
    } moves[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, -far, 0},
        {GDK_KEY_Down, GDK_KEY_KP_Down, far, 0},
        {GDK_KEY_Left, GDK_KEY_KP_Left, 0, -far},
        {GDK_KEY_Right, GDK_KEY_KP_Right, 0, far},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, -page, 0},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, page, 0},
        {GDK_KEY_Home, GDK_KEY_KP_Home, 0, -ALL_THE_WAY},
        {GDK_KEY_End, GDK_KEY_KP_End, 0, ALL_THE_WAY},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (key == moves[i].key || key == moves[i].keypad) {
            step(self, moves[i].down, moves[i].across, (held & GDK_SHIFT_MASK) != 0);
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean on_key_while_editing(GuiGrid *self, guint key)
{
    if (key == GDK_KEY_Escape)
        grid_stop_editing(self, FALSE);
    else if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
        step(self, 0, key == GDK_KEY_Tab ? 1 : -1, FALSE);
    else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        step(self, key == GDK_KEY_Up ? -1 : 1, 0, FALSE);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean on_key(GuiGrid *self, guint key, guint code, GdkModifierType held)
{
    if (!has_rows(self) || held & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    if (is_editing(self))
        return on_key_while_editing(self, key);
    if (move_by_key(self, key, held))
        return GDK_EVENT_STOP;
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2) {
        activate_cell(self);
        return GDK_EVENT_STOP;
    }
    if (held & GDK_CONTROL_MASK && (key == GDK_KEY_a || key == GDK_KEY_space)) {
        self->anchor = (GridCell){self->rows->len - 1, self->current.column};
        step(self, -ALL_THE_WAY, 0, TRUE);
        return GDK_EVENT_STOP;
    }
    char typed[8] = {0};
    g_unichar_to_utf8(gdk_keyval_to_unicode(key), typed);
    return !(held & GDK_CONTROL_MASK) && g_unichar_isgraph(gdk_keyval_to_unicode(key)) &&
           start_editing(self, typed);
}

static GridCell cell_at(GuiGrid *self, double x, double y)
{
    GridCell cell = {(guint)MAX(0, (y - self->head_height + gtk_adjustment_get_value(self->down)) /
                                       self->row_height)};
    double place = x < grid_edge(self, 1) ? 0 : x + gtk_adjustment_get_value(self->across);
    while (cell.column + 1 < grid_count_columns(self) && place >= grid_edge(self, cell.column + 1))
        cell.column++;
    return cell;
}

static void on_pressed(GuiGrid *self, int count, double x, double y, GtkEventController *click)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!has_rows(self) || gtk_widget_pick(widget, x, y, GTK_PICK_DEFAULT) != widget)
        return;
    GridCell cell = cell_at(self, x, y);
    grid_stop_editing(self, TRUE);
    gtk_widget_grab_focus(widget);
    if (y < self->head_height) {
        self->current.column = self->anchor.column = cell.column;
        g_signal_emit_by_name(self, "sort", cell.column);
        return;
    }
    gboolean extends = (gtk_event_controller_get_current_event_state(click) & GDK_SHIFT_MASK) != 0;
    self->was_current = cell.row == self->current.row && cell.column == self->current.column;
    gui_grid_go_to(self, cell, extends);
    if (count == 2 && !extends && cell.row < self->rows->len)
        activate_cell(self);
}

/* A finger scrolls, unless it starts on the cell that it has tapped before. */
static void on_dragged(GuiGrid *self, double across, double down, GtkGestureDrag *drag)
{
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    gboolean by_finger = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag)) != NULL;
    if (!has_rows(self) || is_editing(self) || y < self->head_height ||
        (by_finger && !self->was_current))
        return;
    if (by_finger)
        gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    if (gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)across, (int)down))
        gui_grid_go_to(self, cell_at(self, x + across, y + down), TRUE);
}

static void on_entered(GuiGrid *self)
{
    step(self, 1, 0, FALSE);
}

static void finish_edit(gpointer data)
{
    g_autoptr(GuiGrid) self = data;
    if (is_editing(self) && !gtk_widget_get_focus_child(GTK_WIDGET(self)))
        grid_stop_editing(self, TRUE);
}

/* The entry cannot be hidden while the focus is on its way. */
static void on_focus_left(GuiGrid *self)
{
    if (is_editing(self))
        g_idle_add_once(finish_edit, g_object_ref(self));
}

static gpointer attach(GuiGrid *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void grid_follow_input(GuiGrid *self)
{
    GtkEventController *keys = attach(self, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    signal_follow(keys, "key-pressed", on_key, self);
    signal_follow(attach(self, gtk_gesture_click_new()), "pressed", on_pressed, self);
    signal_follow(attach(self, gtk_gesture_drag_new()), "drag-update", on_dragged, self);
    signal_follow(attach(self, gtk_event_controller_focus_new()), "leave", on_focus_left, self);
    signal_follow(self->entry, "activate", on_entered, self);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
