#include "formats/models/render/frame.h"

#define GROUND_LINES 6 /* on each side of the middle */

static Surface find_surface(const EraScene *scene, const PosedSection *posed, gboolean untextured)
{
    Surface surface = {materials_get(posed->model->materials, posed->section->material)};
    surface.blended = material_is_blended(surface.material) || surface.material->opacity < 1;
    for (guint slot = 0; slot < MAP_USED; slot++) {
        if (!untextured || slot == MAP_OPACITY)
            surface.textures[slot] =
                art_loaded_texture(scene->art, surface.material->maps[slot].texture);
    }
    return surface;
}

/* From its values at the corners. `area` is twice the triangle's. */
static Slope find_slope(const ScreenPoint *corners, float area, float a, float b, float c)
{
    float x1 = corners[1].x - corners[0].x, y1 = corners[1].y - corners[0].y;
    float x2 = corners[2].x - corners[0].x, y2 = corners[2].y - corners[0].y;
    return (Slope){a, ((b - a) * y2 - (c - a) * y1) / area, ((c - a) * x1 - (b - a) * x2) / area};
}

static void choose_levels(Triangle *triangle, float area)
{
    for (guint slot = 0; slot < MAP_USED; slot++) {
        const Texture *texture = triangle->surface->textures[slot];
        if (!texture)
            continue;
        guint set = triangle->surface->material->maps[slot].uv_set;
        const float *a = triangle->vertices[0]->uv[set];
        const float *b = triangle->vertices[1]->uv[set];
        const float *c = triangle->vertices[2]->uv[set];
        float texels = fabsf((b[0] - a[0]) * (c[1] - a[1]) - (c[0] - a[0]) * (b[1] - a[1])) *
                       (float)texture->levels[0].width * (float)texture->levels[0].height;
        guint8 level = 0;
        for (; texels > 3 * fabsf(area) && level + 1U < texture->n_levels; level++)
            texels /= 4;
        triangle->levels[slot] = level;
    }
}

static gboolean is_outside(const Frame *frame, const ScreenPoint *c)
{
    return c[0].nearness == 0 || c[1].nearness == 0 || c[2].nearness == 0 ||
           MAX(c[0].x, MAX(c[1].x, c[2].x)) < 0 || MAX(c[0].y, MAX(c[1].y, c[2].y)) < 0 ||
           MIN(c[0].x, MIN(c[1].x, c[2].x)) > (float)frame->width ||
           MIN(c[0].y, MIN(c[1].y, c[2].y)) > (float)frame->height;
}

static void add_triangles(const Frame *frame, const PosedSection *posed, const Surface *surface,
                          const ScreenPoint *screen, GArray *triangles)
{
    const Section *section = posed->section;
    for (guint i = 0; i < section->n_indices; i += 3) {
        Triangle triangle = {surface};
        for (guint corner = 0; corner < 3; corner++) {
            guint index = section->indices[i + corner];
            triangle.vertices[corner] = &section->vertices[index];
            triangle.points[corner] = &frame->pose->points[posed->first_point + index];
            triangle.corners[corner] = screen[posed->first_point + index];
        }
        const ScreenPoint *c = triangle.corners;
        /* With y running down, it is positive for a clockwise triangle: a front face. */
        float area = (c[1].x - c[0].x) * (c[2].y - c[0].y) - (c[2].x - c[0].x) * (c[1].y - c[0].y);
        triangle.back = area < 0;
        if (fabsf(area) < 1e-4F || (triangle.back && !surface->material->two_sided) ||
            is_outside(frame, c))
            continue;
        triangle.nearness = find_slope(c, area, c[0].nearness, c[1].nearness, c[2].nearness);
        triangle.second = find_slope(c, area, 0, c[1].nearness, 0);
        triangle.third = find_slope(c, area, 0, 0, c[2].nearness);
        choose_levels(&triangle, area);
        g_array_append_val(triangles, triangle);
    }
}

static int compare_nearness(gconstpointer a, gconstpointer b)
{
    const ScreenPoint *p = ((const Triangle *)a)->corners;
    const ScreenPoint *q = ((const Triangle *)b)->corners;
    float first = p[0].nearness + p[1].nearness + p[2].nearness;
    float second = q[0].nearness + q[1].nearness + q[2].nearness;
    return (first > second) - (first < second);
}

