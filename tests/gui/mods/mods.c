#include "drag.h"
#include "fixtures.h"
#include "usable.h"

#include <glib/gstdio.h>
#include <string.h>

static gboolean listed_before(const char *first, const char *second)
{
    const char *manifest = test_read("ModManifest.txt");
    return strstr(manifest, first) < strstr(manifest, second);
}

static gboolean loads(const char *text)
{
    return strstr(erakit(0, "game", "cat", "data/objects.xml")->out, text) != NULL;
}

static void test_new_pack_remove_install(void)
{
    static const char title[] = "<b>Tanks & _More";
    app_start();
    go_to_page("Mods");
    click("New Mod…");
    type_text(title);
    press("Return");
    see("Your changes now go into “<b>Tanks & _More”");
    see("This mod has no files yet");
    g_autoptr(EraSettings) settings = era_settings_load(NULL);
    erakit(0, "mod", "add", settings->mod, "data/civs.xml");
    press("F5");
    see("civs.xml");

    test_write("out/tanks.zip", "");
    click("Pack…");
    see("Share Your Mod");
    assert_usable();
    press("Tab");
    type_text("Sam");
    press("Return");
    choose("out/tanks.zip");
    click("Replace");
    see("1 file in");
    click("Hide the Jobs");
    click_in("GuiModRow", "More");
    click("Remove from the List");
    see("No Mods Yet");
    g_assert_true(test_exists(settings->mod));

    click("Install a Mod…");
    choose("out/tanks.zip");
    see("“<b>Tanks & _More” is turned on");
    assert_contains(erakit(0, "game", "which", "data/civs.xml")->out, "Tanks");
    see("1.0 by Sam");
    app_stop();
}

static void test_own_changes_win(void)
{
    make_mod("theirs", "Theirs", BARRACKS "/Hitpoints", "6001");
    erakit(0, "mod", "pack", "theirs", "-o", "theirs.zip");
    erakit(0, "manifest", "remove", "theirs");
    make_mod("mine", "Mine", BARRACKS "/Hitpoints", "7001");
    app_start();
    gui_session_set_mod(gui_window_session(app_window()), "mine");
    app_open("theirs.zip");
    see("“Theirs” is turned on");
    settle();
    g_assert_true(loads(">7001<"));
    app_stop();
}

static void test_reorder(void)
{
    make_mod("alpha", "Alpha", BARRACKS "/Hitpoints", "1");
    make_mod("beta", "Beta", BARRACKS "/Hitpoints", "2");
    app_start();
    go_to_page("Mods");
    drag_widget(wait_for_widget("GuiModRow", "Beta"), wait_for_widget("GuiModRow", "Alpha"));
    wait_until(listed_before("beta", "alpha"));

    wait_until(loads(">1</Hitpoints"));
    settle();

    click_in("GuiModRow", "More");
    click("Move Down");
    wait_until(listed_before("alpha", "beta"));
    g_assert_true(loads(">2</Hitpoints"));
    settle();
    wait_for_widget("GuiModDetails", "Beta");
    app_stop();
}

static void test_list_by_keyboard(void)
{
    make_mod("alpha", "Alpha", BARRACKS "/Hitpoints", "1");
    make_mod("beta", "Beta", BARRACKS "/Hitpoints", "2");
    make_mod("gamma", "Gamma", BARRACKS "/Hitpoints", "3");
    app_start();
    go_to_page("Mods");
    click_in("GuiModRow", "Alpha");
    press("Down");
    press("Down");
    wait_for_widget("GuiModDetails", "Gamma");
    tab_to("GtkSwitch");
    press("space");
    wait_until(loads(">2</Hitpoints"));

    /* Past the first row's switch and menu. */
    click_in("GuiModRow", "Alpha");
    for (int i = 0; i < 3; i++)
        press("Tab");
    g_assert_false(focus_is_in("GuiModRow"));
    click("Changes (1)");
    see("Hit points 12500 → 1");
    app_stop();
}

