/* Writing a merge into its folder, as one step. All that is in the way is found first. */
#include "base/fail.h"
#include "base/hash.h"
#include "core/task.h"
#include "game/levels.h"
#include "game/merge-state.h"
#include "game/path.h"
#include "merge/state.h"
#include "system/folder.h"
#include <era/file-names.h>

typedef enum {
    STEP_WRITE,
    STEP_KEEP,         /* it is ours, and as it should be */
    STEP_KEEP_FOREIGN, /* it is as it should be, but no merge wrote it */
    STEP_BLOCKED,
} Step;

typedef struct {
    Step step;
    const char *digest; /* the result's */
    char *own_digest;
    char *path;  /* of the file that is there, or NULL */
    char *stamp; /* for the record */
} Placement;

typedef struct {
    const EraMerge *merge;
    char *path;
    Folder *folder;
    gboolean force;
    EraTask *task;
    MergeRecord *old;
    MergeRecord *record;
    GHashTable *ours;    /* has an ownership() for each file in the old record */
    GHashTable *written; /* those files by name */
    GHashTable *inputs;  /* the new record's entries for the mods' files, by their paths */
    Placement *placements;
} Writing;

static void writing_clear(Writing *writing)
{
    for (guint i = 0; i < writing->merge->results->len; i++) {
        g_free(writing->placements[i].own_digest);
        g_free(writing->placements[i].path);
        g_free(writing->placements[i].stamp);
    }
    g_free(writing->placements);
    g_hash_table_unref(writing->inputs);
    g_clear_pointer(&writing->written, g_hash_table_unref);
    g_hash_table_unref(writing->ours);
    merge_record_free(writing->record);
    merge_record_free(writing->old);
    folder_free(writing->folder);
    g_free(writing->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Writing, writing_clear)

static char *ownership(const char *name, const char *digest)
{
    g_autofree char *folded = name_fold(name);
    return g_strconcat(folded, ":", digest, NULL);
}

/* `digest` is the file's. A record of version 1 has another sort. */
static gboolean is_ours(const Writing *writing, const EraFile *file, const char *digest)
{
    gboolean is_old = !writing->old->game && writing->old->files->len > 0;
    g_autofree char *sha256 = is_old ? game_file_digest(file, NULL) : NULL;
    g_autofree char *key = ownership(file->name, sha256 ? sha256 : digest);
    return g_hash_table_contains(writing->ours, key);
}

static gboolean load_old_record(Writing *writing, const char *folder, GError **error)
{
    g_autoptr(GError) problem = NULL;
    writing->old = merge_record_load(folder, &problem);
    if (g_error_matches(problem, ERA_ERROR, ERA_ERROR_NOT_FOUND) ||
        (writing->force && g_error_matches(problem, ERA_ERROR, ERA_ERROR_CORRUPT)))
        writing->old = merge_record_new();
    if (!writing->old) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return FALSE;
    }
    writing->written = merge_files_by_name(writing->old->files);
    for (guint i = 0; i < writing->old->files->len; i++) {
        const RecordedFile *file = writing->old->files->pdata[i];
        g_hash_table_add(writing->ours, ownership(file->name, file->digest));
    }
    return TRUE;
}

static gboolean record_source(gsize index, guint worker, gpointer data, GError **error)
{
    const Writing *writing = data;
    const RecordedSource *source = writing->record->sources->pdata[index];
    const RecordedSource *before = merge_record_source(writing->old, source->path);
    g_autoptr(GHashTable) known = merge_files_by_name(before ? before->files : NULL);
    for (guint i = 0; i < writing->merge->targets->len; i++) {
        const Input *input = target_input_of(writing->merge->targets->pdata[i], (guint)index);
        if (!input)
            continue;
        g_autofree char *stamp = NULL;
        g_autofree char *digest = input->digest
                                      ? g_strdup(input->digest)
                                      : merge_file_digest(input->file, known, &stamp, error);
        if (!digest || !task_advance(writing->task, 0, error))
            return FALSE;
        merge_record_add_file(source->files, input->file->name, digest, stamp)->counts =
            input->counts;
    }
    return TRUE;
}

