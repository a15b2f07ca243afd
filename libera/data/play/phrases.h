/* The parts of a sentence about an effect. */
#pragma once

#include "data/play/effect.h"

/* Of a long list only the first names are compared with each other. */
#define MOST_COMPARED 100

/* "InCoverRocketAttackAction" is "in cover rocket". Capitals that stand together stay. */
char *words_of(const char *name);
/* "A", "A and B", "A, B and C". */
char *join_names(const GPtrArray *names);
/* Takes `name`, and adds it unless it is there. */
void add_name(GPtrArray *names, char *name);
/* "damage +25%". `advantage` is set as in EraSentence. */
char *describe_change(const Effect *effect, int *advantage);
/* `record` is the one that `name` names, or NULL. */
char *describe_target(const Record *record, const char *name);
