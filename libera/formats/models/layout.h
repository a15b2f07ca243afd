/* Where things lie in the chunks of models and animations: offsets and sizes in bytes. */
#pragma once

#define ANIMATION_ECF_KIND 0xAAC93747U

#define MODEL_SIGNATURE 0xC2340004U
#define HALO_WARS_2_SIGNATURE 0xC2340006U
#define XBOX_360_SIGNATURE 0x040034C2U
/* The name that Granny's data must give as its source. */
#define GRANNY_SOURCE "gr2ugx"

enum {
    CHUNK_LAYOUT = 0x700,
    CHUNK_ANIMATION = 0x700,
    CHUNK_INDICES = 0x701,
    CHUNK_VERTICES = 0x702,
    CHUNK_SKELETON = 0x703,
    CHUNK_TREE = 0x705,
};

/* The layout chunk */

enum {
    HEADER_ONE_BONE = 4,
    HEADER_SPHERE = 8,
    HEADER_BOX = 24,
    HEADER_INSTANCES = 48,
    HEADER_INSTANCE_STEP = 50,
    HEADER_TREE_BONE = 52,
    HEADER_FLAGS = 54,
    HEADER_SECTIONS = 64,
    HEADER_BONES = 80,
    HEADER_ACCESSORIES = 96,
    HEADER_USED_ACCESSORIES = 112,
    HEADER_BONE_LOWS = 128,
    HEADER_BONE_HIGHS = 144,
    HEADER_SIZE = 160,
};

enum {
    SECTION_MATERIAL = 0,
    SECTION_ACCESSORY = 4,
    SECTION_INFLUENCES = 8,
    SECTION_BONE = 12,
    SECTION_FIRST_INDEX = 16,
    SECTION_TRIANGLES = 20,
    SECTION_VERTEX_OFFSET = 24,
    SECTION_VERTEX_BYTES = 28,
    SECTION_STRIDE = 32,
    SECTION_VERTICES = 36,
    SECTION_REMAP = 40,
    SECTION_PACK_ORDER = 56,
    SECTION_DECLARATION = 64,
    SECTION_TYPES = 72,
    SECTION_RIGID = 144,
    SECTION_SIZE = 152,
};

/* Of position, basis, basis scale, tangent, normal, eight UV sets, joints, weights, colour and
 * index. 3 is three floats, 6 and 9 are four bytes, 16 is two halves and 17 four. */
#define SECTION_ELEMENT_TYPES 17, 3, 16, 3, 3, 16, 16, 16, 16, 16, 16, 16, 16, 6, 9, 5, 7

enum {
    BONE_COPY_INVERSE_BIND = 8,
    BONE_COPY_PARENT = 72,
    BONE_COPY_SIZE = 80,
};

enum {
    ACCESSORY_BONES = 4,
    ACCESSORY_SECTIONS = 8,
    ACCESSORY_SIZE = 24,
};

/* Granny's data, in the skeleton chunk and in animations. Each struct but the first starts with a
 * pointer to its name. */

enum {
    POINTER_SIZE = 8,
    FILE_SOURCE = 16,
    FILE_SKELETONS = 48,
    FILE_MESHES = 84,
    FILE_MODELS = 96,
    FILE_TRACK_GROUPS = 108,
    FILE_ANIMATIONS = 120,
    FILE_SIZE = 148,
};

enum {
    MODEL_SKELETON = 8,
    MODEL_PLACEMENT = 16,
    MODEL_MESHES = 84,
    MODEL_SIZE = 112,
};

enum {
    SKELETON_BONES = 8,
    SKELETON_SIZE = 40,
};

enum {
    BONE_PARENT = 8,
    BONE_TRANSFORM = 12,
    BONE_INVERSE_BIND = 80,
    BONE_SIZE = 164,
};

enum {
    MESH_BINDINGS = 48,
    MESH_SIZE = 76,
};

enum {
    BINDING_BOX = 8,
    BINDING_SIZE = 44,
};

enum {
    ANIMATION_DURATION = 8,
    ANIMATION_TIME_STEP = 12,
    ANIMATION_TRACK_GROUPS = 20,
    GROUP_TRACKS = 20,
};

enum {
    TRACK_ROTATION = 20,
    TRACK_POSITION = 36,
    TRACK_SCALE = 52,
    TRACK_SIZE = 60,
};
