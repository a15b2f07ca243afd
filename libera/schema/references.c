/* The names that an element holds. */
#include "schema/private.h"

#include <string.h>

typedef struct {
    const char *start;
    gsize length;
} Span;

static Span next_marked_id(const Field *field, const char *value, const char *from)
{
    static const char digits[] = "0123456789";
    gsize before = strlen(field->before);
    for (from += strcspn(from, digits); *from; from += strcspn(from, digits)) {
        Span id = {from, strspn(from, digits)};
        from += id.length;
        if ((gsize)(id.start - value) >= before &&
            strncmp(id.start - before, field->before, before) == 0 &&
            g_ascii_strncasecmp(from, field->after, strlen(field->after)) == 0)
            return id;
    }
    return (Span){0};
}

/* The first name in `value` at or after `from`. Its start is NULL if there is none. */
static Span next_name(const Field *field, const char *value, const char *from)
{
    if (field->shown.type == ERA_VALUE_TEXT)
        return next_marked_id(field, value, from);
    if (!field->shown.is_several)
        return (Span){*from ? from : NULL, strlen(from)};
    from += strspn(from, ", \t\r\n");
    gsize length = strcspn(from, ",");
    while (length && g_ascii_isspace(from[length - 1]))
        length--;
    return (Span){length ? from : NULL, length};
}

/* The resolved field, if `value` can hold names there. */
static const Field *referring(const EraSchemaField *field, const XmbNode *node, const char *value)
{
    if (!field || !value || !*value)
        return NULL;
    field = era_schema_resolve(field, node);
    return field->refers && !era_schema_value(field, value) ? (const Field *)field : NULL;
}

static void tell_names(const EraSchemaField *unresolved, const XmbNode *node, const char *attribute,
                       const char *value, SchemaReferenceFunc func, gpointer data)
{
    const Field *field = referring(unresolved, node, value);
    if (!field)
        return;
    for (Span span = next_name(field, value, value); span.start;
         span = next_name(field, value, span.start + span.length)) {
        g_autofree char *copy = span.start[span.length] ? g_strndup(span.start, span.length) : NULL;
        func(node, attribute, schema_kind_of(field->shown.refers), copy ? copy : span.start, data);
    }
}

void schema_field_references(const EraSchemaField *field, const XmbNode *node,
                             SchemaReferenceFunc func, gpointer data)
{
    if (!field || !((const Field *)field)->has_references)
        return;
    tell_names(field, node, NULL, node->text, func, data);
    for (guint32 i = 0; i < node->n_attributes; i++) {
        const XmbAttribute *attribute = &node->attributes[i];
        const Field *own = (const Field *)era_schema_attribute(field, attribute->name);
        if (own && own->names)
            func(node, attribute->name, own->names, attribute->name, data);
        else if (own && own->has_references)
            tell_names(&own->shown, node,
                       *own->shown.name == '*' ? attribute->name : own->shown.name,
                       attribute->value, func, data);
    }
}

void schema_references(const SchemaFile *file, const XmbNode *node, SchemaReferenceFunc func,
                       gpointer data)
{
    schema_field_references(era_schema_field(file, node, NULL), node, func, data);
}

void schema_references_below(const EraSchemaField *field, const XmbNode *top,
                             SchemaReferenceFunc func, gpointer data)
{
    if (!field)
        return;
    schema_field_references(field, top, func, data);
    for (const XmbNode *child = top->first_child; child; child = child->next)
        schema_references_below(era_schema_child(field, child->name), child, func, data);
}

char *schema_renamed(const EraSchemaField *field, const XmbNode *node, const char *attribute,
                     SchemaRenameFunc func, gpointer data)
{
    const char *value = attribute ? xmb_node_attribute(node, attribute) : node->text;
    const Field *own =
        referring(attribute ? era_schema_attribute(field, attribute) : field, node, value);
    if (!own)
        return NULL;
    GString *result = NULL;
    const char *copied = value;
    for (Span span = next_name(own, value, value); span.start;
         span = next_name(own, value, span.start + span.length)) {
        g_autofree char *name = g_strndup(span.start, span.length);
        const char *renamed = func(schema_kind_of(own->shown.refers), name, data);
        if (!renamed)
            continue;
        if (!result)
            result = g_string_new(NULL);
        g_string_append_len(result, copied, span.start - copied);
        g_string_append(result, renamed);
        copied = span.start + span.length;
    }
    return result ? g_string_free(g_string_append(result, copied), FALSE) : NULL;
}
