/* The schema: what each element and attribute of the game's documents means.
 *
 * Everything here is constant, lives as long as the program and may be read from any thread. Names
 * and values are matched without case. Every call takes NULL for a file or a field that the schema
 * does not know, and then returns NULL or FALSE, but accepts any value. Lists end with NULL, and
 * are never NULL themselves.
 */
#pragma once

#include <era/core.h>
#include <xmb/document.h>

G_BEGIN_DECLS

/* Kinds: what a name can stand for */

typedef enum {
    ERA_SCOPE_TABLES, /* a record of the main tables, as era_data_list gives them */
    ERA_SCOPE_GAME,   /* a record of another file that the whole game shares, such as a sound cue */
    ERA_SCOPE_FILE,   /* a record that only its own file sees, such as a weapon */
    ERA_SCOPE_UNIT,   /* a part of the unit concerned, such as the weapon that an effect changes */
    ERA_SCOPE_PATH,   /* a file */
} EraSchemaScope;

typedef struct EraSchemaKind EraSchemaKind;
struct EraSchemaKind {
    const char *word;    /* for programs: "weapon_type"; "file" for each kind of file */
    const char *noun;    /* for people: "weapon type" */
    const char *heading; /* for a list of them: "Weapon types" */
    const char *prefix;  /* for a file, what stands before and after the reference; else NULL */
    const char *suffix;
    const char *ending; /* that such files have */
    EraSchemaScope scope;
    /* A name of this kind is one of either of these, as a "unit" is an object or an object type.
     * Otherwise both are NULL. */
    const EraSchemaKind *either[2];
};

/* The kinds in turn, then NULL. */
ERA_API const EraSchemaKind *era_schema_kind_at(guint index);
ERA_API const EraSchemaKind *era_schema_kind(const char *word);

/* Fields */

typedef enum {
    ERA_VALUE_NONE, /* an element that only holds attributes or other elements */
    ERA_VALUE_MARK, /* true by being there, whatever it holds */
    ERA_VALUE_BOOL,
    ERA_VALUE_INTEGER,
    ERA_VALUE_NUMBER,
    ERA_VALUE_VECTOR,    /* x,y,z */
    ERA_VALUE_ENUM,      /* one of `values` */
    ERA_VALUE_REFERENCE, /* a name of the kind `refers`, or one of `values` */
    ERA_VALUE_TEXT,      /* anything */
} EraValueType;

typedef enum {
    ERA_NAME_USED,      /* the retail game's data uses it */
    ERA_NAME_UNUSED,    /* the game reads it, but its own data does not use it */
    ERA_NAME_NO_EFFECT, /* files hold it, but the game does not read it: do not offer it */
} EraNameStatus;

typedef enum {
    ERA_PROMINENCE_OTHER,
    ERA_PROMINENCE_MAIN,     /* what people change first */
    ERA_PROMINENCE_INTERNAL, /* bookkeeping, such as `dbid` */
} EraProminence;

/* One value of an enum or one flag. */
typedef struct {
    const char *name;  /* "TrainSquad" */
    const char *label; /* "Train a squad" */
    const char *help;  /* or "" */
    EraNameStatus status;
    /* For an effect's subtype, the types of target that it works on. Otherwise empty. */
    const char *const *targets;
} EraSchemaValue;

/* An element or an attribute. */
typedef struct EraSchemaField EraSchemaField;
struct EraSchemaField {
    const char *name; /* as the game spells it, without `@`; "*" stands for any name */
    gboolean is_attribute;
    const EraSchemaField *parent; /* NULL for a file's root */
    const EraSchemaField *const *attributes;
    const EraSchemaField *const *children;

    const char *label; /* "Hit points" */
    const char *help;  /* one or two sentences */
    const char *group; /* a heading for forms, such as "Combat"; "" below a record's own fields */
    EraProminence prominence;
    EraNameStatus status;

