/* Decides which entries an archive gets, and finds the file for each. */
#include "archive/build.h"
#include "archive/reader.h"
#include "archive/source.h"
#include "base/fail.h"
#include "base/hash.h"
#include "base/name.h"
#include "base/text.h"
#include "core/task.h"
#include "system/folder.h"
#include "system/input.h"
#include "system/os.h"

#include <era/file-names.h>
#include <string.h>

#define MOST_MENTIONED 10

typedef struct {
    Build *build;
    gboolean adding; /* files that the listing does not name */
    Folder *folder;
    GPtrArray *files; /* all in the folder, or NULL if it cannot be listed */
    GPtrArray *skipped;
    GHashTable *listed; /* the folded names of files and entries that are spoken for */
    char *output_name;  /* folded, if the output is a file in the folder */
} Planner;

/* The input */

static void add_if_listing(const char *name, OsKind kind, gpointer names)
{
    if (kind != OS_FOLDER && name[0] != '.' && name_has_ending(name, LISTING_ENDING))
        g_ptr_array_add(names, g_strdup(name));
}

static gboolean find_listing(Build *build, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (!os_list(build->folder, add_if_listing, names))
        return os_fail(error, build->folder, "read the folder");
    if (names->len > 1)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "%s: it holds %u listings (.eradef); name the one to build", build->folder,
                    names->len);
    if (names->len == 1)
        build->listing_path = g_build_filename(build->folder, names->pdata[0], NULL);
    return TRUE;
}

static gboolean locate_input(Planner *planner, const char *input, GError **error)
{
    Build *build = planner->build;
    EraKind kind = era_file_kind(input);
    planner->adding = kind == ERA_KIND_FOLDER;
    if (planner->adding) {
        build->folder = g_strdup(input);
        return find_listing(build, error);
    }
    if (kind != ERA_KIND_LISTING && kind != ERA_KIND_XML && kind != ERA_KIND_UNKNOWN)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: it is %s; an archive is built from a folder or a listing (.eradef)", input,
                    era_kind_describe(kind));
    build->folder = g_path_get_dirname(input);
    build->listing_path = g_strdup(input);
    return TRUE;
}

static gboolean load_listing(Build *build, GError **error)
{
    if (!build->listing_path) {
        build->listing = listing_new();
        return TRUE;
    }
    build->listing = listing_load(build->listing_path, error);
    if (!build->listing)
        return FALSE;
    const char *recorded = source_recorded(build->listing, build->folder);
    build->source = source_open_exact(build->listing, build->folder);
    g_autoptr(EraArchive) update = source_open_update(build->listing, build->folder);
    if (update)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_CONFLICT, "source-updated",
                         "%s: it was updated after %s was extracted, and a build would undo the "
                         "update. Extract it again into that folder, which keeps your edits",
                         update->info.path, build->folder);
    /* A rebuilt one still serves for each entry whose id is the same. */
    if (!build->source)
        build->source = archive_open_if_file(recorded);
    return TRUE;
}

/* The output */

static char *default_output(const Build *build)
{
    const char *ending = build->options->plain ? ".era.bin" : ".era";
    if (build->listing_path) {
        g_autofree char *stem = name_without_ending(build->listing_path, LISTING_ENDING);
        return g_strconcat(stem, ending, NULL);
    }
    g_autofree char *name = g_path_get_basename(build->folder);
    g_autofree char *folder = name[strspn(name, ".")]
                                  ? g_strdup(build->folder)
                                  : g_canonicalize_filename(build->folder, NULL);
    for (gsize length = strlen(folder); length > 1 && G_IS_DIR_SEPARATOR(folder[length - 1]);)
        folder[--length] = '\0';
    return g_strconcat(folder, ending, NULL);
}

