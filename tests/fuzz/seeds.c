#include "seeds.h"

#include "archive/format.h"
#include "base/cursor.h"
#include "base/name.h"
#include "base/text.h"
#include "container/deflate.h"
#include "edit/step.h"
#include "game/hwmod.h"
#include "model-seeds.h"
#include "patcher/pe-builder.h"
#include "promises/invented.h"
#include "seeds-pictures.h"
#include "support.h"

#include <era/archive.h>
#include <era/file-names.h>
#include <zlib.h>

/* Small inputs run faster, and each mutation is likelier to hit something that matters. */
#define MAX_DOCUMENT 2000

/* Every type of value, and the syntax that the invented game has no use for. */
static const char VARIED[] =
    "\n<?xml version='1.0' encoding=\"us-ascii\"?>\r\n<!-- c --><?pi x?>\n"
    "<A xmlns='u' xmlns:x='v' x:t=' a&#10;b '>\r\n\t<B n='-5' big='4000000000' s='007'>1.15</B>"
    "<C>true</C><D>0.1234567</D><E>0.123456789012345</E><F>1,2.5,-3</F><G>0.0710001</G>\n"
    "<H>caf\xC3\xA9 &lt;&#x1F600;<![CDATA[ <x> ]]></H><I/><J>ab<K />c</J>\n</A>";

static void add_text(GPtrArray *seeds, const char *text)
{
    g_ptr_array_add(seeds, g_bytes_new(text, strlen(text)));
}

