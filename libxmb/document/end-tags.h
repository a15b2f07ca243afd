/* Tells misnamed end tags, which are read, from missing and extra ones, which are errors. */
#pragma once

#include <glib.h>

/* Both names lie in the text. */
typedef struct {
    const char *name;
    const char *element;
} MisnamedTag;

/* The misnamed end tags before the text's first real mistake, as MisnamedTag. */
GArray *end_tags_find_misnamed(const char *text);
/* The text with each of these renamed, which a parser takes up to that mistake. */
GString *end_tags_mend(const char *text, gsize length, const GArray *misnamed);
