/* Which objects an effect or a tactics file concerns, and their parts. */
#include "base/hash.h"
#include "data/check/names.h"
#include "data/play/links.h"

void units_add_target(GHashTable *objects, const Record *target)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    if (target && target->kind == SCHEMA_OBJECT)
        g_ptr_array_add(waiting, (gpointer)target);
    for (guint i = 0; target && target->kind == SCHEMA_OBJECT_TYPE && i < target->links->brings.len;
         i++)
        g_ptr_array_add(waiting, target->links->brings.pdata[i]);
    while (waiting->len) {
        const Record *object = g_ptr_array_remove_index_fast(waiting, waiting->len - 1);
        if (!g_hash_table_add(objects, (gpointer)object))
            continue;
        for (guint i = 0; i < object->links->aimed.len; i++) {
            const Effect *effect = object->links->aimed.pdata[i];
            if (effect->change == CHANGE_TRANSFORM && effect->from == object && effect->named)
                g_ptr_array_add(waiting, effect->named);
        }
    }
}

static void free_array(gpointer array)
{
    g_ptr_array_unref(array);
}

GHashTable *units_by_tactics(const Tables *tables)
{
    GHashTable *by_key = g_hash_table_new_full(hash_string, g_str_equal, NULL, free_array);
    const GPtrArray *objects = tables->in_order[SCHEMA_OBJECT];
    for (guint i = 0; i < objects->len; i++) {
        const EraFile *file = tables_tactics(tables, ((const Record *)objects->pdata[i])->node);
        if (!file)
            continue;
        if (!g_hash_table_contains(by_key, file->key))
            g_hash_table_insert(by_key, (gpointer)file->key, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_key, file->key), objects->pdata[i]);
    }
    return by_key;
}

static void list_hardpoints(const Record *object, GArray *names)
{
    for (const XmbNode *node = xmb_node_child(object->node, "Hardpoint"); node;
         node = xmb_node_next(node, "Hardpoint")) {
        EraName name = {xmb_node_attribute(node, "name"), NULL, object->shown.file, node->line};
        if (name.name)
            g_array_append_val(names, name);
    }
}

gboolean units_list_parts(const Tables *tables, const Record *object, SchemaKind kind,
                          GArray *names)
{
    if (kind == SCHEMA_HARDPOINT) {
        list_hardpoints(object, names);
        return TRUE;
    }
    const EraFile *file = tables_tactics(tables, object->node);
    const Outline *outline = file ? outline_of(file, FALSE, NULL) : NULL;
    for (guint i = 0; outline && i < outline->definitions->len; i++) {
        const Definition *each = outline_definition(outline, i);
        EraName name = {each->name, NULL, file, each->place.line};
        if (each->kind == (kind == SCHEMA_UNIT_WEAPON ? SCHEMA_WEAPON : SCHEMA_ACTION))
            g_array_append_val(names, name);
    }
    const char *reference = outline ? NULL : child_text(object->node, "Tactics");
    return !reference || !*reference;
}

typedef struct {
    const Tables *tables;
    const Record *record;
    GArray *users;
    GHashTable *seen;
} Search;

static void add_user(Search *search, const Record *user, const EraFile *file,
                     const Reference *reference)
{
    if (!user || user == search->record || !g_hash_table_add(search->seen, (gpointer)user))
        return;
    const EraSchemaField *field = reference->field;
    EraUser found = {&user->shown,
                     reference->attribute ? era_schema_attribute(field, reference->attribute)
                                          : field,
                     file, reference->place.line};
    g_array_append_val(search->users, found);
}

/* `objects` are those that have the file, if it is their tactics. */
static void search_file(Search *search, const EraFile *file, const GPtrArray *objects)
{
    const Record *record = search->record;
    const Outline *outline = file ? outline_of(file, FALSE, NULL) : NULL;
    for (guint i = 0; outline && i < outline->references->len; i++) {
        const Reference *reference = outline_reference(outline, i);
        if (!schema_kind_covers(reference->kind, record->kind) ||
            !caseless_equal(reference->name, record->shown.name))
            continue;
        for (guint j = 0; objects && j < objects->len; j++)
            add_user(search, objects->pdata[j], file, reference);
        if (objects)
            return;
        add_user(search,
                 tables_find(search->tables, reference->record_kind, reference->place.record), file,
                 reference);
    }
}

EraUser *era_record_users(const EraData *data, const EraRecord *record)
{
    const Tables *tables = data->tables;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Search search = {tables, (const Record *)record, g_array_new(TRUE, TRUE, sizeof(EraUser)),
                     seen};
    for (guint i = 0; i < tables->files->len; i++)
        search_file(&search, tables->files->pdata[i], NULL);
    g_autoptr(GHashTable) by_tactics = units_by_tactics(tables);
    for (guint i = 0; i < era_game_count(tables->game); i++) {
        const EraFile *file = era_game_file(tables->game, i);
        const GPtrArray *objects = g_hash_table_lookup(by_tactics, file->key);
        if (objects)
            search_file(&search, file, objects);
    }
    return (EraUser *)g_array_free(search.users, FALSE);
}
