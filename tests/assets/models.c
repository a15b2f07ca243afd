/* ecf unpack and pack, and the materials of a model through convert. */
#include "builder.h"
#include "support.h"

#include <era/assets.h>
#include <string.h>
#include <xmb/datatree.h>
#include <xmb/ecf.h>

static XmbEcf *open_ecf(const char *path)
{
    XmbEcf *ecf = xmb_ecf_parse(test_read_bytes(path), NULL);
    g_assert_nonnull(ecf);
    return test_keep(ecf, (GDestroyNotify)xmb_ecf_free);
}

static GBytes *content_of(const XmbEcf *ecf, guint index)
{
    return keep_bytes(xmb_ecf_chunk_read(ecf, xmb_ecf_chunk(ecf, index), NULL));
}

/* The content of a chunk with the id `except` may differ. */
static void assert_same_chunks(const char *path_a, const char *path_b, guint64 except)
{
    const XmbEcf *a = open_ecf(path_a);
    const XmbEcf *b = open_ecf(path_b);
    g_assert_cmpuint(xmb_ecf_kind(a), ==, xmb_ecf_kind(b));
    g_assert_cmpuint(xmb_ecf_extra_size(a), ==, xmb_ecf_extra_size(b));
    g_assert_cmpuint(xmb_ecf_count(a), ==, xmb_ecf_count(b));
    for (guint i = 0; i < xmb_ecf_count(a); i++) {
        const XmbChunk *x = xmb_ecf_chunk(a, i);
        const XmbChunk *y = xmb_ecf_chunk(b, i);
        g_assert_true(x->id == y->id && x->method == y->method && x->align == y->align &&
                      x->flags == y->flags);
        g_assert_true(x->id == except || g_bytes_equal(content_of(a, i), content_of(b, i)));
    }
}

static void test_unpack_and_pack(void)
{
    write_bytes("art/tank.ugx", fake_model());
    assert_json(erakit(0, "ecf", "unpack", "art/tank.ugx", "-o", "x", "--json"), "ok", "true");
    g_assert_cmpstr(test_list("x"), ==,
                    "tank.ugx.ecfdef\ntank.ugx_00000702.ecf_chunk\ntank.ugx_00000703.ecf_chunk\n"
                    "tank.ugx_00000704.ecf_chunk\n");
    assert_contains(test_read("x/tank.ugx.ecfdef"),
                    "<C id=\"702\" align=\"5\" IsContiguous=\"true\" "
                    "Path=\"tank.ugx_00000702.ecf_chunk\" />");
    erakit(0, "ecf", "pack", "x/tank.ugx.ecfdef");
    assert_same_file("x/tank.ugx", "art/tank.ugx");
    const TestRun *piped = erakit(0, "ecf", "pack", "x/tank.ugx.ecfdef", "-o", "-");
    GBytes *model = test_read_bytes("art/tank.ugx");
    assert_same_bytes(piped->out, piped->out_size, g_bytes_get_data(model, NULL),
                      g_bytes_get_size(model));
    erakit(2, "ecf", "unpack", "art/tank.ugx", "-o", "-");
    g_assert_false(test_exists("-"));
}

static void test_edits_are_kept(void)
{
    write_bytes("tank.ugx", fake_model());
    erakit(0, "ecf", "unpack", "tank.ugx");
    test_write("tank.ugx_00000703.ecf_chunk", "my bones");
    assert_contains(erakit(1, "ecf", "unpack", "tank.ugx")->err, "00000703");
    assert_contains(erakit(1, "ecf", "pack", "tank.ugx.ecfdef")->err, "--force");
    g_assert_true(g_bytes_equal(test_read_bytes("tank.ugx"), fake_model()));
    erakit(0, "ecf", "pack", "tank.ugx.ecfdef", "--force");
    test_write("tank.ugx_00000703.ecf_chunk", "lost");
    erakit(0, "ecf", "unpack", "tank.ugx", "--force");
    g_assert_cmpstr(test_read("tank.ugx_00000703.ecf_chunk"), ==, "my bones");
}

