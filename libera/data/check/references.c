/* References that name nothing, and records that two files of a table define. */
#include "base/name.h"
#include "data/check/judge.h"
#include "data/check/scan.h"
#include "data/check/suggest.h"

#include <string.h>

/* How many objects and parts one file's references may make us look at. The largest known mod takes
 * a few thousand. */
#define MOST_STEPS_IN_UNITS 5000000

typedef struct {
    const Side *side;
    const Tables *tables;
    const EraFile *file;
    const Outline *outline;
    Findings *findings;
    gsize steps;
} Judge;

/* Objects and squads often share a name, and are mixed up. */
static gboolean is_other_kind(const Tables *tables, const Reference *reference)
{
    if (reference->kind == SCHEMA_SQUAD)
        return tables_find(tables, SCHEMA_OBJECT, reference->name) != NULL;
    return schema_kind_covers(reference->kind, SCHEMA_OBJECT) &&
           tables_find(tables, SCHEMA_SQUAD, reference->name);
}

static const char *describe_absence(const Tables *tables, const Reference *reference)
{
    SchemaKind kind = reference->kind;
    if (kind == SCHEMA_STRING)
        return "stringtable-en.xml does not have";
    if (kind == SCHEMA_CUE)
        return "soundtable.xml does not list";
    if (kind == SCHEMA_WEAPON_TYPE || kind == SCHEMA_DAMAGE_TYPE)
        return "does not exist, and that is said to crash the game in combat";
    if (is_other_kind(tables, reference))
        return kind == SCHEMA_SQUAD ? "exists only as an object" : "exists only as a squad";
    return "does not exist";
}

static gboolean may_be_for_projectiles(const Judge *judge)
{
    const GPtrArray *objects = g_hash_table_lookup(judge->side->by_tactics, judge->file->key);
    /* Its users may be in a table that cannot be read. */
    if (!objects)
        return judge->tables->incomplete[SCHEMA_OBJECT];
    const Record *first = objects->pdata[0];
    const Record *last = objects->pdata[objects->len - 1];
    return caseless_equal(child_text(first->node, "ObjectClass"), "Projectile") &&
           caseless_equal(child_text(last->node, "ObjectClass"), "Projectile");
}

static void report_missing(const Judge *judge, const Reference *reference)
{
    /* A translation has its own strings. */
    if (reference->record_kind == SCHEMA_STRING && strings_find(judge->file, reference->name))
        return;
    /* The retail projectiles have undefined weapon types, and do no harm. */
    if (reference->kind == SCHEMA_WEAPON_TYPE && may_be_for_projectiles(judge))
        return;
    Finding *finding =
        reference_report(judge->findings, judge->file, reference, RULE_DANGLING_REFERENCE,
                         describe_absence(judge->tables, reference));
    if (is_other_kind(judge->tables, reference))
        findings_append(judge->findings, finding,
                        reference->kind == SCHEMA_SQUAD ? "add a squad for it to squads.xml"
                                                        : "name one of its units");
    finding->missing = reference->kind;
    finding->is_whole = reference->is_whole;
    finding->fix.attribute = reference->attribute;
    /* A picture for something that is not there is never shown. */
    if (reference->field->defines == schema_kind_info(SCHEMA_ICON) &&
        schema_kind_info(reference->kind)->scope != ERA_SCOPE_PATH)
        finding->shown.severity = ERA_SEVERITY_INFO;
}

static void report_in_maps(const Judge *judge, const Reference *reference)
{
    /* A map, and the list of maps, may count on a map's own archive. */
    if (g_str_has_prefix(judge->file->key, "scenario\\") || reference->kind == SCHEMA_SCENARIO_FILE)
        return;
    g_autofree char *name = schema_file_name(reference->kind, reference->name);
    const EraFile *found = era_game_find_in_maps(judge->tables->game, name);
    guint holders = 0;
    for (const EraFile *each = found; each; each = each->below)
        holders++;
    if (!found || holders >= g_strv_length((char **)era_game_info(judge->tables->game)->maps))
        return;
    g_autofree char *absence = g_strdup_printf(
        "only %s%s, so it is missing on other maps; copy it into the mod", found->layer->name,
        holders > 1 ? " and the archives of some other maps have" : " has");
    reference_report(judge->findings, judge->file, reference, RULE_MAP_ONLY_FILE, absence);
}

