#include "drag.h"
#include "fixtures.h"
#include "patcher/pe-builder.h"
#include "system/os.h"

static void test_mixed_files(void)
{
    make_game();
    test_copy("game/root.era", "in/root.era");
    test_write("in/costs & <more>.xml", "<Costs><Amber>170</Amber></Costs>");
    test_write("in/units.xml", "<Units><Unit>ranger</Unit></Units>");
    erakit(0, "to-xmb", "in/units.xml", "-o", "in/größe.xml.xmb");
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    erakit(0, "mod", "pack", "tough", "-o", "in/tough.zip");
    erakit(0, "manifest", "remove", "tough");
    app_start();

    drag_files("in/root.era", "in/costs & <more>.xml", "in/größe.xml.xmb", "in/tough.zip");
    g_assert_true(shows("Extract") && shows("Convert XML to XMB") && shows("Convert XMB to XML"));
    g_assert_true(shows("Install as a Mod") && shows("costs & <more>.xml"));
    g_assert_false(test_exists("in/root"));
    drop_files();
    see("“Tough” is turned on");
    settle();

    erakit(0, "diff", "in/root/data/objects.xml", test_data("game/root/data/objects.xml"));
    g_assert_true(test_exists("in/root/root.eradef"));
    g_assert_cmpstr(value_at("in/costs & <more>.xml.xmb", "//Amber"), ==, "170");
    g_assert_cmpstr(value_at("in/größe.xml", "//Unit"), ==, "ranger");
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, "99999");
    app_stop();
}

/* The text view would otherwise take the file's name as text. */
static void test_onto_editor(void)
{
    test_write("notes.txt", "notes\n");
    app_start();
    test_copy("game/root_update.era", "root_update.era");
    go_to_page("Edit");
    app_open("notes.txt");
    wait_until(g_str_equal(code_text(), "notes\n"));

    drag_files("root_update.era");
    drop_files();
    wait_until(test_exists("root_update/root_update.eradef"));
    g_assert_cmpstr(code_text(), ==, "notes\n");
    app_stop();
}

static void test_rebuild_and_install(void)
{
    app_start();
    test_copy("game/root.era", "original.era");
    erakit(0, "extract", "game/root.era");
    test_replace("root/data/objects.xml", "<Hitpoints>12500<", "<Hitpoints>777<");
    app_open("root/root.eradef");
    click("Install into the Game");
    see("only once it is patched");
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, "<Hitpoints>777<");

    go_to_page("Game");
    click("Restore");
    see("No archive is replaced");
    assert_same_file("game/root.era", "original.era");
    app_stop();
}

static void test_after_an_update(void)
{
    app_start();
    erakit(0, "extract", "game/root.era", "-C", "game");
    test_replace("game/root/data/objects.xml", "<Hitpoints>12500<", "<Hitpoints>777<");
    test_copy(test_data("game/root"), "next");
    erakit(0, "set", "next/data/objects.xml", "(//LOS)[1]", "4321");
    erakit(0, "build", "next", "-o", "game/root.era");

    drag_files("game/root/root.eradef");
    drop_files();
    see("would undo the update");
    drag_files("game/root.era");
    drop_files();
    wait_until(strstr(test_read("game/root/data/objects.xml"), ">4321<"));
    settle();
    assert_contains(test_read("game/root/data/objects.xml"), "<Hitpoints>777<");

    test_replace("game/root/data/gamedata.xml", "<TransportMax>3", "<TransportMax>9");
    drag_files("game/root/root.eradef");
    drop_files();
    see("the game would not see the changes");
    g_assert_false(test_exists("game/root/root.era"));
    app_stop();
}

static void test_asks_before_replacing(void)
{
    app_start();
    test_copy("game/root.era", "root.era");
    test_write("root/data/objects.xml", "<Mine/>");
    app_open("root.era");
    see("Replace 1 File?");
    g_assert_true(shows("objects.xml"));
    click("Keep");
    see("1 file not replaced");
    g_assert_cmpstr(test_read("root/data/objects.xml"), ==, "<Mine/>");
    g_assert_true(test_exists("root/data/squads.xml"));

    app_open("root.era");
    click("Replace");
    wait_until(!shows("Replace 1 File?"));
    settle();
    g_assert_cmpstr(value_at("root/data/objects.xml", BARRACKS "/Hitpoints"), ==, "12500");
    app_stop();
}

/* Opens `input`, whose job would change `output`, twice: to keep that file, and to replace it. */
static void keep_then_replace(const char *input, const char *output)
{
    test_copy(output, "before");
    for (int replace = FALSE; replace <= TRUE; replace++) {
        app_open(input);
        see("Replace 1 File?");
        assert_same_file(output, "before");
        click(replace ? "Replace" : "Keep");
        wait_until(!shows("Replace 1 File?"));
        settle();
        g_assert_cmpint(g_bytes_equal(test_read_bytes(output), test_read_bytes("before")), !=,
                        replace);
    }
}

/* The command line replaces these without a word. */
static void test_asks_before_replacing_products(void)
{
    app_start();
    erakit(0, "extract", "game/root.era");
    erakit(0, "build", "root");
    test_replace("root/data/objects.xml", "<Hitpoints>12500<", "<Hitpoints>777<");
    keep_then_replace("root/root.eradef", "root/root.era");
    assert_contains(erakit(0, "cat", "root/root.era", "data/objects.xml")->out, ">777<");

    test_write("a.xml", "<A>1</A>");
    erakit(0, "to-xmb", "a.xml");
    test_write("a.xml", "<A>2</A>");
    keep_then_replace("a.xml", "a.xml.xmb");
    g_assert_cmpstr(value_at("a.xml.xmb", "/A"), ==, "2");
    app_stop();
}

