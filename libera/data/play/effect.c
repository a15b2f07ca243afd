#include "data/play/effect.h"

#include <math.h>

#define ACTION "action"

/* One that is not here has no part in any figure, and is described by its name. */
static const Subtype SUBTYPES[] = {
    {"Hitpoints", CHANGE_HITPOINTS, "hit points", NULL, 1},
    {"Shieldpoints", CHANGE_SHIELDPOINTS, "shield", NULL, 1},
    {"LOS", CHANGE_SIGHT, "sight", NULL, 1},
    {"MaximumVelocity", CHANGE_SPEED, "speed", NULL, 1},
    {"Bounty", CHANGE_BOUNTY, "bounty", NULL, -1},
    {"BuildPoints", CHANGE_SECONDS, "build time", NULL, -1},
    {"ResearchPoints", CHANGE_SECONDS, "research time", NULL, -1},
    {"Cost", CHANGE_COST, "cost", NULL, -1, "Resource", SCHEMA_RESOURCE},
    {"AmmoMax", CHANGE_OTHER, "ammunition", NULL, 1},
    {"AmmoRegenRate", CHANGE_OTHER, "ammunition recharge", NULL, 1},
    {"MaxContained", CHANGE_OTHER, "room for passengers", NULL, 1},
    {"TurretYawRate", CHANGE_OTHER, "turning speed", NULL, 1, "Hardpoint"},
    {"TurretPitchRate", CHANGE_OTHER, "tilting speed", NULL, 1, "Hardpoint"},
    {"ShieldRegenRate", CHANGE_OTHER, "shield recharge", NULL, 1},
    {"ShieldRegenDelay", CHANGE_OTHER, "delay before shields recharge", NULL, -1},
    {"DeathSpawn", CHANGE_OTHER, "leaves behind", NULL, 0, "squadName", SCHEMA_SQUAD},
    {"Level", CHANGE_OTHER, "starting veterancy", NULL, 1},

    {"Enable", CHANGE_ENABLE, "available", "not available", 1},
    {"CommandEnable", CHANGE_COMMAND, "offers", "hides", 1, "CommandData"},
    {"CommandSelectable", CHANGE_OTHER, "unlocks", "locks", 1, "CommandData"},
    {"ActionEnable", CHANGE_ACTION, "gains", "loses", 1, ACTION},
    {"AbilityDisabled", CHANGE_OTHER, "special ability locked", "special ability unlocked", -1},
    {"AutoCloak", CHANGE_OTHER, "cloaks by itself", "does not cloak by itself", 1},
    {"MoveWhileCloaked", CHANGE_OTHER, "can move cloaked", "cannot move cloaked", 1},
    {"AttackWhileCloaked", CHANGE_OTHER, "can attack cloaked", "cannot attack cloaked", 1},

    {"Damage", CHANGE_DAMAGE, "damage", NULL, 1, ACTION},
    {"MaximumRange", CHANGE_RANGE, "range", NULL, 1, ACTION},
    {"MinRange", CHANGE_OTHER, "minimum range", NULL, -1, ACTION},
    {"Accuracy", CHANGE_OTHER, "accuracy", NULL, 1, ACTION},
    {"MovingAccuracy", CHANGE_OTHER, "accuracy on the move", NULL, 1, ACTION},
    {"MaxDeviation", CHANGE_OTHER, "spread", NULL, -1, ACTION},
    {"MovingMaxDeviation", CHANGE_OTHER, "spread on the move", NULL, -1, ACTION},
    {"AOERadius", CHANGE_OTHER, "splash radius", NULL, 1, ACTION},
    {"MaxDamagePerRam", CHANGE_OTHER, "damage of a ram", NULL, 1, ACTION},
    {"ReflectDamageFactor", CHANGE_OTHER, "damage taken in ramming", NULL, -1, ACTION},
    {"DOTrate", CHANGE_OTHER, "burning damage", NULL, 1, ACTION},
    {"BurnDOTrate", CHANGE_OTHER, "burning damage", NULL, 1, ACTION},
    {"DOTduration", CHANGE_OTHER, "burning time", NULL, 1, ACTION},
    {"BurnDOTduration", CHANGE_OTHER, "burning time", NULL, 1, ACTION},
    {"WorkRate", CHANGE_OTHER, "rate", NULL, 1, ACTION},
    {"BoardTime", CHANGE_OTHER, "boarding time", NULL, -1, ACTION},
    {"Projectile", CHANGE_OTHER, "fires", NULL, 0, "unitType", SCHEMA_OBJECT},

    {"PopCap", CHANGE_OTHER, "population limit", NULL, 1, "popType", SCHEMA_POP},
    {"PopMax", CHANGE_OTHER, "population ceiling", NULL, 1, "popType", SCHEMA_POP},
    {"PowerLevel", CHANGE_OTHER, "level", NULL, 1, "power", SCHEMA_POWER},
    {"PowerRechargeTime", CHANGE_OTHER, "recharge time", NULL, -1, "power", SCHEMA_POWER},
    {"PowerUseLimit", CHANGE_OTHER, "uses", NULL, 1, "power", SCHEMA_POWER},
    {"AbilityRecoverTime", CHANGE_OTHER, "cooldown", NULL, -1, "Ability", SCHEMA_ABILITY},
    {"WeaponPhysicsMultiplier", CHANGE_OTHER, "force of weapons", NULL, 0},
    {"DamageModifier", CHANGE_OTHER, "damage factor", NULL, 1, "WeaponType", SCHEMA_WEAPON_TYPE},

    {"ImpactEffect", CHANGE_DISPLAY, "impact effect", NULL, 0, "impactEffect"},
    {"TechLevel", CHANGE_DISPLAY, "upgrades shown", NULL, 0},
    {"Icon", CHANGE_DISPLAY, "icon", NULL, 0, "iconName"},
    {"AltIcon", CHANGE_DISPLAY, "second icon", NULL, 0, "iconName"},
    {"HPBar", CHANGE_DISPLAY, "health bar", NULL, 0, "hpbar"},
};

