/* Promise 1: whatever goes wrong at whichever step, each file is the old one or the new one, and
 * the next run works. */
#include "process.h"
#include "world.h"

#include "system/os.h"

#include <string.h>
#include <sys/stat.h>

/* A swap changes it once more, after the merge is written. */
#define MERGE_RECORD "/.erakit-merge"

/* It holds the rest of a change set that counts already. */
#define COMMIT "/.erakit-commit"

/* A job, and what it does when nothing goes wrong. */
typedef struct {
    const char *line;
    Snapshot *before;
    Snapshot *after;
    const Process *clean;
    const char *mod; /* the folder that it changes in one step, with a slash; or NULL */
} Trial;

static const char *journalled_folder(const Process *process)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^step rename (.*/)\\.erakit-commit$", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, process->log, 0, &match))
        return NULL;
    g_autofree char *here = g_get_current_dir();
    return (char *)test_keep(g_match_info_fetch(match, 1), g_free) + strlen(here) + 1;
}

/* On one thread, so that the steps are the same each time. */
static Trial rehearse(const Job *job)
{
    Trial trial = {world_line_with(job, "--jobs 1"), world_get()};
    trial.clean = process_run(trial.line, (Trouble){0});
    process_assert(trial.clean, trial.clean->status == job->status);
    process_assert(trial.clean, (trial.clean->steps == 0) == (job->kind == JOB_READS));
    trial.after = snapshot_take();
    trial.mod = journalled_folder(trial.clean);
    return trial;
}

/* Returns what there is now, less the temporary files, which only a kill may leave. */
static Snapshot *assert_old_or_new(const Trial *trial, const Process *process, gboolean killed)
{
    Snapshot *now = snapshot_take();
    for (const char *const *path = snapshot_changes(now, trial->before); *path; path++) {
        if ((killed && world_is_temporary(*path)) || (trial->mod && strstr(*path, COMMIT)))
            g_hash_table_remove(now, *path);
        else if (g_str_has_suffix(*path, MERGE_RECORD))
            test_parse(test_read(*path));
        else if (!snapshot_agree(now, trial->after, *path))
            process_fail(process,
                         test_format("%s is neither as it was nor as it should be", *path));
    }
    return now;
}

static gboolean mod_is_as_in(const Trial *trial, Snapshot *now, Snapshot *wanted)
{
    for (const char *const *path = snapshot_changes(now, wanted); *path; path++)
        if (g_str_has_prefix(*path, trial->mod) && !world_is_temporary(*path) &&
            !g_str_has_suffix(*path, MERGE_RECORD))
            return FALSE;
    return TRUE;
}

/* The next command, whichever it is, finds the mod wholly as it was or wholly as it should be. */
static Snapshot *assert_one_step(const Trial *trial, const Process *process, Snapshot *now)
{
    if (test_exists(test_format("%s" COMMIT, trial->mod))) {
        world_run(0, test_format("mod history '%s'", trial->mod));
        now = assert_old_or_new(trial, process, TRUE);
        process_assert(process, !test_exists(test_format("%s" COMMIT, trial->mod)));
    }
    process_assert(process, mod_is_as_in(trial, now, trial->before) ||
                                mod_is_as_in(trial, now, trial->after));
    return now;
}

static void assert_next_run_works(const Trial *trial, const Process *failed)
{
    const Process *next = process_run(trial->line, (Trouble){0});
    if (next->status != 0)
        process_fail(next, test_format("it fails after %s", failed->what));
    snapshot_assert_same(assert_old_or_new(trial, next, TRUE), trial->after,
                         test_format("the run after %s", failed->what));
}

static void assert_status_is_true(const Trial *trial, const Process *process, Fault fault,
                                  Snapshot *now)
{
    if (fault == FAULT_KILL) {
        process_assert(process, process->status == 128 + SIGKILL);
    } else if (process->status == 0) {
        snapshot_assert_same(now, trial->after, process->what);
    } else {
        process_assert(process, process->status == 1);
        process_assert(process,
                       strstr(process->err, fault == FAULT_FULL ? "disk is full" : "cancelled"));
    }
}