static void test_error_leads_to_line(void)
{
    test_write("broken.xml", "<Object>\n<Command>\n</Comand>\n</Command>\n</Object>\n");
    app_start();
    app_open("broken.xml");
    see("</Comand> does not close <Command>");
    g_assert_false(test_exists("broken.xml.xmb"));

    click("Copy");
    see("Copied");
    g_auto(GValue) copied = G_VALUE_INIT;
    g_value_init(&copied, G_TYPE_STRING);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(app_window()));
    g_assert_true(
        gdk_content_provider_get_value(gdk_clipboard_get_content(clipboard), &copied, NULL));
    assert_contains(g_value_get_string(&copied), "broken.xml:3:");

    click("Go to Line 3");
    see("Problems (1)");
    g_assert_cmpuint(code_line(), ==, 3);
    app_stop();
}

static void test_folders(void)
{
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    erakit(0, "manifest", "remove", "tough");
    test_write("source/a.xml", "<A>1</A>");
    erakit(0, "to-xmb", "source/a.xml", "-o", "compiled/deep/a.xml.xmb");
    erakit(0, "extract", "game/root.era");
    test_replace("root/data/objects.xml", "<Hitpoints>12500<", "<Hitpoints>777<");
    app_start();

    app_open("tough", "compiled", "root");
    see("What to Do with root?");
    click("Make a Mod of Its Changes");
    see("has 1 changed file");
    g_assert_cmpstr(value_at("compiled/deep/a.xml", "/A"), ==, "1");
    assert_contains(test_read("ModManifest.txt"), "tough\\ModData");
    g_assert_cmpstr(test_list("Mods/Changes in root/ModData"), ==, "data/objects.xml\n");
    app_stop();
}

static void test_executable(void)
{
    app_start();
    fake_exe_write("game/xgameFinal.exe", 7);
    test_copy("game/xgameFinal.exe", "original.exe");
    app_open("game/xgameFinal.exe");
    see("What to Do with xgameFinal.exe?");
    assert_same_file("game/xgameFinal.exe", "original.exe");
    click("Apply the Patches");
    see("The original is kept as");
    assert_lacks(erakit(0, "patch", "status")->out, "not applied");

    go_to_page("Game");
    see("Applied");
    click("Restore Original");
    see("The original is back");
    assert_same_file("game/xgameFinal.exe", "original.exe");
    app_stop();
}

/* Opens the file, and takes the choice unless it is NULL. */
static void open_and_wait(const char *path, const char *choice, const char *result)
{
    g_assert_false(test_exists(result));
    app_open(path);
    if (choice)
        click(choice);
    wait_until(test_exists(result));
    settle();
}

static void test_assets(void)
{
    make_texture("hull.ddx");
    write_bytes("tank.ugx", fake_model());
    write_bytes("hud.gfx", fake_menu(TRUE));
    app_start();

    open_and_wait("hull.ddx", "Convert to PNG", "hull.png");
    erakit(0, "convert", "hull.ddx", "-o", "expected.png");
    assert_same_file("hull.png", "expected.png");
    open_and_wait("hud.gfx", NULL, "hud.gfx.swf");
    g_assert_true(g_str_has_prefix(test_read("hud.gfx.swf"), "CWS"));

    open_and_wait("tank.ugx", "Unpack the chunks", "tank.ugx.ecfdef");
    g_assert_true(os_rename("tank.ugx", "original.ugx", FALSE));
    open_and_wait("tank.ugx.ecfdef", NULL, "tank.ugx");
    assert_same_file("tank.ugx", "original.ugx");

    open_and_wait("tank.ugx", "Save the materials as XML", "tank.ugx.materials.xml");
    test_replace("tank.ugx.materials.xml", "tank_df", "gold_df");
    app_open("tank.ugx.materials.xml");
    click("Put the materials into tank.ugx");
    see("Put the materials into tank.ugx");
    settle();
    erakit(0, "convert", "tank.ugx", "-o", "after.xml");
    assert_contains(test_read("after.xml"), "gold_df");
    app_stop();
}

static void test_unusable(void)
{
    test_write("<b>holiday.jpg", "\xFF\xD8\xFF");
    app_start();
    app_open("<b>holiday.jpg", "not \xFF there");
    see("Cannot Use <b>holiday.jpg");
    click("Close");
    see("It is not there");
    click("Close");
    app_stop();
}

GUI_TESTS
{
    test_add("/drop/mixed-files", test_mixed_files);
    test_add("/drop/onto-editor", test_onto_editor);
    test_add("/drop/rebuild-and-install", test_rebuild_and_install);
    test_add("/drop/after-an-update", test_after_an_update);
    test_add("/drop/asks-before-replacing", test_asks_before_replacing);
    test_add("/drop/asks-before-replacing-products", test_asks_before_replacing_products);
    test_add("/drop/error-leads-to-line", test_error_leads_to_line);
    test_add("/drop/folders", test_folders);
    test_add("/drop/executable", test_executable);
    test_add("/drop/assets", test_assets);
    test_add("/drop/unusable", test_unusable);
}
