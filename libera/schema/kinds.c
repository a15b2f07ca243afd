/* What a name can stand for. */
#include "base/name.h"
#include "schema/private.h"

#include <string.h>

typedef struct {
    EraSchemaKind shown;
    const char *name; /* in the schema's files */
} Kind;

/* clang-format off */
#define RECORD(word, noun, heading, in) {{word, noun, heading, .scope = ERA_SCOPE_##in}, word}
#define EITHER(word, noun, heading, a, b) \
    {{word, noun, heading, .scope = ERA_SCOPE_TABLES, .either = {&kinds[a].shown, &kinds[b].shown}}, word}
#define PATH(name, heading, prefix, suffix, ending) \
    {{"file", "file", heading, prefix, suffix, ending, ERA_SCOPE_PATH}, name}

static const Kind kinds[SCHEMA_KINDS] = {
    [SCHEMA_NOTHING] = RECORD("", "", "", FILE),
    [SCHEMA_OBJECT] = RECORD("object", "object", "Objects", TABLES),
    [SCHEMA_SQUAD] = RECORD("squad", "squad", "Squads", TABLES),
    [SCHEMA_TECH] = RECORD("tech", "tech", "Techs", TABLES),
    [SCHEMA_POWER] = RECORD("power", "power", "Powers", TABLES),
    [SCHEMA_ABILITY] = RECORD("ability", "ability", "Abilities", TABLES),
    [SCHEMA_LEADER] = RECORD("leader", "leader", "Leaders", TABLES),
    [SCHEMA_CIV] = RECORD("civ", "civ", "Factions", TABLES),
    [SCHEMA_WEAPON_TYPE] = RECORD("weapon_type", "weapon type", "Weapon types", TABLES),
    [SCHEMA_DAMAGE_TYPE] = RECORD("damage_type", "damage type", "Armours", TABLES),
    [SCHEMA_OBJECT_TYPE] = RECORD("object_type", "object type", "Object types", TABLES),
    [SCHEMA_RESOURCE] = RECORD("resource", "resource", "Resources", TABLES),
    [SCHEMA_POP] = RECORD("pop", "pop", "Population limits", TABLES),
    [SCHEMA_HP_BAR] = RECORD("hp_bar", "HP bar", "Health bars", TABLES),
    [SCHEMA_STRING] = RECORD("string", "string", "Texts", TABLES),
    [SCHEMA_WEAPON] = RECORD("weapon", "weapon", "Weapons", FILE),
    [SCHEMA_ACTION] = RECORD("action", "action", "Actions", FILE),
    [SCHEMA_MODEL] = RECORD("model", "model", "Models", FILE),
    [SCHEMA_STATE] = RECORD("state", "state", "States", FILE),
    [SCHEMA_VARIABLE] = RECORD("variable", "variable", "Variables", FILE),
    [SCHEMA_TRIGGER] = RECORD("trigger", "trigger", "Triggers", FILE),
    [SCHEMA_PLACED] = RECORD("placed", "placed object", "Placed objects", FILE),
    [SCHEMA_UNIT] = EITHER("unit", "object or object type", "Objects and types", SCHEMA_OBJECT, SCHEMA_OBJECT_TYPE),
    [SCHEMA_OBJECT_OR_SQUAD] = EITHER("object_or_squad", "object or squad", "Objects and squads", SCHEMA_OBJECT, SCHEMA_SQUAD),
    [SCHEMA_RATE] = RECORD("rate", "rate", "Rates", GAME),
    [SCHEMA_SURFACE] = RECORD("surface", "surface", "Surfaces", GAME),
    [SCHEMA_CUE] = RECORD("cue", "sound", "Sounds", GAME),
    [SCHEMA_IMPACT_EFFECT] = RECORD("impact_effect", "impact effect", "Impact effects", GAME),
    [SCHEMA_CAMERA_EFFECT] = RECORD("camera_effect", "camera effect", "Camera effects", GAME),
    [SCHEMA_ICON] = RECORD("icon", "icon", "Icons", GAME),
    [SCHEMA_USER_CLASS] = RECORD("user_class", "user class", "User classes", GAME),
    [SCHEMA_UNIT_WEAPON] = RECORD("unit_weapon", "weapon", "Weapons", UNIT),
    [SCHEMA_UNIT_ACTION] = RECORD("unit_action", "action", "Actions", UNIT),
    [SCHEMA_HARDPOINT] = RECORD("hardpoint", "hardpoint", "Turrets", UNIT),
    [SCHEMA_VISUAL_FILE] = PATH("visual_file", "Visuals", "art\\", "", ".vis"),
    [SCHEMA_TACTICS_FILE] = PATH("tactics_file", "Tactics", "data\\tactics\\", "", ".tactics"),
    [SCHEMA_PHYSICS_FILE] = PATH("physics_file", "Physics", "physics\\", ".physics", ".physics"),
    [SCHEMA_MODEL_FILE] = PATH("model_file", "Models", "art\\", ".ugx", ".ugx"),
    [SCHEMA_ANIMATION_FILE] = PATH("animation_file", "Animations", "art\\", ".uax", ".uax"),
    [SCHEMA_TEXTURE_FILE] = PATH("texture_file", "Textures", "art\\", ".ddx", ".ddx"),
    [SCHEMA_MENU_TEXTURE_FILE] = PATH("menu_texture_file", "Textures", "", ".ddx", ".ddx"),
    [SCHEMA_PICTURE_FILE] = PATH("picture_file", "Textures", "", "", ".ddx"),
    [SCHEMA_VISUAL_STEM] = PATH("visual_stem", "Visuals", "art\\", ".vis", ".vis"),
    [SCHEMA_PARTICLE_FILE] = PATH("particle_file", "Particle effects", "art\\", ".pfx", ".pfx"),
    [SCHEMA_LIGHT_FILE] = PATH("light_file", "Lights", "art\\", ".lgt", ".lgt"),
    [SCHEMA_DAMAGE_FILE] = PATH("damage_file", "Damage files", "art\\", ".dmg", ".dmg"),
    [SCHEMA_TERRAIN_EFFECT_FILE] = PATH("terrain_effect_file", "Terrain effects", "art\\", ".tfx", ".tfx"),
    [SCHEMA_BLUEPRINT_FILE] = PATH("blueprint_file", "Blueprints", "physics\\", ".blueprint", ".blueprint"),
    [SCHEMA_SHAPE_FILE] = PATH("shape_file", "Shapes", "physics\\", ".shp", ".shp"),
    [SCHEMA_SCRIPT_FILE] = PATH("script_file", "Scripts", "data\\triggerscripts\\", "", ".triggerscript"),
    [SCHEMA_PLACEMENT_FILE] = PATH("placement_file", "Placement rules", "data\\placementrules\\", ".xml", ".xml"),
    [SCHEMA_SCENARIO_FILE] = PATH("scenario_file", "Scenarios", "scenario\\", "", ".scn"),
};
/* clang-format on */

