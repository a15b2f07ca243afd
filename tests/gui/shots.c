/* Takes the manual's screenshots, of the invented game. The script `screenshots` runs it. */
#include "drag.h"
#include "fixtures.h"

static char *folder;

static void shoot(const char *name)
{
    settle();
    run_beside("import", "-window", window_id(app_window()),
               test_format("%s/%s.png", folder, name));
}

static void park_pointer(void)
{
    run_beside("xdotool", "mousemove", "1450", "20");
}

static void use_dark(gboolean dark)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                            : ADW_COLOR_SCHEME_DEFAULT);
}

static void shoot_drop(void)
{
    erakit(0, "mod", "pack", "Sturdy", "-o", "Sturdy Walls.zip");
    erakit(0, "to-xmb", test_data("game/root/data/civs.xml"), "-o", "civs.xml.xmb");
    drag_files("game/root.era", "civs.xml.xmb", "Sturdy Walls.zip");
    shoot("drop");
    /* Away from the window, so that nothing is dropped. */
    park_pointer();
    drop_files();
}

static void shoot_buildings(void)
{
    click("Change a Building");
    click("Barracks");
    click("Menu");
    click("Add…");
    type_text("elder");
    click_in("GuiPicker", "Elder Giant");
    see("Saved in");
    park_pointer();
    wait_until(!shows("Saved in"));
    shoot("buildings");
}

static void shoot_editor(void)
{
    change_mod("Mods/My Mod", BARRACKS "/Command[@Position='2']", "league_inf_saper_01");
    use_dark(TRUE);
    go_to_page("Edit");
    click("objects.xml");
    click_in("GuiReportPanel", "objects.xml:364");
    park_pointer();
    shoot("edit");
    use_dark(FALSE);
    test_replace(FIRST_MOD "/data/objects.xml", "saper", "sapper");
}

static void shoot_all(void)
{
    make_mod("Sturdy", "Sturdy Walls", BARRACKS "/Hitpoints", "20000");
    change_mod("Sturdy", BARRACKS "/BuildPoints", "40");
    make_mod("Rush", "Rush Hour", BARRACKS "/BuildPoints", "10");
    app_start();
    shoot_drop();
    shoot_buildings();
    shoot_editor();

    go_to_page("Browse");
    click("data");
    click("gamedata.xml");
    park_pointer();
    shoot("browse");

    go_to_page("Mods");
    click("Merge Now");
    see("3 Mods Play Together");
    wait_until(!shows("merged"));
    click("Sturdy Walls");
    click("Changes (2)");
    park_pointer();
    shoot("mods");
    app_stop();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    folder = g_canonicalize_filename(argv[1], NULL);
    test_add("/screenshots", shoot_all);
    return g_test_run();
}
