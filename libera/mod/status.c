/* What mods change, where they overlap, and the fingerprint of the whole. */
#include <era/file-names.h>
#include <era/mod.h>

#include "base/name.h"
#include "core/task.h"
#include "game/game.h"
#include "game/order.h"

#include <string.h>

/* Raise this whenever the same mods would get another fingerprint, as by a new xmb_node_hash. */
#define FINGERPRINT_METHOD "1"

typedef struct {
    const EraGame *game;
    const EraGame *originals; /* the same, unless an archive was replaced */
    EraModStatus *status;
    char **digests; /* for each file: of its meaning, if it changes what the game loads */
    EraTask *task;
} Comparison;

const char *era_change_name(EraChange change)
{
    static const char *const names[] = {
        [ERA_CHANGE_OVERRIDE] = "override",
        [ERA_CHANGE_NEW] = "new",
        [ERA_CHANGE_UNTOUCHED] = "untouched",
        [ERA_CHANGE_OUTDATED] = "outdated",
    };
    return (gsize)change < G_N_ELEMENTS(names) ? names[change] : "unknown";
}

static const EraFile *next_layer_down(const EraFile *file)
{
    const EraFile *twin = game_file_twin(file);
    return (twin ? twin : file)->below;
}

static void add_overlap(GArray *overlaps, const EraFile *winner)
{
    if (!winner || !winner->path)
        return;
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    const char *mod = NULL;
    for (const EraFile *file = winner; file && file->path; file = next_layer_down(file)) {
        if (g_strcmp0(file->layer->mod, mod) != 0)
            g_ptr_array_insert(files, 0, (gpointer)file);
        mod = file->layer->mod;
    }
    if (files->len < 2)
        return;
    g_ptr_array_add(files, NULL);
    EraOverlap overlap = {.files = (const EraFile **)g_ptr_array_steal(files, NULL)};
    g_array_append_val(overlaps, overlap);
}

/* In the order of their keys. */
static EraModStatus *list_files(const EraGame *game)
{
    GArray *files = g_array_new(FALSE, FALSE, sizeof(EraModFile));
    GArray *overlaps = g_array_new(FALSE, FALSE, sizeof(EraOverlap));
    for (guint i = 0; i < era_game_count(game); i++) {
        const EraFile *winner = era_game_file(game, i);
        for (const EraFile *file = winner; file && file->path; file = next_layer_down(file)) {
            EraModFile listed = {.file = file, .twin = game_file_twin(file)};
            g_array_append_val(files, listed);
        }
        add_overlap(overlaps, winner);
    }
    EraModStatus *status = g_new0(EraModStatus, 1);
    status->n_files = files->len;
    status->files = (void *)g_array_free(files, FALSE);
    status->n_overlaps = overlaps->len;
    status->overlaps = (void *)g_array_free(overlaps, FALSE);
    return status;
}

static char *digest_meaning(const EraFile *file, GError **error)
{
    g_autoptr(XmbDocument) document =
        era_name_is_data(file->name) ? era_file_read_document(file, NULL) : NULL;
    return document ? g_strdup_printf("%016" G_GINT64_MODIFIER "x",
                                      xmb_node_hash(xmb_document_root(document)))
                    : game_file_digest(file, error);
}

static gboolean judge_file(gsize index, guint worker, gpointer data, GError **error)
{
    const Comparison *comparison = data;
    EraModFile *judged = &comparison->status->files[index];
    const EraFile *file = judged->file;
    const EraFile *mounted =
        era_file_original(era_game_find(comparison->originals, file->name, NULL));
    judged->original = mounted ? mounted : era_game_find_in_maps(comparison->originals, file->name);
    judged->change = judged->original ? ERA_CHANGE_OVERRIDE : ERA_CHANGE_NEW;
    const EraFile *same = NULL;
    if (!task_advance(comparison->task, 1, error) ||
        (judged->original && !game_find_same_file(comparison->originals, file, &same, error)))
        return FALSE;

    if (same && (!mounted || same->layer == mounted->layer)) {
        judged->original = same;
        judged->change = ERA_CHANGE_UNTOUCHED;
        return TRUE;
    }
    /* A map's copy of a shared file is no older version of it. */
    if (same && same->layer->index != G_MAXUINT)
        judged->change = ERA_CHANGE_OUTDATED;
    if (era_game_find(comparison->game, file->name, NULL) != file)
        return TRUE;
    comparison->digests[index] = digest_meaning(file, error);
    return comparison->digests[index] != NULL;
}

