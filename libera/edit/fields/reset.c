/* Giving a field, or a whole record, what the mod's base has. */
#include "base/fail.h"
#include "data/play/links.h"
#include "edit/fields/job.h"

#include <xmb/compare.h>

typedef struct {
    Arena *arena;
    const Path *path;
    gboolean was_found; /* on either side */
} Reset;

/* The counterpart of `items[index]` among `others`: that with its key, else that in its place. */
static XmbNode *counterpart(const Step *step, const GPtrArray *items, guint index,
                            const GPtrArray *others)
{
    g_autofree char *key = step->position ? NULL : item_key(step->field, items->pdata[index]);
    for (guint i = 0; key && i < others->len; i++) {
        g_autofree char *other = item_key(step->field, others->pdata[i]);
        if (caseless_equal(key, other))
            return others->pdata[i];
    }
    return !key && index < others->len ? others->pdata[index] : NULL;
}

/* The child of `mine` that is a version of `origin`, or NULL. `position` gets the one that it has
 * or should have: after the last item that comes from before `origin`. */
static XmbNode *find_version(XmbNode *mine, const XmbNode *origin, GHashTable *origins,
                             guint *position)
{
    g_autoptr(GHashTable) earlier = g_hash_table_new(NULL, NULL);
    for (XmbNode *node = origin->parent->first_child; node != origin; node = node->next)
        g_hash_table_add(earlier, node);
    *position = 1;
    guint count = 0;
    for (XmbNode *node = xmb_node_child(mine, origin->name); node;
         node = xmb_node_next(node, origin->name)) {
        count++;
        if (g_hash_table_lookup(origins, node) == origin)
            return node;
        if (g_hash_table_contains(earlier, g_hash_table_lookup(origins, node)))
            *position = count + 1;
    }
    return NULL;
}

/* Positions shift as items come and go, so an item's counterpart is the one that it is most like.
 * Each list holds at most one item. One that the mod has removed is put back. */
static void pair_by_likeness(Reset *reset, const Step *step, XmbNode *mine, const XmbNode *theirs,
                             GPtrArray *my_items, GPtrArray *their_items)
{
    g_autoptr(GHashTable) origins = xmb_node_pair_children(theirs, mine);
    if (my_items->len > 0) {
        gpointer origin = g_hash_table_lookup(origins, my_items->pdata[0]);
        g_ptr_array_set_size(their_items, 0);
        if (origin)
            g_ptr_array_add(their_items, origin);
    } else if (their_items->len > 0) {
        const XmbNode *origin = their_items->pdata[0];
        guint position = 0;
        XmbNode *item = find_version(mine, origin, origins, &position);
        if (!item) {
            item = draft_add(reset->arena, mine, origin->name);
            draft_assign(reset->arena, item, origin, step->field);
            draft_move(item, position);
        }
        g_ptr_array_add(my_items, item);
    }
}

/* `theirs` is NULL where the base lacks the element. */
static void reset_below(Reset *reset, guint index, XmbNode *mine, const XmbNode *theirs,
                        const EraSchemaField *field)
{
    const Step *step = &reset->path->steps[index];
    if (step->is_attribute) {
        const char *value = xmb_node_attribute(theirs, step->name);
        reset->was_found |= value || xmb_node_attribute(mine, step->name);
        draft_set_attribute(reset->arena, mine, step->name, value);
        return;
    }
    g_autoptr(GPtrArray) my_items = step_match(step, mine, MATCH_ALL);
    Step their_step = *step;
    their_step.in_base = FALSE;
    g_autoptr(GPtrArray) their_items = step_match(&their_step, theirs, MATCH_ALL);
    if (step->position && !step->key)
        pair_by_likeness(reset, step, mine, theirs, my_items, their_items);
    if (index + 1 == reset->path->n_steps || my_items->len == 0) {
        reset->was_found |= my_items->len || their_items->len;
        draft_assign_some(reset->arena, mine, my_items, their_items, field);
        return;
    }
    for (guint i = 0; i < my_items->len; i++) {
        XmbNode *item = my_items->pdata[i];
        const XmbNode *other = counterpart(step, my_items, i, their_items);
        reset_below(reset, index + 1, item, other, step->field);
        /* What was added only to hold the field goes with it. */
        if (!other && !item->first_child && !item->n_attributes && !*item->text)
            draft_remove(item);
    }
}

