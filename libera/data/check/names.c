#include "data/check/names.h"

#include "base/fail.h"
#include "base/name.h"
#include "data/check/suggest.h"

#include <string.h>

/* NULL unless there is such a file and all can be read. `files` may be NULL. */
static GPtrArray *outlines_of_kind(const Tables *tables, SchemaKind kind, GPtrArray *files)
{
    g_autoptr(GPtrArray) outlines = g_ptr_array_new();
    const char *key;
    for (guint i = 0; (key = era_schema_kind_file(schema_kind_info(kind), i)); i++) {
        const EraFile *file = tables_file(tables, key);
        const Outline *outline = file ? outline_of(file, FALSE, NULL) : NULL;
        if (file && !outline)
            return NULL;
        if (file)
            g_ptr_array_add(outlines, (gpointer)outline);
        if (file && files)
            g_ptr_array_add(files, (gpointer)file);
    }
    return outlines->len ? g_steal_pointer(&outlines) : NULL;
}

Names names_load(const Tables *tables)
{
    Names names = {tables};
    for (SchemaKind kind = SCHEMA_OBJECT; kind < SCHEMA_KINDS; kind++)
        if (schema_kind_info(kind)->scope == ERA_SCOPE_GAME)
            names.outlines[kind] = outlines_of_kind(tables, kind, NULL);
    return names;
}

void names_clear(Names *names)
{
    for (int kind = 0; kind < SCHEMA_KINDS; kind++)
        g_clear_pointer(&names->outlines[kind], g_ptr_array_unref);
}

static Presence look_up_file(const Tables *tables, SchemaKind kind, const char *reference)
{
    g_autofree char *name = schema_file_name(kind, reference);
    if (tables_file(tables, name))
        return PRESENCE_FOUND;
    return era_game_find_in_maps(tables->game, name) ? PRESENCE_IN_MAPS : PRESENCE_MISSING;
}

static Presence look_up_record(const Tables *tables, SchemaKind kind, const char *name)
{
    return tables_find(tables, kind, name) ? PRESENCE_FOUND
           : tables->incomplete[kind]      ? PRESENCE_UNKNOWN
                                           : PRESENCE_MISSING;
}

Presence names_look_up(const Names *names, SchemaKind kind, const char *name)
{
    const EraSchemaKind *info = schema_kind_info(kind);
    if (info->scope == ERA_SCOPE_PATH)
        return look_up_file(names->tables, kind, name);
    if (info->either[0]) {
        Presence first = look_up_record(names->tables, schema_kind_of(info->either[0]), name);
        Presence second = look_up_record(names->tables, schema_kind_of(info->either[1]), name);
        return MIN(first, second);
    }
    if (info->scope == ERA_SCOPE_TABLES)
        return look_up_record(names->tables, kind, name);
    const GPtrArray *outlines = names->outlines[kind];
    for (guint i = 0; outlines && i < outlines->len; i++)
        if (outline_defines(outlines->pdata[i], kind, name))
            return PRESENCE_FOUND;
    return outlines ? PRESENCE_MISSING : PRESENCE_UNKNOWN;
}

static void add_name(GArray *names, EraName name)
{
    g_array_append_val(names, name);
}

static void list_records(const Tables *tables, SchemaKind kind, GArray *names)
{
    for (SchemaKind part = SCHEMA_OBJECT; schema_kind_is_shared(part); part++) {
        for (guint i = 0; schema_kind_covers(kind, part) && i < tables->in_order[part]->len; i++) {
            const EraRecord *record = tables->in_order[part]->pdata[i];
            add_name(names,
                     (EraName){record->name, record->display_name, record->file, record->line});
        }
    }
}

static void list_shared(const Tables *tables, SchemaKind kind, GArray *names)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) outlines = outlines_of_kind(tables, kind, files);
    for (guint i = 0; outlines && i < outlines->len; i++) {
        const Outline *outline = outlines->pdata[i];
        for (guint j = 0; j < outline->definitions->len; j++) {
            const Definition *each = outline_definition(outline, j);
            if (each->kind == kind)
                add_name(names, (EraName){each->name, NULL, files->pdata[i], each->place.line});
        }
    }
}

static void list_files(const Tables *tables, SchemaKind kind, GArray *names, Arena *arena)
{
    const EraSchemaKind *info = schema_kind_info(kind);
    for (guint i = 0; i < era_game_count(tables->game); i++) {
        const EraFile *file = era_game_file(tables->game, i);
        if (!g_str_has_prefix(file->key, info->prefix) ||
            !g_str_has_suffix(file->key, info->ending))
            continue;
        const char *start = file->key + strlen(info->prefix);
        g_autofree char *stem = g_strndup(start, strlen(start) - strlen(info->suffix));
        g_autofree char *name = g_strconcat(kind == SCHEMA_PICTURE_FILE ? "img://" : "", stem,
                                            kind == SCHEMA_TEXTURE_FILE ? ".tga" : "", NULL);
        add_name(names, (EraName){arena_strdup(arena, name), NULL, file, 1});
    }
}

static void list_below(const EraSchemaField *field, const XmbNode *node, EraName place,
                       SchemaKind kind, GArray *names)
{
    place.name =
        field && field->defines == schema_kind_info(kind) ? schema_record_key(field, node) : NULL;
    place.line = node->line;
    if (place.name) {
        place.display_name = kind >= SCHEMA_VARIABLE ? xmb_node_attribute(node, "Name") : NULL;
        add_name(names, place);
    }
    for (const XmbNode *child = node->first_child; field && !field->defines && child;
         child = child->next)
        list_below(era_schema_child(field, child->name), child, place, kind, names);
}

