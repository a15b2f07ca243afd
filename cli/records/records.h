/* The commands that show and change the game's records. */
#pragma once

#include "cli.h"

#include <era/fields.h>
#include <era/rules.h>

int run_show(Cli *cli);
int run_table(Cli *cli);
int run_mod_set(Cli *cli);
int run_mod_import(Cli *cli);

/* view.c: what --mod and --language choose. */
typedef struct {
    EraWorkspace *workspace;
    const char *language;
    EraGame *game;
    EraData *data;
    EraGame *base_game; /* these two only after view_load_base, and if there are mods */
    EraData *base;
} View;

/* Names are in the user's language only if the output is `for_people`. */
gboolean view_load(View *view, Cli *cli, gboolean for_people, GError **error);
gboolean view_load_base(View *view, Cli *cli, GError **error);
void view_clear(View *view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(View, view_clear)

/* `Rangers (league_inf_ranger_01)`. Free it with g_free. */
char *record_title(const EraRecord *record);
/* The columns that `text` takes on a terminal. */
guint text_width(const char *text);

/* A record, with the player that it is shown for. */
typedef struct {
    const EraData *data;
    const EraRecord *record;
    const EraRecord *start; /* or NULL */
    EraPlayer *player;
    guint started;   /* how many of its techs are those of the start */
    EraStats *stats; /* NULL for a kind without figures */
    EraField *fields;
} Subject;

/* One line of what `show` prints. Those of a record and of its original are paired by `key`. */
typedef struct {
    const char *section; /* or NULL */
    char *key;
    char *label;
    char *value;
} Line;

/* lines.c. The array frees its Lines. */
GPtrArray *subject_lines(const Subject *subject);
/* The same for every field that has a value. */
GPtrArray *subject_field_lines(const Subject *subject, const char *section);
/* json.c. `base` may be NULL. */
void subject_json(Cli *cli, const Subject *subject, const Subject *base);
