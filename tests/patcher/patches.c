/* The patcher library, on invented programs. */
#include "base/cursor.h"
#include "patcher.h"
#include "pe-builder.h"
#include "support.h"
#include "system/os.h"

#include <glib/gstdio.h>
#ifdef G_OS_WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#define EXE "xgameFinal.exe"
#define BACKUP "xgameFinal_UNTOUCHED.exe"
#define ONLY(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    SIGNATURE,
    PARTICLES,
    TICKER
};

static GByteArray *original(guint16 build)
{
    return test_keep(fake_exe_new(build), (GDestroyNotify)g_byte_array_unref);
}

static GByteArray *with_signature(GByteArray *exe)
{
    fake_exe_put(exe, FAKE_SIGNATURE + 12, "E9 0A 01 00 00");
    return exe;
}

static GByteArray *with_all(GByteArray *exe)
{
    fake_exe_put(
        exe, FAKE_PARTICLES + 0xBC,
        "C7 06 FF FF FF FF 48 8B 5C 24 50 48 8B 6C 24 58 48 8B 74 24 60 48 83 C4 40 5F C3");
    fake_exe_put(exe, FAKE_TICKER + 12, "90 90 90 90 90");
    return with_signature(exe);
}

static void save(const char *path, const GByteArray *exe)
{
    test_write_bytes(path, exe->data, exe->len);
}

static void assert_holds(const char *path, const GByteArray *exe)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(test_read_bytes(path), &size);
    g_assert_cmpuint(size, ==, exe->len);
    g_assert_true(memcmp(data, exe->data, size) == 0);
}

typedef PatcherReport *(*Call)(const char *path, const char *const *names, GError **error);

static const PatcherReport *succeed(Call call, const char *const *names)
{
    g_autoptr(GError) error = NULL;
    PatcherReport *report = call(EXE, names, &error);
    g_assert_no_error(error);
    return test_keep(report, (GDestroyNotify)patcher_report_free);
}

static void assert_refused(Call call, const char *words)
{
    const char *files = test_list(".");
    GBytes *before = test_read_bytes(EXE);
    g_autoptr(GError) error = NULL;
    g_autoptr(PatcherReport) report = call(EXE, NULL, &error);
    g_assert_null(report);
    g_assert_true(g_str_has_prefix(error->message, EXE ": "));
    assert_contains(error->message, words);
    g_assert_true(g_bytes_equal(before, test_read_bytes(EXE)));
    g_assert_cmpstr(test_list("."), ==, files);
}

static OsInfo info_of(const char *path)
{
    OsInfo info;
    g_assert_true(os_stat(path, &info));
    return info;
}

static void test_status(void)
{
    GByteArray *exe = with_signature(original(7));
    save(EXE, exe);
    const PatcherReport *report = succeed(patcher_status, NULL);
    g_autofree char *sha1 = g_compute_checksum_for_data(G_CHECKSUM_SHA1, exe->data, exe->len);
    g_assert_cmpstr(report->sha1, ==, sha1);
    g_assert_cmpstr(report->version, ==, "1.7.0.0");
    g_assert_null(report->backup);
    g_assert_cmpint(report->patches[SIGNATURE].state, ==, PATCHER_STATE_APPLIED);
    g_assert_cmpint(report->patches[PARTICLES].state, ==, PATCHER_STATE_NOT_APPLIED);
    g_assert_cmpuint(report->patches[TICKER].offset, ==, FAKE_TICKER + 12);
    g_assert_false(report->complete);
    g_assert_true(succeed(patcher_status, ONLY("Signature"))->complete);
    g_assert_cmpstr(test_list("."), ==, EXE "\n");
}

/* The comparison is of whole files, so it also shows that the copies of the patterns in the data
 * section were neither counted nor changed. */
static void test_exact_bytes(void)
{
    save(EXE, original(1));
    const PatcherReport *report = succeed(patcher_apply, NULL);
    g_assert_true(report->changed && report->complete);
    g_assert_cmpstr(report->backup, ==, BACKUP);
    assert_holds(EXE, with_all(original(1)));
    assert_holds(BACKUP, original(1));
}

