#include "data/play/weapons.h"

typedef struct {
    const XmbNode *node;
    EraWeapon *weapon; /* or NULL */
    gboolean is_enabled;
    gboolean has_rule;  /* for an ordinary attack */
    ArmourSet aims_at;  /* by those rules */
    ArmourSet fires_at; /* in the end */
} Action;

typedef struct {
    const Tables *tables;
    const History *object;
    GHashTable *weapons; /* EraWeapon by name */
    GHashTable *actions; /* Action by name */
    GPtrArray *in_order; /* the same actions */
} Tactics;

static void tactics_clear(Tactics *tactics)
{
    g_hash_table_unref(tactics->weapons);
    g_hash_table_unref(tactics->actions);
    g_ptr_array_unref(tactics->in_order);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tactics, tactics_clear)

static gpointer find(GHashTable *table, const char *name)
{
    return name ? g_hash_table_lookup(table, name) : NULL;
}

static void read_weapons(Tactics *tactics, const XmbNode *root, GArray *weapons)
{
    guint first = weapons->len;
    for (const XmbNode *node = xmb_node_child(root, "Weapon"); node;
         node = xmb_node_next(node, "Weapon")) {
        const char *name = child_text(node, "Name");
        if (!name || !g_hash_table_insert(tactics->weapons, (gpointer)name, NULL))
            continue;
        double damage = read_number(child_text(node, "DamagePerSecond"), 0);
        double range = read_number(child_text(node, "MaxRange"), 0);
        EraWeapon weapon = {.name = name,
                            .object = &tactics->object->definition->shown,
                            .type =
                                (const EraRecord *)tables_find(tactics->tables, SCHEMA_WEAPON_TYPE,
                                                               child_text(node, "WeaponType")),
                            .use = ERA_WEAPON_LOCKED,
                            .damage = history_value(tactics->object, CHANGE_DAMAGE, name, damage),
                            .per_attack = xmb_node_child(node, "UseDPSasDPA") != NULL,
                            .range = history_value(tactics->object, CHANGE_RANGE, name, range)};
        g_array_append_val(weapons, weapon);
    }
    for (guint i = first; i < weapons->len; i++) {
        EraWeapon *weapon = &g_array_index(weapons, EraWeapon, i);
        g_hash_table_insert(tactics->weapons, (gpointer)weapon->name, weapon);
    }
}

static void note_use(const Action *action, EraWeaponUse use)
{
    if (action && action->is_enabled && action->weapon)
        action->weapon->use = MIN(action->weapon->use, use);
}

static void read_actions(Tactics *tactics, const XmbNode *root)
{
    const GPtrArray *effects = tactics->object->effects;
    for (const XmbNode *node = xmb_node_child(root, "Action"); node;
         node = xmb_node_next(node, "Action")) {
        const char *name = child_text(node, "Name");
        if (!name || find(tactics->actions, name))
            continue;
        Action *action = g_new(Action, 1);
        *action = (Action){.node = node,
                           .weapon = find(tactics->weapons, child_text(node, "Weapon")),
                           .is_enabled = !xmb_node_child(node, "StartDisabled")};
        for (guint i = 0; i < effects->len; i++) {
            const Effect *effect = effects->pdata[i];
            if (effect->change == CHANGE_ACTION && effect_covers(effect, name))
                action->is_enabled = effect_is_on(effect);
        }
        note_use(action, ERA_WEAPON_OTHER);
        g_hash_table_insert(tactics->actions, (gpointer)name, action);
        g_ptr_array_add(tactics->in_order, action);
    }
}

static gboolean child_is(const XmbNode *node, const char *name, const char *value)
{
    const char *text = child_text(node, name);
    return !text || caseless_equal(text, value);
}

/* Whether the rule is for any enemy that comes in range, with no order and in no special state. */
static gboolean is_ordinary(const XmbNode *rule)
{
    static const char *const SPECIAL[] = {"Ability",       "GaiaOwned",     "TargetState",
                                          "ContainsUnits", "MeleeAttacker", "TargetsGround"};
    for (gsize i = 0; i < G_N_ELEMENTS(SPECIAL); i++)
        if (xmb_node_child(rule, SPECIAL[i]))
            return FALSE;
    return (child_is(rule, "Relation", "Enemy") || child_is(rule, "Relation", "Any")) &&
           child_is(rule, "SquadMode", "Normal") && child_is(rule, "AutoTargetSquadMode", "Normal");
}

