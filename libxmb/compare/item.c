#include "compare/item.h"

#include "base/fail.h"

#include <stdlib.h>
#include <string.h>

guint64 field_hash(const char *name, const char *value)
{
    XmbNode leaf = {.name = name, .text = value};
    return xmb_node_hash(&leaf);
}

static guint64 hash_without_children(const XmbNode *node, const char *text)
{
    XmbNode alone = {.name = node->name,
                     .text = text,
                     .attributes = node->attributes,
                     .n_attributes = node->n_attributes};
    return xmb_node_hash(&alone);
}

guint64 item_tag_hash(const Item *item)
{
    return hash_without_children(item->node, "");
}

gboolean value_is_amount(const char *value)
{
    return value[strspn(value, "0123456789+-., eEf")] == '\0' && strpbrk(value, "0123456789");
}

static gboolean fill(Arena *arena, Item *item, const XmbCompareOptions *options, guint depth)
{
    if (depth > XMB_MAX_DEPTH)
        return FALSE;
    const XmbNode *node = item->node;
    item->key = options && options->key ? options->key(node, options->data) : NULL;
    item->name_hash = field_hash(node->name, "");
    item->hash = hash_without_children(node, node->text);

    for (const XmbNode *child = node->first_child; child; child = child->next)
        item->n_children++;
    item->children = arena_alloc(arena, item->n_children * sizeof(Item));
    Item *next = item->children;
    for (const XmbNode *child = node->first_child; child; child = child->next, next++) {
        *next = (Item){.node = child, .parent = item, .label = NOWHERE};
        if (!fill(arena, next, options, depth + 1))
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
    if (!fill(arena, item, options, 1))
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
