/* Promises 3 and 6: whichever command meets a file that is made to do harm refuses it by name,
 * within a second of processor time and 256 MB, and leaves no file half made. */
#include "process.h"
#include "world.h"

#include "document/binary.h"
#include "system/folder.h"
#include "system/os.h"

#include <string.h>
#include <unistd.h>
#include <xmb/ecf.h>

#define HOSTILE "E/data/techs.xml"

/* Each way to a document. Those that only look for something go on without it, with a warning. */
static const struct {
    const char *line;
    int status;
    gboolean only_xml;
} DOORS[] = {
    {"get " HOSTILE " /", 1},
    {"set " HOSTILE " /* x", 1},
    {"to-xml " HOSTILE " -o out.xml", 1},
    {"to-xmb " HOSTILE " -o out.xmb", 1},
    {"diff items.xml " HOSTILE, 2},
    {"check E", 1},
    {"mod merge E F -o out --strict", 1},
    {"mod command E league_bldg_barracks_01 --position 1 --train thorn_veh_giant_01", 1},
    {"mod status G", 0, TRUE},
    {"build E", 1, TRUE},
    {"build listed.eradef", 1, TRUE},
    {"ecf pack listed.eradef", 1, TRUE},
};

/* Those of an XMB inside an archive. */
static const char *const ARCHIVE_DOORS[] = {
    "verify E.era",
    "cat E.era data/techs.xml",
    "extract E.era -o out",
    "game cat data/techs.xml --game evil",
    "game extract data -o current --game evil",
    "mod add C data/techs.xml --game evil",
};

static void try_every_door(GBytes *file, const char *why)
{
    world_get();
    gsize size;
    const void *data = g_bytes_get_data(file, &size);
    gboolean binary = xmb_is_binary(data, size);
    test_write_bytes(HOSTILE, data, size);
    test_write_bytes("listed.eradef", data, size);
    test_write_bytes("G/G.hwmod", data, size);
    test_write("G/ModData/data/notes.txt", "");
    test_copy(test_data("game/root/data/techs.xml"), "F/data/techs.xml");
    test_replace("F/data/techs.xml", "<Tech ", "<Tech Scale=\"2\" ");

    Snapshot *before = snapshot_take();
    for (gsize i = 0; i < G_N_ELEMENTS(DOORS); i++)
        if (!binary || !DOORS[i].only_xml)
            process_assert_refused(DOORS[i].line, DOORS[i].status, why);
    snapshot_assert_same(snapshot_take(), before, why);
    if (!binary)
        return;

    test_write_bytes("packed/data/techs.xml.xmb", data, size);
    world_run(0, "build packed -o E.era");
    test_copy("E.era", "evil/root.era");
    for (gsize i = 0; i < G_N_ELEMENTS(ARCHIVE_DOORS); i++)
        process_assert_refused(ARCHIVE_DOORS[i], 1, why);
    g_assert_true(g_bytes_equal(test_read_bytes("out/data/techs.xml.xmb"), file));
}

/* XMB, in the Xbox 360's layout, in which all is 32-bit words */

enum {
    HEADER_WORDS = 5,
    NODE_WORDS = 7,
    NAME_WORD = 0x88000000,
    TEXT_WORD = NAME_WORD + 2,
};

typedef struct {
    guint32 nodes;
    guint32 fan;  /* children of each node but the last; 0 for all others as the root's */
    guint32 step; /* from a node to each of those */
    guint32 stated_nodes;
    char name;
    guint32 text_length; /* of one text that every node has */
} Shape;

static void put(guint8 *body, gsize word, guint32 value)
{
    store_u32(body + 4 * word, value, ORDER_BIG);
}

static GBytes *forge(Shape shape)
{
    gsize lists = HEADER_WORDS + (gsize)NODE_WORDS * shape.nodes;
    gsize pool = 4 * (lists + (gsize)MAX(shape.fan, 1) * shape.nodes);
    gsize size = pool + shape.text_length + 3;
    guint8 *body = g_malloc0(size);
    const gsize header[] = {BINARY_MAGIC, MAX(shape.stated_nodes, shape.nodes), 4 * HEADER_WORDS,
                            size - pool, pool};
    for (gsize i = 0; i < HEADER_WORDS; i++)
        put(body, i, (guint32)header[i]);
    body[pool] = shape.name ? shape.name : 'A';
    memset(body + pool + 2, 'x', shape.text_length);

    for (guint32 i = 0; i < shape.nodes; i++) {
        gsize node = HEADER_WORDS + (gsize)NODE_WORDS * i;
        guint32 children = shape.fan ? shape.fan * (i + 1 < shape.nodes) : (shape.nodes - 1) * !i;
        put(body, node + 1, NAME_WORD);
        put(body, node + 2, TEXT_WORD);
        put(body, node + 5, children);
        put(body, node + 6, (guint32)(4 * lists));
        for (guint32 child = 0; child < children; child++)
            put(body, lists++, shape.fan ? i + shape.step : child + 1);
    }
    g_autoptr(GBytes) content = g_bytes_new_take(body, size);
    const XmbChunkSource source = {
        {.id = BINARY_CHUNK_ID, .align = 4, .flags = XMB_CHUNK_DEFLATE_STREAM}, content};
    return test_keep(xmb_ecf_write(XMB_ECF_KIND_XMB, 0, &source, 1, NULL),
                     (GDestroyNotify)g_bytes_unref);
}

