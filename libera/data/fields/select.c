/* Finding records by name, display name, pattern and conditions. */
#include "base/fail.h"
#include "base/name.h"
#include "data/fields/path.h"
#include "data/fields/values.h"
#include "data/languages.h"
#include "data/play/links.h"

#include <era/records.h>
#include <era/rules.h>
#include <string.h>

#define MOST_LISTED 12
#define ENGLISH "en"

static char *fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    return g_utf8_casefold(composed, -1);
}

static char *folded_display_name(const EraFile *strings, const Record *record)
{
    const XmbNode *string = record->kind == SCHEMA_STRING
                                ? record->node
                                : strings_find(strings, schema_name_id(record->node));
    return string && !is_overlong(string->text, LONGEST_NAME) ? fold(string->text) : NULL;
}

static const EraFile *english_strings(const Tables *tables)
{
    g_autofree char *name = language_file_name(ENGLISH);
    return tables_file(tables, name);
}

static void add_namesakes(GPtrArray *found, const GPtrArray *records, const EraFile *strings,
                          const char *folded)
{
    for (guint i = 0; i < records->len; i++) {
        g_autofree char *name = folded_display_name(strings, records->pdata[i]);
        if (name && strcmp(name, folded) == 0)
            g_ptr_array_add(found, records->pdata[i]);
    }
}

static void fail_several(const EraData *data, const GPtrArray *found, const char *name,
                         GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);
    guint count = 0;
    for (int playable = TRUE; playable >= FALSE; playable--) {
        for (guint i = 0; i < found->len; i++) {
            const EraRecord *record = found->pdata[i];
            if (era_record_is_playable(data, record) == playable && count++ < MOST_LISTED)
                g_string_append_printf(list, "%s%.100s%s", list->len ? ", " : "", record->name,
                                       playable ? " (playable)" : "");
        }
    }
    if (count > MOST_LISTED)
        g_string_append_printf(list, " and %u more", count - MOST_LISTED);
    fail_set_kind(error, ERA_ERROR, ERA_ERROR_INVALID, "several-records",
                  "%u %ss are called \"%.60s\"; name one of them: %s", count,
                  schema_kind_info(((const Record *)found->pdata[0])->kind)->noun, name, list->str);
}

static void fail_none(const Tables *tables, SchemaKind kind, const char *name, GError **error)
{
    const char *meant = tables_suggest(tables, kind, name);
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (SchemaKind each = SCHEMA_OBJECT; !meant && each < SCHEMA_STRING; each++) {
        for (guint i = 0; (!kind || each == kind) && i < tables->in_order[each]->len; i++) {
            const EraRecord *record = tables->in_order[each]->pdata[i];
            if (record->display_name && !is_overlong(record->display_name, LONGEST_NAME))
                g_ptr_array_add(labels, (gpointer)record->display_name);
        }
    }
    meant = meant ? meant : name_nearest(name, (const char *const *)labels->pdata, labels->len);
    fail_set_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, "no-such-record",
                  "there is no %s \"%.100s\"", kind ? schema_kind_info(kind)->noun : "record",
                  name);
    if (meant)
        fail_append(error, "; did you mean \"%s\"?", meant);
}

/* Players know squads best, and a leader better than the hero of the same name. */
static const SchemaKind PREFERRED[] = {SCHEMA_LEADER, SCHEMA_SQUAD, SCHEMA_OBJECT, SCHEMA_TECH,
                                       SCHEMA_POWER,  SCHEMA_CIV,   SCHEMA_ABILITY};

static const Record *find_by_name(const Tables *tables, SchemaKind kind, const char *name)
{
    const Record *record = tables_find(tables, kind, name);
    for (gsize i = 0; !kind && !record && i < G_N_ELEMENTS(PREFERRED); i++)
        record = tables_find(tables, PREFERRED[i], name);
    return record;
}

/* The other languages are read only if English has no such name. */
static GPtrArray *find_by_display_name(const Tables *tables, SchemaKind kind, const char *name)
{
    g_autofree char *folded = fold(name);
    g_autoptr(GPtrArray) languages = language_files(tables->game);
    g_ptr_array_insert(languages, 0, (gpointer)english_strings(tables));
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; !found->len && i < languages->len; i++)
        for (gsize j = 0; !found->len && j < (kind ? 1 : G_N_ELEMENTS(PREFERRED)); j++)
            add_namesakes(found, tables->in_order[kind ? kind : PREFERRED[j]], languages->pdata[i],
                          folded);
    return found;
}

const EraRecord *era_data_lookup(const EraData *data, const char *kind, const char *name,
                                 GError **error)
{
    SchemaKind known = kind ? kind_parse(kind, error) : SCHEMA_NOTHING;
    if (kind && !known)
        return NULL;
    const Record *record = find_by_name(data->tables, known, name);
    g_autoptr(GPtrArray) found = record ? NULL : find_by_display_name(data->tables, known, name);
    for (SchemaKind each = SCHEMA_OBJECT; !known && found && !found->len && each <= SCHEMA_STRING;
         each++)
        record = record ? record : tables_find(data->tables, each, name);
    if (record || found->len == 1)
        return record ? &record->shown : found->pdata[0];
    if (found->len)
        fail_several(data, found, name, error);
    else
        fail_none(data->tables, known, name, error);
    return NULL;
}

