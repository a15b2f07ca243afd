/* What `show` gives under --json. */
#include "records/records.h"

#include <math.h>
#include <string.h>

/* Without the noise of binary fractions: 70.4, not 70.40000000000001. */
static void json_figure(Cli *cli, const char *name, double figure)
{
    cli_json_real(cli, name, fabs(figure) < 1e6 ? round(figure * 1e9) / 1e9 : figure);
}

static void json_amounts(Cli *cli, const char *name, const EraAmount *amounts, guint count)
{
    cli_json_object(cli, name);
    for (guint i = 0; i < count; i++)
        json_figure(cli, amounts[i].of->name, amounts[i].amount);
    cli_json_end(cli);
}

static void json_stats(Cli *cli, const char *name, const EraStats *stats)
{
    cli_json_object(cli, name);
    json_amounts(cli, "cost", stats->cost, stats->n_cost);
    json_figure(cli, "seconds", stats->seconds);
    if (strcmp(stats->record->kind, "tech") != 0) {
        json_figure(cli, "pop", stats->pop);
        cli_json_number(cli, "members", stats->size);
        json_figure(cli, "hitpoints", stats->hitpoints);
        json_figure(cli, "dps", stats->dps);
        json_amounts(cli, "dps_against", stats->dps_against, stats->n_armours);
    }
    cli_json_end(cli);
}

/* Takes the list. */
static void json_records(Cli *cli, const char *name, const EraRecord **records)
{
    cli_json_array(cli, name);
    for (guint i = 0; records[i]; i++)
        cli_json_text(cli, NULL, records[i]->name);
    cli_json_end(cli);
    g_free(records);
}

static void json_effects(Cli *cli, const EraData *data, const EraRecord *tech,
                         const EraRecord *about)
{
    g_autoptr(EraSentence) sentences = era_tech_describe(data, tech, about);
    cli_json_array(cli, "effects");
    for (const EraSentence *sentence = sentences; sentence->subject; sentence++)
        cli_json_text(cli, NULL, about ? sentence->phrase : sentence->text);
    cli_json_end(cli);
}

static void json_members(Cli *cli, const EraStats *stats)
{
    cli_json_array(cli, "members");
    for (guint i = 0; i < stats->n_members; i++) {
        const EraMember *member = &stats->members[i];
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", member->object->name);
        cli_json_number(cli, "count", member->count);
        json_figure(cli, "hitpoints", member->hitpoints);
        json_figure(cli, "shieldpoints", member->shieldpoints);
        json_figure(cli, "speed", member->speed);
        json_figure(cli, "sight", member->sight);
        cli_json_text(cli, "armour", member->armour ? member->armour->name : NULL);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

static void json_weapons(Cli *cli, const EraStats *stats)
{
    static const char *const USES[] = {[ERA_WEAPON_NORMAL] = "normal",
                                       [ERA_WEAPON_ABILITY] = "ability",
                                       [ERA_WEAPON_OTHER] = "other",
                                       [ERA_WEAPON_LOCKED] = "locked"};
    cli_json_array(cli, "weapons");
    for (guint i = 0; i < stats->n_weapons; i++) {
        const EraWeapon *weapon = &stats->weapons[i];
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", weapon->name);
        cli_json_text(cli, "member", weapon->object->name);
        cli_json_text(cli, "type", weapon->type ? weapon->type->name : NULL);
        cli_json_text(cli, "use", USES[weapon->use]);
        json_figure(cli, "damage", weapon->damage);
        cli_json_flag(cli, "per_attack", weapon->per_attack);
        json_figure(cli, "range", weapon->range);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

static void json_upgrades(Cli *cli, const Subject *subject)
{
    g_autofree const EraRecord **techs = era_player_upgrades(subject->player, subject->record);
    cli_json_array(cli, "upgrades");
    for (const EraRecord **tech = techs; *tech; tech++) {
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", (*tech)->name);
        cli_json_text(cli, "display_name", (*tech)->display_name);
        json_effects(cli, subject->data, *tech, subject->record);
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

static void json_offers(Cli *cli, const Subject *subject)
{
    g_autoptr(EraOffer) offers = era_record_offers(subject->data, subject->record);
    cli_json_array(cli, "offers");
    for (EraOffer *offer = offers; offer->building; offer++) {
        cli_json_object(cli, NULL);
        cli_json_text(cli, "building", offer->building->name);
        cli_json_number(cli, "position", offer->position);
        json_records(cli, "leaders", g_steal_pointer(&offer->leaders));
        cli_json_end(cli);
    }
    cli_json_end(cli);
}

static void json_fields(Cli *cli, const char *name, const Subject *subject)
{
    g_autoptr(GPtrArray) lines = subject_field_lines(subject, NULL);
    cli_json_object(cli, name);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        cli_json_text(cli, line->label, line->value);
    }
    cli_json_end(cli);
}

void subject_json(Cli *cli, const Subject *subject, const Subject *base)
{
    const EraRecord *record = subject->record;
    cli_json_text(cli, "kind", record->kind);
    cli_json_text(cli, "name", record->name);
    cli_json_text(cli, "display_name", record->display_name);
    cli_json_text(cli, "description", record->description);
    cli_json_text(cli, "file", record->file->key);
    cli_json_number(cli, "line", record->line);
    cli_json_text(cli, "start", subject->start ? subject->start->name : NULL);
    cli_json_array(cli, "researched");
    for (guint i = subject->started; era_player_tech(subject->player, i); i++)
        cli_json_text(cli, NULL, era_player_tech(subject->player, i)->name);
    cli_json_end(cli);
    json_records(cli, "leaders", era_record_leaders(subject->data, record));
    json_records(cli, "made_by", era_record_made_by(subject->data, record));
    json_offers(cli, subject);
    if (subject->stats)
        json_stats(cli, "stats", subject->stats);
    if (base && base->stats)
        json_stats(cli, "base_stats", base->stats);
    if (strcmp(record->kind, "tech") == 0) {
        json_records(cli, "needs", era_tech_needs(subject->data, record));
        json_records(cli, "unlocks", era_tech_unlocks(subject->data, record));
        json_effects(cli, subject->data, record, NULL);
    } else if (subject->stats) {
        json_members(cli, subject->stats);
        json_weapons(cli, subject->stats);
        json_upgrades(cli, subject);
    }
    json_fields(cli, "fields", subject);
    if (base)
        json_fields(cli, "base_fields", base);
}
