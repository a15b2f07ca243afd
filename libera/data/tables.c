#include "data/tables.h"

#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "data/factions.h"
#include "data/languages.h"
#include "game/file.h"

#include <string.h>

/* Any number of records may share one string, and lists sort and search them by it. */
#define LONGEST_DISPLAY_TEXT 4096

typedef struct {
    SchemaKind kind;
    const char *key;
    const XmbNode *node;
    const char *name_id;
    const char *description_id;
} Entry;

static void free_entries(gpointer entries)
{
    g_array_unref(entries);
}

/* The records of a file, kept with its tree. NULL if it is broken. */
static const GArray *entries_of(const EraFile *file)
{
    static const char KEY;
    GArray *entries = file_kept(file, &KEY);
    const XmbDocument *document = entries ? NULL : era_file_document(file, NULL);
    if (!document)
        return entries;
    entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (Walk walk = walk_start(file, document); walk.node;) {
        if (walk.node != walk.record) {
            walk_next(&walk);
            continue;
        }
        Entry entry = {walk.kind, walk.key, walk.node,
                       walk.kind == SCHEMA_STRING ? walk.key : schema_name_id(walk.node),
                       schema_description_id(walk.node)};
        if (schema_kind_is_shared(walk.kind))
            g_array_append_val(entries, entry);
        walk_skip(&walk);
    }
    return file_keep(file, &KEY, entries, free_entries);
}

static void free_table(gpointer table)
{
    g_hash_table_unref(table);
}

const XmbNode *strings_find(const EraFile *file, const char *id)
{
    static const char KEY;
    if (!file || !id)
        return NULL;
    GHashTable *by_id = file_kept(file, &KEY);
    const GArray *entries = by_id ? NULL : entries_of(file);
    if (entries) {
        by_id = caseless_table_new(NULL);
        for (guint i = entries->len; i > 0; i--) {
            const Entry *entry = &g_array_index(entries, Entry, i - 1);
            g_hash_table_replace(by_id, (gpointer)entry->key, (gpointer)entry->node);
        }
        by_id = file_keep(file, &KEY, by_id, free_table);
    }
    return by_id ? g_hash_table_lookup(by_id, id) : NULL;
}

static const char *display_text(const XmbNode *string)
{
    return string && *string->text && !is_overlong(string->text, LONGEST_DISPLAY_TEXT)
               ? string->text
               : NULL;
}

const char *tables_text(const Tables *tables, const char *id)
{
    const char *text = display_text(strings_find(tables->translation, id));
    const Record *english = text ? NULL : tables_find(tables, SCHEMA_STRING, id);
    return english ? display_text(english->node) : text;
}

/* Until all strings are there, a record's texts are their ids. */
static void add_record(Tables *tables, const EraFile *file, const Entry *entry)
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
    const GArray *entries = entries_of(file);
    for (SchemaKind kind = SCHEMA_OBJECT; !entries && schema_kind_is_shared(kind); kind++)
        tables->incomplete[kind] |= schema_file_defines(schema_game_file(file->key), kind);
    if (file == tables->options.stand_in)
        file = era_game_find(tables->game, file->key, NULL);
    for (guint i = 0; entries && i < entries->len; i++)
        add_record(tables, file, &g_array_index(entries, Entry, i));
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
        entries_of(file);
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

void tables_free(Tables *tables)
{
    if (!tables)
        return;
    for (SchemaKind kind = SCHEMA_OBJECT; schema_kind_is_shared(kind); kind++) {
        g_hash_table_unref(tables->by_name[kind]);
        g_ptr_array_unref(tables->in_order[kind]);
    }
    g_ptr_array_unref(tables->starts);
    g_ptr_array_unref(tables->factions);
    g_ptr_array_unref(tables->files);
    arena_clear(&tables->arena);
    g_free(tables);
}

const EraFile *tables_file(const Tables *tables, const char *name)
{
    const EraFile *file = era_game_find(tables->game, name, NULL);
    const EraFile *stand_in = tables->options.stand_in;
    if (tables->options.base)
        return era_file_base(file);
    return file && stand_in && strcmp(file->key, stand_in->key) == 0 ? stand_in : file;
}

const EraFile *tables_tactics(const Tables *tables, const XmbNode *object)
{
    const char *reference = child_text(object, "Tactics");
    g_autofree char *name = reference ? schema_file_name(SCHEMA_TACTICS_FILE, reference) : NULL;
    return name ? tables_file(tables, name) : NULL;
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
    if (file_name)
        return !tables_file(tables, file_name) && !era_game_find_in_maps(tables->game, file_name);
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
