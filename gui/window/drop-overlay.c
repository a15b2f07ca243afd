#include "window/drop-overlay.h"

#include "core/object.h"
#include "widgets/item-row.h"
#include "window/plan.h"

#define MAX_ROWS 7

struct _GuiDropOverlay {
    AdwBin parent;
    GtkLabel *heading;
    GtkBox *rows;
};

G_DEFINE_FINAL_TYPE(GuiDropOverlay, gui_drop_overlay, ADW_TYPE_BIN)

void gui_drop_overlay_show(GuiDropOverlay *self, const GPtrArray *plan)
{
    g_autoptr(GPtrArray) items = items_new();
    gboolean usable = FALSE;
    for (guint i = 0; i < plan->len; i++) {
        const PlanGroup *group = plan->pdata[i];
        g_autofree char *name = plan_group_name(group);
        g_autofree char *outlook = plan_group_outlook(group);
        GuiItem *item = items_add(items, NULL, outlook, name);
        item->icon = group->icon;
        item->style = group->choices->len > 0 ? "accent" : "warning";
        usable |= group->choices->len > 0;
    }
    gui_item_rows_fill(self->rows, items, MAX_ROWS);
    gtk_label_set_text(self->heading, usable ? "Drop to Start" : "Nothing to Do Here");
    gtk_widget_show(GTK_WIDGET(self));
}

void gui_drop_overlay_hide(GuiDropOverlay *self)
{
    gtk_widget_hide(GTK_WIDGET(self));
}

static void gui_drop_overlay_class_init(GuiDropOverlayClass *class)
{
    template_load("window/drop-overlay.ui");
    template_child(GuiDropOverlay, heading);
    template_child(GuiDropOverlay, rows);
}

static void gui_drop_overlay_init(GuiDropOverlay *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
