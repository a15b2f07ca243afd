/* Taking back one line of the patch notes. */
#pragma once

#include <era/patch-notes.h>
#include <gtk/gtk.h>

/* `owner` is a widget on a page, and `line` one of `notes`. It asks first if other lines can only
 * go with this one. */
void revert_request(GtkWidget *owner, const EraPatchNotes *notes, const EraPatchLine *line);
