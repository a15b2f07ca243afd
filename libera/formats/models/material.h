/* What a model's materials mean, and changes to them. materials.h converts them as a document. */
#pragma once

#include <xmb/document.h>

/* In the order of the file. The last six are kept, but neither drawn nor exported. */
typedef enum {
    MAP_DIFFUSE,
    MAP_NORMAL,
    MAP_GLOSS,   /* the colour of highlights */
    MAP_OPACITY, /* white is solid */
    MAP_TEAM,    /* black takes the team's colour */
    MAP_EMISSIVE,
    MAP_OCCLUSION,
    MAP_USED,
    MAP_COUNT = MAP_USED + 6,
} MapSlot;

typedef enum {
    BLEND_COVERAGE,
    BLEND_ADDITIVE,
    BLEND_ALPHA,
    BLEND_TEST,
} BlendType;

typedef struct {
    const char *texture; /* the game's file, as `art\units\tank_df.ddx`; NULL if there is none */
    guint uv_set;        /* 0 to 2 */
} Map;

typedef struct {
    const char *name;
    Map maps[MAP_COUNT];
    BlendType blend;
    gboolean two_sided;
    float opacity; /* of the whole, from 0 to 1 */
    float specular[3];
    float specular_power;
    XmbNode *node;
} Material;

typedef struct {
    Material *items;
    guint count;
    GPtrArray *textures; /* each name once, and then NULL */
    XmbDocument *document;
    GBytes *tree; /* that it was read from, or NULL */
} Materials;

Materials *materials_read(GBytes *tree, const char *name, GError **error);
void materials_free(Materials *materials);

/* A plain material stands in for a number that the model lacks. */
const Material *materials_get(const Materials *materials, guint index);
gboolean material_is_blended(const Material *material);
/* How many UV sets its maps read: at least 1. */
guint material_uv_sets(const Material *material);

/* Changes the document as era_model_rename_textures does, and tells whether there was anything to
 * change. The other fields keep the old names. */
gboolean materials_rename_textures(Materials *materials, GHashTable *names);

/* The data tree of `count` materials. One with a `node` keeps what Material has no field for. */
GBytes *materials_write(const Material *items, guint count, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Materials, materials_free)
