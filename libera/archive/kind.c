/* Telling what a file is from its first bytes. */
#include "archive/reader.h"
#include "base/text.h"
#include "system/input.h"
#include "system/os.h"

#include <string.h>

#define HEAD_SIZE ((gsize)16 * 1024)
#define DATA_TREE_HEADER_SIZE 28

static const struct {
    const char *name;
    const char *phrase;
} KINDS[] = {
    [ERA_KIND_UNKNOWN] = {"unknown", "a file of an unknown kind"},
    [ERA_KIND_FOLDER] = {"folder", "a folder"},
    [ERA_KIND_ARCHIVE] = {"archive", "an archive (ERA)"},
    [ERA_KIND_XMB] = {"xmb", "a compiled document (XMB)"},
    [ERA_KIND_XML] = {"xml", "an XML document"},
    [ERA_KIND_LISTING] = {"listing", "the listing of an archive (.eradef)"},
    [ERA_KIND_ECFDEF] = {"ecfdef", "the listing of an ECF file (.ecfdef)"},
    [ERA_KIND_MODEL] = {"model", "a model (UGX)"},
    [ERA_KIND_ECF] = {"ecf", "an ECF file"},
    [ERA_KIND_DATA_TREE] = {"data_tree", "a binary data tree"},
    [ERA_KIND_DATA_TREE_XML] = {"data_tree_xml", "a binary data tree as XML"},
    [ERA_KIND_DDS] = {"dds", "a texture (DDS)"},
    [ERA_KIND_PNG] = {"png", "a picture (PNG)"},
    [ERA_KIND_GFX] = {"gfx", "a menu (Scaleform GFX)"},
    [ERA_KIND_SWF] = {"swf", "a Flash file (SWF)"},
    [ERA_KIND_EXECUTABLE] = {"executable", "a Windows program"},
    [ERA_KIND_PACKAGE] = {"package", "a zip, 7z or rar package"},
    [ERA_KIND_HWMOD] = {"hwmod", "the description of a mod (.hwmod)"},
};

static const struct {
    const char *start;
    EraKind kind;
} SIGNATURES[] = {
    {"DDS |", ERA_KIND_DDS},
    {"\x89PNG\r\n\x1A\n", ERA_KIND_PNG},
    {"GFX", ERA_KIND_GFX},
    {"CFX", ERA_KIND_GFX},
    {"FWS", ERA_KIND_SWF},
    {"CWS", ERA_KIND_SWF},
    {"ZWS", ERA_KIND_SWF},
    {"MZ", ERA_KIND_EXECUTABLE},
    {"PK\x03\x04", ERA_KIND_PACKAGE},
    {"PK\x05\x06", ERA_KIND_PACKAGE},
    {"7z\xBC\xAF\x27\x1C", ERA_KIND_PACKAGE},
    {"Rar!\x1A\x07", ERA_KIND_PACKAGE},
    {"\x3E\x07", ERA_KIND_DATA_TREE},
    {"\xE3\x07", ERA_KIND_DATA_TREE},
};

static const struct {
    const char *name;
    EraKind kind;
} ROOTS[] = {
    {"EraArchive", ERA_KIND_LISTING},
    {"EcfFile", ERA_KIND_ECFDEF},
    {"HWMod", ERA_KIND_HWMOD},
};

const char *era_kind_name(EraKind kind)
{
    return KINDS[(gsize)kind < G_N_ELEMENTS(KINDS) ? kind : ERA_KIND_UNKNOWN].name;
}

const char *era_kind_describe(EraKind kind)
{
    return KINDS[(gsize)kind < G_N_ELEMENTS(KINDS) ? kind : ERA_KIND_UNKNOWN].phrase;
}

/* Text may start with `MZ` or `GFX` too, but all these formats have a zero in their header. */
static EraKind signature_kind(const char *data, gsize size)
{
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNATURES); i++) {
        gsize length = strlen(SIGNATURES[i].start);
        if (size >= length && memcmp(data, SIGNATURES[i].start, length) == 0 &&
            (length > 3 || memchr(data, '\0', MIN(size, DATA_TREE_HEADER_SIZE))))
            return SIGNATURES[i].kind;
    }
    return ERA_KIND_UNKNOWN;
}

static EraKind ecf_kind(const guint8 *data, gsize size)
{
    EcfHeader header = {0};
    if (size >= ECF_HEADER_SIZE)
        ecf_header_read(data, G_MAXUINT64, &header, NULL);
    return header.kind == XMB_ECF_KIND_XMB       ? ERA_KIND_XMB
           : header.kind == XMB_ECF_KIND_MODEL   ? ERA_KIND_MODEL
           : header.kind == XMB_ECF_KIND_ARCHIVE ? ERA_KIND_ARCHIVE
                                                 : ERA_KIND_ECF;
}

/* Steps over the declaration and comments. Returns NULL if the text ends inside one. */
static const char *skip_prolog(const char *at)
{
    while (at) {
        at += strspn(at, " \t\r\n");
        const char *closing = g_str_has_prefix(at, "<!--") ? "-->"
                              : g_str_has_prefix(at, "<?") ? "?>"
                              : g_str_has_prefix(at, "<!") ? ">"
                                                           : NULL;
        if (!closing)
            break;
        at = strstr(at, closing);
        at = at ? at + strlen(closing) : NULL;
    }
    return at;
}

static EraKind text_kind(const void *data, gsize size)
{
    TextForm form;
    g_autoptr(GString) text = text_decode(data, size, &form, NULL);
    /* The head may end between the two halves of a UTF-16 character. */
    if (!text && size > 2)
        text = text_decode(data, size - 2, &form, NULL);
    if (!text)
        return ERA_KIND_UNKNOWN;
    const char *root = skip_prolog(text->str);
    if (!root)
        return ERA_KIND_XML;
    if (root[0] != '<' || !(g_ascii_isalpha(root[1]) || root[1] == '_' || (root[1] & 0x80)) ||
        strlen(text->str) < MIN(text->len, (gsize)(root - text->str) + 64))
        return ERA_KIND_UNKNOWN;

    gsize length = strcspn(root + 1, " \t\r\n/>");
    for (gsize i = 0; i < G_N_ELEMENTS(ROOTS); i++)
        if (length == strlen(ROOTS[i].name) &&
            g_ascii_strncasecmp(root + 1, ROOTS[i].name, length) == 0)
            return ROOTS[i].kind;
    return strstr(root, " dataType=") ? ERA_KIND_DATA_TREE_XML : ERA_KIND_XML;
}

EraKind era_bytes_kind(const void *data, gsize size)
{
    size = MIN(size, HEAD_SIZE);
    if (size == 0)
        return ERA_KIND_UNKNOWN;
    if (ecf_has_magic(data, size))
        return ecf_kind(data, size);
    gboolean encrypted = FALSE;
    if (archive_detect(data, size, &encrypted))
        return ERA_KIND_ARCHIVE;
    EraKind kind = signature_kind(data, size);
    return kind != ERA_KIND_UNKNOWN ? kind : text_kind(data, size);
}

EraKind era_file_kind(const char *path)
{
    OsKind kind = os_kind(path);
    if (kind == OS_FOLDER)
        return ERA_KIND_FOLDER;
    g_autoptr(GBytes) head = kind == OS_FILE ? input_read_head(path, HEAD_SIZE, NULL) : NULL;
    return head ? era_bytes_kind(g_bytes_get_data(head, NULL), g_bytes_get_size(head))
                : ERA_KIND_UNKNOWN;
}