const EraSchemaKind *schema_kind_info(SchemaKind kind)
{
    return &kinds[kind].shown;
}

SchemaKind schema_kind_of(const EraSchemaKind *info)
{
    return info ? (SchemaKind)((const Kind *)info - kinds) : SCHEMA_NOTHING;
}

const EraSchemaKind *era_schema_kind_at(guint index)
{
    return index < SCHEMA_KINDS - 1 ? &kinds[index + 1].shown : NULL;
}

SchemaKind schema_kind_named(const char *name)
{
    for (SchemaKind kind = SCHEMA_OBJECT; name && kind < SCHEMA_KINDS; kind++)
        if (g_ascii_strcasecmp(kinds[kind].name, name) == 0)
            return kind;
    return SCHEMA_NOTHING;
}

const EraSchemaKind *era_schema_kind(const char *word)
{
    SchemaKind kind = schema_kind_named(word);
    return kind ? &kinds[kind].shown : NULL;
}

gboolean schema_kind_is_shared(SchemaKind kind)
{
    return kind >= SCHEMA_OBJECT && kind <= SCHEMA_STRING;
}

gboolean schema_kind_is_local(SchemaKind kind)
{
    return kind && kinds[kind].shown.scope == ERA_SCOPE_FILE;
}

gboolean schema_kind_covers(SchemaKind reference, SchemaKind record)
{
    const EraSchemaKind *const *either = kinds[reference].shown.either;
    return reference == record || either[0] == &kinds[record].shown ||
           either[1] == &kinds[record].shown;
}

char *schema_file_name(SchemaKind kind, const char *reference)
{
    static const char scheme[] = "img://";
    const EraSchemaKind *info = &kinds[kind].shown;
    if (!info->prefix)
        return NULL;
    if (kind == SCHEMA_PICTURE_FILE && g_ascii_strncasecmp(reference, scheme, strlen(scheme)) == 0)
        reference += strlen(scheme);
    reference += strspn(reference, "\\/");
    /* Particle effects name the artist's picture, and placement rules go with or without ending. */
    const char *dropped = kind == SCHEMA_TEXTURE_FILE     ? ".tga"
                          : kind == SCHEMA_PLACEMENT_FILE ? info->suffix
                                                          : "";
    g_autofree char *stem = name_without_ending(reference, dropped);
    return g_strconcat(info->prefix, stem, info->suffix, NULL);
}
