#include "play/stored.h"

#include "base/fail.h"
#include "game/lines.h"
#include "system/input.h"
#include "system/os.h"
#include "system/output.h"

#define STORED_VERSION "1"
#define PROFILES_FOLDER "erakit-profiles"

static void choice_clear(gpointer data)
{
    EraChoice *choice = data;
    g_free((char *)choice->mod);
    g_free((char *)choice->pattern);
}

GArray *choices_new(void)
{
    GArray *choices = g_array_sized_new(TRUE, TRUE, sizeof(EraChoice), 1);
    g_array_set_clear_func(choices, choice_clear);
    return choices;
}

void choices_add(GArray *choices, const char *mod, const char *pattern)
{
    EraChoice choice = {g_strdup(mod), g_strdup(pattern)};
    g_array_append_val(choices, choice);
}

void choices_copy(GArray *to, const GArray *from)
{
    g_array_set_size(to, 0);
    for (guint i = 0; i < from->len; i++)
        choices_add(to, choices_at(from, i)->mod, choices_at(from, i)->pattern);
}

void choices_give(GArray *choices, const char *from, const char *to)
{
    for (guint i = 0; i < choices->len; i++) {
        EraChoice *choice = choices_at(choices, i);
        if (!g_str_equal(choice->mod, from))
            continue;
        g_free((char *)choice->mod);
        choice->mod = g_strdup(to);
    }
}

gboolean choices_equal(const GArray *a, const GArray *b)
{
    gboolean equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = g_str_equal(choices_at(a, i)->mod, choices_at(b, i)->mod) &&
                g_str_equal(choices_at(a, i)->pattern, choices_at(b, i)->pattern);
    return equal;
}

static void mod_clear(gpointer data)
{
    StoredMod *mod = data;
    g_free(mod->folder);
    g_free(mod->title);
    g_free(mod->version);
}

StoredSet *stored_new(void)
{
    StoredSet *set = g_new0(StoredSet, 1);
    set->mods = g_array_new(FALSE, FALSE, sizeof(StoredMod));
    g_array_set_clear_func(set->mods, mod_clear);
    set->choices = choices_new();
    return set;
}

void stored_free(StoredSet *set)
{
    if (!set)
        return;
    g_free(set->name);
    g_free(set->merged);
    g_array_unref(set->mods);
    g_array_unref(set->choices);
    g_free(set);
}

static gboolean read_entries(StoredSet *set, const XmbNode *root)
{
    set->name = g_strdup(xmb_node_attribute(root, "name"));
    set->merged = g_strdup(xmb_node_attribute(root, "merged"));
    for (XmbNode *node = xmb_node_child(root, "Mod"); node; node = xmb_node_next(node, "Mod")) {
        StoredMod mod = {g_strdup(xmb_node_attribute(node, "folder")),
                         g_strdup(xmb_node_attribute(node, "title")),
                         g_strdup(xmb_node_attribute(node, "version"))};
        g_array_append_val(set->mods, mod);
        if (!mod.folder || !mod.title || set->mods->len > LINES_MAX_FOLDERS)
            return FALSE;
    }
    for (XmbNode *node = xmb_node_child(root, "Prefer"); node;
         node = xmb_node_next(node, "Prefer")) {
        const char *mod = xmb_node_attribute(node, "mod");
        const char *pattern = xmb_node_attribute(node, "pattern");
        if (!mod || !*mod || !pattern || !*pattern)
            return FALSE;
        choices_add(set->choices, mod, pattern);
    }
    return !set->merged || g_path_is_absolute(set->merged);
}

StoredSet *stored_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, path, error);
    if (!document)
        return NULL;
    const XmbNode *root = xmb_document_root(document);
    const char *version = xmb_node_attribute(root, "version");
    gboolean is_set = version && g_ascii_strcasecmp(root->name, "Profile") == 0;
    if (is_set && !g_str_equal(version, STORED_VERSION))
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: a later version of erakit wrote it. Update erakit", path);
    g_autoptr(StoredSet) set = stored_new();
    if (!is_set || !read_entries(set, root))
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s: this set of mods is damaged. Delete the file", path);
    return g_steal_pointer(&set);
}

StoredSet *stored_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, STORED_MAX_SIZE, error);
    return bytes ? stored_parse(bytes, path, error) : NULL;
}

static void put(XmbDocument *document, XmbNode *node, const char *name, const char *value)
{
    if (value)
        xmb_document_add_attribute(document, node, name, value);
}

gboolean stored_save(const StoredSet *set, const char *path, GError **error)
{
    /* The user did not name this file, so it is not followed elsewhere. */
    OsInfo info;
    if (os_lstat(path, &info) && info.kind == OS_LINK)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_LOOP,
                    "%s: it is a link, which could lead out of the folder; remove it", path);
    g_autoptr(XmbDocument) document = xmb_document_new("Profile");
    XmbNode *root = xmb_document_root(document);
    put(document, root, "version", STORED_VERSION);
    put(document, root, "name", set->name);
    put(document, root, "merged", set->merged);
    for (guint i = 0; i < set->mods->len; i++) {
        XmbNode *node = xmb_document_append(document, root, "Mod", NULL);
        put(document, node, "folder", stored_mod(set, i)->folder);
        put(document, node, "title", stored_mod(set, i)->title);
        put(document, node, "version", stored_mod(set, i)->version);
    }
    for (guint i = 0; i < set->choices->len; i++) {
        XmbNode *node = xmb_document_append(document, root, "Prefer", NULL);
        put(document, node, "mod", choices_at(set->choices, i)->mod);
        put(document, node, "pattern", choices_at(set->choices, i)->pattern);
    }
    g_autoptr(GBytes) xml = xmb_document_write(document, XMB_FORMAT_XML, error);
    if (!xml) {
        fail_prefix(error, "%s: cannot record the mods' names: ", path);
        return FALSE;
    }
    g_autoptr(GBytes) old = input_read(path, STORED_MAX_SIZE, NULL);
    return (old && g_bytes_equal(old, xml)) ||
           output_save_bytes(path, xml, OUTPUT_REPLACE | OUTPUT_FLUSH | OUTPUT_PARENTS, error);
}

char *stored_path(const char *manifest, const char *name)
{
    g_autofree char *home = g_path_get_dirname(manifest);
    return g_build_filename(home, PROFILES_FOLDER, name, NULL);
}
