#include "formats/format.h"

#include "formats/archives/format.h"
#include "formats/chunks/format.h"
#include "formats/documents/format.h"
#include "formats/maps/format.h"
#include "formats/models/format.h"
#include "formats/scaleform/scaleform.h"
#include "formats/textures/format.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

/* Of two with the same kind, the one that recognises only some files comes first. */
static const Format *const FORMATS[] = {
    &archive_file_format,
    &data_tree_xml_format,
    &untyped_data_tree_xml_format,
    &map_xml_format,
    &map_xmb_format,
    &visual_xml_format,
    &visual_xmb_format,
    &xml_format,
    &xmb_format,
    &listing_format,
    &hwmod_file_format,
    &texture_format,
    &x360_texture_format,
    &png_format,
    &jpeg_format,
    &bmp_format,
    &tga_format,
    &model_format,
    &animation_format,
    &gltf_format,
    &data_tree_format,
    &gfx_format,
    &lzma_swf_format,
    &swf_format,
    &ecf_format,
    &ecfdef_format,
    &(const Format){ERA_KIND_FOLDER},
    &(const Format){ERA_KIND_EXECUTABLE},
    &(const Format){ERA_KIND_PACKAGE},
};

static const Format *find_of_kind(EraKind kind, const FormatInput *input)
{
    for (gsize i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (FORMATS[i]->kind == kind && (!FORMATS[i]->recognise || FORMATS[i]->recognise(input)))
            return FORMATS[i];
    }
    return &unknown_format;
}

const Format *format_find(const FormatInput *input)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(input->bytes, &size);
    return find_of_kind(era_bytes_kind(data, size), input);
}

const Format *format_find_path(const char *path)
{
    OsKind kind = os_kind(path);
    g_autoptr(GBytes) head = kind == OS_FILE ? input_read_head(path, FORMAT_HEAD_SIZE, NULL) : NULL;
    FormatInput input = format_input(head, path, NULL, NULL);
    if (kind == OS_FOLDER)
        return find_of_kind(ERA_KIND_FOLDER, &input);
    return head ? format_find(&input) : &unknown_format;
}

gboolean format_is_known(const Format *format)
{
    return format != &unknown_format;
}

const char *format_name(const Format *format)
{
    return format->name ? format->name : era_kind_name(format->kind);
}

const char *format_phrase(const Format *format)
{
    return format->phrase ? format->phrase : era_kind_describe(format->kind);
}

FormatInput format_input(GBytes *bytes, const char *name, const EraAssetOptions *options,
                         EraTask *task)
{
    static const EraAssetOptions DEFAULTS;
    return (FormatInput){
        .bytes = bytes,
        .name = name,
        .path = os_kind(name) == OS_FILE ? name : NULL,
        .options = options ? options : &DEFAULTS,
        .task = task,
    };
}

GBytes *format_read_named(const FormatInput *input, const char *name, GError **error)
{
    const EraGame *game = input->options->game;
    if (!game || os_kind(name) != OS_MISSING)
        return input_read(name, ERA_MAX_ASSET_SIZE, error);
    const EraFile *file = era_game_find(game, name, error);
    return file ? era_file_read(file, error) : NULL;
}

gboolean format_save(const FormatInput *input, const char *path, GBytes *bytes, GError **error)
{
    OutputFlags replace = input->options->force ? OUTPUT_REPLACE | OUTPUT_FLUSH : 0;
    return output_save_bytes(path, bytes, OUTPUT_PARENTS | replace, error);
}
