/* Making a mod of what an edited folder or a rebuilt archive changes. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/game.h"
#include "game/levels.h"
#include "game/origin.h"
#include "game/path.h"
#include "mod/result.h"

typedef enum {
    VERDICT_NONE, /* it could not be read, or is none of the game's business */
    VERDICT_UNTOUCHED,
    VERDICT_CHANGED,
} Verdict;

typedef struct {
    const EraGame *game;
    const char *output;  /* absolute */
    const char *listing; /* of an extraction, or NULL */
    GPtrArray *files;
    Verdict *verdicts;
    EraTask *task;
} Sieve;

static gboolean mount_source(Stack *stack, const EraGame *game, const char *source,
                             const char *output, EraTask *task, GError **error)
{
    if (os_kind(source) == OS_FILE && !name_has_ending(source, ".hwmod"))
        return stack_push_archive(stack, source, error);
    g_auto(GStrv) levels = era_mod_levels(source, error);
    g_autoptr(GPtrArray) strays = g_ptr_array_new_with_free_func(g_free);
    for (char **level = levels; level && *level; level++) {
        if (os_same_file(*level, output))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "%s: this is the source itself. Name another folder for the mod", output);
        stack_push_folder(stack, source, *level, source);
        if (!stack_fill_folder(stack, &game->stack, strays, task, error))
            return FALSE;
    }
    if (levels && !levels_holds_content(levels[0]) && g_hash_table_size(stack->winners) == 0)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: holds none of the game's folders, such as data or art. Name an extracted "
                    "archive, a mod, or an archive",
                    source);
    for (guint i = 0; i < strays->len; i++) {
        if (!name_has_ending(strays->pdata[i], ".hwmod"))
            task_note(task, ERA_SEVERITY_INFO, "%s: left out %s, which is no file of the game's",
                      source, (const char *)strays->pdata[i]);
    }
    return levels != NULL;
}

static char *find_listing(const char *source)
{
    g_autoptr(GPtrArray) names = path_children(source, OS_FILE);
    for (guint i = 0; i < names->len; i++) {
        if (name_has_ending(names->pdata[i], ".eradef"))
            return g_strdup(names->pdata[i]);
    }
    return NULL;
}

static void warn_about_change(const Sieve *sieve, const EraFile *file)
{
    g_autofree char *label = game_file_label(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document =
        file->path && name_is_document(file->name) ? era_file_read_document(file, &error) : NULL;
    if (error)
        task_note_error(sieve->task, ERA_SEVERITY_WARNING, error);

    const EraFile *winner = era_file_original(era_game_find(sieve->game, file->name, NULL));
    const char *hint = sieve->listing ? sieve->listing : file->layer->path;
    const EraFile *origin = winner ? origin_guess(file, winner, hint) : NULL;
    if (origin && origin->layer != winner->layer && !game_file_same(origin, winner))
        task_note(sieve->task, ERA_SEVERITY_WARNING,
                  "%s: made from the version in %s, which %s hides. The mod will undo what that "
                  "changed in %s; to keep it, start from `erakit mod add` and edit again",
                  label, origin->layer->name, winner->layer->name, file->key);
}

static gboolean sift_file(gsize index, guint worker, gpointer data, GError **error)
{
    const Sieve *sieve = data;
    const EraFile *file = sieve->files->pdata[index];
    if (!task_advance(sieve->task, 1, error))
        return FALSE;
    /* The output may lie inside the source, with the files of an earlier run. */
    if (game_file_is_stamp(file) || (file->path && path_is_within(file->path, sieve->output) &&
                                     !path_is_within(file->layer->path, sieve->output)))
        return TRUE;

    /* PhxGui turns an XMB of one element into an empty file. */
    const EraFile *twin = game_file_twin(file);
    if (twin && file->size == 0)
        file = sieve->files->pdata[index] = (gpointer)g_steal_pointer(&twin);
    const EraFile *same = NULL;
    if (!game_find_same_file(sieve->game, file, &same, error))
        return FALSE;
    sieve->verdicts[index] = same ? VERDICT_UNTOUCHED : VERDICT_CHANGED;
    if (!same) {
        warn_about_change(sieve, file);
    } else if (twin && game_find_same_file(sieve->game, twin, &same, NULL) && !same) {
        g_autofree char *label = game_file_label(twin);
        task_note(sieve->task, ERA_SEVERITY_WARNING,
                  "%s: changed, but left out, since the untouched XML beside it counts. Delete "
                  "that to keep the change",
                  label);
    }
    return TRUE;
}

/* An earlier run may have kept a change that has been taken back since. */
static void warn_about_leftover(const EraFile *untouched, Folder *output, EraTask *task)
{
    g_autofree char *path = folder_find(output, untouched->key, NULL);
    OsInfo info;
    if (!path || !os_stat(path, &info))
        return;
    const EraFile there = {
        .name = untouched->key, .key = untouched->key, .path = path, .size = info.size};
    if (!game_file_same(untouched, &there))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: it has a change that the source does not have, and stays. Delete it if you "
                  "took that change back",
                  path);
}

