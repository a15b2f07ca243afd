/* A mod's history is a folder with a file for each step (see step.h): `N.undo` while the step is
 * made, and `N.redo` while it is undone. */
#pragma once

#include <era/changes.h>

#define HISTORY_FOLDER ".erakit-history"

/* Adds to the change set's journal what it changes in the history. Its files are staged already. */
gboolean history_stage(EraChanges *changes, EraTask *task, GError **error);
