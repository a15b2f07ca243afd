/* Each stage of extracting and building, alone. Their sum is the least that a job can take. */
#include "archive/cipher.h"
#include "archive/listing.h"
#include "archive/reader.h"
#include "archive/writer.h"
#include "base/cursor.h"
#include "bench.h"
#include "container/deflate.h"
#include "core/task.h"
#include "system/folder.h"
#include "system/os.h"

typedef struct {
    const EraEntry *entry;
    GBytes *stored;
    GBytes *content;
    GBytes *xml; /* the content again, unless that is an XMB */
    char *folder;
    char *path;
    const EraArchive *archive;
    const Listing *listing; /* of the whole archive */
    GBytes *listing_text;
} Sample;

/* Large enough for any entry that is generated. */
static _Thread_local guint8 *scratch;
#define SCRATCH_SIZE (8 * MIB)

/* Each of these does its work on one entry, and returns the bytes that count for its rate. */

static gsize decrypt_entry(const Sample *sample)
{
    cipher_decrypt(scratch, align_up(sample->entry->stored_size, CIPHER_BLOCK), 0);
    return sample->entry->stored_size;
}

static gsize encrypt_entry(const Sample *sample)
{
    cipher_encrypt(scratch, align_up(sample->entry->stored_size, CIPHER_BLOCK), 0);
    return sample->entry->stored_size;
}

static gsize hash_stored(const Sample *sample)
{
    digest_of(g_bytes_get_data(sample->stored, NULL), sample->entry->stored_size);
    return sample->entry->stored_size;
}

static gsize hash_content(const Sample *sample)
{
    gsize size = sample->entry->method == XMB_METHOD_STORED ? 0 : sample->entry->size;
    digest_id_of(g_bytes_get_data(sample->content, NULL), size);
    return size;
}

static gsize inflate_entry(const Sample *sample)
{
    if (sample->entry->method == XMB_METHOD_STORED)
        return 0;
    deflate_unpack(g_bytes_get_data(sample->stored, NULL), sample->entry->stored_size, scratch,
                   sample->entry->size, NULL);
    return sample->entry->size;
}

static gsize deflate_entry(const Sample *sample)
{
    if (sample->entry->method == XMB_METHOD_STORED)
        return 0;
    deflate_pack(g_bytes_get_data(sample->content, NULL), sample->entry->size, scratch,
                 SCRATCH_SIZE, archive_default_level(sample->content));
    return sample->entry->size;
}

static gsize convert(const Sample *sample, GBytes *from, XmbFormat format)
{
    if (sample->xml == sample->content)
        return 0;
    g_autoptr(XmbDocument) document = xmb_document_parse(from, "sample", NULL);
    g_bytes_unref(xmb_document_write(document, format, NULL));
    return g_bytes_get_size(sample->xml);
}

static gsize to_xml(const Sample *sample)
{
    return convert(sample, sample->content, XMB_FORMAT_XML);
}

static gsize to_xmb(const Sample *sample)
{
    return convert(sample, sample->xml, XMB_FORMAT_XMB);
}

static gsize fingerprint(const Sample *sample)
{
    fingerprint_of_bytes(sample->xml);
    return g_bytes_get_size(sample->xml);
}

static gsize write_file(const Sample *sample, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    if (!os_make_folder(sample->folder))
        os_make_folders(sample->folder);
    output_save_bytes(sample->path, bytes, OUTPUT_DEFAULT, &error);
    must(error);
    return g_bytes_get_size(bytes);
}

static gsize write_raw(const Sample *sample)
{
    return write_file(sample, sample->content);
}

static gsize write_xml(const Sample *sample)
{
    return write_file(sample, sample->xml);
}

static gsize read_file(const Sample *sample)
{
    int fd = os_open_read(sample->path);
    gssize size = os_read_at(fd, scratch, SCRATCH_SIZE, 0);
    os_close(fd);
    return MAX(size, 0);
}

