#include "base/fail.h"
#include "driver.h"
#include "fixtures.h"
#include "system/os.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

static gint released;

/* A desktop on which a script notes each address that it is asked to open. */
static const char *fake_desktop(void)
{
    const char *script = test_format("%s/opener", g_get_home_dir());
    test_write(script, "#!/bin/sh\necho \"$1\" >>\"$0.log\"\n");
    test_write(test_format("%s.log", script), "");
    g_assert_cmpint(g_chmod(script, 0700), ==, 0);
    test_write(
        test_format("%s/applications/opener.desktop", g_get_user_data_dir()),
        test_format("[Desktop Entry]\nType=Application\nName=Opener\nExec=%s %%u\n", script));
    test_write(test_format("%s/mimeapps.list", g_get_user_config_dir()),
               "[Default Applications]\nx-scheme-handler/steam=opener.desktop\n"
               "inode/directory=opener.desktop\n");
    return test_format("%s.log", script);
}

static void test_finds_steam_game(void)
{
    const char *opened = fake_desktop();
    const char *library = test_format("%s/Steam/steamapps", g_get_user_data_dir());
    const char *local = test_format(
        "%s/compatdata/459220/pfx/drive_c/users/steamuser/AppData/Local/Halo Wars", library);
    test_make_game(test_format("%s/common/HaloWarsDE", library));
    test_write(test_format("%s/gameconfig.dat", local), "");
    app_start_afresh();

    click("Change a Building");
    click("Barracks");
    click("Menu");
    click("Add…");
    click_in("GuiPicker", "Bulwark Tank");
    see("Saved in “My Mod”");
    assert_contains(test_read(test_format("%s/ModManifest.txt", local)), "My Mod\\ModData");
    click("Play");
    wait_until(strstr(test_read(opened), "steam://rungameid/459220"));
    go_to_page("Mods");
    click("Open the Folder");
    wait_until(strstr(test_read(opened), "Mods/My"));
    app_stop();
}

static void test_asks_for_game(void)
{
    test_make_game("elsewhere");
    app_start_afresh();
    see("Where Is the Game?");
    static const char *const pages[] = {"Browse", "Data", "Game"};
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++) {
        go_to_page(pages[i]);
        see("Where Is Halo Wars?");
    }
    test_write("empty/notes.txt", "");
    click("Choose the Game’s Folder…");
    choose("empty");
    see("That is not the game’s folder");
    click("Choose the Game’s Folder…");
    choose("elsewhere");
    see("Patches");
    assert_contains(erakit(0, "game", "list")->out, "objects.xml");
    app_stop();
}

static void test_preferences(void)
{
    test_write("out/mine.txt", "");
    test_write("a.xml", "<A>1</A>");
    app_start();
    press("ctrl+comma");
    click("Convert XMB to XML");
    click("Extract Into");
    choose("out");
    click("Definitive Edition");
    click("Xbox 360");
    see("/out");
    press("Escape");
    app_stop();

    app_start();
    app_open("game/root_update.era", "a.xml");
    see("1 file converted");
    g_assert_true(test_exists("out/root_update/data/gamedata.xml.xmb"));
    g_autoptr(XmbDocument) document = xmb_document_load("a.xml.xmb", NULL);
    g_assert_cmpint(xmb_document_format(document), ==, XMB_FORMAT_XMB_X360);
    press("ctrl+question");
    see("Find and replace");
    press("Escape");
    app_stop();
}

/* Holds up the queue until it is released or cancelled. */
static gboolean run_until_released(GuiJob *job, EraTask *task, GError **error)
{
    while (!g_atomic_int_get(&released)) {
        if (g_atomic_int_get(&job->cancelled))
            return fail(error, ERA_ERROR, ERA_ERROR_CANCELLED, "cancelled");
        g_usleep(1000);
    }
    return TRUE;
}

static void start_with_queued_extraction(void)
{
    app_start();
    test_copy("game/root.era", "root.era");
    g_atomic_int_set(&released, FALSE);
    gui_session_submit(gui_window_session(app_window()),
                       gui_job_new(run_until_released, 0, NULL, "A long job"));
    app_open("root.era");
    see("Extract root.era");
    gtk_window_close(GTK_WINDOW(app_window()));
    see("Jobs Are Still Running");
}

static void test_close_when_done(void)
{
    start_with_queued_extraction();
    click("Close When Done");
    wait_until(!shows("Jobs Are Still Running"));
    g_assert_nonnull(app_window());
    g_atomic_int_set(&released, TRUE);
    wait_until(!app_window());
    erakit(0, "diff", "root", "root.era");
    app_stop();
}

