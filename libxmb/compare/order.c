/* The base's children make a chain, and each version hangs what it adds or moves in front of the
 * next child that it leaves in place. The base's links stay, even where their child is moved or
 * removed, so one version's changes never shift where another's go. */
#include "compare/order.h"

typedef struct {
    guint32 previous;
    guint32 slot;
    guint32 gap; /* the base's link that it hangs in front of */
    guint version;
} Link;

typedef struct {
    const Slots *slots;
    GArray *links;      /* one for each child of the base, one for the end, then the others */
    guint32 *placed;    /* for each slot, its link */
    gboolean *woven;    /* for each gap, whether versions share something in it */
    guint32 *order;     /* the result */
    guint32 *positions; /* for each slot, where it is in `order` */
} Chain;

#define link_at(chain, at) g_array_index((chain)->links, Link, at)

static void chain_clear(Chain *chain)
{
    g_array_unref(chain->links);
    g_free(chain->placed);
    g_free(chain->woven);
    g_free(chain->order);
    g_free(chain->positions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chain, chain_clear)

static void hang_version(Chain *chain, guint version, gboolean with_moves)
{
    const Slots *slots = chain->slots;
    guint32 next = slots->n_base;
    for (guint32 i = slots->versions[version].item->n_children; i-- > 0;) {
        guint32 slot = slots->slots[version][i];
        guint32 gap = link_at(chain, next).gap;
        if (slots->matches[version].anchors[i] != NOWHERE) {
            next = slot;
        } else if (slot >= slots->n_base && chain->placed[slot] != NOWHERE) {
            if (link_at(chain, chain->placed[slot]).gap == gap) {
                next = chain->placed[slot];
                chain->woven[gap] = TRUE;
            }
        } else if (slot >= slots->n_base || with_moves) {
            Link link = {link_at(chain, next).previous, slot, gap, version};
            link_at(chain, next).previous = chain->links->len;
            next = chain->placed[slot] = chain->links->len;
            g_array_append_val(chain->links, link);
        }
    }
}

static const Item *slot_item(const Slots *slots, guint32 slot)
{
    guint count = 0;
    return slot < slots->n_base ? &slots->base->children[slot]
                                : slots_added(slots, slot, &count)->item;
}

/* Different fields that several versions put in one gap go in an order of their own, so that the
 * order of the versions matters only among elements of one name. */
static void settle_gap(Chain *chain, guint32 *order, guint32 count)
{
    g_autoptr(GArray) names = marks_new();
    g_autoptr(GArray) runs = marks_new();
    guint version = G_MAXUINT;
    guint64 leader = 0;
    for (guint32 i = 0; i < count; i++) {
        guint64 name = slot_item(chain->slots, order[i])->name_hash;
        if (link_at(chain, chain->placed[order[i]]).version != version) {
            version = link_at(chain, chain->placed[order[i]]).version;
            leader = name;
        }
        marks_add(names, name, version);
        marks_add(runs, leader, i);
    }
    marks_sort(names);
    for (guint i = 1; i < names->len; i++)
        if (marks_at(names, i).hash == marks_at(names, i - 1).hash &&
            marks_at(names, i).index != marks_at(names, i - 1).index)
            return;

    marks_sort(runs);
    g_autofree guint32 *unsettled = g_memdup2(order, count * sizeof *order);
    for (guint32 i = 0; i < count; i++)
        order[i] = unsettled[marks_at(runs, i).index];
}

static void read_chain(Chain *chain)
{
    const Slots *slots = chain->slots;
    guint32 at = slots->count;
    guint32 gap_end = at;
    guint32 gap = slots->n_base;
    for (guint32 link = link_at(chain, gap).previous;; link = link_at(chain, link).previous) {
        gboolean of_base = link == NOWHERE || link < slots->n_base;
        if (of_base && gap_end - at > 1 && !chain->woven[gap])
            settle_gap(chain, chain->order + at, gap_end - at);
        if (link == NOWHERE)
            break;
        if (chain->placed[link_at(chain, link).slot] == link)
            chain->order[--at] = link_at(chain, link).slot;
        if (of_base) {
            gap = link;
            gap_end = at;
        }
    }
    for (guint32 i = 0; i < slots->count; i++)
        chain->positions[chain->order[i]] = i;
}

/* Makes all additions, and the moves of the version `mover`, or for NOWHERE of all. */
static Chain chain_new(const Slots *slots, guint mover)
{
    Chain chain = {
        .slots = slots,
        .links = g_array_new(FALSE, FALSE, sizeof(Link)),
        .placed = g_new0(guint32, slots->count + 1),
        .woven = g_new0(gboolean, slots->n_base + 1),
        .order = g_new0(guint32, slots->count + 1),
        .positions = g_new0(guint32, slots->count + 1),
    };
    for (guint32 i = 0; i <= slots->n_base; i++) {
        Link link = {i > 0 ? i - 1 : NOWHERE, i, i, G_MAXUINT};
        g_array_append_val(chain.links, link);
    }
    for (guint32 slot = 0; slot < slots->count; slot++)
        chain.placed[slot] = slot < slots->n_base ? slot : NOWHERE;
    for (guint v = 0; v < slots->n_versions; v++)
        hang_version(&chain, v, mover == NOWHERE || v == mover);
    read_chain(&chain);
    return chain;
}

/* The children that `version` moves and that the chain does not have where it wants them: in its
 * gap, and past the neighbours that it has put them past. They come last first. */
static GArray *find_lost_moves(const Chain *chain, guint version)
{
    const Slots *slots = chain->slots;
    const Match *match = &slots->matches[version];
    GArray *lost = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint32 gap = slots->n_base;
    guint32 follower = NOWHERE; /* the next child that is the base's */
    for (guint32 i = slots->versions[version].item->n_children; i-- > 0;) {
        guint32 slot = match->origins[i];
        if (slot == NOWHERE)
            continue;
        gboolean undone = follower < slot && chain->positions[follower] < chain->positions[slot];
        guint32 culprit = undone ? follower : NOWHERE;
        if (!match_moved(match, i))
            gap = slot;
        else if (undone || link_at(chain, chain->placed[slot]).gap != gap)
            culprit = slot;
        if (culprit != NOWHERE &&
            (lost->len == 0 || g_array_index(lost, guint32, lost->len - 1) != culprit))
            g_array_append_val(lost, culprit);
        follower = slot;
    }
    return lost;
}

static gboolean moves_anything(const Slots *slots, guint version)
{
    for (guint32 i = 0; i < slots->versions[version].item->n_children; i++)
        if (match_moved(&slots->matches[version], i))
            return TRUE;
    return FALSE;
}

guint32 *order_slots(const Slots *slots, OrderChoiceFunc func, gpointer data)
{
    g_auto(Chain) together = chain_new(slots, NOWHERE);
    gboolean fits = TRUE;
    guint last_mover = 0;
    for (guint v = 0; v < slots->n_versions; v++) {
        if (!moves_anything(slots, v))
            continue;
        g_autoptr(GArray) lost = find_lost_moves(&together, v);
        fits = fits && lost->len == 0;
        last_mover = v;
    }
    if (fits)
        return g_steal_pointer(&together.order);

    g_auto(Chain) last = chain_new(slots, last_mover);
    guint chosen = last_mover;
    for (guint v = 0; v < last_mover; v++) {
        g_autoptr(GArray) lost = find_lost_moves(&last, v);
        for (guint i = lost->len; i-- > 0;)
            if (func(slots, g_array_index(lost, guint32, i), v, last_mover, data))
                chosen = MIN(chosen, v);
    }
    if (chosen == last_mover)
        return g_steal_pointer(&last.order);
    g_auto(Chain) preferred = chain_new(slots, chosen);
    return g_steal_pointer(&preferred.order);
}
