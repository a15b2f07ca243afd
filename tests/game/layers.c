/* The game as layers: their order, and list, cat, which, search and extract across them. */
#include "game/fixture.h"

#include <string.h>

static const char *versions(const EraGame *game, const char *name)
{
    GString *layers = g_string_new(NULL);
    for (const EraFile *file = era_game_find(game, name, NULL); file; file = file->below)
        g_string_append_printf(layers, "%s ", file->entry ? file->layer->name : file->name);
    return test_keep(g_strchomp(g_string_free(layers, FALSE)), g_free);
}

static void test_order(void)
{
    fixture_game();
    const char *const stems[] = {"dlc10", "inGameUI", "LOCALE", "dlc02", "scenarioshared", "atoll"};
    for (gsize i = 0; i < G_N_ELEMENTS(stems); i++)
        fixture_archive(stems[i], "data/gamedata.xml", test_format("<From>%s</From>", stems[i]));
    g_assert_cmpstr(versions(fixture_open(), "DATA/GameData.xml.xmb"), ==,
                    "dlc10.era dlc02.era scenarioshared.era inGameUI.era root_update.era root.era "
                    "LOCALE.era");
    assert_contains(erakit(0, "game", "cat", "data/gamedata.xml", "--map", "Atoll")->out,
                    "<From>atoll</From>");

    const TestRun *info = erakit(0, "game", "info", "--json");
    assert_json(info, "layers.#", "7");
    assert_json(info, "layers.1.name", "root.era");
    assert_json(info, "maps.0", "atoll");
    assert_json(info, "edition", "unknown");
}

static void test_maps(void)
{
    fixture_game();
    fixture_archive("atoll", "scenario/atoll.scn", "<Scenario/>");
    assert_contains(erakit(1, "game", "cat", "scenario/atoll.scn")->err,
                    "of atoll\nName that map with --map");
    assert_contains(erakit(1, "game", "list", "--map", "atol")->err, "Did you mean atoll?");
    const TestRun *which = erakit(0, "game", "which", "scenario/atoll.scn", "--json");
    assert_json(which, "winner", "null");
    assert_json(which, "versions.0.state", "map");
}

static void test_which(void)
{
    fixture_game();
    g_assert_cmpstr(erakit(0, "game", "which", "data/gamedata.xml")->out, ==,
                    "wins    root_update.era  (data\\gamedata.xml.xmb)\n"
                    "hidden  root.era  (data\\gamedata.xml.xmb)\n");
    assert_contains(erakit(1, "game", "which", "gamedata.xml")->err,
                    "Did you mean data\\gamedata.xml?");

    test_write("a/data/gamedata.xml", "<A/>");
    test_write("b/data/gamedata.xml", "<B/>");
    test_write(MANIFEST, test_format("%s\r\n%s\r\n", fixture_line("a"), fixture_line("b")));
    const TestRun *which = erakit(0, "game", "which", "data/gamedata.xml", "--json");
    assert_json(which, "winner", fixture_absolute("b"));
    assert_json(which, "versions.#", "4");
    assert_contains(test_json(which, "notes.0.message"), "conflict");
}

static void test_case_and_twins(void)
{
    fixture_game();
    fixture_archive("scenarioshared", "art/unsc/x.ddx", "old");
    test_write("m/Art/UNSC/x.ddx", "new");
    test_write("m/data/leaders.xml", "<Xmb/>");
    erakit(0, "to-xmb", "m/data/leaders.xml");
    test_write("m/data/leaders.xml", "<Xml/>");
    test_write("m/data/leaders.xml.bak", "clutter");
    test_write("m/README.txt", "for people");
    test_write(MANIFEST, fixture_line("m"));

    g_assert_cmpstr(erakit(0, "game", "cat", "art\\unsc\\x.ddx")->out, ==, "new");
    const EraGame *game = fixture_open();
    g_assert_cmpstr(versions(game, "art/unsc/x.ddx"), ==, "Art\\UNSC\\x.ddx scenarioshared.era");
    g_assert_cmpstr(versions(game, "data/leaders.xml"), ==,
                    "data\\leaders.xml data\\leaders.xml.xmb root.era");
    g_assert_cmpuint(era_game_layer(game, 3)->files, ==, 3);
    g_assert_cmpstr(erakit(0, "game", "list", "data/leaders.xml.xmb", "--long")->out, ==,
                    test_format("6\t%s\tdata\\leaders.xml\n", fixture_absolute("m")));
}