static GPtrArray *find_by_pattern(const Tables *tables, SchemaKind kind, const char *pattern)
{
    g_autofree char *folded = fold(pattern);
    g_autoptr(GPatternSpec) spec = g_pattern_spec_new(folded);
    const EraFile *strings = english_strings(tables);
    gboolean is_all = strcmp(folded, "*") == 0;
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < tables->in_order[kind]->len; i++) {
        Record *record = tables->in_order[kind]->pdata[i];
        g_autofree char *name = is_all ? NULL : fold(record->shown.name);
        g_autofree char *shown = is_all ? NULL : folded_display_name(strings, record);
        if (is_all || g_pattern_spec_match_string(spec, name) ||
            (shown && g_pattern_spec_match_string(spec, shown)))
            g_ptr_array_add(found, record);
    }
    return found;
}

typedef struct {
    Path *path;
    char *value;
    gboolean negated;
    gboolean less, equal, greater; /* the outcomes that meet it */
    double number;
    gboolean was_found; /* a record has the field */
} Condition;

static void condition_clear(Condition *condition)
{
    path_free(condition->path);
    g_free(condition->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Condition, condition_clear)

static gboolean condition_parse(Condition *condition, SchemaKind kind, const char *text,
                                GError **error)
{
    const char *sign = path_find_sign(text, "!<>=");
    if (!sign || sign == text || (*sign == '!' && sign[1] != '='))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "\"%.100s\" is no condition; one looks like ObjectType=Infantry or "
                    "Hitpoints>500",
                    text);
    g_autofree char *path = g_strndup(text, (gsize)(sign - text));
    *condition = (Condition){.path = path_parse(kind, path, error),
                             .value = g_strstrip(g_strdup(sign + (sign[1] == '=' ? 2 : 1))),
                             .negated = *sign == '!',
                             .less = *sign == '<',
                             .equal = *sign == '=' || sign[1] == '=',
                             .greater = *sign == '>'};
    if (condition->path && (condition->less || condition->greater) &&
        !schema_number(condition->value, &condition->number))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "\"%.100s\" needs a number after the %c",
                    text, *sign);
    return condition->path != NULL;
}

static gboolean value_meets(const Condition *condition, const char *value)
{
    const EraSchemaField *field = path_field(condition->path);
    double number = 0;
    if (!condition->less && !condition->greater)
        return caseless_equal(value, condition->value) ||
               value_same(field, value, condition->value);
    if (!schema_number(value, &number))
        return FALSE;
    return number < condition->number   ? condition->less
           : number > condition->number ? condition->greater
                                        : condition->equal;
}

static gboolean missing_meets(const Condition *condition)
{
    const EraSchemaField *field = condition->path->is_text ? NULL : path_field(condition->path);
    const char *value = field_is_number(field) ? "0" : "";
    if (field && (field->type == ERA_VALUE_MARK || field->type == ERA_VALUE_BOOL))
        value = "false";
    return !*condition->value ||
           value_meets(condition, field && field->fallback ? field->fallback : value);
}

static gboolean keep_meeting(GPtrArray *records, const Tables *tables, SchemaKind kind,
                             const char *text, GError **error)
{
    g_auto(Condition) condition = {0};
    if (!condition_parse(&condition, kind, text, error))
        return FALSE;
    /* The user's language changes no selection. */
    Tables english = *tables;
    english.translation = NULL;
    guint kept = 0;
    gboolean any = FALSE;
    for (guint i = 0; i < records->len; i++) {
        g_autoptr(GPtrArray) values =
            path_values(condition.path, &english, records->pdata[i], MATCH_ALL, error);
        if (!values)
            return FALSE;
        gboolean meets = values->len == 0 && missing_meets(&condition);
        for (guint j = 0; j < values->len && !meets; j++)
            meets = value_meets(&condition, values->pdata[j]);
        condition.was_found |= values->len > 0;
        any |= meets;
        if (meets != condition.negated)
            records->pdata[kept++] = records->pdata[i];
    }
    g_ptr_array_set_size(records, (gint)kept);
    if (condition.path->doubt && !condition.was_found) {
        g_propagate_error(error, g_error_copy(condition.path->doubt));
        return FALSE;
    }
    /* A value that no record has may be misspelt, which `!=` would turn into all records. */
    const EraSchemaField *field = path_field(condition.path);
    return any || condition.less || condition.greater || condition.path->is_text ||
           !*condition.value || value_check(tables, field, condition.value, NULL, NULL, error);
}

const EraRecord **era_data_select(const EraData *data, const char *kind, const char *name,
                                  const char *const *where, GError **error)
{
    SchemaKind known = kind_parse(kind, error);
    if (!known)
        return NULL;
    g_autoptr(GPtrArray) records = NULL;
    if (!name || strchr(name, '*')) {
        records = find_by_pattern(data->tables, known, name ? name : "*");
    } else {
        const EraRecord *record = era_data_lookup(data, kind, name, error);
        if (!record)
            return NULL;
        records = g_ptr_array_new();
        g_ptr_array_add(records, (gpointer)record);
    }
    for (; where && *where; where++)
        if (!keep_meeting(records, data->tables, known, *where, error))
            return NULL;
    return records_finish(g_steal_pointer(&records));
}
