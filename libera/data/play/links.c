#include "data/play/links.h"

#include "data/menu.h"

#include <string.h>

static void link_to(Tables *tables, List *list, gpointer item)
{
    if (!item || tables->rules->n_links++ >= MOST_LINKS)
        return;
    if (list->len == list->room) {
        list->room = MAX(4, 2 * list->room);
        gpointer *larger = arena_alloc(&tables->arena, list->room * sizeof *larger);
        if (list->len)
            memcpy(larger, list->pdata, list->len * sizeof *larger);
        list->pdata = larger;
    }
    list->pdata[list->len++] = item;
}

static gpointer keep(Tables *tables, gconstpointer data, gsize size)
{
    return memcpy(arena_alloc(&tables->arena, size), data, size);
}

Record *named_by_child(const Tables *tables, const Record *record, const char *name,
                       SchemaKind kind)
{
    return tables_find(tables, kind, child_text(record->node, name));
}

static void link_armour(Tables *tables, Record *type)
{
    List *armours = &tables->rules->armours;
    if (armours->len < MOST_ARMOURS && attribute_is(type->node, "BaseType", "true")) {
        type->links->armours = (ArmourSet)1 << armours->len;
        link_to(tables, armours, type);
    }
}

static void link_button(Tables *tables, Record *building, const XmbNode *command)
{
    SchemaKind kind = schema_command_kind(menu_command_type(command));
    Record *record = kind <= SCHEMA_TECH ? tables_find(tables, kind, command->text) : NULL;
    if (!record)
        return;
    Button *button =
        keep(tables, &(Button){building, record, menu_position(command), 0}, sizeof(Button));
    link_to(tables, &building->links->buttons, button);
    link_to(tables, &record->links->offers, button);
}

/* A building's foundation and the like are no more to a player than a part of it. */
static void bring_if_menu(Tables *tables, Record *record, const char *name)
{
    Record *object = tables_find(tables, SCHEMA_OBJECT, name);
    if (object && xmb_node_child(object->node, "Command"))
        link_to(tables, &record->links->brings, object);
}

static void bring(Tables *tables, Record *record, SchemaKind kind, const char *name)
{
    link_to(tables, &record->links->brings, tables_find(tables, kind, name));
}

static void link_child_objects(Tables *tables, Record *object, const XmbNode *children)
{
    for (const XmbNode *node = children->first_child; node; node = node->next) {
        if (attribute_is(node, "Type", "OneTimeSpawnSquad"))
            bring(tables, object, SCHEMA_SQUAD, node->text);
        else
            bring_if_menu(tables, object, node->text);
    }
}

static void link_type(Tables *tables, Record *object, const char *name)
{
    Record *type = tables_find(tables, SCHEMA_OBJECT_TYPE, name);
    List *objects = type ? &type->links->brings : NULL;
    if (objects && (!objects->len || objects->pdata[objects->len - 1] != object))
        link_to(tables, objects, object);
}

/* Objects are most of the game's elements, so a name's first letter is looked at first. */
static gboolean is_named(const XmbNode *node, const char *name)
{
    return (node->name[0] | 0x20) == (name[0] | 0x20) && caseless_equal(node->name, name);
}

static void link_object(Tables *tables, Record *object)
{
    for (const XmbNode *node = object->node->first_child; node; node = node->next) {
        if (is_named(node, "ObjectType")) {
            link_type(tables, object, node->text);
        } else if (is_named(node, "Command")) {
            link_button(tables, object, node);
        } else if (is_named(node, "DamageType")) {
            const Record *type = tables_find(tables, SCHEMA_DAMAGE_TYPE, node->text);
            object->links->armours |= type ? type->links->armours : 0;
        } else if (is_named(node, "ChildObjects")) {
            link_child_objects(tables, object, node);
        } else if (is_named(node, "AutoTrainOnBuilt")) {
            bring(tables, object, SCHEMA_SQUAD, node->text);
        }
    }
}

