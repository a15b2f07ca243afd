#include "edit/fields/draft.h"

#include "edit/changes.h"

#include <string.h>

static const XmbNode *origin_of(const XmbNode *node)
{
    return ((const DraftNode *)node)->origin;
}

/* First, if `after` is NULL. */
static void link_after(XmbNode *parent, XmbNode *after, XmbNode *node)
{
    XmbNode **link = after ? &after->next : &parent->first_child;
    node->parent = parent;
    node->next = *link;
    *link = node;
    if (!node->next)
        parent->last_child = node;
}

static XmbNode *previous_of(const XmbNode *node)
{
    XmbNode *previous = NULL;
    for (XmbNode *each = node->parent->first_child; each != node; each = each->next)
        previous = each;
    return previous;
}

static XmbNode *copy(Arena *arena, const XmbNode *source, gboolean is_origin)
{
    DraftNode *draft = arena_alloc(arena, sizeof *draft);
    *draft = (DraftNode){{.name = source->name,
                          .text = source->text,
                          .parent = source->parent,
                          .attributes = source->attributes,
                          .n_attributes = source->n_attributes},
                         is_origin ? source : NULL};
    for (const XmbNode *child = source->first_child; child; child = child->next)
        link_after(&draft->node, draft->node.last_child, copy(arena, child, is_origin));
    return &draft->node;
}

XmbNode *draft_new(Arena *arena, const XmbNode *source)
{
    return copy(arena, source, TRUE);
}

void draft_set_text(Arena *arena, XmbNode *node, const char *text)
{
    node->text = arena_strdup(arena, text);
    ((DraftNode *)node)->string = NULL;
}

/* The array may be the source's, so it is never changed in place. */
void draft_set_attribute(Arena *arena, XmbNode *node, const char *name, const char *value)
{
    XmbAttribute *attributes = arena_alloc(arena, (node->n_attributes + 1) * sizeof *attributes);
    const char *kept = value ? arena_strdup(arena, value) : NULL;
    guint32 count = 0;
    for (guint32 i = 0; i < node->n_attributes; i++) {
        if (!caseless_equal(node->attributes[i].name, name))
            attributes[count++] = node->attributes[i];
        else if (kept)
            attributes[count++] = (XmbAttribute){node->attributes[i].name, g_steal_pointer(&kept)};
    }
    if (kept)
        attributes[count++] = (XmbAttribute){arena_strdup(arena, name), kept};
    node->attributes = attributes;
    node->n_attributes = count;
}

XmbNode *draft_add(Arena *arena, XmbNode *parent, const char *name)
{
    XmbNode *after = parent->last_child;
    for (XmbNode *node = xmb_node_child(parent, name); node; node = xmb_node_next(node, name))
        after = node;
    XmbNode *node = copy(arena, &(XmbNode){.name = arena_strdup(arena, name), .text = ""}, FALSE);
    link_after(parent, after, node);
    return node;
}

void draft_remove(XmbNode *node)
{
    XmbNode *previous = previous_of(node);
    *(previous ? &previous->next : &node->parent->first_child) = node->next;
    if (!node->next)
        node->parent->last_child = previous;
    ((DraftNode *)node)->string = NULL;
}

void draft_move(XmbNode *node, guint position)
{
    XmbNode *target = xmb_node_child(node->parent, node->name);
    gboolean goes_down = target == node;
    for (; position > 1 && xmb_node_next(target, node->name); position--) {
        target = xmb_node_next(target, node->name);
        goes_down |= target == node;
    }
    if (target == node)
        return;
    draft_remove(node);
    link_after(node->parent, goes_down ? target : previous_of(target), node);
    ((DraftNode *)node)->origin = NULL;
}

/* Whether two children of elements of the field `parent` are the same field or item. */
static gboolean are_counterparts(const EraSchemaField *parent, const XmbNode *a, const XmbNode *b)
{
    if (!caseless_equal(a->name, b->name))
        return FALSE;
    const EraSchemaField *field = era_schema_child(parent, a->name);
    g_autofree char *first = era_schema_key(field, a);
    g_autofree char *second = era_schema_key(field, b);
    return g_strcmp0(first, second) == 0;
}

