#include "widgets/review-panel.h"

#include "core/object.h"
#include "widgets/item-list.h"
#include "widgets/page.h"

struct _GuiReviewPanel {
    GtkBox parent;
    GtkStack *stack;
    GuiItemList *files;
    GuiItemList *problems;
    GuiItemList *changes;
};

G_DEFINE_FINAL_TYPE(GuiReviewPanel, gui_review_panel, GTK_TYPE_BOX)

static void show_list(GuiReviewPanel *self, GuiItemList *list, const char *name, GPtrArray *items,
                      const char *empty)
{
    g_autofree char *title =
        items && items->len > 0 ? g_strdup_printf("%s (%u)", name, items->len) : g_strdup(name);
    gtk_stack_page_set_title(gtk_stack_get_page(self->stack, GTK_WIDGET(list)), title);
    gui_item_list_set_placeholder(list, empty);
    gui_item_list_set(list, items);
}

void gui_review_panel_hide_files(GuiReviewPanel *self)
{
    gtk_stack_page_set_visible(gtk_stack_get_page(self->stack, GTK_WIDGET(self->files)), FALSE);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->problems));
}

void gui_review_panel_clear(GuiReviewPanel *self, const char *text)
{
    show_list(self, self->files, "Files", NULL, text);
    show_list(self, self->problems, "Problems", NULL, text);
    show_list(self, self->changes, "Changes", NULL, text);
}

void gui_review_panel_show(GuiReviewPanel *self, const Review *review, const GError *error)
{
    if (error) {
        gui_review_panel_clear(self, error->message);
        return;
    }
    show_list(self, self->files, "Files", review->files, "This mod has no files yet");
    show_list(self, self->problems, "Problems", review->findings, "No problems found");
    show_list(self, self->changes, "Changes", review->changes,
              review->changes ? "Nothing differs from the game" : review->no_changes);
}

static void on_chosen(GuiReviewPanel *self, GuiItem *item)
{
    if (item->key)
        request_edit(self, item->key, item->number);
}

static void gui_review_panel_class_init(GuiReviewPanelClass *class)
{
    template_load("widgets/review-panel.ui");
    template_child(GuiReviewPanel, stack);
    template_child(GuiReviewPanel, files);
    template_child(GuiReviewPanel, problems);
    template_child(GuiReviewPanel, changes);
    template_callback(on_chosen);
}

static void gui_review_panel_init(GuiReviewPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
