/* What a reference can name, and what refers to a record: for pickers, completion and links. */
#pragma once

#include <era/data.h>
#include <era/schema.h>

G_BEGIN_DECLS

typedef struct {
    const char *name;         /* as a reference says it; NULL ends a list */
    const char *display_name; /* or NULL */
    const EraFile *file;      /* where it is defined */
    guint line;
} EraName;

/* The names of this kind, each once, in the order of their files. The kinds of ERA_SCOPE_FILE and
 * ERA_SCOPE_UNIT need the place of the reference: `file`, the name of a file inside the game, and
 * `node`, the element that holds it, in any tree of that whole file. Otherwise both may be NULL.
 * Free the result with g_free alone; the data must stay loaded while it is in use. */
ERA_API EraName *era_data_names(const EraData *data, const EraSchemaKind *kind, const char *file,
                                const XmbNode *node);
/* The entry of such a list that `name` stands for, or NULL. `kind` is the list's. */
ERA_API const EraName *era_names_find(const EraName *names, const EraSchemaKind *kind,
                                      const char *name);

typedef struct {
    const EraRecord *user;       /* NULL ends a list. For a tactics file, an object that has it */
    const EraSchemaField *field; /* of the first place in it */
    const EraFile *file;
    guint line;
} EraUser;

/* The records of the tables that refer to `record`, each once, in the order of their files. It is
 * quick once the files have been read. Free the result with g_free alone. */
ERA_API EraUser *era_record_users(const EraData *data, const EraRecord *record);

G_END_DECLS