static void test_cycle(void)
{
    try_every_door(forge((Shape){.nodes = 2, .fan = 1}), "lies inside itself");
}

/* As XML it would have 2 to the power of 100 elements. */
static void test_two_parents(void)
{
    try_every_door(forge((Shape){.nodes = 100, .fan = 2, .step = 1}), "two parents");
}

static void test_huge_string_a_million_times(void)
{
    try_every_door(forge((Shape){.nodes = 1000000, .text_length = 1 << 20}), "256 MiB");
}

static void test_count_beyond_the_file(void)
{
    try_every_door(forge((Shape){.nodes = 1, .stated_nodes = G_MAXUINT32}), "do not fit");
}

static void test_no_xml_name(void)
{
    try_every_door(forge((Shape){.nodes = 1, .name = '<'}), "cannot be the name");
}

static void test_deep_xmb(void)
{
    try_every_door(forge((Shape){.nodes = 20000, .fan = 1, .step = 1}), "256 levels");
}

/* XML */

static void try_text(const char *text, const char *why)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    try_every_door(bytes, why);
}

static void test_entities(void)
{
    g_autoptr(GString) text = g_string_new("<?xml version='1.0'?>\n<!DOCTYPE A [\n"
                                           "<!ENTITY e0 SYSTEM 'items.xml'>\n");
    for (int i = 1; i < 60; i++)
        g_string_append_printf(text, "<!ENTITY e%d '&e%d;&e%d;'>\n", i, i - 1, i - 1);
    try_text(g_string_append(text, "]><A>&e59;</A>")->str, "<!DOCTYPE>");
}

static void test_deep_xml(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 200000; i++)
        g_string_append(text, "<A>");
    try_text(text->str, "256 levels");
}

/* Promise 5: the first mistake, in the same words, from every command. */
static void test_malformed(void)
{
    try_text("<Techs>\n\t<Command>\n\t</Comand></Command>\n\t<A b=1>\n</Techs>",
             "</Comand> does not close <Command> (opened on line 2)");
}

/* Promise 3: a link in the place of a file that a job writes, or of a folder above it */

static void try_link(const Job *job, const char *link, const char *target)
{
    world_get();
    test_write("outside/mine.txt", "mine");
    g_autofree char *folder = g_path_get_dirname(link);
    g_autofree char *absolute = g_canonicalize_filename(target, NULL);
    g_assert_true(folder_remove_all(link) && os_make_folders(folder));
    g_assert_no_errno(symlink(absolute, link));
    g_test_message("%s: %s leads to %s", job->line, link, target);
    world_try(world_line_with(job, "--force"));
    g_assert_cmpstr(test_list("outside"), ==, "mine.txt\n");
    g_assert_cmpstr(test_read("outside/mine.txt"), ==, "mine");
}

/* The first part of each path is the user's own choice, and may be a link. */
static void test_links_in_the_target(void)
{
    for (const Job *job = JOBS; job->line; job++) {
        if (job->kind == JOB_READS)
            continue;
        for (const char *const *path = world_new_files(job); *path; path++) {
            if (!strchr(*path, '/'))
                continue;
            try_link(job, *path, "outside/mine.txt");
            try_link(job, *path, "outside/new.txt");
            g_autofree char *folder = g_path_get_dirname(*path);
            if (strchr(folder, '/'))
                try_link(job, folder, "outside");
        }
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/hostile/cycle", test_cycle);
    test_add("/hostile/two-parents", test_two_parents);
    test_add("/hostile/huge-string-a-million-times", test_huge_string_a_million_times);
    test_add("/hostile/count-beyond-the-file", test_count_beyond_the_file);
    test_add("/hostile/no-xml-name", test_no_xml_name);
    test_add("/hostile/deep-xmb", test_deep_xmb);
    test_add("/hostile/entities", test_entities);
    test_add("/hostile/deep-xml", test_deep_xml);
    test_add("/hostile/malformed", test_malformed);
    test_add("/hostile/links-in-the-target", test_links_in_the_target);
    return g_test_run();
}
