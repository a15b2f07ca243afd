/* A copy of a record that can be changed freely, and then written back as the fewest edits. */
#pragma once

#include "data/fields/path.h"

#include <era/changes.h>

/* Its elements are XmbNodes, so that paths and the schema can read them. */
typedef struct {
    XmbNode node;
    const XmbNode *origin; /* NULL for a new element, and for one that was moved */
    const char *string;    /* the text that the string which it names is to have, or NULL */
} DraftNode;

/* A copy of `source` and all below it. It lives in `arena`, as does all that is put into it. */
XmbNode *draft_new(Arena *arena, const XmbNode *source);

void draft_set_text(Arena *arena, XmbNode *node, const char *text);
/* A `value` of NULL removes it. */
void draft_set_attribute(Arena *arena, XmbNode *node, const char *name, const char *value);
/* Adds an empty element after the last one of its name, or else last. */
XmbNode *draft_add(Arena *arena, XmbNode *parent, const char *name);
void draft_remove(XmbNode *node);
/* Makes it the one at `position`, from 1, among those of its name. */
void draft_move(XmbNode *node, guint position);

/* Makes `node` mean the same as `source`, keeping the elements that it can. */
void draft_assign(Arena *arena, XmbNode *node, const XmbNode *source, const EraSchemaField *field);
/* The same for `mine`, some children of `parent`, and `theirs`, some children of another element.
 */
void draft_assign_some(Arena *arena, XmbNode *parent, const GPtrArray *mine,
                       const GPtrArray *theirs, const EraSchemaField *field);

gboolean draft_is_changed(const XmbNode *draft);
/* Collects the edits that make `twin` like the draft. It is the draft's source, or the same element
 * in a copy of its file. */
void draft_write(EraChanges *changes, const EraFile *file, const XmbNode *draft,
                 const XmbNode *twin);
