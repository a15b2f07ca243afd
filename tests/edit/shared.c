/* Edits of what several records share, a tactics file or a member, and merges of such edits. */
#include "scene.h"

#define SPROUT "thorn_inf_sprout_01"
#define THICKET "thorn_inf_thicket_01"
#define LISTS_SPROUT ("Units/Unit[#1]=" SPROUT)
#define SHARED "data/tactics/" SPROUT ".tactics"
#define COPY "data/tactics/" THICKET "_own.tactics"

#define mod_set(mod, ...) erakit(0, "mod", "set", mod, __VA_ARGS__)

static void set_weapon(const char *mod, const char *objects, const char *change)
{
    if (!test_exists(mod))
        erakit(0, "mod", "new", mod);
    mod_set(mod, "object", objects, test_format("Weapon[Barbs]/%s", change));
}

/* Damage, range and accuracy, which the game has as 8, 35 and 0.65. */
static const char *weapon_in(const char *folder, const char *name)
{
    return scene_get(test_format("%s/%s", folder, name),
                     "concat(//DamagePerSecond, ' ', //MaxRange, ' ', //Accuracy)");
}

static void test_copy_gets_the_changes_of_others(void)
{
    scene_start();
    set_weapon("m", THICKET, "MaxRange=50");
    set_weapon("all", "thorn_inf_*", "DamagePerSecond=9");
    set_weapon("twin", THICKET, "Accuracy=1");
    static const char *const ORDERS[][3] = {
        {"m", "all", "twin"}, {"all", "twin", "m"}, {"twin", "m", "all"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ORDERS); i++) {
        const char *out = test_format("out%u", (guint)i);
        erakit(0, "mod", "merge", ORDERS[i][0], ORDERS[i][1], ORDERS[i][2], "-o", out, "--strict");
        g_assert_cmpstr(weapon_in(out, COPY), ==, "9 50 1");
        g_assert_cmpstr(weapon_in(out, SHARED), ==, "9 35 0.65");
    }

    set_weapon("all", "thorn_inf_*", "MaxRange=60");
    const TestRun *run = erakit(0, "mod", "merge", "m", "all", "-o", "out", "--json");
    assert_json(run, "conflicts.#", "1");
    g_assert_cmpstr(weapon_in("out", COPY), ==, "9 60 0.65");
}

/* A mod that changes the other user of the file alone, and a new unit, are nothing to the copy. */
static void test_copy_gets_no_more(void)
{
    scene_start();
    set_weapon("m", THICKET, "MaxRange=50");
    erakit(0, "mod", "clone", "m", "object", THICKET, "bramble");
    set_weapon("other", THICKET, "Accuracy=1");
    set_weapon("other", SPROUT, "DamagePerSecond=9");
    erakit(0, "mod", "merge", "m", "other", "-o", "out", "--strict");
    g_assert_cmpstr(weapon_in("out", COPY), ==, "8 50 1");
    g_assert_cmpstr(weapon_in("out", "data/tactics/bramble.tactics"), ==, "8 50 0.65");
}

/* One mod changes two of three users of the file alike, and another the first of those two. */
static void test_copies_of_different_objects(void)
{
    scene_start();
    erakit(0, "mod", "new", "big");
    mod_set("big", "object", "thorn_veh_beetle_01", ("Tactics=" SPROUT ".tactics"));
    erakit(0, "mod", "new", "m", "--base", "big");
    erakit(0, "mod", "new", "one", "--base", "big");
    set_weapon("m", "thorn_inf_*", "MaxRange=50");
    set_weapon("one", SPROUT, "Accuracy=1");
    erakit(0, "mod", "merge", "m", "one", "-o", "out", "--strict");
    g_assert_cmpstr(weapon_in("out", "data/tactics/" SPROUT "_own.tactics"), ==, "8 50 1");
    g_assert_cmpstr(weapon_in("out", COPY), ==, "8 50 0.65");
    g_assert_false(test_exists("out/" SHARED));
}

