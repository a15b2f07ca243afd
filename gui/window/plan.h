/* What can be done with files that were dropped or opened. No widget is involved. */
#pragma once

#include "core/job.h"

typedef enum {
    VERB_EXTRACT,
    VERB_BROWSE,
    VERB_INSTALL_ARCHIVE,
    VERB_BUILD,
    VERB_TO_XML,
    VERB_TO_XMB,
    VERB_EDIT,
    VERB_ASSET,
    VERB_PATCH,
    VERB_UNPATCH,
    VERB_INSTALL_MOD,
    VERB_MOD_FROM,
    VERB_USE_GAME,
} Verb;

typedef struct {
    Verb verb;
    char *title; /* "Extract" */
} PlanChoice;

/* Files that have the same choices. With none, they cannot be used; with several, the user picks,
 * and the likeliest comes first. */
typedef struct {
    GPtrArray *paths; /* ends with NULL */
    GArray *choices;  /* of PlanChoice */
    const char *icon;
    const char *noun; /* for one of several, such as "archive" */
    const char *hint; /* a sentence to go with the question or the refusal; may be NULL */
} PlanGroup;

/* The page that is shown gives some files a further meaning. */
typedef enum {
    PLAN_ANYWHERE,
    PLAN_FOR_BROWSE,
    PLAN_FOR_EDIT,
    PLAN_FOR_MODS,
    PLAN_FOR_GAME,
} PlanPlace;

/* Looks into each file, so it is for workers. Returns an array that owns its PlanGroups. */
GPtrArray *plan_make(const char *const *paths, PlanPlace place);

/* "root.era", or "3 archives". */
char *plan_group_name(const PlanGroup *group);
/* What will happen to the group, in a few words. */
char *plan_group_outlook(const PlanGroup *group);
/* A new array of the jobs for a choice. It is empty for the verbs that are the window's own to do:
 * VERB_BROWSE, VERB_EDIT and VERB_USE_GAME. */
GPtrArray *plan_group_jobs(const PlanGroup *group, const PlanChoice *choice);
