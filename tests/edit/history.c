/* Change sets, and undoing them. */
#include "scene.h"

#include "edit/changes.h"

#include <string.h>

static GBytes *text(const char *content)
{
    return test_keep(g_bytes_new(content, strlen(content)), (GDestroyNotify)g_bytes_unref);
}

static void put(const char *name, GBytes *content)
{
    g_autoptr(EraChanges) changes = scene_begin("m");
    g_assert_true(era_changes_put(changes, name, content, NULL));
    g_assert_true(era_changes_commit(changes, NULL, NULL));
}

static gboolean reverse(gboolean (*fill)(EraChanges *, GError **))
{
    g_autoptr(EraChanges) changes = scene_begin("m");
    return fill(changes, NULL) && era_changes_commit(changes, NULL, NULL);
}

static void test_one_step_of_two_files(void)
{
    scene_start();
    erakit(0, "mod", "add", "m", "data/objects.xml");
    test_replace(DATA "objects.xml", "<Objects>", "<Objects> <!-- mine -->");
    const char *before = scene_state("m");
    const TestRun *run = erakit(0, "mod", "command", "m", BARRACKS, "--position", "0", "--train",
                                "thorn_veh_giant_01", "--dry-run");
    assert_contains(run->out, "data\\techs.xml: ");
    assert_contains(run->out, "thorn_veh_giant_01");
    g_assert_cmpstr(scene_state("m"), ==, before);

    erakit(0, "mod", "command", "m", BARRACKS, "--position", "0", "--train", "thorn_veh_giant_01");
    const char *after = scene_state("m");
    assert_contains(after, "techs.xml");
    assert_contains(erakit(0, "mod", "undo", "m")->err, "Undid \"Offer Elder Giant at Barracks\"");
    g_assert_cmpstr(scene_state("m"), ==, before);
    run = erakit(0, "mod", "history", "m", "--json");
    assert_json(run, "steps.0.done", "true");
    assert_json(run, "steps.1.done", "false");
    assert_json(run, "steps.1.files.#", "2");
    erakit(0, "mod", "redo", "m");
    g_assert_cmpstr(scene_state("m"), ==, after);
    assert_contains(erakit(1, "mod", "redo", "m")->err, "nothing to redo");
}

static void test_change_of_the_same_size_is_shown(void)
{
    scene_start();
    erakit(0, "mod", "set", "m", "object", "league_veh_tank_01", "Hitpoints=1111");
    assert_contains(
        erakit(0, "mod", "set", "m", "object", "league_veh_tank_01", "Hitpoints=2222")->out,
        "1111 -> 2222");
}

static void test_keeps_what_another_program_wrote(void)
{
    scene_start();
    erakit(0, "mod", "add", "m", "data/civs.xml", "data/leaders.xml");
    test_replace(DATA "leaders.xml", "Moreau", "Mureau");
    const char *edited = scene_state("m");
    assert_contains(erakit(1, "mod", "undo", "m", "--force")->err, "leaders.xml: another program");
    g_assert_cmpstr(scene_state("m"), ==, edited);

    test_replace(DATA "leaders.xml", "Mureau", "Moreau");
    erakit(0, "mod", "undo", "m");
    g_assert_false(test_exists("m/ModData/data"));
    test_write(DATA "civs.xml", "<Mine/>");
    assert_contains(erakit(1, "mod", "redo", "m")->err, "civs.xml: another program");
    g_assert_cmpstr(test_list("m/ModData"), ==, "data/civs.xml\n");
}

static void test_refuses_a_file_that_changed_meanwhile(void)
{
    scene_start();
    test_write(DATA "a.xml", "<A>1</A>");
    static const char *const INTRUDERS[] = {DATA "a.xml", DATA "b.xml"};
    for (gsize i = 0; i < G_N_ELEMENTS(INTRUDERS); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(EraChanges) changes = scene_begin("m");
        g_assert_true(era_changes_put(changes, "data/b.xml", text("<B/>"), NULL));
        g_assert_true(era_changes_put(changes, "DATA/A.XML", text("<A>2</A>"), NULL));
        test_write(INTRUDERS[i], "<A>3</A>");
        const char *state = scene_state("m");
        g_assert_false(era_changes_commit(changes, NULL, &error));
        g_assert_error(error, ERA_ERROR, ERA_ERROR_CONFLICT);
        g_assert_cmpstr(scene_state("m"), ==, state);
    }
    g_autoptr(EraChanges) changes = scene_begin("m");
    g_assert_false(era_changes_write(changes, DATA "a.xml", text("<A/>"), text("<A>1</A>"), NULL));
    g_assert_false(era_changes_write(changes, "outside.xml", text("<A/>"), NULL, NULL));
    g_assert_false(era_changes_put(changes, "../outside.xml", text("<A/>"), NULL));
}

