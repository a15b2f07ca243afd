/* The tech tree. */
#include "data.h"

static graphene_rect_t card_bounds(const char *title)
{
    GtkWidget *card =
        gtk_widget_get_ancestor(wait_for_widget("GuiTreeChart", title), GTK_TYPE_BUTTON);
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(card, frontmost(), &box));
    return box;
}

static void test_edit_a_tech(void)
{
    app_start();
    go_to_page("Data");
    click("Tech Tree");
    see("180 Amber");
    see("Rangers: hit points +25%");
    graphene_rect_t first = card_bounds("Long Barrels");
    graphene_rect_t second = card_bounds("Plated Coats");
    g_assert_cmpfloat(first.origin.y, ==, second.origin.y);
    g_assert_cmpfloat(first.origin.x + first.size.width, <, second.origin.x);

    click_in("GuiTreeChart", "Long Barrels");
    enter_field("Cost: Amber", "77");
    g_assert_cmpstr(value_at(FIRST_MOD "/data/techs.xml",
                             "//Tech[@name='league_ranger_upgrade1']/Cost[@ResourceType='Amber']"),
                    ==, "77");
    click("Back");
    see("77 Amber");
    app_stop();
}

static void test_by_keyboard(void)
{
    app_start();
    resize_window(800, 600);
    go_to_page("Data");
    click("Tech Tree");
    see("Barracks");
    assert_usable();
    pick("Captain Inès Moreau", "yew");
    wait_until(!shows("Barracks"));
    tab_to("GuiTreeChart");
    press("Right");
    press("Tab");
    g_assert_false(focus_is_in("GuiTreeChart"));
    tab_to("GuiTreeChart");
    press("Return");
    see("thorn_sprout_upgrade2");
    app_stop();
}

GUI_TESTS
{
    test_add("/tree/edit-a-tech", test_edit_a_tech);
    test_add("/tree/by-keyboard", test_by_keyboard);
}
