#include "schema/schema.h"

#include "base/name.h"

#include <stdlib.h>
#include <string.h>

#define MOST_PARENT_ATTRIBUTES 64

static const SchemaKindInfo kinds[SCHEMA_KINDS] = {
    [SCHEMA_NOTHING] = {"", "", NULL, NULL, NULL},
    [SCHEMA_OBJECT] = {"object", "object", NULL, NULL, NULL},
    [SCHEMA_SQUAD] = {"squad", "squad", NULL, NULL, NULL},
    [SCHEMA_TECH] = {"tech", "tech", NULL, NULL, NULL},
    [SCHEMA_POWER] = {"power", "power", NULL, NULL, NULL},
    [SCHEMA_ABILITY] = {"ability", "ability", NULL, NULL, NULL},
    [SCHEMA_LEADER] = {"leader", "leader", NULL, NULL, NULL},
    [SCHEMA_CIV] = {"civ", "civ", NULL, NULL, NULL},
    [SCHEMA_WEAPON_TYPE] = {"weapon_type", "weapon type", NULL, NULL, NULL},
    [SCHEMA_DAMAGE_TYPE] = {"damage_type", "damage type", NULL, NULL, NULL},
    [SCHEMA_OBJECT_TYPE] = {"object_type", "object type", NULL, NULL, NULL},
    [SCHEMA_RESOURCE] = {"resource", "resource", NULL, NULL, NULL},
    [SCHEMA_POP] = {"pop", "pop", NULL, NULL, NULL},
    [SCHEMA_HP_BAR] = {"hp_bar", "HP bar", NULL, NULL, NULL},
    [SCHEMA_STRING] = {"string", "string", NULL, NULL, NULL},
    [SCHEMA_WEAPON] = {"weapon", "weapon", NULL, NULL, NULL},
    [SCHEMA_ACTION] = {"action", "action", NULL, NULL, NULL},
    [SCHEMA_MODEL] = {"model", "model", NULL, NULL, NULL},
    [SCHEMA_UNIT] = {"unit", "object or object type", NULL, NULL, NULL},
    [SCHEMA_VISUAL_FILE] = {"file", "file", "art\\", "", ".vis"},
    [SCHEMA_TACTICS_FILE] = {"file", "file", "data\\tactics\\", "", ".tactics"},
    [SCHEMA_PHYSICS_FILE] = {"file", "file", "physics\\", ".physics", ".physics"},
    [SCHEMA_MODEL_FILE] = {"file", "file", "art\\", ".ugx", ".ugx"},
    [SCHEMA_ANIMATION_FILE] = {"file", "file", "art\\", ".uax", ".uax"},
};

/* In the tables below, `parents` are the elements between the root and the one meant, such as
 * "Tech/Effects". ANYWHERE stands for any. */
#define ANYWHERE NULL

typedef struct {
    SchemaKind kind;
    const char *parents;
    const char *element; /* NULL for any */
    const char *key;     /* "@attribute", "Child", or "" for the text */
} RecordRule;

typedef struct {
    const char *value;
    SchemaKind kind;
} Choice;

typedef struct {
    const char *parents;
    const char *element;
    const char *attribute; /* NULL for the text; "*" where the attributes' own names refer */
    SchemaKind kind;       /* unless one of `choices` applies */
    const char *chooser;   /* the attribute that chooses; "../type" is the parent's */
    const Choice *choices;
} ReferenceRule;

#define TEXT(parents, element, kind)                                                               \
    {                                                                                              \
        parents, element, NULL, kind, NULL, NULL                                                   \
    }
#define ATTRIBUTE(parents, element, name, kind)                                                    \
    {                                                                                              \
        parents, element, name, kind, NULL, NULL                                                   \
    }
#define CHOSEN(parents, element, name, chooser, choices)                                           \
    {                                                                                              \
        parents, element, name, SCHEMA_NOTHING, chooser, choices                                   \
    }

