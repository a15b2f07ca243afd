/* A record as a player knows it, line by line. */
#include "records/records.h"

#include <string.h>

static void line_free(gpointer data)
{
    Line *line = data;
    g_free(line->key);
    g_free(line->label);
    g_free(line->value);
    g_free(line);
}

/* Takes `value`, and adds nothing if that is empty. `key` is NULL where the label will do. */
static void add(GPtrArray *lines, const char *section, const char *key, const char *label,
                char *value)
{
    if (!*value) {
        g_free(value);
        return;
    }
    const Line line = {section, g_strjoin("\n", section ? section : "", key ? key : label, NULL),
                       g_strdup(label), value};
    g_ptr_array_add(lines, g_memdup2(&line, sizeof line));
}

static void add_figure(GPtrArray *lines, const char *label, double figure, const char *unit)
{
    g_autofree char *text = era_figure_text(figure);
    if (figure != 0)
        add(lines, NULL, NULL, label, g_strconcat(text, unit, NULL));
}

static const char *label_of(const EraRecord *record)
{
    return record->display_name ? record->display_name : record->name;
}

static void append(GString *list, const char *separator, const char *text)
{
    g_string_append_printf(list, "%s%s", list->len ? separator : "", text);
}

/* Takes the list. */
static char *join_records(const EraRecord **records, gboolean with_names)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; records[i]; i++) {
        g_autofree char *title = record_title(records[i]);
        append(list, ", ", with_names ? title : label_of(records[i]));
    }
    g_free(records);
    return g_string_free(list, FALSE);
}

static void add_members(GPtrArray *lines, const Subject *subject)
{
    const EraStats *stats = subject->stats;
    g_autoptr(GString) members = g_string_new(NULL);
    g_autoptr(GString) armours = g_string_new(NULL);
    for (guint i = 0; i < stats->n_members; i++) {
        const EraMember *member = &stats->members[i];
        g_autofree char *title = record_title(member->object);
        g_autofree char *counted = g_strdup_printf("%u × %s", member->count, title);
        append(members, ", ", counted);
        if (member->armour && (i == 0 || member->armour != member[-1].armour))
            append(armours, ", ", member->armour->name);
    }
    if (strcmp(subject->record->kind, "squad") == 0)
        add(lines, NULL, NULL, "Members", g_strdup(members->str));
    add_figure(lines, "Hit points", stats->hitpoints, "");
    add_figure(lines, "Shield", stats->shieldpoints, "");
    add(lines, NULL, NULL, "Armour", g_strdup(armours->str));
}

static void add_weapons(GPtrArray *lines, const EraStats *stats)
{
    static const char *const USES[] = {
        [ERA_WEAPON_NORMAL] = "",
        [ERA_WEAPON_ABILITY] = "; special ability",
        [ERA_WEAPON_OTHER] = "; in another mode, or on rare targets",
        [ERA_WEAPON_LOCKED] = "; not in use",
    };
    for (guint i = 0; i < stats->n_weapons; i++) {
        const EraWeapon *weapon = &stats->weapons[i];
        g_autofree char *damage = era_figure_text(weapon->damage);
        g_autofree char *range = era_figure_text(weapon->range);
        g_autofree char *label =
            stats->n_members > 1 ? g_strdup_printf("%s (%s)", weapon->name, weapon->object->name)
                                 : g_strdup(weapon->name);
        add(lines, "Weapons, of one member", NULL, label,
            g_strdup_printf("%s %s, range %s%s%s%s", damage,
                            weapon->per_attack ? "an attack" : "a second", range,
                            weapon->type ? ", " : "", weapon->type ? weapon->type->name : "",
                            USES[weapon->use]));
    }
    for (guint i = 0; stats->dps != 0 && i < stats->n_armours; i++)
        add(lines, "Damage a second against each armour", NULL, stats->dps_against[i].of->name,
            era_figure_text(stats->dps_against[i].amount));
}

static void add_stats(GPtrArray *lines, const Subject *subject)
{
    const EraStats *stats = subject->stats;
    if (stats->record != subject->record)
        add(lines, NULL, NULL, "Has become", record_title(stats->record));
    if (stats->n_cost)
        add(lines, NULL, NULL, "Cost", era_stats_describe_cost(stats));
    add_figure(lines, "Time", stats->seconds, " s");
    for (guint i = 0; i < stats->n_pops; i++) {
        g_autofree char *label = g_strdup_printf("Population (%s)", stats->pops[i].of->name);
        add_figure(lines, i == 0 && stats->pop != 0 ? "Population" : label, stats->pops[i].amount,
                   "");
    }
    add_members(lines, subject);
    add_figure(lines, "Speed", stats->speed, "");
    add_figure(lines, "Sight", stats->sight, "");
    add_figure(lines, "Range", stats->range, "");
    add_figure(lines, "Damage", stats->dps, " a second, before armour");
}

