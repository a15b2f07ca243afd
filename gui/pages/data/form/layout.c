#include "pages/data/form/layout.h"

#include "base/hash.h"
#include "core/records.h"
#include "pages/data/form/labels.h"
#include "pages/data/form/outline.h"

#include <era/rules.h>
#include <string.h>

#define MAX_FOUND_ROWS 80

FormLayout *form_layout_new(GameData *data, const EraRecord *record, GHashTable *opened,
                            const char *search, const char *wanted)
{
    FormLayout *layout = g_new(FormLayout, 1);
    *layout = (FormLayout){
        .record = record,
        .opened = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL),
        .search = g_strstrip(g_strdup(search)),
        .wanted = g_strdup(wanted),
        .rows = form_rows_new(data),
    };
    GHashTableIter iter;
    gpointer id = NULL;
    gpointer state = NULL;
    for (g_hash_table_iter_init(&iter, opened); g_hash_table_iter_next(&iter, &id, &state);)
        g_hash_table_insert(layout->opened, g_strdup(id), state);
    return layout;
}

void form_layout_free(gpointer data)
{
    FormLayout *layout = data;
    g_hash_table_unref(layout->opened);
    g_free(layout->search);
    g_free(layout->wanted);
    form_rows_unref(layout->rows);
    g_free(layout);
}

/* The names of the weapons of an ordinary attack, which are the ones that people come for. */
static char **list_usual_weapons(const EraData *data, const EraRecord *record)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    if (record_is(record, "squad") || record_is(record, "object")) {
        g_autoptr(EraPlayer) player = era_player_new(data, era_record_usual_start(data, record));
        g_autoptr(EraStats) stats = era_player_stats(player, record, NULL);
        for (guint i = 0; stats && i < stats->n_weapons; i++) {
            if (stats->weapons[i].use == ERA_WEAPON_NORMAL)
                g_strv_builder_add(names, stats->weapons[i].name);
        }
    }
    return g_strv_builder_end(names);
}

static gboolean add_record(FormRows *rows, const EraRecord *record, GHashTable *opened,
                           GError **error)
{
    const EraData *data = rows->data->data;
    g_auto(GStrv) weapons = list_usual_weapons(data, record);
    Outline outline = {rows, opened, record, record->kind,
                       .open_items = (const char *const *)weapons};
    if (!outline_add(&outline, error))
        return FALSE;
    g_autofree const EraRecord **members = era_record_members(record);
    g_autofree const EraRecord **makers = era_record_made_by(data, record);
    for (guint i = 0; members[i]; i++) {
        outline.record = members[i];
        outline.id = form_rows_format(rows, "member%u", i);
        outline.heading = record_title(members[i]);
        outline.help =
            form_rows_format(rows, "The member %s%s. Its figures are for one.", members[i]->name,
                             *makers ? ", once the squad’s upgrade is researched" : "");
        outline.outer = era_schema_record(era_schema_kind(record->kind));
        if (!outline_add(&outline, error))
            return FALSE;
    }
    return TRUE;
}

/* How well a row stands for the wanted path: by the length of what they share. */
static gsize fit_of(const FormRow *row, const char *wanted)
{
    if (row->type != ROW_FIELD && row->type != ROW_REMOVED)
        return 0;
    gsize length = strlen(row->path);
    gsize shared = MIN(length, strlen(wanted));
    const char *rest = shared == length ? wanted + shared : row->path + shared;
    if (g_ascii_strncasecmp(row->path, wanted, shared) != 0 || (*rest && !strchr("/[", *rest)))
        return 0;
    return 2 * shared + (*rest ? 0 : 1);
}

static void open_way_to_wanted(FormLayout *layout)
{
    g_autoptr(FormRows) all = form_rows_new(layout->rows->data);
    add_record(all, layout->record, NULL, NULL);
    gsize best_fit = 0;
    guint best = 0;
    for (guint i = 0; i < all->rows->len; i++) {
        gsize fit = fit_of(all->rows->pdata[i], layout->wanted);
        best = fit > best_fit ? i : best;
        best_fit = MAX(best_fit, fit);
    }
    if (best_fit == 0)
        return;
    const FormRow *found = all->rows->pdata[best];
    layout->wanted_id = form_rows_format(layout->rows, "%s", found->id);
    for (guint depth = found->depth; depth > 0 && best-- > 0;) {
        const FormRow *row = all->rows->pdata[best];
        if (row->depth < depth)
            g_hash_table_insert(layout->opened, g_strdup(row->id), OUTLINE_OPEN);
        depth = MIN(depth, row->depth);
    }
}

static char *value_in(const EraData *data, const FormRow *row)
{
    const EraRecord *record = data ? record_namesake(data, row->record) : NULL;
    return record ? era_record_get(data, record, row->path, NULL) : NULL;
}

/* Where the mod changes the field too, the remark tells whose value the game gets. */
static void name_winner(FormRows *rows, FormRow *row, const char *theirs)
{
    g_autofree char *own = value_in(rows->data->data, row);
    g_autofree char *base = value_in(rows->data->base, row);
    if (!own || !base || xmb_value_same(own, base) || xmb_value_same(own, theirs))
        return;
    g_autofree char *loaded = value_in(game_data_loaded(rows->data), row);
    if (!loaded || xmb_value_same(loaded, base))
        return;
    g_autofree char *text = field_value_text(rows->data->data, row->schema, loaded);
    row->remark =
        xmb_value_same(loaded, own)
            ? form_rows_format(rows, "%s, but yours wins", row->remark)
            : form_rows_format(rows, "Yours loses to another mod: the game gets %s", text);
}

static void add_remarks(FormRows *rows)
{
    for (guint i = 0; rows->data->others && i < rows->rows->len; i++) {
        FormRow *row = rows->rows->pdata[i];
        g_autofree char *value = NULL;
        const EraMod *mod = row->type == ROW_FIELD && row->input != INPUT_NONE
                                ? era_other_mods_find_change(rows->data->others, row->record->kind,
                                                             row->record->name, row->path, &value)
                                : NULL;
        if (!mod)
            continue;
        g_autofree char *title = g_utf8_make_valid(mod->title, -1);
        g_autofree char *text =
            field_value_text(rows->data->data, row->is_wording ? NULL : row->schema, value);
        row->remark = text[0] && !row->is_wording && row->input != INPUT_SET
                          ? form_rows_format(rows, "“%s” sets this to %s", title, text)
                          : form_rows_format(rows, "“%s” changes this", title);
        if (!row->is_wording && row->input != INPUT_SET)
            name_winner(rows, row, value);
    }
}

gboolean form_layout_run(gpointer data, EraTask *task, GError **error)
{
    FormLayout *layout = data;
    gboolean searches = layout->search[0] != '\0';
    if (layout->wanted)
        open_way_to_wanted(layout);
    gboolean whole =
        add_record(layout->rows, layout->record, searches ? NULL : layout->opened, error);
    if (searches)
        form_rows_filter(layout->rows, layout->search, MAX_FOUND_ROWS);
    add_remarks(layout->rows);
    return whole;
}
