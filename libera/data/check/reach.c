/* What can never happen: squads that cannot be trained, and techs that nobody can get. */
#include "data/check/judge.h"
#include "data/factions.h"
#include "data/play/links.h"

#include <string.h>

static gboolean is_button(const Reference *reference)
{
    return reference->record_kind == SCHEMA_OBJECT &&
           strcmp(reference->field->name, "Command") == 0;
}

void judge_buttons(const Tables *tables, const EraFile *file, const Outline *outline,
                   Findings *findings)
{
    for (guint i = 0; i < outline->references->len; i++) {
        const Reference *reference = outline_reference(outline, i);
        if (reference->kind != SCHEMA_SQUAD || !is_button(reference))
            continue;
        const Record *building = tables_find(tables, SCHEMA_OBJECT, reference->place.record);
        const Record *squad = tables_find(tables, SCHEMA_SQUAD, reference->name);
        if (!building || !squad || !factions_cannot_train(tables, building, squad))
            continue;
        guint owner = 0;
        while (!faction_is_in(building->factions, owner))
            owner++;
        g_autofree char *factions = factions_describe(tables, building->factions);
        findings_add(findings, RULE_UNTRAINABLE_SQUAD, file, reference->place, reference->name,
                     "%s offers the squad \"%s\", which %s cannot train; add an Enable effect for "
                     "it to the tech %s",
                     reference->place.record, findings_clip(findings, reference->name), factions,
                     findings_clip(findings, faction_tech(tables, owner)->shown.name));
    }
}

/* Techs, pictures, voices and the AI's lists only speak of a record. */
static gboolean may_bring(const Reference *reference)
{
    if (reference->record_kind == SCHEMA_TECH)
        return reference->attribute ? strcmp(reference->attribute, "CommandData") != 0
                                    : strcmp(reference->field->name, "Effect") == 0;
    return !is_button(reference) && reference->field->defines != schema_kind_info(SCHEMA_ICON) &&
           reference->record_kind != SCHEMA_MODEL && reference->record_kind != SCHEMA_SQUAD &&
           strcmp(reference->field->name, "c") != 0 && strcmp(reference->field->name, "Sound") != 0;
}

void reach_note_named(const Tables *tables, const Outline *outline, GHashTable *named)
{
    for (guint i = 0; i < outline->references->len; i++) {
        const Reference *reference = outline_reference(outline, i);
        if ((reference->kind == SCHEMA_TECH || reference->kind == SCHEMA_SQUAD) &&
            may_bring(reference))
            g_hash_table_add(named, tables_find(tables, reference->kind, reference->name));
    }
}

/* The first button for the record on a building that some leader can have, or NULL. */
static const Button *usable_button(const Record *record)
{
    for (guint i = 0; i < record->links->offers.len; i++) {
        const Button *button = record->links->offers.pdata[i];
        if (button->building->reached)
            return button;
    }
    return NULL;
}

static void report(Findings *findings, Rule rule, const Record *record, const char *why)
{
    const char *name = findings_clip(findings, record->shown.name);
    findings_add(findings, rule, record->shown.file, (Place){0, record->shown.line, name}, name,
                 "no leader can %s \"%s\": %s",
                 record->kind == SCHEMA_TECH ? "get the tech" : "train the squad", name, why)
        ->is_of_reach = TRUE;
}

static char *explain_tech(Findings *findings, const Record *tech)
{
    const Links *links = tech->links;
    if (!links->is_obtainable)
        return g_strdup("its Status is UNOBTAINABLE; make that OBTAINABLE");
    for (guint i = 0; i < links->needs.len; i++) {
        const Record *need = links->needs.pdata[i];
        if (!need->reached)
            return g_strdup_printf("it needs the tech %s, which nobody can get; offer that, or "
                                   "change the prerequisite",
                                   findings_clip(findings, need->shown.name));
    }
    return g_strdup(links->is_shadow
                        ? "no leader can have all its prerequisites; change them"
                        : "no leader both sees its button and can have its "
                          "prerequisites; look at those, and at CommandEnable effects");
}

static void judge_tech(const Record *tech, const Record *earlier, gboolean is_unused,
                       Findings *findings)
{
    gboolean is_lost = earlier && earlier->reached;
    g_autofree char *why = explain_tech(findings, tech);
    /* A new shadow tech may wait for one that a script grants. */
    if (usable_button(tech) || (tech_is_automatic(tech) && is_lost))
        report(findings, RULE_UNREACHABLE_TECH, tech, why);
    else if (is_lost && earlier->offered)
        report(findings, RULE_UNREACHABLE_TECH, tech,
               tech->links->offers.len
                   ? "nobody can have a building that offers it any more; offer it on another"
                   : "nothing offers it any more; give a building a Research command for it");
    else if (is_unused)
        report(findings, RULE_UNUSED_RECORD, tech,
               tech_is_automatic(tech) ? why
                                       : "none of their buildings offers it; give one a Research "
                                         "command for it, unless a script grants it");
}

/* A button for a squad that is not enabled is judge_buttons' finding. */
static void judge_squad(const Record *squad, const Record *earlier, gboolean is_unused,
                        Findings *findings)
{
    const Button *button = usable_button(squad);
    if (squad_is_left_to_scripts(squad) && !(earlier && earlier->offered))
        return;
    if (button && (button->building->factions & squad->factions))
        report(findings, RULE_UNTRAINABLE_SQUAD, squad,
               "no leader both sees its button and has it enabled; look at the Enable and "
               "CommandEnable effects");
    else if (!button && (is_unused || (earlier && earlier->offered)))
        report(findings, RULE_UNUSED_RECORD, squad,
               "none of their buildings offers it; give one a TrainSquad command for it, unless a "
               "script or a map brings it");
}

void judge_reach(const Tables *tables, const Tables *before, GHashTable *named, Findings *findings)
{
    if (tables->reach_unknown || tables->factions->len == 0)
        return;
    for (SchemaKind kind = SCHEMA_SQUAD; kind <= SCHEMA_TECH; kind++) {
        for (guint i = 0; i < tables->in_order[kind]->len; i++) {
            const Record *record = tables->in_order[kind]->pdata[i];
            if (record->reached)
                continue;
            const Record *earlier = before ? tables_find(before, kind, record->shown.name) : NULL;
            (kind == SCHEMA_TECH ? judge_tech : judge_squad)(
                record, earlier, before && !earlier && !g_hash_table_contains(named, record),
                findings);
        }
    }
}