static const Choice commands[] = {
    {"Research", SCHEMA_TECH},     {"TrainSquad", SCHEMA_SQUAD},
    {"TrainUnit", SCHEMA_OBJECT},  {"Build", SCHEMA_OBJECT},
    {"BuildOther", SCHEMA_OBJECT}, {"Ability", SCHEMA_ABILITY},
    {"Power", SCHEMA_POWER},       {0},
};
static const Choice child_objects[] = {{"OneTimeSpawnSquad", SCHEMA_SQUAD}, {0}};
static const Choice targets[] = {
    {"ProtoUnit", SCHEMA_UNIT}, {"ProtoSquad", SCHEMA_SQUAD}, {"Tech", SCHEMA_TECH}, {0}};
static const Choice transforms[] = {
    {"TransformProtoUnit", SCHEMA_OBJECT}, {"TransformProtoSquad", SCHEMA_SQUAD}, {0}};
static const Choice effects[] = {{"TransformUnit", SCHEMA_OBJECT}, {"GodPower", SCHEMA_POWER}, {0}};
static const Choice assets[] = {{"Model", SCHEMA_MODEL_FILE}, {"Anim", SCHEMA_ANIMATION_FILE}, {0}};
static const Choice attachments[] = {{"ModelRef", SCHEMA_MODEL}, {0}};

/* These hold in every file below `data` that has a sort. */
static const ReferenceRule common_references[] = {
    ATTRIBUTE(ANYWHERE, "Cost", "ResourceType", SCHEMA_RESOURCE),
    ATTRIBUTE(ANYWHERE, "Pop", "Type", SCHEMA_POP),
    TEXT(ANYWHERE, "DisplayNameID", SCHEMA_STRING),
    TEXT(ANYWHERE, "RolloverTextID", SCHEMA_STRING),
    TEXT(ANYWHERE, "PrereqTextID", SCHEMA_STRING),
    TEXT(ANYWHERE, "RoleTextID", SCHEMA_STRING),
    TEXT(ANYWHERE, "StatsNameID", SCHEMA_STRING),
    TEXT(ANYWHERE, "NameID", SCHEMA_STRING),
    TEXT(ANYWHERE, "DescriptionID", SCHEMA_STRING),
    TEXT(ANYWHERE, "LeaderMenuNameID", SCHEMA_STRING),
    {0},
};

static const ReferenceRule object_references[] = {
    TEXT("Object", "Visual", SCHEMA_VISUAL_FILE),
    TEXT("Object", "Tactics", SCHEMA_TACTICS_FILE),
    TEXT("Object", "PhysicsInfo", SCHEMA_PHYSICS_FILE),
    TEXT("Object", "PhysicsReplacementInfo", SCHEMA_PHYSICS_FILE),
    CHOSEN("Object", "Command", NULL, "Type", commands),
    TEXT("Object", "DeathReplacement", SCHEMA_OBJECT),
    TEXT("Object", "LevelUpEffect", SCHEMA_OBJECT),
    TEXT("Object", "RecoveringEffect", SCHEMA_OBJECT),
    TEXT("Object", "BlockMovementObject", SCHEMA_OBJECT),
    TEXT("Object", "BuildStatsObject", SCHEMA_OBJECT),
    TEXT("Object", "AutoParkingLot", SCHEMA_OBJECT),
    TEXT("Object", "CostEscalationObject", SCHEMA_OBJECT),
    TEXT("Object", "TargetBeam", SCHEMA_OBJECT),
    TEXT("Object", "KillBeam", SCHEMA_OBJECT),
    TEXT("Object", "BeamHead", SCHEMA_OBJECT),
    TEXT("Object", "BeamTail", SCHEMA_OBJECT),
    TEXT("Object", "ShieldType", SCHEMA_OBJECT),
    {"Object/ChildObjects", "Object", NULL, SCHEMA_OBJECT, "Type", child_objects},
    TEXT("Object", "DeathSpawnSquad", SCHEMA_SQUAD),
    TEXT("Object", "AutoTrainOnBuilt", SCHEMA_SQUAD),
    TEXT("Object", "ObjectType", SCHEMA_UNIT),
    TEXT("Object", "Contain", SCHEMA_UNIT),
    TEXT("Object", "Socket", SCHEMA_UNIT),
    TEXT("Object", "DamageType", SCHEMA_DAMAGE_TYPE),
    TEXT("Object", "AbilityCommand", SCHEMA_ABILITY),
    TEXT("Object", "Power", SCHEMA_POWER),
    TEXT("Object", "HPBar", SCHEMA_HP_BAR),
    {0},
};

