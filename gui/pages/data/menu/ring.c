#include "pages/data/menu/ring.h"

#include "core/object.h"
#include "pages/data/menu/slot-button.h"
#include "widgets/page.h"

#include <math.h>

#define MIN_SIZE 300
#define MAX_SIZE 580
/* As parts of the whole ring's width. */
#define SLOT_WIDTH 0.263
#define TRACK_WIDTH 0.737
#define HUB_WIDTH 0.40

struct _GuiRing {
    GtkWidget parent;
    GuiSlotButton *slots[ERA_MENU_SLOTS];
    guint selected;

    GtkWidget *track;
    GtkWidget *hub;
    GtkLabel *title;
};

G_DEFINE_FINAL_TYPE(GuiRing, gui_ring, GTK_TYPE_WIDGET)

static guint selected_signal;
static guint moved_signal;

guint gui_ring_selected(GuiRing *self)
{
    return self->selected;
}

void gui_ring_select(GuiRing *self, guint position)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->slots[position]), TRUE);
}

char *ring_slot_name(guint position, const GPtrArray *commands)
{
    const GuiItem *first = commands->len > 0 ? commands->pdata[0] : NULL;
    return g_strdup_printf("Slot %u: %s", position, first ? first->title : "Empty");
}

void gui_ring_show(GuiRing *self, const MenuOverview *overview)
{
    gtk_label_set_text(self->title, record_title(overview->building));
    for (guint i = 0; i < ERA_MENU_SLOTS; i++) {
        g_autofree char *name = ring_slot_name(i, overview->slots[i]);
        gui_slot_button_show(self->slots[i], name, overview->slots[i]);
    }
}

static void on_drag_begin(GtkDragSource *source)
{
    GtkWidget *widget = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source));
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(widget);
    g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, picture, gtk_widget_get_width(widget) / 2,
                             gtk_widget_get_height(widget) / 2);
}

void ring_allow_drag(GtkWidget *widget, guint position, const char *name)
{
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(G_TYPE_VARIANT, g_variant_new("(ums)", position, name));
    GtkEventController *source =
        g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE,
                     "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), NULL);
    gtk_widget_add_controller(widget, source);
}

static gboolean on_drop(GuiRing *self, const GValue *value, double x, double y,
                        GtkEventController *target)
{
    RingMove move = {0};
    g_variant_get(g_value_get_variant(value), "(um&s)", &move.from, &move.name);
    while (GTK_WIDGET(self->slots[move.to]) != gtk_event_controller_get_widget(target))
        move.to++;
    if (move.from != move.to)
        g_signal_emit(self, moved_signal, 0, &move);
    return TRUE;
}

static gboolean swap_with_neighbour(GtkWidget *widget, GVariant *step, gpointer data)
{
    GuiRing *self = GUI_RING(widget);
    guint to = (self->selected + g_variant_get_uint32(step)) % ERA_MENU_SLOTS;
    g_signal_emit(self, moved_signal, 0, &(RingMove){NULL, self->selected, to});
    return TRUE;
}

static gboolean gui_ring_grab_focus(GtkWidget *widget)
{
    GuiRing *self = GUI_RING(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->slots[self->selected]));
}

static void on_toggled(GuiRing *self, GtkToggleButton *button)
{
    for (guint i = 0; i < ERA_MENU_SLOTS; i++) {
        if (GTK_TOGGLE_BUTTON(self->slots[i]) == button && gtk_toggle_button_get_active(button) &&
            self->selected != i) {
            self->selected = i;
            g_signal_emit(self, selected_signal, 0);
        }
    }
}

/* The ring is one stop for Tab, and the arrows go round it. */
static gboolean gui_ring_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GuiRing *self = GUI_RING(widget);
    guint position = self->selected;
    if (gtk_widget_get_focus_child(widget)) {
        if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
            return FALSE;
        position +=
            direction == GTK_DIR_RIGHT || direction == GTK_DIR_DOWN ? 1 : ERA_MENU_SLOTS - 1;
    }
    GuiSlotButton *slot = self->slots[position % ERA_MENU_SLOTS];
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(slot), TRUE);
    return gtk_widget_grab_focus(GTK_WIDGET(slot));
}

static void gui_ring_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
    *minimum = MIN_SIZE;
    *natural = MAX_SIZE;
}

/* Centres a child of about `size` on a point. Large fonts may need more. */
static void place(GtkWidget *child, double x, double y, double size)
{
    int width = 0;
    int height = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    width = MAX(width, (int)size);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
    height = MAX(height, (int)size);
    GtkAllocation box = {(int)x - width / 2, (int)y - height / 2, width, height};
    gtk_widget_size_allocate(child, &box, -1);
}

static void gui_ring_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GuiRing *self = GUI_RING(widget);
    double size = MIN(MIN(width, height), MAX_SIZE);
    double x = width / 2.0;
    double y = height / 2.0;
    double radius = size * TRACK_WIDTH / 2;
    place(self->track, x, y, size * TRACK_WIDTH);
    place(self->hub, x, y, size * HUB_WIDTH);
    for (guint i = 0; i < ERA_MENU_SLOTS; i++) {
        double angle = 2 * G_PI * i / ERA_MENU_SLOTS;
        place(GTK_WIDGET(self->slots[i]), x + radius * sin(angle), y - radius * cos(angle),
              size * SLOT_WIDTH);
    }
}

static void gui_ring_dispose(GObject *object)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(object)))
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
    G_OBJECT_CLASS(gui_ring_parent_class)->dispose(object);
}

static void gui_ring_class_init(GuiRingClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_ring_dispose;
    GTK_WIDGET_CLASS(class)->focus = gui_ring_focus;
    GTK_WIDGET_CLASS(class)->grab_focus = gui_ring_grab_focus;
    GTK_WIDGET_CLASS(class)->measure = gui_ring_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gui_ring_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "ring");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
    selected_signal = signal_new("selected", GUI_TYPE_RING, G_TYPE_NONE);
    moved_signal = signal_new("moved", GUI_TYPE_RING, G_TYPE_POINTER);
    static const guint keys[] = {GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_widget_class_add_binding(GTK_WIDGET_CLASS(class), keys[i], GDK_CONTROL_MASK,
                                     swap_with_neighbour, "u", i < 2 ? 1 : ERA_MENU_SLOTS - 1);
    template_load("pages/data/menu/ring.ui");
    template_child(GuiRing, track);
    template_child(GuiRing, hub);
    template_child(GuiRing, title);
}

static void gui_ring_init(GuiRing *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < ERA_MENU_SLOTS; i++) {
        self->slots[i] = g_object_new(GUI_TYPE_SLOT_BUTTON, NULL);
        if (i > 0)
            g_object_set(self->slots[i], "group", self->slots[0], NULL);
        gtk_widget_set_parent(GTK_WIDGET(self->slots[i]), GTK_WIDGET(self));
        signal_follow(self->slots[i], "toggled", on_toggled, self);
        ring_allow_drag(GTK_WIDGET(self->slots[i]), i, NULL);
        signal_follow(drop_target_attach(self->slots[i], G_TYPE_VARIANT, GDK_ACTION_MOVE), "drop",
                      on_drop, self);
    }
    gui_ring_select(self, 0);
}
