/* What the library needs of the schema beyond <era/schema.h>: kinds by number, records and
 * references. The facts themselves are in the XML files of `schema/data`. Every call takes NULL for
 * a file or a field of which nothing is known. */
#pragma once

#include <era/schema.h>

/* What a name can stand for, in the order of era_schema_kind_at. */
typedef enum {
    SCHEMA_NOTHING,
    /* ERA_SCOPE_TABLES */
    SCHEMA_OBJECT,
    SCHEMA_SQUAD,
    SCHEMA_TECH,
    SCHEMA_POWER,
    SCHEMA_ABILITY,
    SCHEMA_LEADER,
    SCHEMA_CIV,
    SCHEMA_WEAPON_TYPE,
    SCHEMA_DAMAGE_TYPE,
    SCHEMA_OBJECT_TYPE,
    SCHEMA_RESOURCE,
    SCHEMA_POP,
    SCHEMA_HP_BAR,
    SCHEMA_STRING,
    /* ERA_SCOPE_FILE */
    SCHEMA_WEAPON,
    SCHEMA_ACTION,
    SCHEMA_MODEL,
    SCHEMA_STATE,
    SCHEMA_VARIABLE, /* of a trigger script, by its id; it is seen inside its `TriggerSystem` */
    SCHEMA_TRIGGER,  /* likewise */
    SCHEMA_PLACED,   /* an object that a scenario places, by its id */
    /* One of two kinds. */
    SCHEMA_UNIT,            /* an object or an object type */
    SCHEMA_OBJECT_OR_SQUAD, /* the owner of a selection ring or a map marker */
    /* ERA_SCOPE_GAME */
    SCHEMA_RATE,
    SCHEMA_SURFACE,
    SCHEMA_CUE,
    SCHEMA_IMPACT_EFFECT,
    SCHEMA_CAMERA_EFFECT,
    SCHEMA_ICON,
    SCHEMA_USER_CLASS,
    /* ERA_SCOPE_UNIT: of an effect's targets, or of the objects that use a tactics file. */
    SCHEMA_UNIT_WEAPON,
    SCHEMA_UNIT_ACTION,
    SCHEMA_HARDPOINT,
    /* ERA_SCOPE_PATH */
    SCHEMA_VISUAL_FILE,
    SCHEMA_TACTICS_FILE,
    SCHEMA_PHYSICS_FILE,
    SCHEMA_MODEL_FILE,
    SCHEMA_ANIMATION_FILE,
    SCHEMA_TEXTURE_FILE,
    SCHEMA_MENU_TEXTURE_FILE, /* named from `art` on, without its ending */
    SCHEMA_PICTURE_FILE,      /* `img://` and a texture's whole name */
    SCHEMA_VISUAL_STEM,       /* a visual, named without its ending */
    SCHEMA_PARTICLE_FILE,
    SCHEMA_LIGHT_FILE,
    SCHEMA_DAMAGE_FILE,
    SCHEMA_TERRAIN_EFFECT_FILE,
    SCHEMA_BLUEPRINT_FILE,
    SCHEMA_SHAPE_FILE,
    SCHEMA_SCRIPT_FILE,
    SCHEMA_PLACEMENT_FILE,
    SCHEMA_SCENARIO_FILE,
    SCHEMA_KINDS,
} SchemaKind;

typedef EraSchemaKind SchemaKindInfo;

const EraSchemaKind *schema_kind_info(SchemaKind kind);
/* The other way round; SCHEMA_NOTHING for NULL. */
SchemaKind schema_kind_of(const EraSchemaKind *info);
/* From SCHEMA_OBJECT to SCHEMA_STRING. */
gboolean schema_kind_is_shared(SchemaKind kind);
gboolean schema_kind_is_local(SchemaKind kind);
/* Whether a reference of the kind `reference` can name a record of the kind `record`: they are the
 * same, or as SCHEMA_UNIT and SCHEMA_OBJECT. */
gboolean schema_kind_covers(SchemaKind reference, SchemaKind record);
/* The name inside the game that a reference to a file stands for; NULL for another kind. */
char *schema_file_name(SchemaKind kind, const char *reference);

/* Files */

typedef EraSchemaFile SchemaFile;

/* As era_schema_file, for the key of a file inside the game, which must lie where the game looks
 * for it. Other XML files in `data` have a sort too: one that knows only the ids of strings. */