static gboolean judge_overlap(gsize index, guint worker, gpointer data, GError **error)
{
    const Comparison *comparison = data;
    EraOverlap *overlap = &comparison->status->overlaps[index];
    overlap->same = TRUE;
    for (const EraFile **file = overlap->files + 1; overlap->same && *file; file++)
        overlap->same = game_file_same(overlap->files[0], *file);
    return task_advance(comparison->task, 1, error);
}

static char *fingerprint(const Comparison *comparison)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < comparison->status->n_files; i++) {
        if (!comparison->digests[i])
            continue;
        g_autofree char *line = g_strdup_printf("%s\t%s\n", comparison->status->files[i].file->key,
                                                comparison->digests[i]);
        g_checksum_update(checksum, (const guchar *)line, -1);
    }
    g_autofree char *hex = g_ascii_strup(g_checksum_get_string(checksum), -1);
    return g_strdup_printf(FINGERPRINT_METHOD "-%.4s-%.4s-%.4s-%.4s", hex, hex + 4, hex + 8,
                           hex + 12);
}

static int compare_by_layer(gconstpointer a, gconstpointer b, gpointer data)
{
    guint left = ((const EraModFile *)a)->file->layer->index;
    guint right = ((const EraModFile *)b)->file->layer->index;
    return (left > right) - (left < right);
}

static gboolean open_originals(const EraGame *game, EraModStatus *status, GError **error)
{
    g_auto(GStrv) replaced = game->info.path ? era_game_replaced(game->info.path) : NULL;
    if (!replaced || !*replaced)
        return TRUE;
    EraGameOptions options = {.folder = game->info.path, .originals = TRUE};
    const EraLayer *layer;
    for (guint i = 0; (layer = era_game_layer(game, i)); i++) {
        g_autofree char *original = layer->archive && order_rank(layer->name) == ORDER_MAP
                                        ? game_original_archive(game->info.path, layer->name)
                                        : NULL;
        options.map = original ? layer->name : options.map;
    }
    status->originals = game_open(&options, (GameExtras){game->stack.cache}, NULL, error);
    return status->originals != NULL;
}

EraModStatus *era_mod_status(const EraGame *game, EraTask *task, GError **error)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(EraModStatus) status = list_files(game);
    g_autoptr(GPtrArray) digests = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(digests, (gint)status->n_files + 1);
    if (!open_originals(game, status, error))
        return NULL;
    Comparison comparison = {game, status->originals ? status->originals : game, status,
                             (char **)digests->pdata, task};
    guint failed = 0;
    if (!task_begin(task, "comparing", status->n_files + status->n_overlaps, error) ||
        !task_run_all(task, status->n_files, judge_file, &comparison, &failed, error) ||
        !task_run(task, status->n_overlaps, judge_overlap, &comparison, error))
        return NULL;
    status->fingerprint = fingerprint(&comparison);
    /* The sort is stable, so each layer's files stay in the order of their keys. */
    if (status->n_files > 0)
        g_qsort_with_data(status->files, (gint)status->n_files, sizeof(EraModFile),
                          compare_by_layer, NULL);
    task_time(task, "compare", start);
    return g_steal_pointer(&status);
}

void era_mod_status_free(EraModStatus *status)
{
    if (!status)
        return;
    for (guint i = 0; i < status->n_overlaps; i++)
        g_free(status->overlaps[i].files);
    g_free(status->overlaps);
    g_free(status->files);
    g_free(status->fingerprint);
    era_game_free(status->originals);
    g_free(status);
}
