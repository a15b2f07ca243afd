#include "merge/scope.h"

Versions versions_new(const XmbNode *base, guint most)
{
    return (Versions){base, g_new0(const XmbNode *, most + 1), g_new0(guint, most + 1),
                      g_new0(guint, most + 1)};
}

void versions_add(Versions *versions, const XmbNode *root, guint mod, guint parent)
{
    guint index = versions->count++;
    versions->roots[index] = root;
    versions->mods[index] = mod;
    versions->parents[index] = XMB_NO_PARENT;
    for (guint i = 0; parent != NO_MOD && i < index; i++)
        if (versions->mods[i] == parent)
            versions->parents[index] = i;
}

void versions_clear(Versions *versions)
{
    g_free(versions->roots);
    g_free(versions->mods);
    g_free(versions->parents);
}

guint judge_ask(Judge judge, EraConflictKind kind, const XmbChoice *choice, guint file)
{
    if (judge.func)
        return judge.func(kind, choice, file, judge.data);
    return kind < ERA_CONFLICT_REPEAT ? choice->n_sides - 1 : NO_WINNER;
}

guint scope_choose(const XmbChoice *choice, gpointer scope)
{
    static const EraConflictKind kinds[] = {
        [XMB_CONFLICT_VALUE] = ERA_CONFLICT_VALUE,
        [XMB_CONFLICT_ADDED] = ERA_CONFLICT_ADDED,
        [XMB_CONFLICT_REMOVED] = ERA_CONFLICT_REMOVED,
        [XMB_CONFLICT_ORDER] = ERA_CONFLICT_ORDER,
    };
    const Scope *in = scope;
    g_autofree XmbSide *sides = g_memdup2(choice->sides, choice->n_sides * sizeof(XmbSide));
    for (guint i = 0; i < choice->n_sides; i++)
        sides[i].version = in->mods[sides[i].version];
    XmbChoice by_mod = *choice;
    by_mod.sides = sides;
    return judge_ask(in->judge, kinds[choice->kind], &by_mod, in->file);
}
