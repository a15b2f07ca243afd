/* Promises 2, 4 and 7 for every command: nobody's work is overwritten, damaged input costs nothing
 * else, and text stays text. */
#include "world.h"

#include "archive/reader.h"
#include "base/name.h"

#include <string.h>

#define MINE "my only copy\n"
/* Two ways to start a terminal's escape sequence. XML can hold only the second. */
#define CONTROLS "\x1B[31m\xC2\x9B"

static gboolean has_job(const char *command)
{
    for (const Job *job = JOBS; job->line; job++)
        if (g_str_has_prefix(test_format("%s ", job->line), test_format("%s ", command)))
            return TRUE;
    return FALSE;
}

static void test_every_command_has_a_job(void)
{
    g_autoptr(GRegex) row = g_regex_new("^  ([a-z-]+( [a-z]+)?)  ", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    guint count = 0;
    for (g_regex_match(row, erakit(0, "--help")->out, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_autofree char *command = g_match_info_fetch(match, 1);
        if (!has_job(command))
            g_error("tests/promises/world.c has no job for `erakit %s`", command);
    }
    g_assert_cmpuint(count, >, 30);
}

static void test_same_bytes_on_any_threads(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (g_str_has_prefix(job->line, "phxtool"))
            continue;
        Snapshot *before = world_get();
        const TestRun *one = world_run(job->status, test_format("%s --json --jobs 1", job->line));
        Snapshot *after = snapshot_take();
        g_assert_cmpint(!*snapshot_changes(before, after), ==, job->kind == JOB_READS);
        if (!strstr(job->line, "cat "))
            assert_json(one, "ok", "true");
        world_get();
        const TestRun *many = world_run(job->status, test_format("%s --json --jobs 7", job->line));
        g_assert_cmpstr(many->out, ==, one->out);
        snapshot_assert_same(snapshot_take(), after, job->line);
    }
}

static void test_work_is_left_alone(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (job->kind != JOB_CREATES)
            continue;
        for (const char *const *path = world_new_files(job); *path; path++) {
            g_test_message("%s: %s", job->line, *path);
            world_get();
            test_write(*path, MINE);
            const TestRun *run = world_run(1, job->line);
            g_assert_cmpstr(test_read(*path), ==, MINE);
            /* A mod is installed whole or not at all, so its folder is what is in the way. */
            assert_contains(run->err,
                            strstr(job->line, "mod install") ? "mods" : name_last_part(*path));
        }
    }
}

/* Not even by --force. */
static void test_no_backup_is_overwritten(void)
{
    static const char *const CASES[][2] = {
        {"build edited -o small.era --force", "small.era.orig"},
        {"game install rebuilt/root_update.era --force", "game/root_update.era.orig"},
        {"patch apply --force", "game/xgameFinal_UNTOUCHED.exe"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        world_get();
        world_run(0, CASES[i][0]);
        g_assert_true(test_exists(CASES[i][1]));
        world_get();
        test_write(CASES[i][1], MINE);
        GBytes *backup = test_read_bytes(CASES[i][1]);
        world_try(CASES[i][0]);
        g_autoptr(GList) contents = g_hash_table_get_values(snapshot_take());
        guint copies = 0;
        for (const GList *content = contents; content; content = content->next)
            copies += g_bytes_equal(content->data, backup);
        g_assert_cmpuint(copies, ==, 1);
    }
}

/* Empty, cut off, and with a byte changed near the start and near the middle. */
static void damage(const char *path, guint how)
{
    gsize size;
    const void *sound = g_bytes_get_data(test_read_bytes(path), &size);
    g_autofree guint8 *data = g_memdup2(sound, size);
    if (how >= 2)
        data[how == 2 ? 9 : size * 2 / 3] ^= 0x1E;
    test_write_bytes(path, data, how == 0 ? 0 : how == 1 ? size * 2 / 3 : size);
}

/* Some damage does not matter to a job. Where it does, the file is named and none is lost. */
static void test_damaged_input(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        for (guint how = 0; job->input && how < 4; how++) {
            g_test_message("%s: damage %u to %s", job->line, how, job->input);
            world_get();
            damage(job->input, how);
            Snapshot *before = snapshot_take();
            const TestRun *run = world_try(job->line);
            if (run->status == job->status)
                continue;
            /* With a changed letter these two are still sound, and name the wrong file. */
            if (!strstr(job->input, "Manifest") && !strstr(job->input, ".erakit-merge"))
                assert_contains(test_format("%s%s", run->out, run->err),
                                name_last_part(job->input));
            for (const char *const *path = snapshot_changes(before, snapshot_take()); *path;
                 path++) {
                g_assert_false(world_is_temporary(*path));
                g_assert_true(test_exists(*path));
            }
            assert_same_bytes(test_read(job->input), g_bytes_get_size(test_read_bytes(job->input)),
                              g_bytes_get_data(g_hash_table_lookup(before, job->input), NULL),
                              g_bytes_get_size(g_hash_table_lookup(before, job->input)));
        }
    }
}