static gboolean locate_output(Planner *planner, GError **error)
{
    Build *build = planner->build;
    const EraBuildOptions *options = build->options;
    build->output = options->output ? g_strdup(options->output) : default_output(build);
    EraKind kind = era_file_kind(build->output);
    if (kind == ERA_KIND_FOLDER) {
        g_autofree char *usual = default_output(build);
        g_autofree char *example = g_build_filename(build->output, name_last_part(usual), NULL);
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_ISDIR,
                    "%s: it is a folder; name the file to write, such as %s", build->output,
                    example);
    }
    if (kind != ERA_KIND_UNKNOWN && kind != ERA_KIND_ARCHIVE && !options->force)
        return fail(error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                    "%s: it is %s, not an archive, and was left alone", build->output,
                    era_kind_describe(kind));

    g_autofree char *output = os_real_path(build->output);
    g_autofree char *folder = output ? os_real_path(build->folder) : NULL;
    if (folder && g_str_has_prefix(output, folder) && G_IS_DIR_SEPARATOR(output[strlen(folder)]))
        planner->output_name = name_fold(output + strlen(folder) + 1);
    return TRUE;
}

/* The entries */

static gboolean is_listed(const Planner *planner, const char *name)
{
    g_autofree char *folded = name_fold(name);
    return g_hash_table_contains(planner->listed, folded);
}

/* Returns FALSE if the name was spoken for already. */
static gboolean claim(Planner *planner, const char *name)
{
    return g_hash_table_add(planner->listed, name_fold(name));
}

static gboolean check_name(const char *name, GError **error)
{
    gsize length = strlen(name);
    if (!text_is_ascii(name, length))
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "%s: an archive holds only ASCII names; rename the file", name);
    if (length > ARCHIVE_MAX_NAME_LENGTH)
        return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                    "%.200s...: its name is longer than 1,024 bytes, the limit", name);
    return TRUE;
}

static gboolean check_count(const Planner *planner, guint count, GError **error)
{
    const Build *build = planner->build;
    return count <= ERA_MAX_ENTRIES ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                "%s: it has %u files; the limit for an archive is 32,767",
                planner->adding ? build->folder : build->listing_path, count);
}

static void find_origin(const Build *build, BuildItem *item)
{
    const EraEntry *entry = build->source ? archive_lookup(build->source, item->line.entry) : NULL;
    /* 1.0.0 listed the stated id also where it tells nothing. */
    if (entry && (source_entry_fits(entry, &item->line) ||
                  (entry->id == item->line.chunk.id &&
                   fingerprint_equal(build->source->fingerprint, build->listing->source_hash)))) {
        item->origin = entry;
        item->line.entry = entry->name;
    }
}

static void explain_missing(const Build *build, BuildItem *item)
{
    const ListingLine *line = &item->line;
    g_clear_error(&item->error);
    if (line->omitted)
        fail_set(&item->error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                 "%s:%u: %s was not extracted, and the archive that it came from, %s, is gone or "
                 "has changed; put that back, or remove this line",
                 build->listing_path, line->line, line->name,
                 build->listing->source ? build->listing->source : "which is not recorded");
    else
        fail_set(&item->error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                 "%s:%u: %s is missing; put it back, or remove this line to build without it",
                 build->listing_path, line->line, line->name);
}

/* Returns FALSE for a line that is to be dropped. */
static gboolean find_files(Planner *planner, BuildItem *item)
{
    const ListingLine *line = &item->line;
    item->path = folder_find(planner->folder, line->name, &item->error);
    if (name_has_ending(line->name, ".xmb")) {
        g_autofree char *xml = name_without_ending(line->name, ".xmb");
        if (claim(planner, xml))
            item->xml_path = folder_find(planner->folder, xml, NULL);
    }
    if (fingerprint_known(line->hash) && line->format != XMB_FORMAT_XML &&
        g_ascii_strcasecmp(line->name, line->entry) != 0)
        item->twin_path = folder_find(planner->folder, line->entry, NULL);
    if (!g_error_matches(item->error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return TRUE;

    g_clear_error(&item->error);
    /* The XMB stands in for its XML once that is gone. */
    if (item->twin_path) {
        item->path = g_steal_pointer(&item->twin_path);
        return TRUE;
    }
    if (item->xml_path || line->text || (line->omitted && item->origin))
        return TRUE;
    /* PhxTool lists the file that it adds to each archive, but does not extract it. */
    if (g_ascii_strcasecmp(line->name, "version.txt") == 0)
        return FALSE;
    explain_missing(planner->build, item);
    return TRUE;
}

static gboolean claim_listed(Planner *planner, GError **error)
{
    Build *build = planner->build;
    GArray *items = build->items;
    for (guint i = 0; i < build->listing->lines->len; i++) {
        const BuildItem item = {.line = *listing_line(build->listing, i)};
        if (claim(planner, item.line.entry))
            g_array_append_val(items, item);
    }
    if (!check_count(planner, items->len, error))
        return FALSE;
    for (guint i = 0; i < items->len; i++) {
        BuildItem *item = build_item(build, i);
        if (item->line.name != item->line.entry)
            claim(planner, item->line.name);
        find_origin(build, item);
    }
    return !planner->output_name || !is_listed(planner, planner->output_name) ||
           fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                "%s: it is one of the files to pack; choose another output", build->output);
}

static void find_listed(Planner *planner)
{
    const Build *build = planner->build;
    for (guint i = 0; i < build->items->len;) {
        BuildItem *item = build_item(build, i);
        if (!check_name(item->line.entry, &item->error) || find_files(planner, item))
            i++;
        else
            g_array_remove_index(build->items, i);
    }
}

/* `erakit convert` leaves these, for editing. The game loads the `.ddx`. */
static gboolean is_picture_of_texture(const Planner *planner, const char *name)
{
    if (!name_has_ending(name, ".png") && !name_has_ending(name, ".dds"))
        return FALSE;
    g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".png"));
    g_autofree char *texture = g_strconcat(stem, name_has_ending(stem, ".ddx") ? "" : ".ddx", NULL);
    g_autofree char *path = folder_find(planner->folder, texture, NULL);
    return path != NULL;
}

