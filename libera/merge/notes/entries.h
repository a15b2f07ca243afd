/* Patch notes while they are collected: which entry a change belongs under. */
#pragma once

#include "data/tables.h"

#include <era/patch-notes.h>

typedef struct Entries Entries;

Entries *entries_new(const EraMod *mod);
/* Sorts the entries and tells their titles apart. The result owns `entries`. */
EraPatchNotes *entries_finish(Entries *entries);

/* Adds a copy of `line` under `record`, one of `tables`, or under its file if that is NULL. It
 * fills in the line's record and its text. */
void entries_add(Entries *entries, const Tables *tables, const Record *record, EraPatchLine line);