static const ReferenceRule squad_references[] = {
    TEXT("Squad/Units", "Unit", SCHEMA_OBJECT),
    TEXT("Squad", "HPBar", SCHEMA_HP_BAR),
    TEXT(ANYWHERE, "MergedSquads", SCHEMA_SQUAD),
    TEXT(ANYWHERE, "MergedSquad", SCHEMA_SQUAD),
    TEXT(ANYWHERE, "ShieldBubbleTypes", SCHEMA_SQUAD),
    TEXT(ANYWHERE, "ShieldBubble", SCHEMA_SQUAD),
    ATTRIBUTE(ANYWHERE, "ShieldBubble", "target", SCHEMA_SQUAD),
    {0},
};

static const ReferenceRule tech_references[] = {
    TEXT("Tech/Prereqs", "TechStatus", SCHEMA_TECH),
    ATTRIBUTE("Tech/Prereqs", "TypeCount", "unit", SCHEMA_UNIT),
    CHOSEN("Tech/Effects/Effect", "Target", NULL, "type", targets),
    CHOSEN("Tech/Effects", "Effect", "CommandData", "commandType", commands),
    ATTRIBUTE("Tech/Effects", "Effect", "unitType", SCHEMA_UNIT),
    CHOSEN("Tech/Effects", "Effect", "FromType", "type", transforms),
    CHOSEN("Tech/Effects", "Effect", "ToType", "type", transforms),
    CHOSEN("Tech/Effects", "Effect", NULL, "type", effects),
    {0},
};

static const ReferenceRule power_references[] = {
    ATTRIBUTE(ANYWHERE, "Cost", "*", SCHEMA_RESOURCE),
    {0},
};

static const ReferenceRule leader_references[] = {
    TEXT("Leader", "Civ", SCHEMA_CIV),
    TEXT("Leader", "Tech", SCHEMA_TECH),
    TEXT("Leader", "StartingUnit", SCHEMA_OBJECT),
    ATTRIBUTE("Leader", "StartingUnit", "BuildOther", SCHEMA_OBJECT),
    TEXT("Leader", "StartingSquad", SCHEMA_SQUAD),
    {0},
};

static const ReferenceRule civ_references[] = {
    TEXT("Civ", "CivTech", SCHEMA_TECH),
    TEXT("Civ", "CommandAckObject", SCHEMA_OBJECT),
    TEXT("Civ", "RallyPointObject", SCHEMA_OBJECT),
    TEXT("Civ", "LocalRallyPointObject", SCHEMA_OBJECT),
    TEXT("Civ", "Transport", SCHEMA_OBJECT),
    TEXT("Civ", "TransportTrigger", SCHEMA_OBJECT),
    {0},
};

static const ReferenceRule tactics_references[] = {
    TEXT("Weapon", "Projectile", SCHEMA_OBJECT),
    TEXT("Weapon", "WeaponType", SCHEMA_WEAPON_TYPE),
    TEXT("Action", "ProtoObject", SCHEMA_OBJECT),
    TEXT("Action", "Weapon", SCHEMA_WEAPON),
    TEXT("Tactic/TargetRule", "Action", SCHEMA_ACTION),
    {0},
};

static const ReferenceRule visual_references[] = {
    CHOSEN(ANYWHERE, "file", NULL, "../type", assets),
    CHOSEN(ANYWHERE, "attach", "name", "type", attachments),
    {0},
};

