#include "widgets/touch.h"

#include "widgets/controls.h"

/* A label's own tooltip is its text, where that is cut short. */
static const char *tooltip_of(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
        return gtk_label_get_text(GTK_LABEL(widget));
    return gtk_widget_get_tooltip_text(widget);
}

static void on_pressed(GtkGesture *gesture, double x, double y, GtkWidget *window)
{
    GtkWidget *widget = gtk_widget_pick(window, x, y, GTK_PICK_INSENSITIVE);
    while (widget && !tooltip_of(widget))
        widget = gtk_widget_get_parent(widget);
    if (!widget || GTK_IS_EDITABLE(widget))
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    GtkWidget *label = label_new(tooltip_of(widget), NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 50);
    GtkPopover *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", label, "position", GTK_POS_TOP, NULL);
    /* The window's content outlives a row, and is never insensitive. */
    GtkWidget *anchor = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    graphene_point_t at;
    if (gtk_widget_compute_point(window, anchor, &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
        gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    popover_show(popover, anchor);
}

void touch_show_tooltips(AdwApplicationWindow *window)
{
    GtkGesture *gesture = gtk_gesture_long_press_new();
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(gesture), TRUE);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    g_signal_connect(gesture, "pressed", G_CALLBACK(on_pressed), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(gesture));
}
