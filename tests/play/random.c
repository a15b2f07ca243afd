/* The list of mods under random steps. */
#include "play/world.h"

#define STEPS 70
#define BARRACKS "league_bldg_barracks_01"

static void assert_list_shows(const World *world, const EraModList *list)
{
    int count = 0;
    for (guint i = 0; i < list->n_mods; i++) {
        assert_lacks(list->mods[i]->folder, "Merged");
        if (!list->mods[i]->enabled)
            continue;
        g_assert_cmpint(count, <, world->set.count);
        g_assert_cmpstr(list->mods[i]->folder, ==, world->folders[world->set.order[count++]]);
    }
    g_assert_cmpint(count, ==, world->set.count);
    g_assert_cmpint(list->paused, ==, world->paused);
    g_assert_true(era_mod_list_is_current(world->workspace, list));
}

static void test_random_steps(void)
{
    test_make_game("game");
    g_setenv("ERAKIT_GAME", "game", TRUE);
    g_setenv("ERAKIT_MANIFEST", "ModManifest.txt", TRUE);
    g_autoptr(EraWorkspace) workspace = era_workspace_new(&(EraWorkspaceOptions){0});
    World world = world_new(workspace);
    GRand *rand = test_rand();
    for (int step = 0; step < STEPS; step++) {
        world_take_step(&world, rand);
        g_autoptr(EraModList) list = era_mod_list_load(world.manifest, NULL);
        assert_list_shows(&world, list);
        world_assert_game_loads(&world, list);
    }
}

static void test_other_mods(void)
{
    test_make_game("game");
    g_autoptr(EraWorkspace) workspace =
        era_workspace_new(&(EraWorkspaceOptions){"game", "ModManifest.txt"});
    World world = world_new(workspace);
    world_install(&world, 0);
    world_install(&world, 1);
    erakit(0, "mod", "clone", world.folders[0], "object", BARRACKS, "fort", "--game", "game",
           "--manifest", "ModManifest.txt");
    g_autoptr(EraWorkspace) own = era_workspace_with_mod(workspace, world.folders[1]);
    g_autoptr(EraOtherMods) others = era_other_mods_load(own, NULL, NULL);
    g_autofree char *value = NULL;
    g_assert_cmpstr(era_other_mods_find_change(others, "object", BARRACKS, "LOS", &value)->title,
                    ==, "Mod A");
    g_assert_cmpstr(value, ==, "81001");
    g_assert_null(era_other_mods_find_change(others, "object", BARRACKS, "BuildPoints", NULL));
    g_assert_cmpstr(era_other_mods_find_owner(others, "object", "fort")->title, ==, "Mod A");
    g_assert_null(era_other_mods_find_owner(others, "object", BARRACKS));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/random/steps", test_random_steps);
    test_add("/random/other-mods", test_other_mods);
    return g_test_run();
}
