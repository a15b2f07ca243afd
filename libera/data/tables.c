#include "data/tables.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/file.h"

#include <string.h>

/* Any number of records may share one string, and lists sort and search them by it. */
#define LONGEST_DISPLAY_TEXT 4096

static void free_entries(gpointer entries)
{
    g_array_unref(entries);
}

const GArray *file_records(const EraFile *file)
{
    static const char KEY;
    GArray *entries = file_kept(file, &KEY);
    const XmbDocument *document = entries ? NULL : era_file_document(file, NULL);
    if (!document)
        return entries;
    entries = g_array_new(FALSE, FALSE, sizeof(RecordEntry));
    for (Walk walk = walk_start(file, document); walk.node;) {
        if (walk.node != walk.record) {
            walk_next(&walk);
            continue;
        }
        RecordEntry entry = {walk.kind, walk.key, walk.node,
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
    const GArray *entries = by_id ? NULL : file_records(file);
    if (entries) {
        by_id = caseless_table_new(NULL);
        for (guint i = entries->len; i > 0; i--) {
            const RecordEntry *entry = &g_array_index(entries, RecordEntry, i - 1);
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

gboolean file_is_tactics(const EraFile *file)
{
    return schema_file_defines(schema_game_file(file->key), SCHEMA_WEAPON);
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
