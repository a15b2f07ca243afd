#include "widgets/report-panel.h"

#include "core/object.h"
#include "widgets/item-list.h"
#include "widgets/page.h"

struct _GuiReportPanel {
    GtkBox parent;
    GtkStack *stack;
    GuiItemList *files;
    GuiItemList *problems;
    GuiItemList *changes;
};

G_DEFINE_FINAL_TYPE(GuiReportPanel, gui_report_panel, GTK_TYPE_BOX)

static void show_list(GuiReportPanel *self, GuiItemList *list, const char *name, GPtrArray *items,
                      const char *empty)
{
    guint count = 0;
    for (guint i = 0; items && i < items->len; i++)
        count += !((const GuiItem *)items->pdata[i])->is_heading;
    g_autofree char *title = count ? g_strdup_printf("%s (%u)", name, count) : g_strdup(name);
    gtk_stack_page_set_title(gtk_stack_get_page(self->stack, GTK_WIDGET(list)), title);
    gui_item_list_set_placeholder(list, empty);
    gui_item_list_set(list, items);
}

void gui_report_panel_hide_files(GuiReportPanel *self)
{
    gtk_stack_page_set_visible(gtk_stack_get_page(self->stack, GTK_WIDGET(self->files)), FALSE);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->problems));
}

void gui_report_panel_clear(GuiReportPanel *self, const char *text)
{
    show_list(self, self->files, "Files", NULL, text);
    show_list(self, self->problems, "Problems", NULL, text);
    show_list(self, self->changes, "Changes", NULL, text);
}

void gui_report_panel_show(GuiReportPanel *self, const ModReport *report, const GError *error)
{
    if (error) {
        gui_report_panel_clear(self, error->message);
        return;
    }
    show_list(self, self->files, "Files", report->files, "This mod has no files yet");
    show_list(self, self->problems, "Problems", report->findings, "No problems found");
    show_list(self, self->changes, "Changes", report->changes,
              report->changes ? "Nothing differs from the game" : report->no_changes);
}

static void on_chosen(GuiReportPanel *self, GuiItem *item)
{
    if (item->key)
        request_edit(self, item->key, item->number);
}

static void gui_report_panel_class_init(GuiReportPanelClass *class)
{
    template_load("widgets/report-panel.ui");
    template_child(GuiReportPanel, stack);
    template_child(GuiReportPanel, files);
    template_child(GuiReportPanel, problems);
    template_child(GuiReportPanel, changes);
    template_callback(on_chosen);
}

static void gui_report_panel_init(GuiReportPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
