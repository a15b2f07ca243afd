/* Telling which of the archives' versions an edited file was made from. */
#pragma once

#include <era/game.h>

/* Of `versions` and those below it, the one that shares the most with `edited`. Where the content
 * does not tell, the one in the archive called `hint` (a path or a stem), or else the uppermost. */
const EraFile *origin_guess(const EraFile *edited, const EraFile *versions, const char *hint);
