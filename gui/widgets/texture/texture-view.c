#include "widgets/texture/texture-view.h"

#include "core/object.h"
#include "core/work.h"

#include <math.h>

#define LEAST_ZOOM (1.0 / 16)
#define MOST_ZOOM 32.0
/* GTK blurs what it enlarges, so each pixel is repeated first, as far as this side allows. */
#define MOST_SHARP_SIDE 4096
#define MOST_ZOOMED_SIDE 32768

/* In the order of the list in the template. */
typedef enum {
    CHANNELS_ALL,
    CHANNELS_COLOUR,
    CHANNELS_RED,
    CHANNELS_GREEN,
    CHANNELS_BLUE,
    CHANNELS_ALPHA,
} Channels;

struct _GuiTextureView {
    GtkBox parent;
    GCancellable *drawing;
    EraTexture source; /* without pixels if the view is empty */
    GBytes *file;
    double zoom; /* of the full size; 0 fits the view */

    GtkDropDown *channels;
    GtkDropDown *levels;
    GtkButton *fit_button;
    GtkScrolledWindow *scroller;
    GtkWidget *frame; /* sets the size, whatever that of the picture in it is */
    GtkPicture *picture;
};

G_DEFINE_FINAL_TYPE(GuiTextureView, gui_texture_view, GTK_TYPE_BOX)

typedef struct {
    EraTexture source;
    GBytes *file;
    guint level;
    Channels channels;
    double zoom;
    GdkTexture *result;
} Drawing;

GdkTexture *texture_for_screen(const EraTexture *picture)
{
    return gdk_memory_texture_new((int)picture->width, (int)picture->height, GDK_MEMORY_R8G8B8A8,
                                  picture->pixels, (gsize)picture->width * 4);
}

static GdkTexture *draw(const EraTexture *source, Channels channels, guint repeat)
{
    if (channels == CHANNELS_ALL && repeat == 1)
        return texture_for_screen(source);
    EraTexture drawn = {source->width * repeat, source->height * repeat};
    gsize size = (gsize)drawn.width * drawn.height * 4;
    guint8 *target = g_malloc(size);
    g_autoptr(GBytes) bytes = drawn.pixels = g_bytes_new_take(target, size);
    const guint8 *pixels = g_bytes_get_data(source->pixels, NULL);
    for (gsize y = 0; y < drawn.height; y++) {
        for (gsize x = 0; x < drawn.width; x++, target += 4) {
            const guint8 *pixel = pixels + (y / repeat * source->width + x / repeat) * 4;
            for (guint c = 0; c < 3; c++)
                target[c] = pixel[channels < CHANNELS_RED ? c : channels - CHANNELS_RED];
            target[3] = channels == CHANNELS_ALL ? pixel[3] : 255;
        }
    }
    return texture_for_screen(&drawn);
}

static gboolean drawing_run(gpointer data, EraTask *task, GError **error)
{
    Drawing *drawing = data;
    g_autoptr(EraTexture) smaller =
        drawing->level ? era_texture_decode_level(drawing->file, "", drawing->level, task, error)
                       : NULL;
    if (drawing->level && !smaller)
        return FALSE;
    const EraTexture *source = smaller ? smaller : &drawing->source;
    /* Every level is shown at the size of the largest, so that they compare. */
    double wanted = ldexp(drawing->zoom > 0 ? drawing->zoom : 1, (int)drawing->level);
    guint allowed = MOST_SHARP_SIDE / MAX(source->width, source->height);
    drawing->result = draw(source, drawing->channels, MAX((guint)MIN(wanted, allowed), 1));
    return TRUE;
}

static void drawing_done(gpointer owner, gpointer data, const GError *error)
{
    gtk_picture_set_paintable(GUI_TEXTURE_VIEW(owner)->picture,
                              GDK_PAINTABLE(((Drawing *)data)->result));
}

static void drawing_free(gpointer data)
{
    Drawing *drawing = data;
    g_bytes_unref(drawing->source.pixels);
    g_bytes_unref(drawing->file);
    g_clear_object(&drawing->result);
    g_free(drawing);
}

static void redraw(GuiTextureView *self)
{
    static const WorkKind kind = {drawing_run, drawing_done, drawing_free};
    if (!self->source.pixels)
        return;
    guint level = gtk_drop_down_get_selected(self->levels);
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){self->source, self->file ? g_bytes_ref(self->file) : NULL,
                         self->file && level < self->source.levels ? level : 0,
                         gtk_drop_down_get_selected(self->channels), self->zoom};
    g_bytes_ref(drawing->source.pixels);
    work_start(&self->drawing, &kind, self, drawing);
}

/* Keeps what is in the middle of the view there. */
static void scroll_for(GtkAdjustment *adjustment, double size)
{
    double page = gtk_adjustment_get_page_size(adjustment);
    double middle = (gtk_adjustment_get_value(adjustment) + page / 2) /
                    MAX(gtk_adjustment_get_upper(adjustment), 1);
    gtk_adjustment_set_upper(adjustment, MAX(size, page));
    gtk_adjustment_set_value(adjustment, middle * size - page / 2);
}

