/* Where a name is defined, referred to and mentioned. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "data/tables.h"
#include "game/file.h"

#include <era/file-names.h>
#include <string.h>

typedef struct {
    const Tables *tables;
    const char *name;
    const char *key;   /* the name as that of a file */
    gboolean mentions; /* a number is too common a value to look for everywhere */
    GArray **uses;     /* for each of the game's files; NULL for one that is no document */
    EraTask *task;
} Search;

typedef struct {
    const Search *search;
    Walk walk;
    GArray *uses;
    guint first_here; /* the first of `uses` that the walk's element has given */
} Visit;

static char *describe_path(const Walk *walk, const char *attribute)
{
    GString *path = g_string_new(NULL);
    for (const XmbNode *node = walk->node; node->parent; node = node->parent) {
        g_autofree char *name = clipped_copy(node->name);
        g_autofree char *key = clipped_copy(walk->key);
        g_autofree char *step =
            node == walk->record ? g_strdup_printf("%s[%s]", name, key) : g_strdup(name);
        if (path->len > 0)
            g_string_prepend_c(path, '/');
        g_string_prepend(path, step);
    }
    if (attribute)
        g_string_append_printf(path, "%s@%s", path->len > 0 ? "/" : "", attribute);
    return g_string_free(path, FALSE);
}

static const char *display_name(const Visit *visit)
{
    const Walk *walk = &visit->walk;
    if (!walk->record)
        return NULL;
    /* Each language has its own text for a string. */
    if (walk->kind == SCHEMA_STRING)
        return walk->record->text;
    g_autofree char *key = clipped_copy(walk->key);
    const Record *record = tables_find(visit->search->tables, walk->kind, key);
    return record ? record->shown.display_name : NULL;
}

static void add_use(const Visit *visit, EraUseRole role, SchemaKind kind, const char *attribute)
{
    const Walk *walk = &visit->walk;
    const char *shown = display_name(visit);
    EraUse use = {.role = role,
                  .kind = kind ? schema_kind_info(kind)->word : NULL,
                  .file = walk->file,
                  .line = walk->node->line,
                  .record = clipped_copy(walk->key),
                  .display_name = shown ? clipped_copy(shown) : NULL,
                  .path = describe_path(walk, attribute)};
    g_array_append_val(visit->uses, use);
}

static gboolean names_file(const Search *search, const char *name)
{
    g_autofree char *key = name_key(name);
    return strcmp(key, search->key) == 0;
}

/* The ids inside a script or a map mean nothing outside it. */
static gboolean is_numbered(SchemaKind kind)
{
    return kind == SCHEMA_VARIABLE || kind == SCHEMA_TRIGGER || kind == SCHEMA_PLACED;
}

static void visit_definition(const Visit *visit, const EraSchemaField *field)
{
    const char *key = schema_record_key(field, visit->walk.node);
    if (caseless_equal(key, visit->search->name) && !is_numbered(schema_kind_of(field->defines)))
        add_use(visit, ERA_USE_DEFINITION, schema_kind_of(field->defines), NULL);
}

static void visit_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                            const char *name, gpointer data)
{
    const Visit *visit = data;
    if (is_numbered(kind))
        return;
    g_autofree char *file = schema_file_name(kind, name);
    if (file ? names_file(visit->search, file) || names_file(visit->search, name)
             : caseless_equal(name, visit->search->name))
        add_use(visit, ERA_USE_REFERENCE, kind, attribute);
}

/* An element that defines the name or refers to it is not listed again for that. */
static void visit_mentions(const Visit *visit)
{
    const Walk *walk = &visit->walk;
    const char *name = visit->search->name;
    const XmbNode *parent = walk->node->parent;
    gboolean is_key =
        caseless_equal(walk->node->text, name) &&
        schema_record_key(era_schema_field(walk->schema, parent, NULL), parent) == walk->node->text;
    if (visit->uses->len > visit->first_here || is_key)
        return;
    if (caseless_equal(walk->node->text, name))
        add_use(visit, ERA_USE_MENTION, SCHEMA_NOTHING, NULL);
    for (guint32 i = 0; i < walk->node->n_attributes; i++)
        if (caseless_equal(walk->node->attributes[i].value, name))
            add_use(visit, ERA_USE_MENTION, SCHEMA_NOTHING, walk->node->attributes[i].name);
}

