/* Finding the mistakes in mods. era/fix.h corrects those that have one sure answer. */
#pragma once

#include <era/game.h>

G_BEGIN_DECLS

typedef struct {
    const char *name;     /* a word for programs, such as "dangling_reference" */
    EraSeverity severity; /* the highest that its findings have */
    const char *summary;  /* what it finds, in a few words */
} EraCheckRule;

/* The rules in turn, then NULL. Later versions may add more. */
ERA_API const EraCheckRule *era_check_rule(guint index);

typedef struct {
    /* An error is a file that cannot be read, or what is known to crash the game. Info is what is
     * merely without effect. */
    EraSeverity severity;
    const char *rule; /* the name of an EraCheckRule */
    /* Its `path` is NULL if it lies in an archive, as when a mod removes what such a file needs. */
    const EraFile *file;
    guint line;             /* from 1, in what era_file_read_xml gives; 1 for the file as a whole */
    guint column;           /* from 1, or 0 if it is not known */
    const char *record;     /* the one that holds the fault, or "" */
    const char *name;       /* the name or value that is wrong, missing or repeated; or "" */
    const char *suggestion; /* what was probably meant instead of `name`, or NULL */
    const char *message;    /* plain text, with the suggestion but without file and line */
    gboolean in_game;       /* the game has it without the mods, too */
} EraFinding;

typedef struct {
    gboolean all; /* also report the game's own findings */
    /* An editor's unsaved text, which stands in for the winning version of the game's file
     * `unsaved_name`, such as `data\objects.xml`. That file must exist. */
    const char *unsaved_name;
    GBytes *unsaved;
    /* Report only these rules, and only in the files that match one of these patterns, as
     * era_game_match takes them. Each list ends with NULL; none, or an empty one, means all. */
    const char *const *rules;
    const char *const *only;
    gpointer reserved[2];
} EraCheckOptions;

typedef struct {
    EraFinding *findings; /* by file, then by line */
    guint n_findings;
    guint errors;
    guint warnings;
    guint infos;
    guint fixable; /* how many have an era_check_fix_label */
} EraCheck;

/* Finds what the game's mods get wrong, against the archives and the mods' bases. Keep the game
 * open while the result is in use. It is much quicker the second time with games of one workspace.
 * Findings are no failure: it fails only when it is cancelled, or for options that name no file or
 * rule. */
ERA_API EraCheck *era_check_game(const EraGame *game, const EraCheckOptions *options, EraTask *task,
                                 GError **error);
ERA_API void era_check_free(EraCheck *check);

/* These take the index of a finding, and the check owns the result. */

/* What its one sure correction does, such as `Change "Hitponts" to "Hitpoints"`; or NULL. */
ERA_API const char *era_check_fix_label(const EraCheck *check, guint index);
/* What it is about within its rule, by which to sum up many: "squad" or ".vis file" for a reference
 * that dangles, and "" for most rules. */
ERA_API const char *era_check_topic(const EraCheck *check, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraCheck, era_check_free)

G_END_DECLS
