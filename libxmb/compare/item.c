#include "compare/item.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

guint64 field_hash(const char *name, const char *value)
{
    XmbNode leaf = {.name = name, .text = value};
    return xmb_node_hash(&leaf);
}

guint64 item_tag_hash(const Item *item)
{
    const XmbNode *node = item->node;
    XmbNode tag = {.name = node->name,
                   .text = "",
                   .attributes = node->attributes,
                   .n_attributes = node->n_attributes};
    return xmb_node_hash(&tag);
}

gboolean value_is_amount(const char *value)
{
    return value[strspn(value, "0123456789+-., eEf")] == '\0' && strpbrk(value, "0123456789");
}

static const char *folded_value(Arena *arena, const char *value)
{
    gsize length = strlen(value);
    char *folded = arena_copy(arena, value, length);
    for (gsize i = 0; i < length; i++)
        folded[i] = g_ascii_tolower(folded[i]);
    return folded;
}

/* The element without its children, in lower case if its case means nothing. */
static XmbNode own_fields(Arena *arena, const Item *item)
{
    const XmbNode *node = item->node;
    XmbNode alone = {.name = node->name,
                     .text = node->text,
                     .attributes = node->attributes,
                     .n_attributes = node->n_attributes};
    if (!(item->flags & XMB_RULE_CASELESS))
        return alone;
    alone.text = folded_value(arena, node->text);
    alone.attributes = arena_alloc(arena, node->n_attributes * sizeof(XmbAttribute));
    for (guint32 i = 0; i < node->n_attributes; i++)
        alone.attributes[i] = (XmbAttribute){node->attributes[i].name,
                                             folded_value(arena, node->attributes[i].value)};
    return alone;
}

static gboolean same_by_rules(Arena *arena, const Item *a, const Item *b)
{
    XmbNode own[] = {own_fields(arena, a), own_fields(arena, b)};
    gboolean same = a->n_children == b->n_children && xmb_node_same(&own[0], &own[1]);
    for (guint32 i = 0; same && i < a->n_children; i++)
        same = same_by_rules(arena, &a->children[i], &b->children[i]);
    return same;
}

gboolean item_same(const Item *a, const Item *b)
{
    if (a->hash != b->hash)
        return FALSE;
    g_auto(Arena) arena = {0};
    return xmb_node_same(a->node, b->node) || same_by_rules(&arena, a, b);
}

gboolean item_values_same(const Item *item, const char *a, const char *b)
{
    if (!a || !b)
        return a == b;
    return xmb_value_same(a, b) ||
           ((item->flags & XMB_RULE_CASELESS) && g_ascii_strcasecmp(a, b) == 0);
}

typedef struct {
    Arena *arena;
    const XmbCompareOptions *options;
    GString *key;
    Arena scratch;
} Filling;

enum {
    SCRATCH_SIZE = 1 << 18
};

/* Returns the type that the children are asked with. */
static gconstpointer apply_rule(Filling *filling, Item *item, gconstpointer parent_type)
{
    const XmbCompareOptions *options = filling->options;
    if (!options->rule) {
        item->key = options->key ? options->key(item->node, options->data) : NULL;
        if (item->parent && options->is_item && options->is_item(item->node, options->data))
            item->flags = XMB_RULE_ITEM;
        return NULL;
    }
    XmbRule rule = {.key = g_string_truncate(filling->key, 0)};
    options->rule(item->node, parent_type, !item->parent, &rule, options->data);
    item->flags = rule.flags;
    item->key = rule.key->len ? arena_copy(filling->arena, rule.key->str, rule.key->len) : NULL;
    return rule.type;
}

static gboolean fill(Filling *filling, Item *item, gconstpointer parent_type, guint depth)
{
    if (depth > XMB_MAX_DEPTH)
        return FALSE;
    const XmbNode *node = item->node;
    gconstpointer type = apply_rule(filling, item, parent_type);
    if (filling->scratch.total > SCRATCH_SIZE)
        arena_clear(&filling->scratch);
    XmbNode alone = own_fields(&filling->scratch, item);
    item->name_hash = field_hash(node->name, "");
    item->hash = xmb_node_hash(&alone);

    for (const XmbNode *child = node->first_child; child; child = child->next)
        item->n_children++;
    item->children = arena_alloc(filling->arena, item->n_children * sizeof(Item));
    Item *next = item->children;
    for (const XmbNode *child = node->first_child; child; child = child->next, next++) {
        *next = (Item){.node = child, .parent = item, .label = NOWHERE};
        if (!fill(filling, next, type, depth + 1))
            return FALSE;
        item->hash = hashes_join(item->hash, next->hash);
    }
    return TRUE;
}

Item *item_tree_new(Arena *arena, const XmbNode *root, const XmbCompareOptions *options,
                    GError **error)
{
    Item *item = arena_alloc(arena, sizeof *item);
    *item = (Item){.node = root, .label = NOWHERE};
    g_autoptr(GString) key = g_string_new(NULL);
    Filling filling = {arena, options ? options : &(XmbCompareOptions){0}, key};
    gboolean filled = fill(&filling, item, NULL, 1);
    arena_clear(&filling.scratch);
    if (!filled)
        return fail_null(error, XMB_ERROR, XMB_ERROR_LIMIT,
                         "elements nest more than %d levels deep", XMB_MAX_DEPTH);
    return item;
}

int item_compare_sort(const Item *a, const Item *b)
{
    if (a->name_hash != b->name_hash)
        return COMPARE_NUMBERS(a->name_hash, b->name_hash);
    int order = a->key && b->key ? g_ascii_strcasecmp(a->key, b->key)
                                 : COMPARE_NUMBERS(a->key != NULL, b->key != NULL);
    return order ? order : g_ascii_strcasecmp(a->node->name, b->node->name);
}

static int compare_siblings(const void *first, const void *second)
{
    const Item *a = *(Item *const *)first;
    const Item *b = *(Item *const *)second;
    int order = item_compare_sort(a, b);
    return order ? order : COMPARE_NUMBERS(a, b);
}

Item **item_children_by_sort(const Item *parent)
{
    Item **sorted = g_new(Item *, parent->n_children + 1);
    for (guint32 i = 0; i < parent->n_children; i++)
        sorted[i] = &parent->children[i];
    qsort(sorted, parent->n_children, sizeof(Item *), compare_siblings);
    return sorted;
}

guint32 *indexes_new(guint32 count)
{
    guint32 *indexes = g_new(guint32, count + 1);
    for (guint32 i = 0; i <= count; i++)
        indexes[i] = NOWHERE;
    return indexes;
}

guint32 item_count_of_sort(Item *const *items, guint32 count, const Item *sort)
{
    guint32 same = 0;
    while (same < count && item_compare_sort(items[same], sort) == 0)
        same++;
    return same;
}

GArray *marks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Mark));
}

void marks_add(GArray *marks, guint64 hash, guint32 index)
{
    Mark mark = {hash, index};
    g_array_append_val(marks, mark);
}

static int compare_marks(const void *first, const void *second)
{
    const Mark *a = first;
    const Mark *b = second;
    return a->hash != b->hash ? COMPARE_NUMBERS(a->hash, b->hash)
                              : COMPARE_NUMBERS(a->index, b->index);
}

void marks_sort(GArray *marks)
{
    g_array_sort(marks, compare_marks);
}

guint marks_run_end(const GArray *marks, guint from)
{
    guint end = from + 1;
    while (end < marks->len && marks_at(marks, end).hash == marks_at(marks, from).hash)
        end++;
    return end;
}