/* What a run left, whatever its temporary files are called. */
static const char *describe_state(const Trial *trial, Snapshot *now)
{
    return test_keep(g_strjoinv("\n", (char **)snapshot_changes(now, trial->after)), g_free);
}

/* Returns how many runs were cut short. */
static guint fail_each_step(const Job *job, Fault fault)
{
    Trial trial = rehearse(job);
    g_autoptr(GHashTable) states = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(states, (gpointer) "");
    guint stopped = 0;
    for (guint step = 1; step <= trial.clean->steps; step++) {
        snapshot_restore(trial.before);
        const Process *process = process_run(trial.line, (Trouble){fault, step});
        Snapshot *now = assert_old_or_new(&trial, process, fault == FAULT_KILL);
        assert_status_is_true(&trial, process, fault, now);
        stopped += process->status != 0;
        now = trial.mod ? assert_one_step(&trial, process, now) : now;
        if (g_hash_table_add(states, (gpointer)describe_state(&trial, now)))
            assert_next_run_works(&trial, process);
    }
    return stopped;
}

static void fail_every_job(Fault fault)
{
    guint stopped = 0;
    for (const Job *job = JOBS; job->line; job++)
        if (job->kind != JOB_READS)
            stopped += fail_each_step(job, fault);
    g_test_message("%u runs were cut short", stopped);
    g_assert_cmpuint(stopped, >, 0);
}

static void test_kill(void)
{
    fail_every_job(FAULT_KILL);
}

static void test_full_disk(void)
{
    fail_every_job(FAULT_FULL);
}

static void test_interrupt(void)
{
    fail_every_job(FAULT_INTERRUPT);
    world_get();
    const Process *process =
        process_run("extract game/root.era --jobs 1", (Trouble){FAULT_INTERRUPT, 10});
    process_assert(process, process->status == 1 && process->steps < 30);
}

static void test_flushed_first(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (!job->flushed)
            continue;
        const Process *process = rehearse(job).clean;
        const char *pattern = test_format("^step rename flushed (.*/)?\\Q%s\\E$", job->flushed);
        process_assert(process, g_regex_match_simple(pattern, process->log, G_REGEX_MULTILINE, 0));
        process_assert(process, !g_regex_match_simple("^step rename (?!flushed).*(\\.orig|\\.exe)$",
                                                      process->log, G_REGEX_MULTILINE, 0));
    }
}

static void test_read_only_disk(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        Snapshot *before = world_get();
        const Process *process = process_run(job->line, (Trouble){FAULT_READ_ONLY});
        snapshot_assert_same(snapshot_take(), before, process->what);
        process_assert(process, process->status == (job->kind == JOB_READS ? job->status : 1));
        process_assert(process, job->kind == JOB_READS || strstr(process->err, "read-only"));
    }
}

static void test_read_only_files(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (job->kind != JOB_REPLACES)
            continue;
        Trial trial = rehearse(job);
        const char *const *changes = snapshot_changes(trial.before, trial.after);
        for (const char *const *path = changes; *path; path++) {
            if (!g_hash_table_contains(trial.before, *path) ||
                !g_hash_table_contains(trial.after, *path))
                continue;
            snapshot_restore(trial.before);
            g_assert_no_errno(chmod(*path, 0444));
            const Process *process = process_run(trial.line, (Trouble){0});
            process_assert(process, process->status == 1 && strstr(process->err, "read-only"));
            process_assert(process, snapshot_agree(assert_old_or_new(&trial, process, FALSE),
                                                   trial.before, *path));
            g_assert_no_errno(chmod(*path, 0644));
            assert_next_run_works(&trial, process);
        }
    }
}