static gsize read_archive(const Sample *sample)
{
    const XmbChunk *chunk = &archive_item(sample->entry)->record.chunk;
    return MAX(os_read_at(sample->archive->fd, scratch, chunk->size, chunk->offset), 0);
}

/* The first entry stands for all in the stages that are done once. */
static gboolean is_first(const Sample *sample)
{
    return sample->entry->index == 0;
}

static gsize list_folders(const Sample *sample)
{
    g_autoptr(Folder) folder = is_first(sample) ? folder_new("out") : NULL;
    if (folder)
        g_ptr_array_unref(folder_list(folder, NULL, NULL));
    return sample->entry->size;
}

static gsize write_listing(const Sample *sample)
{
    g_autoptr(GBytes) text = is_first(sample) ? listing_write(sample->listing, NULL) : NULL;
    return text ? g_bytes_get_size(text) : 0;
}

static gsize read_listing(const Sample *sample)
{
    if (!is_first(sample))
        return 0;
    listing_free(listing_parse(sample->listing_text, "listing", NULL));
    return g_bytes_get_size(sample->listing_text);
}

static gsize write_archive(const Sample *sample)
{
    guint64 size = is_first(sample) ? sample->archive->info.size : 0;
    g_autoptr(Output) output = size ? output_open("stage.era", OUTPUT_DEFAULT, NULL) : NULL;
    for (guint64 at = 0; at < size; at += ARCHIVE_PIECE_SIZE)
        output_write_at(output, scratch, MIN(ARCHIVE_PIECE_SIZE, size - at), at, NULL);
    return size;
}

/* Each reading follows the writing of its files. */
static const struct {
    Stage stage;
    const char *name;
    gsize (*run)(const Sample *sample);
} STAGES[] = {
    {STAGE_READ_ARCHIVE, "read the archive", read_archive},
    {STAGE_DECRYPT, "decrypt", decrypt_entry},
    {STAGE_ENCRYPT, "encrypt", encrypt_entry},
    {STAGE_HASH_STORED, "Tiger and Adler-32, stored", hash_stored},
    {STAGE_HASH_CONTENT, "Tiger, unpacked", hash_content},
    {STAGE_FINGERPRINT, "XXH3", fingerprint},
    {STAGE_INFLATE, "inflate", inflate_entry},
    {STAGE_DEFLATE, "deflate", deflate_entry},
    {STAGE_TO_XML, "XMB to XML, by its XML", to_xml},
    {STAGE_TO_XMB, "XML to XMB, by its XML", to_xmb},
    {STAGE_WRITE_RAW, "write the files, raw", write_raw},
    {STAGE_READ_RAW, "read them", read_file},
    {STAGE_WRITE_XML, "write the files, as XML", write_xml},
    {STAGE_READ_XML, "read them", read_file},
    {STAGE_LIST, "list their folders", list_folders},
    {STAGE_WRITE_LISTING, "write the listing", write_listing},
    {STAGE_READ_LISTING, "read it", read_listing},
    {STAGE_WRITE_ARCHIVE, "write the archive", write_archive},
};

static void sample_clear(gpointer data)
{
    Sample *sample = data;
    g_bytes_unref(sample->stored);
    g_bytes_unref(sample->content);
    g_bytes_unref(sample->xml);
    g_free(sample->folder);
    g_free(sample->path);
}

static GArray *load_samples(const EraArchive *archive, const Listing *listing, GBytes *listing_text)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    g_array_set_clear_func(samples, sample_clear);
    for (guint i = 0; i < era_archive_count(archive); i++) {
        const EraEntry *entry = era_archive_entry(archive, i);
        Sample sample = {entry, archive_read_stored(archive, entry, FALSE, NULL),
                         era_archive_read(archive, entry, NULL)};
        sample.xml = xmb_is_binary(g_bytes_get_data(sample.content, NULL), entry->size)
                         ? era_archive_read_xml(archive, entry, NULL)
                         : g_bytes_ref(sample.content);
        g_assert(g_bytes_get_size(sample.xml) <= SCRATCH_SIZE);
        sample.path = g_strdelimit(g_strconcat("out/", entry->name, NULL), "\\", '/');
        sample.folder = g_path_get_dirname(sample.path);
        sample.archive = archive;
        sample.listing = listing;
        sample.listing_text = listing_text;
        g_array_append_val(samples, sample);
    }
    return samples;
}

