/* Where the user has been on the Data page, for Back and Forward. */
#pragma once

#include <glib.h>

typedef struct {
    const char *view;
    const char *listed;
    const char *name; /* of the chosen record, or NULL */
} Visit;

typedef struct Visits Visits;

Visits *visits_new(const Visit *start);
void visits_free(Visits *visits);
const Visit *visits_current(const Visits *visits);
/* Copies the visit, unless it is the current one, and forgets what lay ahead. */
void visits_go(Visits *visits, const Visit *visit);
/* `direction` is -1 or 1. */
gboolean visits_can_step(const Visits *visits, int direction);
void visits_step(Visits *visits, int direction);
