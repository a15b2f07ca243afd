/* Promise 6: a small file cannot make large work, and a large one takes little memory. */
#include "process.h"
#include "world.h"

#include "archive/format.h"
#include "base/cursor.h"
#include "base/name.h"
#include "container/deflate.h"
#include "mod/zip.h"
#include "system/os.h"

#include <era/archive.h>
#include <string.h>
#include <unistd.h>

/* For work that is done, not refused. Under the sanitizers it takes a second or two, and in
 * quadratic time a minute. */
#define SOUND_MILLISECONDS 10000
#define FLAT_BYTES ((guint64)128 * 1000 * 1000)

/* Bombs */

static void save_zeros_in_chunks(const char *path, guint count, gsize size)
{
    g_autofree void *zeros = g_malloc0(size);
    g_autoptr(GBytes) stream = stream_pack(zeros, size, 1);
    g_autofree XmbChunkSource *chunks = g_new(XmbChunkSource, count);
    for (guint i = 0; i < count; i++)
        chunks[i] = (XmbChunkSource){{.id = i}, stream};
    GByteArray *file =
        g_bytes_unref_to_array(xmb_ecf_write(XMB_ECF_KIND_MODEL, 0, chunks, count, NULL));
    /* Packing each anew would take long, so they were stored, and become streams only now. */
    for (gsize i = 0; i < count; i++) {
        guint8 *record = file->data + ECF_HEADER_SIZE + i * ECF_RECORD_SIZE;
        XmbChunk chunk = ecf_record_read(record);
        chunk.method = XMB_METHOD_DEFLATE_STREAM;
        ecf_record_write(record, &chunk);
    }
    test_write_bytes(path, file->data, file->len);
    g_byte_array_unref(file);
}

static void save_zeros_in_zip(const char *path, guint count, gsize size)
{
    g_autoptr(GBytes) zeros = g_bytes_new_take(g_malloc0(size), size);
    g_autoptr(Zip) zip = zip_open(path, OUTPUT_DEFAULT, NULL, NULL);
    for (guint i = 0; i < count; i++)
        g_assert_true(zip_add_bytes(zip, test_format("data/%u.txt", i), zeros, NULL));
    g_assert_true(zip_commit(zip, NULL));
}

static void test_bombs(void)
{
    world_get();
    save_zeros_in_chunks("bomb.ugx", 40, (gsize)16 << 20);
    save_zeros_in_zip("bomb.zip", 6, (gsize)16 << 20);
    GByteArray *texture = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes("hull.ddx")));
    store_u32(texture->data + 12, 60000, ORDER_LITTLE);
    store_u32(texture->data + 16, 60000, ORDER_LITTLE);
    test_write_bytes("bomb.ddx", texture->data, texture->len);
    g_byte_array_unref(texture);

    Snapshot *before = snapshot_take();
    process_assert_refused("ecf unpack bomb.ugx -o out", 1, "256 MiB");
    process_assert_refused("mod install bomb.zip -C out", 1, "100 times its size");
    process_assert_refused("convert bomb.ddx -o out.png", 1, "bomb.ddx: ");
    snapshot_assert_same(snapshot_take(), before, "a bomb");
}

/* Every record names the bytes of one large entry, so they would unpack to 16 GiB. */
static void test_overlapping_entries(void)
{
    enum {
        COUNT = 1000
    };
    g_autofree char *zeros = g_malloc0((gsize)16 << 20);
    test_write_bytes("files/0", zeros, (gsize)16 << 20);
    for (guint i = 1; i < COUNT; i++)
        test_write(test_format("files/%u", i), "");
    world_run(0, "build files --plain -o bomb.era");
    GByteArray *file = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes("bomb.era")));
    guint8 *records = file->data + ARCHIVE_HEADER_SIZE + ARCHIVE_RECORD_SIZE;
    ArchiveRecord large = archive_record_read(records);
    for (gsize i = 1; i < COUNT; i++) {
        large.name_offset = archive_record_read(records + i * ARCHIVE_RECORD_SIZE).name_offset;
        archive_record_write(records + i * ARCHIVE_RECORD_SIZE, &large);
    }
    test_write_bytes("bomb.era", file->data, file->len);
    g_byte_array_unref(file);

    process_assert_refused("verify bomb.era", 1, "overlaps");
    process_assert_refused("extract bomb.era", 1, "overlaps");
    g_assert_cmpstr(test_list("bomb"), ==, "0\nbomb.eradef\n");
}

