#include "pages/data/form/rows.h"

#include "base/name.h"
#include "core/words.h"
#include "pages/data/form/labels.h"

FormRows *form_rows_new(GameData *data)
{
    FormRows *rows = g_atomic_rc_box_new(FormRows);
    *rows = (FormRows){
        .data = game_data_ref(data),
        .rows = g_ptr_array_new_with_free_func(g_free),
        .trees = g_ptr_array_new_with_free_func((GDestroyNotify)era_fields_free),
        .texts = g_string_chunk_new(4096),
    };
    return rows;
}

FormRows *form_rows_ref(FormRows *rows)
{
    return g_atomic_rc_box_acquire(rows);
}

static void form_rows_clear(gpointer data)
{
    FormRows *rows = data;
    g_ptr_array_unref(rows->rows);
    g_ptr_array_unref(rows->trees);
    g_string_chunk_free(rows->texts);
    g_clear_pointer(&rows->draft, xmb_document_free);
    game_data_unref(rows->data);
}

void form_rows_unref(gpointer rows)
{
    if (rows)
        g_atomic_rc_box_release_full(rows, form_rows_clear);
}

FormRow *form_rows_add(FormRows *rows, const FormRow *row)
{
    FormRow *copy = g_memdup2(row, sizeof *row);
    g_ptr_array_add(rows->rows, copy);
    return copy;
}

const char *form_rows_take(FormRows *rows, char *text)
{
    const char *kept = text ? g_string_chunk_insert(rows->texts, text) : NULL;
    g_free(text);
    return kept;
}

const char *form_rows_format(FormRows *rows, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return form_rows_take(rows, text);
}

const char *form_rows_path(FormRows *rows, const char *parent, const char *name,
                           gboolean is_attribute)
{
    return form_rows_format(rows, "%s%s%s%s", parent, parent[0] ? "/" : "", is_attribute ? "@" : "",
                            name);
}

static RowInput input_for(const EraSchemaField *schema)
{
    static const RowInput inputs[] = {
        [ERA_VALUE_MARK] = INPUT_SWITCH,      [ERA_VALUE_BOOL] = INPUT_SWITCH,
        [ERA_VALUE_INTEGER] = INPUT_NUMBER,   [ERA_VALUE_NUMBER] = INPUT_NUMBER,
        [ERA_VALUE_VECTOR] = INPUT_TEXT,      [ERA_VALUE_ENUM] = INPUT_CHOICE,
        [ERA_VALUE_REFERENCE] = INPUT_CHOICE, [ERA_VALUE_TEXT] = INPUT_TEXT,
    };
    if (!schema || schema->prominence == ERA_PROMINENCE_INTERNAL)
        return INPUT_NONE;
    return schema->is_several ? INPUT_TEXT : inputs[schema->type];
}

void form_rows_set_value(FormRows *rows, FormRow *row, const char *value)
{
    row->input = input_for(row->schema);
    row->missing = value == NULL;
    row->value = value ? value : field_default(row->schema);
    row->link = field_link(rows->data->data, row->schema, row->value);
    row->shown = form_rows_take(rows, field_value_text(rows->data->data, row->schema, row->value));
}

/* A heading lies around all the rows up to the next one. */
static guint level_of(const FormRow *row)
{
    return row->type == ROW_HEADING ? 0 : row->depth + 1;
}

static gboolean fits(const GPtrArray *around, const FormRow *row, char *const *words)
{
    g_autoptr(GString) text = g_string_new(row->path);
    for (guint i = 0; i < around->len; i++) {
        const FormRow *outer = around->pdata[i];
        if (outer->type == ROW_FIELD)
            g_string_append_printf(text, " %s", outer->label);
    }
    g_string_append_printf(text, " %s %s", row->label, row->shown ? row->shown : "");
    g_autofree char *folded = name_fold(text->str);
    return words_match(words, folded);
}

static void add_found(GPtrArray *found, const FormRow *row, guint depth)
{
    FormRow *copy = g_memdup2(row, sizeof *row);
    copy->depth = depth;
    copy->branch = ITEM_LEAF;
    g_ptr_array_add(found, copy);
}

void form_rows_filter(FormRows *rows, const char *text, guint limit)
{
    g_auto(GStrv) words = words_split(text);
    g_autoptr(GPtrArray) all = rows->rows;
    g_autoptr(GPtrArray) around = g_ptr_array_new();
    guint added = 0; /* how many of those are in the result */
    rows->rows = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < all->len; i++) {
        FormRow *row = all->pdata[i];
        while (around->len > 0 && level_of(around->pdata[around->len - 1]) >= level_of(row))
            g_ptr_array_set_size(around, (int)around->len - 1);
        added = MIN(added, around->len);
        if (row->type == ROW_FOLDER)
            continue;
        gboolean found = row->type != ROW_HEADING && fits(around, row, words);
        g_ptr_array_add(around, row);
        if (found && rows->rows->len >= limit) {
            form_rows_add(rows, &(FormRow){ROW_HEADING, .id = "more", .label = "There Are More",
                                           .help = "Type another word to narrow the search."});
            return;
        }
        for (; found && added < around->len; added++)
            add_found(rows->rows, around->pdata[added], added > 0 ? added - 1 : 0);
    }
}