static void list_local(const Tables *tables, SchemaKind kind, const char *file, const XmbNode *node,
                       GArray *names)
{
    while (node->parent && (kind == SCHEMA_PLACED || !caseless_equal(node->name, "TriggerSystem")))
        node = node->parent;
    list_below(era_schema_field(era_schema_file(file), node, NULL), node,
               (EraName){.file = era_game_find(tables->game, file, NULL)}, kind, names);
}

static int compare_records(gconstpointer a, gconstpointer b)
{
    return (int)((const Record *)a)->index - (int)((const Record *)b)->index;
}

/* FALSE if there is no unit, or one whose parts are not known. */
static gboolean list_parts(const Tables *tables, SchemaKind kind, const char *file,
                           const XmbNode *node, GArray *names)
{
    g_autoptr(GHashTable) objects = g_hash_table_new(NULL, NULL);
    for (const XmbNode *target = xmb_node_child(node, "Target"); target;
         target = xmb_node_next(target, "Target"))
        units_add_target(objects, tables_find(tables, SCHEMA_UNIT, target->text));
    if (schema_file_defines(era_schema_file(file), SCHEMA_WEAPON)) {
        g_autoptr(GHashTable) by_tactics = units_by_tactics(tables);
        g_autofree char *key = name_key(file);
        const GPtrArray *users = g_hash_table_lookup(by_tactics, key);
        for (guint i = 0; users && i < users->len; i++)
            g_hash_table_add(objects, users->pdata[i]);
    }
    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(objects), compare_records);
    gboolean known = sorted != NULL;
    for (const GList *each = sorted; each; each = each->next)
        known &= units_list_parts(tables, each->data, kind, names);
    return known;
}

/* Each name once, in one block that also holds their texts. */
static EraName *pack(const GArray *names)
{
    g_autoptr(GHashTable) seen = caseless_table_new(NULL);
    gsize size = (names->len + 1) * sizeof(EraName);
    for (guint i = 0; i < names->len; i++) {
        const EraName *name = &g_array_index(names, EraName, i);
        size += strlen(name->name) + 2 + (name->display_name ? strlen(name->display_name) : 0);
    }
    EraName *list = g_malloc(size);
    char *texts = (char *)(list + names->len + 1);
    EraName *out = list;
    for (guint i = 0; i < names->len; i++) {
        const EraName *name = &g_array_index(names, EraName, i);
        if (!g_hash_table_add(seen, (gpointer)name->name))
            continue;
        *out = (EraName){texts, NULL, name->file, name->line};
        texts = g_stpcpy(texts, name->name) + 1;
        if (name->display_name) {
            out->display_name = texts;
            texts = g_stpcpy(texts, name->display_name) + 1;
        }
        out++;
    }
    *out = (EraName){0};
    return list;
}

static EraName *list(const Tables *tables, SchemaKind kind, const char *file, const XmbNode *node,
                     gboolean *is_complete)
{
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(EraName));
    g_auto(Arena) arena = {0};
    EraSchemaScope scope = schema_kind_info(kind)->scope;
    *is_complete = file && node && kind != SCHEMA_PLACED;
    if (scope == ERA_SCOPE_TABLES)
        list_records(tables, kind, names);
    else if (scope == ERA_SCOPE_GAME)
        list_shared(tables, kind, names);
    else if (scope == ERA_SCOPE_PATH)
        list_files(tables, kind, names, &arena);
    else if (file && node && scope == ERA_SCOPE_FILE)
        list_local(tables, kind, file, node, names);
    else if (file && node)
        *is_complete = list_parts(tables, kind, file, node, names);
    return pack(names);
}

EraName *names_list(const Tables *tables, SchemaKind kind, const char *file, const XmbNode *node)
{
    gboolean is_complete;
    return list(tables, kind, file, node, &is_complete);
}

EraName *era_data_names(const EraData *data, const EraSchemaKind *kind, const char *file,
                        const XmbNode *node)
{
    return kind ? names_list(data->tables, schema_kind_of(kind), file, node) : g_new0(EraName, 1);
}

const EraName *era_names_find(const EraName *names, const EraSchemaKind *kind, const char *name)
{
    g_autofree char *path = schema_file_name(schema_kind_of(kind), name);
    g_autofree char *key = path ? name_key(path) : NULL;
    while (names->name &&
           (key ? strcmp(names->file->key, key) != 0 : !caseless_equal(names->name, name)))
        names++;
    return names->name ? names : NULL;
}

gboolean names_require(const Tables *tables, SchemaKind kind, const char *name, const char *file,
                       const XmbNode *node, GError **error)
{
    const EraSchemaKind *info = schema_kind_info(kind);
    gboolean needs_place = info->scope == ERA_SCOPE_FILE || info->scope == ERA_SCOPE_UNIT;
    g_auto(Names) shared = {tables};
    if (info->scope == ERA_SCOPE_GAME)
        shared.outlines[kind] = outlines_of_kind(tables, kind, NULL);
    if (!*name || (!needs_place && names_look_up(&shared, kind, name) != PRESENCE_MISSING))
        return TRUE;
    gboolean is_complete;
    g_autofree EraName *names = list(tables, kind, file, node, &is_complete);
    if (needs_place && (!is_complete || era_names_find(names, info, name)))
        return TRUE;
    fail_set(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "there is no %s \"%.240s\"", info->noun, name);
    g_autoptr(Suggester) suggester = suggester_new();
    for (const EraName *each = names; kind != SCHEMA_STRING && each->name; each++)
        suggester_add(suggester, each->name, each->display_name);
    const char *meant = suggester_find(suggester, name).meant;
    if (meant)
        fail_append(error, "; did you mean \"%s\"?", meant);
    return FALSE;
}