static void add_sections(Frame *frame, const EraScene *scene, gboolean untextured)
{
    const Pose *pose = frame->pose;
    g_autofree ScreenPoint *screen = g_new(ScreenPoint, pose->n_points);
    for (guint i = 0; i < pose->n_points; i++)
        screen[i] = camera_project(&frame->camera, pose->points[i].position);
    g_autoptr(GArray) blended = g_array_new(FALSE, FALSE, sizeof(Triangle));
    frame->surfaces = g_new(Surface, pose->sections->len);
    for (guint i = 0; i < pose->sections->len; i++) {
        const PosedSection *posed = &g_array_index(pose->sections, PosedSection, i);
        Surface *surface = &frame->surfaces[i];
        *surface = find_surface(scene, posed, untextured);
        add_triangles(frame, posed, surface, screen, surface->blended ? blended : frame->triangles);
    }
    g_array_sort(blended, compare_nearness);
    g_array_append_vals(frame->triangles, blended->data, blended->len);
}

static void add_line(Frame *frame, Vector from, Vector to, Line line)
{
    line.from = camera_project(&frame->camera, from);
    line.to = camera_project(&frame->camera, to);
    if (line.from.nearness > 0 && line.to.nearness > 0)
        g_array_append_val(frame->lines, line);
}

static void add_ground(Frame *frame, const EraScene *framing, guint samples)
{
    const Line line = {.colour = {128, 128, 128, 96}, .width = samples};
    Vector middle = box_centre(framing->box);
    float reach = 1.2F * framing->radius;
    for (int i = -GROUND_LINES; i <= GROUND_LINES; i++) {
        float along = reach * (float)i / GROUND_LINES;
        add_line(frame, (Vector){middle.x + along, 0, middle.z - reach},
                 (Vector){middle.x + along, 0, middle.z + reach}, line);
        add_line(frame, (Vector){middle.x - reach, 0, middle.z + along},
                 (Vector){middle.x + reach, 0, middle.z + along}, line);
    }
}

static void add_bones(Frame *frame, guint samples)
{
    const GArray *bones = frame->pose->bones;
    const Line shaft = {.colour = {255, 200, 40, 255}, .width = 2 * samples, .on_top = TRUE};
    const Line joint = {.colour = {230, 60, 40, 255}, .width = 5 * samples, .on_top = TRUE};
    for (guint i = 0; i < bones->len; i++) {
        const PosedBone *bone = &g_array_index(bones, PosedBone, i);
        add_line(frame, bone->parent, bone->position, shaft);
    }
    for (guint i = 0; i < bones->len; i++) {
        const PosedBone *bone = &g_array_index(bones, PosedBone, i);
        add_line(frame, bone->position, bone->position, joint);
    }
}

/* The sun stands above the viewer's left shoulder, so that every side can be seen in its light. */
static void place_light(Frame *frame, const EraSceneView *view)
{
    const Camera *camera = &frame->camera;
    float angle = view->light - 0.6F;
    Vector sun = vector_add_scaled(vector_scale(camera->up, 0.7F), camera->right, sinf(angle));
    frame->sun = vector_unit(vector_add_scaled(sun, camera->forward, -cosf(angle)), VECTOR_UP);
    frame->halfway = vector_unit(vector_subtract(frame->sun, camera->forward), VECTOR_UP);
    frame->lit = !view->unlit;
    guint32 team = view->team ? view->team : 0xFFFFFF;
    frame->team = vector_scale(
        (Vector){(float)(team >> 16 & 255), (float)(team >> 8 & 255), (float)(team & 255)},
        1 / 255.0F);
}

Frame *frame_new(const EraScene *scene, const EraSceneView *view, guint samples)
{
    const EraScene *framing = view->framing ? view->framing : scene;
    Frame *frame = g_new0(Frame, 1);
    frame->width = view->width * samples;
    frame->height = view->height * samples;
    frame->pose = pose_new(scene, view->animation, MAX(view->time, 0));
    frame->camera = camera_place(framing, view, frame->width, frame->height);
    if (view->fill)
        camera_fill(&frame->camera, frame->pose, frame->width, frame->height);
    place_light(frame, view);
    frame->triangles = g_array_sized_new(FALSE, FALSE, sizeof(Triangle), scene->info.triangles / 2);
    frame->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    add_sections(frame, scene, view->untextured);
    if (view->ground)
        add_ground(frame, framing, samples);
    if (view->bones)
        add_bones(frame, samples);
    return frame;
}

void frame_free(Frame *frame)
{
    if (!frame)
        return;
    pose_free(frame->pose);
    g_free(frame->surfaces);
    g_array_unref(frame->triangles);
    g_array_unref(frame->lines);
    g_free(frame);
}
