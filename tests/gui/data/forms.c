/* Changing records in their forms, judged by the mod's files. */
#include "data.h"
#include "pages/data/form/field-row.h"

#include <string.h>

#define OBJECTS FIRST_MOD "/data/objects.xml"
#define SQUADS FIRST_MOD "/data/squads.xml"
#define TECHS FIRST_MOD "/data/techs.xml"
#define TANK "//Object[@name='league_veh_tank_01']"
#define TANK_SQUAD "//Squad[@name='league_veh_tank_01']"
#define EFFECTS "//Tech[@name='league_tank_upgrade1']/Effects"

static void open_tank(void)
{
    app_start();
    open_record("Units", "bulwark");
}

static void test_rebalance(void)
{
    open_tank();
    assert_usable();
    wait_until(figures_show("6500"));
    enter_field("Hit points", "*2");
    g_assert_cmpstr(value_at(OBJECTS, TANK "/Hitpoints"), ==, "10400");
    wait_until(figures_show("13000") && figures_show("6500"));
    see("Game: 5200");
    enter_field("Cost: Amber", "230");
    g_assert_cmpstr(value_at(SQUADS, TANK_SQUAD "/Cost[@ResourceType='Amber']"), ==, "230");
    enter_field("Damage per second", "300");
    g_assert_cmpstr(
        value_at(FIRST_MOD "/data/tactics/league_veh_tank_01.tactics", "//DamagePerSecond"), ==,
        "300");
    enter_field("Name", "Wall <on> Tracks");
    assert_contains(test_read(FIRST_MOD "/data/stringtable-en.xml"), "Wall &lt;on&gt; Tracks");
    erakit(0, "check");

    press("ctrl+z");
    see("Undone: ");
    click_widget(find_in(field_row("Hit points"), NULL, "Reset Hit points"));
    wait_until(!shows("Game: 5200"));
    assert_lacks(erakit(0, "game", "cat", "data/objects.xml")->out, "10400");
    assert_lacks(erakit(0, "game", "cat", "data/stringtable-en.xml")->out, "Tracks");

    click("More for This Record");
    click("Reset All Fields");
    wait_until(!shows("Game: "));
    erakit(0, "diff", "--mod", "Mods/My Mod");
    app_stop();
}

static void test_steps_and_keyboard(void)
{
    open_tank();
    g_assert_cmpuint(tab_to("GuiValueEntry"), <, 14);
    while (!gtk_widget_get_focus_child(field_row("Training time")))
        press("Tab");
    press("Up");
    press("Up");
    see("Game: 41 s");
    wait_until(figures_show("43"));
    click_widget(find_in(field_row("Training time"), NULL, "Decrease"));
    wait_until(figures_show("42"));
    g_assert_cmpstr(value_at(SQUADS, TANK_SQUAD "/BuildPoints"), ==, "42");

    /* What is typed is saved even if the window closes on it. */
    press("ctrl+a");
    type_text("7");
    app_stop();
    g_assert_cmpstr(value_at(SQUADS, TANK_SQUAD "/BuildPoints"), ==, "7");
}

static void test_refuses_wrong_value(void)
{
    open_tank();
    enter_field("Hit points", "lots");
    wait_until(gui_field_row_refusal(GUI_FIELD_ROW(field_row("Hit points"))));
    see("This takes a number");
    enter_field("Hit points", "-5");
    g_assert_nonnull(gui_field_row_refusal(GUI_FIELD_ROW(field_row("Hit points"))));
    g_assert_false(test_exists("Mods"));
    press("Escape");
    wait_until(!gui_field_row_refusal(GUI_FIELD_ROW(field_row("Hit points"))));
    app_stop();
    g_assert_false(test_exists("Mods"));
}

/* With GTK's animations, as people have them, the closed list outlives its window. */
static void test_pick_by_pointer(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    open_tank();
    static const char *const OTHERS[] = {"Ember Moth", "Ram Beetle", "Elder Giant"};
    for (gsize i = 0; i < G_N_ELEMENTS(OTHERS); i++) {
        click_in("GuiStatsPanel", i ? OTHERS[i - 1] : "Nothing");
        wait_until(find_type("GuiPicker"));
        click_in("GuiPicker", OTHERS[i]);
        wait_until(!find_type("GuiPicker") && figures_show(OTHERS[i]));
    }
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    app_stop();
}