#define ROUNDS 3
/* Each thread takes this many entries in a row, so that two seldom work in one folder. */
#define STRETCH 16

typedef struct {
    const GArray *samples;
    gsize (*run)(const Sample *sample);
    guint8 *scratches;
    guint threads;
    _Atomic gsize bytes;
} Round;

static gboolean run_share(gsize share, guint worker, gpointer data, GError **error)
{
    Round *round = data;
    scratch = round->scratches + (gsize)worker * SCRATCH_SIZE;
    gsize bytes = 0;
    for (guint i = 0; i < round->samples->len; i++)
        if (i / STRETCH % round->threads == share)
            bytes += round->run(&g_array_index(round->samples, Sample, i));
    round->bytes += bytes;
    return TRUE;
}

/* The processor time of a stage, which leaves out all waiting. */
static double time_stage(Round *round, Stage stage, guint threads)
{
    g_autoptr(EraTask) task = era_task_new(NULL, NULL);
    era_task_set_jobs(task, threads);
    round->threads = threads;
    double times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        if (stage == STAGE_WRITE_RAW || stage == STAGE_WRITE_XML)
            folder_remove_all("out");
        round->bytes = 0;
        double start = cpu_now();
        task_run(task, threads, run_share, round, NULL);
        times[i] = cpu_now() - start;
    }
    return median(times, ROUNDS);
}

void measure_stages(const char *path, double seconds[N_STAGES])
{
    g_autoptr(GError) error = NULL;
    g_autoptr(EraArchive) archive = era_archive_open(path, &error);
    must(error);
    const EraExtractOptions options = {
        .output = "listed", .listing_only = TRUE, .existing = ERA_EXISTING_REPLACE};
    g_autoptr(EraExtractResult) result = era_archive_extract(archive, &options, NULL, &error);
    must(error);
    g_autoptr(Listing) listing = listing_load(result->listing, &error);
    must(error);
    g_autoptr(GBytes) listing_text = listing_write(listing, NULL);
    g_autoptr(GArray) samples = load_samples(archive, listing, listing_text);

    guint cores = g_get_num_processors();
    g_autofree guint8 *scratches = g_malloc0((gsize)cores * SCRATCH_SIZE);
    g_print("\n%-30s %8s %8s %8s %10s\n", "Stage, on one core", "MB", "ms", "MB/s", "on all, ms");
    for (gsize i = 0; i < G_N_ELEMENTS(STAGES); i++) {
        Stage stage = STAGES[i].stage;
        Round round = {samples, STAGES[i].run, scratches};
        double alone = time_stage(&round, stage, 1);
        seconds[stage] = time_stage(&round, stage, cores) / cores;
        double size = (double)round.bytes / MB;
        if (size > 0)
            g_print("%-30s %8.1f %8.1f %8.0f %10.1f\n", STAGES[i].name, size, alone * 1e3,
                    size / alone, seconds[stage] * 1e3);
    }
}

void measure_ciphers(void)
{
    g_print("\n%-30s %8s\n", "Cipher, on one core", "MB/s");
    g_autofree guint8 *piece = g_malloc0(ARCHIVE_PIECE_SIZE);
    const Cipher *cipher = NULL;
    for (guint i = 0; (cipher = cipher_version(i)); i++) {
        const gsize rounds = 256;
        double start = cpu_now();
        for (gsize round = 0; round < rounds; round++)
            cipher_run(cipher, cipher->decrypt, piece, ARCHIVE_PIECE_SIZE, 0);
        g_print("%-30s %8.0f\n", cipher->name,
                (double)(rounds * ARCHIVE_PIECE_SIZE) / MB / (cpu_now() - start));
    }
}
