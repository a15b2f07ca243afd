/* Changes to a text, collected by their offsets in it and applied at once. */
#pragma once

#include <glib.h>

/* What comes first where several texts are put at one offset. */
typedef enum {
    SPLICE_INSIDE,  /* into the element that ends there */
    SPLICE_CLOSING, /* its new end tag */
    SPLICE_AFTER,
} SpliceRank;

GArray *splices_new(void);
/* Replaces the bytes from `start` up to `end` by the string that it returns, for the caller to
 * fill. */
GString *splices_add(GArray *splices, gsize start, gsize end, SpliceRank rank);
/* A change inside bytes that another one replaces is dropped with them. */
GString *splices_apply(GArray *splices, const GString *text);
