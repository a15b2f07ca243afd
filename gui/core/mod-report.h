/* What is wrong with a mod, and what it changes: for the Edit and Mods pages, made in a worker. */
#pragma once

#include "core/game-state.h"

#include <era/check.h>

/* Each result is an array of GuiItems as rows.h makes them, or NULL if it was not asked for or
 * cannot be told. */
typedef struct {
    GameState *state;
    char *mod;
    char *path;
    GBytes *text;
    gboolean xml;
    gboolean wants_changes;

    GPtrArray *files;
    GPtrArray *findings;
    GPtrArray *changes;
    const char *no_changes; /* why `changes` is NULL although they are wanted */
    /* For the text of a mod's file: its check, the game that this needs, and the file in that. */
    EraCheck *check;
    EraGame *game;
    const EraFile *file;
} ModReport;

/* The files and findings of a mod. */
ModReport *mod_report_of_mod(GameState *state, const char *mod, gboolean wants_changes);
/* The findings of the mod that holds the file `path`, and that file's changes. `text` is what the
 * workspace has for it. A file outside the mods is only checked to be well-formed, if it is `xml`.
 */
ModReport *mod_report_of_text(GameState *state, const char *path, GBytes *text, gboolean xml);

gboolean mod_report_run(gpointer data, EraTask *task, GError **error);
void mod_report_free(gpointer data);
