/* One effect of a tech: what it changes, by how much, and the words for that. */
#pragma once

#include "data/tables.h"

/* What the rules tell apart. */
typedef enum {
    CHANGE_OTHER,
    CHANGE_DISPLAY, /* nothing but what is shown */
    CHANGE_HITPOINTS,
    CHANGE_SHIELDPOINTS,
    CHANGE_SIGHT,
    CHANGE_SPEED,
    CHANGE_BOUNTY,
    CHANGE_SECONDS,
    CHANGE_COST,
    CHANGE_DAMAGE,
    CHANGE_RANGE,
    CHANGE_ENABLE,
    CHANGE_COMMAND,
    CHANGE_ACTION,
    CHANGE_TRANSFORM, /* all of a squad or object become another */
    CHANGE_UPGRADE,   /* the building that researches becomes another */
    CHANGE_POWER,
} Change;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order in which the table reads best
typedef struct {
    const char *name;
    Change change;
    /* For a number or a name, what it is; for a switch, what holds while it is on. */
    const char *words;
    const char *off;    /* for a switch, what holds while it is off; else NULL */
    int advantage;      /* of more, or of on */
    const char *detail; /* the attribute that narrows it down or names something, or NULL */
    SchemaKind kind;    /* of the record that `detail` names */
} Subtype;

typedef enum {
    RELATIVITY_ABSOLUTE,
    RELATIVITY_PERCENT,
    RELATIVITY_BASE_PERCENT,
    RELATIVITY_ASSIGN,
    RELATIVITY_BASE_PERCENT_ASSIGN,
} Relativity;

typedef struct {
    const XmbNode *node;
    const Record *tech; /* NULL for an effect that is read on its own */
    guint position;     /* in the tech */
    Change change;
    const Subtype *subtype; /* NULL if it has none that is known */
    Relativity relativity;
    gboolean has_amount;
    double amount;
    const char *detail;   /* or NULL */
    gboolean all_actions; /* of a weapon's or an action's subtype */
    /* The record that `detail` names: a resource, what a button offers, what a transform makes. */
    Record *named;
    Record *from; /* of a transform */
} Effect;

Effect effect_read(const Tables *tables, const XmbNode *node);
/* The record that one of its `Target` elements names, which may be an object type; or NULL. */
Record *effect_target(const Tables *tables, const XmbNode *target);
/* For a switch. */
gboolean effect_is_on(const Effect *effect);
/* Whether an effect on weapons or actions means the one of this name. */
gboolean effect_covers(const Effect *effect, const char *name);
/* The new value. `base` is the one in the file. */
double effect_apply(const Effect *effect, double current, double base);

/* The number that a value starts with, as the game reads it; `fallback` for NULL. */
double read_number(const char *text, double fallback);
