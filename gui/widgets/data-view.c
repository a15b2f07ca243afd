#include "widgets/data-view.h"

#include "widgets/page.h"

G_DEFINE_INTERFACE(GuiDataView, gui_data_view, GTK_TYPE_WIDGET)

static void gui_data_view_default_init(GuiDataViewInterface *iface)
{
}

void data_views_show(GtkStack *stack, const DataPlace *place)
{
    for (GtkWidget *view = gtk_widget_get_first_child(GTK_WIDGET(stack)); view;
         view = gtk_widget_get_next_sibling(view)) {
        const GuiDataViewInterface *iface = GUI_DATA_VIEW_GET_IFACE(view);
        gboolean suits = !iface->suits || iface->suits(GUI_DATA_VIEW(view), place);
        /* The stack follows the widget, and its switcher the page. */
        gtk_widget_set_visible(view, suits);
        gtk_stack_page_set_visible(gtk_stack_get_page(stack, view), suits);
    }
    GuiDataView *shown = GUI_DATA_VIEW(gtk_stack_get_visible_child(stack));
    GUI_DATA_VIEW_GET_IFACE(shown)->show(shown, place);
}

void data_views_find(GtkStack *stack)
{
    GuiDataView *shown = GUI_DATA_VIEW(gtk_stack_get_visible_child(stack));
    if (GUI_DATA_VIEW_GET_IFACE(shown)->find)
        GUI_DATA_VIEW_GET_IFACE(shown)->find(shown);
}

void request_record(gpointer widget, const char *kind, const char *name, const char *field)
{
    gtk_widget_activate_action(widget, "win.show-record", "(sss)", kind, name, field ? field : "");
}

void request_job(gpointer widget, GuiJob *job)
{
    gui_page_submit(gtk_widget_get_ancestor(widget, GUI_TYPE_PAGE), job);
}
