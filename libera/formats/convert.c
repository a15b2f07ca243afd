/* Which file becomes which, by its content and the ending that is asked for. */
#include <era/archive.h>
#include <era/assets.h>

#include "base/fail.h"
#include "base/name.h"
#include "formats/models/materials.h"
#include "formats/scaleform/scaleform.h"
#include "formats/textures/texture.h"
#include "system/input.h"
#include "system/output.h"

#define TREE_ENDING ".binary_data_tree"
#define PHXGUI_XML_ENDING ".binary_data_tree_xml"

typedef struct {
    EraKind kind;
    const char *ending;
    GBytes *(*convert)(GBytes *bytes, const char *name, EraTask *task, GError **error);
} Conversion;

/* A kind's first row is its default. */
static const Conversion conversions[] = {
    {ERA_KIND_DDS, ".png", texture_to_png},
    {ERA_KIND_DDS, ".dds", texture_to_dds},
    {ERA_KIND_DDS, ".ddx", texture_to_dds},
    {ERA_KIND_GFX, ".swf", scaleform_to_swf},
    {ERA_KIND_GFX, ".gfx", scaleform_to_gfx},
    {ERA_KIND_GFX, ".bin", scaleform_to_body},
    {ERA_KIND_SWF, ".gfx", scaleform_to_gfx},
    {ERA_KIND_SWF, ".swf", scaleform_to_swf},
    {ERA_KIND_SWF, ".bin", scaleform_to_body},
    {ERA_KIND_MODEL, ".xml", materials_to_xml},
    {ERA_KIND_MODEL, TREE_ENDING, materials_to_tree},
    {ERA_KIND_MODEL, PHXGUI_XML_ENDING, materials_to_xml},
    {ERA_KIND_DATA_TREE, ".xml", materials_to_xml},
    {ERA_KIND_DATA_TREE, PHXGUI_XML_ENDING, materials_to_xml},
    {ERA_KIND_DATA_TREE_XML, TREE_ENDING, materials_to_tree},
    {ERA_KIND_DATA_TREE_XML, ".ecf_chunk", materials_to_tree},
};

/* What cannot be converted here, but elsewhere. */
static const char *advice_for(EraKind kind)
{
    switch (kind) {
    case ERA_KIND_ARCHIVE:
        return "extract it instead";
    case ERA_KIND_XMB:
        return "use to-xml instead";
    case ERA_KIND_XML:
        return "use to-xmb instead";
    case ERA_KIND_ECF:
        return "unpack its chunks instead";
    case ERA_KIND_ECFDEF:
        return "pack it instead";
    case ERA_KIND_PNG:
        return "save it as .dds in a picture editor, and convert that to .ddx";
    default:
        return "textures, menus, models and their materials can";
    }
}

static gboolean is_materials(EraKind kind)
{
    return kind == ERA_KIND_DATA_TREE || kind == ERA_KIND_DATA_TREE_XML;
}

static void set_no_conversion_error(EraKind kind, const char *name, GError **error)
{
    g_autoptr(GString) endings = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(conversions); i++) {
        if (conversions[i].kind == kind)
            g_string_append_printf(endings, "%s%s", endings->len ? " or " : "",
                                   conversions[i].ending);
    }
    if (endings->len == 0)
        g_set_error(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: this is %s, which cannot be converted; %s", name, era_kind_describe(kind),
                    advice_for(kind));
    else
        g_set_error(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: this is %s, so the output must end in %s%s", name, era_kind_describe(kind),
                    endings->str, is_materials(kind) ? ", or be a model" : "");
}

/* XML shows that it is a data tree by its types, but one without values has none. It is taken for
 * one where nothing else can be meant. */
static EraKind kind_for(GBytes *bytes, const char *ending)
{
    EraKind kind = era_bytes_kind(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    gboolean wants_tree =
        ending && (name_has_ending(ending, TREE_ENDING) || name_has_ending(ending, ".ugx"));
    return kind == ERA_KIND_XML && wants_tree ? ERA_KIND_DATA_TREE_XML : kind;
}

GBytes *era_asset_convert_bytes(GBytes *bytes, const char *name, const char *ending, EraTask *task,
                                GError **error)
{
    if (g_bytes_get_size(bytes) == 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: the file is empty", name);
    if (!texture_refuse_x360(bytes, name, error) || !scaleform_refuse_lzma(bytes, name, error))
        return NULL;
    EraKind kind = kind_for(bytes, ending);
    for (guint i = 0; i < G_N_ELEMENTS(conversions); i++) {
        const Conversion *conversion = &conversions[i];
        if (conversion->kind == kind && (!ending || name_has_ending(ending, conversion->ending)))
            return conversion->convert(bytes, name, task, error);
    }
    set_no_conversion_error(kind, name, error);
    return NULL;
}

gboolean era_asset_save(GBytes *bytes, const char *name, const char *output,
                        const EraAssetOptions *options, EraTask *task, GError **error)
{
    if (is_materials(kind_for(bytes, output)) &&
        (name_has_ending(output, ".ugx") || era_file_kind(output) == ERA_KIND_MODEL))
        return materials_save_into(bytes, name, output, task, error);

    g_autoptr(GBytes) converted = era_asset_convert_bytes(bytes, name, output, task, error);
    OutputFlags replace = options && options->force ? OUTPUT_REPLACE | OUTPUT_FLUSH : 0;
    return converted && output_save_bytes(output, converted, OUTPUT_PARENTS | replace, error);
}

gboolean era_asset_convert(const char *path, const char *output, const EraAssetOptions *options,
                           EraTask *task, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, ERA_MAX_ASSET_SIZE, error);
    return bytes && era_asset_save(bytes, path, output, options, task, error);
}
