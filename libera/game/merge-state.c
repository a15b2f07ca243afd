#include "game/merge-state.h"

#include "archive/digest.h"
#include "base/hash.h"
#include "base/name.h"
#include "base/text.h"
#include "game/game.h"
#include "game/loose.h"
#include "system/folder.h"
#include <era/file-names.h>

#define SMALLEST_STAMPED ((guint64)64 * 1024)

EraGame *merge_originals(const EraGame *game, EraTask *task, GError **error)
{
    const char *folder = era_game_info(game)->path;
    g_auto(GStrv) replaced = folder ? era_game_replaced(folder) : NULL;
    return replaced && replaced[0] ? game_open_originals(folder, task, error)
                                   : era_game_ref((EraGame *)game);
}

static gboolean add_versions(gpointer key, gpointer file, gpointer checksum)
{
    for (const EraFile *version = file; version; version = era_file_original(version->below)) {
        g_autofree char *line = g_strdup_printf("%s %u %" G_GUINT64_FORMAT "\n", (const char *)key,
                                                version->entry->size, version->entry->id);
        g_checksum_update(checksum, (const guchar *)line, -1);
    }
    return FALSE;
}

static void add_name(GTree *files, const EraGame *game, const char *name)
{
    const EraFile *file = era_file_original(era_game_find(game, name, NULL));
    if (file)
        g_tree_insert(files, (gpointer)file->key, (gpointer)file);
}

char *merge_game_digest(const EraGame *originals, const GPtrArray *names)
{
    g_autoptr(GTree) files = g_tree_new_with_data(text_compare_keys, NULL);
    for (guint i = 0; i < names->len; i++) {
        /* The two files of a table are merged together. */
        g_autofree char *key = name_key(names->pdata[i]);
        g_autofree char *stem = name_without_ending(key, ".xml");
        g_autofree char *table = name_without_ending(stem, "_update");
        g_autofree char *main_file = g_strconcat(table, ".xml", NULL);
        g_autofree char *update_file = g_strconcat(table, "_update.xml", NULL);
        add_name(files, originals, key);
        add_name(files, originals, main_file);
        add_name(files, originals, update_file);
    }
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_tree_foreach(files, add_versions, checksum);
    return g_strdup(g_checksum_get_string(checksum));
}

char *merge_file_stamp(const char *name, const OsInfo *info)
{
    if (era_name_is_data(name) || info->size < SMALLEST_STAMPED)
        return NULL;
    return g_strdup_printf("%" G_GUINT64_FORMAT " %" G_GINT64_FORMAT, info->size, info->modified);
}

GHashTable *merge_files_by_name(const GPtrArray *files)
{
    GHashTable *table = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (guint i = 0; files && i < files->len; i++)
        g_hash_table_insert(table, name_fold(((const RecordedFile *)files->pdata[i])->name),
                            files->pdata[i]);
    return table;
}

static const RecordedFile *find_known(GHashTable *known, const EraFile *file)
{
    g_autofree char *folded = name_fold(file->name);
    return g_hash_table_lookup(known, folded);
}

static gboolean add_part(const guint8 *bytes, gsize size, gpointer fingerprinter, GError **error)
{
    fingerprinter_add(fingerprinter, bytes, size);
    return TRUE;
}

char *merge_digest(const EraFile *file, GError **error)
{
    g_autoptr(Fingerprinter) fingerprinter = fingerprinter_new();
    return era_file_stream(file, FALSE, add_part, fingerprinter, error)
               ? fingerprint_text(fingerprinter_finish(fingerprinter))
               : NULL;
}

char *merge_file_digest(const EraFile *file, GHashTable *known, char **stamp, GError **error)
{
    OsInfo info;
    g_autofree char *now = os_stat(file->path, &info) ? merge_file_stamp(file->name, &info) : NULL;
    const RecordedFile *recorded = now ? find_known(known, file) : NULL;
    char *digest = recorded && g_strcmp0(recorded->stamp, now) == 0 ? g_strdup(recorded->digest)
                                                                    : merge_digest(file, error);
    if (stamp)
        *stamp = g_steal_pointer(&now);
    return digest;
}

static gboolean has_recorded_files(const GPtrArray *files, const RecordedSource *source)
{
    g_autoptr(GHashTable) known = merge_files_by_name(source->files);
    gboolean same = files->len == source->files->len;
    for (guint i = 0; same && i < files->len; i++) {
        const RecordedFile *recorded = find_known(known, files->pdata[i]);
        g_autofree char *digest =
            recorded ? merge_file_digest(files->pdata[i], known, NULL, NULL) : NULL;
        same = digest && g_str_equal(digest, recorded->digest);
    }
    return same;
}

static char *find_changed_source(const EraGame *game, const RecordedSource *source)
{
    g_autoptr(EraMod) mod = era_mod_load(source->path, NULL, NULL);
    if (!mod)
        return g_strdup_printf("the mod in %s is gone", source->path);
    g_autoptr(GPtrArray) files = loose_files_of_mod(game, mod, NULL, NULL);
    if (files && has_recorded_files(files, source))
        return NULL;
    return g_strdup_printf("the mod \"%s\" has changed", mod->title);
}

static char *find_missing_file(const char *folder, const MergeRecord *record)
{
    g_autoptr(Folder) merged = folder_new(folder);
    for (guint i = 0; i < record->files->len; i++) {
        const char *name = ((const RecordedFile *)record->files->pdata[i])->name;
        g_autofree char *path = folder_find(merged, name, NULL);
        if (!path)
            return g_strdup_printf("its file %s is gone", name);
    }
    return NULL;
}

gboolean merge_find_stale(const EraGame *game, const char *folder, char **reason, GError **error)
{
    *reason = NULL;
    g_autoptr(MergeRecord) record = merge_record_load(folder, error);
    g_autoptr(EraGame) originals = record ? merge_originals(game, NULL, error) : NULL;
    if (!originals)
        return FALSE;
    if (!record->game) {
        *reason = g_strdup("erakit 1.0 made it, which could lose or double the mods' changes");
        return TRUE;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; !*reason && i < record->sources->len; i++) {
        const RecordedSource *source = record->sources->pdata[i];
        *reason = find_changed_source(originals, source);
        for (guint j = 0; j < source->files->len; j++)
            g_ptr_array_add(names, ((RecordedFile *)source->files->pdata[j])->name);
    }
    g_autofree char *digest = merge_game_digest(originals, names);
    if (!*reason && !g_str_equal(digest, record->game))
        *reason = g_strdup("the game's files have changed");
    if (!*reason)
        *reason = find_missing_file(folder, record);
    return TRUE;
}
