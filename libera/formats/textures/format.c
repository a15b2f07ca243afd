#include "formats/textures/format.h"

#include "base/name.h"
#include "core/task.h"
#include "formats/actions.h"
#include "formats/chunks/format.h"
#include "formats/facts.h"
#include "formats/textures/dds.h"
#include "formats/textures/encode.h"
#include "formats/textures/picture.h"

static gboolean describe_texture(const FormatInput *input, GPtrArray *facts, GError **error)
{
    Dds dds;
    g_autoptr(GError) problem = NULL;
    if (!dds_parse(&dds, input->bytes, input->name, &problem)) {
        task_note_error(input->task, ERA_SEVERITY_WARNING, problem);
        return TRUE;
    }
    facts_number(facts, "Width", "width", dds.width, "");
    facts_number(facts, "Height", "height", dds.height, "");
    facts_text(facts, "Pixels", "pixel_format", dds.format.name);
    facts_number(facts, "Levels", "levels", dds.levels, "");
    facts_number(facts, dds.faces > 1 ? "Faces" : NULL, "faces", dds.faces, "");
    return TRUE;
}

static gboolean show(EraTexture *picture, EraPreview *preview)
{
    preview->picture = picture;
    if (picture)
        preview->summary =
            g_strdup_printf("%s%u × %u, %s%s", picture->faces > 1 ? "A cube of " : "",
                            picture->width / picture->faces, picture->height, picture->format,
                            picture->has_alpha ? ", with transparency" : "");
    return picture != NULL;
}

static gboolean preview_texture(const FormatInput *input, EraPreview *preview, GError **error)
{
    if (!show(era_texture_decode(input->bytes, input->name, input->task, error), preview))
        return FALSE;
    preview->export_ending = ".png";
    return TRUE;
}

static gboolean preview_picture(const FormatInput *input, EraPreview *preview, GError **error)
{
    return show(picture_read(input->bytes, input->name, error), preview);
}

static GBytes *texture_to_png(const FormatInput *input, GError **error)
{
    g_autoptr(EraTexture) texture =
        era_texture_decode(input->bytes, input->name, input->task, error);
    return texture ? picture_write_png(texture, input->name, input->task, error) : NULL;
}

static GBytes *to_texture(const FormatInput *input, GError **error)
{
    const EraAssetOptions *options = input->options;
    g_autoptr(GBytes) like = options->like ? format_read_named(input, options->like, error) : NULL;
    if (options->like && !like)
        return NULL;
    /* Its folders count too, and the name may be relative. */
    g_autofree char *target = input->output ? g_canonicalize_filename(input->output, NULL) : NULL;
    const TextureRequest request = {input->name, target, like, options->like, options->format};
    return texture_from_file(input->bytes, &request, input->task, error);
}

#define TO_TEXTURE to_texture, FORMAT_TAKES_LIKE | FORMAT_TAKES_FORMAT

static void offer_texture(const char *path, GPtrArray *actions)
{
    if (name_has_ending(path, ".dds")) {
        actions_add_conversion(actions, "Convert to DDX", path, ".dds", ".ddx");
        actions_add_conversion(actions, "Convert to PNG", path, ".dds", ".png");
    } else {
        actions_add_conversion(actions, "Convert to PNG", path, ".ddx", ".png");
        actions_add_conversion(actions, "Convert to DDS", path, ".ddx", ".dds");
    }
}

const Format texture_format = {
    .kind = ERA_KIND_DDS,
    .describe = describe_texture,
    .preview = preview_texture,
    .conversions =
        (const FormatConversion[]){
            {".png", texture_to_png},
            {".dds", TO_TEXTURE},
            {".ddx", TO_TEXTURE},
            {0},
        },
    .offer = offer_texture,
};

static gboolean is_x360_texture(const FormatInput *input)
{
    return chunks_have_kind(input->bytes, XMB_ECF_KIND_X360_TEXTURE);
}

const Format x360_texture_format = {
    .kind = ERA_KIND_ECF,
    .recognise = is_x360_texture,
    .name = "x360_texture",
    .phrase = "an Xbox 360 texture",
    .describe = chunks_describe,
    .preview = preview_texture,
    .refusal = "but only those of the Definitive Edition can be converted",
    .offer = chunks_offer,
};

static gboolean is_jpeg(const FormatInput *input)
{
    return picture_type(input->bytes) == PICTURE_JPEG;
}

static gboolean is_bmp(const FormatInput *input)
{
    return picture_type(input->bytes) == PICTURE_BMP;
}

static gboolean is_tga(const FormatInput *input)
{
    return picture_type(input->bytes) == PICTURE_TGA;
}

static void offer_picture(const char *path, GPtrArray *actions)
{
    const char *ending = strrchr(name_last_part(path), '.');
    actions_add_conversion(actions, "Convert to DDX", path, ending ? ending : "", ".ddx");
}

static const FormatConversion FROM_PICTURE[] = {{".ddx", TO_TEXTURE}, {".dds", TO_TEXTURE}, {0}};

#define PICTURE .preview = preview_picture, .conversions = FROM_PICTURE, .offer = offer_picture

const Format png_format = {ERA_KIND_PNG, PICTURE};
const Format jpeg_format = {ERA_KIND_UNKNOWN, is_jpeg, "jpeg", "a picture (JPEG)", PICTURE};
const Format bmp_format = {ERA_KIND_UNKNOWN, is_bmp, "bmp", "a picture (BMP)", PICTURE};
const Format tga_format = {ERA_KIND_UNKNOWN, is_tga, "tga", "a picture (TGA)", PICTURE};
