/* An Expat parser of UTF-8 that stays fast with very many names. */
#pragma once

#include <expat.h>
#include <glib.h>

/* For a text of `length` bytes. A thread has one at a time, and frees it itself. */
XML_Parser xml_parser_new(gsize length);
void xml_parser_free(XML_Parser parser);
