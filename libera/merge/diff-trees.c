#include "merge/diff-trees.h"

#include "merge/effects.h"
#include "merge/rules.h"

gboolean diff_trees(const char *name, const XmbNode *before, const XmbNode *after,
                    XmbDifferenceFunc func, gpointer data, GError **error)
{
    const SchemaFile *file = rules_file(name, before);
    g_autoptr(XmbDocument) old = effects_split(file, before);
    g_autoptr(XmbDocument) new = effects_split(file, after);
    XmbCompareOptions rules = rules_for(file);
    return xmb_node_diff(old ? xmb_document_root(old) : before,
                         new ? xmb_document_root(new) : after, &rules, func, data, error);
}
