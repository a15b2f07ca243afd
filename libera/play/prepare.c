/* Getting ready to play. */
#include <era/play.h>

#include "base/name.h"
#include "game/path.h"

#include <era/check.h>

typedef struct {
    EraModList *list;
    GPtrArray *problems;
} Preparing;

/* It takes `fix`. */
static EraPlayProblem *add_problem(const Preparing *preparing, const EraMod *mod, const char *cause,
                                   char *fix)
{
    EraPlayProblem *problem = g_new0(EraPlayProblem, 1);
    problem->cause = g_strdup(cause);
    problem->fix = fix;
    problem->mod = mod ? g_strdup(mod->folder) : NULL;
    problem->title = mod ? g_strdup(mod->title) : NULL;
    g_ptr_array_add(preparing->problems, problem);
    return problem;
}

static char *suggest_fix(const EraMod *mod)
{
    return g_strdup_printf("Correct it in \"%s\", or turn that mod off.", mod->title);
}

static const EraMod *mod_of_path(const EraModList *list, const char *path)
{
    for (guint i = 0; path && i < list->n_mods; i++)
        if (list->mods[i]->mod && path_is_within(path, list->mods[i]->folder))
            return list->mods[i]->mod;
    return NULL;
}

static void add_failure(const Preparing *preparing, const GError *failure)
{
    g_autoptr(EraNote) note = era_note_new(ERA_SEVERITY_ERROR, failure);
    const EraMod *mod = mod_of_path(preparing->list, note->file);
    g_autofree char *cause =
        g_strconcat("The mods cannot be merged: ", mod ? note->cause : note->message, NULL);
    EraPlayProblem *problem = add_problem(
        preparing, mod, cause,
        mod ? suggest_fix(mod)
            : g_strdup("Put that right, or the game misses some of the mods' changes."));
    problem->path = mod ? g_strdup(note->file) : NULL;
    problem->line = note->line;
}

static void add_unloaded(const Preparing *preparing, const EraListedMod *listed)
{
    g_autofree char *cause = g_strdup_printf("%s is turned on, but the game cannot load it",
                                             name_last_part(listed->folder));
    add_problem(preparing, listed->mod, cause,
                g_strdup(listed->mod ? "Move it into the folder Mods beside the list of mods."
                                     : "Install it again, or remove it from the list."));
}

static gboolean is_same_fault(const EraFinding *a, const EraFinding *b)
{
    return g_str_equal(a->rule, b->rule) && g_str_equal(a->record, b->record) &&
           g_str_equal(a->name, b->name) && (*a->record || g_str_equal(a->file->key, b->file->key));
}

/* Takes those of `errors` that the mod has on its own, so that each leads to the mod's file and not
 * to the merged one. */
static void claim_errors(const Preparing *preparing, EraWorkspace *workspace, const EraMod *mod,
                         GPtrArray *errors)
{
    g_autoptr(EraWorkspace) its = era_workspace_with_mod(workspace, mod->folder);
    g_autoptr(EraGame) game = era_workspace_game(its, ERA_VIEW_MOD, NULL, NULL);
    g_autoptr(EraCheck) check = game ? era_check_game(game, NULL, NULL, NULL) : NULL;
    for (guint i = 0; check && i < check->n_findings; i++) {
        const EraFinding *own = &check->findings[i];
        guint match = 0;
        if (own->severity != ERA_SEVERITY_ERROR ||
            !g_ptr_array_find_with_equal_func(errors, own, (GEqualFunc)is_same_fault, &match))
            continue;
        g_ptr_array_remove_index(errors, match);
        const char *label = era_check_fix_label(check, i);
        EraPlayProblem *problem = add_problem(
            preparing, mod, own->message, label ? g_strconcat(label, ".", NULL) : suggest_fix(mod));
        problem->path = g_strdup(own->file->path);
        problem->line = own->file->path ? own->line : 0;
        problem->is_fixable = label != NULL;
    }
}

