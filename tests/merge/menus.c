/* Mods that put commands into the slots of one building. */
#include "scene.h"

#define TRAIN(position, squad)                                                                     \
    "<Command Type='TrainSquad' Position='" #position "'>" squad "</Command>"
#define HALL(commands) OBJECTS("<Object name='hall'>" commands "</Object>")
/* Slot 0 is shared, slot 1 holds one command, and the others are empty. */
#define SHARED TRAIN(0, "knight") TRAIN(0, "monk")
#define MENU SHARED TRAIN(1, "archer")

static void make_game(void)
{
    test_write("root/data/objects.xml", HALL(MENU));
    test_write("root/data/objects_update.xml", OBJECTS(""));
    erakit(0, "build", "root", "-o", "game/root.era");
}

static void test_slots(void)
{
    make_game();
    static const struct {
        const char *a;
        const char *b;
        const char *slot; /* that they share, or NULL */
    } cases[] = {
        {HALL(MENU TRAIN(2, "x")), HALL(MENU TRAIN(2, "y")), "2"},
        {HALL(MENU TRAIN(1, "x")), HALL(MENU TRAIN(1, "y")), "1"},
        {HALL(SHARED TRAIN(1, "x")), HALL(MENU TRAIN(1, "y")), "1"},
        {HALL(TRAIN(1, "archer") TRAIN(0, "x")), HALL(MENU TRAIN(0, "y")), "0"},
        {HALL(MENU TRAIN(0, "x")), HALL(MENU TRAIN(0, "y")), NULL},
        {HALL(MENU TRAIN(2, "x")), HALL(MENU TRAIN(3, "y")), NULL},
        {HALL(MENU TRAIN(2, "x")), HALL(MENU TRAIN(2, "x") TRAIN(2, "y")), NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_write("a/data/objects.xml", cases[i].a);
        test_write("b/data/objects.xml", cases[i].b);
        const char *slot = cases[i].slot;
        const TestRun *run = merge_mods(slot ? 1 : 0, "a", "b", "--dry-run", "--strict", "--json");
        assert_json(run, "conflicts.#", slot ? "1" : "0");
        if (!slot)
            continue;
        assert_json(run, "conflicts.0.kind", "slot");
        assert_json(run, "conflicts.0.element",
                    test_format("Object[hall]/Command[Position=%s]", slot));
        assert_json(run, "conflicts.0.loser_value", "x");
        assert_json(run, "conflicts.0.winner_value", "y");
    }
}

static void test_moved_building(void)
{
    make_game();
    test_write("a/data/objects.xml", HALL(MENU TRAIN(2, "x")));
    test_write("b/data/objects.xml", OBJECTS(""));
    test_write("b/data/objects_update.xml", HALL(MENU TRAIN(2, "y")));
    g_assert_cmpstr(
        merge_mods(0, "a", "b", "-o", "out")->out, ==,
        "conflict: data\\objects_update.xml: hall: Menu slot 2: x (a) and y (b) share the "
        "slot, so one may be hidden; give one of them another slot  "
        "{Object[hall]/Command[Position=2]}\n");
    scene_assert_document("out/data/objects_update.xml", HALL(MENU TRAIN(2, "x") TRAIN(2, "y")));

    merge_mods(1, "-o", "out", "--strict", "--prefer", "a:*");
    merge_mods(0, "-o", "out", "--strict", "--prefer", "a:hall/Command[Position=2]");
    scene_assert_document("out/data/objects_update.xml", HALL(MENU TRAIN(2, "x")));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/menus/slots", test_slots);
    test_add("/menus/moved-building", test_moved_building);
    return g_test_run();
}
