/* Parsing a path against the schema. */
#include "data/fields/path.h"

#include "base/fail.h"
#include "base/name.h"
#include "base/number.h"

#include <era/records.h>
#include <string.h>

#define MOST_STEPS 16

const char *era_record_kind_at(guint index)
{
    return index < SCHEMA_STRING ? schema_kind_info(SCHEMA_OBJECT + index)->word : NULL;
}

SchemaKind kind_parse(const char *word, GError **error)
{
    const char *words[SCHEMA_STRING + 1] = {0};
    for (guint i = 0; era_record_kind_at(i); i++) {
        words[i] = era_record_kind_at(i);
        if (caseless_equal(words[i], word))
            return SCHEMA_OBJECT + i;
    }
    if (!error)
        return SCHEMA_NOTHING;
    const char *meant = name_nearest(word, words, SCHEMA_STRING);
    g_autofree char *all = g_strjoinv(", ", (char **)words);
    fail_set(error, ERA_ERROR, ERA_ERROR_INVALID, "\"%.60s\" is no kind of record; ", word);
    if (meant)
        fail_append(error, "did you mean \"%s\"?", meant);
    else
        fail_append(error, "the kinds are %s", all);
    return SCHEMA_NOTHING;
}

const EraSchemaField *kind_field(SchemaKind kind)
{
    return era_schema_record(schema_kind_info(kind));
}

const EraSchemaField *tactics_field(void)
{
    return era_schema_root(era_schema_file("any.tactics"));
}

char *era_field_text_name(const EraSchemaField *field)
{
    if (!field || field->is_attribute || schema_kind_of(field->refers) != SCHEMA_STRING ||
        !g_str_has_suffix(field->name, "ID"))
        return NULL;
    /* A leader's two have other names, and go by those that all other records have. */
    if (strcmp(field->name, "NameID") == 0)
        return g_strdup("DisplayName");
    if (strcmp(field->name, "DescriptionID") == 0)
        return g_strdup("RolloverText");
    return name_without_ending(field->name, "ID");
}

static void step_clear(gpointer data)
{
    Step *step = data;
    g_free(step->name);
    g_free(step->key);
}

void path_free(Path *path)
{
    if (!path)
        return;
    for (guint i = 0; i < path->n_steps; i++)
        step_clear(&path->steps[i]);
    g_free(path->steps);
    g_free(path->text);
    g_clear_error(&path->doubt);
    g_free(path);
}

const EraSchemaField *path_field(const Path *path)
{
    return path->n_steps ? path->steps[path->n_steps - 1].field : NULL;
}

static char *stripped(const char *text, gsize length)
{
    return g_strstrip(g_strndup(text, length));
}

/* No name has one, so "Display Name" can mean only one thing. */
static char *without_blanks(const char *text, gsize length)
{
    GString *name = g_string_new_len(text, (gssize)length);
    g_string_replace(name, " ", "", 0);
    return g_string_free(name, FALSE);
}

static void read_key(Step *step, const char *text, gsize length)
{
    step->key = stripped(text, length);
    char *mark = strrchr(step->key, '#');
    guint64 position = POSITION_LAST;
    gboolean in_base = mark == step->key && g_ascii_strncasecmp(mark, "#was ", 5) == 0;
    if (!mark || (!caseless_equal(mark + 1, "last") &&
                  !number_parse_unsigned(mark + (in_base ? 5 : 1), 10, 1, G_MAXINT, &position)))
        return;
    step->in_base = in_base;
    step->position = (guint)position;
    *mark = '\0';
    if (!*step->key)
        g_clear_pointer(&step->key, g_free);
}

static gboolean split(Path *path, GError **error)
{
    for (const char *text = path->text; *text;) {
        Step *step = &path->steps[path->n_steps++];
        step->is_attribute = *text == '@';
        text += step->is_attribute;
        gsize length = strcspn(text, "[]/");
        step->name = without_blanks(text, length);
        text += length;
        const char *end = *text == '[' ? strchr(text, ']') : NULL;
        if (end) {
            read_key(step, text + 1, (gsize)(end - text - 1));
            text = end + 1;
        }
        if (!*step->name || path->n_steps == MOST_STEPS || (step->is_attribute && (*text || end)) ||
            (*text && (*text++ != '/' || !*text)))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "\"%.100s\" is no field; fields look like Hitpoints, Cost[Supplies] or "
                        "Veterancy[1]/@XP",
                        path->text);
    }
    return TRUE;
}

