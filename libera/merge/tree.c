#include "merge/tree.h"

#include "base/name.h"
#include "merge/rules.h"
#include "merge/script.h"
#include "merge/table.h"

/* Files that are lists of things with keys. In a new particle effect or script, the parts of one
 * mod would make no sense beside those of another. */
static gboolean is_collection(const char *name)
{
    static const char *const endings[] = {".tactics", ".vis", ".ai", ".xml"};
    g_autofree char *key = name_key(name);
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++)
        if (name_has_ending(key, endings[i]))
            return era_schema_file(name) != NULL;
    return FALSE;
}

gboolean tree_can_merge(const char *name, const XmbNode *base, const XmbNode *root)
{
    if (!root || !base)
        return root && is_collection(name);
    const SchemaFile *file = rules_file(name, base);
    /* A scenario belongs with its terrain, and its objects refer to each other by number. */
    if (schema_file_defines(file, SCHEMA_PLACED))
        return FALSE;
    if (script_is_one(file))
        return !script_is_rewritten(base, root);
    return is_collection(name) || g_ascii_strcasecmp(base->name, root->name) == 0;
}

XmbDocument *tree_merge(const char *name, const Versions *versions, Judge judge, GError **error)
{
    const SchemaFile *file = rules_file(name, versions->base);
    if (script_is_one(file))
        return script_merge(file, versions, judge, error);
    const XmbNode empty = {.name = versions->roots[0]->name, .text = ""};
    XmbCompareOptions rules = rules_for(file);
    Scope scope = {judge, MAIN_FILE, versions->mods};
    return xmb_node_merge_choosing(versions->base ? versions->base : &empty, versions->roots,
                                   versions->parents, versions->count, &rules, scope_choose, &scope,
                                   error);
}

gboolean tree_carry(const char *key, const Carrying *files, Judge judge, XmbDocument *carried[PAIR],
                    GError **error)
{
    if (table_partner(key, NULL)) {
        g_autoptr(TableMerge) table = table_merge_new(key, files->old);
        table_merge_add(table, files->current, CARRY_CURRENT, NO_MOD);
        table_merge_add(table, files->edited, CARRY_EDITED, NO_MOD);
        return table_merge_finish(table, judge, carried, error);
    }
    g_auto(Versions) versions = versions_new(files->old[MAIN_FILE], 2);
    versions_add(&versions, files->current[MAIN_FILE], CARRY_CURRENT, NO_MOD);
    versions_add(&versions, files->edited[MAIN_FILE], CARRY_EDITED, NO_MOD);
    carried[MAIN_FILE] = tree_merge(key, &versions, judge, error);
    return carried[MAIN_FILE] != NULL;
}
