/* The ids in a trigger script. Mods take the same next free ones for different things. */
#pragma once

#include "merge/scope.h"
#include "schema/schema.h"

typedef enum {
    ID_VARIABLE,
    ID_TRIGGER,
    ID_GROUP,
    /* These two are unique only in their list. */
    ID_CONDITION,
    ID_EFFECT,
    ID_SPACES,
} IdSpace;

#define ID_LISTED_SPACES ID_CONDITION

typedef struct {
    const char *list; /* the root's child that holds them */
    const char *element;
    const char *counter; /* the root's attribute with the next free id */
} IdSpaceNames;

extern const IdSpaceNames ID_NAMES[ID_SPACES];

/* Tables of ids have them as keys and values in this form, in which NULL is none. */
#define ID_TO_POINTER(id) GINT_TO_POINTER((id) + 1)
#define POINTER_TO_ID(pointer) (GPOINTER_TO_INT(pointer) - 1)

int script_id(const XmbNode *node);
XmbNode *script_first(const XmbNode *root, IdSpace space);
/* The elements of a listed space by their ids; of a repeated id the first. */
GHashTable *script_index(const XmbNode *root, IdSpace space);

/* Gives what each version adds ids that no earlier one has taken for something else, and rewrites
 * their uses. `documents` are copies of the versions. `next` gets the lowest id above all in use.
 */
void script_move_ids(const SchemaFile *file, const Versions *versions,
                     XmbDocument *const *documents, int next[ID_SPACES]);
/* The same for the conditions and effects that they add to the base's triggers. It comes second. */
void script_move_operations(const Versions *versions, XmbDocument *const *documents,
                            int next[ID_SPACES]);
