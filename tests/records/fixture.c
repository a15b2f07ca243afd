#include "fixture.h"

#include <era/table.h>
#include <xmb/edit.h>

const char *xpath(const char *name, const char *expression)
{
    g_autoptr(XmbDocument) document = xmb_document_load(test_format("mod/%s", name), NULL);
    g_assert_nonnull(document);
    g_auto(GStrv) values = xmb_document_get(document, expression, NULL);
    const char *text = "";
    for (char **value = values; value && *value; value++)
        text = test_format("%s%s\n", text, *value);
    return text;
}

EraWorkspace *workspace_of(const char *game)
{
    return test_keep(era_workspace_new(&(EraWorkspaceOptions){.game = game, .mod = "mod"}),
                     (GDestroyNotify)era_workspace_unref);
}

const EraData *data_of(EraWorkspace *workspace, EraView view)
{
    g_autoptr(GError) error = NULL;
    EraGame *game = era_workspace_game(workspace, view, NULL, &error);
    g_assert_no_error(error);
    EraData *data = era_data_load(test_keep(game, (GDestroyNotify)era_game_free), NULL, &error);
    g_assert_no_error(error);
    return test_keep(data, (GDestroyNotify)era_data_free);
}

const char *edit_list(EraWorkspace *workspace, const EraEdit *edits, guint count)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, &error);
    g_assert_no_error(error);
    if (era_changes_edit(changes, edits, count, NULL, &error))
        era_changes_commit(changes, NULL, &error);
    return error ? test_format("%s", error->message) : "";
}

const char *import_dry(EraWorkspace *workspace, GBytes *csv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, &error);
    g_assert_no_error(error);
    if (!era_changes_import(changes, csv, "t.csv", NULL, &error))
        return test_format("%s", error->message);
    const char *text = "";
    for (guint i = 0; era_changes_file(changes, i); i++) {
        g_autoptr(EraDiff) diff = era_changes_diff(changes, i, NULL, NULL);
        g_assert_cmpuint(era_diff_count(diff), >, 0);
        for (guint j = 0; j < era_diff_count(diff); j++)
            text = test_format("%s%s\n", text, era_diff_get(diff, j)->summary);
    }
    return text;
}
