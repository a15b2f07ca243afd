/* The fields of records: naming, reading and changing them.
 *
 * A field's path leads down from the record, and case never counts:
 *
 *     Hitpoints                     an element
 *     Veterancy[1]/@XP              an attribute of the list's item with that key
 *     Flag                          a list of values as a whole, written "A, B, C"
 *     Command[Research|my_tech]     a key of several parts; one of them will do if it is enough
 *     Sound[Death#2]                the second item with that key
 *     Effects/Effect[#3]            an item by its position from 1, or `[#last]`
 *     Weapon[*]/MaxRange            every item; an object also has the fields of its tactics file
 *     DisplayName                   the text that `DisplayNameID` names; likewise `RolloverText`
 *
 * A squad also has its members' fields, where it has no such field itself. */
#pragma once

#include <era/changes.h>
#include <era/data.h>
#include <era/schema.h>

G_BEGIN_DECLS

/* Finding records */

/* The kinds of record, such as "squad", in turn; then NULL. */
ERA_API const char *era_record_kind_at(guint index);

/* The one record with this name, or else with this display name in any of the game's languages.
 * Without a `kind` it is a squad if there is one, else an object, a tech and so on. Fails with
 * ERA_ERROR_NOT_FOUND and a suggestion, or with ERA_ERROR_INVALID and a list if several fit. */
ERA_API const EraRecord *era_data_lookup(const EraData *data, const char *kind, const char *name,
                                         GError **error);
/* The records of a kind, in the order of their table, that `name` stands for and that meet every
 * condition. `name` is as above, or a pattern with `*` for names and display names, or NULL for
 * all. `where`, which may be NULL, ends with NULL; each is `PATH=VALUE`, or has `!=`, `<`, `<=`,
 * `>` or `>=`. A list meets it if one of its items does. The result ends with NULL and may be
 * empty; g_free it alone. */
ERA_API const EraRecord **era_data_select(const EraData *data, const char *kind, const char *name,
                                          const char *const *where, GError **error);

typedef enum {
    ERA_RECORD_SAME,
    ERA_RECORD_CHANGED, /* its fields, those of its tactics, or its name or description */
    ERA_RECORD_ADDED,
} EraRecordState;

/* How `record`, one of `data`, stands to its namesake in `base`. It is quick enough for all. */
ERA_API EraRecordState era_record_state(const EraData *data, const EraData *base,
                                        const EraRecord *record);

/* Reading */

typedef struct EraField EraField;
struct EraField {
    const char *path;             /* names exactly this one; "" for the record itself */
    const char *name;             /* of the element or attribute, as the file spells it */
    const EraSchemaField *schema; /* resolved; NULL if the schema does not know it */
    const char *value;            /* "true" for a mark */
    /* For a string's id, the path that stands for its text, and that text if there is one. */
    const char *text_path;
    const char *text;
    const EraFile *file;
    const XmbNode *node;               /* the element, or the one that holds the attribute */
    const EraField *const *attributes; /* each list ends with NULL */
    const EraField *const *children;   /* of a repeated field that is no list, only the last */
};

/* All fields that the record has, as a tree. An object's children end with those of its tactics.
 * Fails if that file is there but cannot be read. The result needs `data` to stay loaded. */
ERA_API EraField *era_record_fields(const EraData *data, const EraRecord *record, GError **error);
ERA_API void era_fields_free(EraField *root);
/* The field of that tree with exactly this `path`, or NULL. */
ERA_API const EraField *era_fields_find(const EraField *root, const char *path);

/* For a field that names a string, the name that stands for the text in a path: "RolloverText".
 * Otherwise NULL. Free with g_free. */
ERA_API char *era_field_text_name(const EraSchemaField *field);

/* The value at `path`, or several with ", " between them; "" if the record lacks the field, but
 * "false" for a mark. Fails for a path that makes no sense, and suggests one. Free with g_free. */
ERA_API char *era_record_get(const EraData *data, const EraRecord *record, const char *path,
                             GError **error);
/* The paths of the fields that records of this kind can have, with `[*]` for a list's items, for
 * completion. Free with g_strfreev. */
ERA_API char **era_kind_paths(const char *kind);

/* Changing */

typedef enum {
    /* Adds what is missing on the way, items too. A mark takes "true" or "false". An empty value
     * removes the field. */
    ERA_EDIT_SET,
    ERA_EDIT_SCALE,    /* a missing field counts as its default */
    ERA_EDIT_ADD,      /* to a number; or items to a list of values, unless it has them */
    ERA_EDIT_SUBTRACT, /* from a number; or items from a list of values */
    ERA_EDIT_REMOVE,   /* a field, an item or a whole list */
    ERA_EDIT_RESET,    /* to what the mod's base has; an empty path means the whole record */
    ERA_EDIT_APPEND,   /* a new item, which `[#last]` then names, with `value` as its text if any */
    ERA_EDIT_MOVE,     /* an item to the position `value`, from 1 */
} EraEditAction;

typedef struct {
    const char *kind; /* the record's */
    const char *name;
    EraEditAction action;
    const char *path;
    const char *value;
    gpointer reserved[2];
} EraEdit;

/* Makes the edits in their order, each seeing those before it. Every value is checked against the
 * schema, and a name must name something; else it fails with a sentence for players. A text is
 * written in every language. A tactics file or a string that other records share is copied first.
 */
ERA_API gboolean era_changes_edit(EraChanges *changes, const EraEdit *edits, guint n_edits,
                                  EraTask *task, GError **error);

/* Each list ends with NULL, and may be NULL. */
typedef struct {
    const char *const *where;   /* as era_data_select takes them */
    const char *const *changes; /* `PATH=VALUE`, `PATH*=FACTOR`, `PATH+=VALUE` or `PATH-=VALUE` */
    const char *const *resets;  /* paths, which are reset first; `*` is the whole record */
    gpointer reserved[4];
} EraSetOptions;

/* The same for every record that era_data_select gives; it fails if there is none. Of several
 * records, those that lack what is to be scaled or an item of `[*]` are passed over. */
ERA_API gboolean era_changes_set(EraChanges *changes, const char *kind, const char *name,
                                 const EraSetOptions *options, EraTask *task, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraField, era_fields_free)

G_END_DECLS
