#include "pages/data/form/value-entry.h"

#include "base/number.h"
#include "core/object.h"
#include "widgets/controls.h"

#include <math.h>
#include <string.h>

#define PAUSE_MS 400

struct _GuiValueEntry {
    GtkWidget parent;
    const EraSchemaField *schema;
    char *value;   /* as it was set */
    char *entered; /* that, or what the user entered since */
    guint pause;
    gboolean is_fresh; /* just focused or entered, so that a click selects it all */
    GtkEditable *text;
    GtkLabel *unit; /* NULL unless it holds a number */
};

G_DEFINE_FINAL_TYPE(GuiValueEntry, gui_value_entry, GTK_TYPE_WIDGET)

static guint entered_signal;
static guint reverted_signal;

const char *gui_value_entry_text(GuiValueEntry *self)
{
    return gtk_editable_get_text(self->text);
}

gboolean gui_value_entry_is_changed(GuiValueEntry *self)
{
    return self->entered && !g_str_equal(gui_value_entry_text(self), self->entered);
}

static void write_number(GuiValueEntry *self, double number)
{
    char text[NUMBER_TEXT_SIZE];
    if (self->schema->type == ERA_VALUE_INTEGER)
        number_format_double(text, round(number));
    else
        number_format_float(text, (float)number);
    gtk_editable_set_text(self->text, text);
}

/* "*2" doubles the value, and "/2" halves it, also where they are typed after a number. */
static void calculate(GuiValueEntry *self)
{
    char *sign = NULL;
    const char *text = gui_value_entry_text(self);
    double typed = g_ascii_strtod(text, &sign);
    double value = sign > text ? typed : g_ascii_strtod(self->value, NULL);
    sign += strspn(sign, " ");
    if (!self->unit || (*sign != '*' && *sign != '/'))
        return;
    char *end = NULL;
    double factor = g_ascii_strtod(sign + 1, &end);
    if (end > sign + 1 && !*end && (factor != 0 || *sign == '*'))
        write_number(self, *sign == '*' ? value * factor : value / factor);
}

void gui_value_entry_finish(GuiValueEntry *self)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    if (!gui_value_entry_is_changed(self))
        return;
    calculate(self);
    text_set(&self->entered, gui_value_entry_text(self));
    g_signal_emit(self, entered_signal, 0);
}

static void on_pause(gpointer data)
{
    GuiValueEntry *self = data;
    self->pause = 0;
    gui_value_entry_finish(self);
}

/* About a tenth to a hundredth of the value. */
static double step_for(const GuiValueEntry *self, double value)
{
    double size = fabs(value);
    double step = size > 0 ? pow(10, floor(log10(size)) - 1) : 1;
    gboolean is_whole =
        self->schema->type == ERA_VALUE_INTEGER || (size >= 2 && size == floor(size));
    return is_whole ? MAX(step, 1) : step;
}

static void step(GuiValueEntry *self, int direction)
{
    double value = g_ascii_strtod(gui_value_entry_text(self), NULL);
    /* A step down from 100 is one that a step up takes back. */
    double next =
        value + direction * MIN(step_for(self, value),
                                step_for(self, value + direction * step_for(self, value)));
    write_number(self, CLAMP(next, self->schema->least, self->schema->most));
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_once(PAUSE_MS, on_pause, self);
}

static void on_step(GuiValueEntry *self, GtkWidget *button)
{
    step(self, gtk_widget_has_css_class(button, "up") ? 1 : -1);
}

static gboolean on_key(GuiValueEntry *self, guint key, guint code, GdkModifierType modifiers)
{
    gboolean shift = modifiers & GDK_SHIFT_MASK;
    guint shortcut = modifiers & GDK_CONTROL_MASK ? gdk_keyval_to_lower(key) : 0;
    gboolean undoes = shortcut == GDK_KEY_z && !shift;
    if ((key == GDK_KEY_Escape && !g_str_equal(gui_value_entry_text(self), self->value)) ||
        (undoes && gui_value_entry_is_changed(self))) {
        text_set(&self->entered, self->value);
        gtk_editable_set_text(self->text, self->value);
        g_signal_emit(self, reverted_signal, 0);
        return GDK_EVENT_STOP;
    }
    /* What is entered is saved, so from then on it is the mod's history that takes it back. */
    if (shortcut == GDK_KEY_z || shortcut == GDK_KEY_y) {
        gtk_widget_activate_action(GTK_WIDGET(self), undoes ? "win.undo" : "win.redo", NULL);
        return GDK_EVENT_STOP;
    }
    if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || !self->unit)
        return GDK_EVENT_PROPAGATE;
    step(self, key == GDK_KEY_Up ? 1 : -1);
    return GDK_EVENT_STOP;
}

