/* Up is +y, forward +z, and the unit's right +x. */
#include "invent.h"

#define ROOT                                                                                       \
    {                                                                                              \
        "GrannyRootBone", -1                                                                       \
    }
#define ALL(tile) tile, tile, tile
#define ONCE (-1)

static const Limb SOLDIER_LIMBS[] = {
    ROOT,
    {"Hips", 0, {0, 1.6F, 0}},
    {"Chest", 1, {0, 1.9F, 0}},
    {"Head", 2, {0, 2.8F, 0}},
    {"ArmRight", 2, {0.62F, 2.65F, 0}},
    {"ArmLeft", 2, {-0.62F, 2.65F, 0}},
    {"LegRight", 1, {0.24F, 1.5F, 0}},
    {"LegLeft", 1, {-0.24F, 1.5F, 0}},
    {"Muzzle", 4, {0.55F, 1.95F, 1.5F}},
    {0},
};
static const Block SOLDIER_BLOCKS[] = {
    {2, {0, 1.45F, 0, 0.38F, 0.24F}, {0, 2.8F, 0, 0.5F, 0.32F}, TILE_TEAM, TILE_SIGN, TILE_PLATE},
    {3,
     {0, 2.8F, 0.04F, 0.27F, 0.3F},
     {0, 3.35F, 0, 0.22F, 0.25F},
     TILE_PLATE,
     TILE_FACE,
     TILE_PLATE},
    {4,
     {0.6F, 1.8F, 0.3F, 0.11F, 0.13F},
     {0.66F, 2.78F, 0, 0.19F, 0.21F},
     ALL(TILE_TEAM),
     BLOCK_PAIR | BLOCK_BENDS},
    {6,
     {0.28F, 0, 0.05F, 0.16F, 0.24F},
     {0.22F, 1.55F, 0, 0.19F, 0.2F},
     ALL(TILE_DARK),
     BLOCK_PAIR | BLOCK_BENDS},
    {4,
     {0.55F, 1.82F, 0.75F, 0.06F, 0.75F},
     {0.55F, 2.04F, 0.6F, 0.06F, 0.7F},
     ALL(TILE_RIBS),
     0,
     1},
    {0},
};
static const Action SOLDIER_ACTIONS[] = {
    {"idle", 3, (const Move[]){{3, SWING_YAW, 0.5F}, {2, SWING_PITCH, 0.04F}, {0}}},
    {"walk", 1,
     (const Move[]){{6, SWING_PITCH, 0.5F},
                    {7, SWING_PITCH, -0.5F},
                    {4, SWING_PITCH, -0.15F},
                    {5, SWING_PITCH, 0.4F},
                    {0}}},
    {"death", 1.5F,
     (const Move[]){{1, SWING_PITCH, -1.55F, ONCE},
                    {1, SLIDE_UP, -1.25F, ONCE},
                    {0, SLIDE_FORWARD, -1, ONCE},
                    {0}}},
    {0},
};

static const Limb HULL_LIMBS[] = {
    ROOT, {"Body", 0, {0, 1, 0}}, {"BoneTurret", 1, {0, 2, -0.4F}}, {0}};
static const Block HULL_BLOCKS[] = {
    {1, {0, 0.6F, 0, 1.7F, 3.2F}, {0, 2, -0.3F, 1.6F, 2.5F}, TILE_PLATE, TILE_GLOW, TILE_TEAM},
    {0,
     {2.1F, 0, 0, 0.5F, 2.8F},
     {2.1F, 1.3F, 0, 0.5F, 3.5F},
     TILE_DARK,
     TILE_DARK,
     TILE_RIBS,
     BLOCK_PAIR},
    {0},
};
static const Action HULL_ACTIONS[] = {
    {"idle", 4, (const Move[]){{2, SWING_YAW, 0.6F}, {0}}},
    {"walk", 1, (const Move[]){{1, SWING_PITCH, 0.03F}, {1, SLIDE_UP, 0.06F, 0.25F}, {0}}},
    {0},
};

