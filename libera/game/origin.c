#include "game/origin.h"

#include "base/hash.h"
#include "base/name.h"
#include "base/text.h"
#include "game/game.h"
#include "game/order.h"

#include <era/file-names.h>
#include <string.h>

static int compare_hashes(gconstpointer a, gconstpointer b)
{
    guint64 left = *(const guint64 *)a;
    guint64 right = *(const guint64 *)b;
    return (left > right) - (left < right);
}

static void add_line_hashes(GArray *hashes, const EraFile *file)
{
    g_autoptr(GBytes) bytes = era_file_read(file, NULL);
    TextForm form;
    g_autoptr(GString) text =
        bytes ? text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &form, NULL)
              : NULL;
    for (char *line = text ? text->str : NULL, *end; line; line = end ? end + 1 : NULL) {
        end = strchr(line, '\n');
        if (end)
            *end = '\0';
        guint64 hash = hash_string(g_strstrip(line));
        g_array_append_val(hashes, hash);
    }
}

/* The sorted hashes of the elements that have no children, or of the lines of plain text. */
static GArray *leaf_hashes(const EraFile *file)
{
    GArray *hashes = g_array_new(FALSE, FALSE, sizeof(guint64));
    g_autoptr(XmbDocument) document =
        era_name_is_data(file->name) ? era_file_read_document(file, NULL) : NULL;
    if (!document && era_name_is_data(file->name) && !era_name_is_document(file->name))
        add_line_hashes(hashes, file);
    const XmbNode *root = document ? xmb_document_root(document) : NULL;
    for (const XmbNode *node = root; node; node = xmb_node_walk(node, root)) {
        if (!node->first_child) {
            guint64 hash = xmb_node_hash(node);
            g_array_append_val(hashes, hash);
        }
    }
    g_array_sort(hashes, compare_hashes);
    return hashes;
}

/* How many hashes only one of the two has. */
static guint distance(const GArray *a, const GArray *b)
{
    guint shared = 0;
    for (guint i = 0, j = 0; i < a->len && j < b->len;) {
        int order = compare_hashes(&g_array_index(a, guint64, i), &g_array_index(b, guint64, j));
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return a->len + b->len - 2 * shared;
}

const EraFile *origin_guess(const EraFile *edited, const EraFile *versions, const char *hint)
{
    if (!versions->below)
        return versions;
    g_autoptr(GArray) leaves = leaf_hashes(edited);
    g_autofree char *hinted = order_stem(hint);
    const EraFile *best = versions;
    gboolean best_is_hinted = FALSE;
    guint least = G_MAXUINT;
    for (const EraFile *version = versions; version; version = version->below) {
        g_autoptr(GArray) other = leaves->len > 0 ? leaf_hashes(version) : NULL;
        g_autofree char *stem = order_stem(version->layer->name);
        guint apart = other ? distance(leaves, other) : 0;
        gboolean is_hinted = g_ascii_strcasecmp(stem, hinted) == 0;
        if (apart < least || (apart == least && is_hinted && !best_is_hinted)) {
            best_is_hinted = is_hinted;
            best = version;
            least = apart;
        }
    }
    return best;
}