static void test_second_apply(void)
{
    save(EXE, original(1));
    succeed(patcher_apply, NULL);
    OsInfo before = info_of(EXE);
    const PatcherReport *report = succeed(patcher_apply, NULL);
    g_assert_true(report->complete && !report->changed && !report->patches[TICKER].changed);
    g_assert_cmpuint(info_of(EXE).inode, ==, before.inode);
    g_assert_cmpint(info_of(EXE).modified, ==, before.modified);
    assert_holds(BACKUP, original(1));
    g_assert_cmpstr(test_list("."), ==, EXE "\n" BACKUP "\n");
}

static void test_partly_patched(void)
{
    save(EXE, with_signature(original(1)));
    save(BACKUP, original(1));
    const PatcherReport *report = succeed(patcher_apply, NULL);
    g_assert_false(report->patches[SIGNATURE].changed);
    g_assert_true(report->patches[PARTICLES].changed && report->patches[TICKER].changed);
    g_assert_null(report->moved_backup);
    assert_holds(EXE, with_all(original(1)));
    assert_holds(BACKUP, original(1));
}

static void test_partly_patched_without_backup(void)
{
    save(EXE, with_signature(original(1)));
    succeed(patcher_apply, NULL);
    assert_holds(EXE, with_all(original(1)));
    const PatcherReport *report = succeed(patcher_restore, NULL);
    g_assert_cmpint(report->patches[SIGNATURE].state, ==, PATCHER_STATE_APPLIED);
    assert_holds(EXE, with_signature(original(1)));
}

/* Applying only this patch to `exe` must write nothing. */
static void assert_unfit(const GByteArray *exe, guint patch, PatcherState state, const char *words)
{
    static const char *const names[] = {"signature", "particles", "ticker"};
    save(EXE, exe);
    const PatcherReport *report = succeed(patcher_apply, ONLY(names[patch]));
    g_assert_cmpint(report->patches[patch].state, ==, state);
    assert_contains(report->patches[patch].reason, words);
    g_assert_false(report->complete || report->changed);
    assert_holds(EXE, exe);
    g_assert_false(test_exists(BACKUP));
}

static GByteArray *with_copy(GByteArray *exe, guint from, guint to, guint size)
{
    memcpy(exe->data + to, original(1)->data + from, size);
    return exe;
}

static void test_two_matches(void)
{
    const guint places[] = {FAKE_SIGNATURE, FAKE_PARTICLES, FAKE_TICKER};
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        assert_unfit(with_copy(original(1), places[i], FAKE_SPARE_CODE, 0x180), i,
                     PATCHER_STATE_AMBIGUOUS, "more than once");
        assert_unfit(with_copy(with_all(original(1)), places[i], FAKE_SPARE_CODE, 0x180), i,
                     PATCHER_STATE_AMBIGUOUS, "more than once");
    }
    GByteArray *two_sections = original(1);
    fake_exe_put(two_sections, FAKE_SECTIONS + 40 + 36, "20 00 00 60");
    assert_unfit(two_sections, TICKER, PATCHER_STATE_AMBIGUOUS, "more than once");
}

/* The program with a pattern moved so that `size` bytes of it end the code section. */
static GByteArray *moved_to_end(guint place, guint size)
{
    GByteArray *exe = with_copy(original(1), place, FAKE_DATA - size, 0x180);
    exe->data[place] = 0xCC;
    return exe;
}

