/* Fields whose meaning depends on another value. */
#include "schema/private.h"

#include <string.h>

/* Every child asks again, which must not take time in the square of a hostile file. */
#define MOST_LOOKED_AT 64

const Condition *condition_parse(Arena *arena, const char *text)
{
    if (!text)
        return NULL;
    Condition *condition = arena_alloc(arena, sizeof *condition);
    *condition = (Condition){0};
    for (text += strspn(text, " "); g_str_has_prefix(text, "../"); text += strlen("../"))
        condition->up++;
    char *own = arena_copy(arena, text, strcspn(text, ";"));
    const char *rest = strchr(text, ';');
    char *values = strchr(own, '=');
    if (values)
        *values++ = '\0';
    condition->is_child = own[0] != '@';
    condition->name = own + !condition->is_child;
    condition->values = schema_words(arena, values);
    condition->otherwise = condition_parse(arena, rest ? rest + 1 : NULL);
    return condition;
}

static const char *early_child_text(const XmbNode *node, const char *name)
{
    const XmbNode *child = node->first_child;
    for (guint i = 0; child && i < MOST_LOOKED_AT; i++, child = child->next)
        if (g_ascii_strcasecmp(child->name, name) == 0)
            return child->text;
    return NULL;
}

static gboolean part_holds(const Condition *condition, const EraSchemaField *field,
                           const XmbNode *node)
{
    for (guint i = 0; i < condition->up; i++) {
        node = node->parent;
        field = field->parent;
        if (!node || node->n_attributes > MOST_LOOKED_AT)
            return FALSE;
    }
    const char *found = condition->is_child ? early_child_text(node, condition->name)
                                            : xmb_node_attribute(node, condition->name);
    if (!found || !*condition->values)
        return found != NULL;
    for (const char *const *wanted = condition->values; *wanted; wanted++) {
        if (**wanted != '#') {
            if (g_ascii_strcasecmp(*wanted, found) == 0)
                return TRUE;
            continue;
        }
        const Value *value =
            (const Value *)era_schema_value(era_schema_attribute(field, condition->name), found);
        if (value && g_strv_contains(value->tags, *wanted + 1))
            return TRUE;
    }
    return FALSE;
}

gboolean condition_holds(const Condition *condition, const EraSchemaField *field,
                         const XmbNode *node)
{
    while (condition && !part_holds(condition, field, node))
        condition = condition->otherwise;
    return condition != NULL;
}

static gboolean is_at_position(const XmbNode *node, guint position)
{
    const XmbNode *sibling = node->parent ? node->parent->first_child : NULL;
    while (sibling && --position)
        sibling = sibling->next;
    return sibling == node;
}

const EraSchemaField *era_schema_resolve(const EraSchemaField *field, const XmbNode *node)
{
    if (!field || !field->varies || !node)
        return field;
    const Field *base = (const Field *)field;
    if (base->base)
        base = base->base;
    const EraSchemaField *element = field->is_attribute ? field->parent : field;
    for (const Field *each = base->next_case; each; each = each->next_case)
        if ((!each->case_position || is_at_position(node, each->case_position)) &&
            condition_holds(each->case_when, element, node))
            return &each->shown;
    return &base->shown;
}

gboolean era_schema_applies(const EraSchemaField *field, const XmbNode *node)
{
    const Field *own = (const Field *)field;
    return field && (!own->when || condition_holds(own->when, field->parent, node)) &&
           !condition_holds(own->unless, field->parent, node);
}