struct SchemaFile {
    const char *key; /* in lower case; one `*` may stand for anything */
    const char *root;
    RecordRule records[2];
    const ReferenceRule *references;
    gboolean skips_updated;
};

#define OBJECTS "Objects", {{SCHEMA_OBJECT, "", "Object", "@name"}}, object_references
#define SQUADS "Squads", {{SCHEMA_SQUAD, "", "Squad", "@name"}}, squad_references
#define TECHS "TechTree", {{SCHEMA_TECH, "", "Tech", "@name"}}, tech_references
#define STRINGS "StringTable", {{SCHEMA_STRING, "Language", "String", "@_locID"}}, NULL

/* Those without a `*` come first, and an `_update` file follows the one that it is appended to. */
/* clang-format off */
static const SchemaFile files[] = {
    {"data\\objects.xml", OBJECTS, TRUE},
    {"data\\objects_update.xml", OBJECTS, FALSE},
    {"data\\squads.xml", SQUADS, TRUE},
    {"data\\squads_update.xml", SQUADS, FALSE},
    {"data\\techs.xml", TECHS, FALSE},
    {"data\\techs_update.xml", TECHS, FALSE},
    {"data\\powers.xml", "Powers", {{SCHEMA_POWER, "", "Power", "@name"}}, power_references, FALSE},
    {"data\\abilities.xml", "Abilities", {{SCHEMA_ABILITY, "", "Ability", "@Name"}}, NULL, FALSE},
    {"data\\leaders.xml", "Leaders",
     {{SCHEMA_LEADER, "", "Leader", "@Name"}}, leader_references, FALSE},
    {"data\\civs.xml", "Civs", {{SCHEMA_CIV, "", "Civ", "Name"}}, civ_references, FALSE},
    {"data\\weapontypes.xml", "WeaponTypes",
     {{SCHEMA_WEAPON_TYPE, "", "WeaponType", "Name"}}, NULL, FALSE},
    {"data\\damagetypes.xml", "DamageTypes", {{SCHEMA_DAMAGE_TYPE, "", NULL, ""}}, NULL, FALSE},
    {"data\\objecttypes.xml", "ObjectTypes", {{SCHEMA_OBJECT_TYPE, "", NULL, ""}}, NULL, FALSE},
    {"data\\gamedata.xml", "GameData",
     {{SCHEMA_RESOURCE, "Resources", "Resource", ""}, {SCHEMA_POP, "Pops", "Pop", ""}}, NULL, FALSE},
    {"data\\hpbars.xml", "HPBarDefinition", {{SCHEMA_HP_BAR, "", NULL, "@name"}}, NULL, FALSE},
    {"data\\stringtable-en.xml", STRINGS, FALSE},
    {"data\\stringtable-*.xml", STRINGS, FALSE},
    {"data\\tactics\\*.tactics", "TacticData",
     {{SCHEMA_WEAPON, "", "Weapon", "Name"}, {SCHEMA_ACTION, "", "Action", "Name"}},
     tactics_references, FALSE},
    {"art\\*.vis", "visual", {{SCHEMA_MODEL, "", "model", "@name"}}, visual_references, FALSE},
};
/* clang-format on */

static const SchemaFile other_data = {"data\\*.xml", "", {{0}}, NULL, FALSE};

/* In lower case and sorted. */
static const char *const list_elements[] = {"anim",
                                            "asset",
                                            "attach",
                                            "command",
                                            "contain",
                                            "cost",
                                            "costescalationobject",
                                            "damagemodifier",
                                            "damageratingoverride",
                                            "damagetype",
                                            "data",
                                            "datalevel",
                                            "effect",
                                            "fatality",
                                            "flag",
                                            "groundik",
                                            "hardpoint",
                                            "logicdata",
                                            "mergedsquad",
                                            "meshenable",
                                            "object",
                                            "objecttype",
                                            "persistentaction",
                                            "persistentsquadaction",
                                            "point",
                                            "pop",
                                            "resource",
                                            "shieldbubble",
                                            "sound",
                                            "squadmodeanim",
                                            "startingsquad",
                                            "startingunit",
                                            "tag",
                                            "targetpriority",
                                            "targetrule",
                                            "targettype",
                                            "techstatus",
                                            "typecount",
                                            "unit",
                                            "uvoffset",
                                            "veterancy"};

