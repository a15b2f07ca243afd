#include "pages/data/form/form.h"

#include "base/hash.h"
#include "core/object.h"
#include "core/work.h"
#include "widgets/controls.h"

/* What fits into a frame: a row that is made costs several times one that only gets other text. */
#define EFFORT_AT_ONCE 48
#define EFFORT_OF_NEW_ROW 6
#define EFFORT_OF_OTHER_ROW 3
#define MAX_SPARE_ROWS 100

struct _GuiForm {
    GtkBox parent;
    FormHandler handler;
    FormRows *rows;
    char *wanted;
    GHashTable *by_id; /* the rows on screen that are to stay and are not placed yet */
    GPtrArray *spare;
    guint filled;
    GtkWidget *last; /* the row that was placed last */
    guint idle;
};

G_DEFINE_FINAL_TYPE(GuiForm, gui_form, GTK_TYPE_BOX)

GtkWidget *gui_form_new(const FormHandler *handler)
{
    GuiForm *self = g_object_new(GUI_TYPE_FORM, NULL);
    self->handler = *handler;
    return GTK_WIDGET(self);
}

static gboolean is_in_card(const GuiForm *self, guint index)
{
    const GPtrArray *rows = self->rows->rows;
    return index < rows->len && ((const FormRow *)rows->pdata[index])->type != ROW_HEADING;
}

/* Returns the effort. */
static guint place_next(GuiForm *self)
{
    guint index = self->filled++;
    const FormRow *row = self->rows->rows->pdata[index];
    GtkWidget *widget = g_hash_table_lookup(self->by_id, row->id);
    guint effort = EFFORT_OF_NEW_ROW;
    if (widget) {
        const FormRow *before = gui_field_row_get(GUI_FIELD_ROW(widget));
        effort = g_strcmp0(before->shown, row->shown) == 0 ? 1 : EFFORT_OF_OTHER_ROW;
        g_hash_table_remove(self->by_id, row->id);
        if (gtk_widget_get_prev_sibling(widget) != self->last)
            gtk_box_reorder_child_after(GTK_BOX(self), widget, self->last);
    } else {
        g_autoptr(GtkWidget) other =
            self->spare->len > 0 ? g_ptr_array_steal_index(self->spare, self->spare->len - 1)
                                 : g_object_ref_sink(gui_field_row_new(&self->handler));
        widget = other;
        gtk_box_insert_child_after(GTK_BOX(self), widget, self->last);
    }
    self->last = widget;
    set_style(widget, "first", index == 0 || !is_in_card(self, index - 1));
    set_style(widget, "last", !is_in_card(self, index + 1));
    gtk_widget_set_visible(widget, row->label != NULL);
    gui_field_row_set(GUI_FIELD_ROW(widget), self->rows, row);
    return effort;
}

/* Not before the row has its place, to which the view then scrolls. */
static gboolean focus_row(GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
    if (!gui_field_row_get(GUI_FIELD_ROW(row)))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(row) == 0)
        return G_SOURCE_CONTINUE;
    gtk_widget_grab_focus(row);
    return G_SOURCE_REMOVE;
}

static gboolean fill(gpointer data)
{
    GuiForm *self = data;
    for (guint effort = 0; effort < EFFORT_AT_ONCE && self->filled < self->rows->rows->len;) {
        effort += place_next(self);
        if (g_strcmp0(gui_field_row_get(GUI_FIELD_ROW(self->last))->id, self->wanted) == 0)
            gtk_widget_add_tick_callback(self->last, focus_row, NULL, NULL);
    }
    if (self->filled < self->rows->rows->len)
        return G_SOURCE_CONTINUE;
    self->idle = 0;
    return G_SOURCE_REMOVE;
}

static void put_aside(GuiForm *self, GtkWidget *widget)
{
    GtkWidget *neighbour = gtk_widget_get_prev_sibling(widget);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) == widget && neighbour)
        gtk_widget_grab_focus(neighbour);
    gui_field_row_set(GUI_FIELD_ROW(widget), NULL, NULL);
    if (self->spare->len < MAX_SPARE_ROWS)
        g_ptr_array_add(self->spare, g_object_ref(widget));
    gtk_box_remove(GTK_BOX(self), widget);
}

void gui_form_show(GuiForm *self, FormRows *rows, const char *wanted)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    FormRows *old = self->rows;
    self->rows = form_rows_ref(rows);
    self->filled = 0;
    self->last = NULL;
    text_set(&self->wanted, wanted);

    g_hash_table_remove_all(self->by_id);
    for (guint i = 0; i < rows->rows->len; i++)
        g_hash_table_insert(self->by_id, (char *)((FormRow *)rows->rows->pdata[i])->id, NULL);
    for (GtkWidget *next = gtk_widget_get_first_child(GTK_WIDGET(self)); next;) {
        GtkWidget *widget = next;
        next = gtk_widget_get_next_sibling(widget);
        const char *id = gui_field_row_get(GUI_FIELD_ROW(widget))->id;
        if (g_hash_table_contains(self->by_id, id))
            g_hash_table_insert(self->by_id, (char *)id, widget);
        else
            put_aside(self, widget);
    }
    if (fill(self))
        self->idle = g_idle_add(fill, self);
    work_discard(old, form_rows_unref);
}

const char *gui_form_refusal(GuiForm *self)
{
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self));
    while (row && !gui_field_row_refusal(GUI_FIELD_ROW(row)))
        row = gtk_widget_get_next_sibling(row);
    return row ? gui_field_row_refusal(GUI_FIELD_ROW(row)) : NULL;
}

static void gui_form_dispose(GObject *object)
{
    GuiForm *self = GUI_FORM(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->by_id, g_hash_table_unref);
    g_clear_pointer(&self->spare, g_ptr_array_unref);
    g_clear_pointer(&self->rows, form_rows_unref);
    g_clear_pointer(&self->wanted, g_free);
    G_OBJECT_CLASS(gui_form_parent_class)->dispose(object);
}

static void gui_form_class_init(GuiFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_form_dispose;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "form");
}

static void gui_form_init(GuiForm *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->by_id = g_hash_table_new(hash_string, g_str_equal);
    self->spare = g_ptr_array_new_with_free_func(g_object_unref);
}