static void link_squad(Tables *tables, Record *squad)
{
    for (const XmbNode *node = xmb_node_child(xmb_node_child(squad->node, "Units"), "Unit"); node;
         node = xmb_node_next(node, "Unit"))
        bring(tables, squad, SCHEMA_OBJECT, node->text);
}

static void link_leader(Tables *tables, Record *leader)
{
    for (const XmbNode *node = leader->node->first_child; node; node = node->next) {
        if (is_named(node, "StartingSquad")) {
            bring(tables, leader, SCHEMA_SQUAD, node->text);
        } else if (is_named(node, "StartingUnit")) {
            bring_if_menu(tables, leader, node->text);
            bring(tables, leader, SCHEMA_OBJECT, xmb_node_attribute(node, "BuildOther"));
        }
    }
}

static void link_target(Tables *tables, Effect *effect, Record *target)
{
    if (target->kind != SCHEMA_OBJECT_TYPE) {
        link_to(tables, &target->links->aimed, effect);
        return;
    }
    const List *objects = &target->links->brings;
    for (guint i = 0; i < objects->len && tables->rules->n_links <= MOST_LINKS; i++)
        link_to(tables, &((Record *)objects->pdata[i])->links->aimed, effect);
}

static void link_effect(Tables *tables, Record *tech, const XmbNode *node)
{
    Effect read = effect_read(tables, node);
    read.tech = tech;
    read.position = tech->links->effects.len;
    Effect *effect = keep(tables, &read, sizeof read);
    link_to(tables, &tech->links->effects, effect);
    if (effect->from && effect->named)
        link_target(tables, effect, effect->from);
    if (effect->change == CHANGE_TRANSFORM) {
        Record *made = effect->from ? effect->named : NULL;
        if (made && made != effect->from && made->kind == SCHEMA_SQUAD && !made->links->maker)
            made->links->maker = tech;
        return;
    }
    for (node = xmb_node_child(node, "Target"); node; node = xmb_node_next(node, "Target")) {
        Record *target = effect_target(tables, node);
        if (target)
            link_target(tables, effect, target);
    }
}

static void link_needs(Tables *tables, Record *tech, const XmbNode *prerequisites)
{
    for (const XmbNode *node = prerequisites->first_child; node; node = node->next) {
        Record *needed =
            is_named(node, "TechStatus") ? tables_find(tables, SCHEMA_TECH, node->text) : NULL;
        link_to(tables, &tech->links->needs, needed);
        if (needed)
            link_to(tables, &needed->links->needed_by, tech);
        tech->links->needs_units |= is_named(node, "TypeCount");
    }
}

static void link_tech(Tables *tables, Record *tech)
{
    Links *links = tech->links;
    links->is_obtainable = !caseless_equal(child_text(tech->node, "Status"), "UNOBTAINABLE") &&
                           !attribute_is(tech->node, "Alpha", "1");
    for (const XmbNode *node = tech->node->first_child; node; node = node->next) {
        if (is_named(node, "Flag")) {
            links->is_shadow |= caseless_equal(node->text, "Shadow");
            links->needs_one |= caseless_equal(node->text, "OrPrereqs");
            links->is_obtainable &= !caseless_equal(node->text, "Unobtainable");
        } else if (is_named(node, "Prereqs")) {
            link_needs(tables, tech, node);
        } else if (is_named(node, "Effects")) {
            for (const XmbNode *effect = xmb_node_child(node, "Effect"); effect;
                 effect = xmb_node_next(effect, "Effect"))
                link_effect(tables, tech, effect);
        }
    }
}

static void count_armours(gpointer *objects, guint count, guint counts[MOST_ARMOURS])
{
    for (guint i = 0; i < count; i++) {
        ArmourSet armours = ((const Record *)objects[i])->links->armours;
        for (guint bit = 0; armours; bit++, armours >>= 1)
            counts[bit] += armours & 1;
    }
}