static GBytes *random_content(GRand *rand, const char *path)
{
    GString *content = g_string_new(test_exists(path) ? test_read(path) : "");
    for (int edits = g_rand_int_range(rand, 1, 4); edits > 0; edits--) {
        gssize at = g_rand_int_range(rand, 0, (int)content->len + 1);
        if (g_rand_boolean(rand))
            g_string_insert(content, at, &"aaab\n"[g_rand_int_range(rand, 0, 5)]);
        else
            g_string_erase(content, at, g_rand_int_range(rand, 0, (int)(content->len - at) + 1));
    }
    return test_keep(g_string_free_to_bytes(content), (GDestroyNotify)g_bytes_unref);
}

/* The oracle is a list of the states that the folder was seen in. */
static void test_random_steps(void)
{
    scene_start();
    GRand *rand = test_rand();
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    g_ptr_array_add(states, (gpointer)scene_state("m"));
    guint at = 0;
    for (guint round = 0; round < 200; round++) {
        int choice = g_rand_int_range(rand, 0, 10);
        if (choice < 3) {
            g_assert_cmpint(reverse(era_changes_undo), ==, at > 0);
            at -= at > 0;
        } else if (choice < 5) {
            g_assert_cmpint(reverse(era_changes_redo), ==, at + 1 < states->len);
            at += at + 1 < states->len;
        } else {
            g_autoptr(EraChanges) changes = scene_begin("m");
            for (int files = g_rand_int_range(rand, 1, 4); files > 0; files--) {
                const char *name = test_format("art/%d/x.txt", g_rand_int_range(rand, 0, 3));
                GBytes *content = g_rand_int_range(rand, 0, 5) == 0
                                      ? NULL
                                      : random_content(rand, test_format("m/ModData/%s", name));
                g_assert_true(era_changes_put(changes, name, content, NULL));
            }
            g_assert_true(era_changes_commit(changes, NULL, NULL));
            if (!g_str_equal(scene_state("m"), states->pdata[at])) {
                g_ptr_array_set_size(states, (int)++at);
                g_ptr_array_add(states, (gpointer)scene_state("m"));
            }
        }
        g_assert_cmpstr(scene_state("m"), ==, states->pdata[at]);
    }
}

static guint count_steps(void)
{
    g_autoptr(EraHistory) history = era_history_load("m", NULL);
    return history->n_steps;
}

static void test_limits(void)
{
    scene_start();
    for (guint i = 0; i < ERA_HISTORY_STEPS + 2; i++)
        put("art/n.txt", text(test_format("%u", i)));
    g_assert_cmpuint(count_steps(), ==, ERA_HISTORY_STEPS);

    /* Undoing the removal of each of these takes over half of the history. */
    gsize size = ERA_HISTORY_SIZE / 2 + 1024;
    g_autofree guint32 *noise = g_malloc(size);
    for (gsize i = 0; i < size / 4; i++)
        noise[i] = (i ? noise[i - 1] : 1) * 1664525U + 1013904223U;
    for (guint i = 0; i < 2; i++) {
        test_write_bytes("m/ModData/art/big.bin", noise, size);
        put("art/big.bin", NULL);
    }
    g_assert_cmpuint(count_steps(), ==, 1);
    g_assert_true(reverse(era_changes_undo));
    g_assert_cmpuint(g_bytes_get_size(test_read_bytes("m/ModData/art/big.bin")), ==, size);
}