/* The work is done, or not, but never half done because nobody listens. */
static void test_output_is_lost(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        Trial trial = rehearse(job);
        int failure = job->status + 1;
        const char *line = job->kind == JOB_READS ? job->line : world_line_with(job, "--json");
        gboolean prints = line != job->line || *trial.clean->out;
        for (ProcessOut out = OUT_CLOSED; prints && out <= OUT_FULL; out++) {
            snapshot_restore(trial.before);
            const Process *process = process_run(line, (Trouble){.out = out});
            snapshot_assert_same(snapshot_take(), trial.after, process->what);
            process_assert(process, process->status == failure);
            process_assert(process,
                           !strstr(process->err, "standard output") == (out == OUT_CLOSED));
        }
    }
}

/* Runs `second` while `first` is paused. It may have to wait for `first`, which then goes on. */
static void overlap(const char *first_line, guint step, const char *second_line, Process **both)
{
    both[0] = process_run(first_line, (Trouble){FAULT_PAUSE, step});
    process_assert(both[0], both[0]->pid != 0);
    both[1] = process_run(second_line, (Trouble){FAULT_PAUSE});
    process_finish(both[0]);
    process_finish(both[1]);
}

static void test_same_job_twice_at_once(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (job->kind == JOB_READS)
            continue;
        Trial trial = rehearse(job);
        int second = job->once ? world_try(trial.line)->status : 0;
        Snapshot *expected = job->once ? snapshot_take() : trial.after;
        const guint steps[] = {1, trial.clean->steps / 2 + 1, trial.clean->steps};
        for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
            snapshot_restore(trial.before);
            Process *both[2];
            overlap(trial.line, steps[i], trial.line, both);
            snapshot_assert_same(snapshot_take(), expected, both[0]->what);
            process_assert(both[0], both[0]->status + both[1]->status <= 1);
            process_assert(both[1], !job->once || both[1]->status == second);
        }
    }
}

/* Neither change may be lost: the result is that of one after the other. */
static void test_two_edits_at_once(void)
{
    static const char *const PAIRS[][2] = {
        {"set items.xml //Speed 2", "set items.xml //Fine 3"},
        {"manifest add D", "manifest disable A"},
        {"mod new N --enable", "manifest remove B"},
        {"mod merge A B -o merged --swap", "manifest remove C"},
        {"patch apply --only signature", "patch apply"},
        {"game install rebuilt/root_update.era", "patch apply"},
        {"mod command C league_bldg_barracks_01 --position 1 --train league_veh_tank_01",
         "mod command C league_bldg_barracks_01 --position 0 --train league_inf_medic_01"},
        {"mod command U league_bldg_barracks_01 --position 1 --train thorn_veh_giant_01",
         "set U/ModData/data/objects.xml //Hitpoints 7"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        Trial trial = rehearse(&(Job){JOB_REPLACES, PAIRS[i][0]});
        world_run(0, PAIRS[i][1]);
        Snapshot *expected = snapshot_take();
        for (guint step = 1; step <= trial.clean->steps; step += 2) {
            snapshot_restore(trial.before);
            Process *both[2];
            overlap(trial.line, step, PAIRS[i][1], both);
            process_assert(both[0], both[0]->status == 0);
            process_assert(both[1], both[1]->status == 0);
            snapshot_assert_same(snapshot_take(), expected, both[0]->what);
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/faults/kill", test_kill);
    test_add("/faults/full-disk", test_full_disk);
    test_add("/faults/interrupt", test_interrupt);
    test_add("/faults/flushed-first", test_flushed_first);
    test_add("/faults/read-only-disk", test_read_only_disk);
    test_add("/faults/read-only-files", test_read_only_files);
    test_add("/faults/output-is-lost", test_output_is_lost);
    test_add("/faults/same-job-twice-at-once", test_same_job_twice_at_once);
    test_add("/faults/two-edits-at-once", test_two_edits_at_once);
    return g_test_run();
}
