/* One picture is drawn at a time. While the view changes they are quick ones, and a smooth one
 * follows once it has stood still. */
#include "widgets/model-view/model-canvas.h"

#include "core/work.h"

#include <math.h>

#define STILL_MICROSECONDS 120000
/* Of a picture while the view changes; a larger canvas stretches it. */
#define QUICK_PIXELS 1200000.0

enum {
    SCENE,
    ORIGINAL,
    SIDES
};

struct _GuiModelCanvas {
    GtkWidget parent;
    EraScene *scenes[SIDES];
    GdkTexture *pictures[SIDES];
    EraSceneView view;
    GCancellable *drawing;
    gboolean drawing_smooth;
    gboolean changed;
    gint64 changed_at;
    guint tick;
};

typedef struct {
    EraScene *scenes[SIDES];
    GdkTexture *pictures[SIDES];
    EraSceneView view;
} Drawing;

G_DEFINE_FINAL_TYPE(GuiModelCanvas, gui_model_canvas, GTK_TYPE_WIDGET)

static guint same_animation(const EraScene *from, guint animation, const EraScene *to)
{
    const EraSceneInfo *info = era_scene_info(to);
    for (guint i = 0; animation > 0 && i < info->n_animations; i++) {
        if (g_str_equal(info->animations[i].name,
                        era_scene_info(from)->animations[animation - 1].name))
            return i + 1;
    }
    return 0;
}

static gboolean drawing_run(gpointer data, EraTask *task, GError **error)
{
    Drawing *drawing = data;
    for (guint side = 0; side < SIDES && drawing->scenes[side]; side++) {
        EraSceneView view = drawing->view;
        view.framing = drawing->scenes[SCENE];
        if (side == ORIGINAL)
            view.animation = same_animation(view.framing, view.animation, drawing->scenes[side]);
        g_autoptr(EraTexture) picture = era_scene_draw(drawing->scenes[side], &view, task, error);
        if (!picture)
            return FALSE;
        drawing->pictures[side] =
            gdk_memory_texture_new((int)view.width, (int)view.height, GDK_MEMORY_R8G8B8A8,
                                   picture->pixels, 4 * (gsize)view.width);
    }
    return TRUE;
}

static void drawing_done(gpointer owner, gpointer data, const GError *error)
{
    GuiModelCanvas *self = owner;
    Drawing *drawing = data;
    for (guint side = 0; side < SIDES; side++) {
        g_clear_object(&self->pictures[side]);
        self->pictures[side] = g_steal_pointer(&drawing->pictures[side]);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drawing_free(gpointer data)
{
    Drawing *drawing = data;
    for (guint side = 0; side < SIDES; side++) {
        era_scene_unref(drawing->scenes[side]);
        g_clear_object(&drawing->pictures[side]);
    }
    g_free(drawing);
}

static void start_drawing(GuiModelCanvas *self, gboolean smooth)
{
    static const WorkKind kind = {drawing_run, drawing_done, drawing_free};
    GtkWidget *widget = GTK_WIDGET(self);
    int sides = self->scenes[ORIGINAL] ? 2 : 1;
    double width = MAX(gtk_widget_get_width(widget), 1);
    double height = MAX(gtk_widget_get_height(widget), 1);
    double scale = MIN(gtk_widget_get_scale_factor(widget), ERA_MAX_VIEW_SIDE / MAX(width, height));
    if (!smooth)
        scale = MIN(scale, sqrt(QUICK_PIXELS / (width * height)));
    Drawing *drawing = g_new0(Drawing, 1);
    for (int side = 0; side < sides; side++)
        drawing->scenes[side] = era_scene_ref(self->scenes[side]);
    drawing->view = self->view;
    drawing->view.width = (guint)MAX(width * scale / sides, 1);
    drawing->view.height = (guint)MAX(height * scale, 1);
    drawing->view.smooth = self->drawing_smooth = smooth;
    work_start(&self->drawing, &kind, self, drawing);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    GuiModelCanvas *self = GUI_MODEL_CANVAS(widget);
    gboolean busy = self->drawing && !self->drawing_smooth;
    gboolean still =
        !self->changed && g_get_monotonic_time() - self->changed_at > STILL_MICROSECONDS;
    gboolean shown = self->scenes[SCENE] && gtk_widget_get_mapped(widget);
    if (shown && !busy && (self->changed || still)) {
        self->changed = FALSE;
        start_drawing(self, still);
    }
    if (shown && (busy || !still))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

EraSceneView *gui_model_canvas_change(GuiModelCanvas *self)
{
    self->changed = TRUE;
    self->changed_at = g_get_monotonic_time();
    if (!self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    return &self->view;
}

void gui_model_canvas_set_scenes(GuiModelCanvas *self, EraScene *scene, EraScene *original)
{
    EraScene *const scenes[SIDES] = {scene, original};
    work_cancel(&self->drawing);
    for (guint side = 0; side < SIDES; side++) {
        EraScene *kept = scenes[side] ? era_scene_ref(scenes[side]) : NULL;
        work_discard(self->scenes[side], (GDestroyNotify)era_scene_unref);
        self->scenes[side] = kept;
        if (!scene)
            g_clear_object(&self->pictures[side]);
    }
    if (scene)
        gui_model_canvas_change(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GdkTexture *gui_model_canvas_picture(GuiModelCanvas *self)
{
    return self->pictures[SCENE];
}

static void canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiModelCanvas *self = GUI_MODEL_CANVAS(widget);
    guint sides = self->pictures[ORIGINAL] ? 2 : 1;
    float width = (float)gtk_widget_get_width(widget) / (float)sides;
    float height = (float)gtk_widget_get_height(widget);
    for (guint side = 0; side < sides && self->pictures[side]; side++)
        gtk_snapshot_append_texture(
            snapshot, self->pictures[side],
            &GRAPHENE_RECT_INIT((float)(sides - 1 - side) * width, 0, width, height));
}

static void canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GuiModelCanvas *self = GUI_MODEL_CANVAS(widget);
    if (self->view.width == (guint)width && self->view.height == (guint)height)
        return;
    gui_model_canvas_change(self)->width = (guint)width;
    self->view.height = (guint)height;
}

static void canvas_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gui_model_canvas_parent_class)->map(widget);
    gui_model_canvas_change(GUI_MODEL_CANVAS(widget));
}

static void gui_model_canvas_dispose(GObject *object)
{
    gui_model_canvas_set_scenes(GUI_MODEL_CANVAS(object), NULL, NULL);
    G_OBJECT_CLASS(gui_model_canvas_parent_class)->dispose(object);
}

static void gui_model_canvas_class_init(GuiModelCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = gui_model_canvas_dispose;
    widget_class->snapshot = canvas_snapshot;
    widget_class->size_allocate = canvas_size_allocate;
    widget_class->map = canvas_map;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void gui_model_canvas_init(GuiModelCanvas *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "model-canvas");
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
