/* The public model: loading it, and listing and finding its records. */
#include "base/fail.h"
#include "data/factions.h"
#include "data/languages.h"
#include "data/menu.h"

#include <string.h>

static void list_factions(Tables *tables, Record *record)
{
    static const EraRecord *const NONE[] = {NULL};
    record->shown.factions = NONE;
    if (!record->factions)
        return;
    const EraRecord *civs[MOST_STARTS + 1];
    gsize count = 0;
    for (guint i = 0; i < tables->factions->len; i++)
        if (faction_is_in(record->factions, i))
            civs[count++] = &faction_civ(tables, i)->shown;
    civs[count++] = NULL;
    gsize size = count * sizeof(gpointer);
    record->shown.factions = memcpy(arena_alloc(&tables->arena, size), civs, size);
}

EraData *era_data_load(const EraGame *game, EraTask *task, GError **error)
{
    return era_data_load_in(game, NULL, task, error);
}

EraData *era_data_load_in(const EraGame *game, const char *language, EraTask *task, GError **error)
{
    if (language && !language_require(game, language, error))
        return NULL;
    g_autoptr(Tables) tables =
        tables_load(game, &(TablesOptions){.language = language}, task, error);
    if (!tables)
        return NULL;
    for (guint i = 0; i < tables->files->len; i++)
        if (tables->files->pdata[i] && !era_file_document(tables->files->pdata[i], error))
            return NULL;
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++)
        for (guint i = 0; i < tables->in_order[kind]->len; i++)
            list_factions(tables, tables->in_order[kind]->pdata[i]);

    EraData *data = g_new(EraData, 1);
    data->tables = g_steal_pointer(&tables);
    return data;
}

void era_data_free(EraData *data)
{
    if (data)
        tables_free(data->tables);
    g_free(data);
}

static gboolean means_buildings(const char *word)
{
    return strcmp(word, "building") == 0;
}

static SchemaKind kind_from_word(const char *word)
{
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++)
        if (strcmp(schema_kind_info(kind)->word, word) == 0)
            return kind;
    return means_buildings(word) ? SCHEMA_OBJECT : SCHEMA_NOTHING;
}

/* `words` are case-folded. */
static gboolean has_words(const Record *record, char **words)
{
    if (!*words)
        return TRUE;
    g_autoptr(GString) text = g_string_new(record->shown.name);
    g_string_append_printf(text, " %s", record_label(record));
    for (const EraRecord *const *civ = record->shown.factions; *civ; civ++)
        g_string_append_printf(text, " %s", record_label((const Record *)*civ));
    g_autofree char *folded = g_utf8_casefold(text->str, -1);
    for (; *words; words++)
        if (!strstr(folded, *words))
            return FALSE;
    return TRUE;
}

static int compare_records(gconstpointer first, gconstpointer second)
{
    const Record *a = *(const Record *const *)first;
    const Record *b = *(const Record *const *)second;
    int order = !a->shown.display_name - !b->shown.display_name;
    if (order == 0)
        order = g_ascii_strcasecmp(record_label(a), record_label(b));
    /* Of namesakes, that of a faction is the one that players know. */
    if (order == 0)
        order = !a->factions - !b->factions;
    return order != 0 ? order : g_ascii_strcasecmp(a->shown.name, b->shown.name);
}

const EraRecord **era_data_list(const EraData *data, const char *kind, const char *search)
{
    g_autofree char *valid = g_utf8_make_valid(search ? search : "", -1);
    g_autofree char *folded = g_utf8_casefold(valid, -1);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    const GPtrArray *records = data->tables->in_order[kind_from_word(kind)];
    gboolean buildings = means_buildings(kind);

    GPtrArray *list = g_ptr_array_new();
    for (guint i = 0; records && i < records->len; i++) {
        Record *record = records->pdata[i];
        if ((!buildings || menu_is_building(record)) && has_words(record, words))
            g_ptr_array_add(list, record);
    }
    g_ptr_array_sort(list, compare_records);
    g_ptr_array_add(list, NULL);
    return (const EraRecord **)g_ptr_array_free(list, FALSE);
}

const EraRecord *era_data_find(const EraData *data, const char *kind, const char *name,
                               GError **error)
{
    SchemaKind known = kind_from_word(kind);
    if (!known)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "\"%s\" is no kind of record", kind);
    return (const EraRecord *)tables_require(data->tables, known, name, error);
}
