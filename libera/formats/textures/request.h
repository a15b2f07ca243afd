/* What a TextureRequest comes to for one picture. */
#pragma once

#include "formats/textures/dds.h"
#include "formats/textures/encode.h"
#include "formats/textures/mips.h"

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
