#include "merge/mods.h"

#include "game/base.h"
#include "game/loose.h"
#include "game/path.h"

#include <string.h>

static guint find_mod(const EraMerge *merge, const char *top)
{
    for (guint i = 0; i < merge->mods->len; i++)
        if (os_same_file(merge_mod(merge, i)->mod->folder, top))
            return i;
    return NO_MOD;
}

static gboolean append_mod(EraMerge *merge, const char *folder, guint parent, gboolean is_base,
                           GError **error)
{
    MergeMod mod = {.mod = era_mod_load(folder, NULL, error), .parent = parent, .is_base = is_base};
    if (!mod.mod)
        return FALSE;
    mod.path = path_absolute(folder);
    g_array_append_val(merge->mods, mod);
    return TRUE;
}

/* The mods that the caller names and their bases. */
typedef struct {
    const char *const *folders;
    GPtrArray *tops;
    GPtrArray *chains;
} Named;

static gboolean is_named(const Named *named, const char *top)
{
    for (guint i = 0; i < named->tops->len; i++)
        if (os_same_file(named->tops->pdata[i], top))
            return TRUE;
    return FALSE;
}

/* Adds the named mod `index`, unless it has to wait for a base that is named later. */
static gboolean try_mod(EraMerge *merge, const Named *named, guint index, gboolean *added,
                        GError **error)
{
    char **chain = named->chains->pdata[index];
    for (char **base = chain; *base; base++)
        if (find_mod(merge, *base) == NO_MOD && is_named(named, *base))
            return TRUE;
    guint parent = NO_MOD;
    for (char **base = chain; *base; base++) {
        if (find_mod(merge, *base) == NO_MOD && !append_mod(merge, *base, parent, TRUE, error))
            return FALSE;
        parent = find_mod(merge, *base);
    }
    *added = TRUE;
    return append_mod(merge, named->folders[index], parent, FALSE, error);
}

static gboolean add_in_order(EraMerge *merge, const Named *named, GError **error)
{
    g_autofree gboolean *added = g_new0(gboolean, named->tops->len);
    for (guint reached = 0; reached < named->tops->len; reached++) {
        for (guint i = 0; i <= reached; i++) {
            if (added[i])
                continue;
            if (!try_mod(merge, named, i, &added[i], error))
                return FALSE;
            /* Those that wait for it come next. */
            i = added[i] ? G_MAXUINT : i;
        }
    }
    return TRUE;
}

/* Mods with one title are called by their paths. */
static void give_titles(const EraMerge *merge)
{
    for (guint i = 0; i < merge->mods->len; i++) {
        MergeMod *mod = merge_mod(merge, i);
        gboolean shared = FALSE;
        for (guint j = 0; j < merge->mods->len; j++)
            shared |= i != j && strcmp(mod->mod->title, merge_mod(merge, j)->mod->title) == 0;
        mod->title = g_strdup(shared ? mod->path : mod->mod->title);
    }
}

gboolean merge_list_mods(EraMerge *merge, const EraGame *game, const char *const *folders,
                         const char *manifest, EraTask *task, GError **error)
{
    g_autoptr(GPtrArray) tops = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) chains = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (const char *const *folder = folders; *folder; folder++) {
        g_autoptr(EraMod) mod = era_mod_load(*folder, NULL, error);
        char **chain = mod ? base_chain(*folder, manifest, era_game_info(game)->path, error) : NULL;
        if (!chain)
            return FALSE;
        g_ptr_array_add(tops, g_strdup(mod->folder));
        g_ptr_array_add(chains, chain);
    }
    if (!add_in_order(merge, &(Named){folders, tops, chains}, error))
        return FALSE;
    give_titles(merge);
    for (guint i = 0; i < merge->mods->len; i++) {
        MergeMod *mod = merge_mod(merge, i);
        mod->files = loose_files_of_mod(game, mod->mod, task, error);
        if (!mod->files)
            return FALSE;
    }
    return TRUE;
}
