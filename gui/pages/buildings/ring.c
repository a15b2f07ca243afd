#include "pages/buildings/ring.h"

#include "core/object.h"
#include "pages/buildings/slot-button.h"

#include <math.h>

#define MIN_SIZE 310
#define MAX_SIZE 580
/* As parts of the whole ring's width. */
#define SLOT_WIDTH 0.255
#define TRACK_WIDTH 0.745
#define HUB_WIDTH 0.41

struct _GuiRing {
    GtkWidget parent;
    GuiSlotButton *slots[ERA_MENU_SLOTS];
    guint selected;

    GtkWidget *track;
    GtkWidget *hub;
    GtkLabel *title;
    GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE(GuiRing, gui_ring, GTK_TYPE_WIDGET)

static guint selected_signal;

const char *ring_icon_for(const char *type)
{
    static const char *const icons[][2] = {
        {"TrainSquad", "system-users-symbolic"},
        {"TrainUnit", "avatar-default-symbolic"},
        {"Research", "applications-science-symbolic"},
        {"Build", "applications-engineering-symbolic"},
        {"BuildOther", "applications-engineering-symbolic"},
        {"Kill", "user-trash-symbolic"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(icons); i++) {
        if (g_ascii_strcasecmp(type, icons[i][0]) == 0)
            return icons[i][1];
    }
    return "emblem-system-symbolic";
}

guint gui_ring_selected(GuiRing *self)
{
    return self->selected;
}

void gui_ring_select(GuiRing *self, guint position)
{
    self->selected = position;
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->slots[position]), TRUE);
}

static void show_slot(GuiSlotButton *button, const EraSlot *slot)
{
    if (slot->n_commands == 0) {
        gui_slot_button_show(button, "list-add-symbolic", "Empty", 0, "empty");
        return;
    }
    gboolean faulty = FALSE;
    for (guint i = 0; i < slot->n_commands; i++)
        faulty |= slot->commands[i].missing || slot->commands[i].untrainable;
    gui_slot_button_show(button,
                         faulty ? "dialog-warning-symbolic" : ring_icon_for(slot->commands[0].type),
                         slot->commands[0].label, slot->n_commands - 1, faulty ? "faulty" : NULL);
}

void gui_ring_show(GuiRing *self, const EraMenu *menu)
{
    const EraRecord *building = menu->building;
    gtk_label_set_text(self->title,
                       building->display_name ? building->display_name : building->name);
    gtk_label_set_text(self->subtitle, building->name);
    for (guint i = 0; i < ERA_MENU_SLOTS; i++)
        show_slot(self->slots[i], &menu->slots[i]);
}

void gui_ring_propose(GuiRing *self, EraSlotAction action, const char *label)
{
    const char *icon = ring_icon_for(action == ERA_SLOT_TRAIN ? "TrainSquad" : "Research");
    gui_slot_button_show(self->slots[self->selected], icon, label, 0, "proposed");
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
    GTK_WIDGET_CLASS(class)->measure = gui_ring_measure;
    GTK_WIDGET_CLASS(class)->size_allocate = gui_ring_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "ring");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
    selected_signal = signal_new("selected", GUI_TYPE_RING, G_TYPE_NONE);
    template_load("pages/buildings/ring.ui");
    template_child(GuiRing, track);
    template_child(GuiRing, hub);
    template_child(GuiRing, title);
    template_child(GuiRing, subtitle);
}

static void gui_ring_init(GuiRing *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < ERA_MENU_SLOTS; i++) {
        self->slots[i] = gui_slot_button_new(i);
        if (i > 0)
            g_object_set(self->slots[i], "group", self->slots[0], NULL);
        gtk_widget_set_parent(GTK_WIDGET(self->slots[i]), GTK_WIDGET(self));
        signal_follow(self->slots[i], "toggled", on_toggled, self);
    }
    gui_ring_select(self, 0);
}