static void test_cat_raw(void)
{
    fixture_game();
    const TestRun *raw = erakit(0, "game", "cat", "data/leaders.xml", "--raw");
    g_assert_true(xmb_is_binary(raw->out, raw->out_size));
    test_write_bytes("m/data/leaders.xml.xmb", raw->out, raw->out_size);
    const char *from_archive = erakit(0, "game", "cat", "data/leaders.xml")->out;
    test_write(MANIFEST, fixture_line("m"));
    g_assert_cmpstr(erakit(0, "game", "cat", "data/leaders.xml")->out, ==, from_archive);
}

static void test_lines_that_do_not_load(void)
{
    fixture_game();
    test_write("m/ModData/data/leaders.xml", "<Mine/>");
    test_write(MANIFEST, test_format("%s\n%s\n;%s\n", fixture_line("m"), fixture_line("gone"),
                                     fixture_line("m/ModData")));
    const TestRun *run = erakit(0, "game", "cat", "data/leaders.xml");
    assert_contains(run->out, "Moreau");
    assert_contains(run->err, "wrong level");
    assert_contains(run->err, "missing");
}

static void test_given_mods(void)
{
    fixture_game();
    test_write("a/ModData/data/leaders.xml", "<A/>");
    test_write("b/data/leaders.xml", "<B/>");
    test_write(MANIFEST, test_format("%s\n%s\n", fixture_line("a/ModData"), fixture_line("b")));
    EraGameOptions options = {.enabled_mods = TRUE, .mods = (const char *const[]){"a", NULL}};
    g_autoptr(EraGame) game = era_game_open(&options, NULL, NULL);
    g_assert_cmpstr(era_game_find(game, "data/leaders.xml", NULL)->layer->mod, ==, "a");
    g_assert_null(era_game_layer(game, 4));
}

static void test_damaged_archive(void)
{
    fixture_game();
    test_write("game/dlc01.era", "not an archive");
    const TestRun *run = erakit(1, "game", "list", "data/leaders.xml");
    assert_contains(run->err, "dlc01.era");
    g_assert_cmpstr(run->out, ==, "data\\leaders.xml.xmb\n");
}

static void test_search(void)
{
    fixture_game();
    const TestRun *run = erakit(0, "game", "search", "transportmax", "--json");
    assert_json(run, "hits.#", "1");
    assert_json(run, "hits.0.file", "data\\gamedata.xml");
    assert_json(run, "hits.0.layer", "root_update.era");
    assert_json(run, "hits.0.text", "<TransportMax>4</TransportMax>");
    g_auto(GStrv) lines = g_strsplit(erakit(0, "game", "cat", "data/gamedata.xml")->out, "\n", -1);
    assert_contains(lines[g_ascii_strtoull(test_json(run, "hits.0.line"), NULL, 10) - 1],
                    "TransportMax");

    g_assert_cmpstr(erakit(0, "game", "search", "transportmax", "--match-case")->out, ==, "");
    g_assert_cmpstr(erakit(0, "game", "search", "ZoomMax", "--only", "startup")->out, ==,
                    "startup\\game.cfg:3: CameraZoomMax 220\n");
}

