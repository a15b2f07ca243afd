/* Running erakit under the injector. Linux only. */
#pragma once

#include "injector.h"

#include <glib.h>

typedef enum {
    OUT_KEPT,
    OUT_CLOSED, /* a pipe that nobody reads any more */
    OUT_FULL,
} ProcessOut;

typedef struct {
    Fault fault;
    guint step;
    ProcessOut out;
    const char *locale;
} Trouble;

/* It lives until the test ends. */
typedef struct {
    const char *what; /* the command and the trouble, for messages */
    GPid pid;         /* 0 once it has ended, and the rest is known */
    const char *stem; /* of its three files, outside the current folder */
    int status;       /* 128 and the signal, if that ended it */
    const char *out;
    const char *err;
    const char *log;
    guint steps;
    guint64 peak_bytes;
    guint64 cpu_milliseconds;
} Process;

/* `line` is the arguments, quoted as for a shell. Returns once the process has ended or paused. */
Process *process_run(const char *line, Trouble trouble);
/* Lets a paused process run to its end. */
void process_finish(Process *process);

/* What refusing a file may take: of memory, and of processor time, which a busy machine does not
 * change. */
#define MOST_BYTES ((guint64)256 * 1000 * 1000)
#define MOST_MILLISECONDS 1000

const Process *process_run_within(const char *line, guint64 bytes, guint milliseconds);
/* Within those two, it ends with `status` and says `why`. */
void process_assert_refused(const char *line, int status, const char *why);

/* Fails the test, with all that the process said, unless `condition` holds. */
#define process_assert(process, condition)                                                         \
    ((condition) ? (void)0 : process_fail(process, G_STRLOC ": " #condition))
G_NORETURN void process_fail(const Process *process, const char *why);
