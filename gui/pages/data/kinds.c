#include "pages/data/kinds.h"

#include <era/schema.h>

static const struct {
    const char *listed;
    const char *kind;
    const char *heading;
    const char *noun;
} FIRST[] = {
    {"squad", "squad", "Units", "Unit"},   {"building", "object", "Buildings", "Building"},
    {"tech", "tech", "Techs", "Tech"},     {"leader", "leader", "Leaders", "Leader"},
    {"power", "power", "Powers", "Power"}, {"object", "object", "Objects", "Object"},
};

static guint first_index(const char *listed)
{
    guint index = 0;
    while (index < G_N_ELEMENTS(FIRST) && !g_str_equal(FIRST[index].listed, listed))
        index++;
    return index;
}

const char *kinds_at(guint index)
{
    if (index < G_N_ELEMENTS(FIRST))
        return FIRST[index].listed;
    guint count = G_N_ELEMENTS(FIRST);
    for (guint i = 0; era_schema_kind_at(i); i++) {
        const EraSchemaKind *kind = era_schema_kind_at(i);
        gboolean is_further = kind->scope == ERA_SCOPE_TABLES && era_schema_record(kind) &&
                              first_index(kind->word) == G_N_ELEMENTS(FIRST);
        if (is_further && count++ == index)
            return kind->word;
    }
    return NULL;
}

guint kinds_index(const char *listed)
{
    for (guint i = 0; kinds_at(i); i++) {
        if (g_str_equal(kinds_at(i), listed))
            return i;
    }
    return 0;
}

const char *kinds_heading(const char *listed)
{
    guint index = first_index(listed);
    return index < G_N_ELEMENTS(FIRST) ? FIRST[index].heading : era_schema_kind(listed)->heading;
}

const char *kinds_noun(const char *listed)
{
    guint index = first_index(listed);
    return index < G_N_ELEMENTS(FIRST) ? FIRST[index].noun : era_schema_kind(listed)->noun;
}

const char *kinds_kind_of(const char *listed)
{
    guint index = first_index(listed);
    return index < G_N_ELEMENTS(FIRST) ? FIRST[index].kind : listed;
}

const char *kinds_list_for(const EraData *data, const char *kind, const char *name)
{
    if (data && name[0] && g_str_equal(kind, kinds_kind_of("building"))) {
        g_autofree const EraRecord **buildings = era_data_list(data, "building", name);
        for (const EraRecord **building = buildings; *building; building++) {
            if (g_ascii_strcasecmp((*building)->name, name) == 0)
                return "building";
        }
    }
    return kinds_at(kinds_index(kind));
}