static void test_listing_forms(void)
{
    test_write("in/Sub/Part.bin", "packed, packed, packed, packed");
    test_write("in/a.ecfdef",
               "<ecffile><header ID='12AB' ChunkExtraDataSize='10'/><chunks>\r\n"
               "<c id='FEDCBA9876543210'>68 69\r\n21</c><c id='1'/>\r\n"
               "<c id='1' Compression='DeflateStream' path='sub/part.bin'/>\r\n"
               "<c id='2' IsDeflateStream='true' Path='sub\\part.bin'/></chunks></ecffile>");
    erakit(0, "ecf", "pack", "in/a.ecfdef");
    g_assert_cmpstr(erakit(0, "ecf", "unpack", "in/a", "-o", "out", "-q")->err, ==, "");
    g_assert_cmpstr(test_read("out/a_FEDCBA9876543210.ecf_chunk"), ==, "hi!");
    g_assert_cmpstr(test_read("out/a_00000001.ecf_chunk"), ==, "");
    assert_same_file("out/a_00000001_2.ecf_chunk", "in/Sub/Part.bin");
    assert_same_file("out/a_00000002.ecf_chunk", "in/Sub/Part.bin");
    erakit(0, "ecf", "pack", "out/a.ecfdef");
    assert_same_file("out/a", "in/a");
    g_assert_cmpuint(xmb_ecf_extra_size(open_ecf("out/a")), ==, 16);
}

static void test_bad_listings(void)
{
    const char *const cases[][3] = {
        {"m.ugx", "<C id='1' Path='gone'/>", "gone"},
        {"m.ugx", "<C id='1' Path='../outside.txt'/>", "a.ecfdef:2: "},
        {"m.ugx", "<C id='1' Compression='DeflateRaw'>00</C>", "DeflateStream"},
        {"m.ugx", "<C id='1'>0</C>", "hexadecimal"},
        {"m.ugx", "<C>00</C>", "id is missing"},
        {"m.ugx", "<C id='x'>00</C>", "a.ecfdef:2: "},
        {"m.ugx", "<C id='1' align='1F'>00</C>", "a.ecfdef"},
        {"m.ugx", "<Chunk id='1'/>", "only <C>"},
        {"../m.ugx", "", "in this folder"},
        {"A.ecfdef", "", "another file"},
        {"CON", "", "CON"},
    };
    test_write("outside.txt", "private");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        test_write("in/a.ecfdef",
                   test_format("<EcfFile name='%s'><Header id='1'/><Chunks>\n%s</Chunks></EcfFile>",
                               cases[i][0], cases[i][1]));
        assert_contains(erakit(1, "ecf", "pack", "in/a.ecfdef", "--force")->err, cases[i][2]);
        g_assert_cmpstr(test_list("."), ==, "in/a.ecfdef\noutside.txt\n");
    }
    assert_contains(erakit(1, "ecf", "unpack", "outside.txt")->err, "outside.txt");
    test_write("in/a.txt", "text");
    erakit(0, "build", "in", "-o", "in.era");
    assert_contains(erakit(1, "ecf", "unpack", "in.era")->err, "extract it");
}

/* Changes text in a file without mending any checksum. */
static void hex_edit(const char *path, const char *before, const char *after)
{
    gsize size = g_bytes_get_size(test_read_bytes(path));
    g_autofree char *data = g_memdup2(g_bytes_get_data(test_read_bytes(path), NULL), size);
    gsize length = strlen(before);
    gsize at = 0;
    while (at + length <= size && memcmp(data + at, before, length) != 0)
        at++;
    g_assert_cmpuint(at + length, <=, size);
    memcpy(data + at, after, length);
    test_write_bytes(path, data, size);
}

static void test_wrong_checksums(void)
{
    write_bytes("tank.ugx", fake_model());
    hex_edit("tank.ugx", "bones", "BONES");
    hex_edit("tank.ugx", "tank_df", "TANK_DF");
    assert_contains(erakit(0, "ecf", "unpack", "tank.ugx")->err, "chunk 703 has a wrong checksum");
    g_assert_cmpstr(test_read("tank.ugx_00000703.ecf_chunk"), ==, "BONES");
    assert_contains(erakit(0, "convert", "tank.ugx", "-o", "m.xml")->err, "hex editor");
    erakit(0, "convert", "m.xml", "-o", "tank.ugx");
    const TestRun *run = erakit(0, "convert", "tank.ugx", "-o", "-");
    assert_contains(run->out, "TANK_DF");
    g_assert_cmpstr(run->err, ==, "");
}

