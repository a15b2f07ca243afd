/* Making the rows of a record's whole form: the data of a WorkKind. */
#pragma once

#include "pages/data/form/rows.h"

typedef struct {
    const EraRecord *record;
    GHashTable *opened; /* as an Outline has it, and then also with the way to `wanted` */
    char *search;
    char *wanted;

    FormRows *rows;
    const char *wanted_id; /* or NULL */
} FormLayout;

/* It copies all but the record. `search` may be "", and the path `wanted` NULL. */
FormLayout *form_layout_new(GameData *data, const EraRecord *record, GHashTable *opened,
                            const char *search, const char *wanted);
gboolean form_layout_run(gpointer data, EraTask *task, GError **error);
void form_layout_free(gpointer data);
