#include "pages/data/menu/menu-jobs.h"

#include "base/fail.h"
#include "core/object.h"
#include "jobs/edit-jobs.h"
#include "jobs/mod-jobs.h"
#include "widgets/data-view.h"
#include "widgets/dialogs.h"

#include <era/fields.h>

#define TITLE "Change the menu"
#define MAX_NAMED 10

typedef struct {
    GameData *data;
    GStringChunk *texts;
    EraSlotEdit edit;
    gboolean accepts_loss;
    enum {
        ASKS_NOTHING,
        ASKS_ABOUT_LOSS,
        ASKS_ABOUT_USE
    } asks; /* the worker sets it */
} SlotRequest;

typedef struct {
    guint from;
    guint to;
    gboolean this_stage;
} Move;

static void submit(GtkWidget *owner, SlotRequest *request);

static void request_clear(gpointer data)
{
    SlotRequest *request = data;
    game_data_unref(request->data);
    g_string_chunk_free(request->texts);
}

static void request_unref(gpointer request)
{
    g_atomic_rc_box_release_full(request, request_clear);
}

static gboolean fail_with_losses(const SlotRequest *request, char **names, GError **error)
{
    g_autoptr(GString) text = g_string_new("After this change, no leader can get:\n");
    guint count = g_strv_length(names);
    for (guint i = 0; i < MIN(count, MAX_NAMED); i++) {
        const EraRecord *record = era_data_lookup(request->data->data, NULL, names[i], NULL);
        g_string_append_printf(text, "\n%s", record ? record_title(record) : names[i]);
    }
    if (count > MAX_NAMED)
        g_string_append_printf(text, "\nand %u more", count - MAX_NAMED);
    return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT, "%s", text->str);
}

static gboolean edit_slot(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    SlotRequest *request = job->data;
    request->asks = ASKS_NOTHING;
    g_autoptr(EraSlotChange) change = era_changes_set_slot(changes, &request->edit, task, error);
    if (!change) {
        if (g_strcmp0(xmb_error_kind(*error), "unusable-button") == 0)
            request->asks = ASKS_ABOUT_USE;
        return FALSE;
    }
    if (change->unreachable[0] && !request->accepts_loss) {
        request->asks = ASKS_ABOUT_LOSS;
        return fail_with_losses(request, change->unreachable, error);
    }
    g_autoptr(EraMod) mod = job_need_mod(job, task, error);
    if (!mod)
        return FALSE;
    gui_job_summarize(job, "Saved in “%s”%s", mod->title,
                      change->enabled_in[0] ? ", and unlocked for this faction" : "");
    return TRUE;
}

static void on_answer(GtkWidget *owner, const char *response, GObject *dialog)
{
    SlotRequest *request = g_object_get_data(dialog, "request");
    if (!g_str_equal(response, "change"))
        return;
    request->accepts_loss |= request->asks == ASKS_ABOUT_LOSS;
    request->edit.force |= request->asks == ASKS_ABOUT_USE;
    submit(owner, g_atomic_rc_box_acquire(request));
}

static void on_finished(GtkWidget *owner, GuiJob *job)
{
    SlotRequest *request = job->data;
    const char *refusal = request->asks == ASKS_NOTHING ? NULL : job_take_refusal(job);
    if (!refusal)
        return;
    gboolean loses = request->asks == ASKS_ABOUT_LOSS;
    AdwMessageDialog *dialog =
        question_new(owner, loses ? "Take This Out of the Game?" : "Nobody Could Use This Button",
                     refusal, "_Cancel");
    question_add(dialog, "change", loses ? "Change _Anyway" : "Add _Anyway",
                 ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    g_object_set_data_full(G_OBJECT(dialog), "request", g_atomic_rc_box_acquire(request),
                           request_unref);
    signal_follow(dialog, "response", on_answer, owner);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void submit(GtkWidget *owner, SlotRequest *request)
{
    GuiJob *job = job_edit(TITLE, edit_slot, NULL, request, request_unref);
    signal_follow(job, "finished", on_finished, owner);
    request_job(owner, job);
}

void menu_request_edit(GtkWidget *owner, GameData *data, const EraSlotEdit *edit)
{
    SlotRequest *request = g_atomic_rc_box_new(SlotRequest);
    *request = (SlotRequest){game_data_ref(data), g_string_chunk_new(128), *edit};
    const char **texts[] = {&request->edit.building, &request->edit.target, &request->edit.replace};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = *texts[i] ? g_string_chunk_insert(request->texts, *texts[i]) : NULL;
    submit(owner, request);
}

static gboolean move_command(GuiJob *job, EraChanges *changes, EraTask *task, GError **error)
{
    const Move *move = job->data;
    return era_changes_move_command(changes, job->paths[0], job->paths[1], move->from, move->to,
                                    move->this_stage, task, error);
}

void menu_request_move(GtkWidget *owner, const char *building, const char *name, guint from,
                       guint to, gboolean this_stage)
{
    const Move move = {from, to, this_stage};
    request_job(owner, job_edit(TITLE, move_command, JOB_PATHS(building, name),
                                g_memdup2(&move, sizeof move), g_free));
}