    /* The attribute's value, or the element's text. */
    EraValueType type;
    const char *fallback; /* what holds when the field is missing; NULL for 0, false or nothing */
    const char *unit;     /* "s", "ms", "°", ...; or "" */
    double least, most;   /* infinite where there is no bound */
    const EraSchemaValue *const *values;
    const EraSchemaKind *refers; /* a text has one, too, if names can stand in it, as in `$$12$$` */
    gboolean is_several;         /* several such values, with commas between them */
    /* Its type, kind or unit depends on another value: ask era_schema_resolve. */
    gboolean varies;

    gboolean is_list;    /* its parent may hold several */
    gboolean is_ordered; /* the order of the items counts */
    /* What tells a list's items apart: "." for the text, "@name", or a child's name. */
    const char *const *key;
    const EraSchemaKind *defines; /* the kind of record that this element is, or NULL */
    /* The game may know more children, attributes or values here than the schema does. */
    gboolean is_open;
};

/* One sort of file, such as the objects or a tactics file. */
typedef struct EraSchemaFile EraSchemaFile;

/* The sort of the file `name`, in any spelling and with or without `.xmb`; or NULL. Only the last
 * part counts, so a path on disk will do. */
ERA_API const EraSchemaFile *era_schema_file(const char *name);
/* The field of the file's root element. */
ERA_API const EraSchemaField *era_schema_root(const EraSchemaFile *file);
/* The element that defines a record of this kind; NULL for a kind that has no records. */
ERA_API const EraSchemaField *era_schema_record(const EraSchemaKind *kind);
/* The files that hold the records of this kind, such as `data\objects.xml`, in the order in which
 * the game reads them, then NULL. Of the string tables only the English one is among them. */
ERA_API const char *era_schema_kind_file(const EraSchemaKind *kind, guint index);

/* Each takes constant time. Where the field has a child or attribute "*", any name finds that. */
ERA_API const EraSchemaField *era_schema_child(const EraSchemaField *field, const char *name);
ERA_API const EraSchemaField *era_schema_attribute(const EraSchemaField *field, const char *name);
ERA_API const EraSchemaValue *era_schema_value(const EraSchemaField *field, const char *name);
/* The field at a path below `field`, such as "Veterancy/@XP". Keys in brackets are passed over. */
ERA_API const EraSchemaField *era_schema_find(const EraSchemaField *field, const char *path);
/* The field of an element of a whole document, or of its `attribute` unless that is NULL. It is
 * resolved already. */
ERA_API const EraSchemaField *era_schema_field(const EraSchemaFile *file, const XmbNode *node,
                                               const char *attribute);

/* What `field` is in the element `node`, which is the field's own or holds the attribute: a
 * `Command` whose `Type` is `Research` refers to a tech. It is `field` itself unless that varies.
 * For a value that is still to be written, build the element in a scratch document. */
ERA_API const EraSchemaField *era_schema_resolve(const EraSchemaField *field, const XmbNode *node);
/* Whether the field means anything there, as `Resource` does in an effect on a cost alone. For an
 * element too, `node` is the one that holds the field. */
ERA_API gboolean era_schema_applies(const EraSchemaField *field, const XmbNode *node);

/* Whether `value` suits a resolved field by type, values and range. Whether a reference names
 * something is not looked at. Fails with ERA_ERROR_INVALID and a sentence that says what the field
 * takes, and what was probably meant. */
ERA_API gboolean era_schema_accepts(const EraSchemaField *field, const char *value, GError **error);

/* What tells `node`, an item of the list `field`, from the others: the parts of its key in lower
 * case, with defaults filled in and `|` between them. NULL for a list without a key. Keys can
 * repeat: match those by occurrence. Free it with g_free. */
ERA_API char *era_schema_key(const EraSchemaField *field, const XmbNode *node);

/* The field's type in a few words, for help: "a number from 0 to 1, in seconds; 5 if missing".
 * Free it with g_free. */
ERA_API char *era_schema_describe(const EraSchemaField *field);

G_END_DECLS
