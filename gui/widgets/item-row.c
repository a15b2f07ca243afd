#include "widgets/item-row.h"

#include "core/object.h"
#include "widgets/controls.h"

#define INDENT 16

struct _GuiItemRow {
    GtkBox parent;
    GuiItem *item;
    gulong changed;

    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkLabel *tag;
};

G_DEFINE_FINAL_TYPE(GuiItemRow, gui_item_row, GTK_TYPE_BOX)

GtkWidget *gui_item_row_new(gboolean wrap)
{
    GuiItemRow *self = g_object_new(GUI_TYPE_ITEM_ROW, NULL);
    if (wrap) {
        box_stack_texts(gtk_widget_get_parent(GTK_WIDGET(self->title)));
        gtk_label_set_wrap(self->title, TRUE);
        /* Without a least width GTK would try a letter to a line, which is slow. */
        gtk_label_set_width_chars(self->title, 16);
        gtk_label_set_max_width_chars(self->title, 20);
        gtk_label_set_lines(self->title, 8);
        gtk_label_set_ellipsize(self->title, PANGO_ELLIPSIZE_END);
    }
    return GTK_WIDGET(self);
}

static void show_item(GuiItemRow *self)
{
    static const char *const arrows[] = {
        [ITEM_CLOSED] = "pan-end-symbolic",
        [ITEM_OPEN] = "pan-down-symbolic",
    };
    const GuiItem *item = self->item;
    const char *icon = item->branch == ITEM_LEAF ? item->icon : arrows[item->branch];
    gtk_image_set_from_icon_name(self->icon, icon);
    gtk_widget_set_visible(GTK_WIDGET(self->icon), icon != NULL);
    gtk_widget_set_margin_start(GTK_WIDGET(self), (int)item->depth * INDENT);
    label_show(self->title, item->title);
    label_show(self->subtitle, item->subtitle);
    label_show(self->tag, item->tag);

    set_style(self, "item-heading", item->is_heading);
    const char *style = item->style ? item->style : "dim-label";
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon), (const char *[]){style, NULL});
    gtk_widget_set_css_classes(GTK_WIDGET(self->tag), (const char *[]){"caption", style, NULL});
}

void gui_item_row_set(GuiItemRow *self, GuiItem *item)
{
    if (self->item)
        g_clear_signal_handler(&self->changed, self->item);
    g_set_object(&self->item, item);
    if (!item)
        return;
    self->changed = g_signal_connect_swapped(item, "changed", G_CALLBACK(show_item), self);
    show_item(self);
}

GuiItem *gui_item_row_get(GuiItemRow *self)
{
    return self->item;
}

static void append_row(GtkBox *box, GuiItem *item)
{
    GtkWidget *row = gui_item_row_new(TRUE);
    gui_item_row_set(GUI_ITEM_ROW(row), item);
    gtk_box_append(box, row);
}

void gui_item_rows_fill(GtkBox *box, const GPtrArray *items, guint limit)
{
    box_clear(box);
    for (guint i = 0; i < MIN(items->len, limit); i++)
        append_row(box, items->pdata[i]);
    if (items->len > limit) {
        g_autoptr(GPtrArray) rest = items_new();
        g_autofree char *text = g_strdup_printf("and %u more", items->len - limit);
        GuiItem *item = items_add(rest, NULL, text, NULL);
        item->icon = "view-more-horizontal-symbolic";
        append_row(box, item);
    }
    gtk_widget_set_visible(GTK_WIDGET(box), items->len > 0);
}

/* Tells in full what the row has no room for. */
static gboolean on_query_tooltip(GuiItemRow *self, int x, int y, gboolean keyboard,
                                 GtkTooltip *tooltip)
{
    GtkLabel *labels[] = {self->title, self->subtitle};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (pango_layout_is_ellipsized(gtk_label_get_layout(labels[i]))) {
            gtk_tooltip_set_text(tooltip, gtk_label_get_text(labels[i]));
            return TRUE;
        }
    }
    return FALSE;
}

static void gui_item_row_dispose(GObject *object)
{
    gui_item_row_set(GUI_ITEM_ROW(object), NULL);
    G_OBJECT_CLASS(gui_item_row_parent_class)->dispose(object);
}

static void gui_item_row_class_init(GuiItemRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_item_row_dispose;
    template_load("widgets/item-row.ui");
    template_child(GuiItemRow, icon);
    template_child(GuiItemRow, title);
    template_child(GuiItemRow, subtitle);
    template_child(GuiItemRow, tag);
    template_callback(on_query_tooltip);
}

static void gui_item_row_init(GuiItemRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
