#include "merge/diff.h"

#include "base/arena.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/loose.h"
#include "game/merge-state.h"
#include "merge/diff-trees.h"
#include "merge/origins.h"
#include "merge/parsed.h"
#include "merge/summary.h"
#include "system/os.h"

#include <era/file-names.h>
#include <string.h>

/* Two versions of one file, of which one may be missing, and what differs between them. */
typedef struct {
    const EraFile *before;
    const EraFile *after;
    const char *name;
    GArray *differences; /* NULL until there is one */
    Arena arena;
} FileDiff;

struct EraDiff {
    GArray *files;
    GPtrArray *differences;
};

static char *summarise(const EraDifference *difference)
{
    const char *before = difference->before;
    const char *after = difference->after;
    g_autofree char *old = before ? summary_value_against(before, after) : NULL;
    g_autofree char *new = after ? summary_value_against(after, before) : NULL;
    const char *path = difference->path;
    switch (difference->kind) {
    case ERA_DIFFERENCE_ADDED:
        return *path ? g_strdup_printf("%s: added %s", path, new)
                     : g_strdup_printf("added (%s)", new);
    case ERA_DIFFERENCE_REMOVED:
        return *path ? g_strdup_printf("%s: removed %s", path, old)
                     : g_strdup_printf("removed (%s)", old);
    case ERA_DIFFERENCE_MOVED:
        return g_strdup_printf("%s: moved from position %s to %s", path, old, new);
    default:
        return *path ? g_strdup_printf("%s: %s -> %s", path, old, new)
                     : g_strdup_printf("differs (%s -> %s)", old, new);
    }
}

static const char *keep(FileDiff *file, const char *text)
{
    return text ? arena_strdup(&file->arena, text) : NULL;
}

static void add_difference(FileDiff *file, EraDifference difference)
{
    g_autofree char *summary = summarise(&difference);
    difference.summary = keep(file, summary);
    difference.path = keep(file, difference.path);
    difference.before = keep(file, difference.before);
    difference.after = keep(file, difference.after);
    if (!file->differences) {
        g_autofree char *name = name_without_ending(file->name, ".xmb");
        file->name = keep(file, name);
        file->differences = g_array_new(FALSE, FALSE, sizeof(EraDifference));
    }
    difference.file = file->name;
    g_array_append_val(file->differences, difference);
}

static void add_tree_difference(const XmbDifference *found, gpointer file)
{
    static const EraDifferenceKind kinds[] = {
        [XMB_DIFFERENCE_ADDED] = ERA_DIFFERENCE_ADDED,
        [XMB_DIFFERENCE_REMOVED] = ERA_DIFFERENCE_REMOVED,
        [XMB_DIFFERENCE_CHANGED] = ERA_DIFFERENCE_CHANGED,
        [XMB_DIFFERENCE_MOVED] = ERA_DIFFERENCE_MOVED,
    };
    add_difference(file, (EraDifference){.kind = kinds[found->kind],
                                         .path = found->path,
                                         .before = found->before,
                                         .after = found->after,
                                         .line_before = found->before_node->line,
                                         .line_after = found->after_node->line});
}

static void add_whole_file(FileDiff *file)
{
    g_autofree char *before = file->before ? summary_size(file->before->size) : NULL;
    g_autofree char *after = file->after ? summary_size(file->after->size) : NULL;
    EraDifferenceKind kind = ERA_DIFFERENCE_CHANGED;
    if (!before || !after)
        kind = before ? ERA_DIFFERENCE_REMOVED : ERA_DIFFERENCE_ADDED;
    add_difference(file,
                   (EraDifference){.kind = kind, .path = "", .before = before, .after = after});
}

static gboolean compare_file(FileDiff *file, EraTask *task, GError **error)
{
    if (!file->before || !file->after) {
        add_whole_file(file);
        return TRUE;
    }
    gint64 start = g_get_monotonic_time();
    g_auto(Parsed) before = {file->before};
    g_auto(Parsed) after = {file->after};
    gboolean same = FALSE;
    if (!parsed_compare(&before, &after, &same, error) || (!same && !parsed_read(&after, error)))
        return FALSE;
    start = task_time(task, "read", start);
    if (same)
        return TRUE;

    if (!before.root || !after.root) {
        add_whole_file(file);
        GError **malformed = before.malformed ? &before.malformed : &after.malformed;
        if (!*malformed)
            return TRUE;
        g_propagate_error(error, g_steal_pointer(malformed));
        return FALSE;
    }
    gboolean done =
        diff_trees(file->before->name, before.root, after.root, add_tree_difference, file, error);
    task_time(task, "compare", start);
    return done;
}

static void file_diff_clear(gpointer data)
{
    FileDiff *file = data;
    g_clear_pointer(&file->differences, g_array_unref);
    arena_clear(&file->arena);
}