static void test_copy_that_changes_nothing(void)
{
    scene_start();
    set_weapon("m", THICKET, "MaxRange=50");
    set_weapon("m", THICKET, "MaxRange=35");
    erakit(0, "mod", "new", "empty");
    erakit(0, "mod", "merge", "m", "empty", "-o", "out");
    g_assert_cmpstr(weapon_in("out", COPY), ==, "8 35 0.65");
    set_weapon("all", "thorn_inf_*", "DamagePerSecond=9");
    erakit(0, "mod", "merge", "m", "all", "-o", "out", "--strict");
    g_assert_cmpstr(weapon_in("out", COPY), ==, "9 35 0.65");
}

static void test_copy_follows_the_base(void)
{
    scene_start();
    set_weapon("big", "thorn_inf_*", "DamagePerSecond=9");
    erakit(0, "mod", "new", "m", "--base", "big");
    set_weapon("m", THICKET, "MaxRange=50");
    test_replace("big/ModData/" SHARED, ">9<", ">10<");
    set_weapon("all", "thorn_inf_*", "Accuracy=1");
    erakit(0, "mod", "merge", "all", "m", "-o", "out", "--strict");
    g_assert_cmpstr(weapon_in("out", COPY), ==, "10 50 1");

    mod_set("m", "object", THICKET, "LOS=1");
    g_assert_cmpstr(weapon_in("m/ModData", COPY), ==, "10 50 0.65");

    const char *notes = erakit(1, "diff", "--mod", "m", "--notes")->out;
    assert_contains(notes, "35 → 50");
    assert_lacks(notes, ".tactics");

    set_weapon("late", THICKET, "MaxRange=60");
    erakit(0, "mod", "new", "late", "--base", "big");
    g_assert_cmpstr(weapon_in("late/ModData", COPY), ==, "10 60 0.65");
}

static void test_base_takes_its_change_back(void)
{
    scene_start();
    set_weapon("big", THICKET, "DamagePerSecond=9");
    mod_set("big", "squad", THICKET, "DisplayName=Hedge");
    erakit(0, "mod", "new", "m", "--base", "big");
    set_weapon("m", THICKET, "MaxRange=50");
    mod_set("m", "squad", THICKET, "DisplayName=Bush");
    mod_set("big", "squad", THICKET, "--reset", "*");
    erakit(0, "mod", "merge", "m", "-o", "out");
    erakit(0, "check", "m", "--fix");
    static const char *const MODS[] = {"m", "out"};
    for (gsize i = 0; i < G_N_ELEMENTS(MODS); i++) {
        const TestRun *run = erakit(0, "table", "squad", THICKET, "--mod", MODS[i], "--json",
                                    "--columns", "DisplayName,range,dps");
        assert_json(run, "rows.0.DisplayName", "Bush");
        assert_json(run, "rows.0.range (computed)", "50");
        assert_json(run, "rows.0.dps (computed)", "72");
    }
}

static void test_reset(void)
{
    scene_start();
    set_weapon("m", THICKET, "MaxRange=50");
    mod_set("m", "object", THICKET, "--reset", "Weapon[Barbs]/MaxRange");
    g_assert_false(test_exists("m/ModData/" COPY));
    erakit(0, "diff", "--mod", "m");

    mod_set("m", "squad", THICKET, "BuildPoints=1", "Hitpoints=1", "Weapon[*]/MaxRange=1");
    mod_set("m", "squad", THICKET, "--reset", "*");
    erakit(0, "diff", "--mod", "m");
}

static const char *name_of(const char *kind)
{
    return test_json(erakit(0, "show", THICKET, "--kind", kind, "--mod", "m", "--json"),
                     "display_name");
}

