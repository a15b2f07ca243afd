/* Loading the tables: their records, their texts, and then who can have what. */
#include "core/task.h"
#include "data/factions.h"
#include "data/languages.h"

/* Until all strings are there, a record's texts are their ids. */
static void add_record(Tables *tables, const EraFile *file, const RecordEntry *entry)
{
    if (g_hash_table_contains(tables->by_name[entry->kind], entry->key))
        return;
    Record *record = arena_alloc(&tables->arena, sizeof *record);
    *record = (Record){.shown = {.kind = schema_kind_info(entry->kind)->word,
                                 .name = entry->key,
                                 .display_name = entry->name_id,
                                 .description = entry->description_id,
                                 .file = file,
                                 .line = entry->node->line},
                       .kind = entry->kind,
                       .index = tables->in_order[entry->kind]->len,
                       .node = entry->node};
    g_hash_table_insert(tables->by_name[entry->kind], (gpointer)entry->key, record);
    g_ptr_array_add(tables->in_order[entry->kind], record);
}

static void add_records(Tables *tables, const EraFile *file)
{
    const GArray *entries = file_records(file);
    for (SchemaKind kind = SCHEMA_OBJECT; !entries && schema_kind_is_shared(kind); kind++)
        tables->incomplete[kind] |= schema_file_defines(schema_game_file(file->key), kind);
    if (file == tables->options.stand_in)
        file = era_game_find(tables->game, file->key, NULL);
    for (guint i = 0; entries && i < entries->len; i++)
        add_record(tables, file, &g_array_index(entries, RecordEntry, i));
}

static void add_texts(Tables *tables)
{
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        for (guint i = 0; i < tables->in_order[kind]->len; i++) {
            EraRecord *record = tables->in_order[kind]->pdata[i];
            record->display_name = tables_text(tables, record->display_name);
            record->description = tables_text(tables, record->description);
        }
    }
}

typedef struct {
    const Tables *tables;
    EraTask *task;
} Reading;

/* The translation comes after the tables. */
static gboolean read_file(gsize index, guint worker, gpointer data, GError **error)
{
    const Reading *reading = data;
    const GPtrArray *files = reading->tables->files;
    const EraFile *file = index < files->len ? files->pdata[index] : reading->tables->translation;
    if (file)
        file_records(file);
    return task_advance(reading->task, 1, error);
}

Tables *tables_load(const EraGame *game, const TablesOptions *options, EraTask *task,
                    GError **error)
{
    g_autoptr(Tables) tables = g_new0(Tables, 1);
    tables->game = game;
    tables->options = options ? *options : (TablesOptions){0};
    tables->starts = g_ptr_array_new();
    tables->factions = g_ptr_array_new();
    tables->files = g_ptr_array_new();
    while (schema_table_key(tables->files->len))
        g_ptr_array_add(tables->files,
                        (gpointer)tables_file(tables, schema_table_key(tables->files->len)));
    if (tables->options.language) {
        tables->options.language = arena_strdup(&tables->arena, tables->options.language);
        g_autofree char *name = language_file_name(tables->options.language);
        tables->translation = tables_file(tables, name);
    }
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        tables->by_name[kind] = caseless_table_new(NULL);
        tables->in_order[kind] = g_ptr_array_new();
    }

    gint64 start = g_get_monotonic_time();
    guint count = tables->files->len + 1;
    if (!task_begin(task, "reading tables", count, error) ||
        !task_run(task, count, read_file, &(Reading){tables, task}, error))
        return NULL;
    start = task_time(task, "read tables", start);

    for (guint i = 0; i < tables->files->len; i++)
        if (tables->files->pdata[i])
            add_records(tables, tables->files->pdata[i]);
    add_texts(tables);
    start = task_time(task, "index records", start);
    factions_assign(tables);
    task_time(task, "follow the rules", start);
    return g_steal_pointer(&tables);
}