static void add_offers(GPtrArray *lines, const Subject *subject)
{
    const char *kind = subject->record->kind;
    const char *section = strcmp(kind, "squad") == 0  ? "Trained at"
                          : strcmp(kind, "tech") == 0 ? "Researched at"
                                                      : "Built at";
    g_autoptr(EraOffer) offers = era_record_offers(subject->data, subject->record);
    for (const EraOffer *offer = offers; offer->building; offer++) {
        g_autofree char *title = record_title(offer->building);
        g_autoptr(GString) leaders = g_string_new(NULL);
        for (const EraRecord **leader = offer->leaders; *leader; leader++)
            append(leaders, ", ", label_of(*leader));
        g_autofree char *slot = g_strdup_printf("slot %d, ", offer->position);
        add(lines, section, offer->building->name, title,
            g_strconcat(offer->position < 0 ? "" : slot, "by ",
                        leaders->len ? leaders->str : "no leader's own means", NULL));
    }
}

static void add_upgrades(GPtrArray *lines, const Subject *subject)
{
    g_autofree const EraRecord **techs = era_player_upgrades(subject->player, subject->record);
    for (const EraRecord **tech = techs; *tech; tech++) {
        g_autoptr(EraStats) stats = era_player_stats(subject->player, *tech, NULL);
        g_autoptr(EraSentence) sentences = era_tech_describe(subject->data, *tech, subject->record);
        g_autofree char *title = record_title(*tech);
        g_autofree char *cost = era_stats_describe_cost(stats);
        GString *text = g_string_new(NULL);
        for (const EraSentence *sentence = sentences; sentence->subject; sentence++)
            append(text, ", ", sentence->phrase);
        append(text, "; ", cost);
        add(lines, "Upgrades", (*tech)->name, title, g_string_free(text, FALSE));
    }
}

static void add_effects(GPtrArray *lines, const Subject *subject)
{
    g_autoptr(EraSentence) sentences = era_tech_describe(subject->data, subject->record, NULL);
    for (const EraSentence *sentence = sentences; sentence->subject; sentence++)
        add(lines, "Effects", sentence->text, "", g_strdup(sentence->text));
}

GPtrArray *subject_lines(const Subject *subject)
{
    const EraRecord *record = subject->record;
    gboolean is_tech = strcmp(record->kind, "tech") == 0;
    GPtrArray *lines = g_ptr_array_new_with_free_func(line_free);
    if (subject->stats)
        add_stats(lines, subject);
    if (strcmp(record->kind, "leader") != 0)
        add(lines, NULL, NULL, "Leaders",
            join_records(era_record_leaders(subject->data, record), FALSE));
    add(lines, NULL, NULL, "Made by",
        join_records(era_record_made_by(subject->data, record), TRUE));
    if (is_tech) {
        add(lines, NULL, NULL, "Needs", join_records(era_tech_needs(subject->data, record), TRUE));
        add(lines, NULL, NULL, "Unlocks",
            join_records(era_tech_unlocks(subject->data, record), TRUE));
        add_effects(lines, subject);
    } else if (subject->stats) {
        add_weapons(lines, subject->stats);
    }
    add_offers(lines, subject);
    if (subject->stats && !is_tech)
        add_upgrades(lines, subject);
    return lines;
}

static void add_fields(GPtrArray *lines, const char *section, const EraField *field)
{
    gboolean is_internal = field->schema && field->schema->prominence == ERA_PROMINENCE_INTERNAL;
    if (*field->path && !is_internal)
        add(lines, section, NULL, field->text ? field->text_path : field->path,
            g_strdup(field->text ? field->text : field->value));
    for (const EraField *const *attribute = field->attributes; *attribute; attribute++) {
        /* The path says it already. */
        gboolean is_key = FALSE;
        for (guint i = 0; field->schema && !field->schema->is_ordered && field->schema->key[i]; i++)
            is_key |= g_ascii_strcasecmp(field->schema->key[i] + 1, (*attribute)->name) == 0;
        if (!is_key)
            add_fields(lines, section, *attribute);
    }
    for (const EraField *const *child = field->children; *child; child++)
        add_fields(lines, section, *child);
}

GPtrArray *subject_field_lines(const Subject *subject, const char *section)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(line_free);
    add_fields(lines, section, subject->fields);
    return lines;
}
