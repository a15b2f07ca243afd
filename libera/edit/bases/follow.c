/* Keeping the listed mods together with their bases. */
#include <era/changes.h>

#include "core/task.h"
#include "game/base.h"
#include "game/levels.h"
#include "game/path.h"

void era_workspace_follow_bases(EraWorkspace *workspace, EraTask *task)
{
    const EraWorkspaceOptions *places = era_workspace_options(workspace);
    g_autofree char *game = era_game_locate(places->game, NULL);
    g_autofree char *path = game ? era_manifest_locate(places->manifest, game, NULL, NULL) : NULL;
    g_autoptr(EraManifest) manifest = path ? era_manifest_load(path, NULL, NULL) : NULL;
    for (guint i = 0; manifest && i < manifest->n_entries; i++) {
        const char *level = manifest->entries[i].folder;
        g_autofree char *top = level ? levels_top(level) : NULL;
        g_autofree char *marker = top ? path_child(top, BASE_FILE, OS_FILE) : NULL;
        if (!marker || (places->mod && os_same_file(places->mod, top)))
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(EraWorkspace) own = era_workspace_with_mod(workspace, top);
        g_autoptr(EraChanges) changes = era_changes_begin(own, &error);
        if (changes)
            era_changes_set_title(changes, "Follow the new version of the base");
        if (!changes || !era_changes_game(changes, task, &error) ||
            !era_changes_commit(changes, task, &error))
            task_note_error(task, ERA_SEVERITY_WARNING, error);
        else if (era_changes_file(changes, 0))
            task_note(task, ERA_SEVERITY_INFO,
                      "%s: its changes were carried over to what its base has now", top);
    }
}

static gboolean is_listed(const EraManifest *manifest, const char *mod)
{
    for (guint i = 0; i < manifest->n_entries; i++) {
        const char *level = manifest->entries[i].folder;
        g_autofree char *top = level ? levels_top(level) : NULL;
        if (top && os_same_file(top, mod))
            return TRUE;
    }
    return FALSE;
}

/* A base that is listed and off stays so: it may be part of a merge. */
gboolean era_workspace_enable(EraWorkspace *workspace, EraTask *task, GError **error)
{
    const EraWorkspaceOptions *places = era_workspace_options(workspace);
    g_autofree char *game = era_game_locate(places->game, NULL);
    g_autofree char *path = era_manifest_locate(places->manifest, game, NULL, error);
    g_autoptr(EraManifest) manifest = path ? era_manifest_load(path, NULL, error) : NULL;
    g_auto(GStrv) bases = manifest ? base_chain(places->mod, path, game, error) : NULL;
    g_auto(GStrv) levels = bases ? era_mod_levels(places->mod, error) : NULL;
    if (!levels)
        return FALSE;
    g_autoptr(GStrvBuilder) wanted = g_strv_builder_new();
    for (char **base = bases; *base; base++)
        if (!is_listed(manifest, *base))
            g_strv_builder_add(wanted, *base);
    g_strv_builder_addv(wanted, (const char **)levels);
    g_auto(GStrv) folders = g_strv_builder_end(wanted);
    if (!era_manifest_swap(path, NULL, (const char *const *)folders, task, error))
        return FALSE;
    g_autoptr(EraWorkspace) all = era_workspace_with_mod(workspace, NULL);
    era_workspace_follow_bases(all, task);
    return TRUE;
}