static void test_section_bounds(void)
{
    const guint target = 18 + 0xF9 + 2 + 0x0E;
    const PatcherState missing = PATCHER_STATE_NOT_FOUND;
    assert_unfit(moved_to_end(FAKE_SIGNATURE, 18), SIGNATURE, missing, "outside the section");
    assert_unfit(moved_to_end(FAKE_SIGNATURE, target), SIGNATURE, missing, "outside the section");
    assert_unfit(moved_to_end(FAKE_PARTICLES, 0xBC + 26), PARTICLES, missing,
                 "outside the section");
    assert_unfit(moved_to_end(FAKE_TICKER, 27), TICKER, missing, "does not hold");

    const guint fits[][2] = {
        {FAKE_SIGNATURE, target + 1}, {FAKE_PARTICLES, 0xBC + 27}, {FAKE_TICKER, 28}};
    for (guint i = 0; i < G_N_ELEMENTS(fits); i++) {
        save(EXE, moved_to_end(fits[i][0], fits[i][1]));
        g_assert_cmpint(succeed(patcher_status, NULL)->patches[i].state, ==,
                        PATCHER_STATE_NOT_APPLIED);
    }
}

static void test_unexpected_code(void)
{
    const struct {
        guint patch;
        guint offset;
        const char *bytes;
    } cases[] = {
        {SIGNATURE, FAKE_SIGNATURE + 18 + 0xF9, "74"},
        {SIGNATURE, FAKE_SIGNATURE + 18 + 0xF9, "75 F0"},
        {PARTICLES, FAKE_PARTICLES + 0xBC, "49"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GByteArray *exe = original(1);
        fake_exe_put(exe, cases[i].offset, cases[i].bytes);
        assert_unfit(exe, cases[i].patch, PATCHER_STATE_NOT_FOUND, "not what it should be");
    }
}

static void test_restore(void)
{
    save(EXE, original(1));
    g_assert_false(succeed(patcher_restore, NULL)->changed);
    succeed(patcher_apply, NULL);
    succeed(patcher_restore, ONLY("ticker", "particles"));
    assert_holds(EXE, with_signature(original(1)));
    g_assert_true(succeed(patcher_restore, NULL)->patches[SIGNATURE].changed);
    assert_holds(EXE, original(1));
    assert_holds(BACKUP, original(1));
}

static void test_wrong_backup(void)
{
    save(EXE, with_all(original(2)));
    assert_refused(patcher_restore, "is not there");
    save(BACKUP, original(1));
    assert_refused(patcher_restore, "another version");
    test_write(BACKUP, "");
    assert_refused(patcher_restore, "another version");
}

static void test_game_updates(void)
{
    for (guint16 build = 1; build <= 3; build++) {
        save(EXE, original(build));
        const char *moved = succeed(patcher_apply, NULL)->moved_backup;
        g_assert_cmpstr(moved, ==,
                        build > 1 ? test_format("xgameFinal_UNTOUCHED_%d.exe", build - 1) : NULL);
    }
    assert_holds("xgameFinal_UNTOUCHED_1.exe", original(1));
    assert_holds("xgameFinal_UNTOUCHED_2.exe", original(2));
    assert_holds(BACKUP, original(3));

    /* Someone goes back to an older, patched version. */
    save(EXE, with_signature(original(2)));
    g_assert_cmpstr(succeed(patcher_status, NULL)->backup, ==, "xgameFinal_UNTOUCHED_2.exe");
    succeed(patcher_apply, NULL);
    assert_holds(BACKUP, original(2));
    assert_holds("xgameFinal_UNTOUCHED_3.exe", original(3));
    succeed(patcher_restore, NULL);
    assert_holds(EXE, original(2));
}

/* PhxGui can leave this behind, and Steam then puts the clean file back. */
static void test_patched_backup(void)
{
    save(EXE, original(1));
    save(BACKUP, with_signature(original(1)));
    succeed(patcher_apply, NULL);
    assert_holds(BACKUP, original(1));
    assert_holds("xgameFinal_UNTOUCHED_1.exe", with_signature(original(1)));
}

static GByteArray *lengthened(GByteArray *exe)
{
    static const guint8 CODE[0x200] = {0xC3};
    return g_byte_array_append(exe, CODE, sizeof CODE);
}

static void test_lengthened_by_another_tool(void)
{
    for (int own_patch = FALSE; own_patch <= TRUE; own_patch++) {
        GByteArray *found = lengthened(own_patch ? original(1) : with_signature(original(1)));
        save(BACKUP, original(1));
        save(EXE, found);
        succeed(patcher_apply, ONLY("ticker"));
        const PatcherReport *report = succeed(patcher_apply, NULL);
        g_assert_null(report->moved_backup);
        assert_holds(BACKUP, original(1));
        assert_holds(report->backup, found);
        succeed(patcher_restore, NULL);
        assert_holds(EXE, found);
    }
}

/* In the way that Microsoft describes it: 16-bit words with the carry added back at every step. */
static guint32 pe_checksum(const GByteArray *exe)
{
    guint32 sum = 0;
    for (guint at = 0; at < exe->len; at++) {
        if (at < FAKE_CHECKSUM || at >= FAKE_CHECKSUM + 4)
            sum += (guint32)exe->data[at] << (at % 2 * 8);
        sum = (sum & 0xFFFF) + (sum >> 16);
    }
    return sum + exe->len;
}

static GByteArray *with_checksum(GByteArray *exe)
{
    g_byte_array_append(exe, (const guint8 *)"odd", 3);
    store_u32(exe->data + FAKE_CHECKSUM, pe_checksum(exe), ORDER_LITTLE);
    return exe;
}

static void test_checksum(void)
{
    save(EXE, with_checksum(original(1)));
    succeed(patcher_apply, NULL);
    assert_holds(EXE, with_checksum(with_all(original(1))));
    succeed(patcher_restore, NULL);
    assert_holds(EXE, with_checksum(original(1)));

    /* PhxGui patches without mending it. */
    save(EXE, with_signature(with_checksum(original(1))));
    succeed(patcher_restore, NULL);
    assert_holds(EXE, with_checksum(original(1)));
}

static void test_other_files(void)
{
    const struct {
        guint offset;
        const char *bytes;
        const char *words;
    } cases[] = {
        {0, "7F 45 4C 46", "not a Windows program"},
        {FAKE_PE_HEADER, "4E 45", "not a Windows program"},
        {0, "58 45 58 32", "Xbox 360"},
        {FAKE_PE_HEADER + 24, "0B 01", "32-bit"},
        {FAKE_PE_HEADER + 4, "64 AA", "another kind of processor"},
        {FAKE_PE_HEADER + 20, "10 00", "damaged"},
        {FAKE_PE_HEADER + 6, "FF FF", "cut short"},
        {FAKE_PE_HEADER + 24 + 112 + 4 * 8, "00 1E 00 00 08", "cut short"},
        {FAKE_SECTIONS + 40 + 16, "00 1E 00 00 00 00 00 00 0000000000000000 00000000 20000060",
         "overlap"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        GByteArray *exe = original(1);
        fake_exe_put(exe, cases[i].offset, cases[i].bytes);
        save(EXE, exe);
        assert_refused(patcher_apply, cases[i].words);
    }
    const GByteArray *exe = original(1);
    for (guint size = FAKE_SIZE - 1; size > 2; size = size * 7 / 8) {
        test_write_bytes(EXE, exe->data, size);
        assert_refused(patcher_apply, "cut short");
    }
    test_write(EXE, "");
    assert_refused(patcher_apply, "not a Windows program");
}

static void set_mode(const char *path, guint mode)
{
    g_assert_cmpint(g_chmod(path, (int)mode), ==, 0);
}

static void test_read_only(void)
{
    save(EXE, original(1));
    set_mode(EXE, 0444);
    assert_refused(patcher_apply, "read-only");
    set_mode(EXE, 0644);
}

#ifdef G_OS_WIN32
static void test_in_use(void)
{
    save(EXE, original(1));
    /* As the loader holds a running program. */
    HANDLE file = CreateFileA(EXE, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    g_assert_true(file != INVALID_HANDLE_VALUE);
    assert_refused(patcher_apply, "using it");
    CloseHandle(file);
}

static void *map_code(const void *code, gsize size)
{
    void *memory = VirtualAlloc(NULL, size, MEM_COMMIT | MEM_RESERVE, PAGE_EXECUTE_READWRITE);
    g_assert_nonnull(memory);
    return memcpy(memory, code, size);
}
#else
static void test_permissions(void)
{
    save("real.exe", original(1));
    set_mode("real.exe", 0750);
    g_assert_cmpint(symlink("real.exe", EXE), ==, 0);
    g_assert_cmpint(symlink(EXE, BACKUP), ==, 0);
    succeed(patcher_apply, NULL);
    assert_holds("real.exe", with_all(original(1)));
    assert_holds(BACKUP, original(1));
    g_assert_cmpuint(info_of(EXE).mode, ==, 0750);
    g_assert_cmpuint(info_of(BACKUP).mode, ==, 0750);
}

static void *map_code(const void *code, gsize size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    g_assert_true(memory != MAP_FAILED);
    memcpy(memory, code, size);
    g_assert_cmpint(mprotect(memory, size, PROT_READ | PROT_EXEC), ==, 0);
    return memory;
}
#endif

#ifdef __x86_64__
static int run_check(guint32 parts)
{
    const guint32 record[9] = {[8] = parts};
    const guint8 *entry =
        (guint8 *)map_code(g_bytes_get_data(test_read_bytes(EXE), NULL), FAKE_SIZE) +
        FAKE_CHECK_FUNCTION;
    int(__attribute__((ms_abi)) * check)(const guint32 *record) = NULL;
    memcpy(&check, &entry, sizeof check);
    return check(record);
}

static void test_patched_code_runs(void)
{
    save(EXE, original(1));
    g_assert_cmpint(run_check(0), ==, FAKE_REJECTED);
    g_assert_cmpint(run_check(5), ==, FAKE_CHECKED);
    succeed(patcher_apply, ONLY("signature"));
    g_assert_cmpint(run_check(0), ==, FAKE_ACCEPTED);
    g_assert_cmpint(run_check(5), ==, FAKE_ACCEPTED);
}
#else
static void test_patched_code_runs(void)
{
    g_test_skip("the patched code needs an x86-64 processor");
}
#endif

static gpointer apply_one(gpointer name)
{
    g_autoptr(PatcherReport) report = patcher_apply(EXE, ONLY(name), NULL);
    g_assert_true(report && report->complete);
    return NULL;
}

static void test_at_once(void)
{
    save(EXE, original(1));
    static char names[][10] = {"signature", "particles", "ticker"};
    GThread *threads[G_N_ELEMENTS(names)];
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        threads[i] = g_thread_new(names[i], apply_one, names[i]);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_thread_join(threads[i]);
    assert_holds(EXE, with_all(original(1)));
    assert_holds(BACKUP, original(1));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/patcher/status", test_status);
    test_add("/patcher/exact-bytes", test_exact_bytes);
    test_add("/patcher/second-apply", test_second_apply);
    test_add("/patcher/partly-patched", test_partly_patched);
    test_add("/patcher/partly-patched-without-backup", test_partly_patched_without_backup);
    test_add("/patcher/two-matches", test_two_matches);
    test_add("/patcher/section-bounds", test_section_bounds);
    test_add("/patcher/unexpected-code", test_unexpected_code);
    test_add("/patcher/restore", test_restore);
    test_add("/patcher/wrong-backup", test_wrong_backup);
    test_add("/patcher/game-updates", test_game_updates);
    test_add("/patcher/patched-backup", test_patched_backup);
    test_add("/patcher/checksum", test_checksum);
    test_add("/patcher/other-files", test_other_files);
    test_add("/patcher/read-only", test_read_only);
#ifdef G_OS_WIN32
    test_add("/patcher/in-use", test_in_use);
#else
    test_add("/patcher/permissions", test_permissions);
#endif
    test_add("/patcher/patched-code-runs", test_patched_code_runs);
    test_add("/patcher/at-once", test_at_once);
    test_add("/patcher/lengthened-by-another-tool", test_lengthened_by_another_tool);
    return g_test_run();
}