/* Whether the file is new: not listed, no twin of what is, and no clutter. */
static gboolean is_new(const Planner *planner, const char *name)
{
    g_autofree char *folded = name_fold(name);
    if (g_hash_table_contains(planner->listed, folded) ||
        g_strcmp0(folded, planner->output_name) == 0)
        return FALSE;
    g_autofree char *key = name_key(name);
    return !g_hash_table_contains(planner->listed, key) && !era_name_is_clutter(name) &&
           !is_picture_of_texture(planner, name);
}

static void add_file(Planner *planner, const char *name)
{
    Build *build = planner->build;
    Arena *arena = &build->listing->arena;
    g_autofree char *compiled = g_strconcat(name, ".xmb", NULL);
    g_autofree char *twin = folder_find(planner->folder, compiled, NULL);
    BuildItem item = {.line.chunk = {.method = XMB_METHOD_DEFLATE_RAW, .align = ECF_DEFAULT_ALIGN}};
    item.line.entry = item.line.name = arena_strdup(arena, twin ? compiled : name);
    if (!twin && era_name_is_compiled(name)) {
        item.line.entry = arena_strdup(arena, compiled);
        item.line.format = XMB_FORMAT_XMB;
    }
    claim(planner, item.line.entry);
    if (!check_name(item.line.entry, &item.error) || find_files(planner, &item))
        g_array_append_val(build->items, item);
}

static void add_unlisted(Planner *planner)
{
    const Build *build = planner->build;
    guint unlisted = 0;
    for (guint i = 0; planner->files && i < planner->files->len; i++) {
        const char *name = planner->files->pdata[i];
        if (!is_new(planner, name))
            continue;
        if (planner->adding)
            add_file(planner, name);
        else if (++unlisted <= MOST_MENTIONED)
            task_note(
                build->task, ERA_SEVERITY_WARNING,
                "%s: it is not in the listing and was not packed; to add it, build the folder",
                name);
    }
    if (unlisted > MOST_MENTIONED)
        task_note(build->task, ERA_SEVERITY_WARNING, "%s: %u more files are not in the listing",
                  build->folder, unlisted - MOST_MENTIONED);
}

static gboolean holds_listed_file(const Planner *planner, const char *folder)
{
    g_autofree char *prefix = g_strconcat(folder, "\\", NULL);
    for (guint i = 0; i < planner->build->items->len; i++)
        if (g_ascii_strncasecmp(build_item(planner->build, i)->line.name, prefix, strlen(prefix)) ==
            0)
            return TRUE;
    return FALSE;
}

/* A mod that is copied over an extraction on Linux can leave `Data` beside `data`. Its edits would
 * be missed, so that is an error. */
