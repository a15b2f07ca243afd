#include "pages/data/menu/command-row.h"

#include "core/words.h"
#include "pages/data/menu/ring.h"
#include "widgets/controls.h"

#include <era/menus.h>

static void add_action(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static GMenu *make_menu(const MenuOverview *overview, guint position, guint index)
{
    g_autoptr(GMenu) slots = g_menu_new();
    for (guint to = 0; to < ERA_MENU_SLOTS; to++) {
        g_autofree char *name = ring_slot_name(to, overview->slots[to]);
        g_autofree char *label = words_label(name);
        if (to != position)
            add_action(slots, label, "slot.move", g_variant_new("(uu)", index, to));
    }
    GMenu *menu = g_menu_new();
    if (overview->menu->slots[position].commands[index].record)
        add_action(menu, "_Open", "slot.open", g_variant_new_uint32(index));
    add_action(menu, "Re_place…", "slot.replace", g_variant_new_uint32(index));
    g_menu_append_submenu(menu, "_Move To", G_MENU_MODEL(slots));
    add_action(menu, "_Remove", "slot.remove", g_variant_new_uint32(index));
    return menu;
}

GtkWidget *command_row_new(const MenuOverview *overview, guint position, guint index)
{
    const GuiItem *item = overview->slots[position]->pdata[index];
    GtkWidget *icon = gtk_image_new_from_icon_name(item->icon);
    gtk_widget_add_css_class(icon, item->style ? item->style : "dim-label");

    GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(texts), label_new(item->title, NULL));
    if (item->subtitle)
        gtk_box_append(GTK_BOX(texts), label_new(item->subtitle, "command-note"));

    g_autoptr(GMenu) menu = make_menu(overview, position, index);
    g_autofree char *name = g_strdup_printf("Change “%s”", item->title);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model", menu,
                     "tooltip-text", name, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    gtk_widget_add_css_class(row, "command");
    gtk_box_append(GTK_BOX(row), icon);
    gtk_box_append(GTK_BOX(row), texts);
    gtk_box_append(GTK_BOX(row), button);
    ring_allow_drag(row, position, item->key);
    return row;
}
