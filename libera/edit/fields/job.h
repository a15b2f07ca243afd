/* One call that changes fields: the drafts of all that it has touched so far. */
#pragma once

#include "edit/fields/draft.h"
#include "edit/strings.h"

#include <era/fields.h>

typedef struct {
    const Record *record;
    XmbNode *node;
    /* An object's tactics, once they are needed. Each object has its own draft of a shared file. */
    const EraFile *tactics_file;
    XmbNode *tactics;
} Draft;

typedef struct {
    EraChanges *changes;
    EraTask *task;
    EraData *data;
    const Tables *tables;
    Tables *base; /* NULL until a reset needs it */
    Arena arena;
    GPtrArray *drafts;
    GHashTable *by_record;
    GPtrArray *texts;    /* the DraftNodes that were given a `string` */
    GPtrArray *restored; /* ids of the strings to reset */
    GHashTable *reset;   /* the Records for which that is done */
    GPtrArray *dropped;  /* ids of the strings that a reset record no longer names */
    StringEdits *strings;
    /* For the current change: by which record each was reached. Squads share members, and a member
     * must not be scaled once for each. */
    GHashTable *reached_by;
} Job;

/* It reads the change set's game. */
Job *job_new(EraChanges *changes, EraTask *task, GError **error);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

Draft *job_draft(Job *job, const Record *record);
/* Fails for an object without tactics. */
XmbNode *job_tactics(Job *job, Draft *draft, GError **error);
/* Makes the object name another tactics file. */
void job_name_tactics(Job *job, const Draft *draft, const char *reference);
const Tables *job_base(Job *job, GError **error);

/* The kind of an error that says only that the record has nothing to change there. */
#define NOTHING_THERE "nothing-to-change"

/* apply.c: one edit of one record. */
gboolean job_edit(Job *job, const Record *record, EraEditAction action, const Path *path,
                  const char *value, GError **error);
/* reset.c: the same for ERA_EDIT_RESET, of the record in which the path starts. */
gboolean job_reset(Job *job, Draft *draft, const Path *path, GError **error);
/* write.c: puts all drafts into the change set. */
gboolean job_finish(Job *job, GError **error);
/* texts.c: its part for the strings, which may still change the drafts. */
gboolean job_write_texts(Job *job, GError **error);
