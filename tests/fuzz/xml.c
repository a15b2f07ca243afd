/* XML as it may be saved. What parses must survive every form, XPath must see the same tree, and
 * an edit must change what it is told to and nothing else. */
#include "fuzz.h"
#include "oracle.h"

#include "base/text.h"

#include <xmb/edit.h>

#define VALUE "<\"caf\xC3\xA9 \xE4\xB8\x96' & ]]>"

typedef enum {
    EDIT_TEXT,
    EDIT_ATTRIBUTE,
    EDIT_REMOVE,
    EDIT_INSERT,
    N_EDITS
} Edit;

static void check_message(const GError *error)
{
    g_assert_true(g_str_has_prefix(error->message, "input:"));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

static guint count_elements(const XmbDocument *document)
{
    guint count = 1;
    for (XmbNode *node = xmb_document_root(document); (node = xmb_node_walk(node, NULL));)
        count++;
    return count;
}

static XmbNode *element_at(const XmbDocument *document, guint index)
{
    XmbNode *node = xmb_document_root(document);
    while (index--)
        node = xmb_node_walk(node, NULL);
    return node;
}

static void check_xpath(const XmbDocument *document, guint index)
{
    g_autofree char *xpath = g_strdup_printf("(//*)[%u]/@*", index + 1);
    g_auto(GStrv) values = xmb_document_get(document, xpath, NULL);
    const XmbNode *node = element_at(document, index);
    g_assert_cmpuint(values ? g_strv_length(values) : 0, ==, node->n_attributes);
    for (guint32 i = 0; values && i < node->n_attributes; i++)
        g_assert_cmpstr(values[i], ==, node->attributes[i].value);
}

static void unlink_element(XmbNode *node)
{
    XmbNode **link = &node->parent->first_child;
    while (*link != node)
        link = &(*link)->next;
    *link = node->next;
}

/* Makes the same change through the editor and, directly, in the tree `model`. */
static void edit_both(XmbEditor *editor, XmbDocument *model, guint index, Edit edit)
{
    const XmbNode *node = element_at(xmb_editor_document(editor), index);
    XmbNode *twin = element_at(model, index);
    if (edit == EDIT_TEXT) {
        xmb_editor_set_text(editor, node, VALUE);
        xmb_document_set_text(model, twin, VALUE);
    } else if (edit == EDIT_ATTRIBUTE && node->n_attributes) {
        xmb_editor_set_attribute(editor, node, node->attributes[0].name, VALUE "\r\n\t");
        twin->attributes[0].value = VALUE "\r\n\t";
    } else if (edit == EDIT_ATTRIBUTE) {
        xmb_editor_set_attribute(editor, node, "added", VALUE);
        xmb_document_add_attribute(model, twin, "added", VALUE);
    } else if (*node->text || (node->parent && *node->parent->text)) {
        return; /* lines that come or go would change the blanks inside that text */
    } else if (edit == EDIT_REMOVE && node->parent) {
        xmb_editor_remove(editor, node);
        unlink_element(twin);
    } else {
        xmb_editor_insert(editor, node, NULL, xmb_document_append(model, twin, "Added", VALUE));
    }
}

static TextEncoding encoding_of(GBytes *bytes)
{
    TextForm form;
    g_string_free(text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &form, NULL),
                  TRUE);
    return form.encoding;
}

static void check_editor(GBytes *bytes, XmbDocument *model, guint index, Edit edit)
{
    g_autoptr(XmbEditor) editor = xmb_editor_new(bytes, "input", NULL);
    g_assert_nonnull(editor);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) untouched = xmb_editor_finish(editor, &error);
    g_assert_no_error(error);
    g_assert_true(g_bytes_equal(untouched, bytes));

    edit_both(editor, model, index, edit);
    g_autoptr(XmbDocument) given = NULL;
    g_autoptr(GBytes) edited = xmb_editor_finish_parsed(editor, &given, &error);
    if (g_error_matches(error, XMB_ERROR, XMB_ERROR_LIMIT) ||
        (error && strstr(error->message, "mixes UTF-8 and Windows-1252")))
        return;
    g_assert_no_error(error);
    g_autoptr(XmbDocument) after = xmb_document_parse(edited, "edited", &error);
    g_assert_no_error(error);
    oracle_assert_identical(xmb_document_root(given), xmb_document_root(after));
    /* Where the one byte that is no UTF-8 goes, the same other bytes read as other letters. */
    if (encoding_of(edited) == encoding_of(bytes))
        oracle_assert_identical(xmb_document_root(after), xmb_document_root(model));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    oracle_check_plain(bytes);
    g_autoptr(GError) error = NULL;
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, "input", &error);
    g_assert_true(!document != !error);
    if (!document) {
        check_message(error);
        return 0;
    }
    if (xmb_document_format(document) != XMB_FORMAT_XML)
        return 0;
    oracle_round_trip(document);
    guint choice = g_bytes_hash(bytes);
    guint index = choice / N_EDITS % count_elements(document);
    check_xpath(document, index);
    check_editor(bytes, document, index, (Edit)(choice % N_EDITS));
    return 0;
}
