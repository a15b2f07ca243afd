/* Whole jobs against the ceiling that their stages imply, and the jobs on the real game's files. */
#include "bench.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#define MOST_MEMORY 128
#define BIT(stage) (1U << STAGE_##stage)

#define READING (BIT(READ_ARCHIVE) | BIT(DECRYPT))
#define UNPACKING (READING | BIT(HASH_STORED) | BIT(INFLATE) | BIT(WRITE_LISTING))
/* The copy by which edits are carried over to an update of the game. */
#define KEEPING BIT(WRITE_ARCHIVE)
#define BUILDING (BIT(LIST) | BIT(HASH_STORED) | BIT(ENCRYPT) | BIT(WRITE_ARCHIVE))
#define PACKING (BUILDING | BIT(READ_RAW) | BIT(HASH_CONTENT) | BIT(DEFLATE))
#define COPYING (BUILDING | BIT(READ_XML) | BIT(FINGERPRINT) | READING | BIT(READ_LISTING))

static void print_head(void)
{
    g_print("\n%-30s %8s %8s %8s %8s %8s\n", "Job", "ms", "cpu ms", "ceiling", "reached", "MiB");
}

/* `share` of the stage from XML to XMB belongs to the job, too. */
static void print_job(const char *name, Measure run, const double *seconds, guint stages,
                      double share, gboolean *met)
{
    double least = share * seconds[STAGE_TO_XMB];
    for (guint stage = 0; stage < N_STAGES; stage++)
        least += stages >> stage & 1 ? seconds[stage] : 0;
    least += measure(9, "--version").wall;
    g_print("%-30s %8.0f %8.0f %8.0f %7.0f%% %8.0f%s\n", name, run.wall * 1e3, run.cpu * 1e3,
            least * 1e3, 100 * least / run.wall, run.peak, verdict(run.peak < MOST_MEMORY, met));
}

/* The part of all XML that the edited file is. */
static double edit_objects(void)
{
    g_autoptr(EraArchive) archive = era_archive_open("root.era", NULL);
    const EraExtractOptions options = {.output = "xml"};
    g_autoptr(EraExtractResult) result = era_archive_extract(archive, &options, NULL, NULL);
    measure(1, "set", "xml/data/objects.xml", "/Objects/Object[1500]/@name", "edited");
    OsInfo info;
    os_stat("xml/data/objects.xml", &info);
    return (double)info.size / (double)result->bytes;
}

/* On the root.era in the current folder. */
static void document_jobs(gboolean *met)
{
    measure(1, "extract", "root.era", "--raw", "-o", "raw");
    double share = edit_objects();
    double seconds[N_STAGES];
    measure_stages("root.era", seconds);

    print_head();
    print_job("extract to XML", measure(5, "extract", "root.era", "-o", "out"), seconds,
              UNPACKING | KEEPING | BIT(TO_XML) | BIT(FINGERPRINT) | BIT(WRITE_XML), 0, met);
    print_job("extract raw", measure(5, "extract", "root.era", "--raw", "-o", "out"), seconds,
              UNPACKING | KEEPING | BIT(WRITE_RAW), 0, met);
    print_job("build afresh from raw", measure(5, "build", "raw", "--fresh", "-o", "out"), seconds,
              PACKING | BIT(READ_LISTING), 0, met);
    print_job("rebuild after one edit", measure(5, "build", "xml", "-o", "out"), seconds, COPYING,
              share, met);
    print_job("build, compiling all", measure(3, "build", "xml", "--fresh", "-o", "out"), seconds,
              (PACKING & ~BIT(READ_RAW)) | BIT(READ_XML) | BIT(READ_LISTING), 1, met);
}

static void art_jobs(gboolean *met)
{
    g_print("\n== 180 MB of art\n");
    for (int i = 0; i < 3000; i++) {
        g_autofree char *path = g_strdup_printf("art/%d/%d.ddx", i / 50, i);
        generate_art(path, i % 10 ? 28000 : 350000, FALSE);
    }
    measure(1, "build", "art", "-o", "art.era");
    double seconds[N_STAGES];
    measure_stages("art.era", seconds);

    print_head();
    print_job("extract", measure(3, "extract", "art.era", "-o", "out"), seconds,
              UNPACKING | BIT(FINGERPRINT) | BIT(WRITE_RAW), 0, met);
    print_job("build", measure(3, "build", "art", "-o", "out"), seconds, PACKING, 0, met);
}

gboolean bench_jobs(void)
{
    gboolean met = TRUE;
    measure_ciphers();
    g_print("\n== 4,500 documents\n");
    generate_documents("sources");
    measure(1, "build", "sources", "-o", "root.era");
    document_jobs(&met);
    art_jobs(&met);
    return met;
}

static void print_sample(const char *name, Measure run, double bound, gboolean *met)
{
    g_print("%-30s %8.0f %8.0f %8.0f %8.0f%s\n", name, run.wall * 1e3, run.cpu * 1e3, bound * 1e3,
            run.peak, verdict(run.wall < bound, met));
}

gboolean bench_samples(void)
{
    static const char GAME[] = SAMPLES "/game";
    static const char ROOT[] = SAMPLES "/game/root.era";
    static const char BALANCE[] = SAMPLES "/mods/balance";
    static const char OBJECTS[] = SAMPLES "/mods/balance/data/objects.xml";
    static const char TWEAKS[] = SAMPLES "/mods/tweaks";
    static const char QOL[] = SAMPLES "/mods/qol";
    g_print("\n== Real mods\n");
    if (os_kind(ROOT) != OS_FILE) {
        g_print("Skipped: the samples of the real game are absent.\n");
        return TRUE;
    }
    gboolean met = TRUE;
    measure(1, "extract", ROOT, "--only", "data/objects.xml");
    g_print("\n%-30s %8s %8s %8s %8s\n", "Job", "ms", "cpu ms", "bound", "MiB");
    print_sample("diff two objects.xml", measure(5, "diff", "root/data/objects.xml", OBJECTS), 1,
                 &met);
    print_sample("check a mod of 49 files", measure(5, "check", BALANCE, "--game", GAME), 1, &met);
    print_sample("merge three mods",
                 measure(5, "mod", "merge", BALANCE, TWEAKS, QOL, "-o", "out", "--game", GAME), 2,
                 &met);

    g_print("\n== The real root.era\n");
    g_autoptr(GBytes) archive = input_read(ROOT, G_MAXUINT32, NULL);
    if (!archive || !output_save_bytes("root.era", archive, OUTPUT_DEFAULT, NULL))
        g_error("cannot copy %s", ROOT);
    document_jobs(&met);
    return met;
}
