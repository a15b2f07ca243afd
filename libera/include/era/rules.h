/* The rules of the game: what a leader starts with and can get, what techs do, and the figures that
 * result. They follow what modders have found out; none was checked in the running game.
 *
 * Every record given to these calls is one of the same EraData, which must stay loaded while a
 * player or a result is in use. A list of records ends with NULL; g_free the list alone. */
#pragma once

#include <era/data.h>

G_BEGIN_DECLS

/* Who can get what. This counts every tech that can become active in a skirmish: by the start, by
 * research, or as a shadow tech. What only a script or a map grants is left out. */

/* The leaders that a player can pick, in the order of their table. */
ERA_API const EraRecord **era_data_leaders(const EraData *data);
/* Those of them who can come to have this squad, object, tech or power. For a civ, its leaders. */
ERA_API const EraRecord **era_record_leaders(const EraData *data, const EraRecord *record);
/* Whether there is one. Campaign props and projectiles are not playable. */
ERA_API gboolean era_record_is_playable(const EraData *data, const EraRecord *record);

/* The techs of some leader that turn another squad or object into this one. */
ERA_API const EraRecord **era_record_made_by(const EraData *data, const EraRecord *record);
/* The objects that a squad is made of, each once; none for another record. A squad that a tech
 * makes, such as the Grizzly, has the objects into which that tech turns those that it lists. */
ERA_API const EraRecord **era_record_members(const EraRecord *record);

/* A button that trains, builds or researches a record. */
typedef struct {
    const EraRecord *building; /* NULL ends a list */
    const EraRecord *record;
    int position;              /* the slot, or -1 */
    const EraRecord **leaders; /* those of era_data_leaders who can come to use it; may be empty */
} EraOffer;

/* Every button for `record`, in the order of the objects. */
ERA_API EraOffer *era_record_offers(const EraData *data, const EraRecord *record);
ERA_API void era_offers_free(EraOffer *offers);

/* A player: a leader and the techs that are active. One thread at a time may use it. */

typedef struct EraPlayer EraPlayer;

/* Starts a game: the shadow techs that need nothing, the civ's tech, and the leader's. `start` is
 * a leader; or a civ, to leave out the last; or NULL, to leave out both. */
ERA_API EraPlayer *era_player_new(const EraData *data, const EraRecord *start);
ERA_API void era_player_free(EraPlayer *player);
/* The `start` with which to show a record when the user has chosen none: its civ, or its first
 * leader if the civ's other leaders lack it, or NULL if it is nobody's. */
ERA_API const EraRecord *era_record_usual_start(const EraData *data, const EraRecord *record);

/* Activates `tech`: first the prerequisites that it still lacks, unless they cannot be researched,
 * and afterwards the shadow techs that follow from it. An active tech stays as it is. */
ERA_API void era_player_research(EraPlayer *player, const EraRecord *tech);
/* The active techs in the order of their activation. NULL past the last. */
ERA_API const EraRecord *era_player_tech(const EraPlayer *player, guint index);
ERA_API gboolean era_player_has_tech(const EraPlayer *player, const EraRecord *tech);
/* The squad or object that stands in for this one after the active transforms; often itself. */
ERA_API const EraRecord *era_player_resolve(const EraPlayer *player, const EraRecord *record);

typedef enum {
    ERA_WHEN_NOW,  /* without another tech; buildings are taken to be built */
    ERA_WHEN_EVER, /* also after any research */
} EraWhen;

/* What the player has buttons for, in the order of the table: for the kind "object" what can be
 * built, for "squad" trained, and for "tech" researched. For "power", the powers granted. */
ERA_API const EraRecord **era_player_options(const EraPlayer *player, const char *kind,
                                             EraWhen when);
/* The techs that the player can still research and that change this squad or object, each after
 * its prerequisites. */
ERA_API const EraRecord **era_player_upgrades(const EraPlayer *player, const EraRecord *record);

/* Figures */

/* What to show beside any figure of damage. */
#define ERA_STATS_CAVEAT                                                                           \
    "Damage is a ceiling: misses, splash, burning, veterancy, difficulty and scripts are left "    \
    "out."

typedef struct {
    const EraRecord *of; /* a resource, a kind of population or an armour */
    double amount;
} EraAmount;

typedef struct {
    const EraRecord *object; /* after transforms */
    guint count;
    double hitpoints; /* these are of one */
    double shieldpoints;
    double speed;
    double sight;
    const EraRecord *armour; /* from the front and out of cover, or NULL */
} EraMember;

