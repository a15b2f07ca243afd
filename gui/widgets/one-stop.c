#include "widgets/one-stop.h"

struct _GuiOneStop {
    AdwBin parent;
};

G_DEFINE_FINAL_TYPE(GuiOneStop, gui_one_stop, ADW_TYPE_BIN)

static gboolean gui_one_stop_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *list = adw_bin_get_child(ADW_BIN(widget));
    GtkWidget *row = gtk_widget_get_focus_child(list);
    if (!row)
        row = GTK_WIDGET(gtk_list_box_get_selected_row(GTK_LIST_BOX(list)));
    gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
    return gtk_widget_child_focus(is_tab && row ? row : list, direction);
}

static void gui_one_stop_class_init(GuiOneStopClass *class)
{
    GTK_WIDGET_CLASS(class)->focus = gui_one_stop_focus;
}

static void gui_one_stop_init(GuiOneStop *self)
{
}
