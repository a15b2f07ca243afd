/* What the Data page can list: each kind of record, and "building". */
#pragma once

#include <era/data.h>

/* Those that people change most come first. NULL past the last. The text is static. */
const char *kinds_at(guint index);
guint kinds_index(const char *listed);
/* "Units" */
const char *kinds_heading(const char *listed);
/* "Unit" */
const char *kinds_noun(const char *listed);
/* The kind of the listed records. */
const char *kinds_kind_of(const char *listed);
/* The list in which to show this record. `data` may be NULL. */
const char *kinds_list_for(const EraData *data, const char *kind, const char *name);
