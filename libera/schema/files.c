/* The sorts of files, from `data/files.xml`. A sort's fields are loaded when they are first asked
 * for, so a command pays only for the files that it looks into. */
#include "base/name.h"
#include "schema/private.h"

#include <string.h>

struct EraSchemaFile {
    const char *pattern;
    const char *source;
    const char *root_name;
    guint64 kinds;
    gboolean skips_updated;
    const Field *root; /* read and written atomically */
};

/* The last of `files` is the sort of other tables, and is not counted. */
typedef struct {
    XmbDocument *document;
    SchemaFile *files;
    guint count;
} Index;

static GMutex loading;

static SchemaFile read_file(const XmbNode *node)
{
    SchemaFile file = {.pattern = xmb_node_attribute(node, "path"),
                       .source = xmb_node_attribute(node, "schema"),
                       .root_name = xmb_node_attribute(node, "root"),
                       .skips_updated = xmb_node_attribute(node, "skips") != NULL};
    g_auto(Arena) arena = {0};
    for (const char *const *kind = schema_words(&arena, xmb_node_attribute(node, "holds")); *kind;
         kind++)
        file.kinds |= KIND_BIT(schema_kind_named(*kind));
    return file;
}

static const Index *index_get(void)
{
    static Index index;
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        index.document = schema_source_parse("files");
        GArray *files = g_array_new(FALSE, FALSE, sizeof(SchemaFile));
        for (const XmbNode *node = xmb_document_root(index.document)->first_child; node;
             node = node->next) {
            SchemaFile file = read_file(node);
            g_array_append_val(files, file);
        }
        index.count = files->len - 1;
        index.files = (SchemaFile *)g_array_free(files, FALSE);
        g_once_init_leave(&ready, 1);
    }
    return &index;
}

const SchemaFile *schema_file_at(guint index)
{
    const Index *all = index_get();
    return index < all->count ? &all->files[index] : NULL;
}

const char *schema_file_pattern(const SchemaFile *file)
{
    return file ? file->pattern : NULL;
}

const EraSchemaField *era_schema_root(const EraSchemaFile *file)
{
    if (!file)
        return NULL;
    const Field *root = g_atomic_pointer_get(&file->root);
    if (!root) {
        g_mutex_lock(&loading);
        root = schema_load(file->source, file->root_name);
        g_atomic_pointer_set(&((SchemaFile *)file)->root, root);
        g_mutex_unlock(&loading);
    }
    return &root->shown;
}

static gboolean key_matches(const char *pattern, const char *key)
{
    const char *star = strchr(pattern, '*');
    if (!star)
        return strcmp(pattern, key) == 0;
    gsize head = (gsize)(star - pattern);
    return strncmp(pattern, key, head) == 0 && g_str_has_suffix(key + head, star + 1);
}

const EraSchemaFile *era_schema_file(const char *name)
{
    g_autofree char *key = name_key(name_last_part(name));
    const SchemaFile *file;
    for (guint i = 0; (file = schema_file_at(i)); i++)
        if (key_matches(name_last_part(file->pattern), key))
            break;
    return file;
}

const SchemaFile *schema_game_file(const char *key)
{
    const Index *all = index_get();
    gboolean one_folder = strchr(key, '\\') == strrchr(key, '\\');
    for (guint i = 0; i < all->count + one_folder; i++)
        if (key_matches(all->files[i].pattern, key))
            return &all->files[i];
    return NULL;
}

const SchemaFile *schema_file_by_root(const XmbNode *root)
{
    const SchemaFile *file;
    for (guint i = 0; (file = schema_file_at(i)); i++)
        if (g_ascii_strcasecmp(file->root_name, root->name) == 0)
            break;
    return file;
}

const char *schema_table_key(guint index)
{
    const SchemaFile *file = schema_file_at(index);
    for (guint i = 0; file && i <= index; i++)
        if (strchr(schema_file_at(i)->pattern, '*'))
            return NULL;
    return schema_file_pattern(file);
}

gboolean schema_file_defines(const SchemaFile *file, SchemaKind kind)
{
    return file && (file->kinds & KIND_BIT(kind));
}

gboolean schema_file_skips(const SchemaFile *file)
{
    return file && file->skips_updated;
}

const char *era_schema_kind_file(const EraSchemaKind *kind, guint index)
{
    const SchemaFile *file;
    for (guint i = 0; (file = schema_file_at(i)); i++)
        if (schema_file_defines(file, schema_kind_of(kind)) && !strchr(file->pattern, '*') &&
            index-- == 0)
            break;
    return schema_file_pattern(file);
}

static const EraSchemaField *find_record(const EraSchemaField *field, const EraSchemaKind *kind)
{
    const EraSchemaField *found = field->defines == kind ? field : NULL;
    for (const EraSchemaField *const *child = field->children; !found && *child; child++)
        found = find_record(*child, kind);
    return found;
}

const EraSchemaField *era_schema_record(const EraSchemaKind *kind)
{
    const SchemaFile *file;
    for (guint i = 0; (file = schema_file_at(i)); i++)
        if (schema_file_defines(file, schema_kind_of(kind)))
            return find_record(era_schema_root(file), kind);
    return NULL;
}
