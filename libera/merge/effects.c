#include "merge/effects.h"

#include "base/hash.h"
#include "merge/nodes.h"

#include <string.h>

static XmbNode tag_of(const XmbNode *effect)
{
    return (XmbNode){.name = effect->name,
                     .text = effect->text,
                     .attributes = effect->attributes,
                     .n_attributes = effect->n_attributes};
}

static gpointer sort_of(const XmbNode *effect)
{
    XmbNode tag = tag_of(effect);
    return GUINT_TO_POINTER((guint)xmb_node_hash(&tag));
}

/* An effect with anything else in it than targets stays as it is. */
static gboolean has_only_targets(const XmbNode *effect, const EraSchemaField *target)
{
    for (const XmbNode *child = effect->first_child; child; child = child->next)
        if (g_ascii_strcasecmp(child->name, target->name) != 0)
            return FALSE;
    return effect->first_child != NULL;
}

/* Each piece repeats the effect's own fields, so a huge effect would grow with its square. */
static gboolean is_small(const XmbNode *effect)
{
    enum {
        MOST_BYTES = 1024
    };
    gsize size = strnlen(effect->text, MOST_BYTES);
    for (guint32 i = 0; size < MOST_BYTES && i < effect->n_attributes; i++)
        size += sizeof(XmbAttribute) + strnlen(effect->attributes[i].name, MOST_BYTES) +
                strnlen(effect->attributes[i].value, MOST_BYTES);
    return size < MOST_BYTES;
}

static gboolean is_grouped(const EraSchemaField *field, const XmbNode *node)
{
    const EraSchemaField *target =
        node->first_child != node->last_child ? schema_counts_per(field) : NULL;
    return target && has_only_targets(node, target) && is_small(node);
}

static void append_children(XmbDocument *document, XmbNode *copy, const EraSchemaField *field,
                            const XmbNode *source, GHashTable *grouped)
{
    for (const XmbNode *child = source->first_child; child; child = child->next)
        effects_append_split(document, copy, era_schema_child(field, child->name), child, grouped);
}

XmbNode *effects_append_split(XmbDocument *document, XmbNode *parent, const EraSchemaField *field,
                              const XmbNode *source, GHashTable *grouped)
{
    XmbNode *copy = node_append_alone(document, parent, source);
    if (!is_grouped(field, source)) {
        append_children(document, copy, field, source, grouped);
        return copy;
    }
    if (grouped)
        g_hash_table_add(grouped, sort_of(source));
    for (const XmbNode *target = source->first_child; target; target = target->next) {
        effects_append_split(document, copy, NULL, target, NULL);
        if (target->next)
            copy = node_append_alone(document, parent, source);
    }
    return copy;
}

static gboolean has_grouped(const EraSchemaField *field, const XmbNode *node)
{
    if (is_grouped(field, node))
        return TRUE;
    for (const XmbNode *child = field ? node->first_child : NULL; child; child = child->next)
        if (child->first_child && has_grouped(era_schema_child(field, child->name), child))
            return TRUE;
    return FALSE;
}

XmbDocument *effects_split(const SchemaFile *file, const XmbNode *root)
{
    if (!schema_file_defines(file, SCHEMA_TECH) || !has_grouped(era_schema_root(file), root))
        return NULL;
    XmbDocument *document = node_new_document(root);
    append_children(document, xmb_document_root(document), era_schema_root(file), root, NULL);
    return document;
}

struct EffectOrders {
    const EraSchemaField *effect;
    /* For each target its effects in order, in the base or in the one way in which the versions
     * change them; NULL if there are several ways. */
    GHashTable *wanted;
    GHashTable *crowded; /* each subject_of that some version has several effects on */
};

static const EraSchemaField *find_effect_field(const EraSchemaField *record)
{
    for (const EraSchemaField *const *list = record->children; *list; list++)
        for (const EraSchemaField *const *item = (*list)->children; *item; item++)
            if (schema_counts_per(*item))
                return *item;
    return NULL;
}