static gboolean search_file(gsize index, guint worker, gpointer data, GError **error)
{
    const Search *search = data;
    const EraFile *file = era_game_file(search->tables->game, (guint)index);
    if (!era_name_is_document(file->name) || era_name_is_clutter(file->name))
        return task_advance(search->task, 1, error);
    g_autoptr(XmbDocument) owned = NULL;
    g_autoptr(GError) failure = NULL;
    const XmbDocument *document = file_borrow_document(file, &owned, &failure);
    if (failure)
        task_note_error(search->task, ERA_SEVERITY_WARNING, failure);

    Visit visit = {.search = search, .uses = g_array_new(FALSE, FALSE, sizeof(EraUse))};
    search->uses[index] = visit.uses;
    for (visit.walk = walk_start(file, document); visit.walk.node; walk_next(&visit.walk)) {
        visit.first_here = visit.uses->len;
        const EraSchemaField *field = era_schema_field(visit.walk.schema, visit.walk.node, NULL);
        visit_definition(&visit, field);
        schema_field_references(field, visit.walk.node, visit_reference, &visit);
        if (search->mentions)
            visit_mentions(&visit);
    }
    return task_advance(search->task, 1, error);
}

/* The name may be a file's whole name, or what a reference to the file says. */
static void add_files(const Search *search, GArray *uses)
{
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    for (SchemaKind kind = SCHEMA_NOTHING; kind < SCHEMA_KINDS; kind++) {
        g_autofree char *name =
            kind ? schema_file_name(kind, search->name) : g_strdup(search->name);
        const EraFile *file = name ? era_game_find(search->tables->game, name, NULL) : NULL;
        if (!file || !g_hash_table_add(added, (gpointer)file))
            continue;
        EraUse use = {.role = ERA_USE_DEFINITION,
                      .kind = schema_kind_info(SCHEMA_VISUAL_FILE)->word,
                      .file = file,
                      .line = 1,
                      .record = g_strdup(""),
                      .path = g_strdup("")};
        g_array_append_val(uses, use);
    }
}

static int compare_uses(gconstpointer first, gconstpointer second)
{
    const EraUse *a = first;
    const EraUse *b = second;
    return a->role != b->role ? (int)a->role - (int)b->role : strcmp(a->file->key, b->file->key);
}

static EraUses *gather(const Search *search)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(EraUse));
    add_files(search, all);
    for (guint i = 0; i < era_game_count(search->tables->game); i++) {
        g_autoptr(GArray) uses = search->uses[i];
        if (uses)
            g_array_append_vals(all, uses->data, uses->len);
    }
    g_array_sort(all, compare_uses);
    EraUses *result = g_new(EraUses, 1);
    result->n_uses = all->len;
    result->uses = (gpointer)g_array_free(all, FALSE);
    return result;
}

EraUses *era_data_uses(const EraData *data, const char *name, EraTask *task, GError **error)
{
    if (!*name)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID, "the name to look for is empty");
    guint count = era_game_count(data->tables->game);
    g_autofree char *key = name_key(name);
    g_autofree GArray **by_file = g_new0(GArray *, count + 1);
    Search search = {.tables = data->tables,
                     .name = name,
                     .key = key,
                     .mentions = name[strspn(name, "0123456789")] != '\0',
                     .uses = by_file,
                     .task = task};
    gboolean finished = task_begin(task, "searching", count, error) &&
                        task_run(task, count, search_file, &search, error);
    g_autoptr(EraUses) uses = gather(&search);
    if (!finished)
        return NULL;
    if (uses->n_uses > 0 && uses->uses[0].role == ERA_USE_DEFINITION)
        return g_steal_pointer(&uses);

    const char *meant = tables_suggest(data->tables, SCHEMA_NOTHING, name);
    if (uses->n_uses > 0) {
        if (meant)
            task_note(task, ERA_SEVERITY_INFO, "did you mean \"%s\"?", meant);
        return g_steal_pointer(&uses);
    }
    if (meant)
        return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "nothing defines or uses \"%s\"; did you mean \"%s\"?", name, meant);
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "nothing defines or uses \"%s\"", name);
}

void era_uses_free(EraUses *uses)
{
    if (!uses)
        return;
    for (guint i = 0; i < uses->n_uses; i++) {
        g_free((char *)uses->uses[i].record);
        g_free((char *)uses->uses[i].display_name);
        g_free((char *)uses->uses[i].path);
    }
    g_free(uses->uses);
    g_free(uses);
}
