/* What libxmb must be told of the game's documents to compare them. */
#pragma once

#include "schema/schema.h"

#include <xmb/compare.h>

/* The sort of the file `name`, or else of a file with this root element, which may be NULL. */
const SchemaFile *rules_file(const char *name, const XmbNode *root);
XmbCompareOptions rules_for(const SchemaFile *file);
/* The XmbRuleFunc of those options. A rule's type is the element's field. */
void rules_apply(const XmbNode *node, gconstpointer parent_type, gboolean is_top, XmbRule *rule,
                 gconstpointer file);

/* Appends the key of `node`, whose field is `field`, if it has one. */
void rules_append_key(GString *key, const EraSchemaField *field, const XmbNode *node);
/* Whether the items of this list are nothing but their text, as flags are. */
gboolean rules_is_set(const EraSchemaField *field);
