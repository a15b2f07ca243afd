/* What the tests of models share. Results live until the test ends. */
#pragma once

#include "formats/models/scene/scene.h"
#include "support.h"

#include <jansson.h>

#define SOLDIER "art/league/infantry/soldier.ugx"
#define SOLDIER_WALK "art/league/infantry/soldier_walk.uax"
#define RANGER "art/league/infantry/ranger_01.vis"
#define HULL "art/league/vehicle/hull.ugx"
#define TURRET "art/league/vehicle/turret.ugx"
#define TANK "art/league/vehicle/tank_01.vis"
#define MOTH "art/thorn/air/moth.ugx"

#define assert_near(a, b) g_assert_cmpfloat_with_epsilon(a, b, 0.005)
#define assert_vector(vector, a, b, c)                                                             \
    G_STMT_START                                                                                   \
    {                                                                                              \
        Vector seen = (vector);                                                                    \
        assert_near(seen.x, a);                                                                    \
        assert_near(seen.y, b);                                                                    \
        assert_near(seen.z, c);                                                                    \
    }                                                                                              \
    G_STMT_END

/* Copies the invented game's `art` into the current folder. */
void copy_art(void);
GBytes *keep_bytes(GBytes *bytes);
void save_bytes(const char *path, GBytes *bytes);
const EraModel *load_model(const char *path);
const EraScene *load_scene(const char *path);

/* The bytes of a chunk inside a copy of an ECF file, to change by hand. */
typedef struct {
    guint8 *file;
    gsize size;
} Patch;

Patch patch_open(const char *path);
guint8 *patch_chunk(Patch patch, guint id);
/* Follows the pointer at `field` of that chunk. */
guint8 *patch_follow(Patch patch, guint id, const guint8 *field);
void patch_put(guint8 *at, guint32 value);
void patch_save(Patch patch, const char *path);

/* The JSON of a .glb or a .gltf. */
json_t *load_gltf(const char *path);
void save_gltf(const json_t *gltf, const char *path);
/* By a path such as "nodes.0.name"; it must be there. */
json_t *gltf_at(const json_t *gltf, const char *path);
/* Sets the member `key` of the object at `path` to the JSON `value`, in which ' stands for ".
 * NULL removes it. */
void gltf_set(json_t *gltf, const char *path, const char *key, const char *value);
/* The place in `list` of the first item with this name, which must be there. */
guint gltf_find(const json_t *gltf, const char *list, const char *name);
/* The floats of the accessor whose number is at `path`, in a .gltf that holds its buffer. */
const float *gltf_floats(const json_t *gltf, const char *path);