static gboolean check_loaded(const Preparing *preparing, EraWorkspace *workspace, EraPlay *play,
                             EraTask *task, GError **error)
{
    g_autoptr(EraGame) game = era_workspace_game(workspace, ERA_VIEW_LOADED, task, error);
    g_autoptr(EraCheck) check = game ? era_check_game(game, NULL, task, error) : NULL;
    if (!check)
        return FALSE;
    play->warnings = check->warnings;
    g_autoptr(GPtrArray) errors = g_ptr_array_new();
    for (guint i = 0; i < check->n_findings; i++)
        if (check->findings[i].severity == ERA_SEVERITY_ERROR)
            g_ptr_array_add(errors, &check->findings[i]);

    for (guint i = preparing->list->n_mods; i-- > 0;) {
        const EraListedMod *listed = preparing->list->mods[i];
        if (!listed->enabled)
            continue;
        play->n_mods += listed->mod != NULL;
        if (!listed->mod || (listed->state == ERA_LINE_UNREADABLE && !preparing->list->merged))
            add_unloaded(preparing, listed);
        else if (errors->len > 0)
            claim_errors(preparing, workspace, listed->mod, errors);
    }
    for (guint i = 0; i < errors->len; i++)
        add_problem(preparing, NULL, ((const EraFinding *)errors->pdata[i])->message,
                    g_strdup("No mod has this on its own. Look at the mods' conflicts, or turn one "
                             "of them off."));
    return TRUE;
}

static gboolean prepare_mods(EraWorkspace *workspace, const char *manifest, EraPlay *play,
                             GPtrArray *problems, EraTask *task, GError **error)
{
    g_autoptr(EraModList) before = era_mod_list_load(manifest, error);
    g_autoptr(GError) failure = NULL;
    /* Ending a pause goes on past a merge that fails, which the update then finds again. */
    if (!before ||
        (before->paused &&
         !era_mod_list_change(workspace, &(EraListChange){ERA_LIST_RESUME}, NULL, error)))
        return FALSE;
    if (!era_mod_list_change(workspace, &(EraListChange){ERA_LIST_UPDATE}, task, &failure) &&
        g_error_matches(failure, ERA_ERROR, ERA_ERROR_CANCELLED)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    g_autoptr(EraModList) list = era_mod_list_load(manifest, error);
    const Preparing preparing = {list, problems};
    if (list && failure)
        add_failure(&preparing, failure);
    return list && check_loaded(&preparing, workspace, play, task, error);
}

static void check_archives(const char *game, EraUnpatchedFunc is_unpatched, GPtrArray *problems)
{
    g_auto(GStrv) replaced = era_game_replaced(game);
    g_autofree char *executable = *replaced ? era_game_executable(game, NULL) : NULL;
    if (!executable || !is_unpatched || !is_unpatched(executable))
        return;
    g_autofree char *cause = g_strdup_printf(
        "%s is a rebuilt archive, on which the game crashes until it is patched", *replaced);
    add_problem(&(Preparing){NULL, problems}, NULL, cause,
                g_strdup("Apply the patches, or restore the original archive."))
        ->needs_patch = TRUE;
}

EraPlay *era_play_prepare(EraWorkspace *workspace, gboolean without_mods,
                          EraUnpatchedFunc is_unpatched, EraTask *task, GError **error)
{
    const EraWorkspaceOptions *places = era_workspace_options(workspace);
    g_autofree char *game = era_game_locate(places->game, error);
    if (!game)
        return NULL;
    g_autoptr(EraPlay) play = g_new0(EraPlay, 1);
    play->uri = era_game_play_uri(game);
    /* Before the game's first start there is no list, and so there are no mods. */
    g_autofree char *manifest = era_manifest_locate(places->manifest, game, NULL, NULL);
    GPtrArray *problems = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    check_archives(game, is_unpatched, problems);
    gboolean ready =
        !manifest ||
        (without_mods
             ? era_mod_list_change(workspace, &(EraListChange){ERA_LIST_PAUSE}, task, error)
             : prepare_mods(workspace, manifest, play, problems, task, error));
    play->n_problems = problems->len;
    play->problems = (EraPlayProblem **)g_ptr_array_free(problems, FALSE);
    return ready ? g_steal_pointer(&play) : NULL;
}

void era_play_free(EraPlay *play)
{
    if (!play)
        return;
    for (guint i = 0; i < play->n_problems; i++) {
        EraPlayProblem *problem = play->problems[i];
        g_free(problem->cause);
        g_free(problem->fix);
        g_free(problem->mod);
        g_free(problem->title);
        g_free(problem->path);
        g_free(problem);
    }
    g_free(play->problems);
    g_free(play);
}