static EraDiff *diff_new(void)
{
    EraDiff *diff = g_new(EraDiff, 1);
    diff->files = g_array_new(FALSE, FALSE, sizeof(FileDiff));
    g_array_set_clear_func(diff->files, file_diff_clear);
    diff->differences = g_ptr_array_new();
    return diff;
}

static void diff_add(EraDiff *diff, const EraFile *before, const EraFile *after, const char *name)
{
    FileDiff file = {before, after, name};
    g_array_append_val(diff->files, file);
}

/* Lists the differences of all files in one row. The files are not needed after this. */
static EraDiff *diff_finish(EraDiff *diff)
{
    for (guint i = 0; i < diff->files->len; i++) {
        GArray *found = g_array_index(diff->files, FileDiff, i).differences;
        for (guint j = 0; found && j < found->len; j++)
            g_ptr_array_add(diff->differences, &g_array_index(found, EraDifference, j));
    }
    return diff;
}

static EraDiff *diff_one(const EraFile *before, const EraFile *after, const char *name,
                         EraTask *task, GError **error)
{
    g_autoptr(EraDiff) diff = diff_new();
    diff_add(diff, before, after, name);
    if (!compare_file(&g_array_index(diff->files, FileDiff, 0), task, error))
        return NULL;
    return diff_finish(g_steal_pointer(&diff));
}

typedef struct {
    EraDiff *diff;
    EraTask *task;
} DiffRun;

static gboolean compare_item(gsize index, guint worker, gpointer data, GError **error)
{
    DiffRun *run = data;
    return task_advance(run->task, 1, error) &&
           compare_file(&g_array_index(run->diff->files, FileDiff, index), run->task, error);
}

/* Takes `diff`, whose files are listed, and compares those. */
static EraDiff *diff_many(EraDiff *listed, NameGlobs *globs, EraTask *task, GError **error)
{
    g_autoptr(EraDiff) diff = listed;
    if (name_globs_unused(globs))
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "no file matches %s",
                         name_globs_unused(globs));
    DiffRun run = {diff, task};
    guint failed = 0;
    if (!task_begin(task, "comparing", diff->files->len, error) ||
        !task_run_all(task, diff->files->len, compare_item, &run, &failed, error))
        return NULL;
    return diff_finish(g_steal_pointer(&diff));
}

/* One of the two things that era_diff_paths compares. */
typedef struct {
    const char *path;
    EraFile *single;  /* for a file other than an archive */
    GPtrArray *files; /* otherwise, sorted by key */
    EraGame *archive;
} Side;

static void side_clear(Side *side)
{
    file_free(side->single);
    g_clear_pointer(&side->files, g_ptr_array_unref);
    g_clear_pointer(&side->archive, era_game_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Side, side_clear)

/* The levels of a mod that lies in `path`. Any other folder, also one inside a mod, is itself. */
static GPtrArray *list_folder(const char *path, EraTask *task, GError **error)
{
    g_auto(GStrv) levels = era_mod_levels(path, NULL);
    g_autofree char *real = os_real_path(path);
    g_autofree char *level = levels && levels[0] ? os_real_path(levels[0]) : NULL;
    if (real && level && strlen(level) > strlen(real) && g_str_has_prefix(level, real))
        return loose_files((const char *const *)levels, task, error);
    return loose_files((const char *const[]){path, NULL}, task, error);
}

static gboolean side_open(Side *side, const char *path, EraTask *task, GError **error)
{
    side->path = path;
    /* To look into a pipe would take its first bytes away. */
    EraKind kind = os_kind(path) == OS_OTHER ? ERA_KIND_UNKNOWN : era_file_kind(path);
    if (kind == ERA_KIND_FOLDER) {
        side->files = list_folder(path, task, error);
        return side->files != NULL;
    }
    if (kind != ERA_KIND_ARCHIVE && !name_has_ending(path, ".era")) {
        side->single = file_new_path(name_last_part(path), path, error);
        return side->single != NULL;
    }
    side->archive = era_game_open_archive(path, error);
    if (!side->archive)
        return FALSE;
    side->files = g_ptr_array_new();
    for (guint i = 0; i < era_game_count(side->archive); i++)
        g_ptr_array_add(side->files, (gpointer)era_game_file(side->archive, i));
    return TRUE;
}

/* The file of `many` whose name has the longest ending in common with the path `one`. */
static const EraFile *find_counterpart(const Side *many, const char *one, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(one, NULL);
    g_autofree char *path = name_key(absolute);
    const EraFile *exact = NULL;
    const EraFile *namesakes[2] = {NULL, NULL};
    for (guint i = 0; i < many->files->len; i++) {
        const EraFile *file = many->files->pdata[i];
        if (strcmp(name_last_part(file->key), name_last_part(path)) != 0)
            continue;
        namesakes[namesakes[0] != NULL] = file;
        gsize length = strlen(file->key);
        if (strlen(path) > length && g_str_has_suffix(path, file->key) &&
            path[strlen(path) - length - 1] == '\\' && (!exact || length > strlen(exact->key)))
            exact = file;
    }
    if (!namesakes[0])
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: has no file named %s",
                         many->path, name_last_part(one));
    if (!exact && namesakes[1])
        return fail_null(
            error, ERA_ERROR, ERA_ERROR_INVALID,
            "%s: has both %s and %s; put %s below the same folders as the one you mean", many->path,
            namesakes[0]->name, namesakes[1]->name, one);
    return exact ? exact : namesakes[0];
}

