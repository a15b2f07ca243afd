#include "formats/maps/format.h"

#include "base/name.h"
#include "formats/actions.h"
#include "formats/documents/format.h"
#include "formats/maps/map.h"
#include "formats/textures/picture.h"

static gboolean is_map(const FormatInput *input)
{
    g_autofree char *key = name_key(input->name);
    return name_has_ending(key, ".scn") || name_has_ending(key, ".sc2");
}

static GBytes *to_png(const FormatInput *input, GError **error)
{
    g_autoptr(GameMap) map = game_map_read(input, error);
    g_autoptr(EraTexture) picture = map ? game_map_draw(map) : NULL;
    return picture ? picture_write_png(picture, input->name, input->task, error) : NULL;
}

static gboolean preview_map(const FormatInput *input, EraPreview *preview, GError **error)
{
    g_autoptr(GameMap) map =
        document_preview(input, preview, error) ? game_map_read(input, error) : NULL;
    if (!map)
        return FALSE;
    preview->picture = game_map_draw(map);
    preview->summary = g_strdup("Starts are blue, base sites orange and resources yellow");
    preview->export_ending = ".png";
    return TRUE;
}

static void offer_picture(const char *path, GPtrArray *actions)
{
    g_autofree char *plain = name_without_ending(path, ".xmb");
    actions_add(actions, ERA_ASSET_CONVERT, "Draw the map as PNG", path,
                g_strconcat(plain, ".png", NULL));
}

static const FormatConversion CONVERSIONS[] = {{".png", to_png, FORMAT_USES_GAME}, {0}};

#define MAP                                                                                        \
    .recognise = is_map, .name = "map", .phrase = "a map", .describe = document_describe,          \
    .preview = preview_map, .conversions = CONVERSIONS, .offer = offer_picture

const Format map_xml_format = {ERA_KIND_XML, MAP};
const Format map_xmb_format = {ERA_KIND_XMB, MAP};