static void add_in_every_encoding(GPtrArray *seeds, const char *text)
{
    static const TextForm FORMS[] = {
        {TEXT_UTF8},           {TEXT_UTF8, TRUE},   {TEXT_UTF16_LE, TRUE},
        {TEXT_UTF16_BE, TRUE}, {TEXT_WINDOWS_1252}, {TEXT_UTF16_LE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
        g_ptr_array_add(seeds, text_encode(text, strlen(text), FORMS[i], NULL));
}

static void add_documents(GPtrArray *seeds)
{
    g_auto(GStrv) names = g_strsplit(test_list(test_data("game")), "\n", -1);
    g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
    for (char **name = names; *name; name++) {
        if (!era_name_is_document(*name))
            continue;
        const char *text = test_read(test_data(test_format("game/%s", *name)));
        /* Files of about one size are mostly one file with other names in it. */
        if (strlen(text) < MAX_DOCUMENT &&
            g_hash_table_add(sizes, GSIZE_TO_POINTER(strlen(text) / 64)))
            add_text(seeds, text);
    }
    add_text(seeds, VARIED);
}

static void seed_xml(GPtrArray *seeds)
{
    add_documents(seeds);
    add_in_every_encoding(seeds, VARIED);
}

static void replace(GPtrArray *seeds, guint index, GBytes *bytes)
{
    g_assert_nonnull(bytes);
    g_bytes_unref(seeds->pdata[index]);
    seeds->pdata[index] = bytes;
}

static void add_compiled(GPtrArray *seeds)
{
    add_documents(seeds);
    add_text(seeds, VARIED);
    for (guint i = 0; i < seeds->len; i++) {
        g_autoptr(XmbDocument) document = xmb_document_parse(seeds->pdata[i], "seed", NULL);
        replace(seeds, i,
                xmb_document_write(document, i % 2 ? XMB_FORMAT_XMB : XMB_FORMAT_XMB_X360, NULL));
    }
}

static void seed_xmb(GPtrArray *seeds)
{
    add_compiled(seeds);
    for (guint i = 0; i < seeds->len; i++) {
        g_autoptr(XmbEcf) ecf = xmb_ecf_parse(seeds->pdata[i], NULL);
        replace(seeds, i, xmb_ecf_chunk_read(ecf, xmb_ecf_chunk(ecf, 0), NULL));
    }
}

static void seed_ecf(GPtrArray *seeds)
{
    add_compiled(seeds);
    const XmbChunkSource chunks[] = {
        {{.id = 1, .align = 4}, seeds->pdata[0]},
        {{.id = 2, .method = XMB_METHOD_DEFLATE_STREAM}, seeds->pdata[1]},
        {{.id = 3, .flags = XMB_CHUNK_DEFLATE_STREAM}, seeds->pdata[2]},
    };
    g_ptr_array_add(seeds, xmb_ecf_write(XMB_ECF_KIND_MODEL, 8, chunks, 3, NULL));
}

/* The same stream in the mode that only the game's own tools write, as one piece. */
static GBytes *stream_in_pieces(GBytes *whole)
{
    const guint8 *data = g_bytes_get_data(whole, NULL);
    StreamHeader header;
    g_assert_true(stream_header_read(data, &header, NULL));
    gsize size = 2 * STREAM_HEADER_SIZE + header.packed_size + 12;
    guint8 *out = g_malloc(size);
    stream_header_write(out, &(StreamHeader){.mode = STREAM_PIECES});
    guint8 *at = out + STREAM_HEADER_SIZE;
    store_u32(at, (guint32)(header.packed_size << 16 | (header.packed_size ^ 0xFFFF)), ORDER_BIG);
    memcpy(at + 4, data + STREAM_HEADER_SIZE, header.packed_size);
    at += 4 + header.packed_size;
    store_u32(at, 0xFFFF, ORDER_BIG);
    store_u32(at + 4, STREAM_END_MARKER, ORDER_BIG);
    header.mode = STREAM_CLOSING;
    stream_header_write(at + 8, &header);
    return g_bytes_new_take(out, size);
}

static void seed_deflate(GPtrArray *seeds)
{
    add_documents(seeds);
    for (guint i = 0; i < seeds->len; i++) {
        gsize size;
        const void *data = g_bytes_get_data(seeds->pdata[i], &size);
        replace(seeds, i, stream_pack(data, size, (int)i % 7));
        if (i % 2)
            replace(seeds, i, stream_in_pieces(seeds->pdata[i]));
    }
}

static void seed_manifest(GPtrArray *seeds)
{
    add_in_every_encoding(seeds,
                          "; a comment\r\nC:\\Mods\\Caf\xC3\xA9\\ModData\\\r\n\r\n"
                          ";Z:\\home\\deck\\off\n \"D:/a b\" \r/unix\n\\\\host\\x\nrelative");
}

static void seed_steam(GPtrArray *seeds)
{
    add_in_every_encoding(
        seeds, "\"libraryfolders\"\n{\n\t\"0\"\n\t{\n\t\t\"path\"\t\"C:\\\\Caf\xC3\xA9\"\n"
               "\t\t\"apps\" { 459220 \"1\" }\n\t}\n// old\n\t\"1\" \"/b \\\"c\\\"\"\n}");
}

static void seed_csv(GPtrArray *seeds)
{
    add_in_every_encoding(
        seeds, "squad,DisplayName,Cost[Supplies],'@dbid\r\na,\"'=b, \"\"c\"\"\",1.5,7\r\n");
    add_in_every_encoding(
        seeds, "Title;;\n\nWeapon[a#2]/MaxRange;object;Effect[#last]/@x\n1.250,5;\xC3\xA9;-1E3\n");
}

static void seed_hwmod(GPtrArray *seeds)
{
    const Hwmod hwmod = {NULL, "Caf\xC3\xA9", "A & B", "1.2", "Two\nlines", "b.png", "i.ico"};
    g_ptr_array_add(seeds, hwmod_format(hwmod, "name", NULL));
    add_in_every_encoding(seeds, "<HWMod><RequiredData><Title>T</Title><Author>A</Author>"
                                 "<Version>1</Version></RequiredData><ModID>0</ModID></HWMod>");
}

static void add_kept(GPtrArray *seeds, GBytes *bytes)
{
    g_ptr_array_add(seeds, g_bytes_ref(bytes));
}

/* Builds `name`.era, unencrypted, from a folder of the invented game. */
static const char *build_archive(const char *name, const char *folder, int level)
{
    const EraBuildOptions options = {test_format("%s.era", name), .plain = TRUE, .level = level};
    g_autoptr(EraBuildResult) built = era_archive_build(test_data(folder), &options, NULL, NULL);
    g_assert_nonnull(built);
    return options.output;
}

/* With the header's 7 KiB of padding cut out, since most mutations would be lost in it. */
static GBytes *compact_archive(const char *path)
{
    enum {
        KEPT = 64,
        CUT = ARCHIVE_HEADER_SIZE - KEPT
    };
    GByteArray *file = g_bytes_unref_to_array(g_bytes_ref(test_read_bytes(path)));
    EcfHeader header;
    g_assert_true(ecf_header_read(file->data, file->len, &header, NULL));
    g_byte_array_remove_range(file, KEPT, CUT);
    guint32 end = 0;
    for (gsize i = 0; i < header.n_chunks; i++) {
        guint8 *record = file->data + KEPT + i * ARCHIVE_RECORD_SIZE;
        XmbChunk chunk = ecf_record_read(record);
        chunk.offset -= CUT;
        ecf_record_write(record, &chunk);
        end = MAX(end, chunk.offset + chunk.size);
    }
    header.header_size = KEPT;
    header.file_size = (guint32)align_up(end, 64);
    ecf_header_write(file->data, &header);
    return g_byte_array_free_to_bytes(g_byte_array_set_size(file, header.file_size));
}

static void seed_archive(GPtrArray *seeds)
{
    g_ptr_array_add(seeds, compact_archive(build_archive("packed", "game/root_update", 0)));
    g_ptr_array_add(seeds, compact_archive(build_archive("stored", "game/root_update", -1)));
    g_ptr_array_add(seeds, compact_archive(build_archive("small", "game/root/startup", 0)));
}

static void seed_listing(GPtrArray *seeds)
{
    g_autoptr(EraArchive) archive =
        era_archive_open(build_archive("a", "game/root_update", 0), NULL);
    const EraExtractOptions options = {.only = (const char *const[]){"data", NULL}};
    g_autoptr(EraExtractResult) result = era_archive_extract(archive, &options, NULL, NULL);
    add_kept(seeds, test_read_bytes(result->listing));
    add_in_every_encoding(
        seeds, "<EraArchive><Files><chunk fileDateTime='2017-01-01 00:00:00Z' id='1F' align='4' "
               "name='./a/b.txt' Compression='DeflateRaw' /><chunk name='c.xml' xmb='x360' "
               "entry='d' /></Files><LocalFiles><file name='a\\b.txt'>one\r\n<![CDATA[two]]></file>"
               "</LocalFiles></EraArchive>");
}

static void seed_datatree(GPtrArray *seeds)
{
    g_autoptr(GString) big = g_string_new(INVENTED_MATERIALS);
    g_string_replace(big, "<Materials>", "<Materials byteOrder='big'>", 1);
    add_kept(seeds, invented_tree(INVENTED_MATERIALS));
    add_kept(seeds, invented_tree(big->str));
    add_text(seeds, INVENTED_MATERIALS);
}

static void seed_dds(GPtrArray *seeds)
{
    static const char *const FORMATS[] = {NULL, "DX10", "DXT1", "DXT3", "DXT5", "BC5U", "q\0\0"};
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++)
        add_kept(seeds, invented_texture(FORMATS[i]));
}

static void seed_scaleform(GPtrArray *seeds)
{
    gsize size;
    const guint8 *plain = g_bytes_get_data(invented_menu(), &size);
    guint8 packed[128] = {'C'};
    memcpy(packed + 1, plain + 1, 7);
    uLongf packed_size = sizeof packed - 8;
    g_assert_cmpint(compress(packed + 8, &packed_size, plain + 8, (uLong)size - 8), ==, Z_OK);
    g_ptr_array_add(seeds, g_bytes_new(plain, size));
    g_ptr_array_add(seeds, g_bytes_new(packed, 8 + packed_size));
}

static void seed_pe(GPtrArray *seeds)
{
    g_ptr_array_add(seeds, g_byte_array_free_to_bytes(fake_exe_new(1)));
}

/* A base and two versions, with a NUL between them. */
static void seed_merge(GPtrArray *seeds)
{
    add_documents(seeds);
    add_text(seeds, "<Objects><Object name='a'><Flag>x</Flag><Flag>y</Flag><Cost Type='P'>1</Cost>"
                    "</Object><Object name='b' /></Objects>");
    add_text(seeds, "<TechTree><Tech name='t'><Effects><Effect subtype='LOS' amount='2'><Target>a"
                    "</Target><Target>b</Target></Effect></Effects></Tech></TechTree>");
    add_text(seeds,
             "<TriggerSystem><TriggerGroups><Group ID='0'>1</Group></TriggerGroups>"
             "<TriggerVars><TriggerVar ID='1' Type='Trigger'>1</TriggerVar></TriggerVars>"
             "<Triggers><Trigger ID='1'><TriggerEffectsOnTrue><Effect ID='0'><Input SigID='1'>"
             "1</Input></Effect></TriggerEffectsOnTrue></Trigger></Triggers></TriggerSystem>");
    for (guint i = 0; i < seeds->len; i++) {
        g_autoptr(GByteArray) all = g_byte_array_new();
        for (guint version = 0; version < 3; version++) {
            g_byte_array_append(all, g_bytes_get_data(seeds->pdata[i], NULL),
                                (guint)g_bytes_get_size(seeds->pdata[i]));
            g_byte_array_append(all, (const guint8 *)"", version < 2);
        }
        replace(seeds, i, g_byte_array_free_to_bytes(g_steal_pointer(&all)));
    }
}

static void seed_check(GPtrArray *seeds)
{
    add_documents(seeds);
    add_text(seeds, "<Objects><Object name='a'><Hitponts>1,5</Hitponts><Fuel>1</Feul><Fuel>1</Fuel>"
                    "<Command Tpye='Kill'/><Flag>HasHPBarr</Flag></Object></Objects>");
    add_text(seeds,
             "<TechTree><Tech name='a'><Effects><Effect type='Data' subtype='Damage' "
             "amount='1,5'><Target type='Tech'>a</Target></Effect></Effects></Tech></TechTree>");
}

static void seed_merge_record(GPtrArray *seeds)
{
    add_text(seeds, "<Merge version='2' game='0'><Source path='/a'><File name='a' xxh128='0' "
                    "stamp='1 1' /></Source><Prefer mod='/a' pattern='*' /><Swap><Disabled "
                    "path='/a' /></Swap></Merge>");
    add_text(seeds, test_format("<Merge version='1'><Source path='/a' />"
                                "<File name='data\\a.xml' sha256='%064d' /></Merge>",
                                0));
}

static void seed_history(GPtrArray *seeds)
{
    g_autoptr(GBytes) now = g_bytes_new_static("<A>new</A>", 10);
    g_autoptr(GBytes) before = g_bytes_new_static("<A>the old</A>", 14);
    g_autoptr(Step) step = step_new("Edit a.xml");
    step_add(step, (StepFile){(char *)"data\\a.xml", TRUE, .size = 10}, now, before);
    step_add(step, (StepFile){(char *)"data\\b.xml"}, NULL, before);
    g_ptr_array_add(seeds, step_format(step));
}

static void seed_from_record(GPtrArray *seeds)
{
    add_text(seeds,
             "<From erakit='1'><File name='data\\a%20b.xml' source='1F' hash='2E' /></From>");
}

static void seed_profile(GPtrArray *seeds)
{
    add_text(seeds, "<Profile version='1' name='N' merged='/m'><Mod folder='/a' title='A' "
                    "version='2' /><Prefer mod='/a' pattern='*' /></Profile>");
}

static const struct {
    const char *name;
    void (*add)(GPtrArray *seeds);
} TARGETS[] = {
    {"archive", seed_archive},
    {"datatree", seed_datatree},
    {"dds", seed_dds},
    {"deflate", seed_deflate},
    {"ecf", seed_ecf},
    {"hwmod", seed_hwmod},
    {"csv", seed_csv},
    {"listing", seed_listing},
    {"manifest", seed_manifest},
    {"merge", seed_merge},
    {"merge-record", seed_merge_record},
    {"pe", seed_pe},
    {"picture", seed_picture},
    {"terrain", seed_terrain},
    {"scaleform", seed_scaleform},
    {"steam", seed_steam},
    {"spot", seed_xml},
    {"xmb", seed_xmb},
    {"xml", seed_xml},
    {"animation", seed_animation},
    {"gltf", seed_gltf},
    {"model", seed_model},
    {"visual", seed_visual},
    {"from-record", seed_from_record},
    {"history", seed_history},
    {"profile", seed_profile},
    {"check", seed_check},
};

GPtrArray *seeds_for(const char *name)
{
    GPtrArray *seeds = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (gsize i = 0; i < G_N_ELEMENTS(TARGETS); i++)
        if (g_str_equal(TARGETS[i].name, name))
            TARGETS[i].add(seeds);
    if (seeds->len == 0)
        g_error("seeds.c has no seeds for %s", name);
    return seeds;
}
