/* Makes the art of the invented game: models of blocks, painted textures and swinging bones. */
#pragma once

#include "formats/models/geometry.h"

/* A texture is four by four tiles. Each faction paints them in its own way. */
typedef enum {
    TILE_PLATE,
    TILE_DARK,
    TILE_TEAM, /* takes the team's colour */
    TILE_RIBS,
    TILE_GLOW,
    TILE_FACE,
    TILE_SIGN, /* has lettering, which shows a mirrored model at a glance */
    TILE_DOOR,
    TILE_LEAF, /* has holes */
} Tile;

typedef struct {
    const char *name;
    int parent;
    Vector place; /* in the model, at rest */
} Limb;

/* A level rectangle: its middle, and half its width and length. */
typedef struct {
    float x, y, z, width, length;
} Level;

typedef enum {
    BLOCK_PAIR = 1,  /* has a mirror image, on the next bone if that is named to match */
    BLOCK_BENDS = 2, /* its top also follows the bone's parent */
} BlockFlags;

typedef struct {
    guint bone;
    Level bottom;
    Level top;
    Tile tile;
    Tile front;
    Tile flanks;
    BlockFlags flags;
    guint mesh;
} Block;

typedef enum {
    SWING_PITCH,
    SWING_YAW,
    SWING_ROLL,
    SLIDE_UP,
    SLIDE_FORWARD,
} Motion;

typedef struct {
    guint bone;
    Motion motion;
    float amount; /* radians or units; a list ends with 0 */
    float phase;  /* in turns of a wave; below 0 for a motion that does not come back */
} Move;

typedef struct {
    const char *name;
    float seconds;
    const Move *moves;
} Action;

typedef struct {
    const char *name;    /* below `art`, without an ending */
    const char *faction; /* whose textures it has */
    const Limb *limbs;   /* each list ends with zeros */
    const Block *blocks;
    const Action *actions;
    const char *const *meshes; /* NULL for just one */
} Design;

extern const Design DESIGNS[];

/* Each saves below `art`, and ends the program if it cannot. */
void invent_save(const char *art, const char *name, GBytes *bytes, const GError *error);
void invent_textures(const char *art, const char *faction);
void invent_model(const char *art, const Design *design);
void invent_animation(const char *art, const Design *design, const Action *action);