/* All of the record but the files that are written. */
static gboolean start_record(const Writing *writing, GError **error)
{
    const EraMerge *merge = writing->merge;
    MergeRecord *record = writing->record;
    record->game = g_strdup(merge->game_digest);
    record->disabled = g_steal_pointer(&writing->old->disabled);
    for (guint i = 0; i < merge->choices->len; i++) {
        const EraChoice *choice = era_merge_choice(merge, i, NULL);
        merge_record_add_choice(record, choice->mod, choice->pattern);
    }
    for (guint i = 0; i < merge->mods->len; i++)
        merge_record_add_source(record, merge_mod(merge, i)->path, merge_mod(merge, i)->is_base);
    if (!task_run(writing->task, merge->mods->len, record_source, (gpointer)writing, error))
        return FALSE;
    /* Both lists are sorted by key. */
    for (guint i = 0; i < merge->mods->len; i++) {
        const GPtrArray *files = merge_mod(merge, i)->files;
        const RecordedSource *source = record->sources->pdata[i];
        for (guint j = 0; j < files->len; j++)
            g_hash_table_insert(writing->inputs, (gpointer)((const EraFile *)files->pdata[j])->path,
                                source->files->pdata[j]);
    }
    return TRUE;
}

/* Sets `file` to the folder's file of this name, or to NULL if it has none. */
static gboolean find_existing(const Writing *writing, const char *name, EraFile **file,
                              GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autofree char *path = folder_find(writing->folder, name, &problem);
    *file = path ? file_new_path(name, path, &problem) : NULL;
    if (*file || g_error_matches(problem, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&problem));
    return FALSE;
}

static gboolean choose_step(gsize index, guint worker, gpointer data, GError **error)
{
    const Writing *writing = data;
    const EraFile *result = writing->merge->results->pdata[index];
    Placement *placement = &writing->placements[index];
    const RecordedFile *input =
        result->path ? g_hash_table_lookup(writing->inputs, result->path) : NULL;
    placement->own_digest = input ? NULL : merge_digest(result, error);
    placement->digest = input ? input->digest : placement->own_digest;
    g_autoptr(EraFile) existing = NULL;
    if (!placement->digest || !find_existing(writing, result->name, &existing, error) ||
        !task_advance(writing->task, 1, error))
        return FALSE;
    if (!existing)
        return TRUE;

    placement->path = g_strdup(existing->path);
    g_autofree char *digest =
        merge_file_digest(existing, writing->written, &placement->stamp, error);
    if (!digest)
        return FALSE;
    gboolean ours = is_ours(writing, existing, digest);
    if (g_str_equal(digest, placement->digest)) {
        placement->step = ours ? STEP_KEEP : STEP_KEEP_FOREIGN;
    } else if (!ours && !writing->force) {
        placement->step = STEP_BLOCKED;
        g_autoptr(GError) blocked = NULL;
        fail_set(&blocked, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                 "%s: is not as a merge left it, so it stays", existing->path);
        task_note_error(writing->task, ERA_SEVERITY_ERROR, blocked);
    }
    return TRUE;
}

static gboolean choose_steps(Writing *writing, const char *folder, GError **error)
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
                    folder, blocked, blocked == 1 ? "file is" : "files are");
    return TRUE;
}

static gboolean write_part(const guint8 *bytes, gsize size, gpointer output, GError **error)
{
    return output_write(output, bytes, size, error);
}

/* A new file is not flushed: whatever a power cut leaves of it, merging again makes it. */
static gboolean stage_file(const Writing *writing, Journal *journal, const EraFile *result,
                           Placement *placement, GError **error)
{
    g_autofree char *name = g_strdelimit(g_strdup(result->name), "\\", G_DIR_SEPARATOR);
    g_autofree char *fresh = g_build_filename(writing->path, name, NULL);
    g_autoptr(Output) output = placement->path
                                   ? journal_open(journal, placement->path, OUTPUT_FLUSH, error)
                                   : journal_open(journal, fresh, OUTPUT_DEFAULT, error);
    OsInfo info;
    if (!output || !era_file_stream(result, FALSE, write_part, output, error))
        return FALSE;
    g_free(placement->stamp);
    placement->stamp = os_fstat(output_fd(output), &info) ? merge_file_stamp(name, &info) : NULL;
    return output_commit(output, error);
}

static gboolean stage_files(const Writing *writing, Journal *journal, GError **error)
{
    const GPtrArray *results = writing->merge->results;
    if (!task_begin(writing->task, "writing", results->len, error))
        return FALSE;
    for (guint i = 0; i < results->len; i++) {
        const EraFile *result = results->pdata[i];
        Placement *placement = &writing->placements[i];
        if ((placement->step == STEP_WRITE &&
             !stage_file(writing, journal, result, placement, error)) ||
            !task_advance(writing->task, 1, error))
            return FALSE;
        if (placement->step != STEP_KEEP_FOREIGN)
            merge_record_add_file(writing->record->files, result->name, placement->digest,
                                  placement->stamp);
    }
    return TRUE;
}