typedef enum {
    ERA_WEAPON_NORMAL,  /* in an ordinary attack on at least one armour */
    ERA_WEAPON_ABILITY, /* when the player orders the special attack */
    ERA_WEAPON_OTHER,   /* in cover, in another mode, or on rare targets */
    ERA_WEAPON_LOCKED,  /* no action that uses it is enabled */
} EraWeaponUse;

typedef struct {
    const char *name;
    const EraRecord *object; /* the member that has it */
    const EraRecord *type;   /* its weapon type, or NULL */
    EraWeaponUse use;
    double damage;       /* of one member, before armour: a second, or else... */
    gboolean per_attack; /* ...an attack. Such a weapon is in no sum */
    double range;
} EraWeapon;

typedef struct {
    const EraRecord *record; /* after transforms */
    EraAmount *cost;         /* the resources that it names, in the order of the game's */
    guint n_cost;
    double seconds; /* to train, build or research */
    /* The rest is 0 for a tech. An object counts as a squad of one. */
    double pop; /* of the game's first kind of population, which limits the army */
    EraAmount *pops;
    guint n_pops;
    guint size; /* the members' counts, summed like the next three */
    double hitpoints;
    double shieldpoints;
    double bounty;
    double speed; /* the slowest member's */
    double sight; /* the longest, as is `range` of the ordinary weapons */
    double range;
    /* Damage a second of all members before armour, with the weapons that they use on the game's
     * first armour that they can attack. */
    double dps;
    /* The same after armour, for each of the game's armours. The target is a typical one: it has
     * the object types that most objects with that armour have, such as being a flyer. */
    EraAmount *dps_against;
    guint n_armours;
    EraMember *members;
    guint n_members;
    EraWeapon *weapons; /* member by member */
    guint n_weapons;
} EraStats;

/* Of a squad, an object or a tech, with the player's techs. Fails for another kind, and for a
 * tactics file that is there but cannot be read. */
ERA_API EraStats *era_player_stats(const EraPlayer *player, const EraRecord *record,
                                   GError **error);
ERA_API void era_stats_free(EraStats *stats);
/* Whether a cost in this resource is paid. If not, it is a level that the player must have. */
ERA_API gboolean era_resource_is_spent(const EraRecord *resource);
/* "500 Supplies, Power level 2", or "free". Free with g_free. */
ERA_API char *era_stats_describe_cost(const EraStats *stats);
/* A figure for people, the same in every locale: two decimals at most, but three digits of a small
 * one. Free with g_free. */
ERA_API char *era_figure_text(double figure);

/* Effects as sentences */

typedef struct {
    char *subject; /* "Marines and Medic"; "" for the player. NULL ends a list */
    char *phrase;  /* "damage +25%" */
    char *text;    /* both: "Marines and Medic: damage +25%" */
    int advantage; /* 1 if it helps the player, -1 if it harms, else 0 */
} EraSentence;

/* What a tech does. Effects that differ only in their target are joined, and those that only change
 * the display are left out. With `about`, a squad or an object, only what concerns that, its
 * members and what they become; then the shadow techs that follow from `tech` count, too. */
ERA_API EraSentence *era_tech_describe(const EraData *data, const EraRecord *tech,
                                       const EraRecord *about);
ERA_API void era_sentences_free(EraSentence *sentences);
/* The sentence of one effect's element, of any document, with all its targets. Free with g_free. */
ERA_API char *era_effect_describe(const EraData *data, const XmbNode *effect);

/* The tech tree */

/* The techs that a tech needs, or that need it. Shadow techs are passed through, but a civ's or a
 * leader's own tech is listed among the needs. */
ERA_API const EraRecord **era_tech_needs(const EraData *data, const EraRecord *tech);
ERA_API const EraRecord **era_tech_unlocks(const EraData *data, const EraRecord *tech);

typedef struct EraTechNode EraTechNode;
struct EraTechNode {
    const EraRecord *tech;
    const EraRecord *building; /* the first that offers it to this player */
    int position;              /* its slot there, or -1 */
    guint depth;               /* 0 if it needs no other node, else one more than the deepest */
    const EraTechNode **needs; /* and then NULL */
};

typedef struct {
    EraTechNode **nodes; /* each after those that it needs, and then NULL */
    guint n_nodes;
} EraTechTree;

/* All that the player can still research. era_player_stats gives a node's cost and time. */
ERA_API EraTechTree *era_player_tech_tree(const EraPlayer *player);
ERA_API void era_tech_tree_free(EraTechTree *tree);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraOffer, era_offers_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraPlayer, era_player_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraStats, era_stats_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraSentence, era_sentences_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraTechTree, era_tech_tree_free)

G_END_DECLS
