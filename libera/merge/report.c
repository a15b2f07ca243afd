#include "merge/report.h"

#include "base/hash.h"
#include "data/menu.h"
#include "merge/dispute.h"

#include <string.h>

#define THE_GAME "the game"

const char *era_conflict_kind_name(EraConflictKind kind)
{
    static const char *const names[] = {
        [ERA_CONFLICT_VALUE] = "value",     [ERA_CONFLICT_ADDED] = "added",
        [ERA_CONFLICT_REMOVED] = "removed", [ERA_CONFLICT_ORDER] = "order",
        [ERA_CONFLICT_FILE] = "file",       [ERA_CONFLICT_REPEAT] = "repeat",
        [ERA_CONFLICT_SLOT] = "slot",       [ERA_CONFLICT_MISSING] = "missing",
    };
    return kind < G_N_ELEMENTS(names) ? names[kind] : "unknown";
}

typedef struct {
    EraConflictGroup shown; /* first, so that one is the other */
    guint rank;
    GPtrArray *conflicts;
} Group;

typedef struct {
    const EraMerge *merge;
    Report *report;
    Words *words;
    GHashTable *groups; /* by kind and name */
} Reporting;

/* Frees `text`. */
static const char *keep(const Reporting *reporting, char *text)
{
    const char *kept = text ? arena_strdup(&reporting->report->arena, text) : NULL;
    g_free(text);
    return kept;
}

static gpointer keep_copy(const Reporting *reporting, gconstpointer data, gsize size)
{
    return memcpy(arena_alloc(&reporting->report->arena, size), data, size);
}

/* An element is shown by what it has and the game's or else another side's lacks. */
static const XmbNode *rival_of(const XmbChoice *choice, const XmbSide *side)
{
    if (choice->base.node && side != &choice->base)
        return choice->base.node;
    for (guint i = choice->n_sides; i-- > 0;)
        if (choice->sides[i].node &&
            (side == &choice->base || choice->sides[i].alike != side->alike))
            return choice->sides[i].node;
    return NULL;
}

static char *side_text(const Reporting *reporting, const char *file, const Dispute *dispute,
                       const XmbSide *side)
{
    const XmbChoice *choice = &dispute->choice;
    if (!side->value)
        return g_strdup(side == &choice->base ? "none" : "removed");
    if (dispute->kind == ERA_CONFLICT_ORDER)
        return g_strconcat("position ", side->value, NULL);
    if (dispute->kind == ERA_CONFLICT_FILE)
        return g_strconcat("a file of ", side->value, NULL);
    if (dispute->kind == ERA_CONFLICT_REPEAT)
        return g_strdup(side->value);
    if (side == &choice->base && dispute->kind == ERA_CONFLICT_REMOVED)
        return words_element(reporting->words, file, side->node, NULL);
    if (dispute->kind != ERA_CONFLICT_SLOT &&
        (choice->is_whole ||
         (dispute->kind == ERA_CONFLICT_VALUE && words_is_sentence(file, side->node))))
        return words_element(reporting->words, file, side->node, rival_of(choice, side));
    return words_value(reporting->words, file, side->node, choice->attribute, side->value);
}

static EraConflictSide show_side(const Reporting *reporting, const char *file,
                                 const Dispute *dispute, const XmbSide *side)
{
    const XmbChoice *choice = &dispute->choice;
    gboolean of_mod = side != &choice->base && side->version != NO_MOD;
    const MergeMod *mod = of_mod ? merge_mod(reporting->merge, side->version) : NULL;
    return (EraConflictSide){
        .mod = mod ? mod->path : NULL,
        .title = mod ? mod->title : THE_GAME,
        .value = side->value,
        .text = keep(reporting, side_text(reporting, file, dispute, side)),
        .wins = side != &choice->base && (dispute->winner == NO_WINNER ||
                                          side->alike == choice->sides[dispute->winner].alike),
    };
}

