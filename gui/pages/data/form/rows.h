/* What a form shows, as plain data. A worker makes it, and it never changes afterwards. */
#pragma once

#include "core/game-data.h"
#include "core/item.h"

#include <era/fields.h>

typedef enum {
    ROW_HEADING, /* starts a card */
    ROW_FOLDER,  /* only opens and closes: a group, or the rest of the fields */
    ROW_FIELD,
    ROW_ADD,     /* adds an item to the list at `path` */
    ROW_REMOVED, /* an item that the game has and the mod took out */
} RowType;

typedef enum {
    INPUT_NONE,
    INPUT_NUMBER,
    INPUT_TEXT,
    INPUT_SWITCH,
    INPUT_CHOICE, /* one value of an enum, or a name */
    INPUT_SET,    /* any values of an enum; `value` has them with ", " between */
} RowInput;

typedef struct {
    RowType type;
    RowInput input;
    const char *id; /* the same for this row before and after an edit */
    guint depth;
    ItemBranch branch;
    const char *label;
    const char *help; /* or NULL, like all that follows */

    const EraRecord *record;
    const char *path;
    const EraSchemaField *schema; /* resolved */
    const EraFile *file;
    const XmbNode *node; /* its element, or else the nearest one around it */
    const char *value;
    const char *shown;          /* the value in a player's words */
    const char *const *allowed; /* the only values of the enum to offer */
    const EraRecord *link;      /* the record that the value names */
    gboolean missing;           /* the record lacks it, and the value is the default */
    gboolean is_wording;        /* the value is the text of a string, in place of its id */
    const char *change;         /* how it differs from the game's, such as "Game: 2369" */
    const char *remark;         /* what another mod that is on does to it */

    /* For an item of a list. */
    const char *list_path;
    const EraSchemaField *list;
    guint position; /* from 1 */
    guint count;
} FormRow;

typedef struct {
    GameData *data;
    GPtrArray *rows;
    GPtrArray *trees; /* the EraFields that the rows point into */
    GStringChunk *texts;
    XmbDocument *draft; /* or NULL */
} FormRows;

FormRows *form_rows_new(GameData *data);
FormRows *form_rows_ref(FormRows *rows);
/* Safe for NULL. */
void form_rows_unref(gpointer rows);

/* Adds a copy of `row`, and returns it. */
FormRow *form_rows_add(FormRows *rows, const FormRow *row);
/* Text that lives as long as the rows. */
const char *form_rows_format(FormRows *rows, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same for `text`, which it frees, and which may be NULL. */
const char *form_rows_take(FormRows *rows, char *text);
/* The path of a field below the one at `parent`. */
const char *form_rows_path(FormRows *rows, const char *parent, const char *name,
                           gboolean is_attribute);
/* Sets the row's input, value and link from its schema and `value`, which is NULL if missing. */
void form_rows_set_value(FormRows *rows, FormRow *row, const char *value);

/* Keeps the fields that every word of `text` fits, with the rows that they lie in, and at most
 * `limit` rows. */
void form_rows_filter(FormRows *rows, const char *text, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FormRows, form_rows_unref)