static void flip_byte_in_entry(const char *archive, const char *name)
{
    g_autoptr(EraArchive) opened = era_archive_open(archive, NULL);
    const XmbChunk *chunk = &archive_item(era_archive_find(opened, name, NULL))->record.chunk;
    GByteArray *data = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes(archive)));
    /* Far from its ends, since the cipher spreads the damage over a block. */
    g_assert_cmpuint(chunk->size, >, 256);
    data->data[chunk->offset + chunk->size / 2] ^= 1;
    test_write_bytes(archive, data->data, data->len);
    g_byte_array_unref(data);
}

/* Each command that takes many files out of an archive names the one, and saves the others. */
static void test_one_bad_entry(void)
{
    static const char *const LINES[] = {
        "extract game/root.era -o out",
        "game extract data -o out",
        "mod add out 'data/*.xml'",
        "phxtool --mode=expand --path=game/root --name=root --out=out --switches=00100001",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
        world_get();
        test_write("out/data/notes.txt", "");
        world_run(0, LINES[i]);
        Snapshot *whole = snapshot_take();
        world_get();
        test_write("out/data/notes.txt", "");
        flip_byte_in_entry("game/root.era", "data/squads.xml");
        assert_contains(world_run(1, LINES[i])->err, "squads.xml.xmb: it is damaged");
        for (const char *const *path = snapshot_changes(snapshot_take(), whole); *path; path++) {
            gboolean hit = strstr(*path, "squads.xml") != NULL;
            g_assert_true(hit ? !test_exists(*path)
                              : strstr(*path, "root.era") || strstr(*path, "/.erakit-"));
        }
    }
}

static void test_text_stays_text(void)
{
    static const char *const LINES[] = {
        "diff --mod E",
        "diff A/ModData/data/leaders.xml E/data/leaders.xml.xmb",
        "get E/data/leaders.xml.xmb //@*",
        "check E",
        "mod status E",
        "game search 31m",
        "game list '*.txt'",
        "game which data/" CONTROLS,
        "refs " CONTROLS,
        "list " CONTROLS,
    };
    world_get();
    g_autoptr(XmbDocument) leaders = xmb_document_load("A/ModData/data/leaders.xml", NULL);
    XmbNode *leader = xmb_document_append(leaders, xmb_document_root(leaders), "Leader", NULL);
    xmb_document_add_attribute(leaders, leader, "Name", "\"'<" CONTROLS);
    xmb_document_append(leaders, leader, "Civ", "\\" CONTROLS);
    g_autoptr(GBytes) compiled = xmb_document_write(leaders, XMB_FORMAT_XMB, NULL);
    test_write_bytes("E/data/leaders.xml.xmb", g_bytes_get_data(compiled, NULL),
                     g_bytes_get_size(compiled));
    test_write("E/E.hwmod", "<HWMod><RequiredData Title='&#x9B;' Author='&#x9B;' /></HWMod>");
    test_write("E/data/\xC2\x9B.txt", CONTROLS);
    world_run(0, "manifest add E");

    for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
        g_test_message("%s", LINES[i]);
        const TestRun *run = world_try(LINES[i]);
        const char *printed = test_format("%s%s", run->out, run->err);
        assert_lacks(printed, "\x1B");
        assert_lacks(printed, "\xC2\x9B");
        assert_contains(printed, "\\x9B");
        g_assert_nonnull(test_json(world_try(test_format("%s --json", LINES[i])), "ok"));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/work/every-command-has-a-job", test_every_command_has_a_job);
    test_add("/work/same-bytes-on-any-threads", test_same_bytes_on_any_threads);
    test_add("/work/left-alone", test_work_is_left_alone);
    test_add("/work/no-backup-is-overwritten", test_no_backup_is_overwritten);
    test_add("/work/damaged-input", test_damaged_input);
    test_add("/work/one-bad-entry", test_one_bad_entry);
    test_add("/work/text-stays-text", test_text_stays_text);
    return g_test_run();
}