static char *target_of(const XmbNode *effect)
{
    return g_ascii_strdown(effect->first_child ? effect->first_child->text : "", -1);
}

/* The figure of its target that it changes. */
static char *subject_of(const XmbNode *effect)
{
    const char *subtype = xmb_node_attribute(effect, "subtype");
    g_autofree char *target = target_of(effect);
    g_autofree char *both = g_strconcat(subtype ? subtype : "", " ", target, NULL);
    return g_ascii_strdown(both, -1);
}

static void find_crowded(const EffectOrders *orders, const XmbNode *record)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    const XmbNode *effects = xmb_node_child(record, orders->effect->parent->name);
    for (const XmbNode *node = effects ? effects->first_child : NULL; node; node = node->next)
        if (!g_hash_table_add(seen, subject_of(node)))
            g_hash_table_add(orders->crowded, subject_of(node));
}

static void list_unref(gpointer list)
{
    if (list)
        g_ptr_array_unref(list);
}

static GHashTable *lists_new(void)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, list_unref);
}

/* For each target, the effects on it in the first list of `record`, which may be NULL. */
static GHashTable *list_by_target(const EraSchemaField *effect, const XmbNode *record)
{
    GHashTable *lists = lists_new();
    const XmbNode *effects = xmb_node_child(record, effect->parent->name);
    for (XmbNode *node = effects ? effects->first_child : NULL; node; node = node->next) {
        char *target = target_of(node);
        GPtrArray *list = g_hash_table_lookup(lists, target);
        list = list ? g_ptr_array_ref(list) : g_ptr_array_new();
        g_ptr_array_add(list, node);
        g_hash_table_replace(lists, target, list);
    }
    return lists;
}

static gboolean lists_same(const GPtrArray *a, const GPtrArray *b)
{
    gboolean same = a && b && a->len == b->len;
    for (guint i = 0; same && i < a->len; i++)
        same = xmb_node_same(a->pdata[i], b->pdata[i]);
    return same;
}

/* Takes in what one version has for the targets that it changes. */
static void add_wishes(GHashTable *wanted, GHashTable *own, GHashTable *base)
{
    GHashTableIter iter;
    gpointer target;
    gpointer list;
    g_hash_table_iter_init(&iter, base);
    while (g_hash_table_iter_next(&iter, &target, NULL))
        if (!g_hash_table_contains(own, target))
            g_hash_table_insert(own, g_strdup(target), g_ptr_array_new());

    g_hash_table_iter_init(&iter, own);
    while (g_hash_table_iter_next(&iter, &target, &list)) {
        gpointer earlier = NULL;
        if (lists_same(list, g_hash_table_lookup(base, target)))
            continue;
        gboolean agrees = !g_hash_table_lookup_extended(wanted, target, NULL, &earlier) ||
                          lists_same(list, earlier);
        g_hash_table_replace(wanted, g_strdup(target), agrees ? g_ptr_array_ref(list) : NULL);
    }
}

EffectOrders *effect_orders_new(const EraSchemaField *field, const Versions *versions)
{
    const EraSchemaField *effect = find_effect_field(field);
    if (!effect)
        return NULL;
    EffectOrders *orders = g_new(EffectOrders, 1);
    *orders = (EffectOrders){effect, lists_new(),
                             g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL)};
    g_autoptr(GHashTable) base = list_by_target(effect, versions->base->first_child);
    for (guint v = 0; v < versions->count; v++) {
        if (!versions->roots[v]->first_child)
            continue;
        g_autoptr(GHashTable) own = list_by_target(effect, versions->roots[v]->first_child);
        add_wishes(orders->wanted, own, base);
        find_crowded(orders, versions->roots[v]->first_child);
    }
    GHashTableIter iter;
    gpointer target;
    gpointer list;
    g_hash_table_iter_init(&iter, base);
    while (g_hash_table_iter_next(&iter, &target, &list))
        if (!g_hash_table_contains(orders->wanted, target))
            g_hash_table_insert(orders->wanted, g_strdup(target), g_ptr_array_ref(list));
    return orders;
}

