#include "data/suggest.h"

#include "base/name.h"

#include <string.h>

/* Candidates to look at in all: several hundred slips in the retail game's tables. */
#define BUDGET 600000

typedef struct {
    const Tables *tables;
    gint64 budget;
    GHashTable *known[SCHEMA_KINDS]; /* suggestions so far, or NULL for a name that has none */
    GPtrArray *files[SCHEMA_KINDS];  /* what a reference to each file would say */
} Suggester;

static GPtrArray *list_files(const EraGame *game, const SchemaKindInfo *info)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const char *ending = info->ending;
    for (guint i = 0; i < era_game_count(game); i++) {
        const char *key = era_game_file(game, i)->key;
        if (g_str_has_prefix(key, info->prefix) && g_str_has_suffix(key, ending))
            g_ptr_array_add(names, name_without_ending(key + strlen(info->prefix), info->suffix));
    }
    return names;
}

static const char *look_for(Suggester *suggester, SchemaKind kind, const char *name)
{
    const Tables *tables = suggester->tables;
    const SchemaKindInfo *info = schema_kind_info(kind);
    if (!info->prefix) {
        suggester->budget -= tables->in_order[kind == SCHEMA_UNIT ? SCHEMA_OBJECT : kind]->len;
        if (kind == SCHEMA_UNIT)
            suggester->budget -= tables->in_order[SCHEMA_OBJECT_TYPE]->len;
        return tables_suggest(tables, kind, name);
    }
    if (!suggester->files[kind])
        suggester->files[kind] = list_files(tables->game, info);
    const GPtrArray *files = suggester->files[kind];
    suggester->budget -= files->len;
    g_autofree char *folded = name_fold(name);
    return name_nearest(folded, (const char *const *)files->pdata, files->len);
}

static const char *suggestion_for(Suggester *suggester, SchemaKind kind, const char *name)
{
    if (!suggester->known[kind])
        suggester->known[kind] = caseless_table_new(NULL);
    gpointer meant = NULL;
    if (!g_hash_table_lookup_extended(suggester->known[kind], name, NULL, &meant) &&
        suggester->budget > 0) {
        meant = (gpointer)look_for(suggester, kind, name);
        g_hash_table_insert(suggester->known[kind], (gpointer)name, meant);
    }
    return meant;
}

void suggest_names(const Tables *tables, GArray *findings)
{
    Suggester suggester = {.tables = tables, .budget = BUDGET};
    /* The mods' own findings are served before the game's. */
    for (gboolean in_game = FALSE; in_game <= TRUE; in_game++) {
        for (guint i = 0; i < findings->len; i++) {
            Finding *finding = &g_array_index(findings, Finding, i);
            SchemaKind kind = finding->missing;
            /* A number that is near another says nothing. */
            if (kind && kind != SCHEMA_STRING && !schema_kind_is_local(kind) &&
                finding->shown.in_game == in_game)
                finding_suggest(finding, suggestion_for(&suggester, kind, finding->shown.name));
        }
    }
    for (int kind = 0; kind < SCHEMA_KINDS; kind++) {
        g_clear_pointer(&suggester.known[kind], g_hash_table_unref);
        g_clear_pointer(&suggester.files[kind], g_ptr_array_unref);
    }
}
