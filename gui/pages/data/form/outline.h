/* The rows of one record's fields: the main ones first, and the rest behind folders. */
#pragma once

#include "pages/data/form/rows.h"

/* `Outline.opened` maps a row's id to one of these, where the user has chosen. */
#define OUTLINE_OPEN GINT_TO_POINTER(1)
#define OUTLINE_CLOSED GINT_TO_POINTER(2)

typedef struct {
    FormRows *rows;
    GHashTable *opened; /* NULL to open everything */
    const EraRecord *record;
    const char *id;      /* what the ids of its rows start with */
    const char *heading; /* of its first card, or NULL */
    const char *help;    /* below that */
    /* For a squad's member, the squad's element: what that has itself is not main in the member. */
    const EraSchemaField *outer;
    const char *const *open_items; /* the labels of the items that are open at first; or NULL */
} Outline;

/* Fails if the record's tactics cannot be read. */
gboolean outline_add(Outline *outline, GError **error);