void effect_orders_free(EffectOrders *orders)
{
    if (!orders)
        return;
    g_hash_table_unref(orders->wanted);
    g_hash_table_unref(orders->crowded);
    g_free(orders);
}

gboolean effect_orders_differ(const EffectOrders *orders, const XmbNode *effect)
{
    g_autofree char *target = target_of(effect);
    g_autofree char *subject = subject_of(effect);
    return !g_hash_table_lookup(orders->wanted, target) &&
           g_hash_table_contains(orders->crowded, subject);
}

static int compare_hashes(gconstpointer a, gconstpointer b)
{
    guint64 left = xmb_node_hash(*(const XmbNode *const *)a);
    guint64 right = xmb_node_hash(*(const XmbNode *const *)b);
    return (left > right) - (left < right);
}

/* Whether both hold the same effects, in another order. */
static gboolean is_reordering(GPtrArray *found, GPtrArray *wanted)
{
    if (!wanted || wanted->len != found->len || lists_same(found, wanted))
        return FALSE;
    g_autoptr(GPtrArray) first = g_ptr_array_copy(found, NULL, NULL);
    g_autoptr(GPtrArray) second = g_ptr_array_copy(wanted, NULL, NULL);
    g_ptr_array_sort(first, compare_hashes);
    g_ptr_array_sort(second, compare_hashes);
    return lists_same(first, second);
}

/* For each effect of `record` that is out of order, the one that belongs in its place. */
static GHashTable *find_replacements(const EffectOrders *orders, const XmbNode *record)
{
    GHashTable *replacements = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) lists = list_by_target(orders->effect, record);
    GHashTableIter iter;
    gpointer target;
    GPtrArray *found;
    g_hash_table_iter_init(&iter, lists);
    while (g_hash_table_iter_next(&iter, &target, (gpointer *)&found)) {
        GPtrArray *wanted = g_hash_table_lookup(orders->wanted, target);
        guint count = is_reordering(found, wanted) ? found->len : 0;
        for (guint i = 0; i < count; i++)
            g_hash_table_insert(replacements, found->pdata[i], wanted->pdata[i]);
    }
    return replacements;
}

static gboolean can_join(const EraSchemaField *field, const XmbNode *last, const XmbNode *effect,
                         GHashTable *grouped)
{
    const EraSchemaField *target = schema_counts_per(field);
    if (!last || !last->first_child || !has_only_targets(effect, target) ||
        !g_hash_table_contains(grouped, sort_of(effect)))
        return FALSE;
    XmbNode tags[] = {tag_of(last), tag_of(effect)};
    return xmb_node_same(&tags[0], &tags[1]) &&
           !xmb_node_same(last->last_child, effect->last_child);
}

void effects_finish(const EffectOrders *orders, XmbDocument *document, XmbNode *record,
                    GHashTable *grouped)
{
    g_autoptr(GHashTable) replacements = find_replacements(orders, record);
    const char *name = orders->effect->parent->name;
    for (XmbNode *list = xmb_node_child(record, name); list; list = xmb_node_next(list, name)) {
        const XmbNode *old = list->first_child;
        list->first_child = list->last_child = NULL;
        for (; old; old = old->next) {
            const XmbNode *effect = g_hash_table_lookup(replacements, old);
            effect = effect ? effect : old;
            if (!can_join(orders->effect, list->last_child, effect, grouped)) {
                xmb_document_append_copy(document, list, effect);
                continue;
            }
            for (const XmbNode *target = effect->first_child; target; target = target->next)
                xmb_document_append_copy(document, list->last_child, target);
        }
    }
}
