#include "pages/buildings/slot-button.h"

#include "core/object.h"

struct _GuiSlotButton {
    GtkToggleButton parent;
    guint position;

    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *others;
};

G_DEFINE_FINAL_TYPE(GuiSlotButton, gui_slot_button, GTK_TYPE_TOGGLE_BUTTON)

GuiSlotButton *gui_slot_button_new(guint position)
{
    GuiSlotButton *self = g_object_new(GUI_TYPE_SLOT_BUTTON, NULL);
    self->position = position;
    return self;
}

void gui_slot_button_show(GuiSlotButton *self, const char *icon, const char *label, guint others,
                          const char *style)
{
    g_autofree char *more = g_strdup_printf("+%u", others);
    g_autofree char *name = g_strdup_printf("Slot %u: %s", self->position, label);
    gtk_image_set_from_icon_name(self->icon, icon);
    gtk_label_set_text(self->title, label);
    gtk_label_set_text(self->others, more);
    gtk_widget_set_visible(GTK_WIDGET(self->others), others > 0);
    gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"slot", style, NULL});
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void gui_slot_button_class_init(GuiSlotButtonClass *class)
{
    template_load("pages/buildings/slot-button.ui");
    template_child(GuiSlotButton, icon);
    template_child(GuiSlotButton, title);
    template_child(GuiSlotButton, others);
}

static void gui_slot_button_init(GuiSlotButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
