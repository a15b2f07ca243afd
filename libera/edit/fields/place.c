#include "edit/fields/place.h"

#include "base/fail.h"
#include "data/fields/values.h"

#include <string.h>

#define MOST_LISTED 10

gboolean place_write(const Place *place, XmbNode *node, const EraSchemaField *field,
                     const char *attribute, const char *value, GError **error)
{
    const Tables *tables = place->job->tables;
    field = era_schema_resolve(attribute ? era_schema_attribute(field, attribute) : field, node);
    const char *before = attribute ? xmb_node_attribute(node, attribute) : node->text;
    if (before && *before && value_same(field, before, value))
        return TRUE;
    /* A power's cost has an attribute for each resource. */
    if (attribute && !before && field && *field->name == '*' && field_is_number(field) &&
        !tables_require(tables, SCHEMA_RESOURCE, attribute, error))
        return FALSE;
    value = value_check(tables, field, value, place->file, node, error);
    if (!value)
        return FALSE;
    if (attribute && field && field->type == ERA_VALUE_MARK)
        draft_set_attribute(&place->job->arena, node, attribute, *value == 't' ? "1" : NULL);
    else if (attribute)
        draft_set_attribute(&place->job->arena, node, attribute, value);
    else if (!field || field->type != ERA_VALUE_MARK)
        draft_set_text(&place->job->arena, node, value);
    return TRUE;
}

gboolean place_fail_missing(const Place *place, GError **error)
{
    if (place->path->doubt)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_INVALID, NOTHING_THERE, "%s",
                         place->path->doubt->message);
    return fail_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, NOTHING_THERE, "it has no %.100s",
                     place->path->text);
}

/* "Cost[Supplies], Cost[Power]" */
static char *list_items(const Step *step, const XmbNode *parent)
{
    GString *list = g_string_new(NULL);
    guint count = 0;
    for (const XmbNode *node = xmb_node_child(parent, step->name); node && count < MOST_LISTED;
         node = xmb_node_next(node, step->name)) {
        g_autofree char *key = item_key(step->field, node);
        g_autofree char *position = g_strdup_printf("#%u", ++count);
        g_string_append_printf(list, "%s%s[%s]", list->len ? ", " : "", step->name,
                               key ? key : position);
    }
    return g_string_free(list, FALSE);
}

static const EraSchemaField *field_of_part(const EraSchemaField *list, const char *part)
{
    return *part == '.'   ? list
           : *part == '@' ? era_schema_attribute(list, part + 1)
                          : era_schema_child(list, part);
}

/* An item is made from its key only where a slip in that key would be noticed: a misspelt weapon
 * must not become a new one. */
static gboolean can_be_added(const Step *step)
{
    const EraSchemaField *field = step->field;
    if (!field || step->position || g_strcmp0(step->key, "*") == 0)
        return FALSE;
    if (!field->is_list || (!step->key && !*field->key))
        return !field->is_list;
    const EraSchemaField *first = *field->key ? field_of_part(field, field->key[0]) : NULL;
    return first && (step->key ? first->type != ERA_VALUE_TEXT : first->fallback != NULL);
}

static gboolean write_key(const Place *place, XmbNode *node, const Step *step, GError **error)
{
    g_auto(GStrv) values = g_strsplit(step->key, "|", -1);
    const char *const *parts = step->field->key;
    /* `DamageType[Cover]` means the mode, since the direction has a default and takes no such. */
    while (!values[1] && parts[1] && field_of_part(step->field, *parts)->fallback &&
           !era_schema_accepts(field_of_part(step->field, *parts), values[0], NULL))
        parts++;
    for (char **value = values; *value && *parts; value++, parts++) {
        const char *part = *parts;
        XmbNode *holder = *part == '.' || *part == '@' ? node : NULL;
        if (!**value)
            continue;
        if (!place_write(place, holder ? holder : draft_add(&place->job->arena, node, part),
                         holder ? step->field : field_of_part(step->field, part),
                         *part == '@' ? part + 1 : NULL, *value, error))
            return FALSE;
    }
    return TRUE;
}

XmbNode *place_add(const Place *place, XmbNode *parent, const Step *step, GError **error)
{
    if (step->field->status == ERA_NAME_NO_EFFECT)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "the game does not read %s there, so it would do nothing", step->name);
    XmbNode *node = draft_add(&place->job->arena, parent, step->name);
    /* The game's own members all say how many they are. */
    if (era_schema_attribute(step->field, "count") && caseless_equal(parent->name, "Units"))
        draft_set_attribute(&place->job->arena, node, "count", "1");
    return !step->key || !*step->key || write_key(place, node, step, error) ? node : NULL;
}

static gboolean have_one_key(const Step *step, const GPtrArray *nodes)
{
    g_autofree char *first = era_schema_key(step->field, nodes->pdata[0]);
    for (guint i = 1; i < nodes->len; i++) {
        g_autofree char *key = era_schema_key(step->field, nodes->pdata[i]);
        if (!first || strcmp(first, key) != 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean take_step(const Place *place, const Step *step, XmbNode *parent, gboolean create,
                          GPtrArray *found, GError **error)
{
    g_autoptr(GPtrArray) nodes = step_match(step, parent, MATCH_USUAL);
    gboolean is_every = g_strcmp0(step->key, "*") == 0;
    if (nodes->len > 1 && !is_every && !have_one_key(step, nodes)) {
        g_autofree char *items = list_items(step, parent);
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "it has several %s; name one of %s, or all with %s[*]", step->name, items,
                    step->name);
    }
    if (nodes->len || !create || !can_be_added(step)) {
        g_ptr_array_extend(found, nodes, NULL, NULL);
        return TRUE;
    }
    XmbNode *node = place_add(place, parent, step, error);
    if (node)
        g_ptr_array_add(found, node);
    return node != NULL;
}

static GPtrArray *find(const Place *place, guint count, guint create_from, GError **error)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, place->root);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GPtrArray) parents = nodes;
        nodes = g_ptr_array_new();
        for (guint j = 0; j < parents->len; j++)
            if (!take_step(place, &place->path->steps[i], parents->pdata[j], i >= create_from,
                           nodes, error))
                return NULL;
    }
    return g_steal_pointer(&nodes);
}

static void fail_with_items(const Place *place, guint index, GError **error)
{
    const Step *step = &place->path->steps[index];
    g_autoptr(GPtrArray) parents = find(place, index, G_MAXUINT, NULL);
    g_autofree char *items =
        parents && parents->len && step->field ? list_items(step, parents->pdata[0]) : NULL;
    place_fail_missing(place, error);
    if (items && *items)
        fail_append(error, "; it has %s", items);
    else if (step->field && !step->key && !step->position)
        fail_append(error, "; say which one to add, as in %s[NAME]", step->name);
}

GPtrArray *place_find(const Place *place, guint count, gboolean create, GError **error)
{
    /* Nothing is added on the way to something that cannot be. */
    guint create_from = count;
    while (create && create_from > 0 && can_be_added(&place->path->steps[create_from - 1]))
        create_from--;
    g_autoptr(GPtrArray) nodes = find(place, count, create_from, error);
    if (!nodes || nodes->len || !create)
        return g_steal_pointer(&nodes);
    fail_with_items(place, create_from - 1, error);
    return NULL;
}
