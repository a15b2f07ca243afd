#include "formats/models/format.h"

#include "base/name.h"
#include "formats/actions.h"
#include "formats/chunks/format.h"
#include "formats/documents/format.h"
#include "formats/models/materials.h"

#include <string.h>

#define TREE_ENDING ".binary_data_tree"
#define PHXGUI_XML_ENDING ".binary_data_tree_xml"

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

const Format model_format = {
    .kind = ERA_KIND_MODEL,
    .describe = chunks_describe,
    .preview = preview_materials,
    .conversions =
        (const FormatConversion[]){
            {".xml", materials_to_xml},
            {TREE_ENDING, materials_to_tree},
            {PHXGUI_XML_ENDING, materials_to_xml},
            {0},
        },
    .offer = offer_model,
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
