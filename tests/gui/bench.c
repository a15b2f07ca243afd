/* How long the app's main loop stalls while it works: the longest turn of the loop, with drawing in
 * software, during each of its heaviest tasks. */
#include "data/data.h"
#include "pages/data/form/field-row.h"
#include "system/os.h"
#include "widgets/data-view.h"
#include "widgets/page.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define RUNS 5
#define NAMES 50000
#define OBJECTS_SIZE 1400000

typedef void (*RunFunc)(int run);

static int compare_times(const void *a, const void *b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void measure(const char *task, RunFunc func)
{
    gint64 walls[RUNS];
    gint64 processor = 0;
    for (int run = 0; run < RUNS; run++) {
        settle();
        driver_take_longest_stall();
        func(run);
        settle();
        Stall stall = driver_take_longest_stall();
        walls[run] = stall.wall;
        processor = MAX(processor, stall.processor);
    }
    qsort(walls, RUNS, sizeof *walls, compare_times);
    g_print(
        "# %-32s longest stall of a run: median %3d ms, worst %3d ms (%d ms of processor time)\n",
        task, (int)(walls[RUNS / 2] / 1000), (int)(walls[RUNS - 1] / 1000),
        (int)(processor / 1000));
}

static void build_many_names(const char *archive, int first, int count)
{
    for (int i = first; i < first + count; i++) {
        g_autofree char *path =
            g_strdup_printf("%s/art/faction_%d/group_%d/unit_%05d.vis", archive, i % 5, i % 200, i);
        test_write(path, "<visual><model name=\"hull\"/></visual>");
    }
    erakit(0, "build", archive, "-o", test_format("game/%s.era", archive));
}

static void extract(int run)
{
    const char *archive = test_format("copy%d.era", run);
    app_open(archive);
    see(test_format("copy%d", run));
    settle();
    g_assert_true(test_exists(test_format("copy%d/copy%d.eradef", run, run)));
}

static void bench_extract(void)
{
    make_game();
    const char *archive = test_source("../shared/samples/game/root.era");
    gboolean real = test_exists(archive);
    if (!real)
        build_many_names("big", 0, 4500);
    for (int run = 0; run < RUNS; run++)
        test_copy(real ? archive : "game/big.era", test_format("copy%d.era", run));
    app_start();
    measure(real ? "extract the sample root.era" : "extract 4,500 generated files", extract);
    app_stop();
}

static void filter(int run)
{
    static const char *const keys[] = {"u", "n", "i",      "t",        "space",
                                       "4", "2", "ctrl+a", "BackSpace"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        press(keys[i]);
        if (i == 3)
            see("50,000 files");
    }
}

static void bench_filter(void)
{
    make_game();
    build_many_names("dlc01", 0, NAMES / 2);
    build_many_names("dlc02", NAMES / 2, NAMES / 2);
    app_start();
    go_to_page("Browse");
    press("ctrl+f");
    measure("filter 50,000 names, key by key", filter);
    app_stop();
}

static void scroll(int run)
{
    point_at(find_type("GuiCodeView"));
    run_beside("xdotool", "click", "--repeat", "40", "--delay", "20", "5");
    press("Next");
}

static void type_line(int run)
{
    for (const char *at = "<Flag>Typed</Flag>"; *at; at++)
        type_text((const char[]){*at, '\0'});
    press("Return");
    see(test_format("Changes (%d)", run + 1));
}

static void open_editor(int run)
{
    if (run > 0)
        press("ctrl+w");
    request_edit(app_window(), test_keep(os_real_path("big/ModData/data/objects.xml"), g_free), 0);
    see("No problems found");
}

static void write_big_objects(const char *path)
{
    const char *source = test_read(test_data("game/root/data/objects.xml"));
    g_autoptr(GString) text = g_string_new_len(source, g_strrstr(source, "</Objects>") - source);
    for (int i = 0; text->len < OBJECTS_SIZE; i++) {
        g_string_append_printf(text, "\t<Object name=\"filler_%d\" id=\"%d\">\n", i, i);
        for (int line = 0; line < 25; line++)
            g_string_append_printf(text, "\t\t<Flag Order=\"%d\">Filler%d</Flag>\n", line, line);
        g_string_append(text, "\t</Object>\n");
    }
    g_string_append(text, "</Objects>\n");
    test_write(path, text->str);
}

static void bench_edit(void)
{
    make_game();
    write_big_objects("dlc01/data/objects.xml");
    erakit(0, "build", "dlc01", "-o", "game/dlc01.era");
    erakit(0, "mod", "new", "big", "--enable");
    erakit(0, "mod", "add", "big", "data/objects.xml");
    app_start();
    go_to_page("Edit");
    measure("open a 1.4 MB objects.xml", open_editor);
    measure("scroll it", scroll);
    request_edit(app_window(), test_keep(os_real_path("big/ModData/data/objects.xml"), g_free),
                 360);
    measure("type in it, with checking", type_line);
    press("ctrl+s");
    wait_until(!shows("• "));
    app_stop();
}

/* The forms, on a large mod. */

static const char *const UNITS[RUNS] = {"unsc_veh_scorpion_01", "cov_inf_grunt_01",
                                        "unsc_air_hornet_01", "cov_veh_wraith_01",
                                        "unsc_inf_marine_01"};
static Stall waits[RUNS]; /* here `processor` counts all threads */

static Stall read_clocks(void)
{
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return (Stall){g_get_monotonic_time(), used.tv_sec * G_USEC_PER_SEC + used.tv_nsec / 1000};
}

static void note_wait(int run, Stall start)
{
    Stall end = read_clocks();
    waits[run] = (Stall){end.wall - start.wall, end.processor - start.processor};
}

static void print_waits(void)
{
    qsort(waits, RUNS, sizeof *waits, compare_times);
    g_print("# %-32s on screen after:        median %3d ms, worst %3d ms (%d ms of processor time "
            "in the median run)\n",
            "", (int)(waits[RUNS / 2].wall / 1000), (int)(waits[RUNS - 1].wall / 1000),
            (int)(waits[RUNS / 2].processor / 1000));
}

static void count_paint(int *count)
{
    ++*count;
}

static void wait_for_paint(void)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(app_window()));
    int count = 0;
    gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(count_paint), &count);
    gtk_widget_queue_draw(GTK_WIDGET(app_window()));
    const int *painted = &count;
    wait_until(*painted > 0);
    g_signal_handler_disconnect(clock, handler);
}

