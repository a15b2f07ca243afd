#include "pages/mods/banner.h"

#include "core/object.h"
#include "core/picture.h"
#include "core/work.h"
#include "system/input.h"

#define MAX_BANNER_SIZE ((gsize)32 * 1024 * 1024)

struct _GuiBanner {
    AdwBin parent;
    char *path;
    GCancellable *decoding;
    GtkPicture *picture;
};

typedef struct {
    char *path;
    int most_width;
    GdkTexture *texture;
} Decoding;

G_DEFINE_FINAL_TYPE(GuiBanner, gui_banner, ADW_TYPE_BIN)

static gboolean decoding_run(gpointer data, EraTask *task, GError **error)
{
    Decoding *decoding = data;
    g_autoptr(GBytes) bytes =
        decoding->path ? input_read(decoding->path, MAX_BANNER_SIZE, NULL) : NULL;
    decoding->texture = bytes ? picture_decode(bytes, decoding->most_width) : NULL;
    return TRUE;
}

static void decoding_done(gpointer owner, gpointer data, const GError *error)
{
    GdkTexture *texture = ((Decoding *)data)->texture;
    gtk_picture_set_paintable(GUI_BANNER(owner)->picture, GDK_PAINTABLE(texture));
    gtk_widget_set_visible(owner, texture != NULL);
}

static void decoding_free(gpointer data)
{
    Decoding *decoding = data;
    g_free(decoding->path);
    g_clear_object(&decoding->texture);
    g_free(decoding);
}

void gui_banner_show(GuiBanner *self, const char *path, int most_width)
{
    static const WorkKind kind = {decoding_run, decoding_done, decoding_free};
    if (g_strcmp0(self->path, path) == 0)
        return;
    text_set(&self->path, path);
    Decoding *decoding = g_new(Decoding, 1);
    *decoding = (Decoding){g_strdup(path), most_width};
    work_start(&self->decoding, &kind, self, decoding);
}

static void gui_banner_dispose(GObject *object)
{
    GuiBanner *self = GUI_BANNER(object);
    work_cancel(&self->decoding);
    g_clear_pointer(&self->path, g_free);
    G_OBJECT_CLASS(gui_banner_parent_class)->dispose(object);
}

static void gui_banner_class_init(GuiBannerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_banner_dispose;
}

/* An overlay takes no account of the picture's own size. */
static void gui_banner_init(GuiBanner *self)
{
    self->picture = g_object_new(GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                 "alternative-text", "The mod’s banner", NULL);
    GtkWidget *frame = gtk_overlay_new();
    gtk_overlay_add_overlay(GTK_OVERLAY(frame), GTK_WIDGET(self->picture));
    adw_bin_set_child(ADW_BIN(self), frame);
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