/* Where an element that comes back belongs: after the nearest earlier sibling that is here too. */
static XmbNode *place_for(XmbNode *parent, const XmbNode *source, const EraSchemaField *field)
{
    for (source = previous_of(source); source; source = previous_of(source))
        for (XmbNode *node = parent->first_child; node; node = node->next)
            if (are_counterparts(field, node, source))
                return node;
    return NULL;
}

/* Counterparts are looked for only this far ahead, so that the time stays in line with the size. */
#define FARTHEST 64

void draft_assign_some(Arena *arena, XmbNode *parent, const GPtrArray *mine,
                       const GPtrArray *theirs, const EraSchemaField *field)
{
    guint next = 0;
    XmbNode *done = NULL; /* the counterpart of the one before */
    for (guint i = 0; i < theirs->len; i++) {
        const XmbNode *source = theirs->pdata[i];
        guint end = MIN(mine->len, next + FARTHEST);
        guint found = next;
        while (found < end && !are_counterparts(field, mine->pdata[found], source))
            found++;
        if (found == end) {
            gboolean follows = done && ((const XmbNode *)theirs->pdata[i - 1])->next == source;
            XmbNode *after = follows ? done : place_for(parent, source, field);
            done = copy(arena, source, FALSE);
            link_after(parent, after, done);
            continue;
        }
        while (next < found)
            draft_remove(mine->pdata[next++]);
        done = mine->pdata[next++];
        draft_assign(arena, done, source, era_schema_child(field, source->name));
    }
    while (next < mine->len)
        draft_remove(mine->pdata[next++]);
}

static GPtrArray *children_of(const XmbNode *node)
{
    GPtrArray *children = g_ptr_array_new();
    for (XmbNode *child = node->first_child; child; child = child->next)
        g_ptr_array_add(children, child);
    return children;
}

void draft_assign(Arena *arena, XmbNode *node, const XmbNode *source, const EraSchemaField *field)
{
    draft_set_text(arena, node,
                   xmb_value_same(node->text, source->text) ? node->text : source->text);
    node->attributes = source->attributes;
    node->n_attributes = source->n_attributes;
    g_autoptr(GPtrArray) mine = children_of(node);
    g_autoptr(GPtrArray) theirs = children_of(source);
    draft_assign_some(arena, node, mine, theirs, field);
}

gboolean draft_is_changed(const XmbNode *draft)
{
    return !xmb_node_same(draft, origin_of(draft));
}

static void write_attributes(EraChanges *changes, const EraFile *file, const XmbNode *draft,
                             const XmbNode *twin)
{
    for (guint32 i = 0; i < draft->n_attributes; i++) {
        const XmbAttribute *attribute = &draft->attributes[i];
        const char *before = xmb_node_attribute(twin, attribute->name);
        /* Of two that differ only in case, the first counts. */
        if (xmb_node_attribute(draft, attribute->name) == attribute->value &&
            !(before && xmb_value_same(before, attribute->value)))
            changes_set_attribute(changes, file, twin, attribute->name, attribute->value);
    }
    for (guint32 i = 0; i < twin->n_attributes; i++)
        if (!xmb_node_attribute(draft, twin->attributes[i].name))
            changes_set_attribute(changes, file, twin, twin->attributes[i].name, NULL);
}

void draft_write(EraChanges *changes, const EraFile *file, const XmbNode *draft,
                 const XmbNode *twin)
{
    if (strcmp(draft->text, origin_of(draft)->text) != 0)
        changes_set_text(changes, file, twin, draft->text);
    if (draft->attributes != origin_of(draft)->attributes)
        write_attributes(changes, file, draft, twin);

    /* The children that stay are in their first order. */
    const XmbNode *origin = origin_of(draft)->first_child;
    const XmbNode *next = twin->first_child;
    const XmbNode *previous = NULL;
    for (const XmbNode *child = draft->first_child; child; child = child->next) {
        if (!origin_of(child) && !previous && next) {
            changes_insert_before(changes, file, next, child);
        } else if (!origin_of(child)) {
            changes_insert(changes, file, twin, previous, child);
        } else {
            for (; next && origin != origin_of(child); origin = origin->next, next = next->next)
                changes_remove(changes, file, next);
            g_assert(next != NULL);
            draft_write(changes, file, child, next);
            previous = next;
            origin = origin->next;
            next = next->next;
        }
    }
    for (; next; next = next->next)
        changes_remove(changes, file, next);
}
