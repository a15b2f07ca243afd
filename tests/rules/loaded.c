#include "loaded.h"

static EraData *data;

static void unload(gpointer game)
{
    g_clear_pointer(&data, era_data_free);
    era_game_free(game);
}

const EraData *load(const char *folder, const char *mod)
{
    g_autoptr(GError) error = NULL;
    EraGameOptions options = {.folder = folder, .mods = (const char *const[]){mod, NULL}};
    EraGame *game = era_game_open(&options, NULL, &error);
    g_assert_no_error(error);
    era_data_free(data);
    data = era_data_load(test_keep(game, unload), NULL, &error);
    g_assert_no_error(error);
    return data;
}

const EraRecord *record(const char *kind, const char *name)
{
    g_autoptr(GError) error = NULL;
    const EraRecord *found = era_data_find(data, kind, name, &error);
    g_assert_no_error(error);
    return found;
}

EraPlayer *start(const char *leader)
{
    return test_keep(era_player_new(data, record("leader", leader)),
                     (GDestroyNotify)era_player_free);
}

void research(EraPlayer *player, const char *tech)
{
    era_player_research(player, record("tech", tech));
}

const EraStats *stats_of(const EraPlayer *player, const char *kind, const char *name)
{
    g_autoptr(GError) error = NULL;
    EraStats *stats = era_player_stats(player, record(kind, name), &error);
    g_assert_no_error(error);
    return test_keep(stats, (GDestroyNotify)era_stats_free);
}

double against(const EraStats *stats, const char *armour)
{
    for (guint i = 0; i < stats->n_armours; i++)
        if (g_str_equal(stats->dps_against[i].of->name, armour))
            return stats->dps_against[i].amount;
    g_assert_not_reached();
}

const char *names(const EraRecord **records)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; records[i]; i++)
        g_string_append_printf(text, "%s ", records[i]->name);
    g_free(records);
    return test_keep(g_string_free(text, FALSE), g_free);
}

const char *sentences(const char *tech, const char *squad)
{
    g_autoptr(EraSentence) list =
        era_tech_describe(data, record("tech", tech), squad ? record("squad", squad) : NULL);
    GString *text = g_string_new(NULL);
    for (const EraSentence *sentence = list; sentence->subject; sentence++)
        g_string_append_printf(text, "%s\n", squad ? sentence->phrase : sentence->text);
    return test_keep(g_string_free(text, FALSE), g_free);
}
