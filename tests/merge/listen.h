/* Diff and merge of trees, with what they report as text that lives until the test ends. Elements
 * named Object are keyed by `name`, and those named Flag are known to be items of a list. */
#pragma once

#include "support.h"

#include <xmb/compare.h>

/* A line for each difference: `changed PATH BEFORE AFTER`, with `-` for NULL. */
const char *listen_diff(const XmbNode *before, const XmbNode *after);

/* `conflicts` gets a line for each: `value PATH BASE 0:LOST 1:WON`. */
const XmbNode *listen_merge(const XmbNode *base, const XmbNode *const *versions, guint count,
                            const char **conflicts);

const XmbNode *listen_parse(const char *xml);
const char *listen_xml(const XmbNode *node);

#define assert_same_tree(a, b)                                                                     \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const XmbNode *first_tree = (a);                                                           \
        const XmbNode *second_tree = (b);                                                          \
        if (!xmb_node_same(first_tree, second_tree))                                               \
            g_assert_cmpstr(listen_xml(first_tree), ==, listen_xml(second_tree));                  \
    }                                                                                              \
    G_STMT_END
