/* Stands in for libFuzzer in the test suite. The argument names the target that it is linked to. */
#include "fuzz.h"
#include "seeds.h"
#include "support.h"

#define MUTATIONS 200

static const char *target;
static const char *kept_folder;

/* In a block of exactly its size, so that ASan sees a read past the end. */
static void run(const void *data, gsize size)
{
    g_autofree guint8 *copy = g_memdup2(size ? data : "", MAX(size, 1));
    g_assert_cmpint(LLVMFuzzerTestOneInput(copy, size), ==, 0);
}

static void run_bytes(GBytes *bytes)
{
    run(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void test_seeds(void)
{
    g_autoptr(GPtrArray) seeds = seeds_for(target);
    run("", 0);
    for (guint i = 0; i < seeds->len; i++)
        run_bytes(seeds->pdata[i]);

    GRand *rand = test_rand();
    for (guint i = 0; i < MUTATIONS && seeds->len; i++) {
        gsize size;
        const void *seed = g_bytes_get_data(seeds->pdata[i % seeds->len], &size);
        g_autofree guint8 *copy = g_memdup2(seed, size);
        gsize at = g_rand_int(rand) % size;
        copy[at] ^= (guint8)(1U << g_rand_int(rand) % 8);
        run(copy, i % 4 ? size : at);
    }
}

static void test_kept(void)
{
    g_auto(GStrv) names = g_strsplit(test_list(kept_folder), "\n", -1);
    for (char **name = names; *name && **name; name++) {
        g_test_message("%s", *name);
        run_bytes(test_read_bytes(test_format("%s/%s", kept_folder, *name)));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 2);
    target = argv[1];
    g_autofree char *seeds = g_strdup_printf("/fuzz/%s/seeds", target);
    g_autofree char *kept = g_strdup_printf("/fuzz/%s/kept", target);
    g_autofree char *folder = g_strdup(test_source(test_format("tests/fuzz/kept/%s", target)));
    kept_folder = folder;
    test_add(seeds, test_seeds);
    if (test_exists(folder))
        test_add(kept, test_kept);
    return g_test_run();
}
