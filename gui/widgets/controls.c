#include "widgets/controls.h"

void name_control(gpointer widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void set_style(gpointer widget, const char *style, gboolean on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

GtkWidget *label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text ? text : "", "xalign", 0.0,
                                    "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

static gboolean on_query_tooltip(GtkLabel *label, int x, int y, gboolean keyboard,
                                 GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return pango_layout_is_ellipsized(gtk_label_get_layout(label));
}

/* Pango takes long to try a text at the width of a letter, so it has a least width. */
GtkWidget *short_label_new(const char *text, const char *style)
{
    GtkWidget *label = label_new(text, style);
    g_object_set(label, "width-chars", 14, "max-width-chars", 14, "hexpand", TRUE, "has-tooltip",
                 TRUE, NULL);
    short_label_set_wrap(GTK_LABEL(label), FALSE);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    return label;
}

void short_label_set_wrap(GtkLabel *label, gboolean wrap)
{
    gtk_label_set_wrap(label, wrap);
    gtk_label_set_ellipsize(label, wrap ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
}

void label_show(GtkLabel *label, const char *text)
{
    if (g_strcmp0(gtk_label_get_text(label), text) != 0)
        gtk_label_set_text(label, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text && text[0]);
}

GtkWidget *icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_widget_set_tooltip_text(button, name);
    name_control(button, name);
    return button;
}

void box_clear(GtkBox *box)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(box)))
        gtk_box_remove(box, gtk_widget_get_first_child(GTK_WIDGET(box)));
}

/* After a click in it, GTK 4.8 may still take the pointer to be over the closed popover, and would
 * crash at the window's next layout. It looks again when a widget there becomes insensitive. */
static void take_away(GtkWidget *popover)
{
    gtk_widget_set_sensitive(popover, FALSE);
    gtk_widget_unparent(popover);
}

static void drop_popover(gpointer popover)
{
    take_away(popover);
    g_object_unref(popover);
}

/* A menu's action is activated after it has closed, and needs the anchor until then. */
static void on_popover_closed(GtkPopover *popover)
{
    g_idle_add_once(drop_popover, g_object_ref(popover));
}

void popover_show(GtkPopover *popover, GtkWidget *anchor)
{
    gtk_widget_set_parent(GTK_WIDGET(popover), anchor);
    g_signal_connect(popover, "closed", G_CALLBACK(on_popover_closed), NULL);
    g_signal_connect_object(anchor, "destroy", G_CALLBACK(take_away), popover, G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
}

static gboolean on_mapped(GSignalInvocationHint *hint, guint count, const GValue *values,
                          gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (!GTK_IS_BUTTON(widget))
        return TRUE;
    GtkWidget *parent = gtk_widget_get_parent(widget);
    gboolean inner =
        GTK_IS_MENU_BUTTON(parent) || ADW_IS_SPLIT_BUTTON(parent) || GTK_IS_DROP_DOWN(parent);
    const char *name = gtk_widget_get_tooltip_text(inner ? parent : widget);
    if (!name && GTK_IS_MENU_BUTTON(parent))
        name = gtk_menu_button_get_label(GTK_MENU_BUTTON(parent));
    if (name && (inner || gtk_button_get_icon_name(GTK_BUTTON(widget))))
        name_control(widget, name);
    return TRUE;
}

void name_inner_buttons(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_mapped, NULL, NULL);
}

static GtkSizeRequestMode stack_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void stack_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline)
{
    gboolean tall = orientation == GTK_ORIENTATION_VERTICAL;
    *least = *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int its_least = 0;
        int its_natural = 0;
        gtk_widget_measure(child, orientation, tall ? for_size : -1, &its_least, &its_natural, NULL,
                           NULL);
        *least = tall ? *least + its_least : MAX(*least, its_least);
        *natural = tall ? *natural + its_natural : MAX(*natural, its_natural);
    }
}

static void stack_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkAllocation place = {.width = width};
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &place.height, NULL, NULL);
        if (gtk_widget_should_layout(child))
            gtk_widget_size_allocate(child, &place, -1);
        place.y += place.height;
    }
}

void box_stack_texts(GtkWidget *box)
{
    gtk_widget_set_layout_manager(
        box, gtk_custom_layout_new(stack_request_mode, stack_measure, stack_allocate));
}
