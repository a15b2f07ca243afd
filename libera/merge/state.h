/* A merge as it is worked out. mods.c lists the mods and their files, strings.c and namesakes.c
 * move the ids and names that collide, load.c and combine.c merge each file, missing.c checks the
 * result, report.c puts the conflicts into words, and write.c stores it all. */
#pragma once

#include "base/arena.h"
#include "data/renames.h"
#include "game/file.h"
#include "merge/choices.h"
#include "merge/scope.h"
#include "schema/schema.h"

typedef struct {
    char *path; /* absolute, as the caller named it */
    EraMod *mod;
    char *title;      /* differs from all others */
    guint parent;     /* its base, an earlier mod; or NO_MOD */
    gboolean is_base; /* the caller did not name it */
    GPtrArray *files;
    GHashTable *moved_strings; /* the new id for some of its ids, or NULL */
    Renames *renames;          /* of its own records and files; or NULL */
} MergeMod;

/* One mod's version of a file. */
typedef struct {
    guint mod;
    const EraFile *file;
    char *digest;    /* of a document or a text, from before it was read; else NULL */
    gboolean counts; /* it is no untouched copy */
} Input;

/* A record that the game or its base has, and a mod lacks. */
typedef struct {
    SchemaKind kind;
    const char *name;
    guint mod;
} Removal;

/* A mod gives an object that it did not add another tactics file. The two are keys of files. */
typedef struct {
    const char *object;
    const char *from;
    const char *to;
    guint mod;
} Switch;

/* One file that some mod has, or the other file of its table. */
typedef struct Target Target;
struct Target {
    const EraMerge *merge;
    char *name; /* without `.xmb` */
    char *key;
    Target *pair[PAIR]; /* itself and NULL, or both files of its table */
    GArray *inputs;     /* in the order of the mods */
    /* For an object's copy of a tactics file (see forks.h), the key of that file, or else NULL; and
     * the mods' versions of it, as Inputs. */
    const char *forked_from;
    GArray *borrowed;

    EraFile *result; /* NULL if the game's version stands */
    GArray *removals;
    GPtrArray *conflicts; /* Disputes */
    XmbDocument *kept;    /* the elements of those */
    Arena text;
};

struct EraMerge {
    GArray *mods;
    GPtrArray *targets; /* sorted by key */
    GPtrArray *results; /* the targets' own */
    GArray *switches;
    GPtrArray *choices;
    struct Report *report;
    char *game_digest;
};

#define merge_mod(merge, index) (&g_array_index((merge)->mods, MergeMod, index))
#define target_input(target, index) (&g_array_index((target)->inputs, Input, index))

/* That mod's, or NULL. */
Input *target_input_of(const Target *target, guint mod);
/* The game's version in the archives that are always mounted, or NULL. */
const EraFile *target_original(const Target *target, const EraGame *game);
/* Whether `mod` is `ancestor` or is based on it. */
gboolean merge_descends_from(const EraMerge *merge, guint mod, guint ancestor);
