/* The input is a document, whose root tells which sort of file it is. Each correction that its
 * findings offer must leave it well-formed. */
#include "fuzz.h"

#include "data/check/outline.h"
#include "game/file.h"

#include <era/fix.h>

#define MOST_FIXES 8

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(XmbDocument) document = xmb_document_parse(bytes, "input", NULL);
    const SchemaFile *schema = document ? schema_file_by_root(xmb_document_root(document)) : NULL;
    if (!schema)
        return 0;
    g_autoptr(EraFile) file = file_new_bytes(schema_file_pattern(schema), bytes);
    const Outline *outline = outline_of(file, TRUE, NULL);
    g_auto(Findings) findings = {0};
    for (guint i = 0; i < findings_count(&outline->findings); i++) {
        const Finding *finding = findings_get(&outline->findings, i);
        g_assert(g_utf8_validate(finding->shown.message, -1, NULL));
        if (finding->fix.kind && findings_count(&findings) < MOST_FIXES)
            findings_share(&findings, finding)->shown.file = file;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(EraCheck) check = check_new(&findings, files);
    for (guint i = 0; i < check->n_findings; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GBytes) fixed = era_check_fix_text(check, i, bytes, &error);
        g_assert(!g_error_matches(error, XMB_ERROR, XMB_ERROR_MALFORMED));
    }
    return 0;
}
