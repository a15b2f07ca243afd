#include "merge/carry.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "merge/retext.h"
#include "merge/summary.h"
#include "merge/table.h"
#include "merge/tree.h"

typedef struct {
    const char *label;
    EraTask *task;
} Carry;

static guint keep_edit(EraConflictKind kind, const XmbChoice *choice, guint file, gpointer data)
{
    const Carry *carry = data;
    if (kind >= ERA_CONFLICT_REPEAT)
        return NO_WINNER;
    const char *values[] = {choice->sides[0].value, choice->sides[1].value};
    g_autofree char *game = values[0] ? summary_value_against(values[0], values[1]) : NULL;
    g_autofree char *own = values[1] ? summary_value_against(values[1], values[0]) : NULL;
    task_note_kind(carry->task, ERA_SEVERITY_WARNING, "edit-beats-update",
                   "%s: the update changes %s too, to %s; your %s stays", carry->label,
                   choice->path, game ? game : "nothing", own ? own : "removal");
    return choice->n_sides - 1;
}

GBytes *merge_carry_over(const char *name, const char *label, GBytes *old, GBytes *edited,
                         GBytes *current, EraTask *task, GError **error)
{
    g_autoptr(XmbDocument) own = xmb_document_parse(edited, label, error);
    g_autoptr(XmbDocument) before = own ? xmb_document_parse(old, name, error) : NULL;
    g_autoptr(XmbDocument) now = before ? xmb_document_parse(current, name, error) : NULL;
    if (!now)
        return NULL;
    if (!tree_can_merge(name, xmb_document_root(before), xmb_document_root(own)) ||
        !tree_can_merge(name, xmb_document_root(before), xmb_document_root(now)))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: its changes cannot be combined with those of another version", label);

    g_autofree char *key = name_key(name);
    gboolean is_update = FALSE;
    table_partner(key, &is_update);
    guint file = is_update ? UPDATE_FILE : MAIN_FILE;
    Carrying files = {0};
    files.old[file] = xmb_document_root(before);
    files.edited[file] = xmb_document_root(own);
    files.current[file] = xmb_document_root(now);
    XmbDocument *carried[PAIR] = {NULL, NULL};
    GBytes *result =
        tree_carry(key, &files, (Judge){keep_edit, &(Carry){label, task}}, carried, error)
            ? retext(name, edited, carried[file], error)
            : NULL;
    xmb_document_free(carried[MAIN_FILE]);
    xmb_document_free(carried[UPDATE_FILE]);
    return result;
}
