#include "pages/data/form/members.h"

static void member_free(gpointer data)
{
    Member *member = data;
    g_ptr_array_unref(member->items);
    g_ptr_array_unref(member->base_items);
    g_free(member);
}

static Member *add_member(GPtrArray *members, const char *name, gboolean is_attribute,
                          const EraSchemaField *schema)
{
    Member *member = g_new(Member, 1);
    *member = (Member){name, is_attribute, schema, g_ptr_array_new(), g_ptr_array_new()};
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
    }
    return members;
}

const EraField *members_counterpart(const GPtrArray *items, const EraField *field)
{
    for (guint i = 0; i < items->len; i++) {
        const EraField *item = items->pdata[i];
        if (g_ascii_strcasecmp(item->path, field->path) == 0)
            return item;
    }
    return NULL;
}

static gboolean parts_differ(const EraField *const *parts, const EraField *const *base)
{
    guint count = 0;
    guint base_count = 0;
    while (base[base_count])
        base_count++;
    for (; parts[count]; count++) {
        const EraField *const *other = base;
        while (*other && g_ascii_strcasecmp((*other)->path, parts[count]->path) != 0)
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
    return !xmb_value_same(field->value, base->value) ||
           parts_differ(field->attributes, base->attributes) ||
           parts_differ(field->children, base->children);
}

gboolean member_is_changed(const Member *member)
{
    for (guint i = 0; i < member->items->len; i++) {
        const EraField *item = member->items->pdata[i];
        if (fields_differ(item, members_counterpart(member->base_items, item)))
            return TRUE;
    }
    return member->items->len != member->base_items->len;
}
