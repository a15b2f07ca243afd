#include "merge/dispute.h"

#include "data/walk.h"
#include "merge/rules.h"
#include "merge/words.h"

#include <string.h>

enum {
    MOST_KEPT_ATTRIBUTES = 32,
    MOST_KEY_DISTANCE = 64,
};

static const char *keep_text(Target *target, const char *text)
{
    return text ? arena_strdup(&target->text, text) : NULL;
}

static XmbNode *append_clipped(XmbDocument *document, XmbNode *parent, const XmbNode *source)
{
    g_autofree char *name = clipped_copy(source->name);
    g_autofree char *text = clipped_copy(source->text);
    XmbNode *copy = xmb_document_append(document, parent, name, text);
    for (guint32 i = 0; i < MIN(source->n_attributes, MOST_KEPT_ATTRIBUTES); i++) {
        g_autofree char *attribute = clipped_copy(source->attributes[i].name);
        g_autofree char *value = clipped_copy(source->attributes[i].value);
        xmb_document_add_attribute(document, copy, attribute, value);
    }
    return copy;
}

/* A copy of `node` below copies of the elements above it. Of those, only what says which they are
 * is kept, and only a bounded part of that. */
static XmbNode *keep_node(Target *target, const XmbNode *node, gboolean whole,
                          const EraSchemaField **field)
{
    XmbDocument *kept = target->kept;
    XmbNode *parent = node->parent ? keep_node(target, node->parent, FALSE, field) : NULL;
    *field = parent ? era_schema_child(*field, node->name)
                    : era_schema_root(rules_file(target->name, node));
    /* An effect is told with its target, also where only its amount is in question. */
    whole = whole || (schema_counts_per(*field) && node->first_child == node->last_child);
    XmbNode *holder = parent ? parent : xmb_document_root(kept);
    XmbNode *copy =
        whole ? xmb_document_append_copy(kept, holder, node) : append_clipped(kept, holder, node);
    copy->parent = parent;
    const XmbNode *child = whole || !*field ? NULL : node->first_child;
    for (guint i = 0; child && i < MOST_KEY_DISTANCE; i++, child = child->next)
        if ((*field)->key[0] && caseless_equal(child->name, (*field)->key[0]))
            append_clipped(kept, copy, child);
    return copy;
}

static XmbSide keep_side(Target *target, XmbSide side, gboolean whole)
{
    const EraSchemaField *field = NULL;
    side.value = keep_text(target, side.value);
    side.node = side.node ? keep_node(target, side.node, whole, &field) : NULL;
    return side;
}

static Dispute *keep_dispute(Target *target, EraConflictKind kind, const XmbChoice *choice)
{
    if (!target->kept)
        target->kept = xmb_document_new("Kept");
    Dispute *dispute = arena_alloc(&target->text, sizeof *dispute);
    XmbSide *sides = arena_alloc(&target->text, choice->n_sides * sizeof(XmbSide));
    *dispute = (Dispute){kind, *choice};
    dispute->choice.path = keep_text(target, choice->path);
    dispute->choice.attribute = keep_text(target, choice->attribute);
    dispute->choice.base = keep_side(target, choice->base, choice->is_whole);
    dispute->choice.sides = sides;
    dispute->place = dispute->choice.base.node;
    for (guint i = 0; i < choice->n_sides; i++) {
        XmbSide side = choice->sides[i];
        const XmbSide *first = &sides[side.alike];
        if (side.alike < i && g_strcmp0(first->value, side.value) == 0)
            sides[i] = (XmbSide){side.version, first->value, first->node, side.alike};
        else
            sides[i] = keep_side(target, side, choice->is_whole);
        dispute->place = dispute->place ? dispute->place : sides[i].node;
    }
    g_ptr_array_add(target->conflicts, dispute);
    return dispute;
}

/* The side of the mod, or else the last of a mod that is based on it. */
static guint side_of_mod(const EraMerge *merge, const XmbChoice *choice, guint mod)
{
    guint found = NO_WINNER;
    for (guint i = 0; mod != NO_MOD && i < choice->n_sides; i++) {
        if (choice->sides[i].version == mod)
            return i;
        if (merge_descends_from(merge, choice->sides[i].version, mod))
            found = i;
    }
    return found;
}

static void apply_choices(const Target *target, Dispute *dispute, const char *key)
{
    const GPtrArray *choices = target->merge->choices;
    g_auto(Address) address =
        address_new(target->name, dispute->choice.path, dispute->record_steps, key);
    guint best = 1;
    for (guint i = 0; i < choices->len; i++) {
        Choice *choice = choices->pdata[i];
        guint side = side_of_mod(target->merge, &dispute->choice, choice->mod);
        guint rank = side == NO_WINNER ? 0 : choice_rank(choice, &address);
        /* To take a button away is more than to pick a value, so it takes a word of its own. */
        if (rank == 0 || (dispute->kind == ERA_CONFLICT_SLOT && !choice_is_exact(choice, &address)))
            continue;
        g_atomic_int_set(&choice->used, TRUE);
        if (rank < best)
            continue;
        best = rank;
        dispute->winner = side;
        dispute->chosen = TRUE;
    }
}

/* One list has one order, so of its moves only the first that a mod loses is a conflict. */
static const Dispute *find_same_order(const Target *target, const XmbChoice *choice)
{
    const GPtrArray *all = target->conflicts;
    const Dispute *last = all->len > 0 ? all->pdata[all->len - 1] : NULL;
    if (!last || last->kind != ERA_CONFLICT_ORDER ||
        last->choice.sides[0].version != choice->sides[0].version)
        return NULL;
    gsize length = path_steps_length(choice->path, path_count_steps(choice->path) - 1);
    return path_count_steps(choice->path) == path_count_steps(last->choice.path) &&
                   strncmp(choice->path, last->choice.path, length) == 0
               ? last
               : NULL;
}

guint dispute_judge(EraConflictKind kind, const XmbChoice *choice, guint file, gpointer target)
{
    Target *own = ((Target *)target)->pair[file];
    const Dispute *same = kind == ERA_CONFLICT_ORDER ? find_same_order(own, choice) : NULL;
    if (same)
        return same->winner;

    Dispute *dispute = keep_dispute(own, kind, choice);
    const char *key = NULL;
    for (const XmbNode *up = words_owner(own->name, dispute->place, &key, NULL); up && up->parent;
         up = up->parent)
        dispute->record_steps++;
    dispute->winner = kind < ERA_CONFLICT_REPEAT ? choice->n_sides - 1 : NO_WINNER;
    if (own->merge->choices->len > 0 && (kind < ERA_CONFLICT_REPEAT || kind == ERA_CONFLICT_SLOT))
        apply_choices(own, dispute, key);
    return dispute->winner;
}
