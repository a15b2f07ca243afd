#include "driver.h"
#include "fixtures.h"

#define OBJECTS FIRST_MOD "/data/objects.xml"

static void test_fill_and_empty_slots(void)
{
    app_start();
    click("Change a Building");
    click("Barracks");
    see("This slot is empty");
    click("Search");
    type_text("elder");
    wait_until(!shows("league_veh_tank_01"));
    click("Elder Giant");
    g_assert_false(test_exists(OBJECTS));
    click("Save into Mod");
    see("Saved in “My Mod”, and unlocked for this faction");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Command[@Position='0'][@Type='TrainSquad']"), ==,
                    "thorn_veh_giant_01");
    assert_contains(value_at(FIRST_MOD "/data/techs.xml", "//Tech[@name='league_basic']"),
                    "thorn_veh_giant_01");

    click("Slot 1: Rangers");
    click("Research a Tech");
    click("Search");
    press("ctrl+a");
    type_text("citadel");
    click("Raise Citadel");
    click("Save into Mod");
    wait_until(!shows("league_inf_ranger_01"));
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Command[@Position='1']/@Type"), ==, "Research");

    click("Slot 2: Sappers");
    click("Empty the Slot");
    wait_for_widget(NULL, "Slot 2: Empty");
    g_assert_cmpstr(value_at(OBJECTS, "count(" BARRACKS "/Command[@Position='2'])"), ==, "0");
    assert_contains(erakit(0, "game", "which", "data/objects.xml")->out, "My Mod");
    erakit(0, "check");
    app_stop();
}

static void test_broken_table(void)
{
    make_mod("broken", "Broken", BARRACKS "/Hitpoints", "1");
    test_replace("broken/ModData/data/objects.xml", ">1</Hitpoints>", ">1</Hitpionts></Hitpoints>");
    app_start();
    click("No Mod Yet");
    click("Broken");
    go_to_page("Buildings");
    see("</Hitpionts>");
    click("Show the Line");
    wait_until(find_type("GuiCodeView") && code_line() == 359);
    app_stop();
}

GUI_TESTS
{
    test_add("/buildings/fill-and-empty-slots", test_fill_and_empty_slots);
    test_add("/buildings/broken-table", test_broken_table);
}
