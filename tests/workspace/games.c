/* What a workspace shows, and what it reads again. */
#include "support.h"

#include "edit/changes.h"
#include "system/os.h"

#include <era/workspace.h>
#include <stdio.h>

#define CIVS "data/civs.xml"
#define LEADERS "data/leaders.xml"

static EraWorkspace *start(void)
{
    test_make_game("game");
    test_write("mod/" CIVS, "<Civs>1</Civs>");
    test_write("mod/" LEADERS, "<Leaders>1</Leaders>");
    test_write("other/" CIVS, "<Civs>other</Civs>");
    erakit(0, "manifest", "add", "other", "--manifest", "list.txt", "--game", "game");
    return test_keep(era_workspace_new(&(EraWorkspaceOptions){"game", "list.txt", .mod = "mod"}),
                     (GDestroyNotify)era_workspace_unref);
}

static const EraFile *find(EraWorkspace *workspace, EraView view, const char *name)
{
    g_autoptr(GError) error = NULL;
    EraGame *game = era_workspace_game(workspace, view, NULL, &error);
    g_assert_no_error(error);
    return era_game_find(test_keep(game, (GDestroyNotify)era_game_free), name, NULL);
}

static const XmbNode *root(EraWorkspace *workspace, EraView view, const char *name)
{
    const XmbDocument *document = era_file_document(find(workspace, view, name), NULL);
    g_assert_nonnull(document);
    return xmb_document_root(document);
}

static void test_views(void)
{
    EraWorkspace *workspace = start();
    g_assert_cmpstr(root(workspace, ERA_VIEW_LOADED, CIVS)->text, ==, "other");
    g_assert_cmpstr(root(workspace, ERA_VIEW_MOD, CIVS)->text, ==, "1");
    g_assert_nonnull(root(workspace, ERA_VIEW_BASE, CIVS)->first_child);

    g_autoptr(EraSnapshot) snapshot = era_workspace_snapshot(workspace, NULL);
    g_assert_cmpuint(snapshot->n_mods, ==, 1);
    g_assert_true(snapshot->manifest->entries[0].enabled);
    g_assert_cmpstr(snapshot->mods[0]->folder, !=, snapshot->mod->folder);
    g_autofree char *name = NULL;
    g_assert_true(era_snapshot_mod_of_file(snapshot, "mod/" CIVS, &name) == snapshot->mod);
    g_assert_cmpstr(name, ==, "data\\civs.xml");
    g_assert_null(era_snapshot_mod_of_file(snapshot, "list.txt", NULL));
}

static void test_reads_only_what_changed(void)
{
    EraWorkspace *workspace = start();
    const XmbNode *leaders = root(workspace, ERA_VIEW_MOD, LEADERS);
    const XmbNode *objects = root(workspace, ERA_VIEW_MOD, "data/objects.xml");
    const XmbNode *civs = root(workspace, ERA_VIEW_MOD, CIVS);
    test_write("mod/" CIVS, "<Civs>22</Civs>");
    g_assert_cmpstr(root(workspace, ERA_VIEW_MOD, CIVS)->text, ==, "22");
    g_assert_cmpstr(civs->text, ==, "1");
    g_assert_true(root(workspace, ERA_VIEW_MOD, LEADERS) == leaders);
    g_assert_true(root(workspace, ERA_VIEW_LOADED, "data/objects.xml") == objects);

    g_assert_true(os_remove("mod/" CIVS));
    g_assert_nonnull(find(workspace, ERA_VIEW_MOD, CIVS)->entry);
}

/* In place and at once, so that often neither the size nor the time tells. */
static void test_quick_edits_in_place(void)
{
    EraWorkspace *workspace = start();
    for (int digit = '2'; digit <= '9'; digit++) {
        root(workspace, ERA_VIEW_MOD, CIVS);
        FILE *file = fopen("mod/" CIVS, "r+b");
        g_assert_nonnull(file);
        fprintf(file, "<Civs>%c", digit);
        fclose(file);
        g_assert_cmpint(*root(workspace, ERA_VIEW_MOD, CIVS)->text, ==, digit);
    }
}

static void test_own_edit_is_not_read_again(void)
{
    EraWorkspace *workspace = start();
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, NULL);
    const EraFile *file = era_game_find(era_changes_game(changes, NULL, NULL), CIVS, NULL);
    changes_set_text(changes, file, xmb_document_root(era_file_document(file, NULL)), "5");
    g_assert_true(changes_apply(changes, NULL));
    file = era_game_find(era_changes_game(changes, NULL, NULL), CIVS, NULL);
    g_assert_true(era_changes_commit(changes, NULL, NULL));
    g_assert_true(root(workspace, ERA_VIEW_MOD, CIVS) ==
                  xmb_document_root(era_file_document(file, NULL)));
    test_write("mod/" CIVS, "<Civs>6</Civs>");
    g_assert_cmpstr(root(workspace, ERA_VIEW_MOD, CIVS)->text, ==, "6");
}

static void test_unsaved_text(void)
{
    EraWorkspace *workspace = start();
    g_autoptr(GBytes) text = g_bytes_new_static("<A>new</A>", 10);
    era_workspace_set_unsaved(workspace, "mod/" CIVS, text);
    era_workspace_set_unsaved(workspace, "mod/data/fresh.xml", text);
    g_assert_cmpstr(root(workspace, ERA_VIEW_MOD, CIVS)->text, ==, "new");
    g_assert_cmpstr(root(workspace, ERA_VIEW_MOD, "data/fresh.xml")->text, ==, "new");
    g_assert_cmpstr(test_read("mod/" CIVS), ==, "<Civs>1</Civs>");
    g_assert_null(find(workspace, ERA_VIEW_LOADED, "data/fresh.xml"));

    era_workspace_set_unsaved(workspace, "mod/" CIVS, NULL);
    g_assert_cmpstr(root(workspace, ERA_VIEW_MOD, CIVS)->text, ==, "1");
}

static void test_bare_names(void)
{
    start();
    g_assert_true(g_setenv("ERAKIT_GAME", "game", TRUE));
    g_assert_true(g_setenv("ERAKIT_MANIFEST", "list.txt", TRUE));
    erakit(0, "mod", "new", "far/away", "--title", "Far Off", "--enable");
    erakit(0, "mod", "add", "AWAY", CIVS);
    erakit(0, "set", "far/away/ModData/data/civs.xml", "//Civ[1]/Name", "Guild");
    g_assert_false(test_exists("AWAY"));
    assert_json(erakit(0, "mod", "history", "far off", "--json"), "steps.#", "2");
    assert_contains(erakit(1, "diff", "--mod", "away")->out, "Guild");

    erakit(0, "mod", "new", "near/away", "--enable");
    assert_contains(erakit(1, "mod", "history", "away")->err, "several listed mods");
    /* A folder that is there comes first. */
    erakit(0, "mod", "new", "away");
    assert_json(erakit(0, "mod", "history", "away", "--json"), "steps.#", "0");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/workspace/views", test_views);
    test_add("/workspace/reads-only-what-changed", test_reads_only_what_changed);
    test_add("/workspace/quick-edits-in-place", test_quick_edits_in_place);
    test_add("/workspace/own-edit-is-not-read-again", test_own_edit_is_not_read_again);
    test_add("/workspace/unsaved-text", test_unsaved_text);
    test_add("/workspace/bare-names", test_bare_names);
    return g_test_run();
}
