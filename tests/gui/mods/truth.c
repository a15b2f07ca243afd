/* After each random step, the pages say what the game loads. */
#include "driver.h"
#include "fixtures.h"
#include "pages/mods/mod-row.h"
#include "play/world.h"

#define STEPS 24

static void assert_mods_page(const World *world)
{
    gtk_widget_activate_action(GTK_WIDGET(app_window()), "win.page", "s", "mods");
    settle();
    int count = 0;
    for (GtkWidget *row = find_type("GuiModRow"); row; row = gtk_widget_get_next_sibling(row)) {
        if (!gtk_switch_get_active(GTK_SWITCH(find_in(row, "GtkSwitch", NULL))))
            continue;
        g_assert_cmpint(count, <, world->set.count);
        int mod = world->set.order[count++];
        g_assert_cmpstr(gui_mod_row_folder(GUI_MOD_ROW(row)), ==, world->folders[mod]);
        g_assert_nonnull(find_in(row, NULL, test_format("%d by Me", world->versions[mod])));
    }
    g_assert_cmpint(count, ==, world->set.count);
    g_assert_cmpint(shows("The Mods Are Paused"), ==, world->paused);
    g_assert_cmpint(shows(test_format("%d Mods Play Together", count)), ==,
                    count > 1 && !world->paused);
    g_assert_false(shows("Merged"));
}

static void assert_browse_page(const World *world)
{
    g_autoptr(GString) origin = g_string_new(NULL);
    for (int i = 0; !world->paused && i < world->set.count; i++)
        g_string_append_printf(origin, "%sMod %c", i ? " + " : "From ", 'A' + world->set.order[i]);
    gui_window_show_file(app_window(), "data/objects.xml");
    see(origin->len ? test_format("%s, which wins", origin->str) : "From root");
    settle();
    test_write("shown.xml", code_text());
    test_write("loaded.xml", erakit(0, "game", "cat", "data/objects.xml")->out);
    erakit(0, "diff", "shown.xml", "loaded.xml");
}

static void test_random_steps(void)
{
    app_start();
    GuiSession *session = gui_window_session(app_window());
    g_autoptr(EraWorkspace) workspace = era_workspace_ref(gui_session_workspace(session));
    World world = world_new(workspace);
    GRand *rand = test_rand();
    for (int step = 0; step < STEPS; step++) {
        world_take_step(&world, rand);
        gui_session_refresh(session);
        assert_mods_page(&world);
        assert_browse_page(&world);
        g_autoptr(EraModList) list = era_mod_list_load(world.manifest, NULL);
        world_assert_game_loads(&world, list);
    }
    app_stop();
}

GUI_TESTS
{
    test_add("/truth/random-steps", test_random_steps);
}
