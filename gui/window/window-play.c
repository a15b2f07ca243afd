/* Play, and keeping what the game loads merged and current. */
#include "window/window-private.h"

#include "core/object.h"
#include "core/work.h"
#include "jobs/list-jobs.h"
#include "jobs/mod-jobs.h"
#include "pages/mods/play-dialog.h"
#include "widgets/dialogs.h"

static void start_game(GuiWindow *self)
{
    const GameState *state = gui_session_state(self->session);
    const char *uri = state->snapshot->folder ? era_game_play_uri(state->snapshot->folder) : NULL;
    if (!uri) {
        gui_session_tell(self->session,
                         "Ready to play. The game is not from Steam, so start it as you always do");
        return;
    }
    gboolean unsaved = gui_edit_page_count_unsaved(self->edit_page) > 0;
    gui_session_tell(self->session, unsaved ? "Starting the game, without your unsaved changes"
                                            : "Starting the game");
    window_show_uri(self, uri, "Steam could not be started");
}

static void on_prepared(GuiWindow *self, GuiJob *job)
{
    const EraPlay *play = job->data;
    if (!play || !self->session)
        return;
    if (play->n_problems == 0) {
        start_game(self);
        return;
    }
    AdwMessageDialog *dialog = play_dialog_new(GTK_WIDGET(self), self->session, play);
    signal_follow(dialog, "response::play", start_game, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiWindow *self = data;
    gboolean without_mods = !g_str_equal(g_action_get_name(G_ACTION(action)), "play");
    GuiJob *job = job_prepare_play(without_mods);
    signal_follow(job, "finished", on_prepared, self);
    if (!without_mods)
        gui_session_tell(self->session, "Checking your mods…");
    gui_session_submit(self->session, job);
}

static void on_show_conflicts(GSimpleAction *action, GVariant *search, gpointer data)
{
    GuiWindow *self = data;
    window_show_page(self, "mods");
    gui_mods_page_show_conflicts(self->mods_page, g_variant_get_string(search, NULL));
}

static void list_folder_chosen(gpointer data, const char *const *paths)
{
    GuiWindow *self = data;
    g_autofree char *archive = g_build_filename(paths[0], "root.era", NULL);
    if (g_file_test(archive, G_FILE_TEST_EXISTS)) {
        gui_session_tell(self->session, "That is the game’s own folder. Its list of mods lies in "
                                        "AppData/Local/Halo Wars");
        return;
    }
    gui_session_set_manifest(self->session, paths[0]);
}

static void on_choose_list(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    choose_paths(self, CHOOSE_FOLDER, "Choose the Folder “Halo Wars” in AppData/Local", NULL,
                 list_folder_chosen);
}

static void on_enable_mod(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiWindow *self = data;
    const GameState *state = gui_session_state(self->session);
    if (state && !state->snapshot->manifest_path)
        window_show_page(self, "home");
    else if (state && state->snapshot->mod)
        gui_session_submit(self->session,
                           job_list(ERA_LIST_ENABLE, state->snapshot->mod->folder, NULL));
}

/* Not twice in a row, since a mark that cannot be removed would ask for it without end. */
static void end_waiting(GuiWindow *self)
{
    const GameState *state = gui_session_state(self->session);
    if (state->mod_waits && !self->mod_waited)
        gui_session_submit(self->session, job_end_waiting(state->snapshot->mod->folder));
    self->mod_waited = state->mod_waits;
}

typedef struct {
    GameState *state;
    gboolean is_current;
} Freshness;

static gboolean freshness_run(gpointer data, EraTask *task, GError **error)
{
    Freshness *freshness = data;
    const GameState *state = freshness->state;
    freshness->is_current = era_mod_list_is_current(state->workspace, state->mods);
    return TRUE;
}

/* A merge that fails is tried again with the next state. The Mods page and Play say why. */
static void on_updated(GuiWindow *self, GuiJob *job)
{
    self->just_merged = self->session && job->number;
    if (self->just_merged)
        gui_session_refresh(self->session);
}

static void freshness_done(gpointer owner, gpointer data, const GError *error)
{
    GuiWindow *self = owner;
    if (((Freshness *)data)->is_current)
        return;
    GuiJob *job = job_update_quietly();
    signal_follow(job, "finished", on_updated, self);
    gui_session_submit(self->session, job);
}

static void freshness_free(gpointer data)
{
    game_state_unref(((Freshness *)data)->state);
    g_free(data);
}

/* Other programs change mods and the manifest, too. */
static void keep_merged(GuiWindow *self)
{
    static const WorkKind kind = {freshness_run, freshness_done, freshness_free};
    GameState *state = gui_session_state(self->session);
    gboolean just_merged = self->just_merged;
    self->just_merged = FALSE;
    work_cancel(&self->checking_merge);
    if (just_merged || !state->game || !state->mods ||
        (!state->mods->merged && !state->snapshot->mods_overlap))
        return;
    Freshness *freshness = g_new(Freshness, 1);
    *freshness = (Freshness){game_state_ref(state)};
    work_start(&self->checking_merge, &kind, self, freshness);
}

static void on_destroy(GuiWindow *self)
{
    work_cancel(&self->checking_merge);
}

void window_follow_mods(GuiWindow *self)
{
    static const GActionEntry entries[] = {
        {"play", on_play},
        {"play-without-mods", on_play},
        {"show-conflicts", on_show_conflicts, "s"},
        {"choose-list", on_choose_list},
        {"enable-mod", on_enable_mod},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    actions_enable(G_ACTION_MAP(self), "play", FALSE);
    signal_follow(self->session, "changed", end_waiting, self);
    signal_follow(self->session, "changed", keep_merged, self);
    g_signal_connect(self, "destroy", G_CALLBACK(on_destroy), NULL);
}
