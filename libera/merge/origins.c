#include "merge/origins.h"

#include "base/hash.h"
#include "base/name.h"
#include "game/base.h"
#include "game/loose.h"
#include "game/merge-state.h"

const EraFile *origins_find_in_game(const EraGame *game, const char *name)
{
    const EraFile *file = era_file_original(era_game_find(game, name, NULL));
    return file ? file : era_game_find_in_maps(game, name);
}

EraFile *origins_find_kept(const char *folder, const char *name)
{
    g_autoptr(EraMod) mod = era_mod_load(folder, NULL, NULL);
    g_autofree char *plain = name_without_ending(name, ".xmb");
    return mod ? base_origin(mod->folder, plain) : NULL;
}

static gboolean add_base(const Origins *origins, const char *folder, GError **error)
{
    g_autoptr(EraMod) base = era_mod_load(folder, NULL, error);
    GPtrArray *files = base ? loose_files_of_mod(origins->originals, base, NULL, error) : NULL;
    if (files)
        g_ptr_array_extend_and_steal(origins->inherited, files);
    return files != NULL;
}

static void find_origins(const Origins *origins, gboolean has_base)
{
    g_autoptr(GHashTable) of_bases = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < origins->inherited->len; i++) {
        EraFile *file = origins->inherited->pdata[i];
        g_hash_table_insert(of_bases, (gpointer)file->key, file);
    }
    for (guint i = 0; i < origins->files->len; i++) {
        const EraFile *file = origins->files->pdata[i];
        g_autofree char *plain = name_without_ending(file->name, ".xmb");
        EraFile *kept = has_base ? base_origin(origins->mod->folder, plain) : NULL;
        g_ptr_array_add(origins->kept, kept);
        const EraFile *origin = kept ? kept : g_hash_table_lookup(of_bases, file->key);
        g_ptr_array_add(
            origins->origins,
            (gpointer)(origin ? origin : origins_find_in_game(origins->originals, file->name)));
    }
}

Origins *origins_new(const EraGame *game, const char *folder, const char *manifest, EraTask *task,
                     GError **error)
{
    const EraGameInfo *info = era_game_info(game);
    g_autoptr(Origins) origins = g_new0(Origins, 1);
    origins->origins = g_ptr_array_new();
    origins->inherited = g_ptr_array_new_with_free_func((GDestroyNotify)file_free);
    origins->kept = g_ptr_array_new_with_free_func((GDestroyNotify)file_free);
    origins->mod = era_mod_load(folder, NULL, error);
    origins->originals = origins->mod ? merge_originals(game, task, error) : NULL;
    g_auto(GStrv) bases =
        origins->originals
            ? base_chain(folder, manifest ? manifest : info->manifest, info->path, error)
            : NULL;
    origins->files =
        bases ? loose_files_of_mod(origins->originals, origins->mod, task, error) : NULL;
    if (!origins->files)
        return NULL;
    for (char **base = bases; *base; base++)
        if (!add_base(origins, *base, error))
            return NULL;
    find_origins(origins, bases[0] != NULL);
    return g_steal_pointer(&origins);
}

void origins_free(Origins *origins)
{
    if (!origins)
        return;
    era_mod_free(origins->mod);
    g_clear_pointer(&origins->files, g_ptr_array_unref);
    g_ptr_array_unref(origins->origins);
    g_ptr_array_unref(origins->inherited);
    g_ptr_array_unref(origins->kept);
    era_game_free(origins->originals);
    g_free(origins);
}
