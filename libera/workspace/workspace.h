/* What change sets ask of a workspace. */
#pragma once

#include <era/workspace.h>

/* ERA_VIEW_MOD with `unsaved` (see game/stack.h) in place of the workspace's own unsaved text. */
EraGame *workspace_game_with(EraWorkspace *workspace, GHashTable *unsaved, EraTask *task,
                             GError **error);
/* The original archives and the mod, without its base. */
EraGame *workspace_game_alone(EraWorkspace *workspace, EraTask *task, GError **error);
/* The file in memory `content` has just been written to `path`, so its tree need not be read again.
 */
void workspace_keep_written(EraWorkspace *workspace, const char *path, const EraFile *content);
