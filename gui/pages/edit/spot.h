/* What stands at a place in XML that is being typed, and so need not be well-formed. */
#pragma once

#include <xmb/document.h>

typedef enum {
    SPOT_NONE, /* a comment, or outside the root */
    SPOT_ELEMENT,
    SPOT_END_TAG,
    SPOT_ATTRIBUTE,
    SPOT_VALUE,
    SPOT_TEXT,
} SpotKind;

typedef struct {
    SpotKind kind;
    XmbDocument *document; /* the text's elements, as far as they can be made out; or NULL */
    /* The element in whose tag or text the place is. A name that is still to be typed is "". */
    const XmbNode *node;
    char *attribute; /* for SPOT_VALUE and SPOT_ATTRIBUTE; else NULL */
    char *word;      /* the whole name or value; of a value with commas, that part */
    /* The word's bytes before and after the place. */
    gsize before;
    gsize after;
    gboolean is_open; /* the start tag has no `>` yet */
} Spot;

/* `text` ends with NUL, and `offset` is at most its length. It makes out no more than XMB_MAX_DEPTH
 * levels. */
Spot *spot_find(const char *text, gsize offset);
void spot_free(Spot *spot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spot, spot_free)
