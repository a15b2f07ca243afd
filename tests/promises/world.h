/* A folder with work for every command, and a job for each. A promise is tested by going through
 * all of them, and a test fails for a command that has no job. */
#pragma once

#include "snapshot.h"
#include "support.h"

typedef enum {
    JOB_READS,    /* writes nothing */
    JOB_CREATES,  /* and leaves another's file alone */
    JOB_REPLACES, /* that is what it is for */
} JobKind;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order in which the table reads best
typedef struct {
    JobKind kind;
    const char *line;    /* the arguments, quoted as for a shell */
    const char *input;   /* the file that it is mostly about, or NULL */
    const char *flushed; /* a file that must be on the disk before it gets its name, or NULL */
    int status;
    gboolean once; /* running it again changes the files again, or fails */
} Job;

/* Ends with {0}. */
extern const Job JOBS[];

/* Fills the current folder, and makes its game and manifest those of all commands. */
Snapshot *world_make(void);
/* The same, but it takes next to no time after the first test that calls it. */
Snapshot *world_get(void);
/* Runs the job there, and returns the files that it adds, but for history, and then NULL. */
const char *const *world_new_files(const Job *job);
/* Its line with some of the options that every command has, but `phxtool`. */
const char *world_line_with(const Job *job, const char *options);

/* The program and the words of `line`. They live until the test ends. */
char **world_argv(const char *line);
/* Runs erakit and asserts its status. */
const TestRun *world_run(int status, const char *line);
/* The same, where any status that erakit has will do. */
const TestRun *world_try(const char *line);
/* Whether a sanitizer or GLib complains in what a run printed. */
gboolean world_reports_bug(const char *err);
/* Whether a path is, or lies in, one that only a killed command may leave behind. */
gboolean world_is_temporary(const char *path);