/* Sound files that would make a plain hash table take minutes */

/* `Ez` and `FY`, like `a~` and `b]`, weigh the same in the hash that GLib and many others use. */
static char *colliding_name(guint number, const char *zero, const char *one)
{
    GString *name = g_string_new(NULL);
    for (guint bit = 0; bit < 15; bit++)
        g_string_append(name, number >> bit & 1 ? one : zero);
    return g_string_free(name, FALSE);
}

static void test_colliding_names(void)
{
    world_get();
    g_autoptr(GString) xml = g_string_new("<Techs");
    g_autoptr(GString) listing = g_string_new("<EraArchive><Files>");
    g_autoptr(GString) texts = g_string_new("</Files><LocalFiles>");
    for (guint i = 0; i < ERA_MAX_ENTRIES; i++) {
        g_autofree char *name = colliding_name(i, "Ez", "FY");
        g_autofree char *file = colliding_name(i, "a~", "b]");
        g_string_append_printf(xml, " %s:a='%s'", name, name);
        g_string_append_printf(listing, "<chunk name='%s' Compression='Stored' />", file);
        g_string_append_printf(texts, "<file name='%s'>x</file>", file);
    }
    test_write("wide.xml", g_string_append(xml, " />")->str);
    test_write("many/many.eradef",
               test_format("%s%s</LocalFiles></EraArchive>", listing->str, texts->str));
    g_assert_true(os_make_folders("evil"));

    static const char *const LINES[] = {
        "to-xmb wide.xml",
        "to-xml wide.xml.xmb -o out.xml",
        "diff wide.xml out.xml",
        "set wide.xml //@* 1",
        "build many/many.eradef -o evil/root.era",
        "cat evil/root.era a~a~a~a~a~a~a~a~a~a~a~a~a~a~a~",
        "game list --game evil",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
        const Process *process = process_run_within(LINES[i], MOST_BYTES, SOUND_MILLISECONDS);
        process_assert(process, process->status == 0);
    }
}

/* Beyond the limits: such a file is refused unread. It takes no room on the disk. */
static void test_huge_files(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (!job->input || g_str_has_suffix(job->input, ".era") ||
            g_str_has_suffix(job->input, ".bin"))
            continue;
        world_get();
        g_assert_no_errno(truncate(job->input, (off_t)5 << 30));
        const Process *process = process_run_within(job->line, MOST_BYTES, MOST_MILLISECONDS);
        const char *name = name_last_part(job->input);
        process_assert(process, process->status <= 2);
        process_assert(process, strstr(process->err, name) || strstr(process->out, name));
        g_assert_true(os_remove(job->input));
    }
}

static void test_memory_is_flat(void)
{
    static const char *const LINES[] = {
        "build large -o game/root.era --force",
        "verify game/root.era",
        "extract game/root.era",
        "diff game/root.era large",
        "game extract art --game game -o out",
        "mod pack large -o large.zip",
    };
    world_get();
    test_write("large/art/film.bik", "");
    g_assert_no_errno(truncate("large/art/film.bik", FLAT_BYTES + 1));
    for (gsize i = 0; i < G_N_ELEMENTS(LINES); i++) {
        const Process *process = process_run_within(LINES[i], FLAT_BYTES, SOUND_MILLISECONDS);
        process_assert(process, process->status == 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/limits/bombs", test_bombs);
    test_add("/limits/overlapping-entries", test_overlapping_entries);
    test_add("/limits/colliding-names", test_colliding_names);
    test_add("/limits/huge-files", test_huge_files);
    test_add("/limits/memory-is-flat", test_memory_is_flat);
    return g_test_run();
}