static void test_change_a_texture_path(void)
{
    write_bytes("tank.ugx", fake_model());
    test_copy("tank.ugx", "before.ugx");
    erakit(0, "convert", "tank.ugx", "-o", "materials.xml");
    test_replace("materials.xml", "tank_df", "my_own_longer_df");
    assert_contains(erakit(1, "convert", "tank.ugx", "-o", "materials.xml")->err, "--force");
    erakit(0, "convert", "materials.xml", "-o", "tank.ugx");
    assert_same_chunks("tank.ugx", "before.ugx", XMB_CHUNK_MATERIALS);
    g_assert_cmpstr(erakit(0, "convert", "tank.ugx", "-o", "-")->out, ==,
                    test_read("materials.xml"));

    erakit(0, "convert", "before.ugx", "-o", "old.binary_data_tree");
    erakit_with_input(0, test_read_bytes("old.binary_data_tree"), "convert", "-", "-o", "tank.ugx");
    assert_same_file("tank.ugx", "before.ugx");
}

static void test_materials_not_last(void)
{
    test_write("m.xml", FAKE_MATERIALS);
    test_replace("m.xml", "<Materials>", "<Materials byteOrder='big'>");
    erakit(0, "convert", "m.xml", "-o", "m.binary_data_tree");
    test_write("m.ecfdef", "<EcfFile name='before.ugx'><Header id='AAC93746'/><Chunks>"
                           "<C id='704' Compression='DeflateStream' Path='m.binary_data_tree'/>"
                           "<C id='700'>0102</C></Chunks></EcfFile>");
    erakit(0, "ecf", "pack", "m.ecfdef");
    test_copy("before.ugx", "tank.ugx");
    test_replace("m.xml", "0.25", "0.75");
    test_replace("m.xml", "'big'", "'little'");
    assert_contains(erakit(1, "convert", "m.xml", "-o", "tank.ugx")->err, "byteOrder");
    test_replace("m.xml", " byteOrder='little'", "");
    erakit(0, "convert", "m.xml", "-o", "tank.ugx");

    assert_same_chunks("tank.ugx", "before.ugx", XMB_CHUNK_MATERIALS);
    g_assert_cmpuint(xmb_ecf_chunk(open_ecf("tank.ugx"), 1)->offset, ==,
                     xmb_ecf_chunk(open_ecf("before.ugx"), 1)->offset);
    const TestRun *run = erakit(0, "convert", "tank.ugx", "-o", "-");
    assert_contains(run->out, "byteOrder=\"big\"");
    assert_contains(run->out, ">0.75<");
}

static void test_bad_materials(void)
{
    write_bytes("tank.ugx", fake_model());
    test_write("m.xml", FAKE_MATERIALS);
    assert_contains(erakit(1, "convert", "m.xml", "-o", "none.ugx")->err, "no such model");
    test_write("text.ugx", "text");
    assert_contains(erakit(1, "convert", "m.xml", "-o", "text.ugx", "--force")->err, "not a model");
    assert_contains(erakit(1, "convert", "m.xml", "-o", "m.png")->err, "or be a model");
    test_replace("m.xml", "0.25", "0,25");
    assert_contains(erakit(1, "convert", "m.xml", "-o", "tank.ugx")->err, "m.xml:4: <Shine>");
    test_write("m.xml", "<Objects/>");
    assert_contains(erakit(1, "convert", "m.xml", "-o", "tank.ugx")->err, "not materials");
    erakit(1, "convert", "tank.ugx", "-o", "tank.ugx", "--force");
    g_assert_true(g_bytes_equal(test_read_bytes("tank.ugx"), fake_model()));
    g_assert_cmpstr(test_list("."), ==, "m.xml\ntank.ugx\ntext.ugx\n");
}

