/* A file's facts: those that all have, and those of its format. */
#include "formats/format.h"

#include "base/fail.h"
#include "formats/facts.h"
#include "system/input.h"
#include "system/os.h"

static gboolean refuse_unknown(const char *path, const char *name, GError **error)
{
    g_autoptr(GBytes) head = input_read_head(path, 1, error);
    return head && fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED, "%s: it is %s", name,
                        g_bytes_get_size(head)
                            ? "no kind of file that erakit knows, or its start is damaged"
                            : "empty");
}

static void add_common_facts(GPtrArray *facts, const char *name, const Format *format, guint64 size)
{
    facts_text(facts, "File", "path", name);
    const char *kind =
        format->kind == ERA_KIND_UNKNOWN ? format_name(format) : era_kind_name(format->kind);
    fact_show(facts_text(facts, "Kind", "kind", kind), "%s", format_phrase(format));
    facts_text(facts, NULL, "format", format_name(format));
    if (format->kind != ERA_KIND_FOLDER)
        facts_number(facts, "Size", "size", (gint64)size, " bytes");
}

EraDescription *era_description_new(const char *path, const char *name, EraTask *task,
                                    GError **error)
{
    OsInfo info;
    if (!os_stat(path, &info)) {
        os_set_error(error, name, "read it");
        return NULL;
    }
    const Format *format = format_find_path(path);
    if (!format_is_known(format) && !refuse_unknown(path, name, error))
        return NULL;
    g_autoptr(GBytes) bytes = NULL;
    if (format->describe && !format->describes_path &&
        !(bytes = input_read(path, ERA_MAX_ASSET_SIZE, error)))
        return NULL;

    EraDescription *description = g_new0(EraDescription, 1);
    description->facts = facts_new();
    add_common_facts(description->facts, name, format, info.size);
    FormatInput input = format_input(bytes, name, NULL, task);
    input.path = path;
    if (format->describe)
        format->describe(&input, description->facts, &description->problem);
    return description;
}

void era_description_free(EraDescription *description)
{
    if (!description)
        return;
    g_ptr_array_unref(description->facts);
    g_clear_error(&description->problem);
    g_free(description);
}
