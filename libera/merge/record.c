#include "merge/record.h"

#include "base/hash.h"
#include "merge/effects.h"
#include "merge/menus.h"
#include "merge/nodes.h"
#include "merge/rules.h"

/* A flag that is there twice counts once, so the second is nothing to keep against a removal. */
static void drop_repeated_values(const EraSchemaField *field, XmbNode *record)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    XmbNode **link = &record->first_child;
    record->last_child = NULL;
    for (XmbNode *node = *link; node; node = node->next) {
        if (!node->first_child && node->n_attributes == 0 &&
            rules_is_set(era_schema_child(field, node->name))) {
            g_autofree char *both = g_strconcat(node->name, " ", node->text, NULL);
            if (!g_hash_table_add(seen, g_ascii_strdown(both, -1)))
                continue;
        }
        record->last_child = *link = node;
        link = &node->next;
    }
    *link = NULL;
}

typedef struct {
    const EraSchemaField *root;
    GPtrArray *documents;
    GHashTable *grouped;
} Wrapping;

/* A table of this record alone, in the form in which it is compared. */
static const XmbNode *wrap(const Wrapping *wrapping, const XmbNode *record)
{
    XmbDocument *document = xmb_document_new(wrapping->root->name);
    g_ptr_array_add(wrapping->documents, document);
    XmbNode *root = xmb_document_root(document);
    const EraSchemaField *field = record ? era_schema_child(wrapping->root, record->name) : NULL;
    if (record)
        drop_repeated_values(
            field, effects_append_split(document, root, field, record, wrapping->grouped));
    return root;
}

typedef struct {
    Scope scope;
    const EffectOrders *orders;
} RecordScope;

static guint choose(const XmbChoice *choice, gpointer data)
{
    RecordScope *in = data;
    if (choice->kind == XMB_CONFLICT_ORDER && in->orders &&
        !effect_orders_differ(in->orders, choice->base.node))
        return choice->n_sides - 1;
    return scope_choose(choice, &in->scope);
}

XmbDocument *record_merge(const SchemaFile *file, const Versions *records, Judge judge,
                          guint file_index, GError **error)
{
    g_autoptr(GPtrArray) documents =
        g_ptr_array_new_with_free_func((GDestroyNotify)xmb_document_free);
    g_autoptr(GHashTable) grouped = g_hash_table_new(NULL, NULL);
    const Wrapping wrapping = {era_schema_root(file), documents, grouped};
    g_autofree const XmbNode **roots = g_new0(const XmbNode *, records->count + 1);
    Versions tables = *records;
    tables.base = wrap(&wrapping, records->base);
    tables.roots = roots;
    const EraSchemaField *field = NULL;
    for (guint v = 0; v < records->count; v++) {
        roots[v] = wrap(&wrapping, records->roots[v]);
        if (records->roots[v])
            field = era_schema_child(wrapping.root, records->roots[v]->name);
    }

    g_autoptr(EffectOrders) orders = field ? effect_orders_new(field, &tables) : NULL;
    RecordScope scope = {{judge, file_index, records->mods}, orders};
    XmbCompareOptions rules = rules_for(file);
    XmbDocument *merged = xmb_node_merge_choosing(tables.base, roots, tables.parents, tables.count,
                                                  &rules, choose, &scope, error);
    XmbNode *record = merged ? xmb_document_root(merged)->first_child : NULL;
    if (record && orders)
        effects_finish(orders, merged, record, grouped);
    if (record && schema_file_defines(file, SCHEMA_OBJECT))
        menus_settle(&scope.scope, records, schema_record_key(field, record), record);
    return merged;
}
