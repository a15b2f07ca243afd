#include "formats/archives/format.h"

#include "core/task.h"
#include "formats/facts.h"

static gboolean describe(const FormatInput *input, GPtrArray *facts, GError **error)
{
    g_autoptr(EraArchive) archive = era_archive_open(input->path, error);
    if (!archive)
        return FALSE;
    const EraArchiveInfo *info = era_archive_info(archive);
    gint64 unpacked = 0;
    for (guint i = 0; i < era_archive_count(archive); i++)
        unpacked += era_archive_entry(archive, i)->size;
    facts_number(facts, "Files", "files", era_archive_count(archive), "");
    facts_number(facts, "Unpacked", "unpacked_size", unpacked, " bytes");
    facts_flag(facts, "Encrypted", "encrypted", info->encrypted);
    EraFact *signature = facts_flag(facts, "Signed", "signed", info->has_signature);
    if (!info->has_signature)
        fact_show(signature, "no (an unsigned archive needs the patched executable)");
    if (info->size < info->stated_size)
        task_note_kind(input->task, ERA_SEVERITY_WARNING, "cut-off", "%s: it is cut off",
                       input->name);
    return TRUE;
}

const Format archive_file_format = {
    .kind = ERA_KIND_ARCHIVE,
    .describe = describe,
    .describes_path = TRUE,
    .refusal = "which is not converted but extracted",
};
