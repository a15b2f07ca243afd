#include "merge/plan.h"
#include "merge/summary.h"

static const char *keep(Target *target, const char *text)
{
    return text ? arena_strdup(&target->text, text) : NULL;
}

static const char *label_of(const Target *target, ConflictSide side)
{
    return side.mod == CONFLICT_GAME ? "the game" : target->merge->mods[side.mod].label;
}

static const char *path_of(const Target *target, ConflictSide side)
{
    return side.mod == CONFLICT_GAME ? NULL : target->merge->mods[side.mod].path;
}

/* What one side does, as the subject of a sentence. An element that one side removes and the other
 * changes is shown from its first change on. */
static char *describe_side(const EraConflict *conflict, const char *value, const char *other)
{
    if (!value)
        return g_strdup("removing it");
    if (conflict->kind == ERA_CONFLICT_ORDER)
        return g_strconcat("position ", value, NULL);
    if (conflict->kind == ERA_CONFLICT_FILE)
        return g_strconcat("the file of ", value, NULL);
    return summary_value_against(value, other ? other : conflict->game_value);
}

static char *summarise(const EraConflict *conflict, const char *loser, const char *winner)
{
    if (conflict->kind == ERA_CONFLICT_REPEAT)
        return g_strdup_printf("%s: is defined in %s (%s) and again in %s (%s), which crashes the "
                               "game; remove one of them",
                               conflict->path, conflict->loser_value, loser, conflict->winner_value,
                               winner);
    g_autofree char *lost = describe_side(conflict, conflict->loser_value, conflict->winner_value);
    g_autofree char *won = describe_side(conflict, conflict->winner_value, conflict->loser_value);
    if (conflict->kind == ERA_CONFLICT_SLOT)
        return g_strdup_printf("%s: %s (%s) and %s (%s) share the slot, so one may be hidden; "
                               "give one of them another slot",
                               conflict->path, lost, loser, won, winner);
    return g_strdup_printf("%s: %s (%s) loses to %s (%s)",
                           *conflict->path ? conflict->path : "cannot be combined", lost, loser,
                           won, winner);
}

void conflict_add(Target *target, EraConflictKind kind, const char *path, const char *game_value,
                  ConflictSide loser, ConflictSide winner)
{
    EraConflict conflict = {
        .kind = kind,
        .file = target->name,
        .path = arena_strdup(&target->text, path),
        .game_value = keep(target, game_value),
        .loser = path_of(target, loser),
        .loser_value = keep(target, loser.value),
        .winner = path_of(target, winner),
        .winner_value = keep(target, winner.value),
    };
    g_autofree char *summary =
        summarise(&conflict, label_of(target, loser), label_of(target, winner));
    conflict.summary = keep(target, summary);
    g_array_append_val(target->conflicts, conflict);
}

void conflict_add_from_tree(const XmbConflict *conflict, gpointer scope)
{
    static const EraConflictKind kinds[] = {
        [XMB_CONFLICT_VALUE] = ERA_CONFLICT_VALUE,
        [XMB_CONFLICT_ADDED] = ERA_CONFLICT_ADDED,
        [XMB_CONFLICT_REMOVED] = ERA_CONFLICT_REMOVED,
        [XMB_CONFLICT_ORDER] = ERA_CONFLICT_ORDER,
    };
    const ConflictScope *in = scope;
    g_autofree char *path = in->above ? g_strconcat(in->above, "/", conflict->path, NULL) : NULL;
    conflict_add(in->target, kinds[conflict->kind], path ? path : conflict->path,
                 conflict->base_value,
                 (ConflictSide){in->mods[conflict->loser], conflict->loser_value},
                 (ConflictSide){in->mods[conflict->winner], conflict->winner_value});
}
