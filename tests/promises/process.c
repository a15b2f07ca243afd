#include "process.h"

#include "world.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void process_fail(const Process *process, const char *why)
{
    g_error("%s\n%s\nstatus %d, %" G_GUINT64_FORMAT " MB, %" G_GUINT64_FORMAT " ms\n%.1000s%.3000s",
            why, process->what, process->status, process->peak_bytes / 1000000,
            process->cpu_milliseconds, process->out, process->err);
}

static char **environment_for(const Process *process, Trouble trouble)
{
    /* The quarantine would count as our memory, and glibc leaks its copy of LOCPATH. */
    const char *const settings[][2] = {
        {"ASAN_OPTIONS",
         test_format(
             "handle_sigill=1:verify_asan_link_order=0:quarantine_size_mb=4:detect_leaks=%d",
             !trouble.locale)},
        {"LD_PRELOAD", INJECTOR_PATH},
        {"INJECT_FAULT", test_format("%d", trouble.fault)},
        {"INJECT_STEP", test_format("%u", trouble.step)},
        {"INJECT_LOG", test_format("%s.log", process->stem)},
        {"INJECT_LOCALE", trouble.locale},
        {"LC_ALL", trouble.locale},
        {"LOCPATH", trouble.locale ? LOCALE_FOLDER : NULL},
    };
    char **environment = g_get_environ();
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++)
        if (settings[i][1])
            environment = g_environ_setenv(environment, settings[i][0], settings[i][1], TRUE);
    return environment;
}

static int open_output(const char *path)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    g_assert_cmpint(fd, >=, 0);
    return fd;
}

static int open_standard_output(const Process *process, ProcessOut kind)
{
    int kept = open_output(test_format("%s.out", process->stem));
    if (kind == OUT_KEPT)
        return kept;
    close(kept);
    if (kind == OUT_FULL)
        return open_output("/dev/full");
    int ends[2];
    g_assert_no_errno(pipe2(ends, O_CLOEXEC));
    close(ends[0]);
    return ends[1];
}

static void read_results(Process *process, int status, const struct rusage *usage)
{
    process->pid = 0;
    process->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    process->cpu_milliseconds = (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1000 +
                                (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1000;
    process->out = test_read(test_format("%s.out", process->stem));
    process->err = test_read(test_format("%s.err", process->stem));
    process->log = test_read(test_format("%s.log", process->stem));
    for (const char *at = process->log; *at; at += strcspn(at, "\n") + 1) {
        process->steps += strncmp(at, "step ", strlen("step ")) == 0;
        if (strncmp(at, "VmHWM:", strlen("VmHWM:")) == 0)
            process->peak_bytes = g_ascii_strtoull(at + strlen("VmHWM:"), NULL, 10) * 1024;
    }
    process_assert(process, !world_reports_bug(process->err));
}

static void wait_for(Process *process)
{
    int status;
    struct rusage usage;
    g_assert_cmpint(wait4(process->pid, &status, WUNTRACED, &usage), ==, process->pid);
    if (!WIFSTOPPED(status))
        read_results(process, status, &usage);
}

Process *process_run(const char *line, Trouble trouble)
{
    static const char *const FAULTS[] = {"no fault",  "a kill",           "Ctrl-C",
                                         "full disk", "a read-only disk", "a pause"};
    static guint started;
    Process *process = test_keep(g_new0(Process, 1), g_free);
    process->what =
        test_format("`erakit %s` with %s at step %u", line, FAULTS[trouble.fault], trouble.step);
    process->stem = test_format("%s/../process-%u", g_get_home_dir(), started++ % 2);

    g_autoptr(GError) error = NULL;
    g_auto(GStrv) environment = environment_for(process, trouble);
    int out = open_standard_output(process, trouble.out);
    int err = open_output(test_format("%s.err", process->stem));
    /* With these flags GLib need not fork, which is slow in a process of ASan's size. */
    g_spawn_async_with_fds(NULL, world_argv(line), environment,
                           G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL,
                           &process->pid, -1, out, err, &error);
    g_assert_no_error(error);
    close(out);
    close(err);
    wait_for(process);
    return process;
}

void process_finish(Process *process)
{
    while (process->pid) {
        g_assert_no_errno(kill(process->pid, SIGCONT));
        wait_for(process);
    }
}

const Process *process_run_within(const char *line, guint64 bytes, guint milliseconds)
{
    const Process *process = process_run(line, (Trouble){0});
    g_test_message("%s: %" G_GUINT64_FORMAT " ms, %" G_GUINT64_FORMAT " MB", line,
                   process->cpu_milliseconds, process->peak_bytes / 1000000);
    process_assert(process, process->peak_bytes > 0 && process->peak_bytes < bytes);
    process_assert(process, process->cpu_milliseconds < milliseconds);
    return process;
}

void process_assert_refused(const char *line, int status, const char *why)
{
    const Process *process = process_run_within(line, MOST_BYTES, MOST_MILLISECONDS);
    process_assert(process, process->status == status);
    process_assert(process, strstr(process->err, why) || strstr(process->out, why));
}
