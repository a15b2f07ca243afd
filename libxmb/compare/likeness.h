/* How alike two elements are, judged by their attributes, text and children. */
#pragma once

#include "compare/item.h"

/* The likeness of equal elements. */
#define LIKENESS_FULL 1000U

/* Hashes of an element's parts, sorted. The lowest two bits of each are its weight. A large element
 * keeps only its lowest hashes, a fair sample, so that one comparison takes bounded time. */
typedef struct {
    guint64 *hashes;
    guint32 count;
    guint32 weight;
} Traits;

Traits traits_of(Arena *arena, const Item *item);
/* From 0 to LIKENESS_FULL. */
guint traits_likeness(const Traits *a, const Traits *b);
