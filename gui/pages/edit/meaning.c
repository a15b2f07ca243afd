#include "pages/edit/meaning.h"

#include <era/fields.h>

static void append_escaped(GString *markup, const char *before, const char *text, const char *after)
{
    if (!text || !text[0])
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *escaped = g_markup_escape_text(valid, -1);
    g_string_append_printf(markup, "%s%s%s", before, escaped, after);
}

char *meaning_describe(Lookup *lookup, EraTask *task)
{
    const EraSchemaField *field = lookup->field;
    const Spot *spot = lookup->spot;
    if (!field)
        return NULL;
    GString *markup = g_string_new(NULL);
    gboolean is_value = spot->kind == SPOT_VALUE || spot->kind == SPOT_TEXT;
    const EraSchemaValue *value = is_value ? era_schema_value(field, spot->word) : NULL;
    const EraName *target = value ? NULL : lookup_target(lookup, task);
    if (value) {
        append_escaped(markup, "<b>", value->label, "</b>");
        append_escaped(markup, "\n", value->help, "");
    } else if (target) {
        append_escaped(markup, "<b>", target->display_name ? target->display_name : target->name,
                       "</b>");
        g_string_append(markup, "\n<small>Ctrl+click goes to its definition.</small>");
    }
    append_escaped(markup, markup->len ? "\n\n<b>" : "<b>", field->label, "</b>");
    append_escaped(markup, "\n", field->help, "");
    g_autofree char *type = field->type == ERA_VALUE_NONE ? NULL : era_schema_describe(field);
    append_escaped(markup, "\n<small>It holds ", type, ".</small>");
    return g_string_free(markup, FALSE);
}

/* The innermost field on the line of the spot's element. */
static const EraField *find_field(const EraField *field, const EraFile *file, const Spot *spot)
{
    for (const EraField *const *child = field->children; *child; child++) {
        const EraField *found = find_field(*child, file, spot);
        if (found)
            return found;
    }
    if (field->file != file || field->node->line != spot->node->line)
        return NULL;
    for (const EraField *const *each = field->attributes; spot->attribute && *each; each++) {
        if (g_ascii_strcasecmp((*each)->name, spot->attribute) == 0)
            return *each;
    }
    return field;
}

static gboolean has_spot(const Lookup *lookup, const EraRecord *record, const EraFile *file,
                         char **path)
{
    g_autoptr(EraField) root = era_record_fields(lookup->data, record, NULL);
    const EraField *field = root ? find_field(root, file, lookup->spot) : NULL;
    *path = field ? g_strdup(field->path) : NULL;
    return field != NULL;
}

/* The last one that starts at the line or before. */
static const EraRecord *find_in_table(const EraData *data, const EraFile *file, guint line)
{
    const EraRecord *found = NULL;
    for (guint i = 0; era_record_kind_at(i); i++) {
        g_autofree const EraRecord **records = era_data_list(data, era_record_kind_at(i), NULL);
        for (const EraRecord **record = records; *record; record++) {
            if ((*record)->file == file && (*record)->line <= line &&
                (!found || (*record)->line > found->line))
                found = *record;
        }
    }
    return found;
}

const EraRecord *meaning_find_record(Lookup *lookup, EraTask *task, char **path)
{
    const EraData *data = lookup->element || lookup->parent ? lookup_data(lookup, task) : NULL;
    const EraFile *file =
        data && lookup->name ? era_game_find(lookup->game, lookup->name, NULL) : NULL;
    if (!file)
        return NULL;
    const EraRecord *record = find_in_table(data, file, lookup->spot->node->line);
    if (record) {
        has_spot(lookup, record, file, path);
        return record;
    }
    /* A tactics file is on the form of each object that has it. */
    g_autofree const EraRecord **objects = era_data_list(data, "object", NULL);
    const EraRecord **object = objects;
    while (*object && !has_spot(lookup, *object, file, path))
        object++;
    return *object;
}