/* Squads come first, since players know units as those, and files last. */
static guint rank_of(SchemaKind kind)
{
    if (kind == SCHEMA_NOTHING)
        return SCHEMA_KINDS;
    return kind == SCHEMA_SQUAD ? 0 : kind;
}

static Group *group_for(const Reporting *reporting, const Target *target, const Dispute *dispute)
{
    const char *key = NULL;
    SchemaKind kind = SCHEMA_NOTHING;
    words_owner(target->name, dispute->place, &key, &kind);
    g_autofree char *both = g_strdup_printf("%d %s", kind, key ? key : target->key);
    g_autofree char *id = g_ascii_strdown(both, -1);
    Group *group = g_hash_table_lookup(reporting->groups, id);
    if (group)
        return group;

    const char *path = dispute->choice.path;
    EraConflictGroup shown = {
        .kind = key ? schema_kind_info(kind)->word : NULL,
        .name = key ? key : target->name,
        .title = keep(reporting, words_title(reporting->words, target->name, dispute->place)),
        .pattern =
            key ? keep(reporting, g_strndup(path, path_steps_length(path, dispute->record_steps)))
                : target->name,
    };
    group = keep_copy(reporting, &(Group){shown, rank_of(kind), g_ptr_array_new()}, sizeof *group);
    g_hash_table_insert(reporting->groups, g_steal_pointer(&id), group);
    g_ptr_array_add(reporting->report->groups, group);
    return group;
}

/* A record may move to its table's other file, but a string is in many. */
static char *pattern_of(const Target *target, const Dispute *dispute)
{
    const char *path = dispute->choice.path;
    if (dispute->kind == ERA_CONFLICT_REPEAT || dispute->kind == ERA_CONFLICT_MISSING)
        return NULL;
    if (dispute->record_steps > 0 &&
        !schema_file_defines(era_schema_file(target->key), SCHEMA_STRING))
        return g_strdup(path);
    return g_strconcat(target->name, *path ? ":" : "", path, NULL);
}

static char *label_of(const Reporting *reporting, const Target *target, const Dispute *dispute)
{
    if (dispute->kind != ERA_CONFLICT_SLOT)
        return words_label(reporting->words, target->name, dispute->place,
                           dispute->choice.attribute);
    return g_strdup_printf("Menu slot %d", menu_position(dispute->place));
}

static char *summarise(const EraConflictGroup *group, const EraFieldConflict *field,
                       const EraConflictSide *loser, const EraConflictSide *winner)
{
    GString *text =
        g_string_new(group->kind || strcmp(group->title, group->name) != 0 ? group->title : "");
    if (group->kind && strcmp(group->title, group->name) != 0 &&
        !g_str_has_suffix(group->title, group->name))
        g_string_append_printf(text, " (%s)", group->name);
    if (*field->label)
        g_string_append_printf(text, "%s%s", text->len > 0 ? ": " : "", field->label);
    g_string_append(text, text->len > 0 ? ": " : "cannot be combined: ");

    const char *parts[] = {loser->text, loser->title, winner->text, winner->title};
    if (field->kind == ERA_CONFLICT_REPEAT)
        g_string_append_printf(text,
                               "is defined in %s (%s) and again in %s (%s), which crashes the "
                               "game; remove one of them",
                               parts[0], parts[1], parts[2], parts[3]);
    else if (field->kind == ERA_CONFLICT_MISSING)
        g_string_append_printf(text, "%s uses %s, which %s removes", parts[3], parts[2], parts[1]);
    else if (field->kind == ERA_CONFLICT_SLOT && !field->chosen)
        g_string_append_printf(text,
                               "%s (%s) and %s (%s) share the slot, so one may be hidden; give "
                               "one of them another slot",
                               parts[0], parts[1], parts[2], parts[3]);
    else
        g_string_append_printf(
            text, "%s (%s) loses to %s (%s)%s", loser->value ? parts[0] : "removing it", parts[1],
            winner->value ? parts[2] : "removing it", parts[3], field->chosen ? ", as chosen" : "");
    if (field->game.value && field->kind != ERA_CONFLICT_FILE)
        g_string_append_printf(text, "; the game has %s", field->game.text);
    return g_string_free(text, FALSE);
}

