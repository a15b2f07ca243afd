#include "mod/carry.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"
#include "core/task.h"
#include "merge/carry.h"

#include <era/file-names.h>
#include <string.h>
#include <xmb/compare.h>

/* A text file as a tree with an element for each line, so that the merge of trees serves. */
typedef struct {
    XmbDocument *tree;
    TextForm form;
    gboolean crlf;
} TextLines;

static void text_lines_clear(TextLines *lines)
{
    xmb_document_free(lines->tree);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TextLines, text_lines_clear)

/* Each line stands between bars, so that it is neither trimmed nor compared as a number. */
static gboolean split_lines(TextLines *lines, GBytes *bytes)
{
    g_autoptr(GString) text =
        text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &lines->form, NULL);
    if (!text || strlen(text->str) != text->len)
        return FALSE;
    lines->crlf = strstr(text->str, "\r\n") != NULL;
    lines->tree = xmb_document_new("Text");
    for (const char *at = text->str; *at;) {
        gsize length = strcspn(at, "\r\n");
        g_autofree char *line = g_strdup_printf("|%.*s|", (int)length, at);
        xmb_document_append(lines->tree, xmb_document_root(lines->tree), "Line", line);
        at += length;
        at += *at == '\r';
        at += *at == '\n';
    }
    return TRUE;
}

static gboolean is_line(const XmbNode *node, gconstpointer data)
{
    return TRUE;
}

typedef struct {
    const char *label;
    EraTask *task;
} Listener;

static void note_conflict(const XmbConflict *conflict, gpointer data)
{
    const Listener *listener = data;
    if (conflict->kind != XMB_CONFLICT_ORDER)
        task_note_kind(listener->task, ERA_SEVERITY_WARNING, "edit-beats-update",
                       "%s: the update changes %.200s too; your change stays", listener->label,
                       conflict->base_value ? conflict->base_value : conflict->path);
}

static GBytes *carry_lines(const char *label, GBytes *old, GBytes *edited, GBytes *current,
                           EraTask *task, GError **error)
{
    g_auto(TextLines) before = {0};
    g_auto(TextLines) own = {0};
    g_auto(TextLines) now = {0};
    if (!split_lines(&before, old) || !split_lines(&own, edited) || !split_lines(&now, current))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: it is no text, so its changes cannot be carried over to the game's "
                         "version",
                         label);
    const XmbNode *versions[] = {xmb_document_root(now.tree), xmb_document_root(own.tree)};
    g_autoptr(XmbDocument) merged = xmb_node_merge(
        xmb_document_root(before.tree), versions, G_N_ELEMENTS(versions),
        &(XmbCompareOptions){.is_item = is_line}, note_conflict, &(Listener){label, task}, error);
    if (!merged)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    for (const XmbNode *line = xmb_document_root(merged)->first_child; line; line = line->next) {
        g_string_append_len(text, line->text + 1, (gssize)strlen(line->text) - 2);
        g_string_append(text, own.crlf ? "\r\n" : "\n");
    }
    GBytes *bytes = text_encode(text->str, text->len, own.form, NULL);
    return bytes ? bytes : g_bytes_new(text->str, text->len);
}

GBytes *mod_carry_over(const char *name, const char *label, GBytes *old, GBytes *edited,
                       GBytes *current, EraTask *task, GError **error)
{
    if (!era_name_is_document(name) && !name_has_ending(name, ".xmb"))
        return carry_lines(label, old, edited, current, task, error);
    return merge_carry_over(name, label, old, edited, current, task, error);
}
