#include "merge/parsed.h"

#include "base/name.h"
#include <era/file-names.h>

/* Sets `is_document` to whether its name or its content says so. */
static gboolean recognise(const EraFile *file, gboolean *is_document, GError **error)
{
    *is_document = era_name_is_document(file->name);
    if (*is_document || !game_file_is_held_whole(file))
        return TRUE;
    g_autoptr(GBytes) bytes = era_file_read(file, error);
    if (!bytes)
        return FALSE;
    EraKind kind = era_bytes_kind(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    *is_document = kind == ERA_KIND_XMB || kind == ERA_KIND_XML;
    return TRUE;
}

gboolean parsed_read(Parsed *parsed, GError **error)
{
    gboolean is_document = FALSE;
    if (!parsed->is_read && parsed->file && !recognise(parsed->file, &is_document, error))
        return FALSE;
    parsed->is_read = TRUE;
    if (!is_document)
        return TRUE;
    const XmbDocument *document =
        file_borrow_document(parsed->file, &parsed->owned, &parsed->malformed);
    parsed->root = document ? xmb_document_root(document) : NULL;
    if (document || parsed->malformed->domain == XMB_ERROR)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&parsed->malformed));
    return FALSE;
}

void parsed_replace(Parsed *parsed, XmbDocument *document)
{
    xmb_document_free(parsed->owned);
    parsed->owned = document;
    parsed->root = document ? xmb_document_root(document) : NULL;
    parsed->is_read = TRUE;
}

static gboolean compare_bytes(const EraFile *a, const EraFile *b, gboolean *same, GError **error)
{
    if (game_file_is_held_whole(a)) {
        g_autoptr(GBytes) first = era_file_read(a, error);
        g_autoptr(GBytes) second = first ? era_file_read(b, error) : NULL;
        *same = second && g_bytes_equal(first, second);
        return second != NULL;
    }
    g_autofree char *first = game_file_digest(a, error);
    g_autofree char *second = first ? game_file_digest(b, error) : NULL;
    *same = second && g_str_equal(first, second);
    return second != NULL;
}

gboolean parsed_compare(Parsed *a, Parsed *b, gboolean *same, GError **error)
{
    *same = FALSE;
    gboolean have_trees = a->root && b->root;
    if (!have_trees && a->file && b->file && a->file->size == b->file->size &&
        !compare_bytes(a->file, b->file, same, error))
        return FALSE;
    if (*same)
        return TRUE;
    if (!parsed_read(a, error) || (a->root && !parsed_read(b, error)))
        return FALSE;
    *same = a->root && b->root && xmb_node_same(a->root, b->root);
    return TRUE;
}

void parsed_clear(Parsed *parsed)
{
    parsed_replace(parsed, NULL);
    g_clear_error(&parsed->malformed);
}
