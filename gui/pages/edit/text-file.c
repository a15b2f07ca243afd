#include "pages/edit/text-file.h"

#include "base/fail.h"
#include "base/name.h"
#include "widgets/code-view.h"

#include <era/archive.h>
#include <era/file-names.h>

#define MAX_TEXT_SIZE ((gsize)32 * 1024 * 1024)

/* Mixed line ends stay as they are, so that saving changes only what the user did. */
static gboolean take_out_returns(GString *text)
{
    for (gsize at = 0; at < text->len; at++) {
        gboolean after_return = at > 0 && text->str[at - 1] == '\r';
        if ((text->str[at] == '\n') != after_return)
            return FALSE;
    }
    if (text->len > 0 && text->str[text->len - 1] == '\r')
        return FALSE;
    gsize length = 0;
    for (gsize at = 0; at < text->len; at++) {
        if (text->str[at] != '\r')
            text->str[length++] = text->str[at];
    }
    gboolean had_any = length < text->len;
    g_string_truncate(text, length);
    return had_any;
}

static GBytes *as_xml(GBytes *content, const char *path, XmbFormat *format, GError **error)
{
    if (!xmb_is_binary(g_bytes_get_data(content, NULL), g_bytes_get_size(content)))
        return g_bytes_ref(content);
    g_autoptr(XmbDocument) document = xmb_document_parse(content, path, error);
    if (!document)
        return NULL;
    *format = xmb_document_format(document);
    return xmb_document_write(document, XMB_FORMAT_XML, error);
}

GBytes *text_file_decode(GBytes *content, const char *path, TextShape *shape, GError **error)
{
    *shape = (TextShape){.format = XMB_FORMAT_XML};
    g_autoptr(GBytes) plain = as_xml(content, path, &shape->format, error);
    if (!plain)
        return NULL;
    gsize size = 0;
    const void *data = g_bytes_get_data(plain, &size);
    data = size ? data : "";
    g_autoptr(GString) text = text_decode(data, size, &shape->form, NULL);
    if (!text || !g_utf8_validate_len(text->str, text->len, NULL))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: this is no text. The Browse page can show it", path);
    if (text->len > MAX_TEXT_SIZE || code_find_long_line(text->str, text->len) < text->len)
        return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                         "%s: the file is over 32 MiB or has a line of over %d bytes. Use another "
                         "editor for it",
                         path, CODE_MAX_LINE);
    shape->crlf = take_out_returns(text);
    shape->xml = era_name_is_document(path) || era_bytes_kind(data, size) != ERA_KIND_UNKNOWN;
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *text_file_encode(GBytes *text, const char *path, TextShape shape, GError **error)
{
    if (shape.format != XMB_FORMAT_XML) {
        g_autoptr(XmbDocument) document = xmb_document_parse(text, path, error);
        return document ? xmb_document_write(document, shape.format, error) : NULL;
    }
    gsize size = 0;
    const char *data = g_bytes_get_data(text, &size);
    g_autoptr(GString) lines = g_string_sized_new(size + size / 16);
    for (gsize at = 0; at < size; at++) {
        if (shape.crlf && data[at] == '\n' && (at == 0 || data[at - 1] != '\r'))
            g_string_append_c(lines, '\r');
        g_string_append_c(lines, data[at]);
    }
    GBytes *content = text_encode(lines->str, lines->len, shape.form, NULL);
    return content ? content : g_string_free_to_bytes(g_steal_pointer(&lines));
}
