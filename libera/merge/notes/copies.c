#include "merge/notes/copies.h"

#include "data/entries.h"

typedef struct {
    const Tables *before;
    const Tables *after;
    gboolean is_of_new;
} Sides;

static gboolean is_new(const Sides *sides, const char *name)
{
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_TECH; kind++)
        if (tables_find(sides->after, kind, name) && !tables_find(sides->before, kind, name))
            return TRUE;
    return FALSE;
}

static void note_subject(const XmbNode *node, const char *attribute, SchemaKind kind,
                         const char *name, gpointer data)
{
    Sides *sides = data;
    sides->is_of_new |= entry_is_about(node, attribute) && is_new(sides, name);
}

/* A name of a new record in `copy` stands for any of an old one. */
static gboolean is_like_value(const Sides *sides, const char *copy, const char *value)
{
    return value && (is_new(sides, copy) ? !is_new(sides, value) : xmb_value_same(copy, value));
}

static gboolean is_like(const Sides *sides, const XmbNode *copy, const XmbNode *node)
{
    if (!caseless_equal(copy->name, node->name) || copy->n_attributes != node->n_attributes ||
        !is_like_value(sides, copy->text, node->text))
        return FALSE;
    for (guint32 i = 0; i < copy->n_attributes; i++)
        if (!is_like_value(sides, copy->attributes[i].value,
                           xmb_node_attribute(node, copy->attributes[i].name)))
            return FALSE;
    for (copy = copy->first_child, node = node->first_child; copy && node;
         copy = copy->next, node = node->next)
        if (!is_like(sides, copy, node))
            return FALSE;
    return !copy && !node;
}

gboolean copies_is_entry(const Tables *before, const Tables *after, const char *file,
                         const XmbNode *added)
{
    Sides sides = {before, after};
    const EraSchemaField *field = era_schema_field(era_schema_file(file), added, NULL);
    if (field && added->parent)
        schema_references_below(field, added, note_subject, &sides);
    for (const XmbNode *node = sides.is_of_new ? added->parent->first_child : NULL; node;
         node = node->next)
        if (is_like(&sides, added, node))
            return TRUE;
    return FALSE;
}