static gboolean has_name(const GArray *names, const char *name)
{
    for (guint i = 0; i < names->len; i++)
        if (caseless_equal(g_array_index(names, EraName, i).name, name))
            return TRUE;
    return FALSE;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(((const EraName *)a)->name, ((const EraName *)b)->name);
}

static void report_part(Judge *judge, const Reference *reference, GArray *parts,
                        const char *absence, Fix fix)
{
    Finding *finding =
        reference_report(judge->findings, judge->file, reference, RULE_DANGLING_REFERENCE, absence);
    g_array_sort(parts, compare_names);
    g_autoptr(Suggester) suggester = suggester_new();
    for (guint i = 0; i < parts->len; i++)
        suggester_add(suggester, g_array_index(parts, EraName, i).name, NULL);
    suggest(suggester, judge->findings, finding, fix);
    judge->steps += 100 * (gsize)parts->len;
}

static void judge_hardpoint(Judge *judge, const Reference *reference)
{
    const GPtrArray *objects = g_hash_table_lookup(judge->side->by_tactics, judge->file->key);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(EraName));
    for (guint i = 0; objects && i < objects->len && judge->steps < MOST_STEPS_IN_UNITS; i++) {
        const Record *object = objects->pdata[i];
        g_array_set_size(parts, 0);
        units_list_parts(judge->tables, object, SCHEMA_HARDPOINT, parts);
        judge->steps += 1 + parts->len;
        if (has_name(parts, reference->name))
            continue;
        g_autofree char *absence = g_strdup_printf(
            "the object %s does not have", findings_clip(judge->findings, object->shown.name));
        /* Another object of this file may need the name as it is. */
        report_part(judge, reference, parts, absence,
                    objects->len == 1 ? reference_fix(reference) : (Fix){0});
        return;
    }
}

/* Mods aim one effect at many units, of which only some have the weapon. One is enough. */
static void judge_part_of_targets(Judge *judge, guint index)
{
    const Reference *reference = outline_reference(judge->outline, index);
    g_autoptr(GHashTable) objects = g_hash_table_new(NULL, NULL);
    for (guint i = index + 1; i < judge->outline->references->len; i++) {
        const Reference *target = outline_reference(judge->outline, i);
        if (target->place.element == reference->place.element)
            continue;
        if (target->parent != reference->place.element)
            break;
        const Record *record = tables_find(judge->tables, target->kind, target->name);
        if (!record)
            return;
        units_add_target(objects, record);
    }
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(EraName));
    gboolean known = g_hash_table_size(objects) > 0;
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, objects);
    for (gpointer object;
         parts->len < MOST_STEPS_IN_UNITS && g_hash_table_iter_next(&iter, &object, NULL);)
        known &= units_list_parts(judge->tables, object, reference->kind, parts);
    judge->steps += g_hash_table_size(objects) + parts->len;
    if (known && parts->len < MOST_STEPS_IN_UNITS && !has_name(parts, reference->name))
        report_part(judge, reference, parts, "none of its targets has", reference_fix(reference));
}

static gboolean is_placed(const Judge *judge, const char *id)
{
    static const char *const endings[] = {".scn", ".sc2", ".sc3"};
    /* A script of its own runs on any map. */
    if (!schema_file_defines(schema_game_file(judge->file->key), SCHEMA_PLACED) || *id == '-' ||
        outline_defines(judge->outline, SCHEMA_PLACED, id))
        return TRUE;
    const char *key = judge->file->key;
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *name =
            g_strdup_printf("%.*s%s", (int)(strrchr(key, '.') - key), key, endings[i]);
        const EraFile *file = tables_file(judge->tables, name);
        if (!file)
            file = era_game_find_in_maps(judge->tables->game, name);
        const Outline *outline = file ? outline_of(file, FALSE, NULL) : NULL;
        if (file && (!outline || outline_defines(outline, SCHEMA_PLACED, id)))
            return TRUE;
    }
    return FALSE;
}

