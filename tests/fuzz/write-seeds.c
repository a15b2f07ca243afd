/* write-seeds NAME FOLDER: saves the seeds of a target, for libFuzzer. */
#include "seeds.h"
#include "support.h"

static const char *target;
static char *folder;

static void write_seeds(void)
{
    g_autoptr(GPtrArray) seeds = seeds_for(target);
    for (guint i = 0; i < seeds->len; i++) {
        gsize size;
        const void *data = g_bytes_get_data(seeds->pdata[i], &size);
        test_write_bytes(test_format("%s/seed-%u", folder, i), data, size);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 3);
    target = argv[1];
    folder = g_canonicalize_filename(argv[2], NULL);
    test_add("/write-seeds", write_seeds);
    return g_test_run();
}
