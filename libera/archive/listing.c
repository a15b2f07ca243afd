#include "archive/listing.h"

#include "archive/attributes.h"
#include "archive/file.h"
#include "archive/footer.h"
#include "base/fail.h"
#include "base/name.h"
#include "system/input.h"

#include <string.h>

/* Of our attributes. Raise it when an older erakit would build the wrong archive from them. */
#define LISTING_VERSION "1"

#define TICKS_A_SECOND 10000000
#define SECONDS_1601_TO_1970 G_GINT64_CONSTANT(11644473600)
#define SECONDS_1601_TO_10000 G_GINT64_CONSTANT(265046774400)
#define HEX_SIZE 16

static const char *const LAYOUTS[] = {[XMB_FORMAT_XMB] = "pc", [XMB_FORMAT_XMB_X360] = "x360"};
static const char *const SOURCE_KINDS[] = {
    [LISTING_SOURCE_SIGNED] = "signed",
    [LISTING_SOURCE_UNSIGNED] = "unsigned",
    [LISTING_SOURCE_INSTALLED] = "installed",
};

/* Most lines have the time of the line before. */
typedef struct {
    const char *text;
    guint64 time;
} LastTime;

static void line_clear(gpointer line)
{
    g_bytes_unref(((ListingLine *)line)->text);
}

Listing *listing_new(void)
{
    Listing *listing = g_new0(Listing, 1);
    listing->lines = g_array_new(FALSE, FALSE, sizeof(ListingLine));
    g_array_set_clear_func(listing->lines, line_clear);
    return listing;
}

void listing_free(Listing *listing)
{
    if (!listing)
        return;
    g_array_unref(listing->lines);
    g_bytes_unref(listing->footer);
    arena_clear(&listing->arena);
    g_free(listing);
}

guint64 listing_time(guint64 time)
{
    return time / TICKS_A_SECOND < SECONDS_1601_TO_10000 ? time - time % TICKS_A_SECOND : 0;
}

gboolean listing_line_is_added(const ListingLine *line)
{
    return line->chunk.id == 0 && !line->omitted && !fingerprint_known(line->hash);
}

gboolean listing_line_is_unedited(const ListingLine *line, const char *path)
{
    return fingerprint_known(line->hash) && fingerprint_equal(line->hash, file_fingerprint(path));
}

/* Reading */

const char *listing_keep_name(Listing *listing, const char *name)
{
    if (name[0] == '.' && (name[1] == '/' || name[1] == '\\'))
        name += 2;
    char *kept = arena_strdup(&listing->arena, name);
    for (char *at = kept; (at = strchr(at, '/'));)
        *at = '\\';
    return kept;
}

static gboolean read_time(const XmbNode *node, const char *path, LastTime *last, guint64 *time,
                          GError **error)
{
    const char *text = xmb_node_attribute(node, "fileDateTime");
    if (text && g_strcmp0(text, last->text) != 0) {
        g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
        g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(text, utc);
        if (!date)
            return chunk_attribute_fail(node, path, "fileDateTime",
                                        "a time such as 2017-01-01 00:00:00Z", error);
        gint64 seconds = g_date_time_to_unix(date) + SECONDS_1601_TO_1970;
        *last = (LastTime){text, (guint64)MAX(seconds, 0) * TICKS_A_SECOND};
    }
    *time = text ? last->time : 0;
    return TRUE;
}

static gboolean read_hash(const XmbNode *node, const char *path, const char *name,
                          Fingerprint *hash, GError **error)
{
    const char *text = xmb_node_attribute(node, name);
    for (int i = 0; text && i <= 2 * HEX_SIZE; i++) {
        int digit = g_ascii_xdigit_value(text[i]);
        if (i == 2 * HEX_SIZE ? text[i] != '\0' : digit < 0)
            return chunk_attribute_fail(node, path, name, "32 hexadecimal digits", error);
        guint64 *half = i < HEX_SIZE ? &hash->high : &hash->low;
        *half = digit < 0 ? *half : *half << 4 | (guint)digit;
    }
    return TRUE;
}