static void on_changed(GuiValueEntry *self)
{
    set_style(self->text, "dim-label", FALSE);
    self->is_fresh = FALSE;
}

/* A part that the user has dragged over stays selected. */
static gboolean select_number(gpointer text)
{
    if (gtk_widget_is_focus(text) && !gtk_editable_get_selection_bounds(text, NULL, NULL))
        gtk_editable_select_region(text, 0, -1);
    return G_SOURCE_REMOVE;
}

/* After GTK has handled this event, and before the next key. */
static void select_soon(GuiValueEntry *self)
{
    if (self->unit)
        g_idle_add_full(G_PRIORITY_HIGH, select_number, g_object_ref(self->text), g_object_unref);
}

/* What is typed next replaces the number, with or without a click. */
static void offer_to_replace(GuiValueEntry *self)
{
    self->is_fresh = TRUE;
    select_soon(self);
}

static void on_activate(GuiValueEntry *self)
{
    gui_value_entry_finish(self);
    offer_to_replace(self);
}

/* A click on selected text drops the selection when it ends. */
static gboolean on_event(GuiValueEntry *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (self->is_fresh && (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END)) {
        self->is_fresh = FALSE;
        select_soon(self);
    }
    return GDK_EVENT_PROPAGATE;
}

void gui_value_entry_set(GuiValueEntry *self, const EraSchemaField *schema, const char *name,
                         const char *value, gboolean is_default)
{
    self->schema = schema;
    text_set(&self->value, value);
    text_set(&self->entered, value);
    gboolean is_fresh = self->is_fresh;
    if (!g_str_equal(gui_value_entry_text(self), value)) {
        gtk_editable_set_text(self->text, value);
        self->is_fresh = is_fresh;
        select_soon(self);
    }
    set_style(self->text, "dim-label", is_default);
    if (self->unit)
        label_show(self->unit, schema->unit);
    name_control(self, name);
    name_control(self->text, name);
}

static void add_step_button(GuiValueEntry *self, const char *style, const char *icon,
                            const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(button, style);
    gtk_widget_set_tooltip_text(button, name);
    signal_follow(button, "clicked", on_step, self);
    gtk_widget_set_parent(button, GTK_WIDGET(self));
}

GtkWidget *gui_value_entry_new(gboolean is_number)
{
    GuiValueEntry *self =
        g_object_new(GUI_TYPE_VALUE_ENTRY, "css-name", is_number ? "spinbutton" : "entry", "valign",
                     GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    gtk_editable_set_width_chars(self->text, is_number ? 3 : 14);
    gtk_editable_set_max_width_chars(self->text, is_number ? 3 : 40);
    if (is_number) {
        gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"horizontal", NULL});
        self->unit =
            g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"dim-label", NULL}, NULL);
        gtk_widget_set_parent(GTK_WIDGET(self->unit), GTK_WIDGET(self));
        add_step_button(self, "down", "value-decrease-symbolic", "Decrease");
        add_step_button(self, "up", "value-increase-symbolic", "Increase");
    }
    return GTK_WIDGET(self);
}

static void gui_value_entry_dispose(GObject *object)
{
    GuiValueEntry *self = GUI_VALUE_ENTRY(object);
    g_clear_handle_id(&self->pause, g_source_remove);
    g_clear_pointer(&self->value, g_free);
    g_clear_pointer(&self->entered, g_free);
    while (gtk_widget_get_first_child(GTK_WIDGET(self)))
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(self)));
    G_OBJECT_CLASS(gui_value_entry_parent_class)->dispose(object);
}

static gboolean gui_value_entry_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(GUI_VALUE_ENTRY(widget)->text));
}

static void gui_value_entry_class_init(GuiValueEntryClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gui_value_entry_dispose;
    widget->grab_focus = gui_value_entry_grab_focus;
    gtk_widget_class_set_layout_manager_type(widget, GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
    entered_signal = signal_new("entered", GUI_TYPE_VALUE_ENTRY, G_TYPE_NONE);
    reverted_signal = signal_new("reverted", GUI_TYPE_VALUE_ENTRY, G_TYPE_NONE);
}

static void gui_value_entry_init(GuiValueEntry *self)
{
    self->text = g_object_new(GTK_TYPE_TEXT, "hexpand", TRUE, "enable-undo", FALSE,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_TEXT_BOX, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->text), GTK_WIDGET(self));
    signal_follow(self->text, "activate", on_activate, self);
    GtkEventController *click = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    signal_follow(click, "event", on_event, self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
    signal_follow(self->text, "changed", on_changed, self);

    GtkEventController *focus = gtk_event_controller_focus_new();
    signal_follow(focus, "enter", offer_to_replace, self);
    signal_follow(focus, "leave", gui_value_entry_finish, self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    signal_follow(keys, "key-pressed", on_key, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
