#include "widgets/texture/repaint.h"

#include "base/name.h"
#include "core/object.h"
#include "core/watch.h"
#include "jobs/mod-jobs.h"
#include "system/input.h"
#include "widgets/page.h"

#include <era/art.h>
#include <era/assets.h>
#include <gtk/gtk.h>

Repaint *repaint_new(const char *kind, const char *record)
{
    Repaint *repaint = g_new(Repaint, 1);
    *repaint = (Repaint){g_strdup(kind), g_strdup(record),
                         .textures = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                         .pictures = g_ptr_array_new_with_free_func(g_free)};
    return repaint;
}

void repaint_add(Repaint *repaint, const char *texture, const char *picture)
{
    g_ptr_array_add(repaint->textures, g_strdup(texture));
    if (picture)
        g_ptr_array_add(repaint->pictures, g_strdup(picture));
}

void repaint_free(gpointer data)
{
    Repaint *repaint = data;
    g_free(repaint->kind);
    g_free(repaint->record);
    g_ptr_array_unref(repaint->textures);
    g_ptr_array_unref(repaint->pictures);
    g_clear_object(&repaint->program);
    g_free(repaint->mod);
    g_free(repaint);
}

/* Each time in a new folder, since an earlier file may hold work that was never picked up. */
static gboolean save_for_painting(GuiJob *job, EraChanges *changes, const char *texture,
                                  EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(changes, task, error);
    const EraFile *file = game ? era_art_find(game, texture, error) : NULL;
    g_autofree char *id = g_uuid_string_random();
    id[8] = '\0';
    g_autofree char *stem = name_without_ending(name_last_part(texture), ".ddx");
    g_autofree char *name = g_strconcat(stem, ".png", NULL);
    job->output = g_build_filename(g_get_user_cache_dir(), "erakit", "paint", id, name, NULL);
    return file && name_check(name, error) &&
           era_asset_export(file, job->output, NULL, task, error);
}

static gboolean fill(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    const Repaint *repaint = job->data;
    char **textures = (char **)repaint->textures->pdata;
    if (repaint->own_look &&
        !era_mod_own_look_renaming(changes, repaint->kind, repaint->record, textures, task, error))
        return FALSE;
    for (guint i = 0; i < repaint->pictures->len; i++) {
        const char *path = repaint->pictures->pdata[i];
        g_autoptr(GBytes) bytes = input_read(path, ERA_MAX_ASSET_SIZE, error);
        if (!bytes || !era_mod_replace(changes, textures[i], bytes, path, task, error))
            return FALSE;
    }
    return !repaint->paint || save_for_painting(job, changes, textures[0], task, error);
}

static gboolean run_repaint(GuiJob *job, EraTask *task, GError **error)
{
    Repaint *repaint = job->data;
    if (!repaint->mod) {
        g_autoptr(EraMod) mod = job_need_mod(job, task, error);
        if (!mod)
            return FALSE;
        repaint->mod = g_strdup(mod->folder);
    }
    g_autoptr(EraWorkspace) workspace = era_workspace_with_mod(job->workspace, repaint->mod);
    g_autoptr(EraChanges) changes = era_changes_begin(workspace, error);
    if (!changes || !fill(job, changes, task, error) || !era_changes_commit(changes, task, error))
        return FALSE;
    if (repaint->paint)
        gui_job_summarize(job, "Each time you save %s, your mod gets it",
                          name_last_part(job->output));
    else if (repaint->pictures->len > 0)
        gui_job_summarize(job, "Replaced %s%s", name_last_part(repaint->textures->pdata[0]),
                          repaint->pictures->len > 1 ? " and more" : "");
    else
        gui_job_summarize(job, "It has its own look now");
    return TRUE;
}

/* A file that is open in a paint program. It ends with the session, so it outlasts the page. */
typedef struct {
    GuiSession *session;
    char *mod;
    char *texture;
    Watch *watch;
} Painting;

static void painting_free(gpointer data, GObject *session)
{
    Painting *painting = data;
    watch_free(painting->watch);
    g_free(painting->mod);
    g_free(painting->texture);
    g_free(painting);
}

static void on_saved(gpointer data)
{
    const Painting *painting = data;
    Repaint *repaint = repaint_new(NULL, NULL);
    repaint->mod = g_strdup(painting->mod);
    repaint_add(repaint, painting->texture, watch_path(painting->watch));
    repaint_submit(repaint, painting->session);
}

static void start_painting(GuiSession *session, GuiJob *job)
{
    if (job->state != JOB_DONE)
        return;
    const Repaint *repaint = job->data;
    Painting *painting = g_new(Painting, 1);
    *painting = (Painting){session, g_strdup(repaint->mod), g_strdup(repaint->textures->pdata[0]),
                           watch_new(job->output, on_saved, painting)};
    g_object_weak_ref(G_OBJECT(session), painting_free, painting);

    g_autoptr(GFile) file = g_file_new_for_path(job->output);
    g_autoptr(GError) error = NULL;
    if (!repaint->program) {
        GtkApplication *application = GTK_APPLICATION(g_application_get_default());
        request_with_path(gtk_application_get_active_window(application), "win.reveal",
                          job->output);
    } else if (!g_app_info_launch(repaint->program, &(GList){file}, NULL, &error)) {
        gui_session_tell(session, error->message);
    }
}

void repaint_submit(Repaint *repaint, GuiSession *session)
{
    GuiJob *job = gui_job_new(run_repaint, JOB_QUICK | JOB_CHANGES_GAME | JOB_EDITS_DATA, NULL,
                              "Change the look");
    job->data = repaint;
    job->free_data = repaint_free;
    if (repaint->paint)
        signal_follow(job, "finished", start_painting, session);
    gui_session_submit(session, job);
}