static const char *const indivisible_endings[] = {".triggerscript", ".ability", ".power",
                                                  ".scn",           ".sc2",     ".sc3"};

const SchemaKindInfo *schema_kind_info(SchemaKind kind)
{
    return &kinds[kind];
}

gboolean schema_kind_is_shared(SchemaKind kind)
{
    return kind >= SCHEMA_OBJECT && kind <= SCHEMA_STRING;
}

gboolean schema_kind_is_local(SchemaKind kind)
{
    return kind >= SCHEMA_WEAPON && kind <= SCHEMA_MODEL;
}

char *schema_file_name(SchemaKind kind, const char *reference)
{
    const SchemaKindInfo *info = &kinds[kind];
    return info->prefix ? g_strconcat(info->prefix, reference, info->suffix, NULL) : NULL;
}

static gboolean key_matches(const char *pattern, const char *key)
{
    const char *star = strchr(pattern, '*');
    if (!star)
        return strcmp(pattern, key) == 0;
    gsize head = (gsize)(star - pattern);
    return strncmp(pattern, key, head) == 0 && g_str_has_suffix(key + head, star + 1);
}

const SchemaFile *schema_file(const char *name)
{
    g_autofree char *key = name_key(name_last_part(name));
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        if (key_matches(name_last_part(files[i].key), key))
            return &files[i];
    return NULL;
}

const SchemaFile *schema_game_file(const char *key)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        if (key_matches(files[i].key, key))
            return &files[i];
    gboolean one_folder = strchr(key, '\\') == strrchr(key, '\\');
    return one_folder && key_matches(other_data.key, key) ? &other_data : NULL;
}

const SchemaFile *schema_file_by_root(const XmbNode *root)
{
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        if (g_ascii_strcasecmp(files[i].root, root->name) == 0)
            return &files[i];
    return NULL;
}

const char *schema_table_key(guint index)
{
    return index < G_N_ELEMENTS(files) && !strchr(files[index].key, '*') ? files[index].key : NULL;
}

gboolean schema_file_defines(const SchemaFile *file, SchemaKind kind)
{
    return file && (file->records[0].kind == kind || file->records[1].kind == kind);
}

static int compare_element(const void *name, const void *element)
{
    return g_ascii_strcasecmp(name, *(const char *const *)element);
}

gboolean schema_is_list(const XmbNode *node)
{
    return bsearch(node->name, list_elements, G_N_ELEMENTS(list_elements), sizeof *list_elements,
                   compare_element) != NULL;
}

gboolean schema_is_indivisible(const char *name)
{
    g_autofree char *key = name_key(name);
    for (gsize i = 0; i < G_N_ELEMENTS(indivisible_endings); i++)
        if (g_str_has_suffix(key, indivisible_endings[i]))
            return TRUE;
    return FALSE;
}

static gboolean node_is_at(const XmbNode *node, const char *parents, const char *element)
{
    /* Every rule is tried on every element, and the first letter rules out most. */
    if (element &&
        ((element[0] ^ node->name[0]) & ~0x20 || g_ascii_strcasecmp(element, node->name)))
        return FALSE;
    if (parents == ANYWHERE)
        return TRUE;
    const char *end = parents + strlen(parents);
    for (node = node->parent; node && end > parents; node = node->parent) {
        const char *start = end;
        while (start > parents && start[-1] != '/')
            start--;
        gsize length = (gsize)(end - start);
        if (g_ascii_strncasecmp(start, node->name, length) != 0 || node->name[length])
            return FALSE;
        end = start > parents ? start - 1 : parents;
    }
    return node && !node->parent;
}