static void add_losers(const Reporting *reporting, const Dispute *dispute, const Group *group,
                       const EraFieldConflict *field)
{
    guint won = dispute->winner == NO_WINNER ? field->n_sides - 1 : dispute->winner;
    const EraConflictSide *winner = &field->sides[won];
    for (guint i = 0; i < field->n_sides; i++) {
        const EraConflictSide *loser = &field->sides[i];
        if (dispute->choice.sides[i].alike == dispute->choice.sides[won].alike)
            continue;
        EraConflict conflict = {
            field->kind,
            field->file,
            field->path,
            field->game.value,
            loser->mod,
            loser->value,
            winner->mod,
            winner->value,
            keep(reporting, summarise(&group->shown, field, loser, winner)),
            field,
            &group->shown,
        };
        g_ptr_array_add(reporting->report->conflicts,
                        keep_copy(reporting, &conflict, sizeof conflict));
    }
}

static void add_dispute(const Reporting *reporting, const Target *target, const Dispute *dispute)
{
    const XmbChoice *choice = &dispute->choice;
    EraConflictSide *sides =
        arena_alloc(&reporting->report->arena, choice->n_sides * sizeof(EraConflictSide));
    for (guint i = 0; i < choice->n_sides; i++)
        sides[i] = show_side(reporting, target->name, dispute, &choice->sides[i]);
    EraFieldConflict shown = {
        .kind = dispute->kind,
        .file = target->name,
        .path = choice->path,
        .label = keep(reporting, label_of(reporting, target, dispute)),
        .pattern = keep(reporting, pattern_of(target, dispute)),
        .chosen = dispute->chosen,
        .game = show_side(reporting, target->name, dispute, &choice->base),
        .sides = sides,
        .n_sides = choice->n_sides,
    };
    EraFieldConflict *field = keep_copy(reporting, &shown, sizeof shown);
    Group *group = group_for(reporting, target, dispute);
    g_ptr_array_add(group->conflicts, field);
    group->shown.conflicts = (const EraFieldConflict *const *)group->conflicts->pdata;
    group->shown.n_conflicts = group->conflicts->len;
    reporting->report->n_open += !dispute->chosen;
    add_losers(reporting, dispute, group, field);
}

static int compare_groups(gconstpointer first, gconstpointer second)
{
    const Group *a = *(Group *const *)first;
    const Group *b = *(Group *const *)second;
    if (a->rank != b->rank)
        return (a->rank > b->rank) - (a->rank < b->rank);
    return g_ascii_strcasecmp(a->shown.title, b->shown.title);
}

static void group_clear(gpointer group)
{
    g_ptr_array_unref(((Group *)group)->conflicts);
}

Report *report_new(const EraMerge *merge, Words *words)
{
    Report *report = g_new0(Report, 1);
    report->conflicts = g_ptr_array_new();
    report->groups = g_ptr_array_new_with_free_func(group_clear);
    g_autoptr(GHashTable) groups = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    const Reporting reporting = {merge, report, words, groups};
    for (guint i = 0; i < merge->targets->len; i++) {
        const Target *target = merge->targets->pdata[i];
        for (guint j = 0; j < target->conflicts->len; j++)
            add_dispute(&reporting, target, target->conflicts->pdata[j]);
    }
    g_ptr_array_sort(report->groups, compare_groups);
    return report;
}

void report_free(Report *report)
{
    if (!report)
        return;
    g_ptr_array_unref(report->conflicts);
    g_ptr_array_unref(report->groups);
    arena_clear(&report->arena);
    g_free(report);
}
