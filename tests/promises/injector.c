/* Preloaded into erakit, this counts each call that changes the disk as a step, and makes things go
 * wrong at a chosen one. It needs no privileges, and does the same on every run.
 *
 *     INJECT_FAULT    a Fault of injector.h, as a number
 *     INJECT_STEP     where, from 1
 *     INJECT_LOG      gets a line for each step, and the peak of memory at the end
 *     INJECT_LOCALE   is set before main, as GTK does it in the app */
#undef _FORTIFY_SOURCE

#include "injector.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

/* A runaway is stopped long before it could hold up the suite. */
#define MOST_CPU_SECONDS 60

static Fault fault;
static long fault_step;
static _Atomic long steps;
static int log_fd = -1;
/* The inodes of the files that were flushed last, each until it is written again. */
#define MOST_FLUSHED 64
static _Atomic ino_t flushed[MOST_FLUSHED];
static _Atomic unsigned flushes;

static long number_from(const char *variable)
{
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : 0;
}

__attribute__((constructor)) static void start(void)
{
    /* The test may have been started with these ignored, which its children inherit. */
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_CPU_SECONDS, MOST_CPU_SECONDS});

    fault = (Fault)number_from("INJECT_FAULT");
    fault_step = number_from("INJECT_STEP");
    const char *log = getenv("INJECT_LOG");
    if (log)
        log_fd = openat(AT_FDCWD, log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    const char *locale = getenv("INJECT_LOCALE");
    if (locale && (!setlocale(LC_ALL, locale) || *localeconv()->decimal_point != ','))
        abort();
}

/* getrusage would count the memory of the parent, too. */
__attribute__((destructor)) static void log_memory(void)
{
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return;
    for (char line[256]; fgets(line, sizeof line, status);)
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0)
            dprintf(log_fd, "%s", line);
    fclose(status);
}

/* Returns false, with errno set, if the call shall fail. */
static bool step(const char *call, const char *path, bool needs_room)
{
    long number = ++steps;
    dprintf(log_fd, "step %s %s\n", call, path);
    if (number == fault_step && fault == FAULT_KILL)
        raise(SIGKILL);
    if (number == fault_step && fault == FAULT_INTERRUPT)
        raise(SIGINT);
    if (number == fault_step && fault == FAULT_PAUSE)
        raise(SIGSTOP);
    errno = fault == FAULT_READ_ONLY ? EROFS : ENOSPC;
    return fault != FAULT_READ_ONLY && !(fault == FAULT_FULL && needs_room && number >= fault_step);
}

static ino_t inode_of(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? status.st_ino : 0;
}

static _Atomic ino_t *find_flushed(ino_t inode)
{
    for (int i = 0; i < MOST_FLUSHED; i++)
        if (flushed[i] == inode)
            return &flushed[i];
    return NULL;
}

static bool step_rename(const char *from, const char *to)
{
    struct stat status;
    bool safe = stat(from, &status) == 0 && find_flushed(status.st_ino);
    return step(safe ? "rename flushed" : "rename", to, true);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved

int open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    if ((flags & O_ACCMODE) != O_RDONLY && !step("open", path, flags & O_CREAT))
        return -1;
    return openat(AT_FDCWD, path, flags, mode);
}

ssize_t pwrite(int fd, const void *data, size_t size, off_t offset)
{
    for (_Atomic ino_t *found; inode_of(fd) && (found = find_flushed(inode_of(fd)));)
        *found = 0;
    /* A write that goes wrong leaves its first half. */
    if (pwritev(fd, &(struct iovec){(void *)data, size / 2}, 1, offset) < 0 ||
        !step("write", "", true))
        return -1;
    return pwritev(fd, &(struct iovec){(void *)data, size}, 1, offset);
}

int ftruncate(int fd, off_t size)
{
    return step("truncate", "", true) ? (int)syscall(SYS_ftruncate, fd, size) : -1;
}

/* No test cuts the power, so none need wait for the disk. */
int fsync(int fd)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return 0;
    flushed[flushes++ % MOST_FLUSHED] = status.st_ino;
    return step("flush", "", true) ? 0 : -1;
}

int rename(const char *from, const char *to)
{
    return step_rename(from, to) ? renameat(AT_FDCWD, from, AT_FDCWD, to) : -1;
}

int renameat2(int from_folder, const char *from, int to_folder, const char *to, unsigned flags)
{
    return step_rename(from, to)
               ? (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, flags)
               : -1;
}

int mkdir(const char *path, mode_t mode)
{
    return access(path, F_OK) == 0 || step("mkdir", path, true) ? mkdirat(AT_FDCWD, path, mode)
                                                                : -1;
}

int remove(const char *path)
{
    if (!step("remove", path, false))
        return -1;
    int result = unlinkat(AT_FDCWD, path, 0);
    return result != 0 && errno == EISDIR ? unlinkat(AT_FDCWD, path, AT_REMOVEDIR) : result;
}

/* Stopping tells the test that this process waits for the one that it paused. */
int flock(int fd, int operation)
{
    if (syscall(SYS_flock, fd, operation | LOCK_NB) == 0)
        return 0;
    if (errno == EWOULDBLOCK && fault == FAULT_PAUSE)
        raise(SIGSTOP);
    return (int)syscall(SYS_flock, fd, operation);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
