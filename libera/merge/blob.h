/* Files to compare, wherever they lie: on disk, in an archive or in memory. */
#pragma once

#include <era/game.h>

typedef struct {
    char *name;    /* inside the game, as spelled where it lies */
    char *key;     /* name_key of that */
    char *label;   /* for messages; the path of a file on disk */
    EraFile file;  /* has no layer for a file on disk, and only its name and size for `bytes` */
    GBytes *bytes; /* for one in memory */
} Blob;

Blob *blob_new_path(const char *name, const char *path, GError **error);
/* The game that owns `file` must outlive it. */
Blob *blob_new_file(const EraFile *file);
Blob *blob_new_bytes(const char *name, GBytes *bytes);
void blob_free(Blob *blob);

/* The files of the folders `levels`, a list that ends with NULL, sorted by key and without clutter.
 * Of the versions of one file it has the one that the game would load. Links are noted. */
GPtrArray *blobs_in_folders(const char *const *levels, EraTask *task, GError **error);

/* A file and, if it is a document, its tree. */
typedef struct {
    const Blob *blob;
    GBytes *bytes; /* NULL for a large file that is no document */
    gboolean parsed;
    XmbDocument *document;
    GError *malformed; /* why a file that should be a document has no tree */
} Content;

gboolean content_load(Content *content, const Blob *blob, GError **error);
/* Parses it, once. NULL if it is no document, or a malformed one. */
const XmbDocument *content_document(Content *content);
/* Sets `same` to whether the two are the same bytes, or documents that mean the same. */
gboolean content_compare(Content *a, Content *b, gboolean *same, GError **error);
void content_clear(Content *content);

/* The SHA-256 of a file of any size, in hexadecimal. Free with g_free. */
char *blob_digest(const Blob *blob, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Blob, blob_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Content, content_clear)
