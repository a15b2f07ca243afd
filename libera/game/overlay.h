/* A game as it would be with some files on top, which need not lie on the disk. */
#pragma once

#include "game/file.h"

/* The archives of `game` without its folders, and over them `files`, of which a later one hides an
 * earlier one. `game` and the files must outlive the result, and share their trees with it. */
EraGame *game_with_files(const EraGame *game, const GPtrArray *files);
