/* Taking a record that the mod added out again, with what only it uses. */
#include <era/clone.h>

#include "base/fail.h"
#include "base/name.h"
#include "data/entries.h"
#include "data/play/links.h"
#include "edit/lookup.h"
#include "edit/records/additions.h"
#include "edit/records/picker.h"
#include "edit/strings.h"

/* The use after `use`, or for NULL the first. NULL past the last. */
static const Use *next_use(const Additions *additions, const Use *use)
{
    const Use *first = (const Use *)additions->uses->data;
    gsize index = use ? (gsize)(use - first) + 1 : 0;
    return index < additions->uses->len ? &first[index] : NULL;
}

static gboolean is_element(const Use *use, const char *name)
{
    return use->node && !use->attribute && caseless_equal(use->node->name, name);
}

static gboolean is_entry(const Use *use)
{
    return use->node && entry_is_about(use->node, use->attribute);
}

static gboolean place_goes(const Use *use)
{
    for (gsize i = 0; i < G_N_ELEMENTS(use->holders); i++)
        if (use->holders[i] && use->holders[i]->goes)
            return TRUE;
    return FALSE;
}

/* Marks all that belongs to what goes. What a building offers or a tech needs is no part of it. */
static void mark_parts(Additions *additions)
{
    for (gboolean more = TRUE; more;) {
        more = FALSE;
        for (const Use *use = NULL; (use = next_use(additions, use));) {
            Addition *holder = use->holders[1];
            gboolean is_need = is_element(use, "TechStatus") && !is_entry(use);
            if (is_need && use->of->goes && holder && !holder->goes &&
                tech_is_automatic(holder->record)) {
                holder->follows = use->of;
                holder->goes = more = TRUE;
            } else if (!use->of->goes && place_goes(use) && !is_need && !is_entry(use) &&
                       !is_element(use, "Command")) {
                use->of->goes = more = TRUE;
            }
        }
    }
}

/* Takes the mark off all that something else still uses. */
static void keep_shared(Additions *additions, const Addition *root)
{
    for (gboolean more = TRUE; more;) {
        more = FALSE;
        for (const Use *use = NULL; (use = next_use(additions, use));) {
            Addition *holder = use->holders[1];
            if (use->of->goes && use->of != root && !place_goes(use)) {
                use->of->goes = FALSE;
                more = TRUE;
            } else if (holder && holder->goes && holder->follows == use->of && !use->of->goes) {
                holder->goes = FALSE;
                more = TRUE;
            }
        }
    }
}

/* The record that holds the use, or else its file. */
static char *name_user(const Tables *tables, const Use *use)
{
    const XmbNode *top = use->node;
    while (top->parent && top->parent->parent)
        top = top->parent;
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_POWER; kind++) {
        for (guint i = 0; i < tables->in_order[kind]->len; i++) {
            const Record *record = tables->in_order[kind]->pdata[i];
            if (record->node == top)
                return g_strdup_printf("the %s %s", schema_kind_info(kind)->noun,
                                       record_label(record));
        }
    }
    return g_strdup_printf("a <%s> in %s", use->node->name, name_last_part(use->file->name));
}

static gboolean check_unneeded(const Additions *additions, const Addition *root, GError **error)
{
    for (const Use *use = NULL; (use = next_use(additions, use));) {
        if (use->of != root || place_goes(use) || is_element(use, "Command"))
            continue;
        g_autofree char *user = name_user(additions->tables, use);
        return fail_kind(error, ERA_ERROR, ERA_ERROR_CONFLICT, "still-used",
                         "%s:%u: %s still needs the %s %s. Change that first", use->file->path,
                         use->node->line, user, schema_kind_info(root->record->kind)->noun,
                         root->record->shown.name);
    }
    return TRUE;
}

