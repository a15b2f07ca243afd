/* Searching the text of the game's files. */
#include "game/game.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/text.h"
#include "core/task.h"

#include <era/file-names.h>
#include <string.h>

/* Files are searched in batches, so that a search with a limit can stop early. */
#define SEARCH_BATCH 256U
/* In characters: the most of a line that a hit shows, and how much of that precedes the match. */
#define SEARCH_SHOWN 240
#define SEARCH_LEAD 80

typedef struct {
    const EraSearchOptions *options;
    char *needles[2]; /* as typed, and as XML writes that; the second is NULL if it is the same */
    const EraFile *const *files; /* of this batch */
    GArray *hits[SEARCH_BATCH];
    EraTask *task;
} Search;

/* A character stays one character, so that places in the result count in the original too. */
static char *fold_case(const char *text, gsize length)
{
    GString *folded = g_string_sized_new(length);
    for (const char *at = text; *at;) {
        gsize plain = 0;
        while (at[plain] && (guchar)at[plain] < 0x80)
            plain++;
        g_string_append_len(folded, at, (gssize)plain);
        at += plain;
        if (*at) {
            g_string_append_unichar(folded, g_unichar_tolower(g_utf8_get_char(at)));
            at = g_utf8_next_char(at);
        }
    }
    for (char *at = folded->str; *at; at++)
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at + ('a' - 'A') : *at);
    return g_string_free(folded, FALSE);
}

/* The file as UTF-8 in which every line ends in a line feed and nothing is NUL. */
static GString *read_text(const EraFile *file, GError **error)
{
    g_autoptr(GBytes) bytes = era_file_read_xml(file, error);
    if (!bytes)
        return NULL;
    TextForm form;
    gsize size = g_bytes_get_size(bytes);
    GString *text = text_decode(size > 0 ? g_bytes_get_data(bytes, NULL) : "", size, &form, error);
    if (!text) {
        g_autofree char *label = game_file_label(file);
        fail_prefix(error, "%s: ", label);
        return NULL;
    }
    for (char *at = text->str; at < text->str + text->len; at++) {
        if (*at == '\0' || *at == '\r')
            *at = *at == '\r' && at[1] != '\n' ? '\n' : ' ';
    }
    return text;
}

static const char *find_needle(const Search *search, const char *text)
{
    const char *match = strstr(text, search->needles[0]);
    return match || !search->needles[1] ? match : strstr(text, search->needles[1]);
}

/* `column` counts the characters before the match. */
static char *show_line(const char *line, glong column)
{
    glong indent = (glong)strspn(line, " \t");
    glong length = g_utf8_strlen(line, -1);
    glong from = length - indent > SEARCH_SHOWN ? MAX(indent, column - SEARCH_LEAD) : indent;
    glong to = MIN(length, from + SEARCH_SHOWN);
    g_autofree char *part = g_strchomp(g_utf8_substring(line, from, to));
    return g_strconcat(from > indent ? "..." : "", part, to < length ? "..." : "", NULL);
}

/* Ends the line at `*rest`, returns it, and moves on to the next, or to NULL. */
static const char *take_line(char **rest)
{
    char *line = *rest;
    *rest = strchr(line, '\n');
    if (*rest)
        *(*rest)++ = '\0';
    return line;
}

static gboolean search_file(gsize index, guint worker, gpointer data, GError **error)
{
    Search *search = data;
    const EraFile *file = search->files[index];
    g_autoptr(GString) text = task_advance(search->task, 1, error) ? read_text(file, error) : NULL;
    if (!text)
        return FALSE;
    g_autofree char *folded =
        search->options->match_case ? g_strdup(text->str) : fold_case(text->str, text->len);
    if (!find_needle(search, folded))
        return TRUE;

    GArray *hits = search->hits[index] = g_array_new(FALSE, FALSE, sizeof(EraHit));
    guint limit = search->options->limit;
    char *rest = text->str;
    char *folded_rest = folded;
    for (guint number = 1; rest && folded_rest && (limit == 0 || hits->len <= limit); number++) {
        const char *line = take_line(&rest);
        const char *folded_line = take_line(&folded_rest);
        const char *match = find_needle(search, folded_line);
        if (match) {
            EraHit hit = {file, number,
                          show_line(line, g_utf8_pointer_to_offset(folded_line, match))};
            g_array_append_val(hits, hit);
        }
    }
    return TRUE;
}

static void hit_clear(gpointer hit)
{
    g_free((char *)((EraHit *)hit)->text);
}

static gboolean search_files(Search *search, const GPtrArray *files, GArray *hits, GError **error)
{
    guint limit = search->options->limit;
    gboolean going = task_begin(search->task, "searching", files->len, error);
    for (guint first = 0; going && first < files->len && (limit == 0 || hits->len <= limit);
         first += SEARCH_BATCH) {
        guint count = MIN(SEARCH_BATCH, files->len - first);
        guint failed = 0;
        search->files = (const EraFile *const *)files->pdata + first;
        going = task_run_all(search->task, count, search_file, search, &failed, error);
        for (guint i = 0; i < count; i++) {
            g_autoptr(GArray) found = g_steal_pointer(&search->hits[i]);
            if (found)
                g_array_append_vals(hits, found->data, found->len);
        }
    }
    return going;
}

static char *as_xml_writes(const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);
    guint changes = g_string_replace(escaped, "&", "&amp;", 0);
    changes += g_string_replace(escaped, "<", "&lt;", 0);
    changes += g_string_replace(escaped, ">", "&gt;", 0);
    return changes > 0 ? g_strdup(escaped->str) : NULL;
}

EraSearchResult *era_game_search(const EraGame *game, const char *text,
                                 const EraSearchOptions *options, EraTask *task, GError **error)
{
    static const EraSearchOptions defaults = {0};
    options = options ? options : &defaults;
    if (!*text || strpbrk(text, "\r\n") || !g_utf8_validate(text, -1, NULL))
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "the text to search for must be one line of UTF-8, and not empty");
    g_autoptr(GPtrArray) matching = game_match(game, options->only, error);
    if (!matching)
        return NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint i = 0; i < matching->len; i++) {
        if (era_name_is_data(((const EraFile *)matching->pdata[i])->name))
            g_ptr_array_add(files, matching->pdata[i]);
    }

    gint64 start = g_get_monotonic_time();
    g_autofree char *needle = options->match_case ? g_strdup(text) : fold_case(text, strlen(text));
    g_autofree char *escaped = as_xml_writes(needle);
    Search search = {.options = options, .needles = {needle, escaped}, .task = task};
    g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(EraHit));
    g_array_set_clear_func(hits, hit_clear);
    if (!search_files(&search, files, hits, error))
        return NULL;
    task_time(task, "search", start);

    EraSearchResult *result = g_new0(EraSearchResult, 1);
    result->truncated = options->limit > 0 && hits->len > options->limit;
    if (result->truncated)
        g_array_set_size(hits, options->limit);
    result->n_hits = hits->len;
    result->hits = g_array_steal(hits, NULL);
    return result;
}

void era_search_result_free(EraSearchResult *result)
{
    if (!result)
        return;
    for (guint i = 0; i < result->n_hits; i++)
        hit_clear(&result->hits[i]);
    g_free(result->hits);
    g_free(result);
}
