#include "pages/home/home-page.h"

#include "core/object.h"

struct _GuiHomePage {
    GuiPage parent;
    GtkStack *ways;
    GtkLabel *absence;
};

G_DEFINE_FINAL_TYPE(GuiHomePage, gui_home_page, GUI_TYPE_PAGE)

static void gui_home_page_refresh(GuiPage *page, GameState *state)
{
    gboolean has_moved = gui_session_settings(gui_page_session(page))->game != NULL;
    g_autofree char *absence =
        g_strconcat(has_moved ? "It is no longer in the folder that you chose."
                              : "It was not found on this computer.",
                    " Choose or drop the folder that holds root.era.", NULL);
    gtk_label_set_text(GUI_HOME_PAGE(page)->absence, absence);
    const char *ways = state->snapshot->manifest_path ? "game" : "no-list";
    gtk_stack_set_visible_child_name(GUI_HOME_PAGE(page)->ways, state->game ? ways : "no-game");
}

static void gui_home_page_class_init(GuiHomePageClass *class)
{
    GUI_PAGE_CLASS(class)->refresh = gui_home_page_refresh;
    template_load("pages/home/home-page.ui");
    template_child(GuiHomePage, ways);
    template_child(GuiHomePage, absence);
}

static void gui_home_page_init(GuiHomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