static gboolean check_skipped(const Planner *planner, const char *name, GError **error)
{
    const Build *build = planner->build;
    g_autofree char *native = g_strdelimit(g_strdup(name), "\\", G_DIR_SEPARATOR);
    g_autofree char *path = g_build_filename(build->folder, native, NULL);
    OsInfo info;
    os_lstat(path, &info);
    if (era_name_is_clutter(name) ||
        !(planner->adding || is_listed(planner, name) ||
          (info.kind == OS_FOLDER && holds_listed_file(planner, name))))
        return TRUE;
    g_autofree char *other = folder_find(planner->folder, name, NULL);
    if ((info.kind != OS_FILE && info.kind != OS_FOLDER) || g_strcmp0(path, other) == 0) {
        g_autoptr(GError) fault = NULL;
        fail_set_kind(&fault, ERA_ERROR, ERA_ERROR_UNSUPPORTED, "lacks-files",
                      "%s: it was not packed: it is a link or a device, or has a backslash in its "
                      "name. Put a copy in its place, or remove it",
                      name);
        if (planner->adding && !build->options->force && !is_listed(planner, name)) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return FALSE;
        }
        task_note(build->task, ERA_SEVERITY_WARNING, "%s: %s", name, xmb_error_cause(fault));
        return TRUE;
    }
    if (other && input_files_equal(path, other))
        return TRUE;
    return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                "%s: another %s has the same name but for case, and to the game they are one; %s",
                path, other ? "file" : "folder",
                other ? "keep only the one that should count" : "move its files into that one");
}

/* Two threads share each of the next two steps. Here the first reads the listing, and then helps
 * with the folder, which takes longer. */
static gboolean read_part(gsize index, guint worker, gpointer data, GError **error)
{
    Planner *planner = data;
    if (index == 0 && (!load_listing(planner->build, error) || !claim_listed(planner, error)))
        return FALSE;
    folder_read_ahead(planner->folder);
    return TRUE;
}

static gboolean match_part(gsize index, guint worker, gpointer data, GError **error)
{
    Planner *planner = data;
    if (index == 0) {
        find_listed(planner);
        return TRUE;
    }
    planner->files = folder_list(planner->folder, planner->skipped, planner->adding ? error : NULL);
    return planner->files || !planner->adding;
}

static gboolean plan(Planner *planner, GError **error)
{
    Build *build = planner->build;
    if (!locate_output(planner, error) || !task_run(build->task, 2, read_part, planner, error) ||
        !task_run(build->task, 2, match_part, planner, error))
        return FALSE;
    add_unlisted(planner);
    for (guint i = 0; i < planner->skipped->len; i++)
        if (!check_skipped(planner, planner->skipped->pdata[i], error))
            return FALSE;
    if (!check_count(planner, build->items->len, error))
        return FALSE;
    if (build->items->len == 0 && !build->listing_path)
        return fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "%s: it has no files to pack",
                    build->folder);
    return TRUE;
}

gboolean build_plan(Build *build, const char *input, GError **error)
{
    Planner planner = {.build = build};
    if (!locate_input(&planner, input, error))
        return FALSE;
    planner.folder = folder_new(build->folder);
    planner.skipped = g_ptr_array_new_with_free_func(g_free);
    planner.listed = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    gboolean planned = plan(&planner, error);
    g_free(planner.output_name);
    g_hash_table_unref(planner.listed);
    g_ptr_array_unref(planner.skipped);
    g_clear_pointer(&planner.files, g_ptr_array_unref);
    folder_free(planner.folder);
    return planned;
}

gboolean build_check_sizes(const Build *build, GError **error)
{
    guint64 stored = 0;
    for (guint i = 0; i < build->items->len; i++) {
        const BuildItem *item = build_item(build, i);
        OsInfo info;
        if (!item->path || !os_stat(item->path, &info))
            continue;
        if (info.size > ERA_MAX_ENTRY_SIZE)
            return fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                        "%s: it is larger than 1 GiB, the limit for a file in an archive",
                        item->path);
        if (item->line.format == XMB_FORMAT_XML &&
            (ecf_record_method(&item->line.chunk) == XMB_METHOD_STORED ||
             build->options->level < 0))
            stored += info.size;
    }
    return stored <= ERA_MAX_ARCHIVE_SIZE ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                "%s: it would be larger than 4 GiB, the limit for an archive", build->output);
}
