#include "formats/models/render/portrait.h"

EraTexture *scene_portrait(const EraScene *scene, guint animation, guint width, guint height,
                           EraTask *task, GError **error)
{
    const EraSceneView view = {
        .width = width,
        .height = height,
        .animation = animation <= era_scene_info(scene)->n_animations ? animation : 0,
        .smooth = TRUE,
        .fill = TRUE,
    };
    return era_scene_draw(scene, &view, task, error);
}
