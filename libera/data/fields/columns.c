#include "data/fields/columns.h"

#include "base/fail.h"
#include "base/name.h"
#include "data/fields/values.h"
#include "data/play/links.h"

#include <string.h>

#define FIGURE_PREFIX "stats."
#define NO_OFFSET G_MAXSIZE

struct Figure {
    const char *name;
    const char *label;
    gsize offset;  /* of a double in EraStats */
    SchemaKind of; /* the kind that it has a column for each of */
};

static const Figure FIGURES[] = {
    {"faction", "Faction", NO_OFFSET},
    {"members", "Members", NO_OFFSET},
    {"cost", "Cost", NO_OFFSET, SCHEMA_RESOURCE},
    {"dps_against", "Damage a second", NO_OFFSET, SCHEMA_DAMAGE_TYPE},
    {"seconds", "Seconds", offsetof(EraStats, seconds)},
    {"pop", "Population", offsetof(EraStats, pop)},
    {"hitpoints", "Total hit points", offsetof(EraStats, hitpoints)},
    {"shieldpoints", "Total shield", offsetof(EraStats, shieldpoints)},
    {"speed", "Speed", offsetof(EraStats, speed)},
    {"range", "Range", offsetof(EraStats, range)},
    {"dps", "Damage a second", offsetof(EraStats, dps)},
};
#define FACTION (&FIGURES[0])
#define MEMBERS (&FIGURES[1])

typedef struct {
    const Tables *tables;
    SchemaKind kind;
    const EraRecord *const *rows;
    GPtrArray *columns;
} Choice;

static void column_free(gpointer data)
{
    Column *column = data;
    g_free(column->heading);
    g_free(column->label);
    path_free(column->path);
    g_free(column);
}

static gboolean add_column(const Choice *choice, Column column, GError **error)
{
    g_ptr_array_add(choice->columns, g_memdup2(&column, sizeof column));
    return choice->columns->len <= ERA_TABLE_MAX_COLUMNS ||
           fail(error, ERA_ERROR, ERA_ERROR_LIMIT,
                "that makes more than %d columns; choose fewer records or fields",
                ERA_TABLE_MAX_COLUMNS);
}

static gboolean add_figure(const Choice *choice, const Figure *figure, const Record *of,
                           GError **error)
{
    const char *name = of ? of->shown.name : NULL;
    return add_column(choice,
                      (Column){.heading = g_strconcat(figure->name, of ? "[" : COMPUTED_MARK, name,
                                                      "]" COMPUTED_MARK, NULL),
                               .label = g_strjoin(": ", figure->label, name, NULL),
                               .figure = figure,
                               .of = of,
                               .is_number = figure != FACTION},
                      error);
}

/* `key` is what stands in brackets, or NULL. */
static gboolean add_figures(const Choice *choice, const Figure *figure, const char *key,
                            GError **error)
{
    if (figure != FACTION && choice->kind > SCHEMA_TECH)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "only squads, objects and techs have the figure \"%s\"", figure->name);
    if (!figure->of)
        return add_figure(choice, figure, NULL, error);
    if (key && strcmp(key, "*") != 0) {
        const Record *of = tables_require(choice->tables, figure->of, key, error);
        return of && add_figure(choice, figure, of, error);
    }
    const GPtrArray *all = choice->tables->in_order[figure->of];
    for (guint i = 0; i < all->len; i++) {
        const Record *of = all->pdata[i];
        if ((of->kind == SCHEMA_RESOURCE || of->links->armours) &&
            !add_figure(choice, figure, of, error))
            return FALSE;
    }
    return TRUE;
}

