/* Colours the XML in a text view, but only the lines on screen. GtkSourceView's own highlighting
 * goes through the whole text, and holds the app up for 60 ms at a time in a large file. */
#pragma once

#include <gtksourceview/gtksource.h>

typedef struct XmlColours XmlColours;

/* It starts switched off, and follows the buffer's style scheme. */
XmlColours *xml_colours_new(GtkSourceView *view);
/* Call it while the buffer is empty. */
void xml_colours_enable(XmlColours *colours, gboolean enabled);
void xml_colours_free(XmlColours *colours);
