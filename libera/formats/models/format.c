#include "formats/models/format.h"

#include "base/name.h"
#include "base/number.h"
#include "core/task.h"
#include "formats/actions.h"
#include "formats/chunks/format.h"
#include "formats/documents/format.h"
#include "formats/facts.h"
#include "formats/models/convert.h"
#include "formats/models/gltf/reader.h"
#include "formats/models/layout.h"
#include "formats/models/materials.h"

#include <era/models.h>
#include <math.h>
#include <string.h>

#define TREE_ENDING ".binary_data_tree"
#define PHXGUI_XML_ENDING ".binary_data_tree_xml"

/* People see the count, and with `shown` also each name. */
static void describe_names(GPtrArray *facts, const char *label, const char *field,
                           const char *const *names, gboolean shown)
{
    const EraFact *list = facts_list(facts, label, field, g_strv_length((char **)names));
    for (; *names; names++) {
        EraFact *item = facts_text(list->items, NULL, NULL, *names);
        if (shown)
            fact_show(item, "%s", *names);
    }
}

/* A file whose chunks can be listed is described, though its contents are beyond reading. */
static gboolean describe_readable(const FormatInput *input, GPtrArray *facts, const GError *problem)
{
    facts_flag(facts, problem ? "Readable" : NULL, "readable", !problem);
    if (problem)
        task_note_error(input->task, ERA_SEVERITY_WARNING, problem);
    return !problem;
}

static gboolean describe_model(const FormatInput *input, GPtrArray *facts, GError **error)
{
    if (!chunks_describe(input, facts, error))
        return FALSE;
    g_autoptr(GError) problem = NULL;
    g_autoptr(EraModel) model = era_model_read(input->bytes, input->name, &problem);
    if (!describe_readable(input, facts, problem))
        return TRUE;
    const EraModelInfo *info = era_model_info(model);
    facts_number(facts, "Triangles", "triangles", info->triangles, "");
    facts_number(facts, "Vertices", "vertices", info->vertices, "");
    char sizes[3][NUMBER_TEXT_SIZE];
    number_format_scaled(sizes[0], FALSE, (guint64)lrintf(info->width * 100), 2);
    number_format_scaled(sizes[1], FALSE, (guint64)lrintf(info->height * 100), 2);
    number_format_scaled(sizes[2], FALSE, (guint64)lrintf(info->length * 100), 2);
    g_autofree char *extent =
        g_strdup_printf("%s wide, %s high, %s long", sizes[0], sizes[1], sizes[2]);
    facts_text(facts, "Extent", "extent", extent);
    describe_names(facts, "Bones", "bones", info->bones, FALSE);
    describe_names(facts, "Meshes", "meshes", info->meshes, TRUE);
    facts_number(facts, "Materials", "materials", info->materials, "");
    describe_names(facts, "Textures", "textures", info->textures, TRUE);
    return TRUE;
}

static gboolean describe_animation(const FormatInput *input, GPtrArray *facts, GError **error)
{
    if (!chunks_describe(input, facts, error))
        return FALSE;
    g_autoptr(GError) problem = NULL;
    g_autoptr(EraAnimation) animation = era_animation_read(input->bytes, input->name, &problem);
    if (!describe_readable(input, facts, problem))
        return TRUE;
    const EraAnimationInfo *info = era_animation_info(animation);
    facts_number(facts, "Length", "milliseconds", lrintf(info->seconds * 1000), " ms");
    facts_number(facts, "Frames", "frames", lrintf(info->seconds / info->time_step) + 1, "");
    describe_names(facts, "Bones", "bones", info->bones, FALSE);
    return TRUE;
}

static gboolean preview_materials(const FormatInput *input, EraPreview *preview, GError **error)
{
    preview->text = materials_to_xml(input, error);
    if (!preview->text)
        return FALSE;
    g_autoptr(XmbEcf) ecf = xmb_ecf_parse(input->bytes, NULL);
    preview->summary = g_strdup(ecf ? "The materials of a model" : "A data tree, as XML");
    preview->xml = TRUE;
    preview->export_ending = ".xml";
    return TRUE;
}

/* The materials keep the model's whole name, by which building an archive leaves them out. */
static void offer_model(const char *path, GPtrArray *actions)
{
    actions_add_conversion(actions, "Save the materials as XML", path, "", ".materials.xml");
    chunks_offer(path, actions);
    actions_add_conversion(actions, "Convert to glTF, for Blender", path, ".ugx", ".glb");
    actions_add_conversion(actions, "Save a picture of it", path, ".ugx", ".png");
}

static void offer_gltf(const char *path, GPtrArray *actions)
{
    actions_add_conversion(actions, "Convert to a model", path,
                           name_has_ending(path, ".glb") ? ".glb" : ".gltf", ".ugx");
}

