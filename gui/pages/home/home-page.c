#include "pages/home/home-page.h"

#include "core/object.h"

struct _GuiHomePage {
    GuiPage parent;
    GtkStack *ways;
};

G_DEFINE_FINAL_TYPE(GuiHomePage, gui_home_page, GUI_TYPE_PAGE)

static void gui_home_page_refresh(GuiPage *page, GameState *state)
{
    const char *ways = state->snapshot->manifest_path ? "game" : "no-list";
    gtk_stack_set_visible_child_name(GUI_HOME_PAGE(page)->ways, state->game ? ways : "no-game");
}

static void gui_home_page_class_init(GuiHomePageClass *class)
{
    GUI_PAGE_CLASS(class)->refresh = gui_home_page_refresh;
    template_load("pages/home/home-page.ui");
    template_child(GuiHomePage, ways);
}

static void gui_home_page_init(GuiHomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