static void set_zoom(GuiTextureView *self, double zoom)
{
    self->zoom = zoom;
    gboolean fits = zoom == 0;
    int width = fits ? -1 : MAX((int)(self->source.width * zoom), 1);
    int height = fits ? -1 : MAX((int)(self->source.height * zoom), 1);
    GtkPolicyType policy = fits ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC;
    gtk_scrolled_window_set_policy(self->scroller, policy, policy);
    gtk_picture_set_content_fit(self->picture,
                                fits ? GTK_CONTENT_FIT_SCALE_DOWN : GTK_CONTENT_FIT_FILL);
    GtkWidget *frame = self->frame;
    gtk_widget_set_size_request(frame, width, height);
    gtk_widget_set_halign(frame, fits ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    gtk_widget_set_valign(frame, fits ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
    scroll_for(gtk_scrolled_window_get_hadjustment(self->scroller), width);
    scroll_for(gtk_scrolled_window_get_vadjustment(self->scroller), height);
    g_autofree char *label =
        fits ? g_strdup("Fitted") : g_strdup_printf("%u %%", ((guint)(zoom * 200) + 1) / 2);
    gtk_button_set_label(self->fit_button, label);
    redraw(self);
}

static void step_zoom(GuiTextureView *self, gboolean closer)
{
    const EraTexture *source = &self->source;
    if (!source->pixels)
        return;
    GtkWidget *view = GTK_WIDGET(self->scroller);
    double fitted = MIN(MAX(gtk_widget_get_width(view), 1) / (double)source->width,
                        MAX(gtk_widget_get_height(view), 1) / (double)source->height);
    double steps = log2(self->zoom > 0 ? self->zoom : MIN(fitted, 1));
    double zoom = exp2(closer ? floor(steps) + 1 : ceil(steps) - 1);
    if (closer ? zoom <= MOST_ZOOM && zoom * MAX(source->width, source->height) <= MOST_ZOOMED_SIDE
               : zoom >= LEAST_ZOOM)
        set_zoom(self, zoom);
}

static void on_zoom_in(GuiTextureView *self)
{
    step_zoom(self, TRUE);
}

static void on_zoom_out(GuiTextureView *self)
{
    step_zoom(self, FALSE);
}

static void on_fit(GuiTextureView *self)
{
    set_zoom(self, self->zoom == 0 ? 1 : 0);
}

static gboolean on_scroll(GuiTextureView *self, double across, double down,
                          GtkEventController *controller)
{
    if (down == 0 || !(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
        return FALSE;
    step_zoom(self, down < 0);
    return TRUE;
}

static void list_levels(GuiTextureView *self)
{
    const EraTexture *source = &self->source;
    g_autoptr(GtkStringList) sizes = gtk_string_list_new(NULL);
    for (guint level = 0; level < source->levels; level++)
        gtk_string_list_take(sizes, g_strdup_printf("%u × %u",
                                                    MAX(source->width / source->faces >> level, 1),
                                                    MAX(source->height >> level, 1)));
    gtk_drop_down_set_model(self->levels, G_LIST_MODEL(sizes));
    gtk_widget_set_visible(GTK_WIDGET(self->levels), source->levels > 1);
}

static void forget_source(GuiTextureView *self)
{
    work_cancel(&self->drawing);
    g_clear_pointer(&self->source.pixels, g_bytes_unref);
    g_clear_pointer(&self->file, g_bytes_unref);
}

void gui_texture_view_set(GuiTextureView *self, const EraTexture *picture, GBytes *file)
{
    forget_source(self);
    gboolean alike = picture && picture->width == self->source.width &&
                     picture->height == self->source.height &&
                     picture->levels == self->source.levels;
    self->source = picture ? *picture : (EraTexture){0};
    if (picture) {
        g_bytes_ref(picture->pixels);
        self->file = file ? g_bytes_ref(file) : NULL;
    }
    if (alike) {
        redraw(self);
        return;
    }
    g_autoptr(GdkTexture) whole = picture ? texture_for_screen(picture) : NULL;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(whole));
    gtk_drop_down_set_selected(self->channels, CHANNELS_ALL);
    list_levels(self);
    set_zoom(self, 0);
}

static void gui_texture_view_dispose(GObject *object)
{
    forget_source(GUI_TEXTURE_VIEW(object));
    G_OBJECT_CLASS(gui_texture_view_parent_class)->dispose(object);
}

static void gui_texture_view_class_init(GuiTextureViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_texture_view_dispose;
    template_load("widgets/texture/texture-view.ui");
    template_child(GuiTextureView, channels);
    template_child(GuiTextureView, levels);
    template_child(GuiTextureView, fit_button);
    template_child(GuiTextureView, scroller);
    template_child(GuiTextureView, frame);
    template_child(GuiTextureView, picture);
    template_callback(redraw);
    template_callback(on_zoom_in);
    template_callback(on_zoom_out);
    template_callback(on_fit);
    template_callback(on_scroll);
}

static void gui_texture_view_init(GuiTextureView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
