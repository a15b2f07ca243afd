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
                   "%s: the new version changes %s too, to %s; your %s stays", carry->label,
                   choice->path, game ? game : "nothing", own ? own : "removal");
    return choice->n_sides - 1;
}

void carried_file_clear(CarriedFile *file)
{
    g_bytes_unref(file->old);
    g_bytes_unref(file->edited);
    g_bytes_unref(file->current);
    g_bytes_unref(file->result);
}

static gboolean parse_into(GPtrArray *documents, GBytes *bytes, const char *name,
                           const XmbNode **root, GError **error)
{
    XmbDocument *document = bytes ? xmb_document_parse(bytes, name, error) : NULL;
    if (document) {
        g_ptr_array_add(documents, document);
        *root = xmb_document_root(document);
    }
    return document || !bytes;
}

static gboolean parse_file(GPtrArray *documents, const CarriedFile *file, guint index,
                           Carrying *roots, GError **error)
{
    if (!parse_into(documents, file->edited, file->label, &roots->edited[index], error) ||
        !parse_into(documents, file->old, file->name, &roots->old[index], error) ||
        !parse_into(documents, file->current, file->name, &roots->current[index], error))
        return FALSE;
    if (file->edited && file->current &&
        (!tree_can_merge(file->name, roots->old[index], roots->edited[index]) ||
         !tree_can_merge(file->name, roots->old[index], roots->current[index])))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: its changes cannot be combined with those of another version",
                    file->label);
    return TRUE;
}

gboolean merge_carry_files(CarriedFile *file, CarriedFile *partner, EraTask *task, GError **error)
{
    g_autofree char *key = name_key(file->name);
    gboolean is_update = FALSE;
    table_partner(key, &is_update);
    CarriedFile *files[PAIR] = {is_update ? partner : file, is_update ? file : partner};
    g_autoptr(GPtrArray) documents =
        g_ptr_array_new_with_free_func((GDestroyNotify)xmb_document_free);
    Carrying roots = {0};
    for (guint i = 0; i < PAIR; i++)
        if (files[i] && !parse_file(documents, files[i], i, &roots, error))
            return FALSE;

    XmbDocument *carried[PAIR] = {NULL, NULL};
    gboolean done =
        tree_carry(key, &roots, (Judge){keep_edit, &(Carry){file->label, task}}, carried, error);
    for (guint i = 0; i < PAIR; i++) {
        g_ptr_array_add(documents, carried[i]);
        if (!done || !files[i] || !carried[i])
            continue;
        GBytes *form = files[i]->edited;
        if (!form && roots.current[i] &&
            !xmb_node_same(roots.current[i], xmb_document_root(carried[i])))
            form = files[i]->current;
        done = !form || (files[i]->result = retext(files[i]->name, form, carried[i], error));
    }
    return done;
}

GBytes *merge_carry_over(const char *name, const char *label, GBytes *old, GBytes *edited,
                         GBytes *current, EraTask *task, GError **error)
{
    CarriedFile file = {name, label, old, edited, current};
    return merge_carry_files(&file, NULL, task, error) ? file.result : NULL;
}
