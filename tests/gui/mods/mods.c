#include "drag.h"
#include "fixtures.h"

#include <string.h>

static gboolean listed_before(const char *first, const char *second)
{
    const char *manifest = test_read("ModManifest.txt");
    return strstr(manifest, first) < strstr(manifest, second);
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

    click_in("GuiModRow", "More");
    click("Move Down");
    wait_until(listed_before("alpha", "beta"));
    app_stop();
}

static void test_merge_and_back(void)
{
    make_mod("alpha", "Alpha", BARRACKS "/Hitpoints", "11111");
    make_mod("beta", "Beta", BARRACKS "/LOS", "22222");
    change_mod("alpha", BARRACKS "/LOS", "33333");
    const char *before = test_read("ModManifest.txt");
    app_start();
    go_to_page("Mods");
    see("Mods Clash in 1 File");
    g_assert_true(shows("Alpha and Beta") && shows("loses to 22222"));

    click("Merge");
    see("Mods Are Merged");
    g_assert_false(shows("Mods Clash"));
    const char *objects = erakit(0, "game", "cat", "data/objects.xml")->out;
    assert_contains(objects, ">11111<");
    assert_contains(objects, ">22222<");

    change_mod("alpha", BARRACKS "/Hitpoints", "44444");
    click("Hide the Jobs");
    click("Merge Again");
    wait_until(strstr(test_read("Mods/Merged Mods/data/objects.xml"), ">44444<"));
    click("Hide the Jobs");
    click("Undo Merge");
    see("Mods Clash in 1 File");
    g_assert_cmpstr(test_read("ModManifest.txt"), ==, before);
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
    test_add("/mods/reorder", test_reorder);
    test_add("/mods/merge-and-back", test_merge_and_back);
    test_add("/mods/follows-manifest", test_follows_manifest);
}
