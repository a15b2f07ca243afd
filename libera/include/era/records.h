/* Finding records, and naming and reading their fields. era/fields.h changes them.
 *
 * A field's path leads down from the record, and case never counts:
 *
 *     Hitpoints                     an element
 *     Veterancy[1]/@XP              an attribute of the list's item with that key
 *     Flag                          a list of values as a whole, written "A, B, C"
 *     Command[Research|my_tech]     a key of several parts; one of them will do if it is enough
 *     Sound[Death#2]                the second item with that key
 *     Effects/Effect[#3]            an item by its position from 1, or `[#last]`
 *     Effects/Effect[#was 3]        to reset: the item that is the third in the mod's base
 *     Weapon[*]/MaxRange            every item; an object also has the fields of its tactics file
 *     DisplayName                   the text that `DisplayNameID` names; likewise `RolloverText`
 *
 * A squad also has its members' fields, where it has no such field itself. */
#pragma once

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraField, era_fields_free)

G_END_DECLS
