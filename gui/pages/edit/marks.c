#include "pages/edit/marks.h"

#include "core/item.h"

#define MAX_MARKS 300

/* A mark's category is its item's style. */
static const struct {
    const char *category;
    const char *icon;
    GdkRGBA background;
} categories[] = {
    {"warning", "dialog-warning-symbolic", {0.96F, 0.76F, 0.07F, 0.22F}},
    {"error", "dialog-error-symbolic", {0.88F, 0.11F, 0.14F, 0.20F}},
};

static char *on_tooltip(GtkSourceMarkAttributes *attributes, GtkSourceMark *mark)
{
    return g_strdup(g_object_get_data(G_OBJECT(mark), "message"));
}

void marks_prepare(GuiCodeView *code)
{
    for (gsize i = 0; i < G_N_ELEMENTS(categories); i++) {
        g_autoptr(GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new();
        gtk_source_mark_attributes_set_icon_name(attributes, categories[i].icon);
        gtk_source_mark_attributes_set_background(attributes, &categories[i].background);
        g_signal_connect(attributes, "query-tooltip-text", G_CALLBACK(on_tooltip), NULL);
        gtk_source_view_set_mark_attributes(gui_code_view_view(code), categories[i].category,
                                            attributes, (int)i);
    }
}

void marks_show(GuiCodeView *code, const GPtrArray *findings, const char *path)
{
    GtkSourceBuffer *buffer = gui_code_view_buffer(code);
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(GTK_TEXT_BUFFER(buffer), &start, &end);
    gtk_source_buffer_remove_source_marks(buffer, &start, &end, NULL);
    guint count = 0;
    for (guint i = 0; i < findings->len && count < MAX_MARKS; i++) {
        const GuiItem *finding = findings->pdata[i];
        if (g_strcmp0(finding->key, path) != 0 || finding->number == 0)
            continue;
        gtk_text_buffer_get_iter_at_line(GTK_TEXT_BUFFER(buffer), &start, (int)finding->number - 1);
        GtkSourceMark *mark =
            gtk_source_buffer_create_source_mark(buffer, NULL, finding->style, &start);
        g_object_set_data_full(G_OBJECT(mark), "message", g_strdup(finding->title), g_free);
        count++;
    }
}
