/* What must hold of any document that a reader accepts. Each call aborts where it does not. */
#pragma once

#include <xmb/document.h>

/* Stricter than xmb_node_same: the very same names, text and attributes, in the same order. */
void oracle_assert_identical(const XmbNode *a, const XmbNode *b);
/* Each form either refuses the document for a stated reason, or gives it back. */
void oracle_round_trip(const XmbDocument *document);
/* If the quick reader of plain XML takes the text, Expat gives the very same tree, with the same
 * lines and places. Returns whether it took it. */
gboolean oracle_check_plain(GBytes *bytes);
