#include "widgets/xml-colours.h"

#include <string.h>

/* Lines beyond the screen that are coloured too, so that scrolling shows none without. */
#define MARGIN 30
/* The state is kept for the first line of each piece. */
#define PIECE_LINES 256
#define PIECES_AT_ONCE 32
#define MOST_LINES 400

typedef enum {
    ELEMENT,
    ATTRIBUTE,
    VALUE,
    COMMENT,
    PLAIN
} Colour;
typedef enum {
    IN_TEXT,
    IN_TAG,
    IN_COMMENT,
    IN_CDATA
} State;

static const char *const STYLES[PLAIN] = {"xml:element-name", "xml:attribute-name",
                                          "xml:attribute-value", "def:comment"};

struct XmlColours {
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkAdjustment *position;
    GtkTextTag *tags[PLAIN];
    GByteArray *states;
    /* The lines from `first` and before `end` are right. */
    int first;
    int end;
    guint idle;
    gboolean enabled;
};

static const char *skip_section(const char *at, const char *closing, State *state)
{
    const char *end = strstr(at, closing);
    *state = end ? IN_TEXT : *state;
    return end ? end + strlen(closing) : at + strlen(at);
}

/* Moves `*at` past a run of one colour. Broken markup ends at the next `<`. */
static Colour read_run(const char **at, State *state)
{
    const char *start = *at;
    if (*state == IN_COMMENT || *state == IN_CDATA) {
        Colour colour = *state == IN_COMMENT ? COMMENT : PLAIN;
        *at = skip_section(start, *state == IN_COMMENT ? "-->" : "]]>", state);
        return colour;
    }
    if (start[0] == '<' && start[1] == '!' && (start[2] == '-' || start[2] == '[')) {
        *state = start[2] == '-' ? IN_COMMENT : IN_CDATA;
        *at += 3;
        return *state == IN_COMMENT ? COMMENT : PLAIN;
    }
    if (*start == '<') {
        *state = IN_TAG;
        *at += 1 + strcspn(start + 1, " \t\r\n<>");
        return ELEMENT;
    }
    if (*state == IN_TEXT) {
        *at += strcspn(start, "<");
        return PLAIN;
    }
    if (*start == '"' || *start == '\'') {
        *at += 1 + strcspn(start + 1, (const char[]){*start, '<', '\r', '\n', '\0'});
        *at += **at == *start;
        return VALUE;
    }
    gsize length = strcspn(start, "<>/?\"'");
    *at += MAX(length, 1);
    *state = *start == '>' ? IN_TEXT : IN_TAG;
    return length ? ATTRIBUTE : ELEMENT;
}

static State read_lines(XmlColours *colours, int first, int end, State state, gboolean paint)
{
    GtkTextIter from;
    GtkTextIter to;
    gtk_text_buffer_get_iter_at_line(colours->buffer, &from, first);
    gtk_text_buffer_get_iter_at_line(colours->buffer, &to, end);
    g_autofree char *text = gtk_text_iter_get_slice(&from, &to);
    for (Colour colour = 0; paint && colour < PLAIN; colour++)
        gtk_text_buffer_remove_tag(colours->buffer, colours->tags[colour], &from, &to);
    for (const char *at = text; *at;) {
        const char *start = at;
        Colour colour = read_run(&at, &state);
        if (!paint)
            continue;
        to = from;
        gtk_text_iter_forward_chars(&to, (int)g_utf8_strlen(start, at - start));
        if (colour != PLAIN)
            gtk_text_buffer_apply_tag(colours->buffer, colours->tags[colour], &from, &to);
        from = to;
    }
    return state;
}

/* Returns FALSE if it must be called again to get as far as `line`. */
static gboolean find_states(XmlColours *colours, int line)
{
    GByteArray *states = colours->states;
    for (int count = 0; (int)states->len <= line / PIECE_LINES; count++) {
        if (count == PIECES_AT_ONCE)
            return FALSE;
        int end = (int)states->len * PIECE_LINES;
        guint8 state = (guint8)read_lines(colours, end - PIECE_LINES, end,
                                          states->data[states->len - 1], FALSE);
        g_byte_array_append(states, &state, 1);
    }
    return TRUE;
}

