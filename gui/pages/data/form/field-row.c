#include "pages/data/form/field-row-private.h"

#include "core/object.h"
#include "pages/data/form/labels.h"
#include "widgets/controls.h"

#define INDENT 14

G_DEFINE_FINAL_TYPE(GuiFieldRow, gui_field_row, GTK_TYPE_BOX)

GtkWidget *gui_field_row_new(const FormHandler *handler)
{
    GuiFieldRow *self = g_object_new(GUI_TYPE_FIELD_ROW, NULL);
    self->handler = handler;
    return GTK_WIDGET(self);
}

const FormRow *gui_field_row_get(GuiFieldRow *self)
{
    return self->row;
}

const char *gui_field_row_refusal(GuiFieldRow *self)
{
    return self->refusal;
}

/* Shows or hides one of the row's parts, and keeps them in their order: each follows `*last`. */
static void place(GuiFieldRow *self, GtkWidget *part, gboolean shown, GtkWidget **last)
{
    if (!part)
        return;
    if (!gtk_widget_get_parent(part))
        gtk_box_insert_child_after(GTK_BOX(self), part, *last);
    gtk_widget_set_visible(part, shown);
    *last = part;
}

static void on_clicked(GtkWidget *button, const char *action)
{
    gtk_widget_activate_action(button, action, NULL);
}

/* `name` is NULL to hide the button. */
static void place_button(GuiFieldRow *self, GtkWidget **button, const char *action,
                         const char *icon, const char *name, GtkWidget **last)
{
    if (name && !*button) {
        *button = icon_button_new(icon, name);
        g_signal_connect(*button, "clicked", G_CALLBACK(on_clicked), (char *)action);
    }
    if (name && g_strcmp0(gtk_button_get_icon_name(GTK_BUTTON(*button)), icon) != 0)
        gtk_button_set_icon_name(GTK_BUTTON(*button), icon);
    if (name && g_strcmp0(gtk_widget_get_tooltip_text(*button), name) != 0) {
        gtk_widget_set_tooltip_text(*button, name);
        name_control(*button, name);
    }
    place(self, *button, name != NULL, last);
}

static void show_line(GuiFieldRow *self, GtkLabel **line, const char *text, const char *style)
{
    if (!*line && text && text[0]) {
        *line = GTK_LABEL(short_label_new(NULL, "caption"));
        GtkWidget *above =
            line == &self->help ? GTK_WIDGET(self->label) : gtk_widget_get_last_child(self->texts);
        gtk_box_insert_child_after(GTK_BOX(self->texts), GTK_WIDGET(*line), above);
    }
    if (!*line)
        return;
    label_show(*line, text);
    if (!gtk_widget_has_css_class(GTK_WIDGET(*line), style))
        gtk_widget_set_css_classes(GTK_WIDGET(*line), (const char *[]){"caption", style, NULL});
}

static void place_lead(GuiFieldRow *self, GtkWidget **last)
{
    const FormRow *row = self->row;
    const char *icon = row->branch == ITEM_OPEN ? "pan-down-symbolic" : "pan-end-symbolic";
    gboolean has_one = row->type == ROW_ADD || row->branch != ITEM_LEAF;
    place_button(self, &self->lead, "row.lead", row->type == ROW_ADD ? "list-add-symbolic" : icon,
                 has_one ? row->label : NULL, last);
    set_style(self, "led", has_one);
    if (has_one)
        gtk_accessible_update_state(GTK_ACCESSIBLE(self->lead), GTK_ACCESSIBLE_STATE_EXPANDED,
                                    row->branch == ITEM_OPEN, -1);
    GtkWidget *first = has_one ? self->lead : self->texts;
    gtk_widget_set_margin_start(self->texts, 0);
    gtk_widget_set_margin_start(first, (int)row->depth * INDENT);
}

static void place_input(GuiFieldRow *self, GtkWidget **last)
{
    GtkWidget *input = field_row_need_input(self);
    for (gsize i = 0; i < G_N_ELEMENTS(self->inputs); i++)
        place(self, self->inputs[i], self->inputs[i] == input, last);
    if (input)
        field_row_show_input(self);
}