static EraDiff *diff_sides(const Side *before, const Side *after, const char *const *only,
                           EraTask *task, GError **error)
{
    g_autoptr(NameGlobs) globs = name_globs_new(only);
    /* Folders are listed without clutter, so an archive's must not count as missing from them. */
    gboolean with_clutter = before->archive && after->archive;
    EraDiff *diff = diff_new();
    for (guint i = 0, j = 0;;) {
        const EraFile *old = i < before->files->len ? before->files->pdata[i] : NULL;
        const EraFile *new = j < after->files->len ? after->files->pdata[j] : NULL;
        if (!old && !new)
            return diff_many(diff, globs, task, error);
        int order = old && new ? strcmp(old->key, new->key) : (!old) - (!new);
        const char *name = new &&order >= 0 ? new->name : old->name;
        if ((with_clutter || !era_name_is_clutter(name)) && name_globs_match(globs, name))
            diff_add(diff, order <= 0 ? old : NULL, order >= 0 ? new : NULL, name);
        i += order <= 0;
        j += order >= 0;
    }
}

EraDiff *era_diff_paths(const char *before, const char *after, const char *const *only,
                        EraTask *task, GError **error)
{
    g_auto(Side) old = {0};
    g_auto(Side) new = {0};
    if (!side_open(&old, before, task, error) || !side_open(&new, after, task, error))
        return NULL;
    if (old.files && new.files)
        return diff_sides(&old, &new, only, task, error);
    if (!old.files && !new.files)
        return diff_one(old.single, new.single, "", task, error);

    const EraFile *found =
        old.files ? find_counterpart(&old, after, error) : find_counterpart(&new, before, error);
    if (!found)
        return NULL;
    return diff_one(old.single ? old.single : found, new.single ? new.single : found, found->name,
                    task, error);
}

EraDiff *diff_files(const EraFile *before, const EraFile *after, EraTask *task, GError **error)
{
    return diff_one(before, after, "", task, error);
}

EraDiff *era_diff_bytes(GBytes *before, const char *before_name, GBytes *after,
                        const char *after_name, EraTask *task, GError **error)
{
    g_autoptr(EraFile) old = file_new_bytes(before_name, before);
    g_autoptr(EraFile) new = file_new_bytes(after_name, after);
    return diff_files(old, new, task, error);
}

EraDiff *era_diff_content(const EraGame *game, const char *name, GBytes *content, EraTask *task,
                          GError **error)
{
    const EraFile *present = era_game_find(game, name, NULL);
    const EraFile *old = era_file_base(present);
    g_autoptr(EraFile) kept = present && present != old && present->layer->mod
                                  ? origins_find_kept(present->layer->mod, name)
                                  : NULL;
    g_autoptr(EraGame) originals = old && !old->entry ? NULL : merge_originals(game, task, NULL);
    g_autoptr(EraFile) new = file_new_bytes(name, content);
    return diff_one(kept        ? kept
                    : originals ? origins_find_in_game(originals, name)
                                : old,
                    new, name, task, error);
}

EraDiff *era_diff_mod(const EraGame *game, const char *folder, const char *const *only,
                      EraTask *task, GError **error)
{
    g_autoptr(Origins) origins = origins_new(game, folder, NULL, task, error);
    if (!origins)
        return NULL;
    g_autoptr(NameGlobs) globs = name_globs_new(only);
    EraDiff *diff = diff_new();
    for (guint i = 0; i < origins->files->len; i++) {
        const EraFile *file = origins->files->pdata[i];
        if (name_globs_match(globs, file->name))
            diff_add(diff, origins->origins->pdata[i], file, file->name);
    }
    return diff_many(diff, globs, task, error);
}

void era_diff_free(EraDiff *diff)
{
    if (!diff)
        return;
    g_array_unref(diff->files);
    g_ptr_array_unref(diff->differences);
    g_free(diff);
}

guint era_diff_count(const EraDiff *diff)
{
    return diff->differences->len;
}

const EraDifference *era_diff_get(const EraDiff *diff, guint index)
{
    return index < diff->differences->len ? diff->differences->pdata[index] : NULL;
}
