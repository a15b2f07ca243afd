#include "invent.h"

#include "formats/textures/encode.h"
#include "formats/textures/picture.h"

#include <string.h>

#define TILE_SIDE 32
#define SIDE (4 * TILE_SIDE)

typedef struct {
    guint32 colour; /* 0xRRGGBB */
    float height;   /* from 0 to 1 */
    gboolean team;
    gboolean glows;
    gboolean hole;
} Spot;

static gboolean within(int x, int y, int left, int top, int right, int bottom)
{
    return x >= left && x < right && y >= top && y < bottom;
}

/* "L7" */
static gboolean is_lettering(int x, int y)
{
    return within(x, y, 4, 8, 8, 24) || within(x, y, 4, 20, 14, 24) ||
           within(x, y, 16, 8, 28, 12) || (y >= 12 && y < 24 && ABS(2 * x + y - 63) < 5);
}

static Spot paint_league(Tile tile, int x, int y)
{
    gboolean seam = !within(x, y, 1, 1, TILE_SIDE - 1, TILE_SIDE - 1);
    gboolean rivet = ABS(ABS(2 * x - 31) - 22) < 2 && ABS(ABS(2 * y - 31) - 22) < 2;
    Spot plate = {seam ? 0x4A5648 : rivet ? 0x96A28C : 0x718064, seam ? 0 : rivet ? 1 : 0.6F};
    switch (tile) {
    case TILE_DARK:
        return (Spot){seam ? 0x24282C : 0x3A4046, plate.height};
    case TILE_TEAM:
        return y >= 8 && y < 24 ? (Spot){0xE0E0E0, plate.height, .team = TRUE} : plate;
    case TILE_RIBS:
        return x % 4 < 2 ? (Spot){0x44464A, 1} : (Spot){0x222326, 0};
    case TILE_GLOW:
        return within(x, y, 4, 10, 28, 20) ? (Spot){0x40C8F0, 0.2F, .glows = TRUE} : plate;
    case TILE_FACE:
        return within(x, y, 3, 9, 29, 19) ? (Spot){0xE8A830, 0.2F, .glows = TRUE} : plate;
    case TILE_SIGN:
        return is_lettering(x, y) ? (Spot){0xF4F4EC, 0.6F} : plate;
    case TILE_DOOR:
        return within(x, y, 10, 10, 22, 32) ? (Spot){y % 4 ? 0x30343A : 0xC8A028, 0.2F} : plate;
    default:
        return plate;
    }
}

static Spot paint_thorn(Tile tile, int x, int y)
{
    int across = 2 * x - 31, down = 2 * y - 31;
    float vein = 0.5F + 0.5F * sinf((float)x * 0.6F + 2 * sinf((float)y * 0.25F));
    Spot bark = {vein < 0.2F ? 0x4A3424 : 0x7A5A38, vein};
    gboolean eye = (ABS(across) - 14) * (ABS(across) - 14) + (down + 6) * (down + 6) < 60;
    switch (tile) {
    case TILE_DARK:
        return (Spot){vein < 0.2F ? 0x201814 : 0x3C2C22, vein};
    case TILE_TEAM:
        return across * across + down * down < 500 ? (Spot){0xD8D0C0, 1, .team = TRUE} : bark;
    case TILE_RIBS:
        return y % 8 < 6 ? (Spot){0x5E7A34, (float)(y % 8) / 5} : (Spot){0x2E401C, 0};
    case TILE_GLOW:
    case TILE_FACE:
        return eye ? (Spot){0xC8F040, 1, .glows = TRUE} : bark;
    case TILE_DOOR:
        return across * across + (down - 30) * (down - 30) / 4 < 220 ? (Spot){0x140E0A, 0} : bark;
    case TILE_LEAF:
        return (Spot){ABS(down) < 2 ? 0xA8C860 : 0x5C9A3C, 0.5F,
                      .hole = across * across + down * down > 900 - 200 * (x / 3 % 2)};
    default:
        return bark;
    }
}

static Spot paint(const char *faction, int x, int y)
{
    Tile tile = (Tile)(y / TILE_SIDE * 4 + x / TILE_SIDE);
    return (g_str_equal(faction, "league") ? paint_league : paint_thorn)(tile, x % TILE_SIDE,
                                                                         y % TILE_SIDE);
}

static guint32 colour_at(const char *faction, const char *suffix, int x, int y)
{
    Spot spot = paint(faction, x, y);
    if (g_str_equal(suffix, "xf"))
        return spot.team ? 0 : 0xFFFFFF;
    if (g_str_equal(suffix, "op"))
        return spot.hole ? 0 : 0xFFFFFF;
    if (g_str_equal(suffix, "em"))
        return spot.glows ? spot.colour >> 1 & 0x7F7F7F : 0;
    if (g_str_equal(suffix, "df"))
        return spot.colour;
    float right = paint(faction, (x + 2) % SIDE, y).height - spot.height;
    float down = paint(faction, x, (y + 2) % SIDE).height - spot.height;
    return (guint32)(128 - 60 * right) << 16 | (guint32)(128 - 60 * down) << 8 | 255;
}

static void save_texture(const char *art, const char *faction, const char *suffix, guint side)
{
    guint8 *pixels = g_malloc((gsize)side * side * 4);
    for (gsize i = 0; i < (gsize)side * side; i++) {
        guint32 colour = colour_at(faction, suffix, (int)(i % side * SIDE / side),
                                   (int)(i / side * SIDE / side));
        guint32 bytes = GUINT32_TO_BE(colour << 8 | 255);
        memcpy(pixels + 4 * i, &bytes, sizeof bytes);
    }
    g_autoptr(EraTexture) picture = picture_new(side, side, pixels, "");
    g_autofree char *name = g_strdup_printf("%s/%s_%s.ddx", faction, faction, suffix);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = texture_encode(picture, &(TextureRequest){name, name}, NULL, &error);
    invent_save(art, name, bytes, error);
}

void invent_textures(const char *art, const char *faction)
{
    save_texture(art, faction, "df", SIDE);
    save_texture(art, faction, "nm", SIDE / 2);
    save_texture(art, faction, "xf", SIDE / 4);
    save_texture(art, faction, "em", SIDE / 4);
    if (g_str_equal(faction, "thorn"))
        save_texture(art, faction, "op", SIDE / 2);
}
