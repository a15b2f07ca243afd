/* What differs between two trees, and three-way merges of any number of them.
 *
 * Values are compared as xmb_value_same does; names and keys without case. Elements with a key are
 * matched by it; where it repeats, equal ones first and then by occurrence. The others are aligned,
 * name by name, as sequences: first those that are equal, then those that are most alike. Time
 * grows as n log n.
 *
 * A path leads from below the root to an element or attribute, and is meant for people:
 * `Object[tank]/Cost[Type=Power]`, `Object[tank]/Flag[#3]`, `Object[tank]/@id`. The root's own text
 * is `text()` and its name `name()`. A value is an attribute's or an element's text, or else a
 * whole element as one line of XML. */
#pragma once

#include <xmb/document.h>

G_BEGIN_DECLS

typedef enum {
    /* It is an item of a list, as for `is_item` below. */
    XMB_RULE_ITEM = 1 << 0,
    /* Its parent should hold only one, so different ones that versions add are a conflict. Where
     * there are several all the same, the last one counts. */
    XMB_RULE_SINGLE = 1 << 1,
    /* It is taken whole from one version, and never put together from several. */
    XMB_RULE_WHOLE = 1 << 2,
    /* The case of its text and of its attributes' values means nothing. */
    XMB_RULE_CASELESS = 1 << 3,
    /* Its place among its siblings means nothing, so a move that is dropped is no conflict. */
    XMB_RULE_UNORDERED = 1 << 4,
    /* It only holds its children, so to remove it is to remove those, and others can be added. */
    XMB_RULE_CONTAINER = 1 << 5,
} XmbRuleFlags;

/* What the caller knows of one element. */
typedef struct {
    XmbRuleFlags flags;
    GString *key;       /* empty at first. What is appended is its key, as for `key` below */
    gconstpointer type; /* the caller's own; it comes back with the element's children */
} XmbRule;

/* `parent_type` is that of the parent's rule, and NULL with `is_top`: for an element that the call
 * was given. */
typedef void (*XmbRuleFunc)(const XmbNode *node, gconstpointer parent_type, gboolean is_top,
                            XmbRule *rule, gconstpointer data);

/* What the caller knows of the documents. The zero value, or NULL, knows nothing. */
typedef struct {
    /* What tells this element from its siblings of the same name, or NULL. The text must live as
     * long as the element. */
    const char *(*key)(const XmbNode *node, gconstpointer data);
    /* Whether this element is an item of a list, though the trees may not show it twice. Where two
     * versions each add a different one, items are both kept, and anything else is a conflict. */
    gboolean (*is_item)(const XmbNode *node, gconstpointer data);
    gconstpointer data;
    /* Says all that the two above say, and more. With it, they are not called. */
    XmbRuleFunc rule;
    gpointer reserved[3];
} XmbCompareOptions;

typedef enum {
    XMB_DIFFERENCE_ADDED,
    XMB_DIFFERENCE_REMOVED,
    XMB_DIFFERENCE_CHANGED,
    XMB_DIFFERENCE_MOVED, /* among its siblings; `before` and `after` are positions, from 1 */
} XmbDifferenceKind;

typedef struct {
    XmbDifferenceKind kind;
    const char *path;
    const char *before; /* NULL for an addition */
    const char *after;  /* NULL for a removal */
    /* The element on each side, or its parent on the side that lacks it. */
    const XmbNode *before_node;
    const XmbNode *after_node;
    const char *attribute; /* if it is about one; else NULL */
} XmbDifference;

/* `difference` and its text last only for the call. */
typedef void (*XmbDifferenceFunc)(const XmbDifference *difference, gpointer data);

/* Calls `func` for each difference between two elements and all below them, in document order.
 * There is none if they mean the same. Fails only beyond XMB_MAX_DEPTH. */
XMB_API gboolean xmb_node_diff(const XmbNode *before, const XmbNode *after,
                               const XmbCompareOptions *options, XmbDifferenceFunc func,
                               gpointer data, GError **error);

/* Which child of `before` each child of `after` is, perhaps changed or moved, as xmb_node_diff has
 * it without options. A new child is not in the table. Either element may be NULL. */
XMB_API GHashTable *xmb_node_pair_children(const XmbNode *before, const XmbNode *after);

typedef enum {
    XMB_CONFLICT_VALUE,   /* one field has different values */
    XMB_CONFLICT_ADDED,   /* different elements were added under one key */
    XMB_CONFLICT_REMOVED, /* one version changes an element that another removes */
    XMB_CONFLICT_ORDER,   /* a move was dropped for another order; the values are positions */
} XmbConflictKind;

/* A value is NULL where that side has no such element or attribute. */
typedef struct {
    XmbConflictKind kind;
    const char *path;
    const char *base_value;
    guint loser; /* an index into `versions`, below `winner` */
    const char *loser_value;
    guint winner;
    const char *winner_value;
} XmbConflict;

/* `conflict` and its text last only for the call. */
typedef void (*XmbConflictFunc)(const XmbConflict *conflict, gpointer data);

/* A new document: `base` with the changes of all `count` versions of it. Changes to different
 * fields combine; additions are kept in order, equal ones once; removals and moves are honoured.
 * Where versions disagree the later one wins, and `func`, which may be NULL, hears of each that
 * loses. Fails only beyond XMB_MAX_DEPTH. */
XMB_API XmbDocument *xmb_node_merge(const XmbNode *base, const XmbNode *const *versions,
                                    guint count, const XmbCompareOptions *options,
                                    XmbConflictFunc func, gpointer data, GError **error);

/* One version's part in a conflict. */
typedef struct {
    guint version;       /* an index into `versions` */
    const char *value;   /* NULL if it has no such element or attribute */
    const XmbNode *node; /* the element, also for an attribute of it; NULL if it has none */
    guint alike;         /* the first side with which it has no conflict; perhaps itself */
} XmbSide;

/* A conflict before it is decided. */
typedef struct {
    XmbConflictKind kind;
    const char *path;
    const char *attribute; /* if it is about one; else NULL */
    gboolean is_whole;     /* the values are whole elements */
    XmbSide base;
    const XmbSide *sides; /* the versions that change it, in their order; at least two differ */
    guint n_sides;
} XmbChoice;

/* Returns the index of the side that wins. `choice` and its text last only for the call. */
typedef guint (*XmbChoiceFunc)(const XmbChoice *choice, gpointer data);

/* In `parents`, for a version that was made from the base itself. */
#define XMB_NO_PARENT G_MAXUINT

/* As xmb_node_merge, but `func` decides each conflict, and a version may have been made from an
 * earlier one. Then only what it changes in that one counts as its own, and replaces what that one
 * says without a conflict. `parents` is NULL, or has for each version the index of that earlier
 * one. Where moves do not fit together, `func` is asked for each that would be dropped, and the
 * first version that it prefers to the last one orders those siblings. */
XMB_API XmbDocument *xmb_node_merge_choosing(const XmbNode *base, const XmbNode *const *versions,
                                             const guint *parents, guint count,
                                             const XmbCompareOptions *options, XmbChoiceFunc func,
                                             gpointer data, GError **error);

/* An element as the calls above give it for a value: its text if it has nothing else, or one
 * line of XML. Free with g_free. */
XMB_API char *xmb_node_describe(const XmbNode *node);

G_END_DECLS
