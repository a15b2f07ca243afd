#include "compare/choice.h"

#include "compare/describe.h"

typedef gboolean (*AlikeFunc)(const Version *a, const Version *b);

static gboolean values_alike(const Version *a, const Version *b)
{
    return item_values_same(a->item, a->value, b->value);
}

static gboolean elements_alike(const Version *a, const Version *b)
{
    return item_same(a->item, b->item);
}

static gboolean presence_alike(const Version *a, const Version *b)
{
    return !a->item == !b->item;
}

static XmbSide side_of(Version version, guint alike)
{
    return (XmbSide){version.number, version.value, version.item ? version.item->node : NULL,
                     alike};
}

/* NULL if they are all alike. Free with g_free. */
static XmbSide *sides_new(const Version *versions, guint count, AlikeFunc alike)
{
    guint agreeing = 1;
    while (agreeing < count && alike(&versions[0], &versions[agreeing]))
        agreeing++;
    if (agreeing >= count)
        return NULL;
    XmbSide *sides = g_new(XmbSide, count);
    for (guint i = 0; i < count; i++) {
        guint first = 0;
        while (first < i && (sides[first].alike != first || !alike(&versions[first], &versions[i])))
            first++;
        sides[i] = side_of(versions[i], first);
    }
    return sides;
}

static guint ask(const Chooser *chooser, const XmbChoice *choice)
{
    guint answer = chooser->func(choice, chooser->data);
    return MIN(answer, choice->n_sides - 1);
}

guint choose_value(const Chooser *chooser, Version base, const Version *sides, guint count,
                   const char *attribute, const char *path)
{
    g_autofree XmbSide *shown = chooser->func ? sides_new(sides, count, values_alike) : NULL;
    if (!shown)
        return count - 1;
    g_autofree char *own_path =
        path ? NULL : describe_path(base.item ? base.item : sides[count - 1].item, attribute);
    return ask(chooser, &(XmbChoice){XMB_CONFLICT_VALUE, path ? path : own_path, attribute, FALSE,
                                     side_of(base, 0), shown, count});
}

static const char *describe_into(GPtrArray *texts, const Item *item)
{
    char *text = item ? xmb_node_describe(item->node) : NULL;
    g_ptr_array_add(texts, text);
    return text;
}

guint choose_element(const Chooser *chooser, XmbConflictKind kind, Item *base, const Version *sides,
                     guint count)
{
    AlikeFunc alike = kind == XMB_CONFLICT_REMOVED ? presence_alike : elements_alike;
    g_autofree XmbSide *shown = chooser->func ? sides_new(sides, count, alike) : NULL;
    if (!shown)
        return count - 1;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    Item *named = base;
    for (guint i = 0; i < count; i++) {
        shown[i].value = describe_into(texts, sides[i].item);
        named = base || !sides[i].item ? named : sides[i].item;
    }
    g_autofree char *path = describe_path(named, NULL);
    XmbSide of_base = side_of((Version){base, 0, describe_into(texts, base)}, 0);
    return ask(chooser, &(XmbChoice){kind, path, NULL, TRUE, of_base, shown, count});
}

gboolean choose_order(const Slots *slots, guint32 slot, guint earlier, guint later,
                      gpointer chooser)
{
    Item *base = &slots->base->children[slot];
    /* To move an element is not to change it, so its removal is no conflict. */
    if (!((const Chooser *)chooser)->func || (base->flags & XMB_RULE_UNORDERED) ||
        slots->matches[later].fates[slot] == NOWHERE)
        return FALSE;

    const guint movers[] = {earlier, later};
    PositionText positions[3] = {[2] = describe_position(base)};
    XmbSide sides[2];
    for (guint i = 0; i < 2; i++) {
        const Version *mover = &slots->versions[movers[i]];
        Item *moved = &mover->item->children[slots->matches[movers[i]].fates[slot]];
        positions[i] = describe_position(moved);
        sides[i] = side_of((Version){moved, mover->number, positions[i].text}, i);
    }
    g_autofree char *path = describe_path(base, NULL);
    XmbSide of_base = side_of((Version){base, 0, positions[2].text}, 0);
    return ask(chooser, &(XmbChoice){XMB_CONFLICT_ORDER, path, NULL, FALSE, of_base, sides, 2}) ==
           0;
}
