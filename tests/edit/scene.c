#include "scene.h"

#include <xmb/edit.h>

void scene_start(void)
{
    test_make_game("game");
    g_assert_true(g_setenv("ERAKIT_GAME", "game", TRUE));
    g_assert_true(g_setenv("ERAKIT_MANIFEST", "ModManifest.txt", TRUE));
    erakit(0, "mod", "new", "m");
}

EraChanges *scene_begin(const char *mod)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraWorkspace) workspace = era_workspace_new(&(EraWorkspaceOptions){.mod = mod});
    EraChanges *changes = era_changes_begin(workspace, &error);
    g_assert_no_error(error);
    return changes;
}

const char *scene_state(const char *folder)
{
    const char *state = "";
    g_auto(GStrv) names = g_strsplit(test_list(folder), "\n", -1);
    for (char **name = names; *name && **name; name++) {
        g_autofree char *sum = g_compute_checksum_for_bytes(
            G_CHECKSUM_SHA1, test_read_bytes(test_format("%s/%s", folder, *name)));
        state = test_format("%s%s %s\n", state, *name, sum);
    }
    return state;
}

const char *scene_get(const char *path, const char *xpath)
{
    g_autoptr(XmbDocument) document = xmb_document_load(path, NULL);
    g_assert_nonnull(document);
    g_auto(GStrv) values = xmb_document_get(document, xpath, NULL);
    return values ? test_keep(g_strjoinv("\n", values), g_free) : "";
}
