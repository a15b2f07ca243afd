#include "pages/data/stats/sheet.h"

#include "core/records.h"

#include <era/rules.h>

gboolean sheet_suits(const EraRecord *record)
{
    return record_is(record, "squad") || record_is(record, "object") || record_is(record, "tech");
}

static void figure_clear(gpointer figure)
{
    g_free(((Figure *)figure)->label);
}

static GArray *figures_new(void)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    g_array_set_clear_func(figures, figure_clear);
    return figures;
}

Sheet *sheet_new(GameData *data, const EraRecord *record, const char *leader, char **techs,
                 const char *other)
{
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){game_data_ref(data),     record,
                     g_strdup(leader),        techs,
                     g_strdup(other),         .figures = figures_new(),
                     .damage = figures_new(), .upgrades = items_new(),
                     .facts = items_new()};
    return sheet;
}

void sheet_free(gpointer data)
{
    Sheet *sheet = data;
    game_data_unref(sheet->data);
    g_free(sheet->leader);
    g_strfreev(sheet->techs);
    g_free(sheet->other);
    g_array_unref(sheet->figures);
    g_array_unref(sheet->damage);
    g_ptr_array_unref(sheet->upgrades);
    g_ptr_array_unref(sheet->facts);
    g_free(sheet);
}

static const EraRecord *start_for(const Sheet *sheet, const EraRecord *record)
{
    g_autofree const EraRecord **leaders = era_record_leaders(sheet->data->data, record);
    for (const EraRecord **leader = leaders; sheet->leader && *leader; leader++) {
        if (g_str_equal((*leader)->name, sheet->leader))
            return *leader;
    }
    return era_record_usual_start(sheet->data->data, record);
}

/* With those of the record's own upgrades that are ticked. */
static EraStats *stats_of(const Sheet *sheet, const EraData *data, const EraRecord *start,
                          const EraRecord *record, GError **error)
{
    g_autoptr(EraPlayer) player = era_player_new(data, start);
    g_autofree const EraRecord **upgrades =
        sheet->techs[0] && !record_is(record, "tech") ? era_player_upgrades(player, record) : NULL;
    for (const EraRecord **tech = upgrades; tech && *tech; tech++) {
        if (g_strv_contains((const char *const *)sheet->techs, (*tech)->name))
            era_player_research(player, *tech);
    }
    return era_player_stats(player, record, error);
}

static void put(GArray *figures, const char *label, SheetColumn column, double amount,
                gboolean less_is_better)
{
    guint index = 0;
    while (index < figures->len && !g_str_equal(g_array_index(figures, Figure, index).label, label))
        index++;
    if (index == figures->len) {
        Figure figure = {g_strdup(label), .less_is_better = less_is_better};
        g_array_append_val(figures, figure);
    }
    g_array_index(figures, Figure, index).amounts[column] = amount;
}

static void put_cost(Sheet *sheet, SheetColumn column, const EraStats *stats)
{
    for (guint i = 0; i < stats->n_cost; i++) {
        const EraRecord *resource = stats->cost[i].of;
        g_autofree char *label = g_strconcat(record_title(resource),
                                             era_resource_is_spent(resource) ? "" : " level", NULL);
        put(sheet->figures, label, column, stats->cost[i].amount, TRUE);
    }
}

static void put_rest(Sheet *sheet, SheetColumn column, const EraStats *stats)
{
    put(sheet->figures, "Seconds", column, stats->seconds, TRUE);
    put(sheet->figures, "Population", column, stats->pop, TRUE);
    put(sheet->figures, "Members", column, record_is(stats->record, "squad") ? stats->size : 0,
        FALSE);
    put(sheet->figures, "Hit points", column, stats->hitpoints, FALSE);
    put(sheet->figures, "Shields", column, stats->shieldpoints, FALSE);
    put(sheet->figures, "Speed", column, stats->speed, FALSE);
    put(sheet->figures, "Sight", column, stats->sight, FALSE);
    put(sheet->figures, "Range", column, stats->range, FALSE);
    put(sheet->figures, "Damage a second", column, stats->dps, FALSE);
    for (guint i = 0; i < stats->n_armours; i++)
        put(sheet->damage, record_title(stats->dps_against[i].of), column,
            stats->dps_against[i].amount, FALSE);
}

static gboolean is_zero(const Figure *figure)
{
    return figure->amounts[COLUMN_GAME] == 0 && figure->amounts[COLUMN_MOD] == 0 &&
           figure->amounts[COLUMN_OTHER] == 0;
}

