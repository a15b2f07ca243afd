#include "game/lines.h"

#include "base/fail.h"
#include "base/name.h"
#include "game/path.h"
#include "system/input.h"

#include <string.h>

static char *tidy_path(const char *text)
{
    char *path = g_strstrip(path_unquote(text));
    gsize keep = path_is_windows(path) ? 3 : 1;
    gsize length = strlen(path);
    while (length > keep && strchr("\\/ \t", path[length - 1]))
        path[--length] = '\0';
    return path;
}

/* A `;` both disables a line and starts a comment: what follows tells which. */
static Line *parse_line(const char *raw, gsize length)
{
    Line *line = g_new0(Line, 1);
    line->raw = g_strndup(raw, length);
    const char *start = line->raw + strspn(line->raw, " \t");
    g_autofree char *path = tidy_path(start + strspn(start, "; \t"));
    gboolean absolute = path_is_windows(path) || (path[0] == '/' && g_ascii_isalnum(path[1]));
    line->enabled = *start != ';';
    if (absolute || (line->enabled && *path && *path != '#' && !g_str_has_prefix(path, "//")))
        line->text = g_steal_pointer(&path);
    return line;
}

char *line_identity(const char *folder)
{
    char *real = g_path_is_absolute(folder) ? os_real_path(folder) : NULL;
    return real ? real : name_fold(folder);
}

static void resolve_line(Line *line, const Lines *lines)
{
    if (!line->text)
        return;
    line->folder = path_from_game(line->text, lines->path);
    line->identity = line_identity(line->folder);
}

Line *line_new(const Lines *lines, const char *raw)
{
    Line *line = parse_line(raw, strlen(raw));
    resolve_line(line, lines);
    return line;
}

void line_free(gpointer data)
{
    Line *line = data;
    if (!line)
        return;
    g_free(line->raw);
    g_free(line->text);
    g_free(line->folder);
    g_free(line->identity);
    g_free(line);
}

void line_enable(Line *line, gboolean enabled)
{
    if (line->enabled == enabled)
        return;
    g_free(line->raw);
    line->raw = g_strconcat(enabled ? "" : ";", line->text, NULL);
    line->enabled = enabled;
}

void lines_free(Lines *lines)
{
    if (!lines)
        return;
    g_free(lines->path);
    g_ptr_array_unref(lines->all);
    g_free(lines);
}

Lines *lines_parse(GBytes *bytes, const char *path, GError **error)
{
    g_autoptr(Lines) lines = g_new0(Lines, 1);
    lines->path = g_strdup(path);
    lines->all = g_ptr_array_new_with_free_func(line_free);
    gsize size = g_bytes_get_size(bytes);
    g_autoptr(GString) text =
        text_decode(size > 0 ? g_bytes_get_data(bytes, NULL) : "", size, &lines->form, NULL);
    if (!text || strlen(text->str) != text->len)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s: this is no list of mods: it is not text. Name the right file, or "
                         "delete this one and add the mods again",
                         path);

    guint folders = 0;
    for (const char *at = text->str; *at;) {
        gsize length = strcspn(at, "\r\n");
        Line *line = parse_line(at, length);
        g_ptr_array_add(lines->all, line);
        if (line->text && ++folders > LINES_MAX_FOLDERS)
            return fail_null(error, ERA_ERROR, ERA_ERROR_LIMIT,
                             "%s: lists more than %u folders. Is it the right file?", path,
                             LINES_MAX_FOLDERS);
        at += length;
        at += *at == '\r';
        at += *at == '\n';
    }
    return g_steal_pointer(&lines);
}

Lines *lines_load(const char *path, GError **error)
{
    g_autofree char *absolute = path_absolute(path);
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) bytes = input_read(absolute, LINES_MAX_SIZE, &cause);
    if (g_error_matches(cause, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        bytes = g_bytes_new_static("", 0);
    if (!bytes) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    Lines *lines = lines_parse(bytes, absolute, error);
    if (!lines)
        return NULL;
    lines->exists = cause == NULL;
    for (guint i = 0; i < lines->all->len; i++)
        resolve_line(lines->all->pdata[i], lines);
    return lines;
}

GBytes *lines_format(const Lines *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < lines->all->len; i++)
        g_string_append_printf(text, "%s\r\n", ((const Line *)lines->all->pdata[i])->raw);
    /* The game may well read the system's code page, so a line that works in it must stay so. */
    GBytes *bytes = lines->form.encoding == TEXT_WINDOWS_1252
                        ? text_encode(text->str, text->len, lines->form, NULL)
                        : NULL;
    return bytes ? bytes : g_bytes_new(text->str, text->len);
}
