/* Clones of the real game's squads, and of a large mod's. With `-m thorough`, of every squad that a
 * leader can train. */
#include "support.h"

#include <era/clone.h>
#include <era/fields.h>
#include <era/rules.h>

#define CLONE "zz_clone"
/* It goes on, so that one long run shows them all. */
#define report(...) (g_test_message(__VA_ARGS__), g_test_fail())

static const char *describe(const EraPlayer *player, const EraRecord *squad)
{
    g_autoptr(EraStats) stats = era_player_stats(player, squad, NULL);
    g_assert_nonnull(stats);
    g_autofree char *cost = era_stats_describe_cost(stats);
    const char *text =
        test_format("%s, %g s, pop %g, %u members, %g + %g, speed %g, sight %g, range %g, %g", cost,
                    stats->seconds, stats->pop, stats->size, stats->hitpoints, stats->shieldpoints,
                    stats->speed, stats->sight, stats->range, stats->dps);
    for (guint i = 0; i < stats->n_armours; i++)
        text = test_format("%s %g", text, stats->dps_against[i].amount);
    for (guint i = 0; i < stats->n_weapons; i++)
        text = test_format("%s, %s %d %g", text, stats->weapons[i].name, stats->weapons[i].use,
                           stats->weapons[i].damage);
    return text;
}

/* Its figures for each of its source's leaders, at the start and after each upgrade of the source.
 */
static const char *career(const EraData *data, const char *name, const char *source_name)
{
    const EraRecord *squad = era_data_find(data, "squad", name, NULL);
    const EraRecord *source = era_data_find(data, "squad", source_name, NULL);
    GString *text = g_string_new(NULL);
    g_autofree const EraRecord **leaders = era_record_leaders(data, source);
    for (const EraRecord **leader = leaders; *leader; leader++) {
        g_autoptr(EraPlayer) player = era_player_new(data, *leader);
        g_string_append_printf(text, "%s: %s\n", (*leader)->name, describe(player, squad));
        g_autofree const EraRecord **upgrades = era_player_upgrades(player, source);
        for (const EraRecord **tech = upgrades; *tech; tech++) {
            era_player_research(player, *tech);
            g_string_append_printf(text, "%s: %s\n", (*tech)->name, describe(player, squad));
        }
    }
    return test_keep(g_string_free(text, FALSE), g_free);
}

static EraData *load(EraChanges *changes)
{
    EraData *data = era_data_load(era_changes_game(changes, NULL, NULL), NULL, NULL);
    g_assert_nonnull(data);
    return data;
}

static const char *key_of(const EraFinding *finding)
{
    return test_format("%s %s", finding->rule,
                       g_str_has_prefix(finding->name, CLONE) ? CLONE : finding->name);
}

static void assert_no_new_finding(EraChanges *changes, GHashTable *known, const char *source)
{
    g_autoptr(EraCheck) check =
        era_check_game(era_changes_game(changes, NULL, NULL), NULL, NULL, NULL);
    for (guint i = 0; i < check->n_findings; i++)
        if (!g_hash_table_contains(known, key_of(&check->findings[i])))
            report("the clone of %s has a finding: %s", source, check->findings[i].message);
}

static void try_squad(EraWorkspace *workspace, const EraData *game, const EraOffer *offer,
                      GHashTable *known)
{
    const char *source = offer->record->name;
    g_test_message("%s", source);
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, NULL);
    const EraCloneOptions options = {.at = offer->building->name, .has_position = TRUE};
    era_changes_clone(changes, "squad", source, CLONE, &options, NULL, &error);
    g_assert_no_error(error);
    const char *expected = career(game, source, source);
    g_autoptr(EraData) cloned = load(changes);
    g_assert_cmpstr(career(cloned, CLONE, source), ==, expected);
    g_assert_true(era_record_is_playable(cloned, era_data_find(cloned, "squad", CLONE, NULL)));
    assert_no_new_finding(changes, known, source);

    g_autofree char *damage = era_record_get(cloned, era_data_find(cloned, "squad", CLONE, NULL),
                                             "Weapon[*]/DamagePerSecond", NULL);
    const char *const edits[] = {"Hitpoints*=2",
                                 damage && *damage ? "Weapon[*]/DamagePerSecond*=2" : NULL, NULL};
    era_changes_set(changes, "object", CLONE "*", &(EraSetOptions){.changes = edits}, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(EraData) edited = load(changes);
    g_assert_cmpstr(career(edited, CLONE, source), !=, expected);
    g_assert_cmpstr(career(edited, source, source), ==, expected);

    era_changes_delete(changes, "squad", CLONE, NULL, &error);
    g_assert_no_error(error);
    for (guint i = 0; era_changes_file(changes, i); i++) {
        g_autoptr(EraDiff) diff = era_changes_diff(changes, i, NULL, NULL);
        if (!diff || era_diff_count(diff) > 0)
            report("%s: the delete leaves %s changed", source, era_changes_file(changes, i)->name);
    }
}

static void try_squads(const char *base, const char *usual)
{
    const char *folder = test_sample("game");
    if (!folder)
        return;
    erakit(0, "mod", "new", "m", "--game", folder, base ? "--base" : NULL, base);
    g_autoptr(EraWorkspace) workspace =
        era_workspace_new(&(EraWorkspaceOptions){.game = folder, .mod = "m"});
    g_autoptr(EraGame) game = era_workspace_game(workspace, ERA_VIEW_BASE, NULL, NULL);
    g_autoptr(EraData) data = era_data_load(game, NULL, NULL);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(EraCheck) check = era_check_game(game, &(EraCheckOptions){.all = TRUE}, NULL, NULL);
    for (guint i = 0; i < check->n_findings; i++)
        g_hash_table_add(known, (gpointer)key_of(&check->findings[i]));

    guint count = 0;
    g_autofree const EraRecord **squads = era_data_list(data, "squad", NULL);
    for (const EraRecord **squad = squads; *squad; squad++) {
        g_autoptr(EraOffer) offers = era_record_offers(data, *squad);
        const EraOffer *offer = offers;
        while (offer->building && !*offer->leaders)
            offer++;
        if (offer->building && (g_test_thorough() || g_str_equal((*squad)->name, usual))) {
            try_squad(workspace, data, offer, known);
            count++;
        }
    }
    g_test_message("%u squads", count);
    g_assert_cmpuint(count, >, 0);
}

static void test_game(void)
{
    try_squads(NULL, "unsc_inf_marine_01");
}

static void test_large_mod(void)
{
    try_squads(test_sample("mods/vanillaplus"), "unsc_veh_scorpion_01");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/samples/clones-in-the-game", test_game);
    test_add("/samples/clones-in-a-large-mod", test_large_mod);
    return g_test_run();
}
