/* What texture is asked for, and what that comes to for one picture. */
#pragma once

#include "formats/textures/dds.h"
#include "formats/textures/mips.h"

typedef struct {
    const char *name; /* of the picture; errors start with it */
    /* The texture's name or path, or NULL. Its ending, such as `_nm`, tells how the levels are
     * averaged and gives the default format. */
    const char *target;
    GBytes *like; /* the texture whose format it takes, or NULL */
    const char *like_name;
    const char *format; /* as in EraAssetOptions, or NULL; it wins over `like` */
} TextureRequest;

/* The nearest width or height that every format can hold. */
guint texture_good_side(guint side);

typedef struct {
    Dds dds; /* without pixels */
    Average average;
    /* The pixels of `like` and its file, if that has the same size and format. Else NULL. */
    EraTexture *before;
    Dds like;
} TexturePlan;

gboolean texture_plan(TexturePlan *plan, const EraTexture *picture, const TextureRequest *request,
                      EraTask *task, GError **error);
void texture_plan_clear(TexturePlan *plan);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TexturePlan, texture_plan_clear)
