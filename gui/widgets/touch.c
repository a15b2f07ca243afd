#include "widgets/touch.h"

#include "widgets/controls.h"

typedef struct {
    GtkWidget *anchor;
    char *text;
    GdkRectangle place;
} Tip;

static void tip_free(gpointer data)
{
    Tip *tip = data;
    g_object_unref(tip->anchor);
    g_free(tip->text);
    g_free(tip);
}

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
    /* The window's content outlives a row, and is never insensitive. */
    GtkWidget *anchor = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    graphene_point_t at;
    if (!widget || GTK_IS_EDITABLE(widget) ||
        !gtk_widget_compute_point(window, anchor, &GRAPHENE_POINT_INIT((float)x, (float)y), &at))
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    Tip *tip = g_new(Tip, 1);
    *tip = (Tip){g_object_ref(anchor), g_strdup(tooltip_of(widget)), {(int)at.x, (int)at.y, 1, 1}};
    g_object_set_data_full(G_OBJECT(gesture), "tip", tip, tip_free);
}

static gboolean show_tip(gpointer data)
{
    const Tip *tip = data;
    if (!gtk_widget_get_mapped(tip->anchor))
        return G_SOURCE_REMOVE;
    GtkWidget *label = label_new(tip->text, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 50);
    popover_show(g_object_new(GTK_TYPE_POPOVER, "child", label, "position", GTK_POS_TOP,
                              "pointing-to", &tip->place, NULL),
                 tip->anchor);
    return G_SOURCE_REMOVE;
}

/* Only once the finger is lifted: a popover would take the end of a press that began elsewhere. */
static void on_end(GtkGesture *gesture)
{
    Tip *tip = g_object_steal_data(G_OBJECT(gesture), "tip");
    if (tip)
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, show_tip, tip, tip_free);
}

void touch_show_tooltips(AdwApplicationWindow *window)
{
    GtkGesture *gesture = gtk_gesture_long_press_new();
    gtk_gesture_single_set_touch_only(GTK_GESTURE_SINGLE(gesture), TRUE);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    g_signal_connect(gesture, "pressed", G_CALLBACK(on_pressed), window);
    g_signal_connect(gesture, "end", G_CALLBACK(on_end), NULL);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(gesture));
}
