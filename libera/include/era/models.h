/* Models (.ugx) and animations (.uax): reading them, drawing them, and glTF both ways.
 *
 * Messages start with `name`. What these calls return does not change, so several threads may use
 * it at once. The name of a game's file is given in lower case, as `art\units\tank_df.ddx`. */
#pragma once

#include <era/game.h>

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

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraModel, era_model_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EraAnimation, era_animation_free)

G_END_DECLS
