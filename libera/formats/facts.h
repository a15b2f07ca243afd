/* What a format's `describe` adds its EraFacts with. `label` and `field` are literals, and a fact
 * without a label is only for programs. Each call returns the new fact. */
#pragma once

#include <era/formats.h>

GPtrArray *facts_new(void);
EraFact *facts_text(GPtrArray *facts, const char *label, const char *field, const char *value);
/* `unit` follows the number, as in " bytes". */
EraFact *facts_number(GPtrArray *facts, const char *label, const char *field, gint64 value,
                      const char *unit);
EraFact *facts_flag(GPtrArray *facts, const char *label, const char *field, gboolean value);
/* People see `count` after the label, and then each of its items that has a text. */
EraFact *facts_list(GPtrArray *facts, const char *label, const char *field, guint count);
/* An item of a list. */
EraFact *facts_record(GPtrArray *facts);
/* Gives a fact another text for people. */
void fact_show(EraFact *fact, const char *format, ...) G_GNUC_PRINTF(2, 3);
