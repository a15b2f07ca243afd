/* What differs between two trees, and three-way merges of any number of them.
 *
 * Values are compared as xmb_value_same does; names and keys without case. Elements with a key are
 * matched by it, and by occurrence where it repeats. The others are aligned, name by name, as
 * sequences: first those that are equal, then those that are most alike. Time grows as n log n.
 *
 * A path leads from below the root to an element or attribute, and is meant for people:
 * `Object[tank]/Cost[Type=Power]`, `Object[tank]/Flag[#3]`, `Object[tank]/@id`. The root's own text
 * is `text()` and its name `name()`. A value is an attribute's or an element's text, or else a
 * whole element as one line of XML. */
#pragma once

#include <xmb/document.h>

G_BEGIN_DECLS

/* What the caller knows of the documents. The zero value, or NULL, knows nothing. */
typedef struct {
    /* What tells this element from its siblings of the same name, or NULL. The text must live as
     * long as the element. */
    const char *(*key)(const XmbNode *node, gconstpointer data);
    /* Whether this element is an item of a list, though the trees may not show it twice. Where two
     * versions each add a different one, items are both kept, and anything else is a conflict. */
    gboolean (*is_item)(const XmbNode *node, gconstpointer data);
    gconstpointer data;
    gpointer reserved[4];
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
} XmbDifference;

/* `difference` and its text last only for the call. */
typedef void (*XmbDifferenceFunc)(const XmbDifference *difference, gpointer data);

/* Calls `func` for each difference between two elements and all below them, in document order.
 * There is none if they mean the same. Fails only beyond XMB_MAX_DEPTH. */
XMB_API gboolean xmb_node_diff(const XmbNode *before, const XmbNode *after,
                               const XmbCompareOptions *options, XmbDifferenceFunc func,
                               gpointer data, GError **error);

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

/* An element as the two calls above give it for a value: its text if it has nothing else, or one
 * line of XML. Free with g_free. */
XMB_API char *xmb_node_describe(const XmbNode *node);

G_END_DECLS
