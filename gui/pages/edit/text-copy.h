/* A copy of a buffer's text. Copying a long, highlighted text in one go would hold up the next key,
 * so it is made a piece at a time, and an edit drops only the pieces from there on. */
#pragma once

#include <gtk/gtk.h>

typedef struct TextCopy TextCopy;

TextCopy *text_copy_new(GtkTextBuffer *buffer);
void text_copy_free(TextCopy *copy);
/* Copies another piece, and returns whether more follow. */
gboolean text_copy_advance(TextCopy *copy);
/* The text as it is now, as far as line `last` at least. A NUL follows it. */
GBytes *text_copy_get(TextCopy *copy, int last);
