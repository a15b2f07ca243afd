/* Jobs that add a record to the mod that is worked on, and take one out. */
#pragma once

#include "jobs/edit-jobs.h"

#include <era/clone.h>

/* The options have a title. It copies them. The job's `report` tells what was done, and what the
 * copy lacks. */
GuiJob *job_clone(const EraRecord *source, const char *name, const EraCloneOptions *options);
/* The name that such a job was given. */
const char *job_clone_name(const GuiJob *job);
GuiJob *job_delete(const EraRecord *record);