void field_row_update(GuiFieldRow *self)
{
    const FormRow *row = self->row;
    gboolean is_field = row->type == ROW_FIELD;
    set_style(self, "title", row->type == ROW_HEADING);
    set_style(self, "slim", row->type == ROW_FOLDER || row->type == ROW_ADD);
    set_style(self, "removed", row->type == ROW_REMOVED);
    set_style(self, "changed", row->change != NULL);
    set_style(self, "item", row->list != NULL);
    label_show(self->label, row->label);
    show_line(self, &self->help, row->help, "dim-label");
    show_line(self, &self->note, self->refusal ? self->refusal : row->change,
              self->refusal ? "error" : "accent");
    /* A sentence, a set and a refusal are to be read whole. */
    short_label_set_wrap(self->label, field_is_effect(row->schema));
    if (self->help)
        short_label_set_wrap(self->help, row->input == INPUT_SET || !self->handler->add);
    if (self->note)
        short_label_set_wrap(self->note, self->refusal != NULL);
    show_line(self, &self->remark, row->remark, "warning");

    g_autofree char *reset =
        row->change && row->type != ROW_FOLDER ? g_strdup_printf("Reset %s", row->label) : NULL;
    g_autofree char *link = row->link ? g_strdup_printf("Go to %s", record_title(row->link)) : NULL;
    g_autofree char *menu =
        is_field && self->handler->add ? g_strdup_printf("More for %s", row->label) : NULL;
    GtkWidget *last = NULL;
    place_lead(self, &last);
    place(self, self->texts, TRUE, &last);
    place_button(self, &self->reset, "row.reset", "edit-undo-symbolic", reset, &last);
    place_button(self, &self->link, "row.link", "go-jump-symbolic", link, &last);
    place_input(self, &last);
    place_button(self, &self->menu, "row.menu", "view-more-symbolic", menu, &last);
    if (self->menu)
        gtk_widget_add_css_class(self->menu, "row-menu");
}

static gboolean is_same_field(const FormRow *a, const FormRow *b)
{
    return a && b && a->input == b->input && g_str_equal(a->id, b->id) &&
           g_strcmp0(a->record ? a->record->name : NULL, b->record ? b->record->name : NULL) == 0;
}

void gui_field_row_set(GuiFieldRow *self, FormRows *rows, const FormRow *row)
{
    if (!is_same_field(self->row, row))
        field_row_leave_input(self);
    else if (g_strcmp0(self->row->value, row->value) != 0)
        g_clear_pointer(&self->refusal, g_free);
    FormRows *old = self->rows;
    self->rows = rows ? form_rows_ref(rows) : NULL;
    self->row = row;
    form_rows_unref(old);
    if (row)
        field_row_update(self);
}

static void on_texts_clicked(GuiFieldRow *self)
{
    if (self->lead && gtk_widget_get_visible(self->lead)) {
        gtk_widget_grab_focus(self->lead);
        gtk_widget_activate_action(GTK_WIDGET(self), "row.lead", NULL);
    }
}

static gboolean gui_field_row_grab_focus(GtkWidget *widget)
{
    GuiFieldRow *self = GUI_FIELD_ROW(widget);
    GtkWidget *part = self->row->input != INPUT_NONE ? self->inputs[self->row->input] : self->lead;
    return (part && gtk_widget_get_visible(part) && gtk_widget_grab_focus(part)) ||
           gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
}

static void gui_field_row_dispose(GObject *object)
{
    GuiFieldRow *self = GUI_FIELD_ROW(object);
    /* Nothing is saved from here on. */
    self->row = NULL;
    gui_field_row_set(self, NULL, NULL);
    G_OBJECT_CLASS(gui_field_row_parent_class)->dispose(object);
}

static void gui_field_row_class_init(GuiFieldRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gui_field_row_dispose;
    widget->grab_focus = gui_field_row_grab_focus;
    gtk_widget_class_set_css_name(widget, "fieldrow");
    field_row_install_actions(widget);
}

static void gui_field_row_init(GuiFieldRow *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 4);
    self->texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                               TRUE, "valign", GTK_ALIGN_CENTER, "width-request", 110, NULL);
    self->label = GTK_LABEL(short_label_new(NULL, "name"));
    gtk_box_append(GTK_BOX(self->texts), GTK_WIDGET(self->label));
    gtk_box_append(GTK_BOX(self), self->texts);
    GtkGesture *click = gtk_gesture_click_new();
    signal_follow(click, "released", on_texts_clicked, self);
    gtk_widget_add_controller(self->texts, GTK_EVENT_CONTROLLER(click));
}
