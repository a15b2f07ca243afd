#include "formats/models/render/camera.h"

/* In radii of the scene. Zooming narrows the view and does not come nearer, so that no triangle
 * reaches behind the eye and has to be cut. */
#define DISTANCE 4.0F
#define USUAL_TURN 0.6F
#define USUAL_TILT 0.35F
#define STEEPEST_TILT 1.55F
#define FILLED 0.92F
/* In pixels. Beyond it, floats no longer tell one pixel from the next. */
#define FURTHEST 4e6F

Camera camera_place(const EraScene *scene, const EraSceneView *view, guint width, guint height)
{
    float turn = USUAL_TURN + view->turn;
    float tilt = CLAMP(USUAL_TILT + view->tilt, -STEEPEST_TILT, STEEPEST_TILT);
    Vector back = {sinf(turn) * cosf(tilt), sinf(tilt), cosf(turn) * cosf(tilt)};
    Camera camera = {
        .eye = vector_add_scaled(box_centre(scene->box), back, DISTANCE * scene->radius),
        .forward = vector_scale(back, -1),
        .near = 0.05F * scene->radius,
        .focal = exp2f(view->zoom) * FILLED * DISTANCE * (float)MIN(width, height) / 2,
        .middle_x = (float)width / 2 + view->pan_x * (float)height,
        .middle_y = (float)height / 2 + view->pan_y * (float)height,
    };
    camera.right = vector_unit(vector_cross(VECTOR_UP, camera.forward), (Vector){1, 0, 0});
    camera.up = vector_cross(camera.forward, camera.right);
    return camera;
}

void camera_fill(Camera *camera, const Pose *pose, guint width, guint height)
{
    camera->focal = 1;
    camera->middle_x = camera->middle_y = 0;
    Box box = BOX_EMPTY;
    for (guint i = 0; i < pose->n_points; i++) {
        ScreenPoint point = camera_project(camera, pose->points[i].position);
        if (point.nearness > 0)
            box_add(&box, (Vector){point.x, point.y, 0});
    }
    Vector size = vector_subtract(box.high, box.low);
    camera->focal = FILLED / MAX(1e-9F, MAX(size.x / (float)width, size.y / (float)height));
    camera->middle_x = (float)width / 2 - camera->focal * box_centre(box).x;
    camera->middle_y = (float)height / 2 - camera->focal * box_centre(box).y;
}

ScreenPoint camera_project(const Camera *camera, Vector point)
{
    Vector way = vector_subtract(point, camera->eye);
    float depth = vector_dot(way, camera->forward);
    if (!(depth > camera->near))
        return (ScreenPoint){0};
    float x = camera->middle_x + camera->focal * vector_dot(way, camera->right) / depth;
    float y = camera->middle_y - camera->focal * vector_dot(way, camera->up) / depth;
    return fabsf(x) < FURTHEST && fabsf(y) < FURTHEST ? (ScreenPoint){x, y, 1 / depth}
                                                      : (ScreenPoint){0};
}
