/* Copying files into a mod. */
#pragma once

#include "game/copy.h"

#include <era/changes.h>
#include <era/mod.h>

/* Copies `items` (see copy_files) into a change set, each XMB as XML, and counts how that went. The
 * files' game must stay open until its commit. */
EraModResult *mod_result_stage(EraChanges *changes, GArray *items, gboolean force, EraTask *task,
                               GError **error);