/* Runs the action of this title, as a drop on the app does, and returns the name it wrote. */
static const char *drop(const char *path, guint index, const char *title)
{
    g_autoptr(GPtrArray) actions = era_asset_actions(path);
    g_assert_cmpuint(index, <, actions->len);
    const EraAssetAction *action = actions->pdata[index];
    g_assert_cmpstr(action->title, ==, title);
    g_autoptr(GError) error = NULL;
    g_autofree char *output = era_asset_action_run(action, NULL, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(test_exists(output));
    return test_keep(g_path_get_basename(output), g_free);
}

static void test_actions(void)
{
    const char *materials = "Tank.ugx.materials.xml";
    write_bytes("Tank.ugx", fake_model());
    g_assert_cmpstr(drop("Tank.ugx", 0, "Save the materials as XML"), ==, materials);
    test_replace(materials, "hull", "deck");
    g_assert_cmpstr(drop(materials, 0, "Put the materials into Tank.ugx"), ==, "Tank.ugx");
    g_assert_cmpstr(drop("Tank.ugx", 1, "Unpack the chunks"), ==, "Tank.ugx.ecfdef");
    g_assert_cmpstr(drop("Tank.ugx.ecfdef", 0, "Pack the chunks"), ==, "Tank.ugx");
    const char *xml = drop("Tank.ugx_00000704.ecf_chunk", 0, "Convert to XML");
    assert_same_file(xml, materials);
    g_assert_cmpstr(drop(xml, 1, "Convert to a binary data tree"), ==,
                    "Tank.ugx_00000704.ecf_chunk.binary_data_tree");

    GByteArray *dds = g_byte_array_append(fake_dds(4, 4, "DXT1", 0), (const guint8[8]){0}, 8);
    test_write_bytes("sky.ddx", dds->data, dds->len);
    g_assert_cmpstr(drop("sky.ddx", 0, "Convert to PNG"), ==, "sky.png");
    g_assert_cmpstr(drop(drop("sky.ddx", 1, "Convert to DDS"), 0, "Convert to DDX"), ==, "sky.ddx");
    write_bytes("hud.gfx", fake_menu(TRUE));
    g_assert_cmpstr(drop("hud.gfx", 0, "Convert to SWF"), ==, "hud.gfx.swf");
    g_assert_cmpstr(drop("hud.gfx.swf", 0, "Convert to GFX"), ==, "hud.gfx");

    g_autoptr(GPtrArray) picture = era_asset_actions("sky.png");
    g_assert_cmpuint(picture->len, ==, 1);
    test_write("notes.txt", "No asset.");
    g_autoptr(GPtrArray) none = era_asset_actions("notes.txt");
    g_assert_cmpuint(none->len, ==, 0);
}

static void test_phxgui_sample(void)
{
    const char *sample = test_sample("phxgui/ecf");
    if (!sample)
        return;
    const char *name = "infectedcarrier_01.ugx";
    erakit(0, "ecf", "pack", test_format("%s/%s.ecfdef", sample, name), "-o", name);
    erakit(0, "ecf", "unpack", name);
    for (guint id = 0x700; id <= 0x704; id++) {
        const char *chunk = test_format("%s_%08X.ecf_chunk", name, id);
        assert_same_file(chunk, test_format("%s/%s", sample, chunk));
    }
    g_assert_true(xmb_bytes_same(test_read_bytes(test_format("%s.ecfdef", name)),
                                 test_read_bytes(test_format("%s/%s.ecfdef", sample, name))));
}

static GBytes *convert(GBytes *bytes, const char *ending)
{
    return keep_bytes(era_asset_convert_bytes(bytes, "sample", ending, NULL, NULL));
}

static void test_sample_models(void)
{
    const GPtrArray *models = sample_assets(".ugx");
    if (!models)
        return;
    const EraAssetOptions force = {.force = TRUE};
    guint same_files = 0;
    guint same_trees = 0;
    for (guint i = 0; i < models->len; i++) {
        const char *path = models->pdata[i];
        GBytes *model = test_read_bytes(path);
        g_autofree char *listing = era_ecf_unpack(path, "loose", NULL, NULL, NULL);
        g_autofree char *packed = era_ecf_pack(listing, "packed.ugx", &force, NULL, NULL);
        assert_same_chunks(path, packed, 0);
        same_files += g_bytes_equal(model, test_read_bytes(packed));

        GBytes *xml = convert(model, ".xml");
        GBytes *tree = convert(xml, ".binary_data_tree");
        g_assert_true(g_bytes_equal(convert(tree, ".xml"), xml));
        same_trees += g_bytes_equal(tree, convert(model, ".binary_data_tree"));
        g_assert_true(era_asset_save(xml, "xml", packed, NULL, NULL, NULL));
        assert_same_chunks(path, packed, 0);
    }
    /* Two are from a modders' exporter, which lays both out in its own way. */
    g_assert_cmpuint(models->len, ==, 16);
    g_assert_cmpuint(same_files, ==, 14);
    g_assert_cmpuint(same_trees, ==, 14);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/models/unpack-and-pack", test_unpack_and_pack);
    test_add("/models/edits-are-kept", test_edits_are_kept);
    test_add("/models/listing-forms", test_listing_forms);
    test_add("/models/bad-listings", test_bad_listings);
    test_add("/models/wrong-checksums", test_wrong_checksums);
    test_add("/models/change-a-texture-path", test_change_a_texture_path);
    test_add("/models/materials-not-last", test_materials_not_last);
    test_add("/models/bad-materials", test_bad_materials);
    test_add("/models/actions", test_actions);
    test_add("/models/phxgui-sample", test_phxgui_sample);
    test_add("/models/sample-models", test_sample_models);
    return g_test_run();
}
