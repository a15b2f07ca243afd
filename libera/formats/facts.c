#include "formats/facts.h"

static void fact_free(gpointer data)
{
    EraFact *fact = data;
    g_free(fact->string);
    g_free(fact->text);
    g_clear_pointer(&fact->items, g_ptr_array_unref);
    g_free(fact);
}

GPtrArray *facts_new(void)
{
    return g_ptr_array_new_with_free_func(fact_free);
}

static EraFact *add(GPtrArray *facts, EraFact value)
{
    EraFact *fact = g_memdup2(&value, sizeof value);
    g_ptr_array_add(facts, fact);
    return fact;
}

void fact_show(EraFact *fact, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(fact->text);
    fact->text = text;
}

EraFact *facts_text(GPtrArray *facts, const char *label, const char *field, const char *value)
{
    return add(facts, (EraFact){ERA_FACT_TEXT, field, g_strdup(value), .label = label,
                                .text = label ? g_strdup(value) : NULL});
}

EraFact *facts_number(GPtrArray *facts, const char *label, const char *field, gint64 value,
                      const char *unit)
{
    EraFact *fact = add(facts, (EraFact){ERA_FACT_NUMBER, field, .number = value, .label = label});
    if (label)
        fact_show(fact, "%" G_GINT64_FORMAT "%s", value, unit);
    return fact;
}

EraFact *facts_flag(GPtrArray *facts, const char *label, const char *field, gboolean value)
{
    return add(facts, (EraFact){ERA_FACT_FLAG, field, .number = value, .label = label,
                                .text = label ? g_strdup(value ? "yes" : "no") : NULL});
}

EraFact *facts_list(GPtrArray *facts, const char *label, const char *field, guint count)
{
    return add(facts, (EraFact){ERA_FACT_LIST, field, .items = facts_new(), .label = label,
                                .text = label ? g_strdup_printf("%u", count) : NULL});
}

EraFact *facts_record(GPtrArray *facts)
{
    return add(facts, (EraFact){ERA_FACT_RECORD, .items = facts_new()});
}
