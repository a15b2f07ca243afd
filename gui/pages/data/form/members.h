/* What an element can hold and does hold, in the mod and in the game, field by field. */
#pragma once

#include <era/fields.h>

typedef struct {
    const char *name;
    gboolean is_attribute;
    const EraSchemaField *schema; /* not resolved; NULL if the schema does not know it */
    GPtrArray *items;             /* EraFields: the mod's, of which only a list has several */
    GPtrArray *base_items;        /* the game's */
} Member;

/* The Members of an element: those that either version has, and those that it could be given. Any
 * of the three may be NULL. */
GPtrArray *members_list(const EraSchemaField *schema, const EraField *field, const EraField *base);

/* The item of `items` with the same path as `field`, or NULL. */
const EraField *members_counterpart(const GPtrArray *items, const EraField *field);
/* Whether two versions of a field, of which one may be NULL, mean something else. */
gboolean fields_differ(const EraField *field, const EraField *base);
gboolean member_is_changed(const Member *member);
