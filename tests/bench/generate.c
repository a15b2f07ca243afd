#include "bench.h"
#include "system/output.h"

#include <string.h>

#define POOL_SIZE (8 * MIB)

void save_text(const char *path, const GString *text)
{
    g_autoptr(GError) error = NULL;
    output_save(path, text->str, text->len, OUTPUT_PARENTS | OUTPUT_REPLACE, &error);
    must(error);
}

static void append_field(GString *xml, GRand *rand)
{
    static const char *const NAMES[] = {"Hitpoints", "Velocity", "Flag",   "Sound",
                                        "Command",   "Offset",   "Target", "Lifetime"};
    int kind = g_rand_int_range(rand, 0, G_N_ELEMENTS(NAMES));
    /* Small numbers are the most common, as in real tables. */
    int number = g_rand_int_range(rand, 0, 1 << g_rand_int_range(rand, 1, 13));
    g_string_append_printf(xml, "<%s", NAMES[kind]);
    if (kind % 2)
        g_string_append_printf(xml, " Type=\"kind%d\" Weight=\"%d\"", number % 7, number % 100);
    if (kind < 2)
        g_string_append_printf(xml, ">%d.%d5", number, number % 10);
    else if (kind == 5)
        g_string_append_printf(xml, ">%d.5,0,-%d.25", number % 9, number % 30);
    else
        g_string_append_printf(xml, ">league_unit_%d", number);
    g_string_append_printf(xml, "</%s>\n", NAMES[kind]);
}

static void generate_document(const char *path, int records, GRand *rand)
{
    g_autoptr(GString) xml = g_string_new("<Objects>\n");
    for (int i = 0; i < records; i++) {
        g_string_append_printf(xml, "<Object name=\"object_%d\">\n", i);
        for (int field = 0; field < 10; field++)
            append_field(xml, rand);
        g_string_append(xml, "</Object>\n");
    }
    save_text(path, g_string_append(xml, "</Objects>"));
}

void generate_documents(const char *folder)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 4500; i++) {
        g_autofree char *path =
            g_strdup_printf("%s/art/set%d/unit%d/part%d.vis", folder, i / 90, i * 5 / 9, i);
        generate_document(path, i % 150 == 0 ? 1500 : i % 5 == 0 ? 90 : 1, rand);
    }
    g_autofree char *objects = g_build_filename(folder, "data", "objects.xml", NULL);
    generate_document(objects, 3000, rand);
}

/* Noise, in which half the stretches repeat something that came shortly before. */
static guint8 *make_pool(gboolean incompressible)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    guint8 *pool = g_malloc(POOL_SIZE);
    for (gsize at = 0; at < POOL_SIZE; at += 8) {
        const guint32 random[] = {g_rand_int(rand), g_rand_int(rand)};
        gboolean repeat = !incompressible && at > 8192 && random[0] % 3 != 0;
        memcpy(pool + at, repeat ? pool + at - 8 * (1 + random[1] % 1024) : (const guint8 *)random,
               8);
    }
    return pool;
}

void generate_art(const char *path, guint64 size, gboolean incompressible)
{
    static guint8 *pools[2];
    static gsize next;
    if (!pools[incompressible])
        pools[incompressible] = make_pool(incompressible);

    g_autoptr(GError) error = NULL;
    g_autoptr(Output) output = output_open(path, OUTPUT_PARENTS, &error);
    must(error);
    for (gsize count = 0; size; size -= count, next = (next + count) % POOL_SIZE) {
        count = (gsize)MIN(size, POOL_SIZE - next);
        output_write(output, pools[incompressible] + next, count, &error);
        must(error);
    }
    output_commit(output, &error);
    must(error);
}
