/* Finding a listed mod by its bare name. */
#include <era/workspace.h>

#include "base/fail.h"
#include "base/name.h"
#include "system/os.h"

static gboolean same_name(const char *a, const char *b)
{
    g_autofree char *first = name_fold(a);
    g_autofree char *second = name_fold(b);
    return g_str_equal(first, second);
}

/* A folder's name counts before a title, which several versions of a mod share. */
static int fit_of(const EraMod *mod, const EraManifestEntry *entry, const char *name)
{
    if (!mod)
        return 0;
    if (same_name(name_last_part(mod->folder), name))
        return 3;
    return same_name(mod->title, name) ? 1 + !!entry->enabled : 0;
}

char *era_workspace_find_mod(EraWorkspace *workspace, const char *name, GError **error)
{
    if (os_kind(name) != OS_MISSING || name_last_part(name) != name)
        return g_strdup(name);
    const EraWorkspaceOptions *options = era_workspace_options(workspace);
    g_autofree char *game = era_game_locate(options->game, NULL);
    g_autofree char *path = era_manifest_locate(options->manifest, game, NULL, NULL);
    g_autoptr(EraManifest) manifest = path ? era_manifest_load(path, NULL, NULL) : NULL;
    g_autofree char *best = NULL;
    g_autofree char *rival = NULL;
    int best_fit = 0;
    for (guint i = 0; manifest && i < manifest->n_entries; i++) {
        const EraManifestEntry *entry = &manifest->entries[i];
        g_autoptr(EraMod) mod = entry->folder ? era_mod_load(entry->folder, NULL, NULL) : NULL;
        int fit = fit_of(mod, entry, name);
        if (fit > best_fit) {
            best_fit = fit;
            g_clear_pointer(&rival, g_free);
            g_free(best);
            best = g_strdup(mod->folder);
        } else if (fit > 0 && fit == best_fit && !rival && !g_str_equal(best, mod->folder)) {
            rival = g_strdup(mod->folder);
        }
    }
    if (rival)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "several listed mods are called \"%s\": %s and %s. Name its folder", name,
                         best, rival);
    return g_strdup(best ? best : name);
}