static void test_stop_and_close(void)
{
    start_with_queued_extraction();
    click("Stop and Close");
    wait_until(!app_window());
    g_assert_false(test_exists("root"));
    app_stop();
}

/* Whatever a stopped extraction leaves is whole, and the next one completes it. */
static void test_stop_in_mid_job(void)
{
    enum {
        FILES = 3000
    };
    g_autofree char *content = g_strnfill(2000, 'x');
    for (int i = 0; i < FILES; i++)
        test_write(test_format("source/%d.txt", i), content);
    erakit(0, "build", "source", "-o", "many.era");
    app_start();
    app_open("many.era");
    wait_until(test_exists("many"));
    GuiQueue *queue = gui_session_queue(gui_window_session(app_window()));
    gui_queue_cancel_long_jobs(queue);
    wait_until(gui_queue_count(queue, TRUE) == 0);
    app_stop();

    g_auto(GStrv) names = g_strsplit(test_list("many"), "\n", -1);
    for (char **name = names; *name && **name; name++) {
        if (!g_str_equal(*name, "many.eradef"))
            assert_same_file(test_format("many/%s", *name), test_format("source/%s", *name));
    }
    erakit(0, "extract", "many.era");
    erakit(0, "diff", "many", "source");
}

/* GTK sets the locale, in which a comma may be the decimal point, and the capital of i not I. */
static void test_locale(void)
{
    const char *locales = test_keep(g_canonicalize_filename("locales", NULL), g_free);
    g_assert_true(os_make_folders(locales));
    run_beside("localedef", "-i", "tr_TR", "-f", "UTF-8", "locales/tr_TR.UTF-8");
    test_write("a.xml", "<ITEM Size=\"1.5\">0.25,1e3,-7.125</ITEM>");
    erakit(0, "to-xmb", "a.xml", "-o", "expected.xmb");
    make_game();
    erakit(0, "extract", "game/root.era", "-o", "expected");
    g_setenv("LOCPATH", locales, TRUE);
    g_assert_nonnull(setlocale(LC_ALL, "tr_TR.UTF-8"));
    g_unsetenv("LOCPATH");
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");

    app_start();
    app_open("game/root.era", "a.xml");
    see("1 file converted");
    assert_same_file("a.xml.xmb", "expected.xmb");
    assert_same_file("game/root/data/objects.xml", "expected/data/objects.xml");
    go_to_page("Browse");
    press("ctrl+f");
    type_text("CIVS");
    see("civs.xml");
    app_stop();
    g_assert_nonnull(setlocale(LC_ALL, "C.UTF-8"));
}

static void test_compare(void)
{
    make_mod("tough", "Tough", BARRACKS "/Hitpoints", "99999");
    app_start();
    click("Main Menu");
    click("Compare Two Versions…");
    click("Choose the Earlier File");
    choose("game/root.era");
    click("Choose the Later File");
    choose("tough/ModData/data/objects.xml");
    see("Hitpoints: 12500 -> 99999");
    g_assert_true(shows("1 difference"));
    press("Escape");
    app_stop();
}

static void assert_fits(void)
{
    settle();
    GtkRequisition least;
    gtk_widget_get_preferred_size(GTK_WIDGET(app_window()), &least, NULL);
    g_assert_cmpint(least.width, <=, 1200);
    g_assert_cmpint(least.height, <=, 640);
}

static void test_fits_small_screen(void)
{
    make_mod("alpha", "A mod whose title goes on and on, far past the edge of any screen",
             BARRACKS "/Hitpoints", "1");
    app_start();
    gui_session_set_mod(gui_window_session(app_window()), "alpha");
    click("Change a Building");
    click("Barracks");
    click("Menu");
    assert_fits();
    go_to_page("Mods");
    assert_fits();
    click("objects.xml");
    see("Changes (1)");
    assert_fits();
    go_to_page("Start");
    app_open("game/root.era");
    see("Extract root.era");
    assert_fits();
    app_stop();
}

GUI_TESTS
{
    /* First, since GLib reads the desktop's list of programs once. */
    test_add("/window/finds-steam-game", test_finds_steam_game);
    test_add("/window/asks-for-game", test_asks_for_game);
    test_add("/window/preferences", test_preferences);
    test_add("/window/close-when-done", test_close_when_done);
    test_add("/window/stop-and-close", test_stop_and_close);
    test_add("/window/stop-in-mid-job", test_stop_in_mid_job);
    test_add("/window/locale", test_locale);
    test_add("/window/compare", test_compare);
    test_add("/window/fits-small-screen", test_fits_small_screen);
}
