#include "pages/data/changes/revert.h"

#include "core/object.h"
#include "core/rows.h"
#include "core/words.h"
#include "jobs/edit-jobs.h"
#include "widgets/data-view.h"
#include "widgets/dialogs.h"

#include <era/clone.h>
#include <era/fields.h>

/* The job's `paths`. Its `number` is the line's kind. */
enum {
    FILE_NAME,
    KIND,
    RECORD,
    PATH
};

static gboolean revert(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    char **parts = job->paths;
    gui_job_summarize(job, "Reverted. Undo brings it back");
    if (!parts[KIND]) {
        g_autofree char *name = rows_show_name(parts[FILE_NAME]);
        g_autofree char *title = g_strdup_printf("Revert %s", name);
        era_changes_set_title(changes, title);
        return era_changes_put(changes, parts[FILE_NAME], NULL, error);
    }
    if (!parts[PATH][0] && job->number == ERA_DIFFERENCE_ADDED)
        return era_changes_delete(changes, parts[KIND], parts[RECORD], task, error);
    const EraEdit edit = {parts[KIND], parts[RECORD], ERA_EDIT_RESET, parts[PATH]};
    return era_changes_edit(changes, &edit, 1, task, error);
}

static gboolean goes_with(const EraPatchLine *other, const EraPatchLine *line)
{
    if (!line->record)
        return g_str_equal(other->file, line->file);
    if (g_strcmp0(other->record, line->record) != 0 ||
        !g_str_equal(other->record_kind, line->record_kind))
        return FALSE;
    const char *rest =
        g_str_has_prefix(other->path, line->path) ? other->path + strlen(line->path) : NULL;
    return rest && (rest == other->path || *rest == '\0' || *rest == '/' || *rest == '[');
}

static guint count_others(const EraPatchNotes *notes, const EraPatchLine *line)
{
    guint count = 0;
    for (guint i = 0; i < notes->n_entries; i++) {
        const EraPatchEntry *entry = notes->entries[i];
        for (const EraPatchLine *other = entry->lines; other < entry->lines + entry->n_lines;
             other++)
            count += other != line && goes_with(other, line) ? 1 : 0;
    }
    return count;
}

static void on_answer(GtkWidget *owner, const char *response, GObject *dialog)
{
    if (g_str_equal(response, "revert"))
        request_job(owner, g_object_steal_data(dialog, "job"));
}

void revert_request(GtkWidget *owner, const EraPatchNotes *notes, const EraPatchLine *line)
{
    GuiJob *job =
        job_edit("Revert a change", revert,
                 JOB_PATHS(line->file, line->record_kind, line->record, line->path), NULL, NULL);
    job->number = (int)line->kind;
    guint others = count_others(notes, line);
    if (others == 0) {
        request_job(owner, job);
        return;
    }
    g_autofree char *count = words_count(others, "other change");
    g_autofree char *body =
        g_strdup_printf("This can only be taken back together with %s in the same %s.", count,
                        line->record ? "part of the record" : "file");
    AdwMessageDialog *dialog = question_new(owner, "Revert Several Changes?", body, "_Cancel");
    question_add(dialog, "revert", "_Revert All", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full(G_OBJECT(dialog), "job", job, g_object_unref);
    signal_follow(dialog, "response", on_answer, owner);
    gtk_window_present(GTK_WINDOW(dialog));
}
