/* Extracting an archive again after an update merges edits, so the public call lies above both. */
#include "archive/extract.h"

#include "mod/carry.h"

EraExtractResult *era_archive_extract(const EraArchive *archive, const EraExtractOptions *options,
                                      EraTask *task, GError **error)
{
    return archive_extract(archive, options, mod_carry_over, task, error);
}
