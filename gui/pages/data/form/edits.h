/* Edits of one record's fields, gathered for one step of the mod's history. */
#pragma once

#include "jobs/edit-jobs.h"

#include <era/fields.h>

typedef struct FieldEdits FieldEdits;

FieldEdits *field_edits_new(const EraRecord *record);
void field_edits_free(gpointer data);
/* `value` may be NULL. */
void field_edits_add(FieldEdits *edits, EraEditAction action, const char *path, const char *value);
/* The same for another record, such as a squad's member. */
void field_edits_add_for(FieldEdits *edits, const EraRecord *record, EraEditAction action,
                         const char *path, const char *value);

/* A job that makes them. It takes `edits`. */
GuiJob *field_edits_job(FieldEdits *edits);
