/* Following a path through a draft, and adding what it lacks. */
#pragma once

#include "edit/fields/job.h"

typedef struct {
    Job *job;
    const Path *path;
    XmbNode *root; /* of the record's draft, or of its tactics' */
    const EraFile *file;
} Place;

/* The elements that the first `count` steps name. With `create` the missing ones are added; without
 * it the result may be empty. Fails where a step could mean several items. */
GPtrArray *place_find(const Place *place, guint count, gboolean create, GError **error);
/* Adds an element for the step, with the step's key if it has one. */
XmbNode *place_add(const Place *place, XmbNode *parent, const Step *step, GError **error);
/* Checks the value against the field of the element, or of its `attribute`, and writes it unless it
 * means what is there. `field` is the element's, or NULL. */
gboolean place_write(const Place *place, XmbNode *node, const EraSchemaField *field,
                     const char *attribute, const char *value, GError **error);
/* Fails with the kind NOTHING_THERE, or with the path's doubt. */
gboolean place_fail_missing(const Place *place, GError **error);
