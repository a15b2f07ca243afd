/* The input is an unencrypted archive. Every other one is encrypted here, so that the code behind
 * the cipher sees the same mutations. */
#include "archive/cipher.h"
#include "archive/reader.h"
#include "fuzz.h"

static gboolean discard(const guint8 *bytes, gsize size, gpointer data, GError **error)
{
    return TRUE;
}

static void read_all(const EraArchive *archive)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, 1);
    era_archive_verify(archive, NULL, task, NULL);
    for (guint i = 0; i < era_archive_count(archive); i++) {
        const EraEntry *entry = era_archive_entry(archive, i);
        g_assert_nonnull(era_archive_find(archive, entry->name, NULL));
        archive_entry_is_xmb(archive, entry);
        era_archive_stream(archive, entry, TRUE, discard, NULL, NULL);
    }
    const EraExtractOptions options = {.output = "erakit-fuzz-absent", .dry_run = TRUE};
    era_extract_result_free(era_archive_extract(archive, &options, task, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree guint8 *copy = g_memdup2(data, size);
    if (size && data[size - 1] % 2)
        cipher_encrypt(copy, size - size % CIPHER_BLOCK, 0);

    g_autofree char *place = g_build_filename(g_get_tmp_dir(), "erakit-fuzz", NULL);
    g_autoptr(Output) file = output_open(place, OUTPUT_DEFAULT, NULL);
    g_assert_true(file && output_write(file, copy, size, NULL));
    g_autoptr(EraArchive) archive = era_archive_open_fd(output_fd(file), "fuzz.era", NULL);
    if (archive)
        read_all(archive);
    return 0;
}
