/* Findings while they are worked on, and the corrections that go with them. */
#pragma once

#include "base/arena.h"
#include "schema/schema.h"

#include <era/check.h>

/* In the order of era_check_rule. */
typedef enum {
    RULE_MALFORMED,
    RULE_UNREADABLE,
    RULE_WRONG_FORMAT,
    RULE_REPEATED_OBJECT,
    RULE_MODEL_CYCLE,
    RULE_UNKNOWN_NAME,
    RULE_UNKNOWN_VALUE,
    RULE_WRONG_VALUE,
    RULE_REPEATED_FIELD,
    RULE_NESTED_RECORD,
    RULE_NAMELESS_RECORD,
    RULE_REPEATED_SQUAD,
    RULE_REPEATED_TECH,
    RULE_REPEATED_KEY,
    RULE_STRING_CONFLICT,
    RULE_DANGLING_REFERENCE,
    RULE_IDLE_EFFECT,
    RULE_UNTRAINABLE_SQUAD,
    RULE_UNREACHABLE_TECH,
    RULE_MAP_ONLY_FILE,
    RULE_MISPLACED_FILE,
    RULE_END_TAG,
    RULE_ENCODING,
    RULE_TWIN,
    RULE_STALE_MERGE,
    RULE_STALE_BASE,
    RULE_NO_EFFECT,
    RULE_UNUSED_RECORD,
    RULES,
} Rule;

/* An element, in a form that outlives its tree. */
typedef struct {
    guint element; /* its place in document order, with the root as 0 */
    guint line;
    const char *record; /* the name of the record that it is or lies in, or "" */
} Place;

/* For a finding on a file as a whole. */
#define WHOLE_FILE ((Place){0, 1, ""})

typedef enum {
    FIX_NONE,
    FIX_SET,    /* the element's text, or its attribute, becomes `value` */
    FIX_RENAME, /* the name of the element, or of its attribute, becomes `value` */
    FIX_REMOVE,
    FIX_END_TAG,
    FIX_MOVE_FILE, /* `value` is the new name inside the game */
} FixKind;

typedef struct {
    FixKind kind;
    const char *attribute; /* or NULL */
    const char *value;
} Fix;

typedef struct {
    EraFinding shown;
    Rule rule;
    guint element;
    const char *topic;
    Fix fix;
    gboolean is_of_reach; /* it says that no leader can get its record */
    gboolean has_advice;  /* from findings_append */
    /* For a dangling reference whose suggestion is still to be found: its kind, and whether the
     * name is the whole of the text or of `fix.attribute`. */
    SchemaKind missing;
    gboolean is_whole;
} Finding;

/* The zero value is empty. The findings' texts lie in `arena`, or somewhere that lasts as long. */
typedef struct {
    GArray *items;
    Arena arena;
} Findings;

void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)
guint findings_count(const Findings *findings);
/* It stays where it is until the next one is added. */
Finding *findings_get(const Findings *findings, guint index);

/* Adds one of the rule's severity, about `name`. `file` is NULL while the finding is kept with a
 * file's content. */
Finding *findings_add(Findings *findings, Rule rule, const EraFile *file, Place place,
                      const char *name, const char *format, ...) G_GNUC_PRINTF(6, 7);
/* Adds one that shares the texts of `finding`. */
Finding *findings_share(Findings *findings, const Finding *finding);
/* Adds the finding on a file that cannot be read. */
void findings_add_error(Findings *findings, const EraFile *file, const GError *error);
/* Adds what to do to the message. */
void findings_append(Findings *findings, Finding *finding, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* Gives the finding a suggestion, and adds it to the message. */
void findings_suggest(Findings *findings, Finding *finding, const char *meant);
/* A copy of a text from a file, cut short at LONGEST_NAME, that lasts as long as the findings. */
const char *findings_clip(Findings *findings, const char *text);
/* Such as `<Command Type> of league_bldg_barracks_01`; likewise. `attribute` may be NULL. */
const char *findings_where(Findings *findings, const char *element, const char *attribute,
                           const char *record);

/* Copies the findings with all their texts, and keeps a reference to `files`, which owns those of
 * their files that the game does not. */
EraCheck *check_new(const Findings *findings, GPtrArray *files);
const Finding *check_finding(const EraCheck *check, guint index);
