/* How records lead to each other, worked out once for all players. */
#pragma once

#include "data/play/effect.h"

/* Pointers in the tables' arena. */
typedef struct {
    gpointer *pdata;
    guint len;
    guint room;
} List;

/* A command that trains, builds or researches a record. */
typedef struct {
    const Record *building;
    Record *record;
    int position;
    StartSet users;
} Button;

/* A set of the armours in `Rules.armours`, a bit each. */
typedef guint64 ArmourSet;
#define MOST_ARMOURS 64

struct Links {
    List aimed;   /* the Effects whose target it is, itself or by a type, and its transforms */
    List offers;  /* the Buttons for it */
    List buttons; /* an object's own */
    /* What comes with it: a squad's members, an object's sockets and the squads that it spawns, and
     * a leader's first units. For an object type, its objects. */
    List brings;
    const Record *maker; /* of a squad: the first tech that turns another into it */
    ArmourSet armours;   /* an object's; for an object type, those whose objects mostly have it */

    /* Of a tech. */
    List effects;
    List needs;
    List needed_by;
    gboolean needs_one;   /* of `needs`, not all */
    gboolean needs_units; /* also a number of units, which no player has at the start */
    gboolean is_shadow;
    gboolean is_obtainable;
};

/* More than this many links are not made. The largest known mod has about 40,000. */
#define MOST_LINKS 1000000

typedef struct Rules {
    List armours; /* the damage types that are one */
    gsize n_links;
} Rules;

/* Fills `tables->rules` and each record's links. Returns FALSE if it had to leave some out. */
gboolean links_make(Tables *tables);

/* The record that the child `name` of `record` names, or NULL. */
Record *named_by_child(const Tables *tables, const Record *record, const char *name,
                       SchemaKind kind);
/* The object that `squad` has in play where it lists `listed`. The Grizzly's squad lists the
 * Scorpion, which the tech that makes the squad turns into the Grizzly. */
const Record *squad_member(const Record *squad, const Record *listed);
/* Those of all that it lists, each once. None for another kind of record. */
GPtrArray *squad_members(const Record *squad);
/* Whether the tech activates itself once its prerequisites are met. */
gboolean tech_is_automatic(const Record *tech);
/* `record`, its members, and all that a tech of some leader, or `tech`, turns those into. */
GHashTable *family_new(const Record *record, const Record *tech);
/* `tech` and the shadow techs that need it, directly or through each other. */
GPtrArray *tech_with_shadows(const Record *tech);
/* Frees the array, and returns its records as a list for the public calls. */
const EraRecord **records_finish(GPtrArray *records);
