#include "core/picture.h"

#define MAX_PIXELS ((gint64)32 * 1024 * 1024)

static void on_size(GdkPixbufLoader *loader, int width, int height, gpointer data)
{
    int max_width = GPOINTER_TO_INT(data);
    /* A size of zero stops the loader. */
    if ((gint64)width * height > MAX_PIXELS)
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    else if (width > max_width)
        gdk_pixbuf_loader_set_size(loader, max_width,
                                   MAX(1, (int)((gint64)height * max_width / width)));
}

GdkTexture *picture_decode(GBytes *bytes, int max_width)
{
    if (g_bytes_get_size(bytes) == 0)
        return NULL;
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), GINT_TO_POINTER(max_width));
    gboolean written = gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
    if (!gdk_pixbuf_loader_close(loader, NULL) || !written)
        return NULL;
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf ? gdk_texture_new_for_pixbuf(pixbuf) : NULL;
}
