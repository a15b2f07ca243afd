#include "widgets/code-view.h"

#include "core/object.h"
#include "widgets/xml-colours.h"

#include <math.h>
#include <string.h>

#define PIECE_SIZE 32768
/* Where a line that is gone to stands, as a part of the height of the view. */
#define LINE_PLACE 0.35
#define MIN_LINE_HEIGHT 4

struct _GuiCodeView {
    AdwBin parent;
    GBytes *text; /* while it is filled in */
    gsize filled;
    guint idle;
    guint wanted_line;
    gboolean holding; /* the view on the cursor */
    guint scrolling;  /* a tick callback */
    guint settling;   /* an idle that runs once GTK has measured all lines */
    gboolean editable;
    XmlColours *colours;

    GtkSourceView *view;
    GtkSourceBuffer *buffer;
};

G_DEFINE_FINAL_TYPE(GuiCodeView, gui_code_view, ADW_TYPE_BIN)

static guint filled_signal;

gsize code_find_long_line(const char *text, gsize length)
{
    gsize start = 0;
    for (gsize at = 0; at < length; at++) {
        if (text[at] == '\n' || text[at] == '\r')
            start = at;
        else if (at - start > CODE_MAX_LINE)
            return at;
    }
    return length;
}

static void stop_scrolling(GuiCodeView *self)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    if (self->scrolling)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->scrolling);
    self->scrolling = 0;
    self->holding = FALSE;
}

static void finish_filling(GuiCodeView *self)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    g_clear_pointer(&self->text, g_bytes_unref);
    gtk_text_buffer_set_enable_undo(buffer, self->editable);
    gtk_text_buffer_set_modified(buffer, FALSE);
    gtk_text_view_set_editable(GTK_TEXT_VIEW(self->view), self->editable);
    gui_code_view_go_to(self, self->wanted_line);
    g_signal_emit(self, filled_signal, 0);
}

static gboolean fill(gpointer data)
{
    GuiCodeView *self = data;
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    gsize size = 0;
    const char *text = g_bytes_get_data(self->text, &size);
    /* A piece ends neither within a character nor between CR and LF. */
    gsize end = MIN(size, self->filled + PIECE_SIZE);
    while (end < size &&
           ((text[end] & 0xC0) == 0x80 || (text[end] == '\n' && text[end - 1] == '\r')))
        end++;

    GtkTextIter iter;
    gtk_text_buffer_get_end_iter(buffer, &iter);
    if (end > self->filled)
        gtk_text_buffer_insert(buffer, &iter, text + self->filled, (int)(end - self->filled));
    if (self->filled == 0) {
        gtk_text_buffer_get_start_iter(buffer, &iter);
        gtk_text_buffer_place_cursor(buffer, &iter);
    }
    self->filled = end;
    if (end < size)
        return G_SOURCE_CONTINUE;
    self->idle = 0;
    finish_filling(self);
    return G_SOURCE_REMOVE;
}

void gui_code_view_set_text(GuiCodeView *self, GBytes *text, gboolean xml)
{
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->text, g_bytes_unref);
    self->text = g_bytes_ref(text);
    self->filled = 0;
    stop_scrolling(self);
    self->wanted_line = 0;

    gtk_text_view_set_editable(GTK_TEXT_VIEW(self->view), FALSE);
    gtk_text_buffer_set_enable_undo(GTK_TEXT_BUFFER(self->buffer), FALSE);
    gtk_text_buffer_set_text(GTK_TEXT_BUFFER(self->buffer), "", 0);
    xml_colours_enable(self->colours, xml);
    /* After drawing, but before the view measures its lines. */
    if (fill(self))
        self->idle = g_idle_add_full(GDK_PRIORITY_REDRAW + 2, fill, self, NULL);
}

void gui_code_view_allow_edits(GuiCodeView *self)
{
    self->editable = TRUE;
    gtk_source_view_set_show_line_marks(self->view, TRUE);
}

gboolean gui_code_view_is_filling(GuiCodeView *self)
{
    return self->text != NULL;
}

/* This has the lines around the cursor measured, and scrolls sideways too. */
static void ask_to_scroll(GuiCodeView *self)
{
    gtk_text_view_scroll_to_mark(GTK_TEXT_VIEW(self->view),
                                 gtk_text_buffer_get_insert(GTK_TEXT_BUFFER(self->buffer)), 0, TRUE,
                                 1, LINE_PLACE);
}

