/* The benchmark. Each section runs in an empty folder of its own, which is the current one. */
#pragma once

#include <era/archive.h>

#define SAMPLES SOURCE_ROOT "/../shared/samples"
#define MB 1e6
#define MIB ((gsize)1024 * 1024)

/* Each prints a table, and returns FALSE if a figure misses its bound. */
gboolean bench_jobs(void);
gboolean bench_scaling(void);
gboolean bench_large(void);
gboolean bench_open(void);
gboolean bench_samples(void);
gboolean bench_models(void);
gboolean bench_textures(void);
gboolean bench_merge(void);
gboolean bench_clone(void);
gboolean bench_check(void);
gboolean bench_records(void);

/* measure.c */

typedef struct {
    double wall; /* seconds */
    double cpu;
    double peak; /* MiB */
} Measure;

/* Runs erakit `runs` times and gives the median times and the highest peak. Before each run it
 * removes `out`. It ends the benchmark if erakit fails. */
#define measure(runs, ...) measure_list(runs, (const char *const[]){__VA_ARGS__, NULL})
Measure measure_list(guint runs, const char *const *arguments);
/* The other end: runs `argv` and prints what it took. */
int measure_child(char **argv);
extern const char *bench_program;

/* The processor time of this process, in seconds. */
double cpu_now(void);
double median(double *values, guint count);
/* Ends the benchmark if there is an error. */
void must(const GError *error);
/* "", or a remark that the bound was missed, which also clears `met`. */
const char *verdict(gboolean holds, gboolean *met);

/* generate.c. The same bytes every time. */

void save_text(const char *path, const GString *text);
/* 4,500 documents in 2,500 folders, most of them tiny, as in the game's `root.era`. */
void generate_documents(const char *folder);
/* A file of any size that packs to about half, or with `incompressible` not at all. */
void generate_art(const char *path, guint64 size, gboolean incompressible);

/* stages.c */

typedef enum {
    STAGE_READ_ARCHIVE,
    STAGE_DECRYPT,
    STAGE_HASH_STORED,
    STAGE_INFLATE,
    STAGE_TO_XML,
    STAGE_FINGERPRINT,
    STAGE_WRITE_RAW,
    STAGE_WRITE_XML,
    STAGE_READ_RAW,
    STAGE_READ_XML,
    STAGE_TO_XMB,
    STAGE_HASH_CONTENT,
    STAGE_DEFLATE,
    STAGE_ENCRYPT,
    STAGE_LIST,
    STAGE_WRITE_LISTING,
    STAGE_READ_LISTING,
    STAGE_WRITE_ARCHIVE,
    N_STAGES,
} Stage;

/* Runs each stage alone over all entries of the archive, on all cores, and gives the time that it
 * would take if they shared it evenly and none ever waited. */
void measure_stages(const char *path, double seconds[N_STAGES]);
void measure_ciphers(void);
