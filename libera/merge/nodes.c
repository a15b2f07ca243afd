#include "merge/nodes.h"

static void copy_own_fields(XmbDocument *document, XmbNode *copy, const XmbNode *source)
{
    xmb_document_set_text(document, copy, source->text);
    for (guint32 i = 0; i < source->n_attributes; i++)
        xmb_document_add_attribute(document, copy, source->attributes[i].name,
                                   source->attributes[i].value);
    copy->line = source->line;
}

XmbNode *node_append_alone(XmbDocument *document, XmbNode *parent, const XmbNode *source)
{
    XmbNode *copy = xmb_document_append(document, parent, source->name, NULL);
    copy_own_fields(document, copy, source);
    return copy;
}

XmbDocument *node_new_document(const XmbNode *source)
{
    XmbDocument *document = xmb_document_new(source->name);
    copy_own_fields(document, xmb_document_root(document), source);
    return document;
}

void node_append_copy(XmbDocument *document, XmbNode *parent, const XmbNode *source)
{
    XmbNode *copy = node_append_alone(document, parent, source);
    for (const XmbNode *child = source->first_child; child; child = child->next)
        node_append_copy(document, copy, child);
}

XmbDocument *node_copy_document(const XmbNode *source)
{
    XmbDocument *document = node_new_document(source);
    for (const XmbNode *child = source->first_child; child; child = child->next)
        node_append_copy(document, xmb_document_root(document), child);
    return document;
}

static void set_value(XmbDocument *document, XmbAttribute *attribute, const char *value)
{
    XmbNode holder = {0};
    xmb_document_set_text(document, &holder, value);
    attribute->value = holder.text;
}

void node_change_attribute(XmbDocument *document, XmbNode *node, const char *name,
                           const char *value)
{
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (g_ascii_strcasecmp(node->attributes[i].name, name) == 0)
            set_value(document, &node->attributes[i], value);
}

void node_remove_attribute(XmbNode *node, const char *name)
{
    guint32 kept = 0;
    for (guint32 i = 0; i < node->n_attributes; i++)
        if (g_ascii_strcasecmp(node->attributes[i].name, name) != 0)
            node->attributes[kept++] = node->attributes[i];
    node->n_attributes = kept;
}

void node_remove(XmbNode *node)
{
    XmbNode *previous = NULL;
    XmbNode **link = &node->parent->first_child;
    for (; *link != node; link = &previous->next)
        previous = *link;
    *link = node->next;
    if (node->parent->last_child == node)
        node->parent->last_child = previous;
}

static gboolean rename_key(XmbDocument *document, const EraSchemaField *field, XmbNode *node,
                           SchemaRenameFunc func, gpointer data)
{
    gboolean has_key = field->defines && field->key[0] && field->key[0][0] == '@';
    const char *key = has_key ? schema_record_key(field, node) : NULL;
    const char *renamed = key ? func(schema_kind_of(field->defines), key, data) : NULL;
    if (renamed)
        node_change_attribute(document, node, field->key[0] + 1, renamed);
    return renamed != NULL;
}

gboolean nodes_rename(XmbDocument *document, const EraSchemaField *field, XmbNode *top,
                      SchemaRenameFunc func, gpointer data)
{
    if (!field || schema_is_ignored(field))
        return FALSE;
    gboolean changed = rename_key(document, field, top, func, data);
    for (guint32 i = 0; i <= top->n_attributes; i++) {
        XmbAttribute *attribute = i < top->n_attributes ? &top->attributes[i] : NULL;
        g_autofree char *renamed =
            schema_renamed(field, top, attribute ? attribute->name : NULL, func, data);
        if (renamed && attribute)
            set_value(document, attribute, renamed);
        else if (renamed)
            xmb_document_set_text(document, top, renamed);
        changed = changed || renamed;
    }
    for (XmbNode *child = top->first_child; child; child = child->next)
        if (nodes_rename(document, era_schema_child(field, child->name), child, func, data))
            changed = TRUE;
    return changed;
}

int id_from_text(const char *text)
{
    char *end = NULL;
    gint64 id = text ? g_ascii_strtoll(text, &end, 10) : -1;
    while (end && end > text && *end == ' ')
        end++;
    return end > text && !*end && id >= 0 && id <= G_MAXINT / 2 ? (int)id : -1;
}
