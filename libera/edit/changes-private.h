/* The inside of a change set, for the files that make it up. */
#pragma once

#include "edit/changes.h"
#include "game/journal.h"
#include "system/folder.h"
#include "system/os.h"

/* One file, before and after. */
typedef struct {
    EraChangedFile shown;
    gboolean in_level;  /* `shown.name` is a name inside the game */
    gboolean is_listed; /* in `changed` */
    OsInfo found;       /* the file when it was first touched; OS_MISSING if there was none */
    GBytes *before;     /* its content then; NULL if there was none, or it is too much to keep */
    /* With neither `after` nor `source`, the file is removed. */
    GBytes *after;
    EraFile *result; /* `after`, with its tree once that is known */
    const EraFile *source;
    gboolean as_xml;
    guint64 after_size; /* these two are set by the commit */
    guint64 after_hash;
    EraDiff *diff; /* these two are worked out ahead, until somebody takes them */
    GError *diff_error;
} Change;

typedef enum {
    STEP_NEW,
    STEP_UNDO,
    STEP_REDO,
    STEP_UNRECORDED, /* outside any mod */
} StepKind;

struct EraChanges {
    EraWorkspace *workspace;
    char *folder;
    char **levels;
    GPtrArray *listings; /* a Folder for each level */
    GHashTable *folders; /* how each folder on the way to a file is spelled, by its folded path */
    Journal *journal;    /* holds the lock; NULL after the commit */

    GPtrArray *touched;  /* every Change, in order */
    GHashTable *by_path; /* the same, by folded path */
    GPtrArray *changed;  /* those that make a difference */
    guint n_hidden;      /* at its end: erakit's own records, which are nothing to show */
    guint64 kept_size;   /* of their `before`s */

    GHashTable *unsaved; /* their `after`s, as a game takes them */
    GPtrArray *games;    /* all that were handed out */
    gboolean game_is_current;
    GPtrArray *edits;   /* of document-edits.c */
    GError *edit_error; /* their first */

    StepKind step;
    char *title;
    char *plain_title; /* by the last file, where nobody gives one */
    GPtrArray *messages;
    GPtrArray *remarks; /* some of them */
};

static inline gboolean change_writes(const Change *change)
{
    return change->after || change->source;
}

/* The Change for `path`, which reads the file if it is the first. */
Change *changes_touch(EraChanges *changes, const char *path, GError **error);
gboolean changes_has(const EraChanges *changes, const char *path);
/* `after` is NULL to remove the file. */
void changes_set(EraChanges *changes, Change *change, GBytes *after);
/* Fails with ERA_ERROR_CONFLICT. */
gboolean changes_fail_changed(const char *path, GError **error);
