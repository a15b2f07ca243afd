/* The text of ModManifest.txt: its lines, what each names, and writing them back. */
#pragma once

#include "base/text.h"

#include <era/core.h>

#define LINES_MAX_SIZE ((gsize)1024 * 1024)
#define LINES_MAX_FOLDERS 1000U

typedef struct {
    char *raw;  /* as it stands in the file, without the line end */
    char *text; /* the path, tidied; NULL for a comment or a blank line */
    gboolean enabled;
    /* In a resolved line that has a path: */
    char *folder;   /* on this system */
    char *identity; /* equal for two spellings of one folder */
} Line;

typedef struct {
    char *path; /* absolute */
    gboolean exists;
    TextForm form;
    GPtrArray *all; /* Line */
} Lines;

/* Touches no file. `path` is the manifest's. */
Lines *lines_parse(GBytes *bytes, const char *path, GError **error);
/* Reads, parses and resolves. A file that is not there has no lines. */
Lines *lines_load(const char *path, GError **error);
/* With CRLF and no BOM, and as UTF-8 unless the file was and can stay Windows-1252. */
GBytes *lines_format(const Lines *lines);
void lines_free(Lines *lines);

/* A resolved line, for `lines->all`. `raw` is what it shall say. */
Line *line_new(const Lines *lines, const char *raw);
void line_free(gpointer data);
/* Writes the line anew, with or without the `;`. */
void line_enable(Line *line, gboolean enabled);
/* What `identity` would be for this folder. */
char *line_identity(const char *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lines, lines_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Line, line_free)