/* In the order of Relativity. */
static const char *const RELATIVITIES[] = {"Absolute", "Percent", "BasePercent", "Assign",
                                           "BasePercentAssign"};

double read_number(const char *text, double fallback)
{
    double number = text ? g_ascii_strtod(text, NULL) : fallback;
    return isfinite(number) ? number : 0;
}

static void read_data(const Tables *tables, Effect *effect)
{
    const char *name = xmb_node_attribute(effect->node, "subtype");
    for (gsize i = 0; !effect->subtype && i < G_N_ELEMENTS(SUBTYPES); i++)
        if (caseless_equal(SUBTYPES[i].name, name))
            effect->subtype = &SUBTYPES[i];
    const char *relativity = xmb_node_attribute(effect->node, "relativity");
    for (guint i = 0; i < G_N_ELEMENTS(RELATIVITIES); i++)
        if (caseless_equal(RELATIVITIES[i], relativity))
            effect->relativity = (Relativity)i;
    if (!effect->subtype)
        return;
    effect->change = effect->subtype->change;
    const char *attribute = effect->subtype->detail;
    effect->all_actions =
        caseless_equal(attribute, ACTION) && xmb_node_attribute(effect->node, "allactions");
    if (attribute && !effect->all_actions)
        effect->detail = xmb_node_attribute(effect->node, attribute);
    const char *command = xmb_node_attribute(effect->node, "commandType");
    SchemaKind kind = effect->subtype->kind;
    if (!kind && command && caseless_equal(attribute, "CommandData"))
        kind = schema_command_kind(command);
    effect->named = tables_find(tables, kind, effect->detail);
}

static void read_transform(const Tables *tables, Effect *effect, SchemaKind kind)
{
    effect->change = CHANGE_TRANSFORM;
    effect->detail = xmb_node_attribute(effect->node, "ToType");
    effect->named = tables_find(tables, kind, effect->detail);
    effect->from = tables_find(tables, kind, xmb_node_attribute(effect->node, "FromType"));
}

static void read_text(const Tables *tables, Effect *effect, Change change, SchemaKind kind)
{
    effect->change = change;
    effect->detail = effect->node->text;
    effect->named = tables_find(tables, kind, effect->detail);
}

Effect effect_read(const Tables *tables, const XmbNode *node)
{
    const char *amount = xmb_node_attribute(node, "amount");
    Effect effect = {.node = node, .has_amount = amount != NULL, .amount = read_number(amount, 0)};
    const char *type = xmb_node_attribute(node, "type");
    if (!type || caseless_equal(type, "Data"))
        read_data(tables, &effect);
    else if (caseless_equal(type, "TransformProtoUnit"))
        read_transform(tables, &effect, SCHEMA_OBJECT);
    else if (caseless_equal(type, "TransformProtoSquad"))
        read_transform(tables, &effect, SCHEMA_SQUAD);
    else if (caseless_equal(type, "TransformUnit"))
        read_text(tables, &effect, CHANGE_UPGRADE, SCHEMA_OBJECT);
    else if (caseless_equal(type, "GodPower"))
        read_text(tables, &effect, CHANGE_POWER, SCHEMA_POWER);
    return effect;
}

Record *effect_target(const Tables *tables, const XmbNode *target)
{
    const char *type = xmb_node_attribute(target, "type");
    if (!type || caseless_equal(type, "ProtoUnit"))
        return tables_find(tables, SCHEMA_UNIT, target->text);
    if (caseless_equal(type, "ProtoSquad"))
        return tables_find(tables, SCHEMA_SQUAD, target->text);
    return caseless_equal(type, "Tech") ? tables_find(tables, SCHEMA_TECH, target->text) : NULL;
}

gboolean effect_is_on(const Effect *effect)
{
    return !effect->has_amount || effect->amount != 0;
}

gboolean effect_covers(const Effect *effect, const char *name)
{
    return effect->all_actions || caseless_equal(effect->detail, name);
}

double effect_apply(const Effect *effect, double current, double base)
{
    switch (effect->relativity) {
    case RELATIVITY_PERCENT:
        return current * effect->amount;
    case RELATIVITY_BASE_PERCENT:
        return current + base * (effect->amount - 1);
    case RELATIVITY_ASSIGN:
        return effect->amount;
    case RELATIVITY_BASE_PERCENT_ASSIGN:
        return base * effect->amount;
    case RELATIVITY_ABSOLUTE:
        break;
    }
    return current + effect->amount;
}
