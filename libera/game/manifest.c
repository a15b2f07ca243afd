/* Reading the manifest, and judging each of its lines. */
#include "game/manifest.h"

#include "base/hash.h"
#include "core/task.h"
#include "game/flatpak.h"
#include "game/levels.h"
#include "game/locate.h"
#include "game/path.h"

#include <string.h>

const char *era_line_state_name(EraLineState state)
{
    static const char *const names[] = {
        [ERA_LINE_OK] = "ok",
        [ERA_LINE_MISSING] = "missing",
        [ERA_LINE_WRONG_LEVEL] = "wrong_level",
        [ERA_LINE_EMPTY] = "empty",
        [ERA_LINE_UNREADABLE] = "unreadable",
        [ERA_LINE_BAD_PATH] = "bad_path",
        [ERA_LINE_REPEATED] = "repeated",
    };
    return (gsize)state < G_N_ELEMENTS(names) ? names[state] : "unknown";
}

static EraLineState judge_level(const char *folder, char **problem)
{
    /* The files of a mod may lie beside its empty `ModData`. */
    g_autofree char *top = levels_top(folder);
    gboolean hollow = levels_is_mod_data(folder) && !levels_holds_content(folder);
    g_auto(GStrv) levels = era_mod_levels(hollow ? top : folder, NULL);
    if (!levels && !levels_holds_content(folder)) {
        *problem = g_strdup("wrong level: the folder holds several mods. List one of them instead");
        return ERA_LINE_WRONG_LEVEL;
    }
    if (levels && !g_str_equal(levels[0], folder) && !os_same_file(levels[0], folder) &&
        (!levels_holds_content(folder) || path_is_within(folder, levels[0]))) {
        *problem = g_strdup_printf("wrong level: the mod's files are in %s. Add the mod again to "
                                   "put that right",
                                   levels[0]);
        return ERA_LINE_WRONG_LEVEL;
    }
    if (levels_holds_content(folder))
        return ERA_LINE_OK;
    *problem = g_strdup("empty: there is no folder such as data or art in it yet");
    return ERA_LINE_EMPTY;
}

EraLineState manifest_judge(const Lines *lines, const Line *line, char **problem)
{
    if (!path_is_windows(line->text)) {
        *problem = g_strdup("not a full Windows path, with a drive. Add the mod again to put that "
                            "right, or remove the line");
        return ERA_LINE_BAD_PATH;
    }
    if (!g_path_is_absolute(line->folder) || os_kind(line->folder) != OS_FOLDER) {
        *problem = g_strdup("missing: there is no such folder. Bring it back, or remove the line");
        return ERA_LINE_MISSING;
    }
    g_autofree char *home = g_path_get_dirname(lines->path);
    if (path_has_part(home, STORE_FAMILY) && !path_is_within(line->folder, home)) {
        *problem = g_strdup_printf("the Microsoft Store edition cannot read this folder. Move the "
                                   "mod below %s",
                                   home);
        return ERA_LINE_UNREADABLE;
    }
    if (flatpak_hides(lines->path, line->folder)) {
        *problem = g_strdup_printf("Steam runs as a Flatpak, which cannot read this folder. Move "
                                   "the mod below %s, or give " FLATPAK_STEAM
                                   " access to the folder, as with Flatseal",
                                   home);
        return ERA_LINE_UNREADABLE;
    }
    return judge_level(line->folder, problem);
}

void manifest_note_spelling(const Lines *lines, const Line *line, guint number, EraTask *task)
{
    if (!line->text || !line->enabled)
        return;
    if (strchr(line->raw, '"'))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s:%u: the game may not take the quotes. Add the mod again to drop them",
                  lines->path, number);
    if (!text_is_ascii(line->text, strlen(line->text)))
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s:%u: the game may not take letters beyond ASCII in a path. If the mod does "
                  "not load, move it to a folder with a plain name",
                  lines->path, number);
}

static void note_encoding(const Lines *lines, EraTask *task)
{
    gboolean wide = lines->form.encoding == TEXT_UTF16_LE || lines->form.encoding == TEXT_UTF16_BE;
    if (wide || lines->form.bom)
        task_note(task, ERA_SEVERITY_WARNING,
                  "%s: the file %s, which the game may not take. Any change made with erakit saves "
                  "it as plain UTF-8",
                  lines->path, wide ? "is UTF-16" : "starts with a byte order mark");
}

/* For each folder the line that counts: the last enabled one, or else the last. */
static GHashTable *lines_that_count(const Lines *lines)
{
    GHashTable *counting = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; i < lines->all->len; i++) {
        Line *line = lines->all->pdata[i];
        const Line *earlier = line->text ? g_hash_table_lookup(counting, line->identity) : NULL;
        if (line->text && (!earlier || line->enabled || !earlier->enabled))
            g_hash_table_insert(counting, line->identity, line);
    }
    return counting;
}

EraManifest *era_manifest_load(const char *path, EraTask *task, GError **error)
{
    g_autoptr(Lines) lines = lines_load(path, error);
    if (!lines)
        return NULL;
    note_encoding(lines, task);

    g_autoptr(GHashTable) counting = lines_that_count(lines);
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(EraManifestEntry));
    for (guint i = 0; i < lines->all->len; i++) {
        const Line *line = lines->all->pdata[i];
        if (!line->text)
            continue;
        EraManifestEntry entry = {.text = g_strdup(line->text),
                                  .folder = g_strdup(line->folder),
                                  .line = i + 1,
                                  .enabled = line->enabled,
                                  .state = ERA_LINE_REPEATED};
        if (g_hash_table_lookup(counting, line->identity) == line)
            entry.state = manifest_judge(lines, line, &entry.problem);
        else
            entry.problem = g_strdup("repeated: another line names the same folder. Add the mod "
                                     "again to keep just one");
        manifest_note_spelling(lines, line, entry.line, task);
        g_array_append_val(entries, entry);
    }

    EraManifest *manifest = g_new0(EraManifest, 1);
    manifest->path = g_strdup(lines->path);
    manifest->exists = lines->exists;
    manifest->n_entries = entries->len;
    manifest->entries = (void *)g_array_free(entries, FALSE);
    return manifest;
}

void era_manifest_free(EraManifest *manifest)
{
    if (!manifest)
        return;
    for (guint i = 0; i < manifest->n_entries; i++) {
        g_free(manifest->entries[i].text);
        g_free(manifest->entries[i].folder);
        g_free(manifest->entries[i].problem);
    }
    g_free(manifest->entries);
    g_free(manifest->path);
    g_free(manifest);
}