/* Scrolls to the cursor at once, and returns whether the view was there already. */
static gboolean hold_cursor(GuiCodeView *self)
{
    GtkTextView *view = GTK_TEXT_VIEW(self->view);
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    GtkAdjustment *position = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
    GtkTextIter iter;
    int y = 0;
    int height = 0;
    gtk_text_buffer_get_iter_at_mark(buffer, &iter, gtk_text_buffer_get_insert(buffer));
    gtk_text_view_get_line_yrange(view, &iter, &y, &height);
    double page = gtk_adjustment_get_page_size(position);
    double before = gtk_adjustment_get_value(position);
    gtk_adjustment_set_value(position, floor(y - page * LINE_PLACE));
    double after = gtk_adjustment_get_value(position);

    /* A line that is not measured has no height, so then too many lie above the cursor. */
    GtkTextIter top;
    gtk_text_view_get_line_at_y(view, &top, (int)after, NULL);
    int lines_above = gtk_text_iter_get_line(&iter) - gtk_text_iter_get_line(&top);
    gboolean measured = height > 0 && page > 0 && lines_above * MIN_LINE_HEIGHT <= page;
    if (!measured)
        ask_to_scroll(self);
    return measured && after == before;
}

static void hold_in_next_frame(GuiCodeView *self);

static void on_settled(gpointer data)
{
    GuiCodeView *self = data;
    self->settling = 0;
    /* The last lines may have been measured since the last frame. */
    if (hold_cursor(self))
        stop_scrolling(self);
    hold_in_next_frame(self);
}

static gboolean on_event(GuiCodeView *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_SCROLL || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN ||
        type == GDK_KEY_PRESS)
        stop_scrolling(self);
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GuiCodeView *self = GUI_CODE_VIEW(widget);
    self->scrolling = 0;
    hold_cursor(self);
    if (!self->settling)
        self->settling = g_idle_add_once(on_settled, self);
    return G_SOURCE_REMOVE;
}

/* GTK loses its place in a new text while it measures the lines above that place. So the position
 * is corrected whenever the height changes, until all are measured or the user takes over. Asking
 * for every frame instead would leave a slow computer no time to measure. */
static void hold_in_next_frame(GuiCodeView *self)
{
    if (self->holding && !self->scrolling)
        self->scrolling = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void gui_code_view_show_cursor(GuiCodeView *self)
{
    ask_to_scroll(self);
    self->holding = TRUE;
    hold_in_next_frame(self);
}

void gui_code_view_go_to(GuiCodeView *self, guint line)
{
    if (line == 0)
        return;
    self->wanted_line = self->text ? line : 0;
    if (self->text)
        return;
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_line(buffer, &iter, (int)MIN(line, G_MAXINT) - 1);
    while (!gtk_text_iter_ends_line(&iter) && g_unichar_isspace(gtk_text_iter_get_char(&iter)))
        gtk_text_iter_forward_char(&iter);
    gtk_text_buffer_place_cursor(buffer, &iter);
    gui_code_view_show_cursor(self);
}

guint gui_code_view_line(GuiCodeView *self)
{
    if (self->wanted_line)
        return self->wanted_line;
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self->buffer);
    GtkTextIter iter;
    gtk_text_buffer_get_iter_at_mark(buffer, &iter, gtk_text_buffer_get_insert(buffer));
    return (guint)gtk_text_iter_get_line(&iter) + 1;
}

GtkSourceView *gui_code_view_view(GuiCodeView *self)
{
    return self->view;
}

GtkSourceBuffer *gui_code_view_buffer(GuiCodeView *self)
{
    return self->buffer;
}

static void follow_style(GuiCodeView *self)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        self->buffer,
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
}

static void gui_code_view_dispose(GObject *object)
{
    GuiCodeView *self = GUI_CODE_VIEW(object);
    stop_scrolling(self);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_clear_pointer(&self->text, g_bytes_unref);
    g_clear_pointer(&self->colours, xml_colours_free);
    G_OBJECT_CLASS(gui_code_view_parent_class)->dispose(object);
}

static void gui_code_view_class_init(GuiCodeViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_code_view_dispose;
    filled_signal = signal_new("filled", GUI_TYPE_CODE_VIEW, G_TYPE_NONE);
    g_type_ensure(GTK_SOURCE_TYPE_VIEW);
    g_type_ensure(GTK_SOURCE_TYPE_BUFFER);
    template_load("widgets/code-view.ui");
    template_child(GuiCodeView, view);
    template_child(GuiCodeView, buffer);
    template_callback(on_event);
}

static void gui_code_view_init(GuiCodeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->colours = xml_colours_new(self->view);
    signal_follow(adw_style_manager_get_default(), "notify::dark", follow_style, self);
    signal_follow(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "changed",
                  hold_in_next_frame, self);
    follow_style(self);
}
