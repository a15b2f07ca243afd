#include "merge/script.h"

#include "merge/nodes.h"
#include "merge/rules.h"
#include "merge/script-ids.h"

gboolean script_is_one(const SchemaFile *file)
{
    return schema_file_defines(file, SCHEMA_TRIGGER) && !schema_file_defines(file, SCHEMA_PLACED);
}

static gboolean same_attribute(const XmbNode *a, const XmbNode *b, const char *name)
{
    const char *values[] = {xmb_node_attribute(a, name), xmb_node_attribute(b, name)};
    return g_ascii_strcasecmp(values[0] ? values[0] : "", values[1] ? values[1] : "") == 0;
}

gboolean script_is_rewritten(const XmbNode *base, const XmbNode *root)
{
    guint shared = 0;
    guint other = 0;
    for (IdSpace space = ID_VARIABLE; space <= ID_TRIGGER; space++) {
        g_autoptr(GHashTable) index = script_index(base, space);
        for (XmbNode *node = script_first(root, space); node;
             node = xmb_node_next(node, node->name)) {
            const XmbNode *old = g_hash_table_lookup(index, ID_TO_POINTER(script_id(node)));
            shared += old != NULL;
            other +=
                old && !(same_attribute(old, node, "Name") && same_attribute(old, node, "Type"));
        }
    }
    return 2 * other > shared;
}

/* A variable, an effect and a trigger's conditions make sense only as their author left them. */
static void script_rule(const XmbNode *node, gconstpointer parent_type, gboolean is_top,
                        XmbRule *rule, gconstpointer file)
{
    rules_apply(node, parent_type, is_top, rule, file);
    const char *const whole[] = {ID_NAMES[ID_VARIABLE].element, ID_NAMES[ID_EFFECT].element,
                                 "TriggerConditions", NULL};
    if (rule->type && g_strv_contains(whole, ((const EraSchemaField *)rule->type)->name))
        rule->flags = (rule->flags & ~(guint)XMB_RULE_CONTAINER) | XMB_RULE_WHOLE;
}

typedef struct {
    Scope scope;
    const SchemaFile *file;
} ScriptScope;

/* What only the editor reads is no conflict. */
static guint choose(const XmbChoice *choice, gpointer data)
{
    ScriptScope *in = data;
    guint last = choice->n_sides - 1;
    while (last > 0 && !choice->sides[last].node)
        last--;
    const EraSchemaField *element = era_schema_field(in->file, choice->sides[last].node, NULL);
    const EraSchemaField *field =
        choice->attribute ? era_schema_attribute(element, choice->attribute) : element;
    if ((field && field->prominence == ERA_PROMINENCE_INTERNAL) ||
        (element && g_str_equal(element->name, ID_NAMES[ID_GROUP].element)))
        return last;
    return scope_choose(choice, &in->scope);
}

/* One mod's effect may need a variable that another has removed with its last use. */
static void restore_variables(XmbDocument *merged, const Versions *versions)
{
    XmbNode *root = xmb_document_root(merged);
    XmbNode *list = xmb_node_child(root, ID_NAMES[ID_VARIABLE].list);
    const XmbNode *triggers = xmb_node_child(root, ID_NAMES[ID_TRIGGER].list);
    g_autoptr(GHashTable) present = script_index(root, ID_VARIABLE);
    for (guint v = versions->count + 1; list && v-- > 0;) {
        g_autoptr(GHashTable) known =
            script_index(v > 0 ? versions->roots[v - 1] : versions->base, ID_VARIABLE);
        for (const XmbNode *node = triggers; node; node = xmb_node_walk(node, triggers)) {
            gpointer id = node->first_child ? NULL : ID_TO_POINTER(id_from_text(node->text));
            const XmbNode *variable = g_hash_table_lookup(known, id);
            if (variable && g_hash_table_add(present, id))
                xmb_document_append_copy(merged, list, variable);
        }
    }
}

/* Gives each group the triggers that any version puts into it, as far as they are still there. */
static void fill_groups(XmbDocument *merged, const Versions *versions)
{
    const XmbNode *root = xmb_document_root(merged);
    g_autoptr(GHashTable) unlisted = script_index(root, ID_TRIGGER);
    g_autoptr(GPtrArray) groups =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    g_ptr_array_add(groups, script_index(root, ID_GROUP));
    for (guint v = 0; v < versions->count; v++)
        g_ptr_array_add(groups, script_index(versions->roots[v], ID_GROUP));

    for (XmbNode *group = script_first(root, ID_GROUP); group;
         group = xmb_node_next(group, group->name)) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (guint i = 0; i < groups->len; i++) {
            const XmbNode *version =
                g_hash_table_lookup(groups->pdata[i], ID_TO_POINTER(script_id(group)));
            g_auto(GStrv) ids = g_strsplit(version ? version->text : "", ",", -1);
            for (char **id = ids; *id; id++)
                if (g_hash_table_remove(unlisted, ID_TO_POINTER(id_from_text(*id))) || i == 0)
                    g_string_append(g_string_append(text, text->len > 0 ? "," : ""), *id);
        }
        xmb_document_set_text(merged, group, text->str);
    }
}

static void raise_counters(XmbDocument *merged, const Versions *versions, const int next[ID_SPACES])
{
    for (IdSpace space = 0; space < ID_SPACES; space++) {
        const char *name = ID_NAMES[space].counter;
        int highest = next[space];
        for (guint v = 0; name && v < versions->count; v++)
            highest = MAX(highest, id_from_text(xmb_node_attribute(versions->roots[v], name)));
        g_autofree char *text = g_strdup_printf("%d", highest);
        if (name)
            node_change_attribute(merged, xmb_document_root(merged), name, text);
    }
}

XmbDocument *script_merge(const SchemaFile *file, const Versions *versions, Judge judge,
                          GError **error)
{
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func((GDestroyNotify)xmb_document_free);
    g_autofree const XmbNode **roots = g_new0(const XmbNode *, versions->count + 1);
    for (guint v = 0; v < versions->count; v++) {
        g_ptr_array_add(copies, node_copy_document(versions->roots[v]));
        roots[v] = xmb_document_root(copies->pdata[v]);
    }
    int next[ID_SPACES] = {0};
    script_move_ids(file, versions, (XmbDocument *const *)copies->pdata, next);
    script_move_operations(versions, (XmbDocument *const *)copies->pdata, next);
    Versions moved = *versions;
    moved.roots = roots;

    XmbCompareOptions rules = {.rule = script_rule, .data = file};
    ScriptScope scope = {{judge, MAIN_FILE, moved.mods}, file};
    XmbDocument *merged = xmb_node_merge_choosing(moved.base, roots, moved.parents, moved.count,
                                                  &rules, choose, &scope, error);
    if (merged) {
        restore_variables(merged, &moved);
        fill_groups(merged, &moved);
        raise_counters(merged, &moved, next);
    }
    return merged;
}
