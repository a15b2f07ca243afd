#include "formats/chunks/describe.h"

#include "core/task.h"
#include "formats/chunks/chunks.h"
#include "formats/facts.h"

static void describe_chunk(GPtrArray *list, const XmbChunk *chunk, gboolean intact)
{
    char id[17];
    g_snprintf(id, sizeof id, "%08" G_GINT64_MODIFIER "X", chunk->id);
    const char *method = era_method_name(
        chunk->flags & XMB_CHUNK_DEFLATE_STREAM ? XMB_METHOD_DEFLATE_STREAM : chunk->method);
    EraFact *record = facts_record(list);
    fact_show(record, "%-8s  %10u bytes at %-10u %s%s", id, chunk->size, chunk->offset, method,
              intact ? "" : ", wrong checksum");
    facts_text(record->items, NULL, "id", id);
    facts_number(record->items, NULL, "offset", chunk->offset, "");
    facts_number(record->items, NULL, "stored_size", chunk->size, "");
    facts_text(record->items, NULL, "method", method);
    facts_number(record->items, NULL, "align", chunk->align, "");
    facts_number(record->items, NULL, "flags", chunk->flags, "");
    facts_flag(record->items, NULL, "intact", intact);
}

gboolean chunks_describe(const FormatInput *input, GPtrArray *facts, GError **error)
{
    g_autoptr(XmbEcf) ecf = chunks_open(input->bytes, input->name, error);
    if (!ecf)
        return FALSE;
    char kind[9];
    g_snprintf(kind, sizeof kind, "%08X", xmb_ecf_kind(ecf));
    facts_text(facts, "ECF kind", "ecf_kind", kind);
    const EraFact *list = facts_list(facts, "Chunks", "chunks", xmb_ecf_count(ecf));
    guint stale = 0;
    for (guint i = 0; i < xmb_ecf_count(ecf); i++) {
        gboolean intact = xmb_ecf_chunk_intact(ecf, xmb_ecf_chunk(ecf, i));
        describe_chunk(list->items, xmb_ecf_chunk(ecf, i), intact);
        stale += !intact;
    }
    if (stale)
        task_note(input->task, ERA_SEVERITY_WARNING, "%s: the checksum of %u chunk%s is wrong",
                  input->name, stale, stale == 1 ? "" : "s");
    return TRUE;
}