/* The armours whose typical object one of the rule's children `name` means; all if it has none. */
static ArmourSet armours_named(const Tables *tables, const XmbNode *rule, const char *name,
                               SchemaKind kind)
{
    const XmbNode *node = xmb_node_child(rule, name);
    ArmourSet set = node ? 0 : G_MAXUINT64;
    for (; node; node = xmb_node_next(node, name)) {
        const Record *record = tables_find(tables, kind, node->text);
        set |= record ? record->links->armours : 0;
    }
    return set;
}

static Action *slave_of(const Tactics *tactics, const Action *action)
{
    return find(tactics->actions, child_text(action->node, "SlaveAttackAction"));
}

/* For each armour, the first rule that fits decides. */
static void follow_rules(const Tactics *tactics, const XmbNode *tactic)
{
    ArmourSet open = G_MAXUINT64;
    for (const XmbNode *rule = xmb_node_child(tactic, "TargetRule"); rule;
         rule = xmb_node_next(rule, "TargetRule")) {
        Action *action = find(tactics->actions, child_text(rule, "Action"));
        if (xmb_node_child(rule, "Ability"))
            note_use(action, ERA_WEAPON_ABILITY);
        if (!action || !action->is_enabled || !action->weapon || !is_ordinary(rule))
            continue;
        ArmourSet fits = armours_named(tactics->tables, rule, "TargetType", SCHEMA_OBJECT_TYPE) &
                         armours_named(tactics->tables, rule, "DamageType", SCHEMA_DAMAGE_TYPE);
        action->has_rule = TRUE;
        action->aims_at |= fits;
        action->fires_at |= fits & open;
        Action *slave = slave_of(tactics, action);
        if (slave)
            slave->fires_at |= fits & open;
        open &= ~fits;
    }
}

static void add_turrets(const Tactics *tactics, const XmbNode *tactic)
{
    for (const XmbNode *node = xmb_node_child(tactic, "PersistentAction"); node;
         node = xmb_node_next(node, "PersistentAction")) {
        Action *action = find(tactics->actions, node->text);
        if (action &&
            caseless_equal(child_text(action->node, "ActionType"), "SecondaryTurretAttack"))
            action->fires_at |= action->has_rule ? action->aims_at : G_MAXUINT64;
    }
}

static double factor_against(const EraRecord *type, const Record *armour)
{
    double factor = 1;
    const XmbNode *node = type ? ((const Record *)type)->node : NULL;
    for (node = xmb_node_child(node, "DamageModifier"); node;
         node = xmb_node_next(node, "DamageModifier"))
        if (attribute_is(node, "type", armour->shown.name))
            factor = read_number(node->text, 1);
    return factor;
}

static void add_damage(const Tactics *tactics, const Action *action, guint count, Damage *damage)
{
    const List *armours = &tactics->tables->rules->armours;
    for (guint i = 0; i < armours->len; i++) {
        if (!(action->fires_at >> i & 1))
            continue;
        note_use(action, ERA_WEAPON_NORMAL);
        double raw = action->weapon->per_attack ? 0 : count * action->weapon->damage;
        damage->raw[i] += raw;
        damage->after_armour[i] += raw * factor_against(action->weapon->type, armours->pdata[i]);
    }
}

gboolean weapons_add(const Tables *tables, const History *object, guint count, GArray *weapons,
                     Damage *damage, GError **error)
{
    const EraFile *file = tables_tactics(tables, object->definition->node);
    const XmbDocument *document = file ? era_file_document(file, error) : NULL;
    if (!document)
        return !file;
    const XmbNode *root = xmb_document_root(document);
    g_auto(Tactics) tactics = {tables, object, caseless_table_new(NULL), caseless_table_new(NULL),
                               g_ptr_array_new_with_free_func(g_free)};
    read_weapons(&tactics, root, weapons);
    read_actions(&tactics, root);
    follow_rules(&tactics, xmb_node_child(root, "Tactic"));
    add_turrets(&tactics, xmb_node_child(root, "Tactic"));
    for (guint i = 0; i < tactics.in_order->len; i++) {
        const Action *action = tactics.in_order->pdata[i];
        if (action->is_enabled && action->weapon)
            add_damage(&tactics, action, count, damage);
    }
    return TRUE;
}
