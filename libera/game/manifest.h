/* What reading and editing the manifest share. */
#pragma once

#include "game/lines.h"

#include <era/game.h>

/* Whether the game will load from this line's folder, the other lines aside. Unless it will,
 * `problem` says why not; free it with g_free. */
EraLineState manifest_judge(const Lines *lines, const Line *line, char **problem);
/* Notes what the game may not take in an enabled line. `number` counts from 1. */
void manifest_note_spelling(const Lines *lines, const Line *line, guint number, EraTask *task);

/* era_manifest_swap for one mod, whose lines then follow the last one that was enabled among its
 * own and those of `off`; or if none was, the last one of `off`. */
gboolean manifest_replace(const char *path, const char *const *off, const char *on, EraTask *task,
                          GError **error);
