/* What an element can hold and does hold, in the mod and in the game, field by field. */
#pragma once

#include <era/fields.h>

typedef struct {
    const char *name;
    gboolean is_attribute;
    const EraSchemaField *schema; /* not resolved; NULL if the schema does not know it */
    GPtrArray *items;             /* EraFields: the mod's, of which only a list has several */
    GPtrArray *base_items;        /* the game's */
    GPtrArray *origins; /* for each of `items`, the one of `base_items` that it was, or NULL */
} Member;

/* The Members of an element: those that either version has, and those that it could be given. Any
 * of the three may be NULL. */
GPtrArray *members_list(const EraSchemaField *schema, const EraField *field, const EraField *base);

/* What the path of `field` adds to that of its `parent`. */
const char *field_step(const EraField *field, const EraField *parent);
/* Whether the mod has removed this one of the game's items. */
gboolean member_has_lost(const Member *member, const EraField *base_item);
/* Whether two versions of a field, of which one may be NULL, mean something else. */
gboolean fields_differ(const EraField *field, const EraField *base);
gboolean member_is_changed(const Member *member);