const SchemaFile *schema_game_file(const char *key);
/* The sort that a document has by its root element, for a file such as `objects (old).xml`. */
const SchemaFile *schema_file_by_root(const XmbNode *root);
/* The sorts in turn, then NULL. */
const SchemaFile *schema_file_at(guint index);
/* Where such files lie, in lower case. One `*` may stand for anything. */
const char *schema_file_pattern(const SchemaFile *file);
/* The keys of the files that hold the shared records, in the order in which the game reads them,
 * and then NULL. Of the string tables only the English one is among them. */
const char *schema_table_key(guint index);
/* Whether it holds records of this kind. */
gboolean schema_file_defines(const SchemaFile *file, SchemaKind kind);
/* Whether it can name such a record. */
gboolean schema_file_refers(const SchemaFile *file, SchemaKind kind);

/* Records and lists */

/* The key of `node` as it is written, if it is a record of the tables or of its file; else NULL.
 * `kind`, which may be NULL, is set if it is. Keys can repeat: match those by occurrence. */
const char *schema_key(const SchemaFile *file, const XmbNode *node, SchemaKind *kind);
/* The same for a record of any scope, whose field is at hand. */
const char *schema_record_key(const EraSchemaField *field, const XmbNode *node);
/* Whether the game passes over this record: an object or a squad of the main file with
 * `update="true"`, which the `_update` file then defines. */
gboolean schema_is_skipped(const SchemaFile *file, const XmbNode *node);
/* For an effect, its list `Target`: the effect counts once for each, and era_schema_key leaves them
 * out. NULL for other fields. */
const EraSchemaField *schema_counts_per(const EraSchemaField *field);
/* Whether the game does not read the element or anything in it, as a script's `EditorData`. */
gboolean schema_is_ignored(const EraSchemaField *field);

/* Whether only the references are known of what the element holds, so that the rest is unjudged. */
gboolean schema_is_partial(const EraSchemaField *field);
/* Whether an attribute must be there wherever it applies. */
gboolean schema_is_required(const EraSchemaField *field);
/* Whether sound files have several items of this list with one key. */
gboolean schema_may_repeat(const EraSchemaField *field);
/* The value that `name` is most likely a slip of, or NULL. */
const char *schema_nearest_value(const EraSchemaField *field, const char *name);
/* Reads a number as the game's files have them, such as `-1.5`, `2e3` and `20.0f`. */
gboolean schema_number(const char *text, double *number);
/* Whether the comma in a number may stand between thousands, as in `1,500`. */
gboolean schema_comma_may_group(const char *text);
/* Adds to the error about `text`, which is no number, how to write it if it has a comma. */
void schema_advise_on_comma(const char *text, GError **error);

/* The ids of the strings that name and describe a record, or NULL. */
const char *schema_name_id(const XmbNode *record);
const char *schema_description_id(const XmbNode *record);
/* What a command of this `Type` names. */
SchemaKind schema_command_kind(const char *type);

/* References */

/* Hears one name that `node` holds: in its text, or else in `attribute`. `name` lasts only for the
 * call, since it may be a part of the value: one of a list with commas, or the id in `$$123$$`. In
 * a power's cost the attribute's own name refers, and is passed as both. */
typedef void (*SchemaReferenceFunc)(const XmbNode *node, const char *attribute, SchemaKind kind,
                                    const char *name, gpointer data);
/* Calls `func` for each reference of `node` itself. Empty text names nothing. */
void schema_references(const SchemaFile *file, const XmbNode *node, SchemaReferenceFunc func,
                       gpointer data);
/* The same for one who has the element's field at hand. */
void schema_field_references(const EraSchemaField *field, const XmbNode *node,
                             SchemaReferenceFunc func, gpointer data);
/* For `top` and all below it, in document order. `field` is that of `top`, which need not lie in a
 * whole document. This is the quick way through a file or a record. */
void schema_references_below(const EraSchemaField *field, const XmbNode *top,
                             SchemaReferenceFunc func, gpointer data);

/* Returns the name to write in place of `name`, or NULL to keep it. */
typedef const char *(*SchemaRenameFunc)(SchemaKind kind, const char *name, gpointer data);
/* The text of `node`, or its `attribute`, with each name in it renamed and all else as it was; NULL
 * if none changes. `field` is the element's. */
char *schema_renamed(const EraSchemaField *field, const XmbNode *node, const char *attribute,
                     SchemaRenameFunc func, gpointer data);