static void test_search_text_forms(void)
{
    fixture_game();
    static const char wide[] = "\xFF\xFE<\0A\0>\0\r\0\xC9\0t\0\xE9\0 \0&\0a\0m\0p\0;\0<\0/\0A\0>\0";
    test_write_bytes("m/data/wide.xml", wide, sizeof wide - 1);
    g_autofree char *filler = g_strnfill(5000, 'x');
    test_write("m/data/long.xml", test_format("<A>%sneedle%s</A>", filler, filler));
    test_write(MANIFEST, fixture_line("m"));
    const EraGame *game = fixture_open();

    g_autoptr(EraSearchResult) accents = era_game_search(game, "éTÉ &", NULL, NULL, NULL);
    g_assert_cmpuint(accents->n_hits, ==, 1);
    g_assert_cmpuint(accents->hits[0].line, ==, 2);
    g_autoptr(EraSearchResult) cut = era_game_search(game, "needle", NULL, NULL, NULL);
    assert_contains(cut->hits[0].text, "xneedlex");
    g_assert_cmpuint(strlen(cut->hits[0].text), <, 300);
}

static gboolean cancel(const char *phase, guint64 done, guint64 total, gpointer data)
{
    return FALSE;
}

static void test_search_limit_and_cancel(void)
{
    fixture_game();
    const EraGame *game = fixture_open();
    g_autoptr(EraSearchResult) result =
        era_game_search(game, "league", &(EraSearchOptions){.limit = 5}, NULL, NULL);
    g_assert_cmpuint(result->n_hits, ==, 5);
    g_assert_true(result->truncated);

    g_autoptr(EraTask) task = era_task_new(cancel, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(era_game_search(game, "league", NULL, task, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_CANCELLED);
}

static void test_extract(void)
{
    fixture_game();
    erakit(0, "game", "extract", "data/gamedata.xml", "startup", "-o", "out");
    g_assert_cmpstr(test_list("out"), ==, "data/gamedata.xml\nstartup/game.cfg\n");
    assert_same_file("out/startup/game.cfg", test_data("game/root_update/startup/game.cfg"));

    test_write("out/startup/game.cfg", "mine");
    assert_json(erakit(1, "game", "extract", "startup", "-o", "out", "--json"), "left_alone", "1");
    erakit(0, "game", "extract", "startup", "-o", "out", "--keep-existing");
    g_assert_cmpstr(test_read("out/startup/game.cfg"), ==, "mine");
    erakit(0, "game", "extract", "startup", "-o", "out", "--force");
    assert_contains(test_read("out/startup/game.cfg"), "CameraZoomMax 220");
}

static void test_extract_of_one_archive(void)
{
    fixture_game();
    g_autoptr(EraGame) game = era_game_open_archive("game/root.era", NULL);
    EraExtractOptions options = {.output = "out",
                                 .names = (const char *const[]){"DATA/gamedata.xml", NULL},
                                 .raw = TRUE,
                                 .dry_run = TRUE};
    g_autoptr(EraExtractResult) dry = era_game_extract(game, &options, NULL, NULL);
    g_assert_cmpuint(dry->files, ==, 1);
    g_assert_false(test_exists("out"));
    options.dry_run = FALSE;
    era_extract_result_free(era_game_extract(game, &options, NULL, NULL));
    g_assert_cmpstr(test_list("out"), ==, "data/gamedata.xml.xmb\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/layers/order", test_order);
    test_add("/layers/maps", test_maps);
    test_add("/layers/which", test_which);
    test_add("/layers/case-and-twins", test_case_and_twins);
    test_add("/layers/cat-raw", test_cat_raw);
    test_add("/layers/lines-that-do-not-load", test_lines_that_do_not_load);
    test_add("/layers/given-mods", test_given_mods);
    test_add("/layers/damaged-archive", test_damaged_archive);
    test_add("/search/lines", test_search);
    test_add("/search/text-forms", test_search_text_forms);
    test_add("/search/limit-and-cancel", test_search_limit_and_cancel);
    test_add("/extract/winners", test_extract);
    test_add("/extract/one-archive", test_extract_of_one_archive);
    return g_test_run();
}
