/* Patch notes as Markdown. */
#include "base/hash.h"
#include "base/text.h"

#include <era/patch-notes.h>
#include <string.h>

/* So many changes stand on their entry's line, if they are short. */
enum {
    MOST_IN_ONE_LINE = 4,
    LONGEST_LINE = 120,
};

/* What starts a list or a heading counts only at the start of a line, and `_` only at the edge of a
 * word. */
static gboolean is_markup(const char *text, const char *at)
{
    if (*at == '_')
        return at == text || !g_ascii_isalnum(at[-1]) || !g_ascii_isalnum(at[1]);
    if (strchr("-+=", *at))
        return at == text;
    if (strchr(".)", *at))
        return at > text && strspn(text, "0123456789") == (gsize)(at - text);
    if (*at == '&')
        return at[1] != ' ';
    return strchr("\\`*[]<>#|~", *at) != NULL;
}

static void append_text(GString *markdown, const char *text)
{
    g_autofree char *printable = text_printable(text, FALSE);
    const char *start = g_strstrip(printable);
    for (const char *at = start; *at; at++) {
        if (is_markup(start, at))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, *at);
    }
}

/* The entry's changes, each once, with neighbours in one part joined. */
static GPtrArray *list_texts(const EraPatchEntry *entry)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_string, g_str_equal);
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    const char *part = "";
    for (const EraPatchLine *line = entry->lines; line < entry->lines + entry->n_lines; line++) {
        if (!g_hash_table_add(seen, (gpointer)line->text))
            continue;
        char **last =
            *part && g_str_equal(part, line->part) ? (char **)&texts->pdata[texts->len - 1] : NULL;
        part = line->part;
        if (last && strlen(*last) < LONGEST_LINE) {
            g_autofree char *start = *last;
            *last = g_strconcat(start, ", ", line->text + strlen(part) + strlen(": "), NULL);
        } else {
            g_ptr_array_add(texts, g_strdup(line->text));
        }
    }
    return texts;
}

static void append_entry(GString *markdown, const EraPatchEntry *entry)
{
    g_autoptr(GPtrArray) texts = list_texts(entry);
    gsize length = strlen(entry->title);
    for (guint i = 0; i < texts->len; i++)
        length += strlen(texts->pdata[i]);
    gboolean in_one_line =
        texts->len == 1 || (texts->len <= MOST_IN_ONE_LINE && length <= LONGEST_LINE);
    append_text(g_string_append(markdown, "- "), entry->title);
    g_string_append_c(markdown, ':');
    for (guint i = 0; i < texts->len; i++)
        append_text(g_string_append(markdown, !in_one_line ? "\n  - "
                                              : i > 0      ? "; "
                                                           : " "),
                    texts->pdata[i]);
    g_string_append_c(markdown, '\n');
}

char *era_patch_notes_markdown(const EraPatchNotes *notes)
{
    GString *markdown = g_string_new("# ");
    append_text(markdown, notes->title);
    if (notes->version) {
        g_autofree char *version = g_strconcat("version ", notes->version, NULL);
        append_text(g_string_append(markdown, ", "), version);
    }
    g_string_append(markdown, notes->n_entries > 0 ? "\n" : "\n\nNo changes.\n");
    for (guint i = 0; i < notes->n_entries; i++) {
        const EraPatchEntry *entry = notes->entries[i];
        if (i == 0 || strcmp(entry->section, notes->entries[i - 1]->section) != 0)
            g_string_append_printf(markdown, "\n## %s\n\n", entry->section);
        append_entry(markdown, entry);
    }
    return g_string_free(markdown, FALSE);
}
