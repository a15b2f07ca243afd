#include "edit/records/additions.h"

#include "base/name.h"
#include "data/entries.h"
#include "edit/art/parts.h"
#include "edit/changes.h"

static Addition *addition_for(Additions *additions, const Record *record, const EraFile *file)
{
    gconstpointer key = record ? (gconstpointer)record : file;
    Addition *addition = g_hash_table_lookup(additions->all, key);
    if (!addition) {
        addition = g_memdup2(&(Addition){record, file}, sizeof *addition);
        g_hash_table_insert(additions->all, (gpointer)key, addition);
        g_ptr_array_add(additions->list, addition);
    }
    return addition;
}

Addition *additions_record(Additions *additions, const Record *record)
{
    return record && changes_is_own(record->shown.file) &&
                   !tables_find(additions->base, record->kind, record->shown.name)
               ? addition_for(additions, record, NULL)
               : NULL;
}

static Addition *additions_file(Additions *additions, const EraFile *file)
{
    return file && changes_is_own(file) && !era_file_base(file) &&
                   !era_game_find_in_maps(additions->tables->game, file->name)
               ? addition_for(additions, NULL, file)
               : NULL;
}

static Addition *addition_named(Additions *additions, SchemaKind kind, const char *name)
{
    const EraSchemaKind *info = schema_kind_info(kind);
    if (info->either[0]) {
        Addition *first = addition_named(additions, schema_kind_of(info->either[0]), name);
        return first ? first : addition_named(additions, schema_kind_of(info->either[1]), name);
    }
    g_autofree char *file = schema_file_name(kind, name);
    return file ? additions_file(additions, era_game_find(additions->tables->game, file, NULL))
                : additions_record(additions, tables_find(additions->tables, kind, name));
}

typedef struct {
    Additions *additions;
    const EraFile *file;
    GHashTable *subjects; /* by the element of each entry so far */
} Search;

static Addition *record_around(const Search *search, const XmbNode *node)
{
    while (node->parent && node->parent->parent)
        node = node->parent;
    SchemaKind kind = SCHEMA_NOTHING;
    const char *name = schema_key(schema_game_file(search->file->key), node, &kind);
    const Record *record = tables_find(search->additions->tables, kind, name);
    return record && record->node == node ? additions_record(search->additions, record) : NULL;
}

static void on_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                         const char *name, gpointer data)
{
    Search *search = data;
    Addition *of = addition_named(search->additions, kind, name);
    if (!of)
        return;
    const Use use = {
        of,
        search->file,
        node,
        attribute,
        {additions_file(search->additions, search->file), record_around(search, node)}};
    g_array_append_val(search->additions->uses, use);
    if (!entry_is_about(node, attribute))
        return;
    g_hash_table_insert(search->subjects, (gpointer)node, of);
    if (entry_is_target(node) && node->parent->first_child == node->parent->last_child &&
        !g_hash_table_contains(search->subjects, node->parent))
        g_hash_table_insert(search->subjects, node->parent, of);
}

static gboolean search_document(Additions *additions, const EraFile *file, GError **error)
{
    const XmbDocument *document = era_file_document(file, error);
    if (!document)
        return FALSE;
    g_autoptr(GHashTable) subjects = g_hash_table_new(NULL, NULL);
    guint first = additions->uses->len;
    schema_references_below(era_schema_root(schema_game_file(file->key)),
                            xmb_document_root(document), on_reference,
                            &(Search){additions, file, subjects});
    for (guint i = first; i < additions->uses->len; i++) {
        Use *use = &g_array_index(additions->uses, Use, i);
        for (const XmbNode *node = use->node; node && !use->holders[2]; node = node->parent)
            use->holders[2] = g_hash_table_lookup(subjects, node);
    }
    return TRUE;
}

/* A model that cannot be read shows no textures in the game either. */
static void search_model(Additions *additions, const EraFile *file)
{
    for (const char *const *name = parts_textures(file, NULL); name && *name; name++) {
        const Use use = {
            additions_file(additions, era_game_find(additions->tables->game, *name, NULL)), file,
            .holders = {additions_file(additions, file)}};
        if (use.of)
            g_array_append_val(additions->uses, use);
    }
}

gboolean additions_find(Additions *additions, const Tables *tables, const Tables *base,
                        GError **error)
{
    *additions =
        (Additions){tables, base, g_hash_table_new(NULL, NULL),
                    g_ptr_array_new_with_free_func(g_free), g_array_new(FALSE, FALSE, sizeof(Use))};
    for (guint i = 0; i < era_game_count(tables->game); i++) {
        const EraFile *file = era_game_file(tables->game, i);
        const SchemaFile *schema = changes_is_own(file) ? schema_game_file(file->key) : NULL;
        if (schema && !schema_file_defines(schema, SCHEMA_STRING) &&
            !search_document(additions, file, error))
            return FALSE;
        if (changes_is_own(file) && name_has_ending(file->key, ".ugx"))
            search_model(additions, file);
    }
    return TRUE;
}

void additions_clear(Additions *additions)
{
    g_clear_pointer(&additions->all, g_hash_table_unref);
    g_clear_pointer(&additions->list, g_ptr_array_unref);
    g_clear_pointer(&additions->uses, g_array_unref);
}
