#include "edit/step.h"

#include "base/cursor.h"
#include "base/fail.h"
#include "base/name.h"
#include "container/deflate.h"

#include <era/changes.h>

#define MAGIC "erakit history\n"
#define VERSION 1
#define FLAG_EXISTS 1U
#define FLAG_OTHER_EXISTS 2U

static void step_file_clear(gpointer data)
{
    StepFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->packed);
}

Step *step_new(const char *title)
{
    Step *step = g_new(Step, 1);
    *step = (Step){g_utf8_make_valid(title, -1), g_array_new(FALSE, FALSE, sizeof(StepFile))};
    g_array_set_clear_func(step->files, step_file_clear);
    return step;
}

void step_free(Step *step)
{
    if (!step)
        return;
    g_array_unref(step->files);
    g_free(step->title);
    g_free(step);
}

void step_add(Step *step, StepFile file, GBytes *now, GBytes *other)
{
    gsize now_size = 0;
    gsize size = 0;
    const guint8 *new_bytes = now ? g_bytes_get_data(now, &now_size) : NULL;
    const guint8 *bytes = other ? g_bytes_get_data(other, &size) : NULL;
    gsize most = bytes && new_bytes ? MIN(size, now_size) : 0;
    gsize start = 0;
    gsize end = 0;
    while (start < most && bytes[start] == new_bytes[start])
        start++;
    while (start + end < most && bytes[size - 1 - end] == new_bytes[now_size - 1 - end])
        end++;

    file.name = g_strdup(file.name);
    file.other_exists = other != NULL;
    file.shared_start = start;
    file.shared_end = end;
    file.packed = bytes && size > start + end ? stream_pack(bytes + start, size - start - end, 1)
                                              : g_bytes_new(NULL, 0);
    g_array_append_val(step->files, file);
}

GBytes *step_restore(const StepFile *file, GBytes *now, GError **error)
{
    gsize size = 0;
    const guint8 *bytes = now ? g_bytes_get_data(now, &size) : NULL;
    if (file->shared_start > size || file->shared_end > size - file->shared_start)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT, "it does not fit %s", file->name);
    gsize packed_size = 0;
    const void *packed = g_bytes_get_data(file->packed, &packed_size);
    g_autoptr(GBytes) middle = packed_size
                                   ? stream_unpack(packed, packed_size, ERA_HISTORY_SIZE, error)
                                   : g_bytes_new(NULL, 0);
    if (!middle || !bytes)
        return g_steal_pointer(&middle);
    GByteArray *other = g_byte_array_new();
    g_byte_array_append(other, bytes, (guint)file->shared_start);
    g_byte_array_append(other, g_bytes_get_data(middle, NULL), (guint)g_bytes_get_size(middle));
    g_byte_array_append(other, bytes + size - file->shared_end, (guint)file->shared_end);
    return g_byte_array_free_to_bytes(other);
}

static void put_number(GByteArray *out, guint64 value, guint size)
{
    guint8 bytes[sizeof value];
    store_u64(bytes, value, ORDER_LITTLE);
    g_byte_array_append(out, bytes, size);
}

static void put_run(GByteArray *out, const void *data, gsize size)
{
    put_number(out, size, 4);
    g_byte_array_append(out, data, (guint)size);
}

GBytes *step_format(const Step *step)
{
    GByteArray *out = g_byte_array_new();
    g_byte_array_append(out, (const guint8 *)MAGIC, sizeof MAGIC - 1);
    put_number(out, VERSION, 4);
    put_run(out, step->title, strlen(step->title));
    put_number(out, step->files->len, 4);
    for (guint i = 0; i < step->files->len; i++) {
        const StepFile *file = &g_array_index(step->files, StepFile, i);
        put_run(out, file->name, strlen(file->name));
        put_number(out,
                   (file->exists ? FLAG_EXISTS : 0) | (file->other_exists ? FLAG_OTHER_EXISTS : 0),
                   1);
        put_number(out, file->size, 8);
        put_number(out, file->hash, 8);
        put_number(out, file->shared_start, 8);
        put_number(out, file->shared_end, 8);
        put_run(out, g_bytes_get_data(file->packed, NULL), g_bytes_get_size(file->packed));
    }
    return g_byte_array_free_to_bytes(out);
}

static char *take_text(Cursor *cursor)
{
    guint32 size = cursor_u32(cursor);
    const char *text = (const char *)cursor_take(cursor, size);
    return text ? g_strndup(text, size) : g_strdup("");
}

static void take_file(Cursor *cursor, GBytes *bytes, Step *step)
{
    StepFile file = {take_text(cursor)};
    guint8 flags = cursor_u8(cursor);
    file.exists = (flags & FLAG_EXISTS) != 0;
    file.other_exists = (flags & FLAG_OTHER_EXISTS) != 0;
    file.size = cursor_u64(cursor);
    file.hash = cursor_u64(cursor);
    file.shared_start = cursor_u64(cursor);
    file.shared_end = cursor_u64(cursor);
    guint32 size = cursor_u32(cursor);
    gsize start = cursor->at;
    file.packed = g_bytes_new_from_bytes(bytes, start, cursor_take(cursor, size) ? size : 0);
    /* A history may have come with somebody's mod. */
    cursor->failed |= !name_check(file.name, NULL) || !g_utf8_validate(file.name, -1, NULL);
    g_array_append_val(step->files, file);
}

Step *step_parse(GBytes *bytes, const char *path, GError **error)
{
    Cursor cursor =
        cursor_over(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), ORDER_LITTLE);
    const guint8 *magic = cursor_take(&cursor, sizeof MAGIC - 1);
    cursor.failed |= !magic || memcmp(magic, MAGIC, sizeof MAGIC - 1) != 0;
    if (cursor_u32(&cursor) > VERSION)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "%s: a later version of erakit wrote this step. Update erakit", path);
    g_autofree char *title = take_text(&cursor);
    g_autoptr(Step) step = step_new(title);
    for (guint32 count = cursor_u32(&cursor); count > 0 && !cursor.failed; count--)
        take_file(&cursor, bytes, step);
    if (cursor.failed || cursor_left(&cursor) > 0 || step->files->len == 0)
        return fail_null(error, ERA_ERROR, ERA_ERROR_CORRUPT,
                         "%s: this step of the mod's history is damaged. The mod's files are not "
                         "affected; delete it to go on",
                         path);
    return g_steal_pointer(&step);
}
