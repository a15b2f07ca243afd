/* Whether a value may be written into a field. */
#pragma once

#include "data/tables.h"

/* Returns `value` as it is to be written, with a name in the case of what it names; or fails with a
 * sentence for players. `field` is resolved, or NULL. `node` is the element in `file` that is to
 * hold it; both may be NULL. The result is `value`, or belongs to the schema or the tables. */
const char *value_check(const Tables *tables, const EraSchemaField *field, const char *value,
                        const EraFile *file, const XmbNode *node, GError **error);
/* Whether two values mean the same in this field, which may be NULL. */
gboolean value_same(const EraSchemaField *field, const char *a, const char *b);
gboolean field_is_number(const EraSchemaField *field);
