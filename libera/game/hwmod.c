#include "game/hwmod.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/path.h"
#include "system/input.h"

char *hwmod_find(const char *folder)
{
    g_autoptr(GPtrArray) names = path_children(folder, OS_FILE);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        /* macOS leaves a `._NAME` beside each file. */
        if (name_has_ending(name, ".hwmod") && !g_str_has_prefix(name, "._"))
            return g_build_filename(folder, name, NULL);
    }
    return NULL;
}

/* The two forms differ in where a field stands and in whether it is an attribute. */
static const char *field(const XmbNode *root, const char *name)
{
    const XmbNode *holders[] = {xmb_node_child(root, "RequiredData"),
                                xmb_node_child(root, "OptionalData"), root};
    for (gsize i = 0; i < G_N_ELEMENTS(holders); i++) {
        const XmbNode *child = xmb_node_child(holders[i], name);
        const char *value = child ? child->text : xmb_node_attribute(holders[i], name);
        if (value && *value)
            return value;
    }
    return NULL;
}

XmbDocument *hwmod_parse(GBytes *bytes, const char *name, Hwmod *hwmod, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, name, error);
    if (!document)
        return NULL;
    const XmbNode *root = xmb_document_root(document);
    if (g_ascii_strcasecmp(root->name, "HWMod") != 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s:%u: this describes no mod: it starts with <%s>, not <HWMod>", name,
                         root->line, root->name);
    *hwmod = (Hwmod){
        .id = field(root, "ModID"),
        .title = field(root, "Title"),
        .author = field(root, "Author"),
        .version = field(root, "Version"),
        .description = field(root, "Description"),
        .banner = field(root, "BannerArt"),
        .icon = field(root, "Icon"),
    };
    return g_steal_pointer(&document);
}

XmbDocument *hwmod_load(const char *path, Hwmod *hwmod, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, HWMOD_MAX_SIZE, error);
    return bytes ? hwmod_parse(bytes, path, hwmod, error) : NULL;
}

static char *compute_id(const Hwmod *hwmod)
{
    g_autofree char *text =
        g_strdup_printf("<%s-%s-%s>", hwmod->title, hwmod->author, hwmod->version);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_ascii_strup(digest, -1);
}

gboolean hwmod_is_valid(const Hwmod *hwmod)
{
    if (!hwmod->id || !hwmod->title || !hwmod->author || !hwmod->version)
        return FALSE;
    g_autofree char *id = compute_id(hwmod);
    return g_str_equal(id, hwmod->id);
}

static const char *or_else(const char *text, const char *fallback)
{
    return text && *text ? text : fallback;
}

GBytes *hwmod_format(Hwmod hwmod, const char *name, GError **error)
{
    hwmod.title = or_else(hwmod.title, name);
    hwmod.author = or_else(hwmod.author, "Unknown");
    hwmod.version = or_else(hwmod.version, "1.0");
    g_autofree char *id = compute_id(&hwmod);

    g_autoptr(XmbDocument) document = xmb_document_new("HWMod");
    XmbNode *root = xmb_document_root(document);
    xmb_document_add_attribute(document, root, "ManifestVersion", "1");
    xmb_document_add_attribute(document, root, "ModID", id);
    XmbNode *required = xmb_document_append(document, root, "RequiredData", NULL);
    xmb_document_add_attribute(document, required, "Title", hwmod.title);
    xmb_document_add_attribute(document, required, "Author", hwmod.author);
    xmb_document_add_attribute(document, required, "Version", hwmod.version);
    XmbNode *optional = xmb_document_append(document, root, "OptionalData", NULL);
    xmb_document_append(document, optional, "BannerArt", hwmod.banner);
    xmb_document_append(document, optional, "Icon", hwmod.icon);
    xmb_document_append(document, optional, "Description", hwmod.description);
    GBytes *bytes = xmb_document_write(document, XMB_FORMAT_XML, error);
    if (!bytes)
        fail_prefix(error, "the mod's title, author, version or description: ");
    return bytes;
}
