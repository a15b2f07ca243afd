/* erakit diff, and the calls that the app shows changes with. */
#include "scene.h"

#include <era/merge.h>
#include <string.h>

static void test_documents(void)
{
    test_write("old/objects.xml", OBJECTS(TANK JEEP));
    test_write("new.xml", "<Objects>\n" OBJECT("tank", 120, 1.0) "\n" KITE "</Objects>");
    g_assert_cmpstr(erakit(1, "diff", "old/objects.xml", "new.xml")->out, ==,
                    "Object[tank]/Hitpoints: 100 -> 120\n"
                    "Object[jeep]: removed <Object name=\"jeep\"><Hitpoints>50</Hitpoints>"
                    "<Speed>2</Speed></Object>\n"
                    "Object[kite]: added <Object name=\"kite\"><Hitpoints>20</Hitpoints>"
                    "<Speed>3</Speed></Object>\n");
    /* The root element tells the table where the name does not. */
    assert_contains(erakit(1, "diff", "new.xml", "old/objects.xml")->out,
                    "Object[tank]/Hitpoints: 120 -> 100\n");

    const TestRun *run = erakit(1, "diff", "--json", "old/objects.xml", "new.xml");
    assert_json(run, "same", "false");
    assert_json(run, "differences.#", "3");
    assert_json(run, "differences.0.kind", "changed");
    assert_json(run, "differences.0.after", "120");
    assert_json(run, "differences.0.line_after", "2");
    assert_json(run, "differences.2.before", "null");

    assert_contains(
        erakit_with_input(1, test_read_bytes("new.xml"), "diff", "old/objects.xml", "-")->out,
        "Object[tank]/Hitpoints: 100 -> 120\n");
}

static void test_form_is_no_difference(void)
{
    test_write("a.xml", "<a x='1.15' y='2'><b>1</b></a>");
    test_write("b.xml", "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- note -->\r\n"
                        "<a y=\"2.0\" x=\"1.14999998\">\r\n\t<B> 1. </B>\r\n</a>");
    erakit(0, "to-xmb", "a.xml");
    g_assert_cmpstr(erakit(0, "diff", "a.xml.xmb", "b.xml")->out, ==, "");
    assert_json(erakit(0, "diff", "--json", "a.xml", "b.xml"), "same", "true");
}

static void test_values_stay_visible(void)
{
    g_autofree char *long_text = g_strnfill(1000, 'x');
    test_write("a.xml", test_format("<r><e/><t>%sold</t><n>a</n></r>", long_text));
    test_write("b.xml", test_format("<r><e>1</e><t>%snew</t><n>a\nb</n></r>", long_text));
    const char *lead_in = long_text + 960;
    g_assert_cmpstr(
        erakit(1, "diff", "a.xml", "b.xml")->out, ==,
        test_format("e: \"\" -> 1\nt: ...%sold -> ...%snew\nn: a -> a\\x0Ab\n", lead_in, lead_in));
}

static void test_folders_and_archives(void)
{
    scene_make_game();
    erakit(0, "diff", "game/root.era", "root");
    erakit(0, "extract", "game/root.era", "-o", "wrapped/ModData");
    erakit(0, "diff", "wrapped", "game/root.era");

    assert_contains(erakit(2, "diff", "game/root.era", "-")->err, "standard input has no name");

    test_copy("root", "edited");
    test_write("edited/data/objects.xml", OBJECTS(TANK OBJECT("jeep", 50, 9)));
    test_write("edited/art/tank.ddx", "rusty");
    test_write("edited/art/new.ddx", "x");
    test_write("edited/Thumbs.db", "x");
    const char *expected = "art\\new.ddx: added (1 byte)\n"
                           "art\\tank.ddx: differs (5 bytes -> 5 bytes)\n"
                           "data\\objects.xml: Object[jeep]/Speed: 2 -> 9\n";
    g_assert_cmpstr(erakit(1, "diff", "game/root.era", "edited")->out, ==, expected);
    g_assert_cmpstr(erakit(1, "diff", "root", "edited")->out, ==, expected);
    erakit(0, "build", "edited", "-o", "edited.era");
    g_assert_cmpstr(erakit(1, "diff", "game/root.era", "edited.era")->out, ==, expected);
    assert_contains(erakit(1, "diff", "edited", "root")->out, "art\\new.ddx: removed (1 byte)\n");

    const char *objects = strstr(expected, "data");
    g_assert_cmpstr(erakit(1, "diff", "root", "edited", "--only", "*.xml")->out, ==, objects);
    g_assert_cmpstr(erakit(1, "diff", "game/root.era", "edited/data/objects.xml")->out, ==,
                    objects);
    g_assert_cmpstr(erakit(1, "diff", "root/data", "edited/data")->out, ==, objects + 5);
}