/* Drops the figures that are all zero, and returns whether the mod changes any. */
static gboolean tidy(GArray *figures, gboolean keep_some_zeros)
{
    gboolean changed = FALSE;
    gboolean any = FALSE;
    for (guint i = 0; i < figures->len; i++) {
        const Figure *figure = &g_array_index(figures, Figure, i);
        changed |= figure->amounts[COLUMN_GAME] != figure->amounts[COLUMN_MOD];
        any |= !is_zero(figure);
    }
    for (guint i = figures->len; !(any && keep_some_zeros) && i-- > 0;) {
        if (is_zero(&g_array_index(figures, Figure, i)))
            g_array_remove_index(figures, i);
    }
    return changed;
}

static void list_upgrades(Sheet *sheet)
{
    const EraData *data = sheet->data->data;
    g_autoptr(EraPlayer) player = era_player_new(data, sheet->start);
    g_autofree const EraRecord **upgrades = era_player_upgrades(player, sheet->record);
    for (const EraRecord **tech = upgrades; *tech; tech++) {
        g_autoptr(EraSentence) sentences = era_tech_describe(data, *tech, sheet->record);
        g_autoptr(GPtrArray) phrases = g_ptr_array_new_null_terminated(1, NULL, TRUE);
        for (const EraSentence *sentence = sentences; sentence->subject; sentence++) {
            if (!g_ptr_array_find_with_equal_func(phrases, sentence->phrase, g_str_equal, NULL))
                g_ptr_array_add(phrases, sentence->phrase);
        }
        g_autofree char *text = g_strjoinv(", ", (char **)phrases->pdata);
        items_add(sheet->upgrades, (*tech)->name, record_title(*tech), text);
    }
}

/* It frees `techs`. */
static void list_techs(Sheet *sheet, const char *heading, const EraRecord **techs)
{
    if (techs[0])
        items_add(sheet->facts, NULL, heading, NULL)->is_heading = TRUE;
    for (const EraRecord **tech = techs; *tech; tech++)
        records_add(sheet->facts, *tech);
    g_free(techs);
}

static void list_facts(Sheet *sheet)
{
    const EraData *data = sheet->data->data;
    g_autoptr(EraSentence) sentences = era_tech_describe(data, sheet->record, NULL);
    if (sentences->subject)
        items_add(sheet->facts, NULL, "What It Does", NULL)->is_heading = TRUE;
    for (const EraSentence *sentence = sentences; sentence->subject; sentence++)
        items_add(sheet->facts, NULL, sentence->text, NULL);
    list_techs(sheet, "Needs", era_tech_needs(data, sheet->record));
    list_techs(sheet, "Unlocks", era_tech_unlocks(data, sheet->record));
}

gboolean sheet_run(gpointer data, EraTask *task, GError **error)
{
    Sheet *sheet = data;
    const GameData *both = sheet->data;
    sheet->start = start_for(sheet, sheet->record);
    g_autoptr(EraStats) now = stats_of(sheet, both->data, sheet->start, sheet->record, error);
    if (!now)
        return FALSE;
    const EraRecord *original = record_namesake(both->base, sheet->record);
    const EraRecord *other =
        sheet->other ? era_data_find(both->data, sheet->record->kind, sheet->other, NULL) : NULL;
    g_autoptr(EraStats) before =
        original
            ? stats_of(sheet, both->base, record_namesake(both->base, sheet->start), original, NULL)
            : NULL;
    g_autoptr(EraStats) beside =
        other ? stats_of(sheet, both->data, start_for(sheet, other), other, NULL) : NULL;

    const EraStats *columns[] = {before ? before : now, now, beside};
    for (SheetColumn column = 0; column < N_COLUMNS && columns[column]; column++)
        put_cost(sheet, column, columns[column]);
    for (SheetColumn column = 0; column < N_COLUMNS && columns[column]; column++)
        put_rest(sheet, column, columns[column]);
    gboolean changed = tidy(sheet->figures, FALSE);
    changed |= tidy(sheet->damage, TRUE);
    sheet->titles[COLUMN_GAME] = changed ? "Game" : NULL;
    sheet->titles[COLUMN_MOD] = changed ? "My Mod" : beside ? "This" : "";
    sheet->titles[COLUMN_OTHER] = beside ? record_title(other) : NULL;
    if (record_is(sheet->record, "tech"))
        list_facts(sheet);
    else
        list_upgrades(sheet);
    return TRUE;
}
