/* What a command is, and what it may ask of the run. Options, help, progress, notes, timings and
 * the exit status are handled once, outside the commands. */
#pragma once

#include <era/core.h>

typedef struct Cli Cli;

enum {
    CLI_OK = 0,
    CLI_FAILED = 1,
    CLI_USAGE = 2,
};

typedef enum {
    CLI_FLAG,
    CLI_TEXT,
    CLI_TEXTS,  /* may be repeated */
    CLI_NUMBER, /* a whole number from `least` to `most` */
} CliOptionKind;

typedef struct {
    const char *name; /* "output", for --output */
    char letter;      /* 'o', or 0 */
    CliOptionKind kind;
    const char *value; /* "DIR", in the help */
    const char *help;
    int least;
    int most;
    gboolean required;
} CliOption;

typedef enum {
    CLI_NEEDS_GAME = 1 << 0,  /* takes --game, --manifest and --map */
    CLI_DIFF_STATUS = 1 << 1, /* failing is status 2, since 1 means "different" */
    CLI_OWN_OPTIONS = 1 << 2, /* gets all its arguments unparsed */
} CliCommandFlags;

#define CLI_ANY G_MAXUINT

typedef struct {
    const char *name;      /* "extract", "mod add" */
    const char *arguments; /* "ARCHIVE [GLOB...]" */
    guint least;           /* arguments */
    guint most;
    const char *summary;      /* one line, without a full stop */
    const char *details;      /* lines of at most 80 columns, or NULL */
    const char *example;      /* one command a line */
    const CliOption *options; /* ends with {0}, or NULL; --json, --quiet, --jobs, --timings and
                               * --force are added to every command */
    CliCommandFlags flags;
    int (*run)(Cli *cli); /* returns the exit status */
} CliCommand;

/* Arguments and options. An option that the command does not have is a programming error. */

/* Ends with NULL. */
const char *const *cli_arguments(const Cli *cli);
/* NULL past the last. */
const char *cli_argument(const Cli *cli, guint index);
gboolean cli_flag(const Cli *cli, const char *name);
/* These two give NULL for an option that was not given. */
const char *cli_text(const Cli *cli, const char *name);
const char *const *cli_texts(const Cli *cli, const char *name);
int cli_number(const Cli *cli, const char *name, int fallback);

/* The task for library calls: it draws the progress bar and hears Ctrl-C. Its notes are printed
 * before whatever is printed next, and one of severity error makes the run fail. */
EraTask *cli_task(Cli *cli);

/* Output. Control characters in the text are escaped, and a line break is added. */

/* A result, on standard output. Not printed under --json. Tabs stay; line breaks are escaped. */
void cli_print(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A result that may have several lines of its own. */
void cli_print_lines(Cli *cli, const char *text);
/* What was done, or what to do next, on standard error. Not printed under --quiet. */
void cli_say(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The start of `format` gives the warning's place, as in base/fail.h. */
void cli_warn(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Reports an error as a note of this severity. */
void cli_note_error(Cli *cli, EraSeverity severity, const GError *error);
/* Reports an error and returns the status for it. The command may go on with its next input. */
int cli_fail(Cli *cli, const GError *error);
/* Reports wrong usage and returns CLI_USAGE. */
int cli_usage(Cli *cli, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "" for 1, else "s". */
const char *cli_plural(guint64 count);

/* A whole file, or standard input for `-`. */
GBytes *cli_read(const char *path, gsize limit, GError **error);
/* A file's content, on standard output: as it is, but escaped where that is a terminal. Fails once
 * the pipe is closed, with an error that cli_fail keeps quiet about. */
gboolean cli_write(Cli *cli, const void *data, gsize size, GError **error);

/* JSON. Under --json the run prints one object: what these calls add, then "ok" and "notes".
 * Without it they do nothing, so a command makes them unconditionally. `name` is NULL inside an
 * array. Text that is NULL becomes null. */

void cli_json_text(Cli *cli, const char *name, const char *value);
void cli_json_number(Cli *cli, const char *name, gint64 value);
/* Written with at most 15 digits. What is not finite becomes null. */
void cli_json_real(Cli *cli, const char *name, double value);
void cli_json_flag(Cli *cli, const char *name, gboolean value);
/* An array of the texts, which end with NULL. */
void cli_json_texts(Cli *cli, const char *name, const char *const *values);
void cli_json_object(Cli *cli, const char *name);
void cli_json_array(Cli *cli, const char *name);
/* Closes the innermost object or array. Those left open are closed at the end. */
void cli_json_end(Cli *cli);
