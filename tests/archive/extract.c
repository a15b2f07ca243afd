/* What extract writes, and what it leaves alone. */
#include "fixture.h"

#define ALL_FILES                                                                                  \
    "art/hull.ddx\ndata/techs.xml\ndata/units.xml\nfx/dust.tfx\ngame.eradef\nstartup/game.cfg\n"

static EraExtractResult *extract(const char *path, EraExtractOptions options)
{
    g_autoptr(GError) error = NULL;
    EraExtractResult *result = era_archive_extract(fixture_open(path), &options, NULL, &error);
    g_assert_no_error(error);
    return test_keep(result, (GDestroyNotify)era_extract_result_free);
}

static void test_places(void)
{
    fixture_make_game();
    const TestRun *run = erakit(0, "extract", "game.era", "--json");
    assert_json(run, "archives.0.files", "5");
    assert_json(run, "archives.0.converted", "2");
    g_assert_cmpstr(test_list("game"), ==, ALL_FILES);
    assert_same_file("game/art/hull.ddx", "sources/art/hull.ddx");
    assert_contains(test_read("game/data/units.xml"), "\t\t<Speed>1.15</Speed>\r\n");

    erakit(0, "decrypt", "game.era", "-o", "other.era.bin");
    test_copy("game.era", "old.era.orig.2");
    erakit(0, "extract", "game.era", "other.era.bin", "old.era.orig.2", "-C", "my mods/é");
    g_assert_cmpstr(test_list("my mods/é/game"), ==, ALL_FILES);
    g_assert_true(test_exists("my mods/é/other/other.eradef"));
    g_assert_true(test_exists("my mods/é/old/old.eradef"));
    erakit(0, "extract", "game.era", "-o", "exactly/here", "--raw");
    assert_contains(test_list("exactly/here"), "data/techs.xml.xmb\ndata/units.xml.xmb\n");

    erakit(2, "extract", "game.era", "-o", "a", "-C", "b");
    erakit(2, "extract", "game.era", "--force", "--keep-existing");
    assert_contains(erakit(1, "extract", "absent.era", "game.era", "-C", "rest")->err,
                    "absent.era");
    g_assert_cmpstr(test_list("rest/game"), ==, ALL_FILES);
}

static void test_choices(void)
{
    fixture_make_game();
    erakit(0, "extract", "game.era", "--data-only", "-o", "data");
    g_assert_cmpstr(test_list("data"), ==, &ALL_FILES[strlen("art/hull.ddx\n")]);
    erakit(0, "extract", "game.era", "--only", "Data/units.xml", "--only", "*.ddx");
    g_assert_cmpstr(test_list("game"), ==, "art/hull.ddx\ndata/units.xml\ngame.eradef\n");
    assert_contains(test_read("game/game.eradef"), "name=\"fx\\dust.tfx\" omitted=\"true\"");

    assert_contains(erakit(1, "extract", "game.era", "--only", "nothing", "-o", "none")->err,
                    "no file in it matches nothing");
    g_assert_false(test_exists("none"));
    fixture_forge("more.era", "a.txt", "text");
    erakit(0, "extract", "game.era", "more.era", "--only", "a.txt", "-C", "both");
    g_assert_cmpstr(test_list("both"), ==, "more/a.txt\nmore/more.eradef\n");

    const char *const names[] = {"data/techs.xml", NULL};
    const EraExtractResult *result =
        extract("game.era", (EraExtractOptions){.output = "named", .names = names});
    g_assert_cmpuint(result->left_out, ==, 4);
    g_assert_cmpstr(test_list("named"), ==, "data/techs.xml\ngame.eradef\n");
}

static void test_more_joins_the_listing(void)
{
    fixture_make_game();
    erakit(0, "extract", "game.era", "-o", "all");
    erakit(0, "extract", "game.era", "--only", "data");
    test_replace("game/data/units.xml", "1.15", "2");
    erakit(0, "extract", "game.era", "--only", "art", "--only", "fx", "--only", "startup");
    assert_same_file("game/game.eradef", "all/game.eradef");
    assert_contains(test_read("game/data/units.xml"), ">2<");
}

static void test_edits_are_left_alone(void)
{
    fixture_extract_game();
    erakit(0, "extract", "game.era");
    test_write("game/data/units.xml", "<Mine />");
    const TestRun *run = erakit(1, "extract", "game.era", "--json");
    assert_contains(run->err, "units.xml: it is already there");
    assert_json(run, "archives.0.left_alone", "1");
    assert_json(run, "archives.0.files", "4");
    assert_json(erakit(0, "extract", "game.era", "--keep-existing", "--json"), "archives.0.kept",
                "1");
    g_assert_cmpstr(test_read("game/data/units.xml"), ==, "<Mine />");
    erakit(0, "extract", "game.era", "--force");
    assert_contains(test_read("game/data/units.xml"), "ranger");

    test_replace("game/game.eradef", "<Files>", "<Files><!-- mine -->");
    assert_contains(erakit(1, "extract", "game.era")->err, "game.eradef: it is already there");
    assert_contains(test_read("game/game.eradef"), "mine");
    g_assert_cmpstr(test_list("game"), ==, ALL_FILES);
}

