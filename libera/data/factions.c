#include "data/factions.h"

/* Every player starts with this tech. */
#define COMMON_TECH "basic"

static Record *named_by_child(const Tables *tables, const Record *record, const char *child,
                              SchemaKind kind)
{
    const XmbNode *node = xmb_node_child(record->node, child);
    return node ? tables_find(tables, kind, node->text) : NULL;
}

const Record *faction_civ(const Tables *tables, guint index)
{
    return tables->factions->pdata[index];
}

const Record *faction_tech(const Tables *tables, guint index)
{
    return tables->faction_techs[index];
}

gboolean faction_is_in(FactionSet set, guint index)
{
    return (set >> index & 1) != 0;
}

char *factions_describe(const Tables *tables, FactionSet set)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < tables->factions->len; i++) {
        if (!faction_is_in(set, i))
            continue;
        g_autofree char *label = clipped_copy(record_label(faction_civ(tables, i)));
        g_string_append_printf(text, "%s%s", text->len ? " and " : "", label);
    }
    return g_string_free(text, FALSE);
}

static gboolean attribute_is(const XmbNode *node, const char *name, const char *value)
{
    return caseless_equal(xmb_node_attribute(node, name), value);
}

static const XmbNode *first_effect(const Record *tech)
{
    return xmb_node_child(xmb_node_child(tech->node, "Effects"), "Effect");
}

static gboolean switches_off(const XmbNode *effect)
{
    const char *amount = xmb_node_attribute(effect, "amount");
    return amount && xmb_value_same(amount, "0");
}

/* The record that an Enable effect switches on or off, if its target has this type. */
static Record *enabled_by(const Tables *tables, const XmbNode *effect, const char *type,
                          SchemaKind kind)
{
    const XmbNode *target = xmb_node_child(effect, "Target");
    if (!target || !attribute_is(effect, "subtype", "Enable") ||
        !attribute_is(target, "type", type))
        return NULL;
    return tables_find(tables, kind, target->text);
}

/* Applies a tech's Enable effects on targets of one type, in their order, for these factions. */
static void apply_tech(Tables *tables, const Record *tech, const char *type, SchemaKind kind,
                       FactionSet factions)
{
    for (const XmbNode *effect = first_effect(tech); effect;
         effect = xmb_node_next(effect, "Effect")) {
        Record *record = enabled_by(tables, effect, type, kind);
        if (record && switches_off(effect))
            record->factions &= ~factions;
        else if (record)
            record->factions |= factions;
    }
}

/* Many leaders may share a tech, which is still read only once. */
static void apply_leader_techs(Tables *tables)
{
    const GPtrArray *leaders = tables->in_order[SCHEMA_LEADER];
    for (guint i = 0; i < leaders->len; i++) {
        const Record *civ = named_by_child(tables, leaders->pdata[i], "Civ", SCHEMA_CIV);
        Record *tech = named_by_child(tables, leaders->pdata[i], "Tech", SCHEMA_TECH);
        if (civ && tech)
            tech->factions |= civ->factions;
    }
    const GPtrArray *techs = tables->in_order[SCHEMA_TECH];
    for (guint i = 0; i < techs->len; i++) {
        Record *tech = techs->pdata[i];
        /* What one leader switches off, the faction's other leaders still have. */
        for (const XmbNode *effect = tech->factions ? first_effect(tech) : NULL; effect;
             effect = xmb_node_next(effect, "Effect")) {
            Record *squad = enabled_by(tables, effect, "ProtoSquad", SCHEMA_SQUAD);
            if (squad && !switches_off(effect))
                squad->factions |= tech->factions;
        }
        tech->factions = 0;
    }
}

/* For each record, the list of those that its owners own too. */
typedef GHashTable Heirs;

static void add_heir(Heirs *heirs, Record *from, Record *to)
{
    if (!from || !to)
        return;
    GPtrArray *list = g_hash_table_lookup(heirs, from);
    if (!list) {
        list = g_ptr_array_new();
        g_hash_table_insert(heirs, from, list);
    }
    g_ptr_array_add(list, to);
}

/* An object type leads to its objects, and a building to what it researches. */
static void add_object_heirs(const Tables *tables, Heirs *heirs, Record *object)
{
    for (const XmbNode *node = object->node->first_child; node; node = node->next) {
        if (caseless_equal(node->name, "ObjectType"))
            add_heir(heirs, tables_find(tables, SCHEMA_OBJECT_TYPE, node->text), object);
        else if (caseless_equal(node->name, "Command") && attribute_is(node, "Type", "Research"))
            add_heir(heirs, object, tables_find(tables, SCHEMA_TECH, node->text));
    }
}

