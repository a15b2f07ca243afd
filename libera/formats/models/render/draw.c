/* Hands the bands of a frame to threads, and puts the picture together. */
#include "base/fail.h"
#include "core/task.h"
#include "formats/models/render/band.h"
#include "formats/textures/picture.h"

typedef struct {
    const Frame *frame;
    guint samples;    /* along each side of a pixel */
    GPtrArray *lists; /* for each band, the places of its triangles */
    Band *bands;      /* for each thread */
    guint8 (*pixels)[4];
    EraTask *task;
} Drawing;

static guint band_of(float y, guint n_bands)
{
    return (guint)CLAMP(y / BAND_ROWS, 0, (float)(n_bands - 1));
}

static GPtrArray *sort_into_bands(const Frame *frame)
{
    guint n_bands = (frame->height + BAND_ROWS - 1) / BAND_ROWS;
    GPtrArray *lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < n_bands; i++)
        g_ptr_array_add(lists, g_array_new(FALSE, FALSE, sizeof(guint)));
    for (guint i = 0; i < frame->triangles->len; i++) {
        const ScreenPoint *c = g_array_index(frame->triangles, Triangle, i).corners;
        guint last = band_of(MAX(c[0].y, MAX(c[1].y, c[2].y)), n_bands);
        for (guint band = band_of(MIN(c[0].y, MIN(c[1].y, c[2].y)), n_bands); band <= last; band++)
            g_array_append_val(lists->pdata[band], i);
    }
    return lists;
}

static inline void store_pixel(guint8 *pixel, const guint8 *sample)
{
    guint alpha = sample[3];
    memcpy(pixel, sample, 4);
    for (guint i = 0; i < 3 && alpha > 0 && alpha < 255; i++)
        pixel[i] = (guint8)MIN((sample[i] * 255U + alpha / 2) / alpha, 255);
}

static gboolean draw_band(gsize index, guint worker, gpointer data, GError **error)
{
    const Drawing *drawing = data;
    Band *band = &drawing->bands[worker];
    if (!band->frame)
        band_init(band, drawing->frame);
    band_draw(band, (guint)index * BAND_ROWS, drawing->lists->pdata[index]);

    gsize step = drawing->samples;
    gsize width = drawing->frame->width;
    guint8(*pixel)[4] = drawing->pixels + (gsize)band->top / step * (width / step);
    for (gsize y = 0; y < (gsize)(band->bottom - band->top); y += step) {
        for (gsize x = 0; x < width; x += step, pixel++) {
            guint8(*sample)[4] = band->colour + y * width + x;
            guint8 mean[4];
            for (guint i = 0; step == 2 && i < 4; i++)
                mean[i] = (guint8)((sample[0][i] + sample[1][i] + sample[width][i] +
                                    sample[width + 1][i] + 2) /
                                   4);
            store_pixel(*pixel, step == 2 ? mean : *sample);
        }
    }
    return task_advance(drawing->task, 0, error);
}

static gboolean check_view(const EraScene *scene, const EraSceneView *view, GError **error)
{
    if (view->width < 1 || view->height < 1 || MAX(view->width, view->height) > ERA_MAX_VIEW_SIDE)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "a picture of a model has from 1 to %u pixels a side", ERA_MAX_VIEW_SIDE);
    return view->animation <= scene->info.n_animations ||
           fail(error, ERA_ERROR, ERA_ERROR_INVALID, "the scene has no animation %u",
                view->animation);
}

EraTexture *era_scene_draw(const EraScene *scene, const EraSceneView *view, EraTask *task,
                           GError **error)
{
    if (!check_view(scene, view, error))
        return NULL;
    gint64 start = g_get_monotonic_time();
    guint samples = view->smooth ? 2 : 1;
    g_autoptr(Frame) frame = frame_new(scene, view, samples);
    g_autoptr(GPtrArray) lists = sort_into_bands(frame);
    g_autofree Band *bands = g_new0(Band, task_jobs(task));
    g_autofree void *pixels = g_malloc_n((gsize)view->width * view->height, 4);
    Drawing drawing = {frame, samples, lists, bands, pixels, task};
    gboolean drawn = task_run(task, lists->len, draw_band, &drawing, error);
    for (guint i = 0; i < task_jobs(task); i++)
        band_clear(&bands[i]);
    task_time(task, "draw", start);
    return drawn ? picture_new(view->width, view->height, g_steal_pointer(&pixels), "32-bit RGBA")
                 : NULL;
}
