#include "fixture.h"

#include "archive/reader.h"
#include "archive/writer.h"
#include "base/cursor.h"
#include "system/os.h"

#ifdef G_OS_UNIX
#include <unistd.h>
#endif

void fixture_make_game(void)
{
    GBytes *art = fixture_noise(5000, FALSE);
    test_write_bytes("sources/art/hull.ddx", g_bytes_get_data(art, NULL), g_bytes_get_size(art));
    test_write("sources/data/techs.xml", "<Techs><Tech name=\"armor\" /></Techs>");
    test_write("sources/data/units.xml", UNITS_XML);
    test_write("sources/fx/dust.tfx", "<Dust />");
    test_write("sources/startup/game.cfg", test_format("%500s\nfast\n", "slow"));
    g_autoptr(GError) error = NULL;
    g_autoptr(EraBuildResult) result =
        era_archive_build("sources", &(EraBuildOptions){.output = "game.era"}, NULL, &error);
    g_assert_no_error(error);
}

void fixture_extract_game(void)
{
    fixture_make_game();
    g_autoptr(EraArchive) archive = era_archive_open("game.era", NULL);
    g_autoptr(EraExtractResult) result = era_archive_extract(archive, NULL, NULL, NULL);
    g_assert_cmpuint(result->files, ==, 5);
}

void fixture_forge_list(const char *path, const char *const *pairs)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (gsize i = 0; pairs[i]; i += 2)
        g_ptr_array_add(names, (gpointer)pairs[i]);
    g_autoptr(Output) output = output_open(path, OUTPUT_REPLACE | OUTPUT_PARENTS, NULL);
    g_autoptr(ArchiveWriter) writer = archive_writer_new(
        output, path, FALSE, (const char *const *)names->pdata, names->len, NULL);
    for (gsize i = 0; pairs[i]; i += 2) {
        const char *text = pairs[i + 1];
        Digest digest = digest_of(text, strlen(text));
        ArchiveRecord record = {.chunk = {.id = digest.tiger[0], .align = ECF_DEFAULT_ALIGN}};
        archive_record_set_digest(&record, digest);
        g_assert_true(archive_writer_begin(writer, record.chunk.align, NULL));
        g_assert_true(archive_writer_append((const guint8 *)text, strlen(text), writer, NULL));
        archive_writer_end(writer, &record);
    }
    guint64 size = 0;
    g_assert_true(archive_writer_finish(writer, &size, NULL));
    g_assert_true(output_commit(output, NULL));
}

static guint8 *read_copy(const char *path, gsize *size)
{
    const void *data = g_bytes_get_data(test_read_bytes(path), size);
    return test_keep(g_memdup2(data, *size), g_free);
}

ArchiveRecord fixture_record(const char *path, guint index)
{
    const guint8 *data = g_bytes_get_data(test_read_bytes(path), NULL);
    return archive_record_read(data + ARCHIVE_HEADER_SIZE + (gsize)index * ARCHIVE_RECORD_SIZE);
}

void fixture_set_record(const char *path, guint index, const ArchiveRecord *record)
{
    gsize size = 0;
    guint8 *data = read_copy(path, &size);
    archive_record_write(data + ARCHIVE_HEADER_SIZE + (gsize)index * ARCHIVE_RECORD_SIZE, record);
    test_write_bytes(path, data, size);
}

void fixture_sign(const char *path)
{
    gsize size = 0;
    guint8 *data = read_copy(path, &size);
    const guint32 signature = 200;
    store_u32(data + 36, 9 + signature, ORDER_BIG);
    memcpy(data + 53 + signature, data + 53, 4);
    memset(data + 53, 0x5A, signature);
    EcfHeader header;
    g_assert_true(ecf_header_read(data, size, &header, NULL));
    ecf_header_write(data, &header);
    test_write_bytes(path, data, size);
}

void fixture_flip_byte(const char *path, gsize offset)
{
    gsize size = 0;
    guint8 *data = read_copy(path, &size);
    g_assert_cmpuint(offset, <, size);
    data[offset] ^= 0x10;
    test_write_bytes(path, data, size);
}

void fixture_cut(const char *path, gsize size)
{
    test_write_bytes(path, g_bytes_get_data(test_read_bytes(path), NULL), size);
}

void fixture_sparse(const char *path, guint64 size)
{
    g_autoptr(Output) output = output_open(path, OUTPUT_PARENTS, NULL);
    g_assert_true(os_truncate(output_fd(output), size));
    g_assert_true(output_commit(output, NULL));
}

EraArchive *fixture_open(const char *path)
{
    g_autoptr(GError) error = NULL;
    EraArchive *archive = era_archive_open(path, &error);
    g_assert_no_error(error);
    return test_keep(archive, (GDestroyNotify)era_archive_free);
}

GBytes *fixture_noise(gsize size, gboolean compressible)
{
    static const char WORDS[][5] = {"tank", "base", " the", "\0\0\0\0", "1.15", "\xFF\xFE\r\n"};
    GRand *rand = test_rand();
    guint8 *data = g_malloc(size + 4);
    for (gsize at = 0; at < size; at += 4) {
        guint32 random = g_rand_int(rand);
        memcpy(data + at, compressible ? WORDS[random % G_N_ELEMENTS(WORDS)] : (char *)&random, 4);
    }
    return test_keep(g_bytes_new_take(data, size), (GDestroyNotify)g_bytes_unref);
}

const char *fixture_differences(const char *before, const char *after)
{
    g_autoptr(EraArchive) first = era_archive_open(before, NULL);
    g_autoptr(EraArchive) second = era_archive_open(after, NULL);
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < era_archive_count(second); i++) {
        const EraEntry *entry = era_archive_entry(second, i);
        const EraEntry *old = archive_lookup(first, entry->name);
        if (!old || old->id != entry->id || old->time != entry->time ||
            archive_item(old)->record.tiger[0] != archive_item(entry)->record.tiger[0])
            g_string_append_printf(names, "%s\n", entry->name);
    }
    return test_keep(g_string_free(names, FALSE), g_free);
}

gboolean fixture_link(const char *target, const char *path)
{
#ifdef G_OS_UNIX
    g_assert_cmpint(symlink(target, path), ==, 0);
    return TRUE;
#else
    g_test_skip("links need special rights here");
    return FALSE;
#endif
}