/* A tech leads to what it turns its building into, and an object to what a tech replaces it by. */
static void add_tech_heirs(const Tables *tables, Heirs *heirs, Record *tech)
{
    for (const XmbNode *effect = first_effect(tech); effect;
         effect = xmb_node_next(effect, "Effect")) {
        if (attribute_is(effect, "type", "TransformUnit"))
            add_heir(heirs, tech, tables_find(tables, SCHEMA_OBJECT, effect->text));
        else if (attribute_is(effect, "type", "TransformProtoUnit"))
            add_heir(heirs,
                     tables_find(tables, SCHEMA_OBJECT, xmb_node_attribute(effect, "FromType")),
                     tables_find(tables, SCHEMA_OBJECT, xmb_node_attribute(effect, "ToType")));
    }
}

static void free_list(gpointer list)
{
    g_ptr_array_unref(list);
}

/* A record waits again only when it gains a faction, so this ends, whatever cycles there are. */
static void pass_on_ownership(Tables *tables)
{
    g_autoptr(GHashTable) heirs = g_hash_table_new_full(NULL, NULL, NULL, free_list);
    for (guint i = 0; i < tables->in_order[SCHEMA_OBJECT]->len; i++)
        add_object_heirs(tables, heirs, tables->in_order[SCHEMA_OBJECT]->pdata[i]);
    for (guint i = 0; i < tables->in_order[SCHEMA_TECH]->len; i++)
        add_tech_heirs(tables, heirs, tables->in_order[SCHEMA_TECH]->pdata[i]);

    GList *waiting = g_hash_table_get_keys(heirs);
    while (waiting) {
        const Record *from = waiting->data;
        waiting = g_list_delete_link(waiting, waiting);
        const GPtrArray *list = g_hash_table_lookup(heirs, from);
        for (guint i = 0; list && i < list->len; i++) {
            Record *to = list->pdata[i];
            if (from->factions & ~to->factions) {
                to->factions |= from->factions;
                waiting = g_list_prepend(waiting, to);
            }
        }
    }
}

void factions_assign(Tables *tables)
{
    const Record *common = tables_find(tables, SCHEMA_TECH, COMMON_TECH);
    const GPtrArray *civs = tables->in_order[SCHEMA_CIV];
    for (guint i = 0; i < civs->len && tables->factions->len < MOST_FACTIONS; i++) {
        Record *civ = civs->pdata[i];
        const Record *tech = named_by_child(tables, civ, "CivTech", SCHEMA_TECH);
        if (!tech)
            continue;
        civ->factions = (FactionSet)1 << tables->factions->len;
        tables->faction_techs[tables->factions->len] = tech;
        g_ptr_array_add(tables->factions, civ);
        if (common)
            apply_tech(tables, common, "ProtoSquad", SCHEMA_SQUAD, civ->factions);
        apply_tech(tables, tech, "ProtoSquad", SCHEMA_SQUAD, civ->factions);
        apply_tech(tables, tech, "ProtoUnit", SCHEMA_UNIT, civ->factions);
    }
    apply_leader_techs(tables);
    pass_on_ownership(tables);
}

gboolean factions_cannot_train(const Tables *tables, const Record *building, const Record *squad)
{
    if (tables->incomplete[SCHEMA_TECH] || tables->incomplete[SCHEMA_LEADER])
        return FALSE;
    return building->factions && !(building->factions & squad->factions);
}

gboolean tech_hides_command(const Record *tech, const Record *building, const Record *target)
{
    gboolean hidden = FALSE;
    for (const XmbNode *effect = first_effect(tech); effect;
         effect = xmb_node_next(effect, "Effect")) {
        const XmbNode *where = xmb_node_child(effect, "Target");
        if (where && attribute_is(effect, "subtype", "CommandEnable") &&
            attribute_is(effect, "CommandData", target->shown.name) &&
            caseless_equal(where->text, building->shown.name))
            hidden = switches_off(effect);
    }
    return hidden;
}

XmbDocument *enabling_effect_new(const Record *squad)
{
    XmbDocument *document = xmb_document_new("Effects");
    XmbNode *effect = xmb_document_append(document, xmb_document_root(document), "Effect", NULL);
    xmb_document_add_attribute(document, effect, "type", "Data");
    xmb_document_add_attribute(document, effect, "amount", "1");
    xmb_document_add_attribute(document, effect, "subtype", "Enable");
    xmb_document_add_attribute(document, effect, "relativity", "Absolute");
    XmbNode *target = xmb_document_append(document, effect, "Target", squad->shown.name);
    xmb_document_add_attribute(document, target, "type", "ProtoSquad");
    return document;
}
