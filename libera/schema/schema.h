/* What the game's tables look like: their records, keys and references. Check, refs, diff and merge
 * all learn it here. Keys, and the names of elements and attributes, are matched without case. */
#pragma once

#include <xmb/document.h>

/* What a name can stand for. */
typedef enum {
    SCHEMA_NOTHING,
    /* Records that the whole game shares. */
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
    /* Records that only their own file sees. */
    SCHEMA_WEAPON,
    SCHEMA_ACTION,
    SCHEMA_MODEL,
    /* An object or an object type. */
    SCHEMA_UNIT,
    /* Files. */
    SCHEMA_VISUAL_FILE,
    SCHEMA_TACTICS_FILE,
    SCHEMA_PHYSICS_FILE,
    SCHEMA_MODEL_FILE,
    SCHEMA_ANIMATION_FILE,
    SCHEMA_KINDS,
} SchemaKind;

typedef struct {
    const char *word;   /* for programs: "weapon_type" */
    const char *noun;   /* for people: "weapon type" */
    const char *prefix; /* for a file, what stands before and after the reference; else NULL */
    const char *suffix;
    const char *ending; /* that such files have */
} SchemaKindInfo;

const SchemaKindInfo *schema_kind_info(SchemaKind kind);
gboolean schema_kind_is_shared(SchemaKind kind);
gboolean schema_kind_is_local(SchemaKind kind);
/* The name inside the game that a reference to a file stands for; NULL for another kind. */
char *schema_file_name(SchemaKind kind, const char *reference);

/* One sort of file. Every call takes NULL for a file of which nothing is known. */
typedef struct SchemaFile SchemaFile;

/* The sort of the file `name`, in any spelling and with or without `.xmb`; or NULL. Only the last
 * part counts, so a path on disk will do. */
const SchemaFile *schema_file(const char *name);
/* The same for the key of a file inside the game, which must lie where the game looks for it. Other
 * XML files in `data` have a sort too: one without records. */
const SchemaFile *schema_game_file(const char *key);
/* The sort that a document has by its root element, for a file such as `objects (old).xml`. */
const SchemaFile *schema_file_by_root(const XmbNode *root);
/* The keys of the files that hold the shared records, in the order in which the game reads them,
 * and then NULL. Of the string tables only the English one is among them. */
const char *schema_table_key(guint index);
/* Whether it holds records of this kind. */
gboolean schema_file_defines(const SchemaFile *file, SchemaKind kind);

/* The key of `node` if it is a record, else NULL. `kind`, which may be NULL, is set if it is. Keys
 * can repeat: match those by occurrence. */
const char *schema_key(const SchemaFile *file, const XmbNode *node, SchemaKind *kind);
/* Whether the game passes over this record: an object or a squad of the main file with
 * `update="true"`, which the `_update` file then defines. */
gboolean schema_is_skipped(const SchemaFile *file, const XmbNode *node);
/* Whether this is a sort of element of which its parent may hold several, such as `Flag`. */
gboolean schema_is_list(const XmbNode *node);
/* Whether two mods' changes to the file `name` must not be combined, because its parts refer to
 * each other by number: trigger scripts and scenarios. */
gboolean schema_is_indivisible(const char *name);

/* The ids of the strings that name and describe a record, or NULL. */
const char *schema_name_id(const XmbNode *record);
const char *schema_description_id(const XmbNode *record);

/* Hears one name that `node` holds: in its text, or else in `attribute`. */
typedef void (*SchemaReferenceFunc)(const XmbNode *node, const char *attribute, SchemaKind kind,
                                    const char *name, gpointer data);
/* Calls `func` for each reference of `node` itself. Empty text names nothing. */
void schema_references(const SchemaFile *file, const XmbNode *node, SchemaReferenceFunc func,
                       gpointer data);
/* What a command of this `Type` names. */
SchemaKind schema_command_kind(const char *type);