/* The squad gets a string of its own, which leaves the game's to the object. */
static void test_reset_of_a_shared_name(void)
{
    scene_start();
    mod_set("m", "squad", THICKET, "DisplayName=Hedge");
    mod_set("m", "object", THICKET, "DisplayName=Bush");
    mod_set("m", "squad", THICKET, "--reset", "DisplayName");
    g_assert_cmpstr(name_of("squad"), ==, "Thicket");
    g_assert_cmpstr(name_of("object"), ==, "Bush");
    mod_set("m", "object", THICKET, "--reset", "DisplayName");
    erakit(0, "diff", "--mod", "m");
}

/* As the real game's Grizzly does, the squad lists the member that its tech then replaces. */
static void start_with_old_member(void)
{
    scene_start();
    erakit(0, "mod", "new", "big");
    mod_set("big", "squad", THICKET, LISTS_SPROUT);
    erakit(0, "mod", "new", "m", "--base", "big");
}

static const char *hitpoints_of(const char *squad)
{
    return test_json(erakit(0, "show", squad, "--mod", "m", "--json"), "stats.hitpoints");
}

static void test_squad_that_a_tech_makes(void)
{
    start_with_old_member();
    const char *before = hitpoints_of(SPROUT);
    mod_set("m", "squad", THICKET, "Hitpoints=1000");
    g_assert_cmpstr(scene_get(DATA "objects.xml", "//Object[Hitpoints=1000]/@name"), ==, THICKET);
    g_assert_cmpstr(hitpoints_of(THICKET), ==, "9000");
    g_assert_cmpstr(hitpoints_of(SPROUT), ==, before);
    erakit(0, "mod", "clone", "m", "squad", THICKET, "bramble");
    g_assert_cmpstr(hitpoints_of("bramble"), ==, "9000");
    assert_contains(erakit(0, "mod", "command", "m", BARRACKS, "--add", "--train", THICKET)->err,
                    "Until its upgrade is researched");
}

static const TestRun *import_rows(int status, guint first, guint second)
{
    test_write("t.csv", test_format("squad,Hitpoints\n" SPROUT ",%u\nswarm,%u\n", first, second));
    return erakit(status, "mod", "import", "m", "t.csv");
}

static const char *sprout_hitpoints(void)
{
    return scene_get(DATA "objects.xml", "//Object[@name='" SPROUT "']/Hitpoints");
}

static void test_rows_with_one_member(void)
{
    scene_start();
    erakit(0, "mod", "new", "big");
    erakit(0, "mod", "clone", "big", "squad", THICKET, "swarm");
    mod_set("big", "squad", "swarm", LISTS_SPROUT);
    mod_set("big", "object", SPROUT, "Hitpoints=100");
    erakit(0, "mod", "new", "m", "--base", "big");
    for (int round = 0; round < 2; round++) {
        const TestRun *run = import_rows(0, 100, 200);
        g_assert_cmpstr(sprout_hitpoints(), ==, "200");
        assert_contains(run->err, round ? "t.csv:2: Hitpoints was skipped" : "1 cell differed");
    }
    import_rows(0, 300, 200);
    assert_contains(import_rows(1, 300, 200)->err, "cell B3: row 2 has another value");
    g_assert_cmpstr(sprout_hitpoints(), ==, "300");
    import_rows(0, 100, 100);
    g_assert_cmpstr(sprout_hitpoints(), ==, "100");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/shared/copy-gets-the-changes-of-others", test_copy_gets_the_changes_of_others);
    test_add("/shared/copy-gets-no-more", test_copy_gets_no_more);
    test_add("/shared/copies-of-different-objects", test_copies_of_different_objects);
    test_add("/shared/copy-that-changes-nothing", test_copy_that_changes_nothing);
    test_add("/shared/copy-follows-the-base", test_copy_follows_the_base);
    test_add("/shared/base-takes-its-change-back", test_base_takes_its_change_back);
    test_add("/shared/reset", test_reset);
    test_add("/shared/reset-of-a-shared-name", test_reset_of_a_shared_name);
    test_add("/shared/squad-that-a-tech-makes", test_squad_that_a_tech_makes);
    test_add("/shared/rows-with-one-member", test_rows_with_one_member);
    return g_test_run();
}