static void test_large_files(void)
{
    gsize size = 17 * 1024 * 1024;
    g_autofree char *data = g_malloc0(size);
    test_write_bytes("a/film.bik", data, size);
    test_write_bytes("b/film.bik", data, size);
    erakit(0, "diff", "a", "b");
    data[size - 1] = 1;
    test_write_bytes("b/film.bik", data, size);
    assert_contains(erakit(1, "diff", "a", "b")->out, "film.bik: differs");
}

static void test_trouble(void)
{
    test_write("a/one.xml", "<a>1</a>");
    test_write("a/two.xml", "<a>1</a>");
    test_write("b/one.xml", "<a>\n</b></a>");
    test_write("b/two.xml", "<a>2</a>");
    assert_contains(erakit(2, "diff", "a/one.xml", "b/one.xml")->err, "one.xml:2:");
    assert_contains(erakit(2, "diff", "a/one.xml", "none.xml")->err, "none.xml");
    assert_contains(erakit(2, "diff", "a", "b", "--only", "*.vis")->err, "*.vis");
    erakit(2, "diff", "a");
    erakit(2, "diff", "-", "-");

    const TestRun *run = erakit(2, "diff", "a", "b");
    assert_contains(run->err, "one.xml:2:");
    assert_contains(run->out, "two.xml: text(): 1 -> 2\n");

    test_write("a/more/one.xml", "<a>1</a>");
    test_write("c/x/one.xml", "<a>1</a>");
    test_write("c/y/one.xml", "<a>1</a>");
    assert_contains(erakit(2, "diff", "c", "a/more/one.xml")->err, "has both");
    assert_contains(erakit(2, "diff", "c", "a/two.xml")->err, "has no file named two.xml");
}

static void test_against_the_game(void)
{
    scene_make_game();
    test_write("mod/ModData/data/gamedata.xml", GAME_DATA(5, 2, 1));
    test_write("mod/ModData/data/objects.xml", OBJECTS(TANK JEEP));
    g_assert_cmpstr(erakit(1, "diff", "--game", "game", "--mod", "mod")->out, ==,
                    "data\\gamedata.xml: A: 1 -> 5\n");

    g_autoptr(EraGame) game = era_game_open(&(EraGameOptions){.folder = "game"}, NULL, NULL);
    GBytes *content = test_read_bytes("mod/ModData/data/gamedata.xml");
    g_autoptr(EraDiff) diff = era_diff_content(game, "Data/GameData.xml", content, NULL, NULL);
    g_assert_cmpuint(era_diff_count(diff), ==, 1);
    g_assert_cmpstr(era_diff_get(diff, 0)->summary, ==, "A: 1 -> 5");
    g_assert_null(era_diff_get(diff, 1));

    g_autoptr(EraDiff) added = era_diff_content(game, "data/new.xml", content, NULL, NULL);
    g_assert_cmpint(era_diff_get(added, 0)->kind, ==, ERA_DIFFERENCE_ADDED);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) broken = g_bytes_new_static("<a>", 3);
    g_assert_null(era_diff_content(game, "data/gamedata.xml", broken, NULL, &error));
    g_assert_error(error, XMB_ERROR, XMB_ERROR_MALFORMED);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/diff/documents", test_documents);
    test_add("/diff/form-is-no-difference", test_form_is_no_difference);
    test_add("/diff/values-stay-visible", test_values_stay_visible);
    test_add("/diff/folders-and-archives", test_folders_and_archives);
    test_add("/diff/large-files", test_large_files);
    test_add("/diff/trouble", test_trouble);
    test_add("/diff/against-the-game", test_against_the_game);
    return g_test_run();
}
