/* The public calls that change fields. */
#include "edit/fields/job.h"

#include "base/fail.h"
#include "core/task.h"
#include "edit/changes.h"
#include "edit/lookup.h"

#include <string.h>

Job *job_new(EraChanges *changes, EraTask *task, GError **error)
{
    EraData *data = lookup_data(changes, task, error);
    if (!data)
        return NULL;
    Job *job = g_new(Job, 1);
    *job = (Job){.changes = changes,
                 .task = task,
                 .data = data,
                 .tables = data->tables,
                 .drafts = g_ptr_array_new(),
                 .by_record = g_hash_table_new(NULL, NULL),
                 .texts = g_ptr_array_new(),
                 .restored = g_ptr_array_new(),
                 .reset = g_hash_table_new(NULL, NULL),
                 .dropped = g_ptr_array_new(),
                 .strings = string_edits_new(changes),
                 .reached_by = g_hash_table_new(NULL, NULL)};
    return job;
}

void job_free(Job *job)
{
    if (!job)
        return;
    g_ptr_array_unref(job->drafts);
    g_hash_table_unref(job->by_record);
    g_ptr_array_unref(job->texts);
    g_ptr_array_unref(job->restored);
    g_hash_table_unref(job->reset);
    g_ptr_array_unref(job->dropped);
    string_edits_free(job->strings);
    g_hash_table_unref(job->reached_by);
    arena_clear(&job->arena);
    tables_free(job->base);
    era_data_free(job->data);
    g_free(job);
}

Draft *job_draft(Job *job, const Record *record)
{
    Draft *draft = g_hash_table_lookup(job->by_record, record);
    if (draft)
        return draft;
    draft = arena_alloc(&job->arena, sizeof *draft);
    *draft = (Draft){record, draft_new(&job->arena, record->node)};
    g_ptr_array_add(job->drafts, draft);
    g_hash_table_insert(job->by_record, (gpointer)record, draft);
    return draft;
}

XmbNode *job_tactics(Job *job, Draft *draft, GError **error)
{
    const EraFile *file = tables_tactics(job->tables, draft->node);
    if (!file)
        return fail_kind_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, NOTHING_THERE,
                              "it has no tactics file, and so no weapons or actions");
    if (file != draft->tactics_file) {
        const XmbDocument *document = era_file_document(file, error);
        if (!document)
            return NULL;
        draft->tactics_file = file;
        draft->tactics = draft_new(&job->arena, xmb_document_root(document));
    }
    return draft->tactics;
}

void job_name_tactics(Job *job, const Draft *draft, const char *reference)
{
    g_autoptr(GPtrArray) nodes =
        step_match(&(Step){.name = (char *)"Tactics"}, draft->node, MATCH_USUAL);
    draft_set_text(&job->arena, nodes->pdata[0], reference);
}

const Tables *job_base(Job *job, GError **error)
{
    if (!job->base)
        job->base =
            tables_load(job->tables->game, &(TablesOptions){.base = TRUE}, job->task, error);
    return job->base;
}

/* "Change Hitpoints of Warthog", "Change 12 objects". `path` is NULL for several. */
static void give_title(const Job *job, const Record *record, guint records, EraEditAction action,
                       const Path *path)
{
    const char *verb = action == ERA_EDIT_RESET ? "Reset" : "Change";
    g_autofree char *whom =
        records == 1 ? clipped_copy(record_label(record))
                     : g_strdup_printf("%u %ss", records, schema_kind_info(record->kind)->noun);
    const EraSchemaField *field = path ? path_field(path) : NULL;
    if (field)
        changes_suggest_title(job->changes, "%s “%s” of %s", verb, field->label, whom);
    else
        changes_suggest_title(job->changes, "%s %s", verb, whom);
}

static gboolean is_same_change(const EraEdit *a, const EraEdit *b)
{
    return a->action == b->action && g_strcmp0(a->path, b->path) == 0 &&
           g_strcmp0(a->value, b->value) == 0;
}

