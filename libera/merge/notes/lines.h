/* The differences within one record or file as lines of patch notes. */
#pragma once

#include "merge/notes/entries.h"
#include "merge/words.h"

#include <xmb/compare.h>

enum {
    BEFORE,
    AFTER,
};

typedef struct {
    Entries *entries;
    Words *words[2]; /* of the game without and with the mod */

    /* An effect is told once no more of its targets follow. */
    XmbDocument *waiting;
    XmbNode *effects[2];
    EraPatchLine line;
    char *path;
    const Record *tech;
    const XmbNode *last; /* the effect that was taken last */
} Lines;

/* Adds the line for a difference in `file`. It belongs to `record`, one of the game with the mod,
 * or to the file if that is NULL. */
void lines_add(Lines *lines, const char *file, const Record *record,
               const XmbDifference *difference);
/* Must follow the last difference of a comparison. */
void lines_flush(Lines *lines);
