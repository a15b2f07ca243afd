/* Extracting the game's winning files. */
#include "game/game.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/copy.h"
#include <era/file-names.h>

/* The winners that `options` choose, sorted. */
static GPtrArray *choose(const EraGame *game, const EraExtractOptions *options, GError **error)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    for (const char *const *name = options->names; name && *name; name++) {
        const EraFile *file = era_game_find(game, *name, error);
        if (!file)
            return NULL;
        g_hash_table_add(named, (gpointer)file);
    }
    g_autoptr(GPtrArray) matching = game_match(game, options->only, error);
    if (!matching)
        return NULL;

    GPtrArray *files = g_ptr_array_new();
    for (guint i = 0; i < matching->len; i++) {
        if ((g_hash_table_size(named) == 0 || g_hash_table_contains(named, matching->pdata[i])) &&
            (!options->data_only || era_name_is_data(((const EraFile *)matching->pdata[i])->name)))
            g_ptr_array_add(files, matching->pdata[i]);
    }
    return files;
}

EraExtractResult *era_game_extract(const EraGame *game, const EraExtractOptions *options,
                                   EraTask *task, GError **error)
{
    if (!options || !options->output)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "name a folder to extract into");
    g_autoptr(GPtrArray) files = choose(game, options, error);
    if (!files)
        return NULL;

    g_autoptr(Folder) folder = folder_new(options->output);
    g_autoptr(GArray) items = copy_list_new();
    for (guint i = 0; i < files->len; i++)
        copy_list_add(items, files->pdata[i], folder);
    CopyRules rules = {options->raw, options->dry_run, options->existing};
    if (!copy_files(items, rules, task, error))
        return NULL;

    EraExtractResult *result = g_new0(EraExtractResult, 1);
    result->folder = g_strdup(options->output);
    result->left_out = era_game_count(game) - items->len;
    for (guint i = 0; i < items->len; i++) {
        const CopyItem *item = &g_array_index(items, CopyItem, i);
        result->kept += item->outcome == COPY_KEPT;
        result->conflicts += item->outcome == COPY_CONFLICT;
        result->failed += item->outcome == COPY_FAILED;
        if (item->outcome == COPY_DONE) {
            result->files++;
            result->converted += item->converted;
            result->bytes += item->size;
        }
    }
    return result;
}
