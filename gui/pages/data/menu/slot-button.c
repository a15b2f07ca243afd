#include "pages/data/menu/slot-button.h"

#include "core/item.h"
#include "core/object.h"
#include "widgets/controls.h"

struct _GuiSlotButton {
    GtkToggleButton parent;
    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *others;
};

G_DEFINE_FINAL_TYPE(GuiSlotButton, gui_slot_button, GTK_TYPE_TOGGLE_BUTTON)

void gui_slot_button_show(GuiSlotButton *self, const char *name, const GPtrArray *commands)
{
    const GuiItem *first = commands->len > 0 ? commands->pdata[0] : NULL;
    const GuiItem *faulty = NULL;
    for (guint i = 0; i < commands->len; i++) {
        const GuiItem *command = commands->pdata[i];
        faulty = command->style ? command : faulty;
    }
    g_autofree char *more = commands->len > 1 ? g_strdup_printf("+%u", commands->len - 1) : NULL;
    const GuiItem *pictured = faulty ? faulty : first;
    gtk_image_set_from_icon_name(self->icon, pictured ? pictured->icon : "list-add-symbolic");
    label_show(self->title, first ? first->title : "Empty");
    label_show(self->others, more);
    set_style(self, "empty", !first);
    set_style(self, "faulty", faulty != NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), name);
    name_control(self, name);
}

static void gui_slot_button_class_init(GuiSlotButtonClass *class)
{
    template_load("pages/data/menu/slot-button.ui");
    template_child(GuiSlotButton, icon);
    template_child(GuiSlotButton, title);
    template_child(GuiSlotButton, others);
}

static void gui_slot_button_init(GuiSlotButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
