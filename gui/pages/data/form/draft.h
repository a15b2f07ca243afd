/* An item that is still to be added to a list, such as a tech's effect. Its rows are those that
 * make sense with what has been chosen so far. */
#pragma once

#include "pages/data/form/edits.h"
#include "pages/data/form/rows.h"

typedef struct Draft Draft;

/* `row` is one of `rows`, and has a `list`. */
Draft *draft_new(FormRows *rows, const FormRow *row);
void draft_free(Draft *draft);
/* `row` is one of the draft's own. */
void draft_set(Draft *draft, const FormRow *row, const char *value);

/* These tell how it stands now. */
FormRows *draft_rows(const Draft *draft);
/* The label of the first row that needs a value and has none, or NULL. */
const char *draft_lacks(const Draft *draft);
/* An effect's sentence, to be freed; or NULL. */
char *draft_sentence(const Draft *draft);
FieldEdits *draft_edits(const Draft *draft);
