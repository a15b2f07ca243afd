/* "My Changes", judged by the mod's files. */
#include "data.h"

#include <string.h>

#define OBJECTS "tough/ModData/data/objects.xml"
#define TECHS "tough/ModData/data/techs.xml"

static void open_changes(void)
{
    app_start();
    gui_session_set_mod(gui_window_session(app_window()), "tough");
    go_to_page("Data");
    click("My Changes");
}

static void select_first(const char *words)
{
    press("ctrl+f");
    press("ctrl+a");
    type_text(words);
    wait_until(shows(words) && !shows("Barracks"));
    tab_to("GuiItemList");
}

static void test_link_and_revert(void)
{
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    change_mod("tough", BARRACKS "/LOS", "5");
    open_changes();
    resize_window(800, 600);
    see("2 changes in “Tough”");
    assert_usable();
    click("Hit points 12500 → 99999");
    see("Game: 12500");
    click("Back");

    GtkWidget *row = gtk_widget_get_ancestor(wait_for_widget(NULL, "Hit points 12500 → 99999"),
                                             g_type_from_name("GuiItemRow"));
    click_widget(gtk_widget_get_last_child(row));
    see("1 change in");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Hitpoints"), ==, "12500");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/LOS"), ==, "5");
    press("ctrl+z");
    see("2 changes in");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Hitpoints"), ==, "99999");
    app_stop();
}

static void test_files_and_lists(void)
{
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    test_write("tough/ModData/data/extra.txt", "more");
    erakit(0, "mod", "add", "tough", "data/techs.xml");
    erakit(0, "set", TECHS, "//Tech[@name='league_leader_okafor']/Effects/Effect/@amount", "3");
    erakit(0, "set", TECHS, "//Tech[@name='league_leader_okafor']//Effect[.='SupplyDrop']",
           "Other");
    erakit(0, "mod", "add", "tough", "data/gamedata.xml");
    test_replace("tough/ModData/data/gamedata.xml", "</GameData>",
                 "<First>1</First><Second>2</Second></GameData>");
    open_changes();
    see("extra.txt");
    select_first("extra.txt");
    press("Delete");
    wait_until(!test_exists("tough/ModData/data/extra.txt"));

    select_first("+200%");
    press("Delete");
    wait_until(strstr(test_read(TECHS), "amount=\"1.1\" subtype=\"Hitpoints\""));
    assert_contains(test_read(TECHS), ">Other<");

    /* A file without records goes back as a whole. */
    select_first("gamedata");
    press("Delete");
    click("Revert All");
    wait_until(!test_exists("tough/ModData/data/gamedata.xml"));
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Hitpoints"), ==, "99999");
    app_stop();
}

GUI_TESTS
{
    test_add("/changes/link-and-revert", test_link_and_revert);
    test_add("/changes/files-and-lists", test_files_and_lists);
}