static const Limb TURRET_LIMBS[] = {ROOT, {"BoneBarrel", 0, {0, 0.6F, 1.1F}}, {0}};
static const Block TURRET_BLOCKS[] = {
    {0, {0, 0, 0, 1.25F, 1.4F}, {0, 1.3F, -0.1F, 0.95F, 1}, TILE_TEAM, TILE_PLATE, TILE_SIGN},
    {0},
};

static const Limb BARREL_LIMBS[] = {ROOT, {"Recoil", 0}, {"Muzzle", 1, {0, 0, 3.4F}}, {0}};
static const Block BARREL_BLOCKS[] = {
    {1, {0, -0.18F, 1.5F, 0.18F, 1.7F}, {0, 0.18F, 1.5F, 0.18F, 1.7F}, ALL(TILE_DARK)},
    {1, {0, -0.28F, 3.1F, 0.28F, 0.3F}, {0, 0.28F, 3.1F, 0.28F, 0.3F}, ALL(TILE_RIBS)},
    {0},
};
static const Action BARREL_ACTIONS[] = {
    {"attack", 0.8F, (const Move[]){{1, SLIDE_FORWARD, -0.4F}, {0}}},
    {0},
};

static const Limb FLYER_LIMBS[] = {
    ROOT,
    {"Body", 0, {0, 2, 0}},
    {"WingRight", 1, {0.4F, 2.3F, 0}},
    {"WingLeft", 1, {-0.4F, 2.3F, 0}},
    {0},
};
static const Block KITE_BLOCKS[] = {
    {1,
     {0, 1.7F, 0.3F, 0.5F, 2.4F},
     {0, 2.6F, -0.2F, 0.35F, 1.3F},
     TILE_PLATE,
     TILE_GLOW,
     TILE_SIGN},
    {2,
     {1.9F, 2.2F, -0.4F, 1.5F, 0.9F},
     {1.9F, 2.35F, -0.5F, 1.5F, 0.6F},
     ALL(TILE_TEAM),
     BLOCK_PAIR},
    {0},
};
static const Block MOTH_BLOCKS[] = {
    {1, {0, 1.7F, 0, 0.3F, 1.1F}, {0, 2.5F, 0.1F, 0.45F, 1.4F}, TILE_TEAM, TILE_FACE, TILE_RIBS},
    {2, {1.9F, 2.3F, 0, 1.6F, 1.3F}, {1.9F, 2.32F, 0, 1.6F, 1.3F}, ALL(TILE_LEAF), BLOCK_PAIR},
    {0},
};
static const Action KITE_ACTIONS[] = {
    {"idle", 3, (const Move[]){{1, SWING_ROLL, 0.15F}, {1, SLIDE_UP, 0.2F, 0.25F}, {0}}},
    {0},
};
static const Action MOTH_ACTIONS[] = {
    {"idle", 0.7F, (const Move[]){{2, SWING_ROLL, 0.6F}, {3, SWING_ROLL, -0.6F}, {0}}},
    {0},
};

static const Limb HALL_LIMBS[] = {ROOT, {"Top", 0, {0, 5, -2}}, {0}};
static const Block HALL_BLOCKS[] = {
    {0, {0, 0, 0, 6, 6}, {0, 5, 0, 5, 5}, TILE_TEAM, TILE_DOOR, TILE_SIGN},
    {0,
     {5.5F, 0, 5.5F, 1.2F, 1.2F},
     {5, 6.5F, 5, 0.9F, 0.9F},
     TILE_DARK,
     TILE_GLOW,
     TILE_DARK,
     BLOCK_PAIR},
    {1, {0, 5, -2, 0.4F, 0.4F}, {0, 8, -2, 2, 0.2F}, ALL(TILE_RIBS)},
    {0},
};
static const Block TREE_BLOCKS[] = {
    {0, {0, 0, -2, 4, 4}, {0, 5, -2, 1.8F, 1.8F}, TILE_PLATE, TILE_DOOR, TILE_PLATE},
    {1, {0, 5, -2, 1.8F, 1.8F}, {0, 8, -2, 2.6F, 2.6F}, TILE_RIBS, TILE_FACE, TILE_TEAM},
    {1, {4, 8.1F, -2, 4, 4}, {4, 8.15F, -2, 4, 4}, ALL(TILE_LEAF), BLOCK_PAIR},
    {0},
};
static const Action HALL_ACTIONS[] = {{"idle", 5, (const Move[]){{1, SWING_YAW, 0.7F}, {0}}}, {0}};

