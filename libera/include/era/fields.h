/* Changing the fields of records, by the paths that era/records.h describes. */
#pragma once

#include <era/changes.h>
#include <era/records.h>

G_BEGIN_DECLS

typedef enum {
    /* Adds what is missing on the way, items too. A mark takes "true" or "false". An empty value
     * removes the field. */
    ERA_EDIT_SET,
    ERA_EDIT_SCALE,    /* a missing field counts as its default */
    ERA_EDIT_ADD,      /* to a number; or items to a list of values, unless it has them */
    ERA_EDIT_SUBTRACT, /* from a number; or items from a list of values */
    ERA_EDIT_REMOVE,   /* a field, an item or a whole list */
    ERA_EDIT_RESET,  /* to what the mod's base has; an empty path means the record, with its members
                      */
    ERA_EDIT_APPEND, /* a new item, which `[#last]` then names, with `value` as its text if any */
    ERA_EDIT_MOVE,   /* an item to the position `value`, from 1 */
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

/* Applies the cells of a CSV file (see era/table.h) that differ from the mod's values, as
 * era_changes_edit does. It reads what spreadsheets save, and skips computed columns. Texts are
 * compared with the English ones. `name` is for messages, which name the cell. */
ERA_API gboolean era_changes_import(EraChanges *changes, GBytes *csv, const char *name,
                                    EraTask *task, GError **error);

G_END_DECLS