static void paint_lines(XmlColours *colours, int first, int end)
{
    if (first >= end)
        return;
    int piece = first / PIECE_LINES;
    State state =
        read_lines(colours, piece * PIECE_LINES, first, colours->states->data[piece], FALSE);
    read_lines(colours, first, end, state, TRUE);
}

static int line_at(const XmlColours *colours, double y)
{
    GtkTextIter iter;
    gtk_text_view_get_line_at_y(colours->view, &iter, (int)y, NULL);
    return gtk_text_iter_get_line(&iter);
}

static gboolean update(gpointer data)
{
    XmlColours *colours = data;
    double top = gtk_adjustment_get_value(colours->position);
    int first = MAX(line_at(colours, top) - MARGIN, 0);
    /* Lines that GTK has not measured yet have no height. */
    int end = MIN(line_at(colours, top + gtk_adjustment_get_page_size(colours->position)) + MARGIN,
                  first + MOST_LINES);
    gboolean ready = find_states(colours, end);
    /* Drawing goes first if it takes long. */
    colours->idle = ready ? 0 : g_idle_add_full(GDK_PRIORITY_REDRAW + 1, update, colours, NULL);
    if (!ready)
        return G_SOURCE_REMOVE;
    if (end < colours->first || first > colours->end)
        colours->first = colours->end = first;
    paint_lines(colours, first, colours->first);
    paint_lines(colours, colours->end, end);
    colours->first = MIN(colours->first, first);
    colours->end = MAX(colours->end, end);
    return G_SOURCE_REMOVE;
}

static void update_soon(XmlColours *colours)
{
    if (colours->enabled && !colours->idle)
        colours->idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update, colours, NULL);
}

/* An edit at the start of a line can join it to the line before, as LF does after CR. */
static void on_edit(XmlColours *colours, const GtkTextIter *place)
{
    int line = MAX(gtk_text_iter_get_line(place) - 1, 0);
    g_byte_array_set_size(colours->states,
                          MIN(colours->states->len, (guint)line / PIECE_LINES + 1));
    colours->first = MIN(colours->first, line);
    colours->end = MIN(colours->end, line);
    update_soon(colours);
}

static void follow_scheme(XmlColours *colours)
{
    GtkSourceStyleScheme *scheme =
        gtk_source_buffer_get_style_scheme(GTK_SOURCE_BUFFER(colours->buffer));
    for (Colour colour = 0; scheme && colour < PLAIN; colour++)
        gtk_source_style_apply(gtk_source_style_scheme_get_style(scheme, STYLES[colour]),
                               colours->tags[colour]);
}

XmlColours *xml_colours_new(GtkSourceView *view)
{
    XmlColours *colours = g_new(XmlColours, 1);
    *colours = (XmlColours){
        .view = GTK_TEXT_VIEW(view),
        .buffer = g_object_ref(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view))),
        .position = g_object_ref(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view))),
        .states = g_byte_array_append(g_byte_array_new(), &(guint8){IN_TEXT}, 1),
    };
    for (Colour colour = 0; colour < PLAIN; colour++)
        colours->tags[colour] = gtk_text_buffer_create_tag(colours->buffer, STYLES[colour], NULL);
    g_signal_connect_swapped(colours->buffer, "insert-text", G_CALLBACK(on_edit), colours);
    g_signal_connect_swapped(colours->buffer, "delete-range", G_CALLBACK(on_edit), colours);
    g_signal_connect_swapped(colours->buffer, "notify::style-scheme", G_CALLBACK(follow_scheme),
                             colours);
    g_signal_connect_swapped(colours->position, "changed", G_CALLBACK(update_soon), colours);
    g_signal_connect_swapped(colours->position, "value-changed", G_CALLBACK(update_soon), colours);
    return colours;
}

void xml_colours_enable(XmlColours *colours, gboolean enabled)
{
    g_clear_handle_id(&colours->idle, g_source_remove);
    colours->enabled = enabled;
}

void xml_colours_free(XmlColours *colours)
{
    g_clear_handle_id(&colours->idle, g_source_remove);
    g_signal_handlers_disconnect_by_data(colours->buffer, colours);
    g_signal_handlers_disconnect_by_data(colours->position, colours);
    g_object_unref(colours->buffer);
    g_object_unref(colours->position);
    g_byte_array_unref(colours->states);
    g_free(colours);
}