static void find_typical_types(const Tables *tables)
{
    const GPtrArray *objects = tables->in_order[SCHEMA_OBJECT];
    guint all[MOST_ARMOURS] = {0};
    count_armours(objects->pdata, objects->len, all);
    const GPtrArray *types = tables->in_order[SCHEMA_OBJECT_TYPE];
    for (guint i = 0; i < types->len; i++) {
        Links *type = ((Record *)types->pdata[i])->links;
        guint counts[MOST_ARMOURS] = {0};
        count_armours(type->brings.pdata, type->brings.len, counts);
        for (guint bit = 0; bit < tables->rules->armours.len; bit++)
            if (2 * counts[bit] > all[bit])
                type->armours |= (ArmourSet)1 << bit;
    }
}

static void link_all(Tables *tables, SchemaKind kind, void (*link)(Tables *, Record *))
{
    for (guint i = 0; i < tables->in_order[kind]->len; i++)
        link(tables, tables->in_order[kind]->pdata[i]);
}

static void add_links(Tables *tables, Record *record)
{
    record->links = keep(tables, &(Links){0}, sizeof(Links));
}

gboolean links_make(Tables *tables)
{
    tables->rules = keep(tables, &(Rules){0}, sizeof(Rules));
    for (SchemaKind kind = SCHEMA_OBJECT; kind < SCHEMA_STRING; kind++)
        link_all(tables, kind, add_links);
    link_all(tables, SCHEMA_DAMAGE_TYPE, link_armour);
    link_all(tables, SCHEMA_OBJECT, link_object);
    link_all(tables, SCHEMA_SQUAD, link_squad);
    link_all(tables, SCHEMA_LEADER, link_leader);
    link_all(tables, SCHEMA_TECH, link_tech);
    find_typical_types(tables);
    return tables->rules->n_links <= MOST_LINKS;
}

gboolean tech_is_automatic(const Record *tech)
{
    return tech->links->is_shadow && tech->links->is_obtainable;
}

static void add_once(GPtrArray *list, GHashTable *seen, gpointer record)
{
    if (g_hash_table_add(seen, record))
        g_ptr_array_add(list, record);
}

const Record *squad_member(const Record *squad, const Record *listed)
{
    const Record *maker = squad->links->maker;
    for (guint i = 0; maker && listed && i < listed->links->aimed.len; i++) {
        const Effect *effect = listed->links->aimed.pdata[i];
        if (effect->tech == maker && effect->change == CHANGE_TRANSFORM)
            return effect->named;
    }
    return listed;
}

GPtrArray *squad_members(const Record *squad)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *members = g_ptr_array_new();
    for (guint i = 0; squad->kind == SCHEMA_SQUAD && i < squad->links->brings.len; i++)
        add_once(members, seen, (gpointer)squad_member(squad, squad->links->brings.pdata[i]));
    return members;
}

GHashTable *family_new(const Record *record, const Record *tech)
{
    GHashTable *family = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) list = g_ptr_array_new();
    add_once(list, family, (gpointer)record);
    for (guint i = 0; i < list->len; i++) {
        const Record *next = list->pdata[i];
        for (guint j = 0; next->kind == SCHEMA_SQUAD && j < next->links->brings.len; j++)
            add_once(list, family, next->links->brings.pdata[j]);
        for (guint j = 0; next->links && j < next->links->aimed.len; j++) {
            const Effect *effect = next->links->aimed.pdata[j];
            if (effect->change == CHANGE_TRANSFORM &&
                (effect->tech->reached || effect->tech == tech))
                add_once(list, family, effect->named);
        }
    }
    return family;
}

GPtrArray *tech_with_shadows(const Record *tech)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *list = g_ptr_array_new();
    add_once(list, seen, (gpointer)tech);
    for (guint i = 0; i < list->len; i++) {
        const List *followers = &((const Record *)list->pdata[i])->links->needed_by;
        for (guint j = 0; j < followers->len; j++)
            if (tech_is_automatic(followers->pdata[j]))
                add_once(list, seen, followers->pdata[j]);
    }
    return list;
}

const EraRecord **records_finish(GPtrArray *records)
{
    g_ptr_array_add(records, NULL);
    return (const EraRecord **)g_ptr_array_free(records, FALSE);
}
