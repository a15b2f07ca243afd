#include "play/world.h"

#include <era/fields.h>
#include <era/mod.h>
#include <stdio.h>
#include <string.h>

#define BARRACKS "league_bldg_barracks_01"
#define DISPUTED "Object[" BARRACKS "]/Hitpoints"

/* Each mod sets the hit points, and one field that no other does. */
static const char *const OWN_FIELDS[MODS] = {"LOS", "BuildPoints", "Bounty", "CombatValue"};

World world_new(EraWorkspace *workspace)
{
    return (World){workspace, test_keep(g_canonicalize_filename("ModManifest.txt", NULL), g_free),
                   .own_values = {81000, 82000, 83000, 84000}, .set.chosen = NOBODY};
}

static int hitpoints_of(int mod)
{
    return 71000 + mod;
}

static void edit(const World *world, const char *folder, const char *path, int value)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraWorkspace) workspace = era_workspace_with_mod(world->workspace, folder);
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, &error);
    const EraEdit change = {"object", BARRACKS, ERA_EDIT_SET, path, test_format("%d", value)};
    if (changes && era_changes_edit(changes, &change, 1, NULL, &error))
        era_changes_commit(changes, NULL, &error);
    g_assert_no_error(error);
}

static void change(World *world, EraListChange what)
{
    g_autoptr(GError) error = NULL;
    era_mod_list_change(world->workspace, &what, NULL, &error);
    g_assert_no_error(error);
    world->paused = what.action == ERA_LIST_PAUSE && world->set.count > 0;
}

static int place_of(const Set *set, int mod)
{
    for (int i = 0; i < set->count; i++)
        if (set->order[i] == mod)
            return i;
    return NOBODY;
}

static void take_out(Set *set, int mod)
{
    int place = place_of(set, mod);
    if (place == NOBODY)
        return;
    set->count--;
    memmove(&set->order[place], &set->order[place + 1], (gsize)(set->count - place) * sizeof(int));
}

static void move_last(World *world, int mod)
{
    change(world, (EraListChange){ERA_LIST_MOVE, world->folders[mod], .index = G_MAXUINT});
    if (place_of(&world->set, mod) == NOBODY)
        return;
    take_out(&world->set, mod);
    world->set.order[world->set.count++] = mod;
}

/* A mod that is on keeps its place. The old version goes, so that a profile takes the new one. */
void world_install(World *world, int mod)
{
    const char *old = world->folders[mod];
    const EraModOptions options = {test_format("Mod %c", 'A' + mod), "Me",
                                   test_format("%d", ++world->versions[mod])};
    g_autoptr(EraMod) made =
        era_mod_create(test_format("mod%d-%s", mod, options.version), &options, NULL);
    world->folders[mod] = test_format("%s", made->folder);
    edit(world, made->folder, "Hitpoints", hitpoints_of(mod));
    edit(world, made->folder, OWN_FIELDS[mod], ++world->own_values[mod]);
    change(world, (EraListChange){ERA_LIST_ENABLE, made->folder});
    if (place_of(&world->set, mod) == NOBODY)
        world->set.order[world->set.count++] = mod;
    if (old) {
        change(world, (EraListChange){ERA_LIST_REMOVE, old});
        g_assert_cmpint(rename(old, test_format("%s.gone", old)), ==, 0);
    }
    /* The profile's choice names the folder that is gone, and only a mod of it is followed. */
    if (world->saved.chosen == mod && place_of(&world->saved, mod) == NOBODY)
        world->saved.chosen = NOBODY;
}

static void toggle(World *world, int mod)
{
    if (place_of(&world->set, mod) != NOBODY) {
        take_out(&world->set, mod);
        change(world, (EraListChange){ERA_LIST_DISABLE, world->folders[mod]});
        return;
    }
    move_last(world, mod);
    world->set.order[world->set.count++] = mod;
    change(world, (EraListChange){ERA_LIST_ENABLE, world->folders[mod]});
}

static void switch_profile(World *world, gboolean save)
{
    g_autoptr(GError) error = NULL;
    if (save || !world->has_saved) {
        g_autoptr(EraModList) list = era_mod_list_load(world->manifest, NULL);
        era_profile_save(list, "Saved", TRUE, &error);
        world->saved = world->set;
        world->has_saved = TRUE;
    } else {
        era_profile_use(world->workspace, "Saved", FALSE, NULL, &error);
        world->set = world->saved;
        world->paused = FALSE;
    }
    g_assert_no_error(error);
}

void world_take_step(World *world, GRand *rand)
{
    int mod = g_rand_int_range(rand, 0, MODS);
    int kind = world->folders[mod] ? g_rand_int_range(rand, 0, 11) : 0;
    if (kind == 0) {
        world_install(world, mod);
    } else if (kind <= 2) {
        toggle(world, mod);
    } else if (kind == 3) {
        move_last(world, mod);
    } else if (kind <= 5) {
        edit(world, world->folders[mod], OWN_FIELDS[mod], ++world->own_values[mod]);
    } else if (kind == 6) {
        change(world, (EraListChange){ERA_LIST_CHOOSE, world->folders[mod], DISPUTED});
        world->set.chosen = mod;
    } else if (kind == 7) {
        change(world, (EraListChange){ERA_LIST_FORGET, .pattern = DISPUTED});
        world->set.chosen = NOBODY;
    } else if (kind == 8) {
        change(world, (EraListChange){world->paused ? ERA_LIST_RESUME : ERA_LIST_PAUSE});
    } else {
        switch_profile(world, mod == 0);
    }
}

void world_assert_game_loads(const World *world, const EraModList *list)
{
    const Set *set = world->paused ? &(Set){0} : &world->set;
    const char *objects = erakit(0, "game", "cat", "data/objects.xml")->out;
    int winner = set->count ? set->order[set->count - 1] : NOBODY;
    winner = place_of(set, set->chosen) == NOBODY ? winner : set->chosen;
    for (int mod = 0; mod < MODS; mod++) {
        test_assert_contains(objects, test_format(">%d<", hitpoints_of(mod)), mod == winner,
                             G_STRLOC);
        test_assert_contains(objects, test_format(">%d<", world->own_values[mod]),
                             place_of(set, mod) != NOBODY, G_STRLOC);
    }
    g_assert_cmpint(list->merged != NULL, ==, set->count > 1);
    if (!list->merged)
        return;
    assert_contains(erakit(0, "game", "which", "data/objects.xml")->out, "Merged Mods");
    g_autofree const EraMod **sources =
        era_mod_list_sources(list, list->merged, "data/objects.xml");
    for (int i = 0; i < set->count; i++)
        g_assert_cmpstr(sources[i]->folder, ==, world->folders[set->order[i]]);
    g_assert_null(sources[set->count]);
}
