/* Jobs that fail, as on a full disk: the app says so, changes nothing, and offers a way on. */
#include "driver.h"
#include "fixtures.h"
#include "patcher/pe-builder.h"
#include "promises/snapshot.h"
#include "widgets/page.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

/* Enough for a write to begin. */
#define ROOM_LEFT 8

static void limit_files(gboolean full)
{
    struct rlimit limit;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    limit.rlim_cur = full ? ROOM_LEFT : limit.rlim_max;
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}

static void fail_then_succeed(void (*act)(void), const char *output)
{
    settle();
    Snapshot *before = snapshot_take();
    limit_files(TRUE);
    act();
    see("the disk does not take a file this large");
    settle();
    limit_files(FALSE);
    snapshot_assert_same(snapshot_take(), before, output);

    click("Hide the Jobs");
    act();
    settle();
    g_assert_false(snapshot_agree(snapshot_take(), before, output));
}

static void start_with_mod(const char *page)
{
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    app_start();
    gui_session_set_mod(gui_window_session(app_window()), "tough");
    go_to_page(page);
}

static void save(void)
{
    see("• ");
    press("ctrl+s");
}

static void test_save(void)
{
    test_write("a.xml", "<Costs>1</Costs>");
    app_start();
    request_edit(app_window(), test_keep(g_canonicalize_filename("a.xml", NULL), g_free), 0);
    wait_until(strstr(code_text(), "Costs"));
    settle();
    type_text("<!--mine-->");
    fail_then_succeed(save, "a.xml");
    g_assert_cmpstr(test_read("a.xml"), ==, "<!--mine--><Costs>1</Costs>");
    app_stop();
}

static void save_slot(void)
{
    click("Add…");
    click_in("GuiPicker", "Bulwark Tank");
}

static void test_slot(void)
{
    start_with_mod("Start");
    click("Change a Building");
    click("Barracks");
    click("Menu");
    fail_then_succeed(save_slot, "tough/ModData/data/objects.xml");
    app_stop();
}

/* A switch that could not be saved goes back. */
static void turn_off(void)
{
    wait_until(find_type("GtkSwitch") && gtk_switch_get_active(GTK_SWITCH(find_type("GtkSwitch"))));
    click_widget(find_type("GtkSwitch"));
}

static void test_manifest(void)
{
    start_with_mod("Mods");
    fail_then_succeed(turn_off, "ModManifest.txt");
    assert_lacks(erakit(0, "game", "cat", "data/objects.xml")->out, "99999");
    app_stop();
}

static void extract(void)
{
    app_open("game/root.era");
}

static void test_extract(void)
{
    app_start();
    fail_then_succeed(extract, "game/root/root.eradef");
    erakit(0, "diff", "game/root", "game/root.era");
    app_stop();
}

static void build(void)
{
    app_open("root/root.eradef");
}

static void test_build(void)
{
    app_start();
    erakit(0, "extract", "game/root.era");
    fail_then_succeed(build, "root/root.era");
    assert_same_file("root/root.era", "game/root.era");
    app_stop();
}

static void test_try_again(void)
{
    app_start();
    limit_files(TRUE);
    extract();
    see("the disk does not take a file this large");
    settle();
    limit_files(FALSE);
    click("Try Again");
    wait_until(test_exists("game/root/root.eradef"));
    settle();
    erakit(0, "diff", "game/root", "game/root.era");
    app_stop();
}

static void test_hidden_change(void)
{
    app_start();
    erakit(0, "extract", "game/root.era");
    test_write("later/data/objects.xml", test_read(test_data("game/root/data/objects.xml")));
    erakit(0, "build", "later", "-o", "game/dlc01.era");
    const char *hit_points = BARRACKS "/Hitpoints";
    erakit(0, "set", "root/data/objects.xml", hit_points, "777");
    build();
    see("the game would not see the changes");
    click("Make a Mod of the Changes");
    see("is turned on");
    assert_contains(erakit(0, "game", "cat", "data/objects.xml")->out, ">777<");
    app_stop();
}

static void test_install_anyway(void)
{
    app_start();
    test_write("own/data/note.txt", "mine");
    erakit(0, "build", "own", "-o", "own.era");
    request_with_path(app_window(), "win.install-archive", "own.era");
    click("Install Under This Name");
    see("Installed");
    assert_same_file("game/own.era", "own.era");
    app_stop();
}

static void patch(void)
{
    app_open("game/xgameFinal.exe");
    click("Apply the Patches");
}

static void test_patch(void)
{
    app_start();
    fake_exe_write("game/xgameFinal.exe", 7);
    fail_then_succeed(patch, "game/xgameFinal.exe");
    assert_lacks(erakit(0, "patch", "status")->out, "not applied");
    app_stop();
}

GUI_TESTS
{
    test_add("/faults/save", test_save);
    test_add("/faults/slot", test_slot);
    test_add("/faults/manifest", test_manifest);
    test_add("/faults/extract", test_extract);
    test_add("/faults/build", test_build);
    test_add("/faults/try-again", test_try_again);
    test_add("/faults/hidden-change", test_hidden_change);
    test_add("/faults/install-anyway", test_install_anyway);
    test_add("/faults/patch", test_patch);
}
