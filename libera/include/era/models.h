/* Models (.ugx) and animations (.uax): reading them, drawing them, and glTF both ways.
 *
 * Messages start with `name`. What these calls return does not change, so several threads may use
 * it at once. The name of a game's file is given in lower case, as `art\units\tank_df.ddx`. */
#pragma once

#include <era/assets.h>

G_BEGIN_DECLS

/* The most that a model may have. */
#define ERA_MAX_VERTICES 1000000U
#define ERA_MAX_TRIANGLES 1000000U
#define ERA_MAX_BONES 1024U

/* Single files. The readers fail with ERA_ERROR_UNSUPPORTED for a file of Halo Wars 2 or of the
 * Xbox 360, and otherwise only for a damaged one or beyond a limit. The false checksums, bounds and
 * flags that modders' tools write are no damage. */

typedef struct EraModel EraModel;

/* Each list ends with NULL. */
typedef struct {
    guint vertices;
    guint triangles;
    guint materials;
    float width; /* in the game's units */
    float height;
    float length;
    const char *const *bones;
    const char *const *meshes;
    const char *const *textures; /* the game's files that the materials name, each once */
} EraModelInfo;

ERA_API EraModel *era_model_read(GBytes *bytes, const char *name, GError **error);
ERA_API const EraModelInfo *era_model_info(const EraModel *model);
ERA_API void era_model_free(EraModel *model);

/* The model with other textures in its materials, and all else as it is. `names` leads from a name
 * as EraModelInfo has it to the new one, which lies below `art` too. The caller unrefs it. */
ERA_API GBytes *era_model_rename_textures(GBytes *bytes, const char *name, GHashTable *names,
                                          GError **error);

typedef struct EraAnimation EraAnimation;

typedef struct {
    float seconds;
    float time_step;          /* between the frames that it was made from */
    const char *const *bones; /* that it moves, and then NULL */
} EraAnimationInfo;

ERA_API EraAnimation *era_animation_read(GBytes *bytes, const char *name, GError **error);
ERA_API const EraAnimationInfo *era_animation_info(const EraAnimation *animation);
ERA_API void era_animation_free(EraAnimation *animation);

/* A scene is a model, or the whole unit that a .vis describes, with its textures and animations.
 * Of a unit it holds the state without techs and fully built. A file that is missing or damaged is
 * noted and left out, as long as one model remains. The scene does not need its game afterwards.
 *
 * To write one as glTF or as a picture, or to take glTF back, see era_asset_save. */

typedef struct EraScene EraScene;

typedef struct {
    const char *name; /* "Walk", "Idle 2" */
    float seconds;
} EraSceneAnimation;

typedef struct {
    guint triangles;
    guint bones;
    const EraSceneAnimation *animations;
    guint n_animations;
    const char *const *models; /* the names of their files, the main one first, and then NULL */
    const char *const *paths;  /* of the loose files that it was read from, and then NULL */
    /* A mod changes some of its files, and era_scene_open can show it without those changes. */
    gboolean has_original;
} EraSceneInfo;

/* Whether a file of this name is one that era_scene_open takes. */
ERA_API gboolean era_scene_accepts(const char *name);
/* `file` is a visual; or a model, which gets the animations in its folder that fit it; or an
 * animation, which gets the model there that it fits best. With `original`, every file is taken as
 * era_file_base has it. */
ERA_API EraScene *era_scene_open(const EraGame *game, const EraFile *file, gboolean original,
                                 EraTask *task, GError **error);
ERA_API const EraSceneInfo *era_scene_info(const EraScene *scene);
ERA_API EraScene *era_scene_ref(EraScene *scene);
ERA_API void era_scene_unref(EraScene *scene);

#define ERA_MAX_VIEW_SIDE 4096U

/* With only a size, it shows the whole scene at rest, from in front, a little to the side and from
 * above. */
typedef struct {
    guint width; /* in pixels, from 1 to ERA_MAX_VIEW_SIDE */
    guint height;
    float turn;  /* in radians, added to the usual direction: the unit turns to the right */
    float tilt;  /* the same, upwards; it stops short of looking straight down or up */
    float zoom;  /* each 1 doubles the size */
    float pan_x; /* to the right and down, in heights of the picture */
    float pan_y;
    guint animation; /* 0 for the rest pose, else the place in EraSceneInfo's list plus 1 */
    float time;      /* in seconds. The animation repeats, and the unit stays in its place */
    float light;     /* in radians: turns the light around the unit */
    guint32 team;    /* the team's colour as 0xRRGGBB, or 0 for none */
    gboolean untextured;
    gboolean unlit;
    gboolean bones;  /* draws them over the picture */
    gboolean ground; /* draws a grid at height 0 */
    gboolean smooth; /* four samples for each pixel */
    gboolean fill;   /* in the place of zoom and pan, makes this very pose fill the picture */
    /* Another scene whose size and middle to take, so that two pictures compare; or NULL. */
    const EraScene *framing;
    gpointer reserved[4];
} EraSceneView;

/* A picture with a transparent background, drawn on the processor. It leaves out reflections,
 * shadows, particles and scrolling textures, and the game's own light is not known. */
ERA_API EraTexture *era_scene_draw(const EraScene *scene, const EraSceneView *view, EraTask *task,
                                   GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraScene, era_scene_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraModel, era_model_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraAnimation, era_animation_free)

G_END_DECLS
