/* Paths for people; xmb/compare.h has their form. */
#pragma once

#include "compare/item.h"

/* The path of `item`, or of its attribute if that is not NULL. Free with g_free. */
char *describe_path(Item *item, const char *attribute);
/* The same without a label for the last step unless it has a key: for an element that is shown. */
char *describe_place(Item *item);

typedef struct {
    char text[12];
} PositionText;

/* The position of `item` among its siblings, from 1. */
PositionText describe_position(const Item *item);