static void insert_step(Path *path, guint index, Step step)
{
    memmove(&path->steps[index + 1], &path->steps[index], (path->n_steps++ - index) * sizeof step);
    path->steps[index] = step;
}

/* The child that the step names, itself or by its text. */
static const EraSchemaField *find_child(const EraSchemaField *parent, const Step *step,
                                        gboolean *is_text)
{
    const EraSchemaField *field = step->is_attribute ? NULL : era_schema_child(parent, step->name);
    *is_text = FALSE;
    for (guint i = 0; !field && !step->is_attribute && parent && parent->children[i]; i++) {
        g_autofree char *name = era_field_text_name(parent->children[i]);
        *is_text = caseless_equal(name, step->name);
        field = *is_text ? parent->children[i] : NULL;
    }
    return field;
}

/* An element such as `Effects` or a power's `Attributes` may be left out of a path. */
static const EraSchemaField *find_holder(const EraSchemaField *record, const Step *step)
{
    gboolean is_text = FALSE;
    if (find_child(record, step, &is_text))
        return NULL;
    for (const EraSchemaField *const *child = record->children; *child; child++)
        if (!(*child)->is_list && (*child)->type == ERA_VALUE_NONE &&
            (*child)->status == ERA_NAME_USED && find_child(*child, step, &is_text))
            return *child;
    return NULL;
}

static gboolean starts_in(const EraSchemaField *record, const Step *step)
{
    gboolean is_text = FALSE;
    return find_child(record, step, &is_text) || find_holder(record, step);
}

static const EraSchemaField *choose_start(Path *path, SchemaKind kind)
{
    const Step *first = &path->steps[0];
    const EraSchemaField *object = kind_field(SCHEMA_OBJECT);
    const EraSchemaField *own = era_schema_child(kind_field(kind), first->name);
    gboolean is_idle = own && own->status == ERA_NAME_NO_EFFECT && !first->position;
    path->in_members = kind == SCHEMA_SQUAD && (is_idle || !starts_in(kind_field(kind), first)) &&
                       (starts_in(object, first) || starts_in(tactics_field(), first));
    path->in_tactics = (kind == SCHEMA_OBJECT || path->in_members) && !starts_in(object, first) &&
                       starts_in(tactics_field(), first);
    return path->in_tactics ? tactics_field() : path->in_members ? object : kind_field(kind);
}

/* A field of that name anywhere one level down, such as a weapon's `MaxRange`. */
static char *find_below(const EraSchemaField *parent, const char *name)
{
    for (const EraSchemaField *const *child = parent->children; *child; child++) {
        const EraSchemaField *field = era_schema_child(*child, name);
        field = field ? field : era_schema_attribute(*child, name);
        if (field && strcmp(field->name, "*") != 0)
            return g_strconcat((*child)->name, (*child)->is_list ? "[*]/" : "/",
                               field->is_attribute ? "@" : "", field->name, NULL);
    }
    return NULL;
}

static char *suggest(const EraSchemaField *parent, const Step *step, SchemaKind kind)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    gboolean is_unit = parent == kind_field(kind) && kind <= SCHEMA_SQUAD;
    const EraSchemaField *parents[] = {parent, is_unit ? kind_field(SCHEMA_OBJECT) : NULL,
                                       is_unit ? tactics_field() : NULL, NULL};
    for (const EraSchemaField **each = parents; *each; each++) {
        for (const EraSchemaField *const *field = (*each)->attributes; *field; field++)
            g_ptr_array_add(names, g_strconcat("@", (*field)->name, NULL));
        for (const EraSchemaField *const *field = (*each)->children; *field; field++) {
            g_autofree char *label = without_blanks((*field)->label, strlen((*field)->label));
            if (caseless_equal(label, step->name))
                return g_strdup((*field)->name);
            char *text_name = era_field_text_name(*field);
            if (text_name)
                g_ptr_array_add(names, text_name);
            g_ptr_array_add(names, g_strdup((*field)->name));
        }
    }
    char *below = NULL;
    for (const EraSchemaField **each = parents; *each && !below; each++)
        below = find_below(*each, step->name);
    return below
               ? below
               : g_strdup(name_nearest(step->name, (const char *const *)names->pdata, names->len));
}

static void note_doubt(Path *path, const EraSchemaField *parent, const Step *step, SchemaKind kind)
{
    g_autofree char *meant = suggest(parent, step, kind);
    fail_set_kind(&path->doubt, ERA_ERROR, ERA_ERROR_INVALID, "no-such-field",
                  "%s has no field \"%.60s\"", parent->name, step->name);
    path->is_slip = meant != NULL;
    if (meant)
        fail_append(&path->doubt, "; did you mean \"%s\"?", meant);
}

