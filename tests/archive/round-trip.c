/* Random folders go into an archive and come out the same, with any number of threads. */
#include "archive/segments.h"
#include "container/deflate.h"
#include "fixture.h"
#include "system/folder.h"
#include "system/input.h"

#define MIB ((gsize)1024 * 1024)

static const char *const METHODS[] = {"Stored", "DeflateRaw", "DeflateStream"};

static void add_file(GString *listing, GPtrArray *names, GBytes *content, const char *method)
{
    const char *name = test_format("d%d/f%u.bin", g_rand_int_range(test_rand(), 0, 4), names->len);
    g_ptr_array_add(names, (gpointer)name);
    test_write_bytes(test_format("in/%s", name), g_bytes_get_data(content, NULL),
                     g_bytes_get_size(content));
    g_string_append_printf(listing, "<chunk name='%s' Compression='%s' align='%X'/>", name, method,
                           g_rand_int_range(test_rand(), 0, 13));
}

static void build_with(guint jobs, const char *input, EraBuildOptions options)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, jobs);
    g_autoptr(GError) error = NULL;
    g_autoptr(EraBuildResult) result = era_archive_build(input, &options, task, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(result->size % ARCHIVE_PADDING, ==, 0);
}

/* Builds `a.era`, and extracts it to `a`. */
static void round_trip(GString *listing, const GPtrArray *names, int level)
{
    test_write("in/a.eradef",
               test_format("<EraArchive><Files>%s</Files></EraArchive>", listing->str));
    build_with(7, "in", (EraBuildOptions){"a.era", .level = level});
    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = era_archive_open("a.era", &error);
    era_archive_verify(archive, NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(EraExtractResult) result = era_archive_extract(archive, NULL, NULL, &error);
    g_assert_cmpuint(result->files, ==, names->len);
    for (guint i = 0; i < names->len; i++)
        g_assert_true(input_files_equal(test_format("a/%s", (char *)names->pdata[i]),
                                        test_format("in/%s", (char *)names->pdata[i])));
}

static void test_random_folders(void)
{
    static const int LIMITS[] = {1, 3, 130, 5000, 300000};
    GRand *rand = test_rand();
    for (int round = 0; round < 8; round++) {
        g_autoptr(GString) listing = g_string_new(NULL);
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        for (int i = 0; i < round * 6; i++) {
            gsize size = g_rand_int_range(rand, 0, LIMITS[g_rand_int_range(rand, 0, 5)]);
            size += round == 1 ? 2 * MIB * (i % 2) : 0;
            add_file(listing, names, fixture_noise(size, g_rand_boolean(rand)), METHODS[i % 3]);
        }
        int level = round == 2 ? -1 : round;
        round_trip(listing, names, level);
        build_with(1, "in", (EraBuildOptions){"b.era", .level = level});
        assert_same_file("b.era", "a.era");
        build_with(3, "a", (EraBuildOptions){"b.era", .level = level, .fresh = TRUE});
        assert_same_file("b.era", "a.era");
        g_assert_true(folder_remove_all("in") && folder_remove_all("a"));
    }
}

static void test_large_entries(void)
{
    g_autoptr(GString) listing = g_string_new(NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    GBytes *text = fixture_noise(ARCHIVE_WHOLE_SIZE + 77, TRUE);
    add_file(listing, names, text, "DeflateRaw");
    add_file(listing, names, fixture_noise(10, TRUE), "Stored");
    add_file(listing, names, text, "DeflateStream");
    add_file(listing, names, fixture_noise(ARCHIVE_WHOLE_SIZE + 1, FALSE), "DeflateRaw");
    round_trip(listing, names, 1);
    const EraArchive *archive = fixture_open("a.era");
    g_assert_cmpuint(era_archive_entry(archive, 0)->stored_size, <, ARCHIVE_WHOLE_SIZE / 2);
    g_assert_cmpint(era_archive_entry(archive, 3)->method, ==, XMB_METHOD_STORED);

    test_write(test_format("a/%s", (char *)names->pdata[1]), "edited");
    assert_json(erakit(0, "build", "a", "--json"), "copied", "3");
    g_assert_cmpstr(fixture_differences("a.era", "a/a.era"), ==,
                    test_format("%s\n", era_archive_entry(archive, 1)->name));
    if (test_have_refcheck())
        refcheck("era", "a/a.era");

    fixture_flip_byte("a.era", MIB);
    assert_json(erakit(1, "extract", "a.era", "-o", "hit", "--json"), "archives.0.failed", "1");
    assert_lacks(test_list("hit"), "f0.bin");
}

static GBytes *pack_segments(int level, guint jobs)
{
    g_auto(OpenFile) file = {0};
    g_assert_true(open_file(&file, "content", NULL));
    g_autoptr(Output) output = output_open("packed", OUTPUT_REPLACE, NULL);
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, jobs);
    SegmentTotals totals;
    g_assert_true(segments_pack(&file, level, output, &totals, task, NULL));
    g_assert_true(output_commit(output, NULL));
    return test_read_bytes("packed");
}

/* Segments end in each kind of block, and at each bit of a byte. */
static void test_segments_join(void)
{
    g_autoptr(GByteArray) content = g_byte_array_new();
    while (content->len < 12 * MIB) {
        guint size = g_rand_int_range(test_rand(), 1, MIB);
        guint8 *part = (guint8 *)g_bytes_get_data(fixture_noise(size, size % 4 != 0), NULL);
        if (size % 2)
            memset(part, 0, size);
        g_byte_array_append(content, part, size);
    }
    test_write_bytes("content", content->data, content->len);
    g_autofree guint8 *unpacked = g_malloc(content->len);
    for (int level = 0; level <= 4; level++) {
        GBytes *packed = pack_segments(level, 3);
        g_assert_true(deflate_unpack(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed),
                                     unpacked, content->len, NULL));
        assert_same_bytes(unpacked, content->len, content->data, content->len);
    }
    GBytes *alone = pack_segments(1, 1);
    g_assert_true(g_bytes_equal(alone, pack_segments(1, 5)));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/round-trip/random-folders", test_random_folders);
    test_add("/round-trip/large-entries", test_large_entries);
    test_add("/round-trip/segments-join", test_segments_join);
    return g_test_run();
}