static gboolean read_layout(const XmbNode *node, const char *path, XmbFormat *format,
                            GError **error)
{
    const char *text = xmb_node_attribute(node, "xmb");
    for (XmbFormat layout = XMB_FORMAT_XMB; text && layout <= XMB_FORMAT_XMB_X360; layout++)
        if (g_ascii_strcasecmp(text, LAYOUTS[layout]) == 0)
            *format = layout;
    return !text || *format != XMB_FORMAT_XML ||
           chunk_attribute_fail(node, path, "xmb", "pc or x360", error);
}

static gboolean read_names(Listing *listing, const XmbNode *node, const char *path,
                           ListingLine *line, GError **error)
{
    const char *name = xmb_node_attribute(node, "name");
    if (!name)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%s:%u: <%s> needs a name=\"...\"", path,
                    node->line, node->name);
    line->entry = line->name = listing_keep_name(listing, name);
    const char *entry = xmb_node_attribute(node, "entry");
    if (entry) {
        line->entry = listing_keep_name(listing, entry);
    } else if (line->format != XMB_FORMAT_XML) {
        g_autofree char *compiled = g_strconcat(line->name, ".xmb", NULL);
        line->entry = arena_strdup(&listing->arena, compiled);
    }
    if (name_check(line->name, error) && (!entry || name_check(line->entry, error)))
        return TRUE;
    fail_prefix(error, "%s:%u: ", path, node->line);
    return FALSE;
}

static gboolean read_line(Listing *listing, const XmbNode *node, const char *path, LastTime *last,
                          GError **error)
{
    if (g_ascii_strcasecmp(node->name, "chunk") != 0)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s:%u: <Files> holds only <chunk> elements, not <%.80s>", path, node->line,
                    node->name);
    ListingLine line = {.line = node->line};
    if (!read_layout(node, path, &line.format, error) ||
        !read_names(listing, node, path, &line, error) ||
        !read_time(node, path, last, &line.time, error) ||
        !read_hash(node, path, "hash", &line.hash, error) ||
        !chunk_attribute_flag(node, path, "omitted", &line.omitted, error) ||
        !chunk_attribute_hex(node, path, "id", G_MAXUINT64, &line.chunk.id, error) ||
        !chunk_attributes_read(node, path, &line.chunk, error))
        return FALSE;
    g_array_append_val(listing->lines, line);
    return TRUE;
}

static gboolean read_footer(Listing *listing, const XmbNode *root, const char *path, GError **error)
{
    const char *text = xmb_node_attribute(root, "footer");
    if (!text)
        return TRUE;
    gsize size = 0;
    guchar *data = g_base64_decode(text, &size);
    listing->footer = g_bytes_new_take(data, size);
    return footer_is_valid(data, size) ||
           chunk_attribute_fail(root, path, "footer", "a map's footer in Base64", error);
}

static gboolean read_root(Listing *listing, const XmbNode *root, const char *path, GError **error)
{
    if (g_ascii_strcasecmp(root->name, "EraArchive") != 0 || !xmb_node_child(root, "Files"))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s:%u: it is not the listing of an archive, which has <Files> inside "
                    "<EraArchive>",
                    path, root->line);
    const char *version = xmb_node_attribute(root, "erakit");
    if (version && !g_str_equal(version, LISTING_VERSION))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s:%u: a later version of erakit wrote this listing; update erakit", path,
                    root->line);
    const char *source = xmb_node_attribute(root, "source");
    g_autofree char *unescaped = source ? g_uri_unescape_string(source, NULL) : NULL;
    if (source)
        listing->source = arena_strdup(&listing->arena, unescaped ? unescaped : source);
    const char *kind = xmb_node_attribute(root, "sourceKind");
    for (ListingSource i = LISTING_SOURCE_SIGNED; kind && i <= LISTING_SOURCE_INSTALLED; i++)
        if (g_ascii_strcasecmp(kind, SOURCE_KINDS[i]) == 0)
            listing->source_kind = i;
    return read_hash(root, path, "sourceHash", &listing->source_hash, error) &&
           read_footer(listing, root, path, error);
}