static void resolve_step(Path *path, guint index, const EraSchemaField *parent, SchemaKind kind)
{
    Step *step = &path->steps[index];
    gboolean is_last = index + 1 == path->n_steps;
    gboolean is_text = FALSE;
    step->field = find_child(parent, step, &is_text);
    path->is_text = is_text && is_last;
    if (!step->field && is_last && !step->key && !step->position) {
        step->field = era_schema_attribute(parent, step->name);
        step->is_attribute |= step->field != NULL;
    }
    if (!step->field && parent && !path->doubt)
        note_doubt(path, parent, step, kind);
    if (!step->field)
        return;
    if (strcmp(step->field->name, "*") != 0) {
        g_free(step->name);
        step->name = g_strdup(step->field->name);
    }
    /* A power's cost has an attribute for each resource, and is written like the others. */
    if (is_last && step->key && !step->field->is_list && strcmp(step->key, "*") != 0 &&
        era_schema_attribute(step->field, step->key))
        path->steps[path->n_steps++] =
            (Step){.name = g_steal_pointer(&step->key), .is_attribute = TRUE};
}

Path *path_parse(SchemaKind kind, const char *text, GError **error)
{
    g_autoptr(Path) path = g_new0(Path, 1);
    path->text = stripped(text, strlen(text));
    path->steps = g_new0(Step, MOST_STEPS + 2);
    path->is_text = kind == SCHEMA_STRING && caseless_equal(path->text, "DisplayName");
    if (!path->is_text && !split(path, error))
        return NULL;
    if (path->n_steps == 0)
        return g_steal_pointer(&path);
    const EraSchemaField *parent = choose_start(path, kind);
    const EraSchemaField *holder = find_holder(parent, &path->steps[0]);
    if (holder)
        insert_step(path, 0, (Step){.name = g_strdup(holder->name)});
    holder = path->n_steps > 1 ? find_holder(parent, &path->steps[1]) : NULL;
    path->has_holder = holder && caseless_equal(holder->name, path->steps[0].name);
    for (guint i = 0; i < path->n_steps; i++) {
        const Step *step = &path->steps[i];
        resolve_step(path, i, parent, kind);
        if (step->key && step->field && !step->field->is_list)
            return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                             "%s is no list, so it takes no [%.60s]", step->name, step->key);
        parent = step->field;
    }
    return g_steal_pointer(&path);
}

static void add_paths(GStrvBuilder *paths, const EraSchemaField *parent, const char *prefix)
{
    for (const EraSchemaField *const *field = parent->attributes; *field; field++) {
        g_autofree char *path = g_strconcat(prefix, "@", (*field)->name, NULL);
        if ((*field)->status != ERA_NAME_NO_EFFECT && (*field)->name[0] != '*')
            g_strv_builder_add(paths, path);
    }
    for (const EraSchemaField *const *each = parent->children; *each; each++) {
        const EraSchemaField *field = *each;
        if (field->status == ERA_NAME_NO_EFFECT || field->name[0] == '*' || strlen(prefix) > 100)
            continue;
        gboolean is_whole = !field->is_list || step_is_value_list(&(Step){.field = field});
        g_autofree char *path = g_strconcat(prefix, field->name, is_whole ? "" : "[*]", NULL);
        g_autofree char *below =
            g_strconcat(prefix, field->name, field->is_list ? "[*]/" : "/", NULL);
        g_autofree char *text_name = era_field_text_name(field);
        g_autofree char *text_path = text_name ? g_strconcat(prefix, text_name, NULL) : NULL;
        if (text_path)
            g_strv_builder_add(paths, text_path);
        if (field->type != ERA_VALUE_NONE)
            g_strv_builder_add(paths, path);
        add_paths(paths, field, below);
    }
}

char **era_kind_paths(const char *kind)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    SchemaKind known = kind_parse(kind, NULL);
    if (known)
        add_paths(paths, kind_field(known), "");
    if (known == SCHEMA_OBJECT)
        add_paths(paths, tactics_field(), "");
    if (known == SCHEMA_STRING)
        g_strv_builder_add(paths, "DisplayName");
    return g_strv_builder_end(paths);
}

const char *path_find_sign(const char *text, const char *signs)
{
    for (; text && *text; text = *text == '[' ? strchr(text, ']') : text + 1)
        if (strchr(signs, *text))
            return text;
    return NULL;
}