/* The path in the schema's spelling, with `key` for that of the step `index`. */
static char *spell(const Path *path, guint index, const char *key)
{
    GString *text = g_string_new(path->n_steps ? NULL : path->text);
    for (guint i = 0; i < path->n_steps; i++) {
        const Step *step = &path->steps[i];
        g_autofree char *text_name =
            path->is_text && i + 1 == path->n_steps ? era_field_text_name(step->field) : NULL;
        /* What only holds the others, as `Units` does, is left out. */
        if (i == 0 && path->has_holder)
            continue;
        g_string_append_printf(text, "%s%s%s", text->len ? "/" : "", step->is_attribute ? "@" : "",
                               text_name ? text_name : step->name);
        if (i == index || step->key || step->position)
            g_string_append_printf(text, "[%s", i == index ? key : step->key ? step->key : "");
        if (step->position == POSITION_LAST)
            g_string_append(text, "#last");
        else if (step->position)
            g_string_append_printf(text, "#%u", step->position);
        if (i == index || step->key || step->position)
            g_string_append_c(text, ']');
    }
    return g_string_free(text, FALSE);
}

static char *label_of(const Path *path)
{
    const EraSchemaField *field = path_field(path);
    GString *label = g_string_new(field ? field->label : path->n_steps ? path->text : "Text");
    for (guint i = 0; field && i < path->n_steps; i++)
        if (path->steps[i].key)
            g_string_append_printf(label, ": %s", path->steps[i].key);
    return g_string_free(label, FALSE);
}

static gboolean add_wanted(const Choice *choice, const char *text, GError **error);

/* One column for each key that a row has at the step `index`. */
static gboolean add_each_key(const Choice *choice, const Path *path, guint index, GError **error)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = caseless_table_new(NULL);
    for (const EraRecord *const *row = choice->rows; *row; row++) {
        g_autoptr(GPtrArray) items =
            path_nodes(path, index + 1, choice->tables, (const Record *)*row, MATCH_ALL, error);
        for (guint i = 0; items && i < items->len; i++) {
            g_autofree char *key = item_key(path->steps[index].field, items->pdata[i]);
            g_autofree char *position = key ? NULL : g_strdup_printf("#%u", i + 1);
            g_autofree char *text = spell(path, index, key ? key : position);
            if (g_hash_table_contains(seen, text))
                continue;
            g_hash_table_add(seen, text);
            g_ptr_array_add(texts, g_steal_pointer(&text));
        }
        if (!items)
            return FALSE;
    }
    for (guint i = 0; i < texts->len; i++)
        if (!add_wanted(choice, texts->pdata[i], error))
            return FALSE;
    return TRUE;
}

static gboolean any_row_has(const Choice *choice, const Path *path)
{
    for (const EraRecord *const *row = choice->rows; *row; row++) {
        g_autoptr(GPtrArray) values =
            path_values(path, choice->tables, (const Record *)*row, MATCH_ALL, NULL);
        if (values && values->len)
            return TRUE;
    }
    return FALSE;
}

/* A figure needs its prefix only where a field has the same name. */
static gboolean add_wanted(const Choice *choice, const char *text, GError **error)
{
    gboolean is_figure = g_ascii_strncasecmp(text, FIGURE_PREFIX, strlen(FIGURE_PREFIX)) == 0;
    g_autoptr(Path) path = path_parse(is_figure ? SCHEMA_POP : choice->kind,
                                      text + (is_figure ? strlen(FIGURE_PREFIX) : 0), error);
    if (!path)
        return FALSE;
    const char *names[G_N_ELEMENTS(FIGURES) + 1] = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(FIGURES); i++) {
        names[i] = FIGURES[i].name;
        if (path->doubt && path->n_steps == 1 && caseless_equal(path->steps[0].name, names[i]))
            return add_figures(choice, &FIGURES[i], path->steps[0].key, error);
    }
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    if (is_figure || !*path->text)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                    "\"%.60s\" is no column; the computed ones are %s", text, all);
    if (path->doubt && !any_row_has(choice, path)) {
        g_propagate_error(error, g_steal_pointer(&path->doubt));
        return FALSE;
    }
    for (guint i = 0; i < path->n_steps; i++)
        if (g_strcmp0(path->steps[i].key, "*") == 0 && !path->steps[i].position)
            return add_each_key(choice, path, i, error);
    Column column = {.heading = spell(path, G_MAXUINT, NULL),
                     .label = label_of(path),
                     .is_number = field_is_number(path_field(path))};
    column.path = g_steal_pointer(&path);
    return add_column(choice, column, error);
}

