/* Choosing another column for a table. */
#pragma once

#include "pages/data/table/table-content.h"
#include "widgets/picker.h"

/* Opens a picker with the fields that `content` lacks. An item's key is a path. */
void columns_pick(GtkWidget *anchor, TableContent *content,
                  void (*picked)(gpointer owner, const GuiItem *item), gpointer owner);
/* Adds the paths that the table of this kind has from the start, beside its usual ones: for a
 * squad, the chief numbers of its members. */
void columns_add_first(const char *kind, GPtrArray *paths);
/* Whether the table shows the field of such an item already. */
gboolean columns_has(const TableContent *content, const char *path);