/* Removes what the last merge wrote and this one does not. */
static gboolean stage_removals(const Writing *writing, Journal *journal, GError **error)
{
    g_autoptr(GHashTable) settled = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (guint i = 0; era_merge_file(writing->merge, i); i++)
        g_hash_table_add(settled, name_fold(era_merge_file(writing->merge, i)));

    for (guint i = 0; i < writing->old->files->len; i++) {
        const char *name = ((const RecordedFile *)writing->old->files->pdata[i])->name;
        /* A name that is unsafe or leads through a link is none that a merge wrote. */
        g_autoptr(EraFile) file = NULL;
        if (!g_hash_table_add(settled, name_fold(name)) || era_name_is_clutter(name) ||
            !find_existing(writing, name, &file, NULL) || !file)
            continue;
        g_autofree char *digest = merge_file_digest(file, writing->written, NULL, error);
        if (!digest)
            return FALSE;
        if (is_ours(writing, file, digest)) {
            if (!journal_remove(journal, file->path, error))
                return FALSE;
        } else if (writing->force) {
            task_note(writing->task, ERA_SEVERITY_WARNING,
                      "%s: is no longer part of the merge, but was changed since, so it stays and "
                      "the game still loads it",
                      file->path);
        } else {
            return fail_kind(error, ERA_ERROR, ERA_ERROR_CONFLICT, "changed-leftover",
                             "%s: is no longer part of the merge, but was changed since, so "
                             "nothing was written; move it into a mod of its own or delete it",
                             file->path);
        }
    }
    return TRUE;
}

/* A result inside one of its sources would be merged into the next result. */
static gboolean check_outside_sources(const EraMerge *merge, const char *folder, GError **error)
{
    g_autofree char *path = path_absolute(folder);
    for (gboolean is_top = TRUE;; is_top = FALSE) {
        for (guint i = 0; i < merge->mods->len; i++) {
            const MergeMod *mod = merge_mod(merge, i);
            gboolean inside = is_top && os_same_file(path, mod->path);
            for (char **level = mod->mod->levels; *level; level++)
                inside = inside || os_same_file(path, *level);
            if (inside)
                return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                            "%s: %s %s, which is being merged; choose a folder of its own", folder,
                            is_top ? "is the mod" : "lies inside the mod", mod->title);
        }
        g_autofree char *real = os_real_path(path);
        char *parent = g_path_get_dirname(real ? real : path);
        gboolean at_root = g_str_equal(parent, path);
        g_free(path);
        path = parent;
        if (at_root)
            return TRUE;
    }
}

/* A mod's `ModData` outranks what lies beside it, so the game would never get the result. */
static gboolean check_is_level(const char *folder, GError **error)
{
    g_autofree char *absolute = path_absolute(folder);
    g_autofree char *inner = path_child(absolute, LEVELS_MOD_DATA, OS_FOLDER);
    g_auto(GStrv) levels = inner ? NULL : era_mod_levels(folder, NULL);
    gboolean is_split = levels && levels[1];
    if (inner || is_split)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: is a mod that keeps its files in %s, so the game would not load a merge "
                    "that is written there; choose a folder of its own",
                    folder, name_last_part(inner ? inner : levels[0]));
    return TRUE;
}

gboolean era_merge_write(const EraMerge *merge, const char *folder, const EraMergeOptions *options,
                         EraTask *task, GError **error)
{
    guint conflicts = era_merge_count_open(merge);
    if (options && options->strict && conflicts > 0)
        return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                    "%s: nothing was written, since the mods have %u conflict%s", folder, conflicts,
                    conflicts == 1 ? "" : "s");
    if (!check_outside_sources(merge, folder, error) || !check_is_level(folder, error))
        return FALSE;
    if (!os_make_folders(folder))
        return os_fail(error, folder, "make the folder");

    gint64 start = g_get_monotonic_time();
    g_autoptr(Journal) journal = journal_begin(folder, error);
    if (!journal)
        return FALSE;
    g_auto(Writing) writing = {
        .merge = merge,
        .path = path_absolute(folder),
        .force = options && options->force,
        .task = task,
        .record = merge_record_new(),
        .ours = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL),
        .inputs = g_hash_table_new(hash_string, g_str_equal),
        .placements = g_new0(Placement, merge->results->len + 1),
    };
    writing.folder = folder_new(writing.path);
    gboolean written = load_old_record(&writing, folder, error) && start_record(&writing, error) &&
                       choose_steps(&writing, folder, error) &&
                       stage_removals(&writing, journal, error) &&
                       stage_files(&writing, journal, error) &&
                       merge_record_stage(writing.record, folder, journal, error) &&
                       journal_commit(journal, error);
    task_time(task, "write", start);
    return written;
}