/* The fields that the schema puts first. */
static void add_main_fields(GStrvBuilder *wanted, const EraSchemaField *parent, const char *prefix)
{
    for (const EraSchemaField *const *field = parent->attributes; *field; field++) {
        g_autofree char *path = g_strconcat(prefix, "@", (*field)->name, NULL);
        if ((*field)->prominence == ERA_PROMINENCE_MAIN)
            g_strv_builder_add(wanted, path);
    }
    for (const EraSchemaField *const *each = parent->children; *each; each++) {
        const EraSchemaField *field = *each;
        if (field->prominence != ERA_PROMINENCE_MAIN || field->is_ordered ||
            schema_kind_of(field->refers) == SCHEMA_STRING)
            continue;
        g_autofree char *path = g_strconcat(
            prefix, field->name, field->is_list && field_is_number(field) ? "[*]" : "", NULL);
        g_autofree char *below = g_strconcat(path, "/", NULL);
        if (field->type != ERA_VALUE_NONE)
            g_strv_builder_add(wanted, path);
        else if (!field->is_list)
            add_main_fields(wanted, field, below);
    }
}

static char **usual_columns(SchemaKind kind)
{
    g_autoptr(GStrvBuilder) wanted = g_strv_builder_new();
    g_autoptr(Path) name = path_parse(kind, "DisplayName", NULL);
    if (!name->doubt)
        g_strv_builder_add(wanted, "DisplayName");
    add_main_fields(wanted, kind_field(kind), "");
    if (kind <= SCHEMA_POWER)
        g_strv_builder_add(wanted, "faction");
    if (kind == SCHEMA_SQUAD)
        g_strv_builder_add_many(wanted, "members", "stats.pop", "stats.hitpoints", "dps", NULL);
    return g_strv_builder_end(wanted);
}

GPtrArray *columns_new(const Tables *tables, SchemaKind kind, const char *const *wanted,
                       const EraRecord *const *rows, GError **error)
{
    g_autoptr(GPtrArray) columns = g_ptr_array_new_with_free_func(column_free);
    g_auto(GStrv) usual = wanted && *wanted ? NULL : usual_columns(kind);
    const Choice choice = {tables, kind, rows, columns};
    for (wanted = usual ? (const char *const *)usual : wanted; wanted && *wanted; wanted++)
        if (!add_wanted(&choice, *wanted + strspn(*wanted, " "), error))
            return NULL;
    return g_steal_pointer(&columns);
}

gboolean column_needs_stats(const Column *column)
{
    return column->figure && column->figure != FACTION;
}

static char *list_factions(const EraRecord *record)
{
    GString *text = g_string_new(NULL);
    for (const EraRecord *const *civ = record->factions; *civ; civ++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", (*civ)->name);
    return g_string_free(text, FALSE);
}

char *column_compute(const Column *column, const EraRecord *record, const EraStats *stats)
{
    const Figure *figure = column->figure;
    if (figure == FACTION)
        return list_factions(record);
    if (!figure->of)
        return era_figure_text(figure == MEMBERS ? stats->size
                                                 : G_STRUCT_MEMBER(double, stats, figure->offset));
    gboolean is_cost = figure->of == SCHEMA_RESOURCE;
    const EraAmount *amounts = is_cost ? stats->cost : stats->dps_against;
    for (guint i = 0; i < (is_cost ? stats->n_cost : stats->n_armours); i++)
        if (amounts[i].of == &column->of->shown)
            return era_figure_text(amounts[i].amount);
    return g_strdup("");
}
