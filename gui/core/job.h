/* A job: something that writes, run in a worker, with progress, notes and a result.
 * The files in jobs/ make them, and a GuiQueue runs them. */
#pragma once

#include "core/item.h"

#include <era/workspace.h>

#define GUI_TYPE_JOB (gui_job_get_type())
G_DECLARE_FINAL_TYPE(GuiJob, gui_job, GUI, JOB, GObject)

typedef enum {
    JOB_WAITING,
    JOB_RUNNING,
    JOB_ASKING, /* files are in the way, and it waits for gui_job_answer */
    JOB_DONE,
    JOB_FAILED,
    JOB_CANCELLED,
} JobState;

typedef enum {
    /* It takes a moment, does not wait for long jobs, and is listed only if it has notes. */
    JOB_QUICK = 1 << 0,
    /* It changes what the game loads, so the pages look again afterwards. */
    JOB_CHANGES_GAME = 1 << 1,
    /* It edits what a page shows, unsaved text included, so that text is saved before it. */
    JOB_EDITS_DATA = 1 << 2,
    /* Whoever submitted it shows why it failed, so the window does not. */
    JOB_OWN_ERRORS = 1 << 3,
    /* Though it is quick, nobody waits for its result, so the user may try it again. */
    JOB_REPEATABLE = 1 << 4,
} JobFlags;

/* Runs in a worker. If it fails with G_FILE_ERROR_EXIST, or notes that error, the user is asked,
 * and it may run again with `force`. */
typedef gboolean (*JobFunc)(GuiJob *job, EraTask *task, GError **error);

/* Signals: "changed" for the state and the progress, and "finished" once. While the job runs, the
 * first two groups of fields belong to its worker. */
struct _GuiJob {
    GObject parent;

    /* The request. The session fills in the last four. */
    char **paths;
    char *output;
    int number;
    GCallback callback;
    gpointer data;
    GDestroyNotify free_data;
    gboolean force;
    EraWorkspace *workspace;
    char *game;            /* the game's folder, or NULL */
    char *manifest;        /* or NULL */
    EraSettings *settings; /* a copy; a job that picks the mod to work on sets its `mod` */

    /* The result. Each may stay NULL. */
    char *summary;
    char *report;             /* more than a summary, for whoever submitted the job to show */
    char *refusal;            /* why an edit was not made, if that is for the user to mend */
    char *result;             /* the file or folder that was written */
    const char *replacing;    /* what it means to replace the one folder that is in the way */
    const char *offer;        /* the label of a button for the next step... */
    const char *offer_action; /* ...and its action, which takes `result` if there is one */

    char *title;
    JobFunc run;
    JobFlags flags;
    JobState state;
    GPtrArray *notes;  /* GuiItems, the error first; `key` and `number` are a file and a line */
    GPtrArray *in_way; /* while asking: the path of each file */
    EraSeverity worst; /* of the notes */
    /* Of the first note that is so bad; each may be NULL. */
    const char *worst_kind;
    char *worst_file;
    gboolean picked_mod;

    gint cancelled;
    GMutex lock; /* for the next two */
    char *phase;
    double fraction; /* negative if it is not known */
};

/* `paths` ends with NULL, or is NULL. */
GuiJob *gui_job_new(JobFunc run, JobFlags flags, const char *const *paths, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define JOB_PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A new job with the request of one that is over. */
GuiJob *gui_job_repeat(GuiJob *job, gboolean force);

/* For the worker. */
/* A message without the long path of the folder of mods at its start. */
const char *gui_job_shorten(const GuiJob *self, const char *message);
void gui_job_summarize(GuiJob *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void gui_job_set_result(GuiJob *self, const char *path);
/* Adds a note of the job's own, as the task's notes are added. */
void gui_job_note(GuiJob *self, const EraNote *note);
/* Notes and frees the error of one of several files, unless it is a cancellation: then it returns
 * FALSE and passes it on. */
gboolean gui_job_go_on_after(GuiJob *self, GError *failure, GError **error);
void gui_job_pick_mod(GuiJob *self, const char *folder);

/* For the main loop. */
void gui_job_start(GuiJob *self);
void gui_job_cancel(GuiJob *self);
void gui_job_answer(GuiJob *self, gboolean replace);
gboolean gui_job_is_over(const GuiJob *self);
/* The phase, to be freed, or NULL. */
char *gui_job_get_progress(GuiJob *self, double *fraction);
/* The title, the summary and all notes, for the clipboard. */
char *gui_job_report(const GuiJob *self);
