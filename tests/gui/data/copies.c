/* New Unit and its like, and deleting what they made. */
#include "data.h"

static void create(const char *item, const char *title)
{
    click("New");
    click(item);
    wait_until(find_type("GuiCopyDialog"));
    assert_usable();
    type_text(title);
    press("Return");
    wait_until(!find_type("GuiCopyDialog"));
    see("new in your mod");
}

static void test_unit(void)
{
    app_start();
    open_record("Units", "league_inf_ranger");
    create("New Unit…", "Night Rangers");
    see("This is a copy of Rangers, and Barracks offers it. The computer player will not use it.");
    wait_for_widget("GuiItemList", "Night Rangers");
    enter_field("Hit points", "999");
    const char *shown = erakit(0, "show", "Night Rangers")->out;
    assert_contains(shown, "Barracks");
    assert_contains(shown, "4995");
    assert_lacks(erakit(0, "show", "league_inf_ranger_01")->out, "4995");
    erakit(0, "check");

    click("More for This Record");
    click("Delete");
    see("Undo brings it back");
    erakit(0, "diff", "--mod", "Mods/My Mod");
    press("ctrl+z");
    see("new in your mod");
    assert_contains(erakit(0, "show", "Night Rangers")->out, "4995");
    app_stop();
}

/* What the copy is upgraded to has the copy's name in the files, and comes first in the list. */
static void test_enter_opens_the_title(void)
{
    app_start();
    open_record("Units", "thorn_inf_sprout");
    create("New Unit…", "Weed");
    wait_for_widget("GuiItemList", "weed_thicket");
    open_record("Units", "league_inf_ranger");
    open_record("Units", "weed");
    enter_field("Hit points", "100");
    assert_contains(erakit(0, "show", "Weed")->out, "800");
    app_stop();
}

static void test_picked_source_and_place(void)
{
    app_start();
    go_to_page("Data");
    click("New");
    click("New Unit…");
    pick("Choose…", "bulwark");
    type_text("Foot Tank");
    GtkWidget *row =
        gtk_widget_get_ancestor(wait_for_widget(NULL, "Offered at"), ADW_TYPE_ACTION_ROW);
    pick_with(find_in(row, "GtkButton", NULL), "league barracks");
    pick("Slot 0, empty", "slot 5");
    click("Create");
    see("new in your mod");
    assert_contains(value_at(FIRST_MOD "/data/objects.xml", BARRACKS "/Command[@Position='5']"),
                    "foot_tank");
    app_stop();
}

static void test_tech_and_leader(void)
{
    app_start();
    open_record("Techs", "league_tank_upgrade1");
    create("New Tech…", "Greased Tracks");
    assert_contains(erakit(0, "show", "Greased Tracks")->out, "speed +20%");
    open_record("Leaders", "moreau");
    create("New Leader…", "Major Minor");
    assert_contains(test_read(FIRST_MOD "/data/leaders.xml"), "major_minor");
    erakit(0, "check");
    app_stop();
}

GUI_TESTS
{
    test_add("/copies/unit", test_unit);
    test_add("/copies/enter-opens-the-title", test_enter_opens_the_title);
    test_add("/copies/picked-source-and-place", test_picked_source_and_place);
    test_add("/copies/tech-and-leader", test_tech_and_leader);
}
