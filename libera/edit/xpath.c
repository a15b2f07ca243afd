/* Setting what an XPath selects in a file on disk. */
#include <era/documents.h>
#include <xmb/edit.h>

#include "base/name.h"
#include "core/task.h"
#include "edit/changes.h"
#include "system/input.h"

guint era_changes_set_xpath(EraChanges *changes, const char *path, const char *xpath,
                            const char *value, EraTask *task, GError **error)
{
    gint64 time = g_get_monotonic_time();
    g_autoptr(GBytes) before = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    g_autoptr(XmbEditor) editor = before ? xmb_editor_new(before, path, error) : NULL;
    if (!editor)
        return 0;
    era_task_note_document(task, path, xmb_editor_document(editor));
    time = task_time(task, "read", time);

    guint count = xmb_editor_set(editor, xpath, value, error);
    g_autoptr(GBytes) after = count ? xmb_editor_finish(editor, error) : NULL;
    task_time(task, "edit", time);
    changes_suggest_title(changes, "Set %.200s to %.60s in %s", xpath, value, name_last_part(path));
    return after && (g_bytes_equal(before, after) ||
                     era_changes_write(changes, path, after, before, error))
               ? count
               : 0;
}

guint era_document_set(const char *path, const char *xpath, const char *value, EraTask *task,
                       GError **error)
{
    g_autoptr(EraWorkspace) workspace = era_workspace_new(NULL);
    g_autoptr(EraChanges) changes = era_changes_begin_for_file(workspace, path, error);
    guint count = changes ? era_changes_set_xpath(changes, path, xpath, value, task, error) : 0;
    return count && era_changes_commit(changes, task, error) ? count : 0;
}
