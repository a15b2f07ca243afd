/* Decides, before any thread starts, which entry becomes which file. So the result does not depend
 * on which of two entries that want one name gets there first. */
#include "archive/extract.h"
#include "archive/reader.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "core/task.h"

#include <era/file-names.h>
#include <string.h>

/* The real game's folders take a three-hundredth of this. */
#define MAX_FOLDER_TEXT ((gsize)64 * 1024 * 1024)

static gboolean choose(Extraction *extraction, GError **error)
{
    const EraArchive *archive = extraction->archive;
    const EraExtractOptions *options = extraction->options;
    for (const char *const *name = options->names; name && *name; name++) {
        const EraEntry *entry = era_archive_find(archive, *name, error);
        if (!entry)
            return FALSE;
        extraction->steps[entry->index].chosen = TRUE;
    }

    g_autoptr(NameGlobs) globs = name_globs_new(options->only);
    gboolean any = FALSE;
    for (guint i = 0; i < archive->count; i++) {
        ExtractStep *step = &extraction->steps[i];
        step->entry = era_archive_entry(archive, i);
        step->chosen = (step->chosen || !options->names) &&
                       (!options->data_only || era_name_is_data(step->entry->name)) &&
                       name_globs_match(globs, step->entry->name);
        any |= step->chosen;
        step->chosen |= step->earlier && !step->earlier->omitted;
    }

    const char *unused = name_globs_unused(globs);
    if (unused && !any)
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: no file in it matches %s",
                    archive->info.path, unused);
    if (unused)
        task_note(extraction->task, ERA_SEVERITY_WARNING, "%s: no file in it matches %s",
                  archive->info.path, unused);
    return TRUE;
}

static void refuse(const Extraction *extraction, ExtractStep *step, const char *message)
{
    if (step->chosen) {
        g_autoptr(GError) error = NULL;
        fail_set(&error, ERA_ERROR, ERA_ERROR_CORRUPT, "%s: %s", extraction->archive->info.path,
                 message);
        task_note_error(extraction->task, ERA_SEVERITY_ERROR, error);
        step->outcome = OUTCOME_FAILED;
    }
    step->chosen = FALSE;
}

static gboolean is_dropped_twin(const Extraction *extraction, const char *name)
{
    EraTwins twins = extraction->options->twins;
    gboolean compiled = name_has_ending(name, ".xmb");
    if (twins != (compiled ? ERA_TWINS_XML : ERA_TWINS_XMB))
        return FALSE;
    g_autofree char *twin =
        compiled ? name_without_ending(name, ".xmb") : g_strconcat(name, ".xmb", NULL);
    return archive_lookup(extraction->archive, twin) != NULL;
}

/* Whether the entry gets a line in the listing. One with an unsafe name must not: PhxTool would
 * follow it out of the folder. */
static gboolean admit(const Extraction *extraction, ExtractStep *step)
{
    const EraEntry *entry = step->entry;
    g_autoptr(GError) error = NULL;
    if (!name_check(entry->name, &error)) {
        const char *fault = archive_item(entry)->fault;
        g_autofree char *message = fault ? g_strconcat(entry->name, ": ", fault, NULL) : NULL;
        refuse(extraction, step, fault ? message : error->message);
        return FALSE;
    }
    gboolean repeat = archive_entry_is_repeat(extraction->archive, entry);
    if (repeat && step->chosen)
        task_note(extraction->task, ERA_SEVERITY_WARNING,
                  "%s: %s: an earlier entry has the same name, and only that one counts",
                  extraction->archive->info.path, entry->name);
    if (!repeat && !is_dropped_twin(extraction, entry->name) &&
        !refresh_was_dropped(extraction, step))
        return TRUE;
    step->chosen = FALSE;
    return FALSE;
}

/* `name` with each folder spelled as the first entry in that folder has it. `folders` maps their
 * folded names to that spelling. */
static const char *spell(Extraction *extraction, GHashTable *folders, const char *name)
{
    const char *last = name_last_part(name);
    if (last == name)
        return arena_strdup(&extraction->arena, name);
    g_autofree char *parent = g_strndup(name, last - name - 1);
    g_autofree char *key = name_fold(parent);
    const char *spelled = g_hash_table_lookup(folders, key);
    if (!spelled) {
        spelled = spell(extraction, folders, parent);
        g_hash_table_insert(folders, arena_strdup(&extraction->arena, key), (gpointer)spelled);
    }
    g_autofree char *whole = g_strconcat(spelled, "\\", last, NULL);
    return arena_strdup(&extraction->arena, whole);
}

static gboolean is_reserved(const Extraction *extraction, GHashTable *folders, const char *name)
{
    g_autofree char *key = name_fold(name);
    return g_hash_table_contains(folders, key) ||
           g_ascii_strcasecmp(name, extraction->listing_name) == 0;
}

static gboolean can_convert(const Extraction *extraction, GHashTable *folders, const char *name)
{
    if (!name_has_ending(name, ".xmb"))
        return era_name_is_document(name);
    g_autofree char *xml = name_without_ending(name, ".xmb");
    const EraEntry *twin = archive_lookup(extraction->archive, xml);
    return !(twin && extraction->steps[twin->index].name) && name_check(xml, NULL) &&
           !is_reserved(extraction, folders, xml);
}

gboolean extraction_plan(Extraction *extraction, GError **error)
{
    if (!choose(extraction, error))
        return FALSE;
    const EraArchive *archive = extraction->archive;
    g_autoptr(GHashTable) folders = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < archive->count; i++) {
        ExtractStep *step = &extraction->steps[i];
        if (admit(extraction, step))
            step->name = spell(extraction, folders, step->entry->name);
        if (extraction->arena.total > MAX_FOLDER_TEXT)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: the paths of its folders come to more than 64 MiB, the limit",
                        archive->info.path);
    }

    for (guint i = 0; i < archive->count; i++) {
        ExtractStep *step = &extraction->steps[i];
        if (step->chosen && is_reserved(extraction, folders, step->name)) {
            g_autofree char *message = g_strconcat(
                step->entry->name, ": its name is needed for a folder or for the listing", NULL);
            refuse(extraction, step, message);
        }
        gboolean raw = step->earlier && fingerprint_known(step->earlier->hash)
                           ? step->earlier->format == XMB_FORMAT_XML
                           : extraction->options->raw;
        step->convert = step->chosen && !raw && can_convert(extraction, folders, step->name);
    }
    return TRUE;
}
