#include "merge/rules.h"

#include "schema/schema.h"

static const char *key_of(const XmbNode *node, gconstpointer file)
{
    return schema_key(file, node, NULL);
}

static gboolean is_item(const XmbNode *node, gconstpointer file)
{
    return schema_is_list(node);
}

XmbCompareOptions compare_rules_for(const char *name, const XmbNode *root)
{
    const SchemaFile *file = schema_file(name);
    return (XmbCompareOptions){key_of, is_item, file ? file : schema_file_by_root(root)};
}
