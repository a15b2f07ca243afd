#include "pages/data/form/edits.h"

#include "core/game-data.h"

struct FieldEdits {
    GStringChunk *texts;
    EraEdit record; /* its kind and name */
    char *title;
    GArray *edits;
};

static const char *keep(FieldEdits *edits, const char *text)
{
    return text ? g_string_chunk_insert_const(edits->texts, text) : NULL;
}

FieldEdits *field_edits_new(const EraRecord *record)
{
    FieldEdits *edits = g_new0(FieldEdits, 1);
    edits->texts = g_string_chunk_new(256);
    edits->record = (EraEdit){keep(edits, record->kind), keep(edits, record->name)};
    edits->title = g_strdup_printf("Change %s", record_title(record));
    edits->edits = g_array_new(FALSE, FALSE, sizeof(EraEdit));
    return edits;
}

void field_edits_free(gpointer data)
{
    FieldEdits *edits = data;
    g_string_chunk_free(edits->texts);
    g_free(edits->title);
    g_array_unref(edits->edits);
    g_free(edits);
}

void field_edits_add_for(FieldEdits *edits, const EraRecord *record, EraEditAction action,
                         const char *path, const char *value)
{
    EraEdit edit = {keep(edits, record->kind), keep(edits, record->name), action, keep(edits, path),
                    keep(edits, value)};
    g_array_append_val(edits->edits, edit);
}

void field_edits_add(FieldEdits *edits, EraEditAction action, const char *path, const char *value)
{
    field_edits_add_for(edits, &(EraRecord){edits->record.kind, edits->record.name}, action, path,
                        value);
}

static gboolean make_edits(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    FieldEdits *edits = job->data;
    return era_changes_edit(changes, (const EraEdit *)edits->edits->data, edits->edits->len, task,
                            error);
}

GuiJob *field_edits_job(FieldEdits *edits)
{
    return job_edit(edits->title, make_edits, NULL, edits, field_edits_free);
}
