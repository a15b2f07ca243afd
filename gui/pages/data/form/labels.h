/* Fields and their values in a player's words. A schema may be NULL. Any thread may call, and the
 * caller frees what is not const. */
#pragma once

#include <era/fields.h>

/* What holds while the field is missing: its default, "0", "false" or "". */
const char *field_default(const EraSchemaField *schema);
/* The record of the tables that `value` names, or NULL. */
const EraRecord *field_link(const EraData *data, const EraSchemaField *schema, const char *value);
/* A label for an enum's value, a display name for a name, and no needless zeros in a number. */
char *field_value_text(const EraData *data, const EraSchemaField *schema, const char *value);
/* The same with the unit, and a string's text in place of its id. */
char *field_text(const EraData *data, const EraField *field);

/* Whether the attribute or child `part` is in the key of its list. */
gboolean field_is_key(const EraSchemaField *list, const EraSchemaField *part);
/* Whether it is one of those that people change first, or has such a part. */
gboolean field_is_main(const EraSchemaField *schema);
gboolean field_has_main_part(const EraSchemaField *schema);
/* Whether its items are the effects of a tech, which have sentences. */
gboolean field_is_effect(const EraSchemaField *schema);

/* "Cost: Supplies", or an effect's sentence. */
char *field_item_label(const EraData *data, const EraField *item, guint position);
/* Its chief parts in one line. */
char *field_summary(const EraData *data, const EraField *field);
