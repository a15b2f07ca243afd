/* Putting the drafts into the change set, with a copy of each tactics file that others share. */
#include "base/name.h"
#include "edit/bases/origins.h"
#include "edit/changes.h"
#include "edit/fields/job.h"

#include <string.h>

#define OWN "_own"

/* The objects whose drafts of one tactics file are the same. */
typedef struct {
    const EraFile *source;
    const XmbNode *draft;
    GPtrArray *objects; /* Drafts */
} Group;

/* An object's own copy of its tactics. No two objects share one, and it is named after its object,
 * so that in any two mods one name means one object. */
typedef struct {
    const Draft *draft;
    char *name; /* inside the game */
} Copy;

static void group_free(gpointer data)
{
    Group *group = data;
    g_ptr_array_unref(group->objects);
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
            *group = (Group){draft->tactics_file, draft->tactics, g_ptr_array_new()};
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

static void copy_clear(gpointer copy)
{
    g_free(((Copy *)copy)->name);
}

static gboolean is_taken(const Job *job, const GArray *copies, const char *name)
{
    for (guint i = 0; i < copies->len; i++)
        if (caseless_equal(g_array_index(copies, Copy, i).name, name))
            return TRUE;
    return era_game_find(job->tables->game, name, NULL) != NULL;
}

static void give_own_file(Job *job, GArray *copies, const Draft *draft)
{
    g_autofree char *stem = g_strndup(draft->record->shown.name, 100);
    g_strcanon(stem, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-", '_');
    g_autofree char *reference = g_strconcat(stem, OWN ".tactics", NULL);
    char *name = schema_file_name(SCHEMA_TACTICS_FILE, reference);
    for (guint number = 2; is_taken(job, copies, name); number++) {
        g_free(reference);
        g_free(name);
        reference = g_strdup_printf("%s" OWN "_%u.tactics", stem, number);
        name = schema_file_name(SCHEMA_TACTICS_FILE, reference);
    }
    g_array_append_vals(copies, &(Copy){draft, name}, 1);
    job_name_tactics(job, draft, reference);
}

static void give_own_files(Job *job, GArray *copies, const Group *group, guint others)
{
    for (guint i = 0; i < group->objects->len; i++)
        give_own_file(job, copies, group->objects->pdata[i]);
    if (others == 0)
        return;
    g_autofree char *more = g_strdup_printf(", and so have %u more", group->objects->len - 1);
    changes_say(job->changes, "%u other object%s %s, so %.100s now has its own copy%s.", others,
                others == 1 ? " uses" : "s use", name_last_part(group->source->key),
                ((const Draft *)group->objects->pdata[0])->record->shown.name,
                group->objects->len > 1 ? more : "");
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

static gboolean write_copies(Job *job, const GArray *copies, GError **error)
{
    for (guint i = 0; i < copies->len; i++) {
        const Copy *copy = &g_array_index(copies, Copy, i);
        const EraFile *source = copy->draft->tactics_file;
        g_autoptr(GBytes) xml = era_file_read_xml(source, error);
        if (!xml || !era_changes_put(job->changes, copy->name, xml, error) ||
            !origins_add_copy(job->changes, copy->name, source, error))
            return FALSE;
    }
    const EraGame *game = copies->len ? era_changes_game(job->changes, job->task, error) : NULL;
    for (guint i = 0; game && i < copies->len; i++) {
        const Copy *copy = &g_array_index(copies, Copy, i);
        const EraFile *file = era_game_find(game, copy->name, error);
        const XmbDocument *document = file ? era_file_document(file, error) : NULL;
        if (!document)
            return FALSE;
        draft_write(job->changes, file, copy->draft->tactics, xmb_document_root(document));
    }
    return !copies->len || (game && changes_apply(job->changes, error));
}

/* The base drops such a file when it takes its own change back. */
static gboolean is_copy_of_the_base(const EraFile *file)
{
    return era_file_base(file) && name_has_ending(file->key, OWN ".tactics");
}

gboolean job_finish(Job *job, GError **error)
{
    if (!job_write_texts(job, error))
        return FALSE;
    g_autoptr(GPtrArray) groups = find_groups(job);
    g_autoptr(GArray) copies = g_array_new(FALSE, FALSE, sizeof(Copy));
    g_array_set_clear_func(copies, copy_clear);
    g_autoptr(GHashTable) users = groups->len || job->base ? count_users(job) : NULL;
    for (guint i = 0; i < groups->len; i++) {
        Group *group = groups->pdata[i];
        guint others = users_of(users, group->source) - group->objects->len;
        if (others == 0 && !is_copy_of_the_base(group->source)) {
            draft_write(job->changes, group->source, group->draft,
                        ((const DraftNode *)group->draft)->origin);
            continue;
        }
        give_own_files(job, copies, group, others);
        g_hash_table_insert(users, (gpointer)group->source, GUINT_TO_POINTER(others));
    }
    for (guint i = 0; i < job->drafts->len; i++) {
        const Draft *draft = job->drafts->pdata[i];
        draft_write(job->changes, draft->record->shown.file, draft->node, draft->record->node);
    }
    return string_edits_apply(job->strings, job->task, error) &&
           (!job->base || remove_unused(job, users, error)) && write_copies(job, copies, error);
}
