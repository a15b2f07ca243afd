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

EraTexture *file_portrait(const EraGame *game, const EraFile *file, guint width, guint height,
                          EraTask *task, GError **error)
{
    g_autoptr(EraScene) scene = era_scene_open(game, file, FALSE, task, error);
    return scene ? scene_portrait(scene, 1, width, height, task, error) : NULL;
}