static void judge_reference(Judge *judge, guint index)
{
    const Reference *reference = outline_reference(judge->outline, index);
    if (reference->kind == SCHEMA_PLACED) {
        if (!is_placed(judge, reference->name))
            reference_report(judge->findings, judge->file, reference, RULE_DANGLING_REFERENCE,
                             "this map does not have");
    } else if (schema_kind_info(reference->kind)->scope != ERA_SCOPE_UNIT) {
        Presence presence = names_look_up(&judge->side->names, reference->kind, reference->name);
        if (presence == PRESENCE_MISSING)
            report_missing(judge, reference);
        else if (presence == PRESENCE_IN_MAPS)
            report_in_maps(judge, reference);
    } else if (reference->record_kind == SCHEMA_WEAPON) {
        judge_hardpoint(judge, reference);
    } else if (judge->steps < MOST_STEPS_IN_UNITS && !judge->tables->incomplete[SCHEMA_OBJECT]) {
        judge_part_of_targets(judge, index);
    }
}

void judge_references(const Side *side, const EraFile *file, const Outline *outline, gboolean files,
                      Findings *findings)
{
    Judge judge = {side, side->names.tables, file, outline, findings};
    for (guint i = 0; i < outline->references->len; i++)
        if (files || schema_kind_info(outline_reference(outline, i)->kind)->scope != ERA_SCOPE_PATH)
            judge_reference(&judge, i);
}

void judge_definitions(const Side *side, const EraFile *file, const Outline *outline,
                       Findings *findings)
{
    if (!name_has_ending(file->key, "_update.xml"))
        return;
    for (guint i = 0; i < outline->definitions->len; i++) {
        const Definition *definition = outline_definition(outline, i);
        const Record *record = tables_find(side->names.tables, definition->kind, definition->name);
        const EraFile *first = record ? record->shown.file : file;
        if (strcmp(first->key, file->key) == 0)
            continue;
        /* Point at the definition that the modder can edit. */
        gboolean at_first = era_file_base(file) == file && era_file_base(first) != first;
        Place place = definition->place;
        if (at_first)
            place.line = record->shown.line;
        report_repeated_record(findings, definition->kind, place,
                               at_first ? definition->place.line : record->shown.line,
                               name_last_part(at_first ? file->key : first->key))
            ->shown.file = at_first ? first : file;
    }
}

static void advise(Findings *findings, Finding *finding)
{
    const EraSchemaKind *kind = schema_kind_info(finding->missing);
    const char *file = era_schema_kind_file(kind->either[1] ? kind->either[1] : kind, 0);
    if (finding->rule != RULE_DANGLING_REFERENCE || finding->has_advice)
        return;
    if (kind->scope == ERA_SCOPE_PATH)
        findings_append(findings, finding, "correct the name, or put that file into the mod");
    else if (file)
        findings_append(findings, finding, "correct the name, or add it to %s",
                        name_last_part(file));
    else
        findings_append(findings, finding, "correct the name, or remove it");
}

void suggest_references(const Tables *tables, Findings *findings)
{
    Suggester *suggesters[SCHEMA_KINDS] = {0};
    EraName *lists[SCHEMA_KINDS] = {0};
    for (guint i = 0; i < findings_count(findings); i++) {
        Finding *finding = findings_get(findings, i);
        SchemaKind kind = finding->missing;
        /* A number that is near another says nothing, and some messages know better already. */
        if (!kind || kind == SCHEMA_STRING || finding->has_advice) {
            advise(findings, finding);
            continue;
        }
        if (!suggesters[kind]) {
            suggesters[kind] = suggester_new();
            lists[kind] = names_list(tables, kind, NULL, NULL);
            for (const EraName *name = lists[kind]; name->name; name++)
                suggester_add(suggesters[kind], name->name,
                              name->display_name ? name->display_name : name_last_part(name->name));
        }
        suggest(suggesters[kind], findings, finding,
                (Fix){finding->is_whole ? FIX_SET : FIX_NONE, finding->fix.attribute});
        advise(findings, finding);
    }
    for (int kind = 0; kind < SCHEMA_KINDS; kind++) {
        suggester_free(suggesters[kind]);
        g_free(lists[kind]);
    }
}
