#include "data/renames.h"

#include "base/hash.h"
#include "base/name.h"

static char *key_of(SchemaKind kind, const char *name)
{
    g_autofree char *folded = name_fold(name);
    return g_strdup_printf("%d %s", kind, folded);
}

Renames *renames_new(void)
{
    return g_hash_table_new_full(hash_string, g_str_equal, g_free, g_free);
}

const char *renames_add(Renames *renames, SchemaKind kind, const char *name, const char *new_name)
{
    char *copy = g_strdup(new_name);
    g_hash_table_insert(renames, key_of(kind, name), copy);
    return copy;
}

const char *renames_find(Renames *renames, SchemaKind kind, const char *name)
{
    const EraSchemaKind *info = schema_kind_info(kind);
    if (info && info->either[0]) {
        const char *first = renames_find(renames, schema_kind_of(info->either[0]), name);
        return first ? first : renames_find(renames, schema_kind_of(info->either[1]), name);
    }
    g_autofree char *key = key_of(kind, name);
    return g_hash_table_lookup(renames, key);
}

static void copy_content(XmbDocument *document, XmbNode *copy, const XmbNode *source,
                         CopyValueFunc func, gpointer data)
{
    for (guint i = 0; i < source->n_attributes; i++) {
        const XmbAttribute *attribute = &source->attributes[i];
        const char *value = func(source, attribute->name, attribute->value, data);
        if (value)
            xmb_document_add_attribute(document, copy, attribute->name, value);
    }
    for (const XmbNode *child = source->first_child; child; child = child->next) {
        const char *text = func(child, NULL, child->text, data);
        if (text)
            copy_content(document, xmb_document_append(document, copy, child->name, text), child,
                         func, data);
    }
}

XmbDocument *copy_element(const XmbNode *source, CopyValueFunc func, gpointer data)
{
    XmbDocument *document = xmb_document_new(source->name);
    xmb_document_set_text(document, xmb_document_root(document),
                          func(source, NULL, source->text, data));
    copy_content(document, xmb_document_root(document), source, func, data);
    return document;
}
