/* A building's Menu tab, judged by the mod's files. */
#include "data.h"
#include "drag.h"

#define OBJECTS FIRST_MOD "/data/objects.xml"
#define KEEP_2 "//Object[@name='league_bldg_keep_02']"

static void open_menu(const char *building)
{
    app_start();
    click("Change a Building");
    click(building);
    click("Menu");
}

static void pick_target(const char *words, const char *title)
{
    wait_until(find_type("GuiPicker"));
    type_text(words);
    click_in("GuiPicker", title);
}

static const char *slot_of(const char *building, const char *target)
{
    settle();
    return value_at(OBJECTS, test_format("%s/Command[.='%s']/@Position", building, target));
}

static void test_fill_and_empty_slots(void)
{
    open_menu("Barracks");
    resize_window(800, 600);
    see("This slot is empty");
    see("Recycle the building");
    assert_usable();
    click("Add…");
    g_assert_false(test_exists(OBJECTS));
    pick_target("elder", "Elder Giant");
    see("Saved in “My Mod”, and unlocked for this faction");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Command[@Position='0'][@Type='TrainSquad']"), ==,
                    "thorn_veh_giant_01");
    assert_contains(value_at(FIRST_MOD "/data/techs.xml", "//Tech[@name='league_basic']"),
                    "thorn_veh_giant_01");

    click("Slot 1: Rangers");
    click("Change “Rangers”");
    click("Replace…");
    pick_target("citadel", "Raise Citadel");
    click("Change Anyway");
    wait_for_widget(NULL, "Slot 1: Raise Citadel");
    g_assert_cmpstr(value_at(OBJECTS, BARRACKS "/Command[@Position='1']/@Type"), ==, "Research");

    click("Slot 2: Sappers");
    click("Empty the Slot");
    click("Change Anyway");
    wait_for_widget(NULL, "Slot 2: Empty");
    g_assert_cmpstr(value_at(OBJECTS, "count(" BARRACKS "/Command[@Position='2'])"), ==, "0");
    assert_contains(erakit(0, "game", "which", "data/objects.xml")->out, "My Mod");
    erakit(0, "check");
    app_stop();
}

static void test_nothing_is_lost_unasked(void)
{
    open_menu("Barracks");
    click("Slot 0: Empty");
    press("Left");
    see("Slot 7");
    click("Add…");
    pick_target("bulwark", "Bulwark Tank");
    g_assert_cmpstr(slot_of(BARRACKS, "league_veh_tank_01"), ==, "7");
    g_assert_cmpstr(value_at(OBJECTS, "count(" BARRACKS "/Command[@Position='7'])"), ==, "3");

    const char *before = test_read(OBJECTS);
    click("Empty the Slot");
    see("no leader can get");
    assert_usable();
    click("Cancel");
    settle();
    g_assert_cmpstr(test_read(OBJECTS), ==, before);

    /* The Foundry still offers it, so there is no question. */
    click("Change “Bulwark Tank”");
    click("Remove");
    wait_until(!shows("Bulwark Tank"));
    g_assert_cmpstr(value_at(OBJECTS, "count(" BARRACKS "/Command[@Position='7'])"), ==, "2");
    app_stop();
}

static void test_drag(void)
{
    open_menu("Barracks");
    drag_widget(wait_for_widget(NULL, "Slot 1: Rangers"), wait_for_widget(NULL, "Slot 2: Sappers"));
    wait_for_widget(NULL, "Slot 1: Sappers");
    g_assert_cmpstr(slot_of(BARRACKS, "league_inf_ranger_01"), ==, "2");
    g_assert_cmpstr(slot_of(BARRACKS, "league_inf_sapper_01"), ==, "1");

    press("Right");
    see("Only Captain Inès Moreau");
    GtkWidget *row = gtk_widget_get_parent(wait_for_widget(NULL, "Change “Warden”"));
    drag_widget(row, wait_for_widget(NULL, "Slot 0: Empty"));
    wait_for_widget(NULL, "Slot 0: Warden");
    g_assert_cmpstr(slot_of(BARRACKS, "league_inf_warden_01"), ==, "0");
    g_assert_cmpstr(slot_of(BARRACKS, "league_inf_medic_01"), ==, "3");
    app_stop();
}

static void test_stages_by_keyboard(void)
{
    open_menu("Outpost");
    see("2. Citadel");
    tab_to("GuiRing");
    press("Right");
    press("ctrl+Left");
    wait_until(test_exists(OBJECTS));
    g_assert_cmpstr(slot_of(KEEP_2, "league_veh_skiff_01"), ==, "0");

    press("alt+l");
    press("alt+a");
    wait_until(find_type("GuiPicker"));
    type_text("bulwark tank");
    wait_until(!shows("Rangers"));
    press("Return");
    see("Saved in");
    g_assert_cmpstr(slot_of("//Object[@name='league_bldg_keep_01']", "league_veh_tank_01"), ==,
                    "0");
    g_assert_cmpstr(value_at(OBJECTS, "count(" KEEP_2 "/Command[.='league_veh_tank_01'])"), ==,
                    "0");

    click("2. Citadel");
    wait_until(!shows("Change later stages too"));
    see("1. Outpost");
    app_stop();
}

static void test_broken_table(void)
{
    make_mod("broken", "Broken", BARRACKS "/Hitpoints", "1");
    test_replace("broken/ModData/data/objects.xml", ">1</Hitpoints>", ">1</Hitpionts></Hitpoints>");
    app_start();
    click("No Mod Yet");
    click("Broken");
    go_to_page("Data");
    see("</Hitpionts>");
    click("Show the Line");
    wait_until(find_type("GuiCodeView") && code_line() == 359);
    app_stop();
}

static void test_other_mod(void)
{
    make_mod("theirs", "Theirs", BARRACKS "/Hitpoints", "6000");
    erakit(0, "mod", "command", "theirs", "league_bldg_foundry_01", "--position", "0", "--train",
           "league_inf_ranger_01");
    open_menu("Foundry");
    click("Add…");
    pick_target("elder", "Elder Giant");
    see("Saved in “My Mod”");
    g_assert_cmpstr(slot_of("//Object[@name='league_bldg_foundry_01']", "thorn_veh_giant_01"), ==,
                    "3");
    click_widget(find_type("GuiSlotButton"));
    see("“Theirs” puts Rangers here");
    app_stop();
}

GUI_TESTS
{
    test_add("/buildings/other-mod", test_other_mod);
    test_add("/buildings/fill-and-empty-slots", test_fill_and_empty_slots);
    test_add("/buildings/nothing-is-lost-unasked", test_nothing_is_lost_unasked);
    test_add("/buildings/drag", test_drag);
    test_add("/buildings/stages-by-keyboard", test_stages_by_keyboard);
    test_add("/buildings/broken-table", test_broken_table);
}
