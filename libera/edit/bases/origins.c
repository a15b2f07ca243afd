#include "edit/bases/origins.h"

#include "base/name.h"
#include "edit/changes-private.h"
#include "game/base.h"
#include "game/path.h"
#include <era/file-names.h>

gboolean origins_put(EraChanges *changes, const char *name, GBytes *bytes, GError **error)
{
    g_autofree char *path = base_origin_path(changes->folder, name);
    Change *change = changes_touch(changes, path, error);
    if (change)
        changes_set(changes, change, bytes);
    return change != NULL;
}

static gboolean update_origin(EraChanges *changes, const EraGame *base, const char *name,
                              GError **error)
{
    gboolean stays = FALSE;
    g_free(changes_path(changes, name, &stays, NULL));
    g_autofree char *path = base_origin_path(changes->folder, name);
    const EraFile *file = era_game_find(base, name, NULL);
    gboolean kept = os_kind(path) != OS_MISSING || changes_has(changes, path);
    if (stays ? !file || kept : !kept)
        return TRUE;
    g_autoptr(GBytes) bytes = stays ? era_file_read(file, error) : NULL;
    return (bytes || !stays) && origins_put(changes, name, bytes, error);
}

gboolean origins_update(EraChanges *changes, GError **error)
{
    g_autofree char *marker = path_child(changes->folder, BASE_FILE, OS_FILE);
    g_autoptr(EraGame) base = NULL;
    for (guint i = 0; marker && i < changes->changed->len; i++) {
        const Change *change = changes->changed->pdata[i];
        if (!change->in_level || !era_name_is_document(change->shown.name))
            continue;
        base = base ? base : era_workspace_game(changes->workspace, ERA_VIEW_BASE, NULL, error);
        if (!base || !update_origin(changes, base, change->shown.name, error))
            return FALSE;
    }
    return TRUE;
}

gboolean origins_add_copy(EraChanges *changes, const char *name, const EraFile *source,
                          GError **error)
{
    g_autofree char *marker = path_child(changes->folder, BASE_FILE, OS_FILE);
    const EraFile *origin = marker ? era_file_base(source) : NULL;
    if (!origin)
        return TRUE;
    g_autoptr(GBytes) bytes = era_file_read(origin, error);
    return bytes && origins_put(changes, name, bytes, error);
}