static void test_choices_and_flags(void)
{
    open_tank();
    pick_field("Armour", "light");
    g_assert_cmpstr(value_at(OBJECTS, TANK "/DamageType"), ==, "Light");
    click("Only What My Mod Changes");
    press("ctrl+f");
    press("BackSpace");
    wait_for_widget("GuiItemList", "changed");
    g_assert_false(shows("league_inf_ranger_01"));

    open_record("Objects", "bulwark");
    click("Find a field");
    type_text("flag");
    pick_field("Flag", "invulnerable");
    pick_field("Flag", "repairable");
    g_assert_cmpstr(value_at(OBJECTS, TANK "/Flag"), ==, "HasHPBar\nInvulnerable");
    app_stop();
}

static void test_effects(void)
{
    app_start();
    open_record("Techs", "league_tank_upgrade1");
    click_widget(field_row("Add Effect…"));
    wait_until(find_type("GuiItemDialog"));
    assert_usable();
    pick_field("What", "range");
    pick_field("How", "multiply");
    enter_field("Amount", "1.5");
    click("Add");
    see("Still to fill in");
    pick_field("Target", "bulwark");
    pick_field("Weapon", "cannon");
    see("range +50%");
    click("Add");
    wait_until(!find_type("GuiItemDialog"));
    g_assert_cmpstr(value_at(TECHS, EFFECTS "/Effect[2][@type='Data'][@subtype='MaximumRange']"
                                            "[@relativity='Percent'][@amount='1.5']"
                                            "[@action='Cannon']/Target[@type='ProtoUnit']"),
                    ==, "league_veh_tank_01");

    click_widget(field_row("Bulwark Tank: speed +20%"));
    enter_field("Amount", "1.4");
    click_widget(
        find_in(field_row("Bulwark Tank: speed +40%"), NULL, "More for Bulwark Tank: speed +40%"));
    click("Move Down");
    settle();
    g_assert_cmpstr(value_at(TECHS, EFFECTS "/Effect/@amount"), ==, "1.5\n1.4");
    erakit(0, "check");
    app_stop();
}

/* The effects after a removed one have moved up, and are not changed for that. */
static void test_removed_effect(void)
{
    static const char effects[] = "//Tech[@name='league_leader_okafor']/Effects/Effect/@amount";
    make_game();
    erakit(0, "mod", "new", "own", "--enable");
    erakit(0, "mod", "add", "own", "data/techs.xml");
    test_replace("own/ModData/data/techs.xml",
                 "<Effect type=\"GodPower\" amount=\"1\">SupplyDrop</Effect>", "");
    erakit(0, "set", "own/ModData/data/techs.xml", effects, "1.5");
    app_start();
    gui_session_set_mod(gui_window_session(app_window()), "own");
    open_record("Techs", "league_leader_okafor");
    see("hit points +10%");
    GtkWidget *removed = gtk_widget_get_ancestor(wait_for_widget(NULL, "Removed by your mod"),
                                                 g_type_from_name("GuiFieldRow"));
    click_widget(find_in(removed, "GtkButton", NULL));
    wait_until(!shows("Removed by your mod"));
    g_assert_cmpstr(value_at("own/ModData/data/techs.xml", effects), ==, "1\n1.5");
    app_stop();
}

static void test_links_and_back(void)
{
    open_tank();
    click("Used By");
    assert_usable();
    click("league_tank_upgrade1");
    field_row("Bulwark Tank: speed +20%");
    press("alt+Left");
    wait_for_widget(NULL, "Units");
    click("Fields");
    click_widget(find_in(field_row("Armour"), NULL, "More for Armour"));
    click("Show in the XML");
    wait_until(find_type("GuiCodeView") && code_line() > 1);
    g_auto(GStrv) lines = g_strsplit(code_text(), "\n", -1);
    assert_contains(lines[code_line() - 1], "<DamageType>Heavy");
    app_stop();
}

static void test_figures(void)
{
    open_tank();
    wait_until(figures_show("13"));
    click_widget(find_in(find_type("GuiStatsPanel"), "GtkCheckButton", NULL));
    wait_until(figures_show("15.6"));
    pick("Nothing", "rangers");
    wait_until(figures_show("90") && figures_show("460"));
    pick_with(find_in(find_type("GuiStatsPanel"), "GtkButton", NULL), "okafor");
    wait_for_widget("GuiStatsPanel", "Engineer Okafor");
    resize_window(800, 600);
    assert_usable();
    click("Figures");
    wait_until(figures_show("15.6"));
    app_stop();
}

