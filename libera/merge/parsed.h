/* Comparing files, for which a sweep needs each tree only for a moment. */
#pragma once

#include "game/file.h"

/* A file with its tree, as file_borrow_document gives it. */
typedef struct {
    const EraFile *file;
    gboolean is_read;
    const XmbNode *root; /* NULL if it is no document, or a malformed one */
    XmbDocument *owned;
    GError *malformed; /* why a file that should be a document has no tree */
} Parsed;

/* Parses the file, once. Fails only if it cannot be read. */
gboolean parsed_read(Parsed *parsed, GError **error);
/* Puts another tree in the place of its own, and takes it over. */
void parsed_replace(Parsed *parsed, XmbDocument *document);
/* Sets `same` to whether the two are documents that mean the same, or else the same bytes. What is
 * not read yet is parsed only if the bytes differ. */
gboolean parsed_compare(Parsed *a, Parsed *b, gboolean *same, GError **error);
void parsed_clear(Parsed *parsed);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parsed, parsed_clear)