static void add_id(const XmbNode *node, const char *attribute, SchemaKind kind, const char *name,
                   gpointer ids)
{
    if (kind == SCHEMA_STRING && !attribute)
        g_ptr_array_add(ids, (gpointer)node->text);
}

static void add_ids(GPtrArray *ids, const Path *path, const Tables *tables, const Record *record)
{
    if (path->n_steps == 0 && record->kind == SCHEMA_STRING) {
        g_ptr_array_add(ids, (gpointer)record->shown.name);
    } else if (path->n_steps == 0) {
        schema_references_below(kind_field(record->kind), record->node, add_id, ids);
    } else if (path_field(path) && schema_kind_of(path_field(path)->refers) == SCHEMA_STRING) {
        g_autoptr(GPtrArray) nodes =
            path_nodes(path, path->n_steps, tables, record, MATCH_ALL, NULL);
        for (guint i = 0; nodes && i < nodes->len; i++)
            add_id(nodes->pdata[i], NULL, SCHEMA_STRING, NULL, ids);
    }
}

/* An object whose copy of the tactics is the shared file again goes back to that. */
static void share_again(Job *job, Draft *draft, const Record *original)
{
    const EraFile *shared = tables_tactics(job->tables, original->node);
    const XmbDocument *document = shared ? era_file_document(shared, NULL) : NULL;
    if (document && shared != draft->tactics_file && !era_file_base(draft->tactics_file) &&
        xmb_node_same(draft->tactics, xmb_document_root(document)))
        job_name_tactics(job, draft, child_text(original->node, "Tactics"));
}

static gboolean reset_tactics(Job *job, Draft *draft, const Record *original, Reset *reset,
                              GError **error)
{
    const EraFile *file = tables_tactics(job->base, original->node);
    if (reset->path->n_steps == 0 && (!file || file == tables_tactics(job->tables, draft->node))) {
        draft->tactics = NULL;
        draft->tactics_file = NULL;
        return TRUE;
    }
    const XmbDocument *document = file ? era_file_document(file, error) : NULL;
    XmbNode *mine = file && !document ? NULL : job_tactics(job, draft, error);
    const XmbNode *theirs = document ? xmb_document_root(document) : NULL;
    if (mine && reset->path->n_steps)
        reset_below(reset, 0, mine, theirs, tactics_field());
    else if (mine)
        draft_assign(&job->arena, mine, theirs, tactics_field());
    if (mine)
        share_again(job, draft, original);
    return mine != NULL;
}

/* They are a squad's fields too. */
static gboolean reset_members(Job *job, const Record *original, const Path *path, GError **error)
{
    g_autoptr(GPtrArray) members = squad_members(original);
    for (guint i = 0; i < members->len; i++) {
        const Record *member = members->pdata[i];
        member = tables_find(job->tables, member->kind, member->shown.name);
        if (member && !job_reset(job, job_draft(job, member), path, error))
            return FALSE;
    }
    return TRUE;
}

gboolean job_reset(Job *job, Draft *draft, const Path *path, GError **error)
{
    const Record *record = draft->record;
    const Tables *base = job_base(job, error);
    if (!base)
        return FALSE;
    const Record *original = tables_find(base, record->kind, record->shown.name);
    if (!original)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, NOTHING_THERE,
                         "the mod has added it, so there is nothing to go back to");
    Reset reset = {&job->arena, path, FALSE};
    Path own = *path;
    own.in_members = FALSE;
    add_ids(job->dropped, &own, job->tables, record);
    if (path->is_text || path->n_steps == 0) {
        add_ids(job->restored, &own, base, original);
        g_hash_table_add(job->reset, (gpointer)record);
    }
    if (path->n_steps == 0 && record->kind != SCHEMA_STRING)
        draft_assign(&job->arena, draft->node, original->node, kind_field(record->kind));
    else if (path->n_steps && !path->in_tactics)
        reset_below(&reset, 0, draft->node, original->node, kind_field(record->kind));
    if ((path->in_tactics || (path->n_steps == 0 && record->kind == SCHEMA_OBJECT)) &&
        !reset_tactics(job, draft, original, &reset, error))
        return FALSE;
    if (path->doubt && !reset.was_found)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, NOTHING_THERE, "%s",
                         path->doubt->message);
    return path->n_steps || reset_members(job, original, path, error);
}
