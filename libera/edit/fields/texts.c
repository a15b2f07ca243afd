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
        if (tables_find(job->tables, SCHEMA_STRING, id) &&
            g_hash_table_lookup(wishes, wish) == g_hash_table_lookup(uses, id)) {
            string_edits_set(job->strings, id, node->string);
            continue;
        }
        const char *copy = g_hash_table_lookup(copies, wish);
        copy = copy ? copy : string_edits_add(job->strings, node->string, NULL, error);
        if (!copy)
            return FALSE;
        if (*id && g_hash_table_size(copies) == 0)
            changes_say(job->changes,
                        "Other records share the old text, so the new one is a string "
                        "of its own.");
        g_hash_table_insert(copies, g_steal_pointer(&wish), (gpointer)copy);
        draft_set_text(&job->arena, &node->node, copy);
    }
    return TRUE;
}

static void restore_string(Job *job, const GPtrArray *languages, const char *id)
{
    for (guint i = 0; i < languages->len; i++) {
        const EraFile *file = languages->pdata[i];
        const EraFile *base = era_file_base(file);
        const XmbNode *mine = base == file ? NULL : strings_find(file, id);
        const XmbNode *theirs = mine ? strings_find(base, id) : NULL;
        if (theirs)
            changes_set_text(job->changes, file, mine, theirs->text);
        /* Large mods have their strings in English alone. */
        else if (mine && base)
            changes_remove(job->changes, file, mine);
    }
}

gboolean job_write_texts(Job *job, GError **error)
{
    if (!job->texts->len && !job->restored->len && !job->dropped->len)
        return TRUE;
    g_autoptr(GPtrArray) languages = language_files(job->tables->game);
    g_autoptr(GHashTable) uses = count_uses(job);
    g_autoptr(GHashTable) restored = caseless_table_new(NULL);
    for (guint i = 0; i < job->restored->len; i++)
        if (g_hash_table_add(restored, job->restored->pdata[i]))
            restore_string(job, languages, job->restored->pdata[i]);
    for (guint i = 0; i < job->dropped->len; i++) {
        const char *id = job->dropped->pdata[i];
        if (!g_hash_table_contains(uses, id) && !tables_find(job->base, SCHEMA_STRING, id) &&
            tables_find(job->tables, SCHEMA_STRING, id))
            string_edits_set(job->strings, id, NULL);
    }
    return set_texts(job, languages, uses, error);
}
