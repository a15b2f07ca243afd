#include "widgets/drop-site.h"

G_DEFINE_INTERFACE(GuiDropSite, gui_drop_site, GTK_TYPE_WIDGET)

static void gui_drop_site_default_init(GuiDropSiteInterface *iface)
{
}

GuiDropSite *drop_site_around(GtkWidget *under)
{
    return under ? (GuiDropSite *)gtk_widget_get_ancestor(under, GUI_TYPE_DROP_SITE) : NULL;
}