static const Limb BEETLE_LIMBS[] = {
    ROOT,
    {"Body", 0, {0, 1.4F, 0}},
    {"Neck", 1, {0, 1.5F, 1.7F}},
    {"ForeRight", 1, {1.1F, 1.4F, 1}},
    {"ForeLeft", 1, {-1.1F, 1.4F, 1}},
    {"HindRight", 1, {1.1F, 1.4F, -1.2F}},
    {"HindLeft", 1, {-1.1F, 1.4F, -1.2F}},
    {0},
};
static const Block BEETLE_BLOCKS[] = {
    {1, {0, 1, 0, 1.4F, 2}, {0, 2.5F, -0.2F, 0.8F, 1.3F}, TILE_TEAM, TILE_RIBS, TILE_RIBS},
    {2, {0, 1, 2.4F, 0.45F, 0.6F}, {0, 1.9F, 2.2F, 0.65F, 0.7F}, TILE_PLATE, TILE_FACE, TILE_PLATE},
    {3,
     {2.2F, 0, 1.7F, 0.08F, 0.08F},
     {1.2F, 1.5F, 1, 0.3F, 0.3F},
     ALL(TILE_DARK),
     BLOCK_PAIR | BLOCK_BENDS},
    {5,
     {2.2F, 0, -1.9F, 0.08F, 0.08F},
     {1.2F, 1.5F, -1.2F, 0.3F, 0.3F},
     ALL(TILE_DARK),
     BLOCK_PAIR | BLOCK_BENDS},
    {0},
};
static const Action BEETLE_ACTIONS[] = {
    {"idle", 2.5F, (const Move[]){{2, SWING_YAW, 0.3F}, {0}}},
    {"walk", 0.8F,
     (const Move[]){{3, SWING_YAW, 0.4F},
                    {4, SWING_YAW, 0.4F},
                    {5, SWING_YAW, -0.4F},
                    {6, SWING_YAW, -0.4F},
                    {0}}},
    {0},
};

const Design DESIGNS[] = {
    {"league/infantry/soldier", "league", SOLDIER_LIMBS, SOLDIER_BLOCKS, SOLDIER_ACTIONS,
     (const char *const[]){"soldier", "optionalRifle", NULL}},
    {"league/vehicle/hull", "league", HULL_LIMBS, HULL_BLOCKS, HULL_ACTIONS},
    {"league/vehicle/turret", "league", TURRET_LIMBS, TURRET_BLOCKS},
    {"league/vehicle/barrel", "league", BARREL_LIMBS, BARREL_BLOCKS, BARREL_ACTIONS},
    {"league/air/kite", "league", FLYER_LIMBS, KITE_BLOCKS, KITE_ACTIONS},
    {"league/building/hall", "league", HALL_LIMBS, HALL_BLOCKS, HALL_ACTIONS},
    {"thorn/vehicle/beetle", "thorn", BEETLE_LIMBS, BEETLE_BLOCKS, BEETLE_ACTIONS},
    {"thorn/air/moth", "thorn", FLYER_LIMBS, MOTH_BLOCKS, MOTH_ACTIONS},
    {"thorn/building/tree", "thorn", HALL_LIMBS, TREE_BLOCKS, HALL_ACTIONS},
    {0},
};
