/* What libxmb must be told of the game's tables to compare them. */
#pragma once

#include <xmb/compare.h>

/* For the file `name`, or else for a file with this root element. */
XmbCompareOptions compare_rules_for(const char *name, const XmbNode *root);
