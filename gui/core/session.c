#include "core/session.h"

#include "core/object.h"
#include "core/watch.h"
#include "core/work.h"

struct _GuiSession {
    GObject parent;
    EraSettings *settings;
    char *settings_problem; /* until it was told */
    EraWorkspace *workspace;
    GameState *state;
    GuiQueue *queue;
    GPtrArray *early_jobs;
    GCancellable *loading;
    Watch *manifest_watch;
};

typedef struct {
    EraWorkspace *workspace;
    GameState *state;
} Load;

G_DEFINE_FINAL_TYPE(GuiSession, gui_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint editing_signal;
static guint message_signal;

GuiSession *gui_session_new(void)
{
    return g_object_new(GUI_TYPE_SESSION, NULL);
}

GameState *gui_session_state(GuiSession *self)
{
    return self->state;
}

GuiQueue *gui_session_queue(GuiSession *self)
{
    return self->queue;
}

EraSettings *gui_session_settings(GuiSession *self)
{
    return self->settings;
}

EraWorkspace *gui_session_workspace(GuiSession *self)
{
    return self->workspace;
}

static void use_workspace(GuiSession *self, EraWorkspace *workspace)
{
    work_discard(self->workspace, (GDestroyNotify)era_workspace_unref);
    self->workspace = workspace;
}

void gui_session_tell(GuiSession *self, const char *text)
{
    g_signal_emit(self, message_signal, 0, text);
}

static gboolean load_run(gpointer data, EraTask *task, GError **error)
{
    Load *load = data;
    load->state = game_state_load(load->workspace, task);
    return TRUE;
}

static void on_manifest_changed(gpointer self)
{
    gui_session_refresh(self);
}

static void watch_manifest(GuiSession *self)
{
    const char *path = self->state->snapshot->manifest_path;
    if (self->manifest_watch && g_strcmp0(watch_path(self->manifest_watch), path) == 0)
        return;
    g_clear_pointer(&self->manifest_watch, watch_free);
    if (path)
        self->manifest_watch = watch_new(path, on_manifest_changed, self);
}

static void load_done(gpointer owner, gpointer data, const GError *error)
{
    GuiSession *self = owner;
    work_discard(self->state, game_state_unref);
    self->state = game_state_ref(((Load *)data)->state);
    watch_manifest(self);
    g_signal_emit(self, changed_signal, 0);

    while (self->early_jobs->len > 0)
        gui_session_submit(self, g_ptr_array_steal_index(self->early_jobs, 0));
    if (self->settings_problem)
        gui_session_tell(self, self->settings_problem);
    g_clear_pointer(&self->settings_problem, g_free);
}

static void load_free(gpointer data)
{
    Load *load = data;
    era_workspace_unref(load->workspace);
    game_state_unref(load->state);
    g_free(load);
}

void gui_session_refresh(GuiSession *self)
{
    static const WorkKind kind = {load_run, load_done, load_free};
    Load *load = g_new0(Load, 1);
    load->workspace = era_workspace_ref(self->workspace);
    work_start(&self->loading, &kind, self, load);
}

static EraSettings *copy_settings(const EraSettings *settings)
{
    EraSettings *copy = era_settings_new();
    *copy = *settings;
    char **texts[] = {&copy->game, &copy->manifest, &copy->extract_folder, &copy->build_folder,
                      &copy->mod};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = g_strdup(*texts[i]);
    return copy;
}

static void enqueue(GuiSession *self, GuiJob *job)
{
    job->workspace = era_workspace_ref(self->workspace);
    job->settings = copy_settings(self->settings);
    gui_queue_add(self->queue, job);
    g_object_unref(job);
}

void gui_session_submit(GuiSession *self, GuiJob *job)
{
    if (!self->state) {
        g_ptr_array_add(self->early_jobs, job);
        return;
    }
    if (job->flags & JOB_EDITS_DATA)
        g_signal_emit(self, editing_signal, 0);
    job->game = g_strdup(self->state->snapshot->folder);
    job->manifest = g_strdup(self->state->snapshot->manifest_path);
    enqueue(self, job);
}

static gboolean save_settings(GuiJob *job, EraTask *task, GError **error)
{
    return era_settings_save(job->settings, error);
}

void gui_session_save_settings(GuiSession *self)
{
    /* The library looks for the game in the saved settings, so look again once they are saved. */
    enqueue(self,
            gui_job_new(save_settings, JOB_QUICK | JOB_CHANGES_GAME, NULL, "Save the preferences"));
}

void gui_session_set_game(GuiSession *self, const char *folder)
{
    /* A slip in the file chooser must not cost the game that was found. */
    g_autoptr(GError) error = NULL;
    g_autofree char *game = folder ? era_game_locate(folder, &error) : NULL;
    if (error) {
        gui_session_tell(self, "That is not the game’s folder, which holds root.era");
        return;
    }
    EraWorkspaceOptions options = *era_workspace_options(self->workspace);
    options.game = game;
    options.map = NULL;
    use_workspace(self, era_workspace_new(&options));
    text_set(&self->settings->game, game);
    gui_session_save_settings(self);
}

void gui_session_set_manifest(GuiSession *self, const char *path)
{
    EraWorkspaceOptions options = *era_workspace_options(self->workspace);
    options.manifest = path;
    use_workspace(self, era_workspace_new(&options));
    text_set(&self->settings->manifest, path);
    gui_session_save_settings(self);
}

void gui_session_set_mod(GuiSession *self, const char *folder)
{
    text_set(&self->settings->mod, folder);
    use_workspace(self, era_workspace_with_mod(self->workspace, self->settings->mod));
    gui_session_save_settings(self);
}

void gui_session_set_map(GuiSession *self, const char *map)
{
    EraWorkspaceOptions options = *era_workspace_options(self->workspace);
    options.map = map;
    use_workspace(self, era_workspace_new(&options));
    gui_session_refresh(self);
}

const char *gui_session_map(GuiSession *self)
{
    return era_workspace_options(self->workspace)->map;
}

static void on_job_finished(GuiSession *self, GuiJob *job)
{
    if (job->picked_mod)
        gui_session_set_mod(self, job->settings->mod);
    else if (job->flags & JOB_CHANGES_GAME)
        gui_session_refresh(self);
}

static void gui_session_dispose(GObject *object)
{
    GuiSession *self = GUI_SESSION(object);
    work_cancel(&self->loading);
    g_clear_pointer(&self->manifest_watch, watch_free);
    g_clear_object(&self->queue);
    G_OBJECT_CLASS(gui_session_parent_class)->dispose(object);
}

static void gui_session_finalize(GObject *object)
{
    GuiSession *self = GUI_SESSION(object);
    era_settings_free(self->settings);
    g_free(self->settings_problem);
    era_workspace_unref(self->workspace);
    game_state_unref(self->state);
    g_ptr_array_unref(self->early_jobs);
    G_OBJECT_CLASS(gui_session_parent_class)->finalize(object);
}

static void gui_session_class_init(GuiSessionClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_session_dispose;
    G_OBJECT_CLASS(class)->finalize = gui_session_finalize;
    changed_signal = signal_new("changed", GUI_TYPE_SESSION, G_TYPE_NONE);
    editing_signal = signal_new("editing", GUI_TYPE_SESSION, G_TYPE_NONE);
    message_signal = signal_new("message", GUI_TYPE_SESSION, G_TYPE_STRING);
}

static void gui_session_init(GuiSession *self)
{
    /* One small file, read before there is a window to stall. */
    g_autoptr(GError) error = NULL;
    self->settings = era_settings_load(&error);
    if (!self->settings) {
        self->settings = era_settings_new();
        self->settings_problem = g_strdup(error->message);
    }
    self->workspace = era_workspace_new(&(EraWorkspaceOptions){.mod = self->settings->mod});
    self->early_jobs = g_ptr_array_new_with_free_func(g_object_unref);
    self->queue = gui_queue_new();
    signal_follow(self->queue, "finished", on_job_finished, self);
    gui_session_refresh(self);
}
