/* A widget that gives some dropped files a meaning of its own. The window takes every drop, and
 * asks the site under the pointer first. */
#pragma once

#include <gtk/gtk.h>

#define GUI_TYPE_DROP_SITE (gui_drop_site_get_type())
G_DECLARE_INTERFACE(GuiDropSite, gui_drop_site, GUI, DROP_SITE, GtkWidget)

/* `under` is the widget at the pointer, and `paths` ends with NULL. Each returns whether the files
 * are for this site. */
struct _GuiDropSiteInterface {
    GTypeInterface parent;
    /* Shows where they would go. `under` is NULL once they have left. */
    gboolean (*hover)(GuiDropSite *site, GtkWidget *under, const char *const *paths);
    gboolean (*drop)(GuiDropSite *site, GtkWidget *under, const char *const *paths);
};

/* The site that holds `under`, or NULL. `under` may be NULL. */
GuiDropSite *drop_site_around(GtkWidget *under);
