#include "mod/from.h"

#include "archive/reader.h"
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "game/order.h"
#include "game/origin.h"
#include "mod/carry.h"
#include <era/file-names.h>

/* The version that a changed file was made from, and the one that the game loads in its place. */
typedef struct {
    GBytes *old; /* NULL if the two are one, or if there is nothing to carry over */
    const EraFile *current;
} Start;

static const ListingLine *find_line(const FromSource *source, const EraFile *file)
{
    g_autofree char *name = source->lines ? name_fold(file->name) : NULL;
    const ListingLine *line = name ? g_hash_table_lookup(source->lines, name) : NULL;
    return line || !name ? line : g_hash_table_lookup(source->lines, file->key);
}

/* The game's version in the archive that the source came from. */
static const EraFile *own_version(const FromSource *source, const EraFile *file)
{
    g_autofree char *wanted = order_stem(source->name);
    const EraFile *version = era_file_original(era_game_find(source->game, file->name, NULL));
    for (int round = 0; round < 2; round++) {
        for (; version; version = version->below) {
            g_autofree char *name = archive_own_name(version->layer->name);
            g_autofree char *stem = order_stem(name);
            if (g_ascii_strcasecmp(stem, wanted) == 0)
                return version;
        }
        version = era_game_find_in_maps(source->game, file->name);
    }
    return NULL;
}

static gboolean is_same(const EraFile *file, GBytes *bytes)
{
    g_autoptr(GBytes) content = bytes ? era_file_read(file, NULL) : NULL;
    return content && xmb_bytes_same(content, bytes);
}

/* Whether `version` lies in a build that somebody copied over the source, with no original kept. */
static gboolean is_own_build(const FromSource *source, const EraFile *version)
{
    return source->listing && !source->updated && version == own_version(source, version) &&
           !fingerprint_equal(version->layer->archive->fingerprint, source->listing->source_hash);
}

static gboolean is_untouched(const FromSource *source, const EraFile *file, gboolean *untouched,
                             GError **error)
{
    const ListingLine *line = find_line(source, file);
    *untouched = line && listing_line_is_unedited(line, file->path);
    if (*untouched)
        return TRUE;
    /* Where the start is known, going back to an older version is a change too. */
    g_autoptr(GBytes) old =
        line && era_name_is_data(file->name) ? source_read_line(source->base, line) : NULL;
    if (old) {
        *untouched = is_same(file, old);
        return TRUE;
    }
    const EraFile *same = NULL;
    if (!game_find_same_file(source->game, file, &same, error))
        return FALSE;
    *untouched = same && !is_own_build(source, same);
    for (const EraFile *version = stack_find(&source->versions, file->name); version && !*untouched;
         version = version->below)
        *untouched = !g_str_equal(name_last_part(version->layer->path), version->layer->name) &&
                     game_file_same(file, version);
    return TRUE;
}

static gboolean start_by_listing(const FromSource *source, const EraFile *file,
                                 const ListingLine *line, Start *start, GError **error)
{
    const EraFile *own = own_version(source, file);
    const EraFile *winner = era_file_original(era_game_find(source->game, file->name, NULL));
    gboolean hidden =
        winner && (!own || order_rank(winner->layer->name) > order_rank(source->name));
    gboolean renewed = own && source->updated && !source_entry_fits(own->entry, line);
    start->current = hidden ? winner : own;
    if (!hidden && !renewed)
        return TRUE;
    start->old = source_read_line(source->base, line);
    if (!start->old && own && !renewed)
        start->old = era_file_read(own, NULL);
    return start->old ||
           fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                "%s: you edited it and an update changed it too, but the version that you started "
                "from is gone, so the two cannot be told apart. Add the game's file to the mod, "
                "and make your edit there",
                file->path);
}

static gboolean find_start(const FromSource *source, const EraFile *file, Start *start,
                           GError **error)
{
    const ListingLine *line = find_line(source, file);
    if (line)
        return start_by_listing(source, file, line, start, error);
    start->current = stack_find(&source->versions, file->name);
    const EraFile *origin =
        start->current
            ? origin_guess(file, start->current, source->name ? source->name : file->layer->path)
            : NULL;
    if (!origin || origin->layer == start->current->layer || game_file_same(origin, start->current))
        return TRUE;
    start->old = era_file_read(origin, error);
    return start->old != NULL;
}

static gboolean carry_over(FromFile *judged, const Start *start, EraTask *task, GError **error)
{
    const EraFile *file = judged->file;
    g_autofree char *label = game_file_label(file);
    g_autoptr(GBytes) edited = era_file_read(file, error);
    g_autoptr(GBytes) current = edited ? era_file_read(start->current, error) : NULL;
    g_autoptr(GBytes) carried =
        current ? mod_carry_over(file->name, label, start->old, edited, current, task, error)
                : NULL;
    if (!carried)
        return FALSE;
    judged->verdict = xmb_bytes_same(carried, current) ? VERDICT_UNTOUCHED : VERDICT_CHANGED;
    if (judged->verdict == VERDICT_UNTOUCHED || xmb_bytes_same(carried, edited))
        return TRUE;
    g_autofree char *name = name_without_ending(file->name, ".xmb");
    judged->carried = file_new_bytes(name, carried);
    task_note_kind(task, ERA_SEVERITY_INFO, "edit-carried",
                   "%s: it was made from an older version, so its changes were carried over to "
                   "the one in %s",
                   label, start->current->layer->name);
    return TRUE;
}

static gboolean judge_change(const FromSource *source, FromFile *judged, EraTask *task,
                             GError **error)
{
    const EraFile *file = judged->file;
    Start start = {0};
    if (era_name_is_data(file->name) && !find_start(source, file, &start, error))
        return FALSE;
    g_autoptr(GBytes) old = start.old;
    if (old)
        return carry_over(judged, &start, task, error);
    judged->verdict = VERDICT_CHANGED;
    /* Published mods hold malformed files that the game never loads. */
    g_autoptr(GError) fault = NULL;
    g_autoptr(XmbDocument) document = file->path && era_name_is_document(file->name)
                                          ? era_file_read_document(file, &fault)
                                          : NULL;
    if (fault)
        task_note_error(task, ERA_SEVERITY_WARNING, fault);
    return TRUE;
}

gboolean from_judge(const FromSource *source, FromFile *judged, EraTask *task, GError **error)
{
    /* PhxGui turns an XMB of one element into an empty file. */
    const EraFile *twin = game_file_twin(judged->file);
    if (twin && judged->file->size == 0)
        judged->file = g_steal_pointer(&twin);
    gboolean untouched = FALSE;
    if (!is_untouched(source, judged->file, &untouched, error))
        return FALSE;
    if (!untouched)
        return judge_change(source, judged, task, error);

    if (twin && is_untouched(source, twin, &untouched, NULL) && !untouched) {
        g_autofree char *label = game_file_label(twin);
        return fail(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                    "%s: it was changed, but the XML beside it was not, and only one can go into "
                    "the mod. Remove the one that should not count",
                    label);
    }
    judged->verdict = VERDICT_UNTOUCHED;
    return TRUE;
}
