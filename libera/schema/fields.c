/* Finding a field, or one of its values. */
#include "base/name.h"
#include "schema/private.h"

#include <string.h>

static gconstpointer look_up(GHashTable *table, const char *name, gconstpointer otherwise)
{
    gconstpointer found = table && name ? g_hash_table_lookup(table, name) : NULL;
    return found ? found : otherwise;
}

const EraSchemaField *era_schema_child(const EraSchemaField *field, const char *name)
{
    const Field *own = (const Field *)field;
    return own ? look_up(own->children, name, own->any_child) : NULL;
}

const EraSchemaField *era_schema_attribute(const EraSchemaField *field, const char *name)
{
    const Field *own = (const Field *)field;
    return own ? look_up(own->attributes, name, own->any_attribute) : NULL;
}

const EraSchemaValue *era_schema_value(const EraSchemaField *field, const char *name)
{
    return field ? look_up(((const Field *)field)->values, name, NULL) : NULL;
}

const EraSchemaField *era_schema_find(const EraSchemaField *field, const char *path)
{
    while (field && *path) {
        gsize length = strcspn(path, "[/");
        g_autofree char *name = g_strndup(path, length);
        field =
            *name == '@' ? era_schema_attribute(field, name + 1) : era_schema_child(field, name);
        path += length;
        if (*path == '[')
            path += strcspn(path, "]");
        path += strspn(path, "]/");
    }
    return field;
}

static const EraSchemaField *element_field(const EraSchemaField *root, const XmbNode *node)
{
    return node->parent ? era_schema_child(element_field(root, node->parent), node->name) : root;
}

const EraSchemaField *era_schema_field(const EraSchemaFile *file, const XmbNode *node,
                                       const char *attribute)
{
    if (!file || !node)
        return NULL;
    const EraSchemaField *field = element_field(era_schema_root(file), node);
    return era_schema_resolve(attribute ? era_schema_attribute(field, attribute) : field, node);
}

const EraSchemaField *schema_counts_per(const EraSchemaField *field)
{
    return field ? (const EraSchemaField *)((const Field *)field)->per : NULL;
}

gboolean schema_is_ignored(const EraSchemaField *field)
{
    return field && ((const Field *)field)->is_ignored;
}

gboolean schema_is_partial(const EraSchemaField *field)
{
    return field && ((const Field *)field)->is_partial;
}

gboolean schema_is_required(const EraSchemaField *field)
{
    return field && ((const Field *)field)->is_required;
}

gboolean schema_may_repeat(const EraSchemaField *field)
{
    return field && ((const Field *)field)->may_repeat;
}

gboolean schema_file_refers(const SchemaFile *file, SchemaKind kind)
{
    const Field *root = (const Field *)era_schema_root(file);
    return root && (root->kinds_below & KIND_BIT(kind));
}

const char *schema_nearest_value(const EraSchemaField *field, const char *name)
{
    if (!field)
        return NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const EraSchemaValue *const *each = field->values; *each; each++)
        if ((*each)->status != ERA_NAME_NO_EFFECT)
            g_ptr_array_add(names, (char *)(*each)->name);
    return name_nearest(name, (const char *const *)names->pdata, names->len);
}

static const Field *command_field(void)
{
    static const EraSchemaField *field;
    if (g_once_init_enter(&field))
        g_once_init_leave(
            &field,
            era_schema_child(era_schema_record(schema_kind_info(SCHEMA_OBJECT)), "Command"));
    return (const Field *)field;
}

SchemaKind schema_command_kind(const char *type)
{
    XmbAttribute attribute = {"Type", type};
    XmbNode node = {.attributes = &attribute, .n_attributes = type != NULL};
    return schema_kind_of(era_schema_resolve(&command_field()->shown, &node)->refers);
}
