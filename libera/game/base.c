#include "game/base.h"

#include "base/fail.h"
#include "game/file.h"
#include "game/levels.h"
#include "game/path.h"
#include "system/input.h"

#include <string.h>

#define ORIGINS "erakit-base"
#define BASE_VERSION "1"
#define BASE_MAX_SIZE ((gsize)1024 * 1024)
#define MOST_BASES 8

/* So that two mods which are moved together still find each other. */
static char *relative_path(const char *from, const char *to)
{
    g_autoptr(GString) path = g_string_new(NULL);
    g_autofree char *common = g_strdup(from);
    while (!path_is_within(to, common)) {
        g_autofree char *inner = g_steal_pointer(&common);
        common = g_path_get_dirname(inner);
        if (g_str_equal(common, inner))
            return g_strdup(to);
        g_string_append(path, "../");
    }
    const char *rest = to + strlen(common);
    g_string_append(path, rest + G_IS_DIR_SEPARATOR(*rest));
    return g_strdelimit(g_strdup(path->str), G_DIR_SEPARATOR_S, '/');
}

GBytes *base_format(const char *top, const EraMod *base, GError **error)
{
    g_autofree char *folder = relative_path(top, base->folder);
    g_autoptr(XmbDocument) document = xmb_document_new("Base");
    XmbNode *root = xmb_document_root(document);
    xmb_document_add_attribute(document, root, "erakit", BASE_VERSION);
    xmb_document_add_attribute(document, root, "title", base->title);
    if (base->author)
        xmb_document_add_attribute(document, root, "author", base->author);
    xmb_document_add_attribute(document, root, "folder", folder);
    return xmb_document_write(document, XMB_FORMAT_XML, error);
}

static gboolean is_version_of(const EraMod *mod, const XmbNode *base)
{
    return g_strcmp0(mod->title, xmb_node_attribute(base, "title")) == 0 &&
           g_strcmp0(mod->author, xmb_node_attribute(base, "author")) == 0;
}

/* `stated` while it is listed, since a new version takes the old one's place in the list. Else the
 * listed version, an enabled one first; else `stated` again. */
static char *choose(const XmbNode *base, const EraMod *stated, const char *manifest_path)
{
    g_autoptr(EraManifest) manifest =
        manifest_path ? era_manifest_load(manifest_path, NULL, NULL) : NULL;
    g_autofree char *best = stated ? g_strdup(stated->folder) : NULL;
    int best_rank = 0;
    for (guint i = 0; manifest && i < manifest->n_entries; i++) {
        const EraManifestEntry *entry = &manifest->entries[i];
        g_autoptr(EraMod) mod = entry->folder ? era_mod_load(entry->folder, NULL, NULL) : NULL;
        gboolean is_stated = mod && stated && os_same_file(mod->folder, stated->folder);
        int rank = 1 + is_stated + 2 * !!entry->enabled;
        if (mod && (is_stated || is_version_of(mod, base)) && rank >= best_rank) {
            best_rank = rank;
            g_free(best);
            best = g_strdup(mod->folder);
        }
    }
    return g_steal_pointer(&best);
}

static XmbDocument *load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, BASE_MAX_SIZE, error);
    g_autoptr(XmbDocument) document = bytes ? xmb_document_parse(bytes, path, error) : NULL;
    if (!document)
        return NULL;
    const XmbNode *root = xmb_document_root(document);
    const char *version = xmb_node_attribute(root, "erakit");
    if (!version || !xmb_node_attribute(root, "title") || !xmb_node_attribute(root, "folder"))
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: it does not name a base mod",
                         path);
    if (!g_str_equal(version, BASE_VERSION))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: a later version of erakit wrote it. Update erakit", path);
    return g_steal_pointer(&document);
}

/* The manifest is looked for only where there is a base. */
static gboolean find_base(const char *mod, const char *manifest, const char *game, char **base,
                          GError **error)
{
    *base = NULL;
    g_auto(GStrv) levels = era_mod_levels(mod, error);
    g_autofree char *top = levels ? levels_top(levels[0]) : NULL;
    g_autofree char *path = top ? path_child(top, BASE_FILE, OS_FILE) : NULL;
    g_autoptr(XmbDocument) document = path ? load(path, error) : NULL;
    if (!document)
        return levels && !path;

    const XmbNode *root = xmb_document_root(document);
    g_autofree char *folder = g_canonicalize_filename(xmb_node_attribute(root, "folder"), top);
    g_autoptr(EraMod) stated = era_mod_detect(folder) ? era_mod_load(folder, NULL, NULL) : NULL;
    g_autofree char *list = era_manifest_locate(manifest, game, NULL, NULL);
    *base = choose(root, stated, list);
    return *base || fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                         "%s: it is based on the mod \"%s\", which is neither in %s nor in the "
                         "list of mods. Install that mod first",
                         mod, xmb_node_attribute(root, "title"), folder);
}

gboolean era_mod_base(const char *mod, const char *manifest, char **base, GError **error)
{
    return find_base(mod, manifest, NULL, base, error);
}

char **base_chain(const char *mod, const char *manifest, const char *game, GError **error)
{
    g_autoptr(GPtrArray) chain = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (const char *upper = mod;; upper = chain->pdata[0]) {
        char *base = NULL;
        if (!find_base(upper, manifest, game, &base, error))
            return NULL;
        if (!base)
            return (char **)g_ptr_array_free(g_steal_pointer(&chain), FALSE);
        g_ptr_array_insert(chain, 0, base);
        if (chain->len > MOST_BASES)
            return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                             "%s: its bases are based on each other, or are more than %d", mod,
                             MOST_BASES);
    }
}

/* Without subfolders, so that nothing takes the origins for a mod. */
char *base_origin_path(const char *top, const char *name)
{
    g_autofree char *key = name_key(name);
    return g_build_filename(top, ORIGINS, g_strdelimit(key, "\\", '+'), NULL);
}

gboolean base_is_origin(const char *top, const char *path)
{
    g_autofree char *origins = g_build_filename(top, ORIGINS, NULL);
    return path_is_within(path, origins);
}

EraFile *base_origin(const char *top, const char *name)
{
    g_autofree char *path = base_origin_path(top, name);
    return file_new_path(name, path, NULL);
}

gboolean base_is_ahead(const char *top, const EraFile *file, const EraFile *current)
{
    g_autoptr(EraFile) origin = current ? base_origin(top, file->name) : NULL;
    g_autoptr(GBytes) old = origin ? era_file_read(origin, NULL) : NULL;
    g_autoptr(GBytes) now = old ? era_file_read(current, NULL) : NULL;
    return now && !g_bytes_equal(old, now);
}