Listing *listing_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, path, error);
    if (!document)
        return NULL;
    const XmbNode *root = xmb_document_root(document);
    g_autoptr(Listing) listing = listing_new();
    if (!read_root(listing, root, path, error))
        return NULL;

    LastTime last = {0};
    for (const XmbNode *files = xmb_node_child(root, "Files"); files;
         files = xmb_node_next(files, "Files"))
        for (const XmbNode *node = files->first_child; node; node = node->next)
            if (!read_line(listing, node, path, &last, error))
                return NULL;
    if (xmb_node_child(xmb_node_child(root, "LocalFiles"), "file") &&
        !listing_read_texts(listing, bytes, path, error))
        return NULL;
    return g_steal_pointer(&listing);
}

Listing *listing_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = input_read(path, XMB_MAX_DOCUMENT_SIZE, error);
    return bytes ? listing_parse(bytes, path, error) : NULL;
}

/* Writing */

static void format_hex(char *out, guint64 value)
{
    for (int i = HEX_SIZE; i-- > 0; value >>= 4)
        out[i] = "0123456789ABCDEF"[value & 15];
    out[HEX_SIZE] = '\0';
}

static void add_hash(XmbDocument *document, XmbNode *node, const char *name, Fingerprint hash)
{
    char text[2 * HEX_SIZE + 1];
    format_hex(text, hash.high);
    format_hex(text + HEX_SIZE, hash.low);
    if (fingerprint_known(hash))
        xmb_document_add_attribute(document, node, name, text);
}

static void add_time(XmbDocument *document, XmbNode *node, guint64 time, LastTime *last)
{
    if (time == 0)
        return;
    g_autofree char *text = NULL;
    if (time != last->time) {
        g_autoptr(GDateTime) date =
            g_date_time_new_from_unix_utc((gint64)(time / TICKS_A_SECOND) - SECONDS_1601_TO_1970);
        text = g_date_time_format(date, "%Y-%m-%d %H:%M:%SZ");
    }
    xmb_document_add_attribute(document, node, "fileDateTime", text ? text : last->text);
    *last = (LastTime){xmb_node_attribute(node, "fileDateTime"), time};
}

static void add_line(XmbDocument *document, XmbNode *files, const ListingLine *line, LastTime *last)
{
    XmbNode *node = xmb_document_append(document, files, "chunk", NULL);
    add_time(document, node, listing_time(line->time), last);
    char id[HEX_SIZE + 1];
    format_hex(id, line->chunk.id);
    xmb_document_add_attribute(document, node, "id", id);
    xmb_document_add_attribute(document, node, "name", line->name);
    chunk_attributes_write(document, node, &line->chunk);

    gboolean compiled = line->format != XMB_FORMAT_XML;
    if (compiled)
        xmb_document_add_attribute(document, node, "xmb", LAYOUTS[line->format]);
    if (!g_str_has_prefix(line->entry, line->name) ||
        !g_str_equal(line->entry + strlen(line->name), compiled ? ".xmb" : ""))
        xmb_document_add_attribute(document, node, "entry", line->entry);
    if (line->omitted)
        xmb_document_add_attribute(document, node, "omitted", "true");
    add_hash(document, node, "hash", line->hash);
}

GBytes *listing_write(const Listing *listing, GError **error)
{
    g_autoptr(XmbDocument) document = xmb_document_new("EraArchive");
    XmbNode *root = xmb_document_root(document);
    xmb_document_add_attribute(document, root, "erakit", LISTING_VERSION);
    if (listing->source) {
        /* A path may hold bytes that XML cannot. */
        g_autofree char *source =
            g_uri_escape_string(listing->source, "/\\: !#$&'()*+,;=@[]^`{}", FALSE);
        xmb_document_add_attribute(document, root, "source", source);
    }
    add_hash(document, root, "sourceHash", listing->source_hash);
    if (listing->source_kind != LISTING_SOURCE_UNKNOWN)
        xmb_document_add_attribute(document, root, "sourceKind",
                                   SOURCE_KINDS[listing->source_kind]);
    if (listing->footer) {
        g_autofree char *footer =
            g_base64_encode(g_bytes_get_data(listing->footer, NULL), FOOTER_SIZE);
        xmb_document_add_attribute(document, root, "footer", footer);
    }

    XmbNode *files = xmb_document_append(document, root, "Files", NULL);
    LastTime last = {0};
    for (guint i = 0; i < listing->lines->len; i++)
        add_line(document, files, listing_line(listing, i), &last);
    return xmb_document_write(document, XMB_FORMAT_XML, error);
}
