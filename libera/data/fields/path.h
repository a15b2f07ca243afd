/* A field's path, as era/records.h describes it: parsing one, and finding what it names. */
#pragma once

#include "data/tables.h"

#include <era/records.h>

#define POSITION_LAST G_MAXUINT

typedef struct {
    const EraSchemaField *field; /* NULL if the schema does not know it */
    char *name;                  /* as the schema spells it */
    gboolean is_attribute;
    char *key;        /* NULL if there is none; "*" for every item */
    guint position;   /* from 1, among those that the key leaves; 0 for all of them */
    gboolean in_base; /* the position is that in the mod's base, which only a reset looks at */
} Step;

typedef struct {
    char *text;
    Step *steps;
    guint n_steps;
    gboolean in_members; /* of a squad */
    gboolean in_tactics; /* of an object */
    gboolean has_holder; /* the first step may be left out, as `Effects` may */
    gboolean is_text;    /* it stands for the text of the string that the field names */
    /* The schema lacks one of its names, which is a mistake unless a record has that field. */
    GError *doubt;
    gboolean is_slip; /* that name is close to a field's */
} Path;

/* Fails and suggests one. */
SchemaKind kind_parse(const char *word, GError **error);
const EraSchemaField *kind_field(SchemaKind kind);
const EraSchemaField *tactics_field(void);

Path *path_parse(SchemaKind kind, const char *text, GError **error);
void path_free(Path *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Path, path_free)
/* The last step's, or NULL. */
const EraSchemaField *path_field(const Path *path);

/* Whether the step means a list of values as a whole, such as the flags. */
gboolean step_is_value_list(const Step *step);

typedef enum {
    /* A list without a key means its usual item, such as the armour out of cover, if it has one. */
    MATCH_USUAL,
    MATCH_ALL, /* also the earlier ones of a field that is repeated and no list */
} Match;

/* The children of `parent` (which may be NULL) that a step for elements names. */
GPtrArray *step_match(const Step *step, const XmbNode *parent, Match match);
/* The key of a list's item as a path has it; NULL if it has none that can be written there. */
char *item_key(const EraSchemaField *field, const XmbNode *node);

/* The records in which the path starts: `record` or its members, each once. */
GPtrArray *path_owners(const Path *path, const Record *record);
/* The values of all that the path names in `record`, which the tables own. */
GPtrArray *path_values(const Path *path, const Tables *tables, const Record *record, Match match,
                       GError **error);
/* The elements that the first `count` steps name. */
GPtrArray *path_nodes(const Path *path, guint count, const Tables *tables, const Record *record,
                      Match match, GError **error);
/* As era_record_get. */
char *path_get(const Path *path, const Tables *tables, const Record *record, GError **error);
/* The first of `signs` in `text` that is in no key's brackets, or NULL. */
const char *path_find_sign(const char *text, const char *signs);