/* tank.ugx, for tank.ugx.materials.xml and for PhxGui's tank.ugx_00000704.ecf_chunk... */
static void offer_putting_back(const char *path, GPtrArray *actions)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    const char *ending = g_strrstr(name_last_part(lower), ".ugx");
    if (!ending)
        return;
    g_autofree char *model = g_strndup(path, (gsize)(ending - lower) + strlen(".ugx"));
    if (era_file_kind(model) != ERA_KIND_MODEL)
        return;
    g_autofree char *title = g_strdup_printf("Put the materials into %s", name_last_part(model));
    actions_add(actions, ERA_ASSET_CONVERT, title, path, g_steal_pointer(&model));
}

static void offer_tree(const char *path, GPtrArray *actions)
{
    actions_add_conversion(actions, "Convert to XML", path, TREE_ENDING, PHXGUI_XML_ENDING);
    offer_putting_back(path, actions);
}

static void offer_tree_xml(const char *path, GPtrArray *actions)
{
    offer_putting_back(path, actions);
    const char *from = name_has_ending(path, ".xml") ? ".xml" : PHXGUI_XML_ENDING;
    actions_add_conversion(actions, "Convert to a binary data tree", path, from, TREE_ENDING);
}

static gboolean wants_tree(const FormatInput *input)
{
    return input->output &&
           (name_has_ending(input->output, TREE_ENDING) || name_has_ending(input->output, ".ugx"));
}

#define SCENE_OPTIONS (FORMAT_TAKES_ANIMATIONS | FORMAT_USES_GAME)
#define SCENE_CONVERSIONS                                                                          \
    {".glb", scene_to_glb, SCENE_OPTIONS}, {".gltf", scene_to_gltf, SCENE_OPTIONS},                \
    {                                                                                              \
        ".png", scene_to_png, SCENE_OPTIONS                                                        \
    }

const Format model_format = {
    .kind = ERA_KIND_MODEL,
    .describe = describe_model,
    .preview = preview_materials,
    .conversions =
        (const FormatConversion[]){
            {".xml", materials_to_xml},
            {TREE_ENDING, materials_to_tree},
            {PHXGUI_XML_ENDING, materials_to_xml},
            SCENE_CONVERSIONS,
            {0},
        },
    .offer = offer_model,
};

static gboolean is_animation(const FormatInput *input)
{
    return chunks_have_kind(input->bytes, ANIMATION_ECF_KIND);
}

const Format animation_format = {
    .kind = ERA_KIND_ECF,
    .recognise = is_animation,
    .phrase = "an animation",
    .describe = describe_animation,
    .refusal = "which is converted together with its model",
    .offer = chunks_offer,
};

/* A visual is a document like any other, until it is asked for in another form. */
static gboolean wants_unit(const FormatInput *input)
{
    g_autofree char *key = name_key(input->name);
    return input->output &&
           (name_has_ending(key, ".vis") || name_has_ending(input->output, ".glb") ||
            name_has_ending(input->output, ".gltf"));
}

static const FormatConversion FROM_VISUAL[] = {SCENE_CONVERSIONS, {0}};

const Format visual_xml_format = {ERA_KIND_XML, wants_unit, .phrase = "a visual",
                                  .conversions = FROM_VISUAL};
const Format visual_xmb_format = {ERA_KIND_XMB, wants_unit, .phrase = "a visual",
                                  .conversions = FROM_VISUAL};

static gboolean is_gltf(const FormatInput *input)
{
    return gltf_detect(input->bytes);
}

const Format gltf_format = {
    .kind = ERA_KIND_UNKNOWN,
    .recognise = is_gltf,
    .name = "gltf",
    .phrase = "a 3D model (glTF)",
    .conversions =
        (const FormatConversion[]){
            {".ugx", gltf_to_model, FORMAT_TAKES_LIKE | FORMAT_USES_GAME, .save = gltf_save_model},
            {0},
        },
    .offer = offer_gltf,
};

const Format data_tree_format = {
    .kind = ERA_KIND_DATA_TREE,
    .preview = preview_materials,
    .conversions =
        (const FormatConversion[]){
            {".xml", materials_to_xml},
            {PHXGUI_XML_ENDING, materials_to_xml},
            {".ugx", .save = materials_save_into, .into = ERA_KIND_MODEL},
            {0},
        },
    .offer = offer_tree,
};

static const FormatConversion FROM_XML[] = {
    {TREE_ENDING, materials_to_tree},
    {".ecf_chunk", materials_to_tree},
    {".ugx", .save = materials_save_into, .into = ERA_KIND_MODEL},
    {0},
};

const Format data_tree_xml_format = {
    .kind = ERA_KIND_DATA_TREE_XML,
    .describe = document_describe,
    .preview = document_preview,
    .conversions = FROM_XML,
    .offer = offer_tree_xml,
};

const Format untyped_data_tree_xml_format = {
    .kind = ERA_KIND_XML,
    .recognise = wants_tree,
    .conversions = FROM_XML,
};
