#include "formats/documents/format.h"

#include "base/text.h"
#include "core/documents.h"
#include "core/task.h"
#include "formats/chunks/describe.h"
#include "formats/facts.h"
#include <era/documents.h>

gboolean document_describe(const FormatInput *input, GPtrArray *facts, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(input->bytes, input->name, error);
    if (!document)
        return FALSE;
    XmbFormat format = xmb_document_format(document);
    if (format != XMB_FORMAT_XML) {
        gboolean x360 = format == XMB_FORMAT_XMB_X360;
        fact_show(facts_text(facts, "Layout", "layout", x360 ? "x360" : "pc"), "%s",
                  x360 ? "Xbox 360 (big-endian)" : "Definitive Edition (little-endian)");
    }
    const XmbNode *root = xmb_document_root(document);
    facts_text(facts, "Root", "root", root->name);
    gint64 elements = 0;
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root))
        elements++;
    facts_number(facts, "Elements", "elements", elements, "");
    era_task_note_document(input->task, input->name, document);
    return format == XMB_FORMAT_XML || chunks_describe(input, facts, error);
}

static gboolean preview_text(const FormatInput *input, EraPreview *preview, GError **error)
{
    gsize size = 0;
    const void *data = g_bytes_get_data(input->bytes, &size);
    TextForm form;
    g_autoptr(GString) text = text_decode(size ? data : "", size, &form, NULL);
    preview->editable = text && g_utf8_validate_len(text->str, text->len, NULL);
    if (preview->editable)
        preview->text = g_string_free_to_bytes(g_steal_pointer(&text));
    return TRUE;
}

gboolean document_preview(const FormatInput *input, EraPreview *preview, GError **error)
{
    if (xmb_is_binary(g_bytes_get_data(input->bytes, NULL), g_bytes_get_size(input->bytes))) {
        g_autoptr(XmbDocument) document = xmb_document_parse(input->bytes, input->name, error);
        if (document)
            preview->text = document_write_named(document, XMB_FORMAT_XML, input->name, error);
        if (!preview->text)
            return FALSE;
    } else {
        preview_text(input, preview, error);
    }
    preview->xml = preview->editable = preview->text != NULL;
    return TRUE;
}

#define DOCUMENT .describe = document_describe, .preview = document_preview

const Format xml_format = {ERA_KIND_XML, DOCUMENT, .refusal = "whose only other form is XMB",
                           .refusal_kind = "document-not-asset"};
const Format xmb_format = {ERA_KIND_XMB, DOCUMENT, .refusal = "whose only other form is XML",
                           .refusal_kind = "document-not-asset"};
const Format listing_format = {ERA_KIND_LISTING, DOCUMENT};
const Format hwmod_file_format = {ERA_KIND_HWMOD, DOCUMENT};
const Format unknown_format = {ERA_KIND_UNKNOWN, .preview = preview_text};
