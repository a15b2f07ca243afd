#include "driver.h"
#include "fixtures.h"

#include <string.h>

static void filter(const char *text)
{
    press("ctrl+f");
    press("ctrl+a");
    type_text(text);
}

/* From the first start to a change that the game loads. */
static void test_to_working_mod(void)
{
    app_start();
    click("Edit the Game’s Files");
    click("data");
    click("objects.xml");
    see("From root.era");
    click("Add to Mod");
    wait_until(find_type("GuiEditor") && strstr(code_text(), "</Objects>"));

    press("ctrl+f");
    type_text("12500");
    see("1 of 1");
    press("Escape");
    type_text("31000");
    see("Changes (1)");
    g_assert_cmpstr(value_at(FIRST_MOD "/data/objects.xml", BARRACKS "/Hitpoints"), ==, "12500");
    press("ctrl+s");
    wait_until(!shows("• objects.xml"));
    g_assert_cmpstr(value_at(FIRST_MOD "/data/objects.xml", BARRACKS "/Hitpoints"), ==, "31000");

    go_to_page("Mods");
    see("Changes (1)");
    click_widget(find_type("GtkSwitch"));
    wait_until(test_read("ModManifest.txt")[0] == ';');
    assert_lacks(erakit(0, "game", "cat", "data/objects.xml")->out, "31000");
    go_to_page("Edit");
    click("Turn On");
    wait_until(test_read("ModManifest.txt")[0] != ';');
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, "31000");

    go_to_page("Browse");
    see("From My Mod, which wins over root.era");
    app_stop();
}

static void test_filter_and_layers(void)
{
    app_start();
    go_to_page("Browse");
    filter("DATA/ gamed");
    wait_for_widget(NULL, "1 file");
    click("gamedata.xml");
    see("From root_update.era, which wins over root.era");
    g_assert_cmpstr(code_text(), !=, "");
    filter("no such thing");
    see("No file has such a name");
    app_stop();
}

static void test_search(void)
{
    app_start();
    go_to_page("Browse");
    click("Contents");
    filter("hitpoints>12500");
    click("<Hitpoints>12500</Hitpoints>");
    wait_until(find_type("GuiCodeView") && code_line() > 1);
    g_auto(GStrv) lines = g_strsplit(code_text(), "\n", -1);
    assert_contains(lines[code_line() - 1], "12500");

    click("Uses");
    filter("league_inf_medic_01");
    see("Object[league_bldg_barracks_01]/Command");
    app_stop();
}

static void test_extract_selection(void)
{
    test_write("out/mine.txt", "");
    app_start();
    go_to_page("Browse");
    click("startup");
    click("Extract…");
    choose("out");
    see("1 file in");
    g_assert_cmpstr(test_list("out"), ==, "mine.txt\nstartup/game.cfg\n");
    assert_same_file("out/startup/game.cfg", test_data("game/root_update/startup/game.cfg"));
    app_stop();
}

static void test_previews(void)
{
    make_texture("art/hull.ddx");
    GByteArray *header = fake_dds(8, 8, "DXT1", 0);
    test_write_bytes("art/bare.ddx", header->data, header->len);
    write_bytes("art/tank.ugx", fake_model());
    write_bytes("art/hud.gfx", fake_menu(TRUE));
    test_write_bytes("art/noise.dat",
                     "\x01\x00\xFE"
                     "AB",
                     5);
    test_write("art/latin.txt", "caf\xE9");
    test_write("art/empty.txt", "");
    erakit(0, "build", "art", "-o", "art.era");
    app_start();
    go_to_page("Browse");
    app_open("art.era");
    click("Browse");

    click("hull.ddx");
    see("8 × 8, BC1");
    GdkPaintable *picture = gtk_picture_get_paintable(GTK_PICTURE(find_type("GtkPicture")));
    g_assert_cmpint(gdk_paintable_get_intrinsic_width(picture), ==, 8);
    click("bare.ddx");
    see("without pixels");
    click("tank.ugx");
    wait_until(strstr(code_text(), "tank_df"));
    click("hud.gfx");
    see("A menu of 640 × 480");
    click("noise.dat");
    wait_until(strstr(code_text(), "01 00 FE 41 42"));
    click("latin.txt");
    wait_until(g_str_equal(code_text(), "café"));
    click("empty.txt");
    wait_until(g_str_equal(code_text(), ""));
    g_assert_false(shows("Add to Mod"));
    app_stop();
}

GUI_TESTS
{
    test_add("/browse/to-working-mod", test_to_working_mod);
    test_add("/browse/filter-and-layers", test_filter_and_layers);
    test_add("/browse/search", test_search);
    test_add("/browse/extract-selection", test_extract_selection);
    test_add("/browse/previews", test_previews);
}
