/* What is wrong with a mod, and what it changes: for the Edit and Mods pages, made in a worker. */
#pragma once

#include "core/world.h"

/* Each result is an array of GuiItems as rows.h makes them, or NULL if it was not asked for or
 * cannot be told. */
typedef struct {
    World *world;
    char *mod;
    char *path;
    GBytes *text;
    gboolean xml;
    gboolean wants_changes;

    GPtrArray *files;
    GPtrArray *findings;
    GPtrArray *changes;
    const char *no_changes; /* why `changes` is NULL although they are wanted */
} Review;

/* The files and findings of a mod as it is on disk. */
Review *review_of_mod(World *world, const char *mod, gboolean wants_changes);
/* The findings of the mod that holds the file `path`, and that file's changes, with `text` standing
 * in for it. A file outside the mods is only checked to be well-formed, if it is `xml`. */
Review *review_of_text(World *world, const char *path, GBytes *text, gboolean xml);

gboolean review_run(gpointer data, EraTask *task, GError **error);
void review_free(gpointer data);
