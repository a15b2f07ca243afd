/* Archives, long lists and large files. */
#include "bench/measure.h"
#include "system/os.h"
#include "widgets/page.h"

#define NAMES 50000
#define OBJECTS_SIZE 1400000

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

GUI_TESTS
{
    test_add("/stalls/extract", bench_extract);
    test_add("/stalls/filter", bench_filter);
    test_add("/stalls/edit", bench_edit);
}
