#include "pages/data/form/members.h"

#include <string.h>
#include <xmb/compare.h>

static void member_free(gpointer data)
{
    Member *member = data;
    g_ptr_array_unref(member->items);
    g_ptr_array_unref(member->base_items);
    g_ptr_array_unref(member->origins);
    g_free(member);
}

static Member *add_member(GPtrArray *members, const char *name, gboolean is_attribute,
                          const EraSchemaField *schema)
{
    Member *member = g_new(Member, 1);
    *member = (Member){
        name, is_attribute, schema, g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()};
    g_ptr_array_add(members, member);
    return member;
}

static void add_known(GPtrArray *members, const EraSchemaField *const *fields)
{
    for (; *fields; fields++) {
        if (!g_str_equal((*fields)->name, "*"))
            add_member(members, (*fields)->name, (*fields)->is_attribute, *fields);
    }
}

static Member *member_for(GPtrArray *members, const EraField *field, gboolean is_attribute)
{
    for (guint i = 0; i < members->len; i++) {
        Member *member = members->pdata[i];
        if (!member->is_attribute == !is_attribute &&
            g_ascii_strcasecmp(member->name, field->name) == 0)
            return member;
    }
    return add_member(members, field->name, is_attribute, field->schema);
}

static void add_present(GPtrArray *members, const EraField *field, gboolean is_base)
{
    for (int is_attribute = 1; field && is_attribute >= 0; is_attribute--) {
        const EraField *const *part = is_attribute ? field->attributes : field->children;
        for (; *part; part++) {
            Member *member = member_for(members, *part, is_attribute);
            g_ptr_array_add(is_base ? member->base_items : member->items, (gpointer)*part);
        }
    }
}

static gboolean is_offered(const Member *member, const EraField *field)
{
    const EraSchemaField *schema = member->schema;
    if (member->items->len > 0 || member->base_items->len > 0)
        return TRUE;
    return schema->status != ERA_NAME_NO_EFFECT && schema->prominence != ERA_PROMINENCE_INTERNAL &&
           (!field || era_schema_applies(schema, field->node));
}

const char *field_step(const EraField *field, const EraField *parent)
{
    return field->path + strlen(parent->path);
}

static gboolean goes_by_position(const EraField *item, const EraField *parent)
{
    const char *bracket = strchr(field_step(item, parent), '[');
    return bracket && bracket[1] == '#';
}

/* As ERA_EDIT_RESET pairs them: by key, and without one by likeness. */
static void find_origins(Member *member, const EraField *field, const EraField *base)
{
    g_autoptr(GHashTable) alike = NULL;
    for (guint i = 0; i < member->items->len; i++) {
        const EraField *item = member->items->pdata[i];
        const EraField *origin = NULL;
        for (guint j = 0; !origin && j < member->base_items->len; j++) {
            const EraField *other = member->base_items->pdata[j];
            gboolean by_likeness = goes_by_position(item, field);
            if (by_likeness && !alike)
                alike = xmb_node_pair_children(other->node->parent, item->node->parent);
            if (by_likeness
                    ? g_hash_table_lookup(alike, item->node) == other->node
                    : g_ascii_strcasecmp(field_step(item, field), field_step(other, base)) == 0)
                origin = other;
        }
        g_ptr_array_add(member->origins, (gpointer)origin);
    }
}

GPtrArray *members_list(const EraSchemaField *schema, const EraField *field, const EraField *base)
{
    GPtrArray *members = g_ptr_array_new_with_free_func(member_free);
    if (schema) {
        add_known(members, schema->attributes);
        add_known(members, schema->children);
    }
    add_present(members, field, FALSE);
    add_present(members, base, TRUE);
    for (guint i = members->len; i-- > 0;) {
        if (!is_offered(members->pdata[i], field))
            g_ptr_array_remove_index(members, i);
        else
            find_origins(members->pdata[i], field, base);
    }
    return members;
}

gboolean member_has_lost(const Member *member, const EraField *base_item)
{
    return !g_ptr_array_find(member->origins, base_item, NULL);
}

static gboolean parts_differ(const EraField *field, const EraField *base, gboolean attributes)
{
    const EraField *const *parts = attributes ? field->attributes : field->children;
    const EraField *const *others = attributes ? base->attributes : base->children;
    guint count = 0;
    guint base_count = 0;
    while (others[base_count])
        base_count++;
    for (; parts[count]; count++) {
        const char *step = field_step(parts[count], field);
        const EraField *const *other = others;
        while (*other && g_ascii_strcasecmp(field_step(*other, base), step) != 0)
            other++;
        if (fields_differ(parts[count], *other))
            return TRUE;
    }
    return count != base_count;
}

gboolean fields_differ(const EraField *field, const EraField *base)
{
    if (!field || !base)
        return field != base;
    if (field->text && base->text)
        return !g_str_equal(field->text, base->text);
    return !xmb_value_same(field->value, base->value) || parts_differ(field, base, TRUE) ||
           parts_differ(field, base, FALSE);
}

gboolean member_is_changed(const Member *member)
{
    for (guint i = 0; i < member->items->len; i++) {
        if (fields_differ(member->items->pdata[i], member->origins->pdata[i]))
            return TRUE;
    }
    return member->items->len != member->base_items->len;
}
