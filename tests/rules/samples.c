/* The rules on the real game's data, where the samples are present. The figures were worked out by
 * another program. */
#include "loaded.h"

typedef struct {
    const char *tech;
    guint members;
    double hitpoints, dps, light, heavy;
} Row;

static void assert_row(EraPlayer *player, const char *squad, const Row *row)
{
    if (row->tech)
        research(player, row->tech);
    const EraStats *stats = stats_of(player, "squad", squad);
    g_assert_cmpuint(stats->size, ==, row->members);
    assert_near(stats->hitpoints, row->hitpoints);
    assert_near(stats->dps, row->dps);
    assert_near(against(stats, "Light"), row->light);
    assert_near(against(stats, "Heavy"), row->heavy);
}

static void assert_price(const EraStats *stats, const char *cost, double seconds, double pop)
{
    g_autofree char *text = era_stats_describe_cost(stats);
    g_assert_cmpstr(text, ==, cost);
    assert_near(stats->seconds, seconds);
    assert_near(stats->pop, pop);
}

static void test_figures(void)
{
    static const Row MARINES[] = {
        {NULL, 4, 2880, 44, 70.4, 17.6},
        {"unsc_marine_upgrade1", 5, 3600, 55, 88, 22},
        {"unsc_marine_upgrade2", 5, 4500, 68.75, 110, 27.5},
        {"unsc_marine_upgrade3", 6, 5400, 82.5, 132, 33},
        {"unsc_odst_upgrade1", 6, 6739.2, 102.96, 164.736, 41.184},
    };
    if (!test_sample("game"))
        return;
    load(test_sample("game"), NULL);
    EraPlayer *cutter = start("Cutter");
    g_assert_nonnull(era_player_tech(cutter, 25));
    g_assert_null(era_player_tech(cutter, 26));
    assert_price(stats_of(cutter, "squad", "unsc_inf_marine_01"), "100 Supplies", 8, 1);
    assert_near(stats_of(cutter, "squad", "unsc_veh_warthog_01")->seconds, 24.992);
    for (gsize i = 0; i < G_N_ELEMENTS(MARINES); i++)
        assert_row(cutter, "unsc_inf_marine_01", &MARINES[i]);

    EraPlayer *forge = start("Forge");
    const char *scorpion = "unsc_veh_scorpion_01";
    assert_price(stats_of(forge, "squad", scorpion), "500 Supplies, Power level 2", 36, 3);
    assert_row(forge, scorpion, &(Row){NULL, 1, 14758.75, 340.875, 477.225, 323.83125});
    research(forge, "unsc_scorpion_upgrade2");
    assert_row(
        forge, scorpion,
        &(Row){"unsc_scorpion_upgrade3", 1, 23060.546875, 426.09375, 596.53125, 404.7890625});

    const EraStats *upgrade = stats_of(start("Anders"), "tech", "unsc_marine_upgrade1");
    assert_near(upgrade->cost[0].amount, 100);
    assert_near(upgrade->seconds, 30);
    g_assert_cmpstr(sentences("unsc_marine_upgrade2", "unsc_inf_marine_01"), ==,
                    "damage +25%\nhit points +25%\nrocket in place of grenade\n");
}

static void test_who_gets_what(void)
{
    if (!test_sample("game"))
        return;
    const EraData *data = load(test_sample("game"), NULL);
    g_assert_cmpstr(names(era_data_leaders(data)), ==,
                    "Cutter Forge Anders Arbiter Brute Chieftain Prophet of Mercy ");
    g_assert_cmpstr(names(era_record_leaders(data, record("squad", "unsc_veh_grizzly_01"))), ==,
                    "Forge ");
    g_assert_cmpstr(names(era_record_leaders(data, record("tech", "unsc_odst_upgrade1"))), ==,
                    "Cutter ");
    g_assert_cmpstr(names(era_record_leaders(data, record("squad", "cov_inf_arbiter_01"))), ==,
                    "Arbiter ");
    /* A weapon for aircraft alone counts against their armour alone. */
    const EraStats *wolverine = stats_of(start("Forge"), "squad", "unsc_veh_wolverine_01");
    g_assert_cmpfloat(against(wolverine, "MediumAir"), >, 2 * against(wolverine, "Medium"));
    assert_near(against(stats_of(start("Forge"), "squad", "unsc_inf_flameMarine_01"), "MediumAir"),
                0);
}

/* Its effects have many targets, and shadow techs enable its units. */
static void test_large_mod(void)
{
    if (!test_sample("game"))
        return;
    assert_lacks(
        erakit(0, "check", test_sample("mods/vanillaplus"), "--game", test_sample("game"), "--json")
            ->out,
        "untrainable_squad");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/rules/samples/figures", test_figures);
    test_add("/rules/samples/who-gets-what", test_who_gets_what);
    test_add("/rules/samples/large-mod", test_large_mod);
    return g_test_run();
}
