/* One run of one command: what the parts of the framework share. */
#pragma once

#include "cli.h"

enum {
    STANDARD_INPUT,
    STANDARD_OUTPUT,
    STANDARD_ERROR,
};

struct Cli {
    const CliCommand *command;
    GPtrArray *arguments; /* ends with NULL */
    GHashTable *options;  /* the values of each option, as such an array, by name */
    EraTask *task;
    gint64 started;
    int failure; /* the status for it */
    gboolean failed;
    GPtrArray *advice; /* for the notes so far, each piece once */
    gboolean quiet;

    GString *out;         /* for standard output, not written yet */
    GError *out_error;    /* why it cannot be written */
    gboolean wrote_bytes; /* standard output is a file's content, so no JSON goes there */
    guint notes_shown;

    GString *json;         /* NULL without --json */
    GString *json_closers; /* of what is open */
    GPtrArray *json_notes;

    guint bar_width; /* 0 where no bar is drawn */
    gint64 bar_drawn;
    gboolean bar_visible;
};

/* options.c */

/* Reads the words after the command's name. Returns CLI_OK or, after saying why, CLI_USAGE. */
int options_parse(Cli *cli, char **words);
/* Whether the words hold --help or -h. */
gboolean options_ask_help(char **words);

/* mod-names.c */

/* Puts a listed mod's folder in place of its bare name, in the arguments and the options. */
gboolean mod_names_resolve(Cli *cli, GError **error);

/* advice.c */

/* A sentence that says what to do about this note, or NULL. */
const char *advice_find(const Cli *cli, const EraNote *note);

/* help.c */

/* All commands, or those that start with the word `group`. */
void help_print_commands(Cli *cli, const char *group);
void help_print_command(Cli *cli, const CliCommand *command);

/* print.c */

/* Prints the task's new notes. */
void print_notes(Cli *cli);
/* Writes what is waiting for standard output. */
void print_flush(Cli *cli);
/* The same, and then the text as it is. */
void print_text(Cli *cli, const GString *text);

/* json.c */

void json_start(Cli *cli);
void json_add_note(Cli *cli, const EraNote *note);
/* Closes the object and returns it; NULL without --json. */
GString *json_finish(Cli *cli, gboolean ok);

/* progress.c */

void progress_catch_interrupts(Cli *cli);
gboolean progress_update(const char *phase, guint64 done, guint64 total, gpointer data);
void progress_erase(Cli *cli);