static const char *child_text(const XmbNode *node, const char *name)
{
    const XmbNode *child = xmb_node_child(node, name);
    return child ? child->text : NULL;
}

const char *schema_key(const SchemaFile *file, const XmbNode *node, SchemaKind *kind)
{
    for (gsize i = 0; file && i < G_N_ELEMENTS(file->records) && file->records[i].kind; i++) {
        const RecordRule *rule = &file->records[i];
        if (!node_is_at(node, rule->parents, rule->element))
            continue;
        const char *key = node->text;
        if (rule->key[0] == '@')
            key = xmb_node_attribute(node, rule->key + 1);
        else if (rule->key[0])
            key = child_text(node, rule->key);
        if (!key || !*key)
            return NULL;
        if (kind)
            *kind = rule->kind;
        return key;
    }
    return NULL;
}

gboolean schema_is_skipped(const SchemaFile *file, const XmbNode *node)
{
    if (!file || !file->skips_updated || !node_is_at(node, "", file->records[0].element))
        return FALSE;
    const char *update = xmb_node_attribute(node, "update");
    return update && g_ascii_strcasecmp(update, "true") == 0;
}

static const char *string_id(const XmbNode *record, const char *usual, const char *of_leader)
{
    /* A power keeps its fields one level down. */
    const char *id = child_text(xmb_node_child(record, "Attributes"), usual);
    if (!id)
        id = child_text(record, usual);
    return id ? id : child_text(record, of_leader);
}

const char *schema_name_id(const XmbNode *record)
{
    return string_id(record, "DisplayNameID", "NameID");
}

const char *schema_description_id(const XmbNode *record)
{
    return string_id(record, "RolloverTextID", "DescriptionID");
}

static SchemaKind choose(const Choice *choices, const char *value, SchemaKind otherwise)
{
    for (; value && choices->value; choices++)
        if (g_ascii_strcasecmp(choices->value, value) == 0)
            return choices->kind;
    return otherwise;
}

SchemaKind schema_command_kind(const char *type)
{
    return choose(commands, type, SCHEMA_NOTHING);
}

static SchemaKind rule_kind(const ReferenceRule *rule, const XmbNode *node)
{
    if (!rule->chooser)
        return rule->kind;
    if (!g_str_has_prefix(rule->chooser, "../"))
        return choose(rule->choices, xmb_node_attribute(node, rule->chooser), rule->kind);
    /* Every child asks again, which must not take time in the square of a hostile file. */
    if (!node->parent || node->parent->n_attributes > MOST_PARENT_ATTRIBUTES)
        return rule->kind;
    return choose(rule->choices, xmb_node_attribute(node->parent, rule->chooser + 3), rule->kind);
}

static void apply_rules(const ReferenceRule *rule, const XmbNode *node, SchemaReferenceFunc func,
                        gpointer data)
{
    for (; rule && rule->element; rule++) {
        if (!node_is_at(node, rule->parents, rule->element))
            continue;
        SchemaKind kind = rule_kind(rule, node);
        if (g_strcmp0(rule->attribute, "*") == 0) {
            for (guint32 i = 0; i < node->n_attributes; i++) {
                const char *name = node->attributes[i].name;
                if (g_ascii_strcasecmp(name, "ResourceType") != 0)
                    func(node, name, kind, name, data);
            }
            continue;
        }
        const char *name = rule->attribute ? xmb_node_attribute(node, rule->attribute) : node->text;
        if (kind && name && *name)
            func(node, rule->attribute, kind, name, data);
    }
}

void schema_references(const SchemaFile *file, const XmbNode *node, SchemaReferenceFunc func,
                       gpointer data)
{
    if (!file)
        return;
    apply_rules(file->references, node, func, data);
    if (file->references != visual_references)
        apply_rules(common_references, node, func, data);
}