/* An effect goes with its last target. */
static void remove_entries(EraChanges *changes, const Additions *additions)
{
    g_autoptr(GHashTable) files = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    for (const Use *use = NULL; (use = next_use(additions, use));) {
        gboolean file_goes = use->holders[0] && use->holders[0]->goes;
        if (use->of->goes && !file_goes && (is_entry(use) || is_element(use, "Command")) &&
            g_hash_table_insert(files, (gpointer)use->node, (gpointer)use->file))
            g_ptr_array_add(nodes, (gpointer)use->node);
    }
    for (guint i = 0; i < nodes->len; i++) {
        const XmbNode *node = nodes->pdata[i];
        const XmbNode *effect = entry_is_target(node) ? node->parent : NULL;
        const XmbNode *stays = effect ? effect->first_child : NULL;
        while (stays && g_hash_table_contains(files, stays))
            stays = stays->next;
        changes_remove(changes, g_hash_table_lookup(files, node), effect && !stays ? effect : node);
    }
}

static gboolean remove_additions(EraChanges *changes, const Additions *additions, EraTask *task,
                                 GError **error)
{
    g_autoptr(StringEdits) strings = string_edits_new(changes);
    remove_entries(changes, additions);
    for (guint i = 0; i < additions->list->len; i++) {
        const Addition *addition = additions->list->pdata[i];
        const Record *record = addition->goes ? addition->record : NULL;
        if (record && record->kind == SCHEMA_STRING) {
            string_edits_set(strings, record->shown.name, NULL);
        } else if (record) {
            changes_say(changes, "Removed the %s %s.", schema_kind_info(record->kind)->noun,
                        record->shown.name);
            changes_remove(changes, record->shown.file, record->node);
        }
        if (record && record->kind == SCHEMA_LEADER)
            picker_give_back(changes, additions->tables, additions->base, record);
    }
    if (!string_edits_apply(strings, task, error))
        return FALSE;
    for (guint i = 0; i < additions->list->len; i++) {
        const Addition *addition = additions->list->pdata[i];
        if (addition->goes && addition->file &&
            !era_changes_put(changes, addition->file->name, NULL, error))
            return FALSE;
    }
    return TRUE;
}

/* Only by the byte, so that nobody's comments go with a file. */
static gboolean remove_plain_copies(EraChanges *changes, EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    const EraChangedFile *changed;
    for (guint i = 0; game && (changed = era_changes_file(changes, i)); i++) {
        const EraFile *file = era_game_find(game, changed->name, NULL);
        const EraFile *base = changed->kind == ERA_DIFFERENCE_CHANGED ? era_file_base(file) : NULL;
        g_autoptr(GBytes) theirs = base ? era_file_read_xml(base, NULL) : NULL;
        g_autoptr(GBytes) own = theirs ? era_file_read(file, NULL) : NULL;
        if (own && g_bytes_equal(own, theirs) && !era_changes_put(changes, file->name, NULL, error))
            return FALSE;
    }
    return game != NULL;
}

gboolean era_changes_delete(EraChanges *changes, const char *kind, const char *name, EraTask *task,
                            GError **error)
{
    g_autoptr(EraData) data = lookup_data(changes, task, error);
    const Record *record = data ? lookup_record(data, kind, name, error) : NULL;
    g_autoptr(Tables) base =
        record ? tables_load(data->tables->game, &(TablesOptions){.base = TRUE}, task, error)
               : NULL;
    g_auto(Additions) additions = {0};
    if (!base || !additions_find(&additions, data->tables, base, error))
        return FALSE;
    Addition *root = additions_record(&additions, record);
    if (!root)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "not-added",
                         "the mod did not add the %s %s, so it cannot delete it. To keep it out of "
                         "play, take its button away",
                         schema_kind_info(record->kind)->noun, record->shown.name);
    root->goes = TRUE;
    mark_parts(&additions);
    keep_shared(&additions, root);
    changes_suggest_title(changes, "Delete %s", record_label(record));
    return check_unneeded(&additions, root, error) &&
           remove_additions(changes, &additions, task, error) &&
           remove_plain_copies(changes, task, error);
}
