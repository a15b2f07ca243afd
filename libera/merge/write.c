/* Writing a merge into its folder. All that is in the way is found before anything is written. The
 * record is saved before the files and again after them, so that a run that is cut short leaves
 * only files that the next one knows as its own. */
#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"
#include "core/task.h"
#include "game/path.h"
#include "merge/plan.h"
#include "merge/record.h"
#include "system/os.h"
#include "system/output.h"

#include <string.h>

typedef enum {
    STEP_CREATE,
    STEP_REPLACE,
    STEP_KEEP,         /* it is ours, and as it should be */
    STEP_KEEP_FOREIGN, /* it is as it should be, but no merge wrote it */
    STEP_BLOCKED,
} Step;

typedef struct {
    Step step;
    char *digest;
} Placement;

typedef struct {
    const EraMerge *merge;
    Folder *folder;
    gboolean force;
    EraTask *task;
    GTree *ours; /* has an ownership() for each file in the old record */
    Placement *placements;
} Writing;

static char *ownership(const char *name, const char *digest)
{
    g_autofree char *folded = name_fold(name);
    return g_strconcat(folded, ":", digest, NULL);
}

static gboolean is_ours(const Writing *writing, const char *name, const char *digest)
{
    g_autofree char *key = ownership(name, digest);
    return g_tree_lookup_node(writing->ours, key) != NULL;
}

/* Sets `file` to the folder's file of this name, or to NULL if it has none. */
static gboolean find_existing(const Writing *writing, const char *name, Blob **file, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autofree char *path = folder_find(writing->folder, name, &problem);
    *file = path ? blob_new_path(name, path, &problem) : NULL;
    if (*file || g_error_matches(problem, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&problem));
    return FALSE;
}

static gboolean choose_step(gsize index, guint worker, gpointer data, GError **error)
{
    const Writing *writing = data;
    const Blob *result = writing->merge->results->pdata[index];
    Placement *placement = &writing->placements[index];
    g_autoptr(Blob) existing = NULL;
    placement->digest = blob_digest(result, error);
    if (!placement->digest || !find_existing(writing, result->name, &existing, error) ||
        !task_advance(writing->task, 1, error))
        return FALSE;
    if (!existing)
        return TRUE;

    g_autofree char *digest = blob_digest(existing, error);
    if (!digest)
        return FALSE;
    gboolean ours = is_ours(writing, result->name, digest);
    if (strcmp(digest, placement->digest) == 0) {
        placement->step = ours ? STEP_KEEP : STEP_KEEP_FOREIGN;
    } else if (ours || writing->force) {
        placement->step = STEP_REPLACE;
    } else {
        placement->step = STEP_BLOCKED;
        g_autoptr(GError) blocked =
            g_error_new(G_FILE_ERROR, G_FILE_ERROR_EXIST,
                        "%s: is not as a merge left it, so it stays", existing->label);
        task_note_error(writing->task, ERA_SEVERITY_ERROR, blocked);
    }
    return TRUE;
}

static gboolean choose_steps(Writing *writing, GError **error)
{
    guint count = writing->merge->results->len;
    if (!task_begin(writing->task, "checking", count, error) ||
        !task_run(writing->task, count, choose_step, writing, error))
        return FALSE;
    guint blocked = 0;
    for (guint i = 0; i < count; i++)
        blocked += writing->placements[i].step == STEP_BLOCKED;
    if (blocked > 0)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                    "%s: nothing was written, since %u %s in the way; move what you want to keep "
                    "into a mod of its own",
                    folder_path(writing->folder), blocked, blocked == 1 ? "file is" : "files are");
    return TRUE;
}

static gboolean write_file(gsize index, guint worker, gpointer data, GError **error)
{
    const Writing *writing = data;
    const Blob *result = writing->merge->results->pdata[index];
    Step step = writing->placements[index].step;
    if (!task_advance(writing->task, 1, error))
        return FALSE;
    if (step != STEP_CREATE && step != STEP_REPLACE)
        return TRUE;
    g_autofree char *path = folder_place(writing->folder, result->name, NULL, error);
    if (!path)
        return FALSE;
    OutputFlags flags = step == STEP_REPLACE ? OUTPUT_REPLACE | OUTPUT_FLUSH : OUTPUT_DEFAULT;
    return result->bytes ? output_save_bytes(path, result->bytes, flags, error)
                         : output_copy(result->file.path, path, flags, error);
}

/* Removes the file and then the folders above it, as long as they are empty. */
static gboolean remove_file(const Blob *file, GError **error)
{
    if (!os_remove(file->label))
        return os_fail(error, file->label, "remove");
    g_autofree char *path = g_strdup(file->label);
    for (const char *slash = strpbrk(file->name, "\\/"); slash; slash = strpbrk(slash + 1, "\\/")) {
        char *parent = g_path_get_dirname(path);
        g_free(path);
        path = parent;
        if (!os_remove(path))
            break;
    }
    return TRUE;
}

