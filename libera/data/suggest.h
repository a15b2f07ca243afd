/* "Did you mean" for dangling references to shared records and to files. */
#pragma once

#include "data/rules.h"

/* Goes through the findings in order. Each new name costs a look at all candidates, so after a
 * fixed amount of that the rest get no suggestion. */
void suggest_names(const Tables *tables, GArray *findings);
