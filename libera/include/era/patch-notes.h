/* Patch notes: what a mod changes in the game or in its base, in the game's words. */
#pragma once

#include <era/merge.h>

G_BEGIN_DECLS

/* One change. All text is plain, and not markup. */
typedef struct {
    EraDifferenceKind kind; /* never ERA_DIFFERENCE_MOVED */
    const char *label;      /* "Hit points"; "" for a whole record or file */
    const char *before;     /* "2369"; NULL for an addition */
    const char *after;      /* NULL for a removal */
    const char *text;       /* all that as a phrase: "hit points 2369 → 4738" */
    /* What `text` starts with, before ": ", to say which part is meant: "weapon Cannon". Or "". */
    const char *part;

    /* The record that has the field, which for a unit may be one of its members; both are NULL for
     * a file without records. */
    const char *record_kind;
    const char *record;
    /* The field as era/fields.h names it, so that ERA_EDIT_RESET takes the change back. It is ""
     * for the whole record, and names the whole list where items without a key cannot be taken back
     * singly. NULL without a record. */
    const char *path;
    const char *file; /* inside the game */
    guint line;       /* in the mod's version; 0 for the file as a whole */
} EraPatchLine;

/* The changes of one unit, with its members, weapons and texts; of another record; or of a file. */
typedef struct {
    const char *section; /* "Units", "Buildings", "Techs", ..., "Files" */
    const char *kind;    /* as EraRecord has it; NULL for a file */
    const char *name;    /* the record's, or the file's */
    const char *title;   /* its display name, with `name` where that does not tell it apart */
    const EraPatchLine *lines;
    guint n_lines;
} EraPatchEntry;

typedef struct {
    const char *title;                   /* the mod's */
    const char *version;                 /* or NULL */
    const EraPatchEntry *const *entries; /* by section, then by title */
    guint n_entries;
} EraPatchNotes;

typedef struct {
    const char *const *only; /* as era_diff_mod takes them */
    const char *manifest;    /* where a base is looked for, as era_manifest_locate takes it */
    const char *language;    /* of names and texts, such as "de"; NULL means English */
    gpointer reserved[4];
} EraPatchOptions;

/* Leaves out what players cannot notice: the order of elements, bookkeeping such as `dbid`, and the
 * texts of other languages. A file that cannot be read is noted as an error, and is one change. The
 * result does not need `game` afterwards. */
ERA_API EraPatchNotes *era_patch_notes_new(const EraGame *game, const char *folder,
                                           const EraPatchOptions *options, EraTask *task,
                                           GError **error);
ERA_API void era_patch_notes_free(EraPatchNotes *notes);

/* The notes as Markdown, in which the mod's own text stays text. Free with g_free. */
ERA_API char *era_patch_notes_markdown(const EraPatchNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraPatchNotes, era_patch_notes_free)

G_END_DECLS
