/* Two mods that are made by random edits, and the merge that those edits call for. */
#include "model.h"
#include "scene.h"

#include <era/rules.h>

enum {
    GAMES = 4,
    ROUNDS = 10,
};

static const EraGame *make_game(const GArray *facts, const char *source, const char *folder)
{
    model_write(facts, NULL, source);
    test_write(test_format("%s/data/gamedata.xml", source),
               "<GameData><Resources><Resource>Supplies</Resource><Resource>Power</Resource>"
               "</Resources></GameData>");
    test_write(test_format("%s/data/damagetypes.xml", source),
               "<DamageTypes><DamageType BaseType='true'>Light</DamageType></DamageTypes>");
    scene_build(source, folder);
    g_autoptr(GError) error = NULL;
    EraGame *game = era_game_open(&(EraGameOptions){.folder = folder}, NULL, &error);
    g_assert_no_error(error);
    return test_keep(game, (GDestroyNotify)era_game_free);
}

/* Returns how many facts the mods disagree on. */
static guint assert_follows_edits(const GArray *game, const GArray *loser, const GArray *winner,
                                  const GArray *merged)
{
    GHashTable *tables[] = {model_by_address(game), model_by_address(loser),
                            model_by_address(winner), model_by_address(merged)};
    g_autoptr(GHashTable) disputed = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint t = 0; t < G_N_ELEMENTS(tables); t++) {
        GHashTableIter iter;
        gpointer address;
        g_hash_table_iter_init(&iter, tables[t]);
        while (g_hash_table_iter_next(&iter, &address, NULL)) {
            const char *values[4];
            for (guint i = 0; i < 4; i++)
                values[i] = g_hash_table_lookup(tables[i], address);
            gboolean changes[] = {g_strcmp0(values[0], values[1]) != 0,
                                  g_strcmp0(values[0], values[2]) != 0};
            if (g_strcmp0(values[3], values[changes[1] ? 2 : 1]) != 0)
                g_error("%s: the game has %s, the mods %s and %s, and the merge %s",
                        (char *)address, values[0], values[1], values[2], values[3]);
            if (changes[0] && changes[1] && g_strcmp0(values[1], values[2]) != 0)
                g_hash_table_add(disputed, address);
        }
    }
    return g_hash_table_size(disputed);
}

/* The figures, the name and the description of a unit, in both languages. */
static const char *describe_unit(const char *game, const char *mod, const char *unit)
{
    EraGameOptions options = {.folder = game, .mods = (const char *[]){mod, NULL}};
    g_autoptr(EraGame) modded = era_game_open(&options, NULL, NULL);
    g_autoptr(EraData) data = era_data_load_in(modded, "de", NULL, NULL);
    const EraRecord *squad = era_data_find(data, "squad", unit, NULL);
    if (!squad)
        return NULL;
    g_autoptr(EraPlayer) player = era_player_new(data, NULL);
    g_autoptr(EraStats) stats = era_player_stats(player, squad, NULL);
    g_autofree char *cost = era_stats_describe_cost(stats);
    g_assert_cmpfloat(stats->dps, >, 0);
    return test_format("%s, %s: %g hit points, %g sight, %g damage, %g range, %s",
                       squad->display_name, squad->description, stats->hitpoints, stats->sight,
                       stats->dps, stats->range, cost);
}

static void assert_own_units_as_alone(const char *game, const char *const *mods, const char *merged)
{
    for (guint mod = 0; mod < 2; mod++) {
        const char *units[] = {test_format("unit%u", 2 * mod), test_format("unit%u", 2 * mod + 1),
                               test_format("new%u_1", mod)};
        for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
            g_assert_cmpstr(describe_unit(game, merged, units[i]), ==,
                            describe_unit(game, mods[mod], units[i]));
    }
}

/* Returns how many conflicts it reports that one mod loses. */
static guint merge_into(const EraGame *game, const char *const *mods, const EraChoice *choices,
                        const char *folder)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraMerge) merge =
        era_merge_plan(game, mods, &(EraMergePlanOptions){choices}, NULL, &error);
    g_assert_no_error(error);
    era_merge_write(merge, folder, NULL, NULL, &error);
    g_assert_no_error(error);
    guint count = 0;
    for (guint i = 0; era_merge_conflict(merge, i); i++) {
        const EraConflict *conflict = era_merge_conflict(merge, i);
        /* A text is one fact, and two conflicts. */
        count +=
            conflict->kind < ERA_CONFLICT_ORDER && !g_str_has_suffix(conflict->file, "-de.xml");
    }
    return count;
}

static void test_merge_follows_the_edits(void)
{
    GRand *rand = test_rand();
    guint disputed = 0;
    for (guint g = 0; g < GAMES; g++) {
        const char *source = test_format("root%u", g);
        const char *folder = test_format("game%u", g);
        const GArray *facts = model_game(rand);
        const EraGame *game = make_game(facts, source, folder);
        for (guint round = 0; round < ROUNDS; round++) {
            g_test_message("game %u, round %u", g, round);
            const char *mods[] = {test_format("a%u-%u", g, round), test_format("b%u-%u", g, round),
                                  NULL};
            const GArray *edited[] = {model_edit(rand, facts, 0), model_edit(rand, facts, 1)};
            model_write(edited[0], rand, mods[0]);
            model_write(edited[1], rand, mods[1]);

            /* In every other round, a choice lets the first mod win. */
            guint winner = round % 2;
            const EraChoice choices[] = {{mods[0], "*"}, {0}};
            const char *out = test_format("out%u-%u", g, round);
            guint reported = merge_into(game, mods, winner == 0 ? choices : NULL, out);
            guint expected = assert_follows_edits(facts, edited[!winner], edited[winner],
                                                  model_read(out, source));
            g_assert_cmpuint(reported, ==, expected);
            disputed += expected;
            assert_own_units_as_alone(folder, mods, out);
        }
    }
    g_assert_cmpuint(disputed, >, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/edits/merge-follows-the-edits", test_merge_follows_the_edits);
    return g_test_run();
}