gboolean era_changes_edit(EraChanges *changes, const EraEdit *edits, guint n_edits, EraTask *task,
                          GError **error)
{
    g_autoptr(Job) job = job_new(changes, task, error);
    if (!job)
        return FALSE;
    g_autoptr(GHashTable) records = g_hash_table_new(NULL, NULL);
    gboolean one_field = TRUE;
    for (guint i = 0; i < n_edits; i++) {
        const EraEdit *edit = &edits[i];
        const Record *record =
            (const Record *)era_data_lookup(job->data, edit->kind, edit->name, error);
        g_autoptr(Path) path =
            record ? path_parse(record->kind, edit->path ? edit->path : "", error) : NULL;
        if (i > 0 && !is_same_change(edit, edit - 1))
            g_hash_table_remove_all(job->reached_by);
        if (!path || !job_edit(job, record, edit->action, path, edit->value, error))
            return FALSE;
        g_hash_table_add(records, (gpointer)record);
        one_field &= g_strcmp0(edit->path, edits[0].path) == 0;
        if (i + 1 == n_edits)
            give_title(job, record, g_hash_table_size(records), edit->action,
                       one_field ? path : NULL);
    }
    return job_finish(job, error);
}

static gboolean edit_all(Job *job, const EraRecord **records, EraEditAction action,
                         const Path *path, const char *value, GError **error)
{
    g_autoptr(GError) first_lack = NULL;
    gboolean any = FALSE;
    g_hash_table_remove_all(job->reached_by);
    for (; *records; records++) {
        g_autoptr(GError) failure = NULL;
        if (job_edit(job, (const Record *)*records, action, path, value, &failure)) {
            any = TRUE;
        } else if (strcmp(xmb_error_kind(failure), NOTHING_THERE) != 0) {
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        } else if (!first_lack) {
            first_lack = g_steal_pointer(&failure);
        }
    }
    if (!any)
        g_propagate_error(error, g_steal_pointer(&first_lack));
    return any && task_advance(job->task, 0, error);
}

static Path *parse_change(SchemaKind kind, const char *text, EraEditAction *action,
                          const char **value, GError **error)
{
    const char *sign = path_find_sign(text, "=");
    const char *end = sign && sign > text && strchr("*+-", sign[-1]) ? sign - 1 : sign;
    if (!end || end == text)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "\"%.100s\" is no change; one looks like Hitpoints=500, Hitpoints*=1.2 or "
                         "Flag+=HasHPBar",
                         text);
    *action = *end == '*'   ? ERA_EDIT_SCALE
              : *end == '+' ? ERA_EDIT_ADD
              : *end == '-' ? ERA_EDIT_SUBTRACT
                            : ERA_EDIT_SET;
    *value = sign + 1;
    g_autofree char *path = g_strndup(text, (gsize)(end - text));
    return path_parse(kind, path, error);
}

static guint count_texts(const char *const *texts)
{
    return texts ? g_strv_length((char **)texts) : 0;
}

gboolean era_changes_set(EraChanges *changes, const char *kind, const char *name,
                         const EraSetOptions *options, EraTask *task, GError **error)
{
    options = options ? options : &(const EraSetOptions){0};
    g_autoptr(Job) job = job_new(changes, task, error);
    g_autofree const EraRecord **records =
        job ? era_data_select(job->data, kind, name, options->where, error) : NULL;
    if (!records)
        return FALSE;
    if (!*records)
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "no %s fits \"%.100s\"%s", kind,
                    name ? name : "*", count_texts(options->where) ? " and the conditions" : "");
    const Record *first = (const Record *)*records;
    guint n_records = g_strv_length((char **)records);
    guint n_resets = count_texts(options->resets);
    guint count = n_resets + count_texts(options->changes);
    for (guint i = 0; i < count; i++) {
        EraEditAction action = ERA_EDIT_RESET;
        const char *value = NULL;
        const char *text = i < n_resets ? options->resets[i] : options->changes[i - n_resets];
        g_autoptr(Path) path = i < n_resets
                                   ? path_parse(first->kind, strcmp(text, "*") ? text : "", error)
                                   : parse_change(first->kind, text, &action, &value, error);
        if (!path || !edit_all(job, records, action, path, value, error))
            return FALSE;
        if (i + 1 == count)
            give_title(job, first, n_records, action, count == 1 ? path : NULL);
    }
    return job_finish(job, error);
}
