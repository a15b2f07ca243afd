#include "widgets/model-view/model-steering.h"

#include <math.h>

#define RADIANS_A_PIXEL 0.01
#define KEY_PIXELS 20
#define ZOOM_STEP 0.25

/* Gestures tell how far they have come in all. */
typedef struct {
    GuiModelCanvas *canvas;
    double x;
    double y;
    double scale;
    gboolean has_place; /* of a pinch */
} Steering;

void model_steering_reset(GuiModelCanvas *canvas)
{
    EraSceneView *view = gui_model_canvas_change(canvas);
    view->turn = view->tilt = view->zoom = view->pan_x = view->pan_y = 0;
}

static void move(GuiModelCanvas *canvas, double x, double y, gboolean pan)
{
    EraSceneView *view = gui_model_canvas_change(canvas);
    double height = MAX(gtk_widget_get_height(GTK_WIDGET(canvas)), 1);
    if (pan) {
        view->pan_x += (float)(x / height);
        view->pan_y += (float)(y / height);
    } else {
        view->turn += (float)(x * RADIANS_A_PIXEL);
        view->tilt = (float)CLAMP(view->tilt + y * RADIANS_A_PIXEL, -1.9, 1.2);
    }
}

/* What is in the middle of the canvas stays there. */
static void zoom(GuiModelCanvas *canvas, double doublings)
{
    EraSceneView *view = gui_model_canvas_change(canvas);
    float wanted = (float)CLAMP(view->zoom + doublings, -2, 5);
    view->pan_x *= exp2f(wanted - view->zoom);
    view->pan_y *= exp2f(wanted - view->zoom);
    view->zoom = wanted;
}

static void on_begin(Steering *steering)
{
    *steering = (Steering){steering->canvas, .scale = 1};
    gtk_widget_grab_focus(GTK_WIDGET(steering->canvas));
}

static void on_drag(Steering *steering, double x, double y, GtkGestureSingle *drag)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    move(steering->canvas, x - steering->x, y - steering->y,
         gtk_gesture_single_get_current_button(drag) > GDK_BUTTON_PRIMARY || held & GDK_SHIFT_MASK);
    steering->x = x;
    steering->y = y;
}

/* Two fingers also move it. */
static void on_pinch(Steering *steering, double scale, GtkGesture *pinch)
{
    double x = 0;
    double y = 0;
    if (scale <= 0 || !gtk_gesture_get_bounding_box_center(pinch, &x, &y))
        return;
    if (steering->has_place)
        move(steering->canvas, x - steering->x, y - steering->y, TRUE);
    zoom(steering->canvas, log2(scale / steering->scale));
    *steering = (Steering){steering->canvas, x, y, scale, .has_place = TRUE};
}

static gboolean on_scroll(GuiModelCanvas *canvas, double x, double y)
{
    zoom(canvas, -CLAMP(y, -1, 1) * ZOOM_STEP);
    return TRUE;
}

static gboolean on_key(GuiModelCanvas *canvas, guint key, guint code, GdkModifierType held)
{
    int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int nearer = (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) -
                 (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract);
    if (held & (GDK_CONTROL_MASK | GDK_ALT_MASK) || !(x || y || nearer || key == GDK_KEY_Home))
        return FALSE;
    move(canvas, x * KEY_PIXELS, y * KEY_PIXELS, (held & GDK_SHIFT_MASK) != 0);
    zoom(canvas, nearer * ZOOM_STEP);
    if (key == GDK_KEY_Home)
        model_steering_reset(canvas);
    return TRUE;
}

static gpointer add(GuiModelCanvas *canvas, gpointer controller, const char *signal,
                    GCallback callback, gpointer data)
{
    g_signal_connect_swapped(controller, signal, callback, data);
    gtk_widget_add_controller(GTK_WIDGET(canvas), controller);
    return controller;
}

static gpointer add_gesture(GuiModelCanvas *canvas, GtkGesture *gesture, const char *signal,
                            GCallback callback)
{
    Steering *steering = g_new0(Steering, 1);
    steering->canvas = canvas;
    g_object_set_data_full(G_OBJECT(gesture), "steering", steering, g_free);
    g_signal_connect_swapped(gesture, "begin", G_CALLBACK(on_begin), steering);
    return add(canvas, gesture, signal, callback, steering);
}

void model_steering_attach(GuiModelCanvas *canvas)
{
    gtk_gesture_single_set_button(
        add_gesture(canvas, gtk_gesture_drag_new(), "drag-update", G_CALLBACK(on_drag)), 0);
    add_gesture(canvas, gtk_gesture_zoom_new(), "scale-changed", G_CALLBACK(on_pinch));
    add(canvas, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
        G_CALLBACK(on_scroll), canvas);
    add(canvas, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), canvas);
}