/* Text that is not saved shows in the form, and is saved before the form's own edit. */
static void test_in_step_with_editor(void)
{
    open_tank();
    enter_field("Hit points", "7777");
    click_widget(find_in(field_row("Hit points"), NULL, "More for Hit points"));
    click("Show in the XML");
    wait_until(find_type("GuiEditor") && strstr(code_text(), "7777"));
    press("ctrl+f");
    type_text("7777");
    see("1 of 1");
    press("Escape");
    type_text("8000");
    go_to_page("Data");
    wait_until(figures_show("10000"));
    enter_field("Speed", "20");
    g_assert_cmpstr(value_at(OBJECTS, TANK "/Hitpoints"), ==, "8000");
    g_assert_cmpstr(value_at(OBJECTS, TANK "/Velocity"), ==, "20");
    go_to_page("Edit");
    wait_until(strstr(code_text(), "<Velocity>20<"));
    app_stop();
}

static void test_who_wins(void)
{
    make_mod("theirs", "Theirs", TANK "/Hitpoints", "6000");
    open_tank();
    enter_field("Hit points", "7000");
    see("“Theirs” sets this to 6000, but yours wins");
    go_to_page("Mods");
    click("Show Conflicts");
    click("Prefer This Mod");
    settle();
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, ">6000<");
    go_to_page("Data");
    see("Yours loses to another mod: the game gets 6000");
    app_stop();
}

static void test_other_mods(void)
{
    make_mod("theirs", "Theirs", TANK "/Hitpoints", "6000");
    erakit(0, "mod", "clone", "theirs", "squad", "league_inf_ranger_01", "scout", "--title",
           "Scouts");
    open_tank();
    see("“Theirs” sets this to 6000");
    press("ctrl+f");
    type_text("scouts");
    see("Added by “Theirs”");
    press("Return");
    click("Base My Mod on It");
    enter_field("Training time", "3");
    see("Game: 10 s");
    g_assert_cmpstr(erakit(1, "diff", "--mod", "Mods/My Mod")->out, ==,
                    "data\\squads.xml: Squad[scout]/BuildPoints: 10 -> 3\n");
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, ">6000<");
    app_stop();
}

static void test_typing_twice(void)
{
    static const char *const steps[][2] = {
        {"2000", "2000"}, {"1500", "1500"}, {"/2", "750"}, {"30 * 3", "90"}};
    open_tank();
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        /* A person's click takes a while. */
        if (i != 2) {
            point_at(find_in(field_row("Hit points"), "GtkText", NULL));
            run_beside("xdotool", "mousedown", "1", "sleep", "0.1", "mouseup", "1");
        }
        settle();
        type_text(steps[i][0]);
        press("Return");
        settle();
        g_assert_cmpstr(value_at(FIRST_MOD "/data/objects.xml",
                                 "//Object[@name='league_veh_tank_01']/Hitpoints"),
                        ==, steps[i][1]);
    }
    app_stop();
}

/* People have animations, which start before the form has a size. */
static void test_first_form(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    app_start();
    click("Change a Unit");
    wait_until(focus_is_in("GuiRecordsView"));
    type_text("bulwark");
    press("Return");
    see("Damage a second");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    app_stop();
}

static gboolean has_tab(const char *title)
{
    return find_in(find_type("GuiRecordPage"), "GtkStackSwitcher", title) != NULL;
}

static void test_tabs(void)
{
    app_start();
    open_record("Buildings", "league_bldg_barracks");
    g_assert_true(has_tab("Menu") && has_tab("3D"));
    click("Menu");
    open_record("Units", "league_inf_ranger");
    g_assert_true(!has_tab("Menu") && has_tab("Look") && has_tab("3D"));
    open_record("Techs", "league_ranger_upgrade1");
    g_assert_true(!has_tab("Menu") && !has_tab("3D") && has_tab("Used By"));
    app_stop();
}

GUI_TESTS
{
    test_add("/forms/typing-twice", test_typing_twice);
    test_add("/forms/first-form", test_first_form);
    test_add("/forms/who-wins", test_who_wins);
    test_add("/forms/tabs", test_tabs);
    test_add("/forms/rebalance", test_rebalance);
    test_add("/forms/steps-and-keyboard", test_steps_and_keyboard);
    test_add("/forms/refuses-wrong-value", test_refuses_wrong_value);
    test_add("/forms/pick-by-pointer", test_pick_by_pointer);
    test_add("/forms/choices-and-flags", test_choices_and_flags);
    test_add("/forms/effects", test_effects);
    test_add("/forms/links-and-back", test_links_and_back);
    test_add("/forms/removed-effect", test_removed_effect);
    test_add("/forms/other-mods", test_other_mods);
    test_add("/forms/figures", test_figures);
    test_add("/forms/in-step-with-editor", test_in_step_with_editor);
}