static void warn_about_level(const char *output, EraTask *task)
{
    g_auto(GStrv) levels = era_mod_levels(output, NULL);
    g_autofree char *mod_data = path_child(output, LEVELS_MOD_DATA, OS_FOLDER);
    if (levels && !os_same_file(levels[0], output))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: the mod that was there has its files in %s, and those count. Name that "
                  "folder to add to it",
                  output, levels[0]);
    else if (mod_data)
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: the files lie beside %s, not in it. If the mod is enabled already, add it "
                  "again with `erakit manifest add`",
                  output, name_last_part(mod_data));
}

static EraModResult *keep_changes(const EraGame *game, const char *source, const char *output,
                                  gboolean force, EraTask *task, GError **error)
{
    g_auto(Stack) stack = {0};
    stack_init(&stack, FALSE, NULL);
    if (!mount_source(&stack, game, source, output, task, error))
        return NULL;

    gint64 start = g_get_monotonic_time();
    g_autofree char *target = path_absolute(output);
    g_autofree char *listing = find_listing(source);
    g_autoptr(GPtrArray) files = stack_winners(&stack);
    g_autofree Verdict *verdicts = g_new0(Verdict, files->len + 1);
    Sieve sieve = {game, target, listing, files, verdicts, task};
    guint failed = 0;
    if (!task_begin(task, "comparing", files->len, error) ||
        !task_run_all(task, files->len, sift_file, &sieve, &failed, error))
        return NULL;
    task_time(task, "compare", start);
    if (!os_make_folders(output)) {
        os_set_error(error, output, "make the folder");
        return NULL;
    }

    guint untouched = 0;
    g_autoptr(Folder) folder = folder_new(output);
    g_autoptr(GArray) items = copy_list_new();
    for (guint i = 0; i < files->len; i++) {
        untouched += verdicts[i] == VERDICT_UNTOUCHED;
        if (verdicts[i] == VERDICT_UNTOUCHED)
            warn_about_leftover(files->pdata[i], folder, task);
        if (verdicts[i] == VERDICT_CHANGED)
            copy_list_add(items, files->pdata[i], folder);
    }
    EraModResult *result = mod_result_copy(items, force, task, error);
    if (!result)
        return NULL;
    result->untouched = untouched;
    result->failed += failed;
    if (result->files > 0)
        warn_about_level(output, task);
    return result;
}

EraModResult *era_mod_from(const EraGame *game, const char *source, const char *output,
                           gboolean force, EraTask *task, GError **error)
{
    /* Next to a rebuilt archive that is installed, its own changes would look untouched. */
    g_auto(GStrv) replaced = game->info.path ? era_game_replaced(game->info.path) : NULL;
    if (!replaced || !*replaced)
        return keep_changes(game, source, output, force, task, error);
    g_autofree char *names = g_strjoinv(", ", replaced);
    task_note(task, ERA_SEVERITY_INFO,
              "%s: replaced in the game's folder, so the comparison is with the original", names);
    g_autoptr(EraGame) originals = game_open_originals(game->info.path, task, error);
    return originals ? keep_changes(originals, source, output, force, task, error) : NULL;
}