static void test_history_is_no_part_of_the_mod(void)
{
    scene_start();
    /* Here it lies among the game's files. */
    test_write("bare/data/civs.xml", "<Civs>1</Civs>");
    test_write("twin/bare/data/civs.xml", "<Civs>2</Civs>");
    erakit(0, "set", "bare/data/civs.xml", "/Civs", "2");
    g_assert_true(test_exists("bare/.erakit-history/1.undo"));
    g_assert_cmpstr(test_json(erakit(0, "mod", "status", "bare", "--json"), "fingerprint"), ==,
                    test_json(erakit(0, "mod", "status", "twin/bare", "--json"), "fingerprint"));
    erakit(0, "mod", "pack", "bare", "-o", "a.zip");
    erakit(0, "mod", "pack", "twin/bare", "-o", "b.zip");
    assert_same_file("a.zip", "b.zip");
    erakit(0, "mod", "merge", "bare", "-o", "merged");
    g_assert_false(test_exists("merged/.erakit-history"));

    test_write("loose/civs.xml", "<Civs>1</Civs>");
    erakit(0, "set", "loose/civs.xml", "/Civs", "2");
    g_assert_false(test_exists("loose/.erakit-history"));
}

static void test_later_and_damaged_steps(void)
{
    scene_start();
    erakit(0, "mod", "add", "m", "data/civs.xml");
    const char *state = scene_state("m");
    test_write_bytes("m/.erakit-history/1.undo", "erakit history\n\2\0\0\0", 19);
    assert_contains(erakit(1, "mod", "undo", "m")->err, "a later version of erakit");
    test_write("m/.erakit-history/1.undo", "erakit history\n");
    assert_contains(erakit(1, "mod", "undo", "m")->err, "damaged");
    g_assert_cmpstr(scene_state("m"), ==, state);
    erakit(0, "mod", "add", "m", "data/leaders.xml");
    erakit(0, "mod", "undo", "m");
}

/* Such a folder can come with a mod that somebody else made. */
static void test_plan_stays_inside(void)
{
    scene_start();
    test_write("victim.txt", "safe");
    test_write("m/.erakit-commit/0", "bad");
    test_write("m/.erakit-commit/plan", "<Plan erakit='1'><Write name='..\\new.txt' was=''/>"
                                        "<Remove name='..\\victim.txt' was=''/></Plan>");
    assert_contains(erakit(1, "mod", "history", "m")->err, "unsafe name");
    g_assert_false(test_exists("new.txt"));
    g_assert_true(test_exists("victim.txt"));
}

static void test_edits_of_a_tree(void)
{
    scene_start();
    test_write(DATA "a.xml", "<A>\n  <B x='1' y=\"2\"/> <!-- b -->\n  <C>old</C>\n</A>\n");
    g_autoptr(EraChanges) changes = scene_begin("m");
    const EraFile *file = era_game_find(era_changes_game(changes, NULL, NULL), "data/a.xml", NULL);
    const XmbNode *b = xmb_document_root(era_file_document(file, NULL))->first_child;
    changes_set_attribute(changes, file, b, "X", NULL);
    changes_insert_before(changes, file, b, xmb_document_root(test_parse("<First/>")));
    changes_insert_before(changes, file, b->next, xmb_document_root(test_parse("<Next/>")));
    changes_remove(changes, file, b->next);
    g_assert_true(era_changes_commit(changes, NULL, NULL));
    g_assert_cmpstr(test_read(DATA "a.xml"), ==,
                    "<A>\n  <First />\n  <B y=\"2\"/> <!-- b -->\n  <Next />\n</A>\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/history/one-step-of-two-files", test_one_step_of_two_files);
    test_add("/history/change-of-the-same-size-is-shown", test_change_of_the_same_size_is_shown);
    test_add("/history/keeps-what-another-program-wrote", test_keeps_what_another_program_wrote);
    test_add("/history/refuses-a-file-that-changed", test_refuses_a_file_that_changed_meanwhile);
    test_add("/history/random-steps", test_random_steps);
    test_add("/history/limits", test_limits);
    test_add("/history/is-no-part-of-the-mod", test_history_is_no_part_of_the_mod);
    test_add("/history/later-and-damaged-steps", test_later_and_damaged_steps);
    test_add("/history/plan-stays-inside", test_plan_stays_inside);
    test_add("/history/edits-of-a-tree", test_edits_of_a_tree);
    return g_test_run();
}