static void test_dry_run(void)
{
    fixture_extract_game();
    g_assert_cmpuint(extract("game.era", (EraExtractOptions){"new", .dry_run = TRUE})->files, ==,
                     5);
    g_assert_false(test_exists("new"));
    g_assert_cmpuint(extract("game.era", (EraExtractOptions){.dry_run = TRUE})->conflicts, ==, 0);
    test_write("game/data/units.xml", "<Mine />");
    g_assert_cmpuint(extract("game.era", (EraExtractOptions){.dry_run = TRUE})->conflicts, ==, 1);
}

static void test_twins(void)
{
    test_write("in/x.xml", "<X>1</X>");
    erakit(0, "to-xmb", "in/x.xml");
    test_write("in/x.xml", "<X>2</X>");
    test_write("in/a.eradef", "<EraArchive><Files><chunk name='x.xml'/><chunk name='x.xml.xmb'/>"
                              "</Files></EraArchive>");
    erakit(0, "build", "in", "-o", "a.era");
    erakit(0, "extract", "a.era");
    assert_same_file("a/x.xml", "in/x.xml");
    assert_same_file("a/x.xml.xmb", "in/x.xml.xmb");
    erakit(0, "build", "a");
    assert_same_file("a/a.era", "a.era");

    extract("a.era", (EraExtractOptions){"xml", .twins = ERA_TWINS_XML});
    g_assert_cmpstr(test_list("xml"), ==, "a.eradef\nx.xml\n");
    assert_lacks(test_read("xml/a.eradef"), ".xmb");
    extract("a.era", (EraExtractOptions){"xmb", .twins = ERA_TWINS_XMB});
    assert_contains(test_read("xmb/x.xml"), "<X>1</X>");
}

static void test_phxtool_options(void)
{
    fixture_extract_game();
    extract("game.era", (EraExtractOptions){"only", .listing_name = "n", .listing_only = TRUE});
    g_assert_cmpstr(test_list("only"), ==, "n.eradef\n");
    assert_same_file("only/n.eradef", "game/game.eradef");
    extract("game.era", (EraExtractOptions){"both", .keep_xmb = TRUE});
    assert_contains(test_list("both"), "data/units.xml\ndata/units.xml.xmb\n");
    assert_same_file("both/game.eradef", "game/game.eradef");
}

static void test_xmb_under_a_plain_name(void)
{
    test_write("x.xml", "<X>1</X>");
    erakit(0, "to-xmb", "x.xml", "-o", "in/x.vis");
    test_write("in/a.eradef", "<EraArchive><Files><chunk name='x.vis'/></Files></EraArchive>");
    erakit(0, "build", "in", "-o", "a.era");
    erakit(0, "extract", "a.era");
    test_replace("a/x.vis", ">1<", ">2<");
    erakit(0, "build", "a");
    g_assert_cmpstr(erakit(0, "list", "a/a.era")->out, ==, "x.vis\n");
    assert_contains(erakit(0, "cat", "a/a.era", "x.vis")->out, "<X>2</X>");
}

static void test_case_makes_no_second_file(void)
{
    fixture_forge("a.era", "Data\\a.txt", "first", "data\\b.txt", "b", "DATA\\A.TXT", "second");
    assert_contains(erakit(0, "extract", "a.era", "--jobs", "4")->err, "only that one counts");
    g_assert_cmpstr(test_list("a"), ==, "a.eradef\nData/a.txt\nData/b.txt\n");
    g_assert_cmpstr(test_read("a/Data/a.txt"), ==, "first");
    erakit(0, "build", "a", "--plain");
    assert_same_file("a/a.era.bin", "a.era");

    test_write("b/DATA/B.txt", "mine");
    erakit(1, "extract", "a.era", "-o", "b");
    g_assert_cmpstr(test_list("b"), ==, "a.eradef\nDATA/a.txt\nDATA/B.txt\n");
}

static gboolean cancel_once_started(const char *phase, guint64 done, guint64 total, gpointer data)
{
    return done == 0;
}

static void test_cancel(void)
{
    fixture_make_game();
    g_autoptr(EraTask) task = era_task_new(cancel_once_started, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(era_archive_extract(fixture_open("game.era"), NULL, task, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_CANCELLED);
    assert_lacks(test_list("game"), ".tmp");

    g_clear_error(&error);
    g_autoptr(EraTask) second = era_task_new(cancel_once_started, NULL);
    g_assert_null(era_archive_build("sources", &(EraBuildOptions){"out/a.era"}, second, &error));
    g_assert_error(error, ERA_ERROR, ERA_ERROR_CANCELLED);
    g_assert_cmpstr(test_list("out"), ==, "");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/extract/places", test_places);
    test_add("/extract/choices", test_choices);
    test_add("/extract/more-joins-the-listing", test_more_joins_the_listing);
    test_add("/extract/edits-are-left-alone", test_edits_are_left_alone);
    test_add("/extract/dry-run", test_dry_run);
    test_add("/extract/twins", test_twins);
    test_add("/extract/phxtool-options", test_phxtool_options);
    test_add("/extract/xmb-under-a-plain-name", test_xmb_under_a_plain_name);
    test_add("/extract/case-makes-no-second-file", test_case_makes_no_second_file);
    test_add("/extract/cancel", test_cancel);
    return g_test_run();
}