static void make_rivals(void)
{
    make_mod("alpha", "Alpha", BARRACKS "/Hitpoints", "11111");
    make_mod("beta", "Beta", BARRACKS "/LOS", "22222");
    change_mod("alpha", BARRACKS "/LOS", "33333");
}

static void test_keeps_mods_merged(void)
{
    make_rivals();
    app_start();
    go_to_page("Mods");
    see("2 Mods Play Together");
    g_assert_false(shows("Merged Mods"));
    g_assert_true(loads(">11111<") && loads(">22222<"));
    assert_usable();

    test_replace("alpha/ModData/data/objects.xml", ">11111<", ">44444<");
    press("F5");
    wait_until(strstr(test_read("Mods/Merged Mods/data/objects.xml"), ">44444<"));
    gui_window_show_file(app_window(), "data/objects.xml");
    see("From Alpha + Beta, which wins");
    click_in("GuiPreview", "Edit");
    click("Open in “Beta”");
    see("This file belongs to “Beta”");

    gui_session_set_mod(gui_window_session(app_window()), "alpha");
    go_to_page("Edit");
    settle();
    g_assert_false(shows("is turned off"));

    go_to_page("Mods");
    click_widget(find_type("GtkSwitch"));
    wait_until(!strstr(test_read("ModManifest.txt"), "Merged"));
    g_assert_true(!loads(">44444<") && loads(">22222<"));
    app_stop();
}

static void test_choice(void)
{
    make_rivals();
    app_start();
    go_to_page("Mods");
    click("Show Conflicts");
    see("Loses 1 conflict");
    assert_usable();
    type_text("barracks");
    press("Return");
    see("Without mods");
    assert_usable();
    click("33333");
    see("Forget Choice");
    g_assert_true(loads(">33333<") && !loads(">22222<"));
    app_stop();

    app_start();
    go_to_page("Mods");
    click("Show Conflicts");
    see("From Alpha");
    click("Forget Choice");
    wait_until(!shows("Your Choices"));
    g_assert_true(loads(">22222<"));
    app_stop();
}

static void test_profiles(void)
{
    make_rivals();
    app_start();
    go_to_page("Mods");
    see("2 Mods Play Together");
    click("Save Profile…");
    type_text("Both");
    press("Return");
    see("Saved the profile “Both”");
    click_widget(find_type("GtkSwitch"));
    wait_until(!strstr(test_read("ModManifest.txt"), "Merged"));
    click_in("GuiProfileBar", "Both");
    see("The game now loads “Both”");
    g_assert_true(loads(">11111<") && loads(">22222<"));
    click_in("GuiProfileBar", "Previous");
    see("The game now loads “Previous”");
    g_assert_false(loads(">11111<"));
    assert_usable();
    app_stop();
}

static void test_play(void)
{
    make_rivals();
    test_write("alpha/ModData/data/civs.xml", "<Civs>\n<Civ>\n</Civs>\n");
    app_start();
    go_to_page("Mods");
    see("They have 1 error, which Play shows you");
    click("Play Without Mods");
    see("The Mods Are Paused");
    g_assert_false(loads(">22222<"));

    click("Play");
    see("In the installed mod “Alpha”");
    assert_usable();
    click("Play Anyway");
    see("Ready to play");
    g_assert_true(loads(">11111<") && loads(">22222<"));
    click("Play");
    click("Turn the Mod Off");
    wait_until(!strstr(test_read("ModManifest.txt"), "Merged"));
    g_assert_false(loads(">11111<"));
    app_stop();
}

