/* Two large mods together. */
#include "bench/measure.h"

#include <string.h>

#define MAX_SWITCH_MS 2000

static gboolean is_merged(void)
{
    return strstr(test_read("ModManifest.txt"), "Merged") != NULL;
}

static void flip(gboolean merged)
{
    point_at(find_type("GtkSwitch"));
    measure_restart();
    run_beside("xdotool", "click", "--delay", "0", "1");
    wait_until(is_merged() == merged);
}

static void turn_off(int run)
{
    if (!is_merged())
        flip(TRUE);
    settle();
    flip(FALSE);
}

/* An edit of the mod that stays on keeps the last merge from being used again. */
static void turn_on(int run)
{
    if (is_merged())
        flip(FALSE);
    test_write("sarcophagus/data/run.txt", test_format("%d", run));
    settle();
    flip(TRUE);
}

static void open_conflicts(int run)
{
    click("Show Conflicts");
    type_text("marine");
    press("Return");
    see("Without mods");
    click("Back to the Mods");
}

static void visit_pages(int run)
{
    static const char *const pages[] = {"Data", "Browse", "Edit", "Mods", "Game", "Start"};
    for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
        go_to_page(pages[i]);
}

static void bench_switch(void)
{
    if (!test_sample("mods"))
        return;
    test_copy(test_sample("game"), "game");
    make_game();
    static const char *const mods[] = {"vanillaplus", "sarcophagus"};
    for (gsize i = 0; i < G_N_ELEMENTS(mods); i++) {
        test_copy(test_sample(test_format("mods/%s", mods[i])), mods[i]);
        erakit(0, "manifest", "add", mods[i]);
    }
    app_start();
    measure("go to each page", visit_pages);
    go_to_page("Mods");
    see("2 Mods Play Together");
    measure("look at a conflict", open_conflicts);
    measure_wait("turn a large mod off", turn_off, MAX_SWITCH_MS);
    measure_wait("turn it on, and merge", turn_on, MAX_SWITCH_MS);
    app_stop();
}

GUI_TESTS
{
    test_add("/stalls/switch", bench_switch);
}