/* Removes what the last merge wrote and this one does not. */
static gboolean remove_leftovers(const Writing *writing, const MergeRecord *old, GError **error)
{
    g_autoptr(GTree) settled = g_tree_new_full(text_compare_keys, NULL, g_free, NULL);
    for (guint i = 0; era_merge_file(writing->merge, i); i++)
        g_tree_insert(settled, name_fold(era_merge_file(writing->merge, i)), NULL);

    for (guint i = 0; i < old->files->len; i++) {
        const char *name = g_array_index(old->files, WrittenFile, i).name;
        g_autofree char *folded = name_fold(name);
        if (g_tree_lookup_node(settled, folded))
            continue;
        g_tree_insert(settled, g_steal_pointer(&folded), NULL);

        /* A name that is unsafe or leads through a link is none that a merge wrote. */
        g_autoptr(Blob) file = NULL;
        if (!find_existing(writing, name, &file, NULL) || !file)
            continue;
        g_autofree char *digest = blob_digest(file, error);
        if (!digest)
            return FALSE;
        if (!is_ours(writing, name, digest))
            task_note(writing->task, ERA_SEVERITY_WARNING,
                      "%s: is no longer part of the merge, but was changed since, so it stays and "
                      "the game still loads it",
                      file->label);
        else if (!remove_file(file, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean write_files(Writing *writing, const MergeRecord *old, GError **error)
{
    const EraMerge *merge = writing->merge;
    g_autoptr(MergeRecord) record = merge_record_new();
    for (guint i = 0; i < merge->n_mods; i++)
        g_ptr_array_add(record->sources, g_strdup(merge->mods[i].path));
    for (guint i = 0; i < merge->results->len; i++)
        if (writing->placements[i].step != STEP_KEEP_FOREIGN)
            merge_record_add_file(record, era_merge_file(merge, i), writing->placements[i].digest);
    guint new_files = record->files->len;
    for (guint i = 0; i < old->files->len; i++) {
        const WrittenFile *file = &g_array_index(old->files, WrittenFile, i);
        merge_record_add_file(record, file->name, file->digest);
    }

    if (!merge_record_save(record, writing->folder, error) ||
        !task_begin(writing->task, "writing", merge->results->len, error) ||
        !task_run(writing->task, merge->results->len, write_file, writing, error) ||
        !remove_leftovers(writing, old, error))
        return FALSE;
    g_array_set_size(record->files, new_files);
    return old->files->len == 0 || merge_record_save(record, writing->folder, error);
}

static MergeRecord *load_old_record(Folder *folder, gboolean force, GError **error)
{
    g_autoptr(GError) problem = NULL;
    MergeRecord *record = merge_record_load(folder, &problem);
    if (record)
        return record;
    if (g_error_matches(problem, ERA_ERROR, ERA_ERROR_NOT_FOUND) ||
        (force && g_error_matches(problem, ERA_ERROR, ERA_ERROR_CORRUPT)))
        return merge_record_new();
    g_propagate_error(error, g_steal_pointer(&problem));
    return NULL;
}

/* A result inside one of its sources would be merged into the next result. */
static gboolean check_outside_sources(const EraMerge *merge, const char *folder, GError **error)
{
    g_autofree char *path = path_absolute(folder);
    for (gboolean is_top = TRUE;; is_top = FALSE) {
        for (guint i = 0; i < merge->n_mods; i++) {
            const MergeMod *mod = &merge->mods[i];
            gboolean inside = is_top && os_same_file(path, mod->path);
            for (char **level = mod->levels; *level; level++)
                inside = inside || os_same_file(path, *level);
            if (inside)
                return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                            "%s: %s %s, which is being merged; choose a folder of its own", folder,
                            is_top ? "is the mod" : "lies inside the mod", mod->label);
        }
        g_autofree char *real = os_real_path(path);
        char *parent = g_path_get_dirname(real ? real : path);
        gboolean at_root = strcmp(parent, path) == 0;
        g_free(path);
        path = parent;
        if (at_root)
            return TRUE;
    }
}

gboolean era_merge_write(const EraMerge *merge, const char *folder, const EraMergeOptions *options,
                         EraTask *task, GError **error)
{
    guint conflicts = merge->conflicts->len;
    if (options && options->strict && conflicts > 0)
        return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                    "%s: nothing was written, since the mods have %u conflict%s", folder, conflicts,
                    conflicts == 1 ? "" : "s");
    if (!check_outside_sources(merge, folder, error))
        return FALSE;
    if (!os_make_folders(folder))
        return os_fail(error, folder, "make the folder");

    gint64 start = g_get_monotonic_time();
    G_GNUC_UNUSED g_autoptr(OsLock) lock = os_lock_folder(folder);
    g_autoptr(Folder) target = folder_new(folder);
    gboolean force = options && options->force;
    g_autoptr(MergeRecord) old = load_old_record(target, force, error);
    if (!old)
        return FALSE;
    g_autoptr(GTree) ours = g_tree_new_full(text_compare_keys, NULL, g_free, NULL);
    for (guint i = 0; i < old->files->len; i++) {
        const WrittenFile *file = &g_array_index(old->files, WrittenFile, i);
        g_tree_insert(ours, ownership(file->name, file->digest), NULL);
    }

    g_autofree Placement *placements = g_new0(Placement, merge->results->len + 1);
    Writing writing = {merge, target, force, task, ours, placements};
    gboolean written = choose_steps(&writing, error) && write_files(&writing, old, error);
    for (guint i = 0; i < merge->results->len; i++)
        g_free(placements[i].digest);
    task_time(task, "write", start);
    return written;
}