static void test_first_start(void)
{
    test_make_game("elsewhere");
    test_write("local/gameconfig.dat", "");
    app_start_afresh();
    click("Choose the Game’s Folder…");
    choose("elsewhere");
    see("Where Does the Game Keep Its Mods?");
    assert_usable();

    /* An edit does not have to wait for the answer. */
    gui_window_show_file(app_window(), "data/civs.xml");
    click("Add to Mod");
    see("“My Mod” is saved, but");
    settle();
    click("Turn On");
    click("Choose That Folder…");
    choose("elsewhere");
    see("That is the game’s own folder");
    click("Choose That Folder…");
    choose("local");
    see("Install a Mod");
    settle();
    assert_contains(erakit(0, "game", "which", "data/civs.xml")->out, "My Mod");
    app_stop();
}

static void test_list_turns_up_later(void)
{
    test_make_game("elsewhere");
    app_start_afresh();
    see("It was not found on this computer");
    click("Choose the Game’s Folder…");
    choose("elsewhere");
    see("Where Does the Game Keep Its Mods?");
    gui_window_show_file(app_window(), "data/civs.xml");
    click("Add to Mod");
    see("“My Mod” is saved, but");
    app_stop();

    const char *local = test_format("%s/Halo Wars", g_getenv("LOCALAPPDATA"));
    const char *manifest = test_format("%s/ModManifest.txt", local);
    test_write(test_format("%s/gameconfig.dat", local), "");
    app_start_afresh();
    wait_until(g_file_test(manifest, G_FILE_TEST_EXISTS));
    settle();
    assert_contains(erakit(0, "game", "which", "data/civs.xml")->out, "My Mod");
    app_stop();

    /* Only once. */
    erakit(0, "manifest", "remove", "My Mod");
    app_start_afresh();
    app_stop();
    assert_lacks(test_read(manifest), "My Mod");

    g_assert_cmpint(g_rename("elsewhere", "moved"), ==, 0);
    app_start_afresh();
    see("It is no longer in the folder that you chose");
    app_stop();
}

static void test_installs_over_own_mod(void)
{
    make_mod("Mods/alpha", "Alpha", BARRACKS "/Hitpoints", "1");
    erakit(0, "mod", "pack", "Mods/alpha", "-o", "alpha.zip");
    test_write("Mods/alpha/ModData/data/later.txt", "mine");
    app_start();
    go_to_page("Mods");
    click("Install…");
    choose("alpha.zip");
    see("You have this mod already");
    click("Replace");
    see("“Alpha” is turned on");
    g_assert_cmpstr(test_read("Mods/alpha.old/ModData/data/later.txt"), ==, "mine");
    app_stop();
}

static void test_follows_manifest(void)
{
    make_mod("alpha", "Alpha", BARRACKS "/Hitpoints", "1");
    app_start();
    go_to_page("Mods");
    see("Alpha");
    test_write("ModManifest.txt", "C:\\<i>gone & lost\r\n");
    see("No Mod in This Folder");
    g_assert_true(shows("<i>gone & lost"));

    g_autofree char *top = g_strdelimit(g_canonicalize_filename("alpha", NULL), "/", '\\');
    test_write("ModManifest.txt", test_format("Z:%s\r\n", top));
    click("Fix");
    wait_until(strstr(test_read("ModManifest.txt"), "alpha\\ModData"));
    app_stop();
}

GUI_TESTS
{
    test_add("/mods/new-pack-remove-install", test_new_pack_remove_install);
    test_add("/mods/own-changes-win", test_own_changes_win);
    test_add("/mods/reorder", test_reorder);
    test_add("/mods/by-keyboard", test_list_by_keyboard);
    test_add("/mods/keeps-mods-merged", test_keeps_mods_merged);
    test_add("/mods/choice", test_choice);
    test_add("/mods/profiles", test_profiles);
    test_add("/mods/play", test_play);
    test_add("/mods/first-start", test_first_start);
    test_add("/mods/list-turns-up-later", test_list_turns_up_later);
    test_add("/mods/installs-over-own-mod", test_installs_over_own_mod);
    test_add("/mods/follows-manifest", test_follows_manifest);
}
