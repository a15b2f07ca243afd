/* Putting the drafts into the change set, with a copy of each tactics file that others share. */
#include "base/name.h"
#include "edit/bases/origins.h"
#include "edit/changes.h"
#include "edit/fields/job.h"

#include <string.h>

/* The objects whose drafts of one tactics file are the same. */
typedef struct {
    const EraFile *source;
    const XmbNode *draft;
    GPtrArray *objects; /* Drafts */
    char *copy;         /* its name inside the game; NULL if the source itself is changed */
} Group;

static void group_free(gpointer data)
{
    Group *group = data;
    g_ptr_array_unref(group->objects);
    g_free(group->copy);
    g_free(group);
}

static GPtrArray *find_groups(const Job *job)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func(group_free);
    for (guint i = 0; i < job->drafts->len; i++) {
        Draft *draft = job->drafts->pdata[i];
        if (!draft->tactics || draft->tactics_file != tables_tactics(job->tables, draft->node) ||
            !draft_is_changed(draft->tactics))
            continue;
        Group *group = NULL;
        for (guint j = 0; !group && j < groups->len; j++) {
            Group *other = groups->pdata[j];
            if (other->source == draft->tactics_file && xmb_node_same(other->draft, draft->tactics))
                group = other;
        }
        if (!group) {
            group = g_new(Group, 1);
            *group = (Group){draft->tactics_file, draft->tactics, g_ptr_array_new(), NULL};
            g_ptr_array_add(groups, group);
        }
        g_ptr_array_add(group->objects, draft);
    }
    return groups;
}

static guint users_of(GHashTable *users, const EraFile *file)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(users, file));
}

/* How many objects name each tactics file, as the drafts stand. */
static GHashTable *count_users(const Job *job)
{
    GHashTable *users = g_hash_table_new(NULL, NULL);
    const GPtrArray *objects = job->tables->in_order[SCHEMA_OBJECT];
    for (guint i = 0; i < objects->len; i++) {
        const Record *object = objects->pdata[i];
        const Draft *draft = g_hash_table_lookup(job->by_record, object);
        const EraFile *file = tables_tactics(job->tables, draft ? draft->node : object->node);
        g_hash_table_insert(users, (gpointer)file, GUINT_TO_POINTER(users_of(users, file) + 1));
    }
    return users;
}

static gboolean is_taken(const Job *job, const GPtrArray *groups, const char *name)
{
    for (guint i = 0; i < groups->len; i++)
        if (caseless_equal(((const Group *)groups->pdata[i])->copy, name))
            return TRUE;
    return era_game_find(job->tables->game, name, NULL) != NULL;
}

static void give_own_file(Job *job, const GPtrArray *groups, Group *group, guint others)
{
    const Record *first = ((const Draft *)group->objects->pdata[0])->record;
    g_autofree char *stem = g_strndup(first->shown.name, 100);
    g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
    g_autofree char *reference = g_strconcat(stem, ".tactics", NULL);
    g_autofree char *name = schema_file_name(SCHEMA_TACTICS_FILE, reference);
    for (guint number = 2; is_taken(job, groups, name) || !name_check(name, NULL); number++) {
        g_free(reference);
        g_free(name);
        reference = g_strdup_printf("%s_%u.tactics", stem, number);
        name = schema_file_name(SCHEMA_TACTICS_FILE, reference);
    }
    group->copy = g_steal_pointer(&name);
    for (guint i = 0; i < group->objects->len; i++)
        job_name_tactics(job, group->objects->pdata[i], reference);
    changes_say(job->changes, "%u other object%s %s, so %s now has its own copy, %s.", others,
                others == 1 ? " uses" : "s use", name_last_part(group->source->key), stem,
                reference);
}

/* A file that a reset object has left, if the mod added it and nothing else names it. */
static gboolean remove_unused(Job *job, GHashTable *users, GError **error)
{
    for (guint i = 0; i < job->drafts->len; i++) {
        const Record *record = ((const Draft *)job->drafts->pdata[i])->record;
        const EraFile *file =
            record->kind == SCHEMA_OBJECT ? tables_tactics(job->tables, record->node) : NULL;
        if (!file || users_of(users, file) || era_file_base(file) ||
            !g_hash_table_insert(users, (gpointer)file, GUINT_TO_POINTER(1)))
            continue;
        changes_say(job->changes, "Removed %s, which nothing uses any more.",
                    name_last_part(file->key));
        if (!era_changes_put(job->changes, file->name, NULL, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean write_copies(Job *job, const GPtrArray *groups, GError **error)
{
    gboolean any = FALSE;
    for (guint i = 0; i < groups->len; i++) {
        const Group *group = groups->pdata[i];
        g_autoptr(GBytes) xml = group->copy ? era_file_read_xml(group->source, error) : NULL;
        if (group->copy && (!xml || !era_changes_put(job->changes, group->copy, xml, error) ||
                            !origins_add_copy(job->changes, group->copy, group->source, error)))
            return FALSE;
        any |= group->copy != NULL;
    }
    const EraGame *game = any ? era_changes_game(job->changes, job->task, error) : NULL;
    for (guint i = 0; game && i < groups->len; i++) {
        const Group *group = groups->pdata[i];
        const EraFile *file = group->copy ? era_game_find(game, group->copy, error) : NULL;
        const XmbDocument *document = file ? era_file_document(file, error) : NULL;
        if (group->copy && !document)
            return FALSE;
        if (document)
            draft_write(job->changes, file, group->draft, xmb_document_root(document));
    }
    return !any || (game && changes_apply(job->changes, error));
}

gboolean job_finish(Job *job, GError **error)
{
    if (!job_write_texts(job, error))
        return FALSE;
    g_autoptr(GPtrArray) groups = find_groups(job);
    g_autoptr(GHashTable) users = groups->len || job->base ? count_users(job) : NULL;
    for (guint i = 0; i < groups->len; i++) {
        Group *group = groups->pdata[i];
        guint others = users_of(users, group->source) - group->objects->len;
        if (others == 0) {
            draft_write(job->changes, group->source, group->draft,
                        ((const DraftNode *)group->draft)->origin);
            continue;
        }
        give_own_file(job, groups, group, others);
        g_hash_table_insert(users, (gpointer)group->source, GUINT_TO_POINTER(others));
    }
    for (guint i = 0; i < job->drafts->len; i++) {
        const Draft *draft = job->drafts->pdata[i];
        draft_write(job->changes, draft->record->shown.file, draft->node, draft->record->node);
    }
    return string_edits_apply(job->strings, job->task, error) &&
           (!job->base || remove_unused(job, users, error)) && write_copies(job, groups, error);
}
