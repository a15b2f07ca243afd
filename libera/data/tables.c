#include "data/tables.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "data/factions.h"

/* Any number of records may share one string, and lists sort and search them by it. */
#define LONGEST_DISPLAY_TEXT 4096

typedef struct {
    Tables *tables;
    const Tables *modded; /* when the original tables are loaded */
    const EraFile *unsaved;
    GBytes *content;
    EraTask *task;
} Loading;

static gboolean read_table(gsize index, guint worker, gpointer data, GError **error)
{
    const Loading *loading = data;
    const EraFile *file =
        era_game_find(loading->tables->game, schema_table_key((guint)index), NULL);
    if (loading->modded)
        file = era_file_original(file);
    if (file) {
        gboolean unsaved = file == loading->unsaved;
        loading->tables->sources->pdata[index] =
            loading->modded && !unsaved ? tables_read(loading->modded, file, NULL)
                                        : source_new(file, unsaved ? loading->content : NULL);
    }
    return task_advance(loading->task, 1, error);
}

static void add_record(Tables *tables, const Walk *walk)
{
    if (g_hash_table_contains(tables->by_name[walk->kind], walk->key))
        return;
    Record *record = arena_alloc(&tables->arena, sizeof *record);
    *record = (Record){.shown = {.kind = schema_kind_info(walk->kind)->word,
                                 .name = walk->key,
                                 .file = walk->source->file,
                                 .line = walk->node->line},
                       .node = walk->node};
    g_hash_table_insert(tables->by_name[walk->kind], (gpointer)walk->key, record);
    g_ptr_array_add(tables->in_order[walk->kind], record);
}

static void add_records(Tables *tables, const Source *source)
{
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++)
        if (source->error && schema_file_defines(source->schema, kind))
            tables->incomplete[kind] = TRUE;
    for (Walk walk = walk_start(source); walk.node; walk_next(&walk))
        if (walk.node == walk.record)
            add_record(tables, &walk);
}

static const char *string_text(const Tables *tables, const char *id)
{
    const Record *string = tables_find(tables, SCHEMA_STRING, id);
    const char *text = string ? string->node->text : "";
    return *text && !is_overlong(text, LONGEST_DISPLAY_TEXT) ? text : NULL;
}

static void add_display_names(Tables *tables)
{
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        for (guint i = 0; i < tables->in_order[kind]->len; i++) {
            Record *record = tables->in_order[kind]->pdata[i];
            const char *id =
                kind == SCHEMA_STRING ? record->shown.name : schema_name_id(record->node);
            record->shown.display_name = string_text(tables, id);
            record->shown.description = string_text(tables, schema_description_id(record->node));
        }
    }
}

static void unref_source(gpointer source)
{
    source_unref(source);
}

static Tables *load(const EraGame *game, Loading *loading, GError **error)
{
    g_autoptr(Tables) tables = g_new0(Tables, 1);
    tables->game = game;
    tables->original = loading->modded != NULL;
    tables->factions = g_ptr_array_new();
    tables->sources = g_ptr_array_new_with_free_func(unref_source);
    while (schema_table_key(tables->sources->len))
        g_ptr_array_add(tables->sources, NULL);
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        tables->by_name[kind] = caseless_table_new(NULL);
        tables->in_order[kind] = g_ptr_array_new();
    }

    gint64 start = g_get_monotonic_time();
    loading->tables = tables;
    if (!task_begin(loading->task, "reading tables", tables->sources->len, error) ||
        !task_run(loading->task, tables->sources->len, read_table, loading, error))
        return NULL;
    start = task_time(loading->task, "read tables", start);

    for (guint i = 0; i < tables->sources->len; i++)
        if (tables->sources->pdata[i])
            add_records(tables, tables->sources->pdata[i]);
    add_display_names(tables);
    factions_assign(tables);
    task_time(loading->task, "index records", start);
    return g_steal_pointer(&tables);
}

Tables *tables_load(const EraGame *game, const EraFile *unsaved, GBytes *content, EraTask *task,
                    GError **error)
{
    return load(game, &(Loading){.unsaved = unsaved, .content = content, .task = task}, error);
}

Tables *tables_load_original(const Tables *modded, const EraFile *unsaved, EraTask *task,
                             GError **error)
{
    return load(modded->game, &(Loading){.modded = modded, .unsaved = unsaved, .task = task},
                error);
}

void tables_free(Tables *tables)
{
    if (!tables)
        return;
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        g_hash_table_unref(tables->by_name[kind]);
        g_ptr_array_unref(tables->in_order[kind]);
    }
    g_ptr_array_unref(tables->factions);
    g_ptr_array_unref(tables->sources);
    arena_clear(&tables->arena);
    g_free(tables);
}

Source *tables_read(const Tables *tables, const EraFile *file, GBytes *content)
{
    for (guint i = 0; i < tables->sources->len; i++) {
        Source *source = tables->sources->pdata[i];
        if (source && source->file == file)
            return source_ref(source);
    }
    return source_new(file, content);
}

Record *tables_find(const Tables *tables, SchemaKind kind, const char *name)
{
    if (!name)
        return NULL;
    if (kind == SCHEMA_UNIT) {
        Record *object = g_hash_table_lookup(tables->by_name[SCHEMA_OBJECT], name);
        return object ? object : g_hash_table_lookup(tables->by_name[SCHEMA_OBJECT_TYPE], name);
    }
    return schema_kind_is_shared(kind) ? g_hash_table_lookup(tables->by_name[kind], name) : NULL;
}

static gboolean kind_includes(SchemaKind kind, SchemaKind part)
{
    return kind == part ||
           (kind == SCHEMA_UNIT && (part == SCHEMA_OBJECT || part == SCHEMA_OBJECT_TYPE));
}

Record *tables_require(const Tables *tables, SchemaKind kind, const char *name, GError **error)
{
    Record *found = tables_find(tables, kind, name);
    if (found || !error)
        return found;
    const char *noun = schema_kind_info(kind)->noun;
    const char *meant = tables_suggest(tables, kind, name);
    if (meant)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "there is no %s \"%s\"; did you mean \"%s\"?", noun, name, meant);
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "there is no %s \"%s\"", noun, name);
}

const char *tables_suggest(const Tables *tables, SchemaKind kind, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (SchemaKind part = SCHEMA_OBJECT; part < SCHEMA_STRING; part++) {
        if (kind != SCHEMA_NOTHING && !kind_includes(kind, part))
            continue;
        for (guint i = 0; i < tables->in_order[part]->len; i++) {
            const Record *record = tables->in_order[part]->pdata[i];
            if (caseless_equal(record->shown.display_name, name))
                return record->shown.name;
            if (!is_overlong(record->shown.name, LONGEST_NAME))
                g_ptr_array_add(names, (gpointer)record->shown.name);
        }
    }
    return name_nearest(name, (const char *const *)names->pdata, names->len);
}

gboolean tables_lack(const Tables *tables, SchemaKind kind, const char *name)
{
    g_autofree char *file_name = schema_file_name(kind, name);
    if (file_name) {
        const EraFile *file = era_game_find(tables->game, file_name, NULL);
        if (tables->original)
            file = era_file_original(file);
        return !file && !era_game_find_in_maps(tables->game, file_name);
    }
    if (tables_find(tables, kind, name))
        return FALSE;
    for (SchemaKind part = SCHEMA_OBJECT; schema_kind_is_shared(part); part++)
        if (kind_includes(kind, part) && tables->incomplete[part])
            return FALSE;
    return TRUE;
}

const char *record_label(const Record *record)
{
    return record->shown.display_name ? record->shown.display_name : record->shown.name;
}
