/* The strings behind changed and reset texts. */
#include "base/hash.h"
#include "data/languages.h"
#include "edit/changes.h"
#include "edit/fields/job.h"

#include <string.h>

static void add_to_count(GHashTable *counts, const char *key)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key));
    g_hash_table_insert(counts, g_strdup(key), GUINT_TO_POINTER(count + 1));
}

static void count_use(const XmbNode *node, const char *attribute, SchemaKind kind, const char *name,
                      gpointer uses)
{
    if (kind == SCHEMA_STRING)
        add_to_count(uses, name);
}

static GHashTable *string_table_new(void)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
}

/* How often the records name each string, as the drafts stand. */
static GHashTable *count_uses(const Job *job)
{
    GHashTable *uses = string_table_new();
    for (SchemaKind kind = SCHEMA_OBJECT; kind < SCHEMA_STRING; kind++) {
        for (guint i = 0; i < job->tables->in_order[kind]->len; i++) {
            const Record *record = job->tables->in_order[kind]->pdata[i];
            const Draft *draft = g_hash_table_lookup(job->by_record, record);
            schema_references_below(kind_field(kind), draft ? draft->node : record->node, count_use,
                                    uses);
        }
    }
    return uses;
}

static gboolean has_text_everywhere(const GPtrArray *languages, const Tables *tables,
                                    const char *id, const char *text)
{
    const Record *english = tables_find(tables, SCHEMA_STRING, id);
    gboolean same = english && strcmp(english->node->text, text) == 0;
    for (guint i = 0; same && i < languages->len; i++) {
        const XmbNode *node = strings_find(languages->pdata[i], id);
        same = node && strcmp(node->text, text) == 0;
    }
    return same;
}

static char *wish_of(const DraftNode *node)
{
    return g_strconcat(node->node.text, " ", node->string, NULL);
}

/* The base drops such a string when it takes its own change back. */
static gboolean is_copy_of_the_base(const Record *string)
{
    return string_id_is_own(string->shown.name) &&
           strings_find(era_file_base(string->shown.file), string->shown.name);
}

/* A string is changed where it is if all that name it are to have the same text. */
static gboolean set_texts(Job *job, const GPtrArray *languages, GHashTable *uses, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) wishes = string_table_new();
    g_autoptr(GHashTable) copies = string_table_new();
    for (guint i = 0; i < job->texts->len; i++) {
        const DraftNode *node = job->texts->pdata[i];
        g_autofree char *wish = node->string ? wish_of(node) : NULL;
        if (wish && g_hash_table_add(seen, (gpointer)node))
            add_to_count(wishes, wish);
    }
    for (guint i = 0; i < job->texts->len; i++) {
        DraftNode *node = job->texts->pdata[i];
        const char *id = node->node.text;
        if (!node->string || has_text_everywhere(languages, job->tables, id, node->string))
            continue;
        g_autofree char *wish = wish_of(node);
        const Record *string = tables_find(job->tables, SCHEMA_STRING, id);
        if (string && !is_copy_of_the_base(string) &&
            g_hash_table_lookup(wishes, wish) == g_hash_table_lookup(uses, id)) {
            string_edits_set(job->strings, id, node->string);
            continue;
        }
        const char *copy = g_hash_table_lookup(copies, wish);
        copy = copy ? copy : string_edits_add(job->strings, node->string, NULL, error);
        if (!copy)
            return FALSE;
        if (string && !is_copy_of_the_base(string) && g_hash_table_size(copies) == 0)
            changes_say(job->changes,
                        "Other records share the old text, so the new one is a string "
                        "of its own.");
        g_hash_table_insert(copies, g_steal_pointer(&wish), (gpointer)copy);
        draft_set_text(&job->arena, &node->node, copy);
    }
    return TRUE;
}

/* The elements that name one of some strings. */
typedef struct {
    GHashTable *ids;
    GPtrArray *nodes;
} Users;

static void note_user(const XmbNode *node, const char *attribute, SchemaKind kind, const char *name,
                      gpointer data)
{
    const Users *users = data;
    if (kind == SCHEMA_STRING && !attribute && g_hash_table_contains(users->ids, name))
        g_ptr_array_add(users->nodes, (gpointer)node);
}

static gboolean is_changed(const GPtrArray *languages, const char *id)
{
    for (guint i = 0; i < languages->len; i++) {
        const XmbNode *mine = strings_find(languages->pdata[i], id);
        const XmbNode *theirs = strings_find(era_file_base(languages->pdata[i]), id);
        if (mine && theirs && !g_str_equal(mine->text, theirs->text))
            return TRUE;
    }
    return FALSE;
}

/* The records that are not reset keep their text, in a copy of the string. `changed` has the ids of
 * those that are about to be restored, and gets those of their copies. */
static gboolean keep_texts_of_others(Job *job, GHashTable *changed, GError **error)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    Users users = {changed, nodes};
    for (SchemaKind kind = SCHEMA_OBJECT; kind < SCHEMA_STRING; kind++) {
        for (guint i = 0; i < job->tables->in_order[kind]->len; i++) {
            const Record *record = job->tables->in_order[kind]->pdata[i];
            guint count = nodes->len;
            if (!g_hash_table_contains(job->reset, record))
                schema_references_below(kind_field(kind), record->node, note_user, &users);
            if (nodes->len == count)
                continue;
            g_ptr_array_set_size(nodes, (gint)count);
            schema_references_below(kind_field(kind), job_draft(job, record)->node, note_user,
                                    &users);
        }
    }
    for (guint i = 0; i < nodes->len; i++) {
        XmbNode *node = nodes->pdata[i];
        const char *copy = g_hash_table_lookup(changed, node->text);
        copy = copy ? copy : string_edits_add(job->strings, NULL, node->text, error);
        if (!copy)
            return FALSE;
        g_hash_table_insert(changed, (gpointer)node->text, (gpointer)copy);
        draft_set_text(&job->arena, node, copy);
    }
    return TRUE;
}

static gboolean restore_strings(Job *job, const GPtrArray *languages, GError **error)
{
    g_autoptr(GHashTable) changed = caseless_table_new(NULL);
    for (guint i = 0; i < job->restored->len; i++) {
        const char *id = job->restored->pdata[i];
        string_edits_restore(job->strings, id);
        /* Whoever resets the string itself means all who show it. */
        if (is_changed(languages, id) &&
            !g_hash_table_contains(job->reset, tables_find(job->tables, SCHEMA_STRING, id)))
            g_hash_table_insert(changed, (gpointer)id, NULL);
    }
    return g_hash_table_size(changed) == 0 || keep_texts_of_others(job, changed, error);
}

gboolean job_write_texts(Job *job, GError **error)
{
    if (!job->texts->len && !job->restored->len && !job->dropped->len)
        return TRUE;
    g_autoptr(GPtrArray) languages = language_files(job->tables->game);
    if (!restore_strings(job, languages, error))
        return FALSE;
    g_autoptr(GHashTable) uses = count_uses(job);
    for (guint i = 0; i < job->dropped->len; i++) {
        const char *id = job->dropped->pdata[i];
        if (!g_hash_table_contains(uses, id) && !tables_find(job->base, SCHEMA_STRING, id) &&
            tables_find(job->tables, SCHEMA_STRING, id))
            string_edits_set(job->strings, id, NULL);
    }
    return set_texts(job, languages, uses, error);
}