static gboolean form_shows(const char *name)
{
    GtkWidget *first = find_type("GuiFieldRow");
    return first && g_str_equal(gui_field_row_get(GUI_FIELD_ROW(first))->record->name, name);
}

static void open_unit(int run)
{
    Stall start = read_clocks();
    request_record(app_window(), "squad", UNITS[run], NULL);
    wait_until(form_shows(UNITS[run]));
    wait_for_paint();
    note_wait(run, start);
}

/* The sight is a figure that shows as it was typed. */
static void edit_unit(int run)
{
    GtkWidget *entry = find_in(field_row("Sight"), "GtkText", NULL);
    GtkWidget *figures = find_type("GuiFigureTable");
    const char *value = test_format("%d", 771 + run);
    driver_take_longest_stall();
    Stall start = read_clocks();
    gtk_editable_set_text(GTK_EDITABLE(entry), value);
    g_signal_emit_by_name(entry, "activate");
    wait_until(find_in(figures, NULL, value));
    wait_for_paint();
    note_wait(run, start);
}

static void bench_forms(void)
{
    const char *game = test_sample("game");
    if (!game)
        return;
    run_beside("cp", "-r", "--no-preserve=mode", test_sample("mods/vanillaplus"), "large");
    make_game();
    g_setenv("ERAKIT_GAME", game, TRUE);
    erakit(0, "manifest", "add", "large");
    app_start_afresh();
    g_autofree char *mod = g_canonicalize_filename("large", NULL);
    gui_session_set_mod(gui_window_session(app_window()), mod);
    open_record("Units", "unsc_veh_warthog_01");
    measure("open a unit of vanillaplus", open_unit);
    print_waits();
    measure("edit it, with figures", edit_unit);
    print_waits();
    app_stop();
}

static gint64 longest_switch;

/* An edit of the mod that stays on keeps the last merge from being used again. */
static void switch_mod(int run)
{
    gboolean was_merged = strstr(test_read("ModManifest.txt"), "Merged") != NULL;
    test_write("sarcophagus/data/run.txt", test_format("%d", run));
    click_widget(find_type("GtkSwitch"));
    gint64 start = g_get_monotonic_time();
    wait_until((strstr(test_read("ModManifest.txt"), "Merged") != NULL) != was_merged);
    longest_switch = MAX(longest_switch, g_get_monotonic_time() - start);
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
    go_to_page("Mods");
    see("2 Mods Play Together");
    measure("turn a large mod off and on", switch_mod);
    g_print("# %-32s longest until the game loads it: %d ms\n", "", (int)(longest_switch / 1000));
    app_stop();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    test_add("/stalls/extract", bench_extract);
    test_add("/stalls/filter", bench_filter);
    test_add("/stalls/edit", bench_edit);
    test_add("/stalls/forms", bench_forms);
    test_add("/stalls/switch", bench_switch);
    return g_test_run();
}
