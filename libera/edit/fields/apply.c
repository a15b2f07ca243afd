/* What each sort of edit does to a draft. */
#include "base/fail.h"
#include "base/number.h"
#include "data/fields/values.h"
#include "edit/changes.h"
#include "edit/fields/place.h"

#include <math.h>
#include <string.h>

static const Step *last_step(const Place *place)
{
    return &place->path->steps[place->path->n_steps - 1];
}

/* The elements that the path names, or that hold the attribute which it names. */
typedef struct {
    GPtrArray *nodes;
    const EraSchemaField *field; /* theirs */
    const char *attribute;       /* or NULL */
} Targets;

static void targets_clear(Targets *targets)
{
    g_clear_pointer(&targets->nodes, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Targets, targets_clear)

static Targets find_targets(const Place *place, gboolean create, GError **error)
{
    const Step *last = last_step(place);
    guint count = place->path->n_steps - (last->is_attribute ? 1 : 0);
    const EraSchemaField *holder = last->field ? last->field->parent : NULL;
    return (Targets){place_find(place, count, create && last->field, error),
                     last->is_attribute ? holder : last->field,
                     last->is_attribute ? last->name : NULL};
}

static const char *value_at(const Targets *targets, guint index)
{
    const XmbNode *node = targets->nodes->pdata[index];
    return targets->attribute ? xmb_node_attribute(node, targets->attribute) : node->text;
}

static gboolean remove_field(const Place *place, GError **error)
{
    const Step *last = last_step(place);
    g_autoptr(GPtrArray) parents = place_find(place, place->path->n_steps - 1, FALSE, error);
    gboolean any = FALSE;
    for (guint i = 0; parents && i < parents->len; i++) {
        XmbNode *parent = parents->pdata[i];
        g_autoptr(GPtrArray) nodes =
            step_match(last, last->is_attribute ? NULL : parent, MATCH_ALL);
        any |= nodes->len || (last->is_attribute && xmb_node_attribute(parent, last->name));
        if (last->is_attribute)
            draft_set_attribute(&place->job->arena, parent, last->name, NULL);
        for (guint j = 0; j < nodes->len; j++)
            draft_remove(nodes->pdata[j]);
    }
    return parents && (any || !place->path->doubt || place_fail_missing(place, error));
}

static gboolean set_value(const Place *place, const char *value, GError **error)
{
    g_auto(Targets) targets = find_targets(place, TRUE, error);
    gboolean any = FALSE;
    for (guint i = 0; targets.nodes && i < targets.nodes->len; i++) {
        XmbNode *node = targets.nodes->pdata[i];
        if (!last_step(place)->field && !value_at(&targets, i))
            continue;
        any = TRUE;
        if (place->path->is_text) {
            ((DraftNode *)node)->string = arena_strdup(&place->job->arena, value);
            g_ptr_array_add(place->job->texts, node);
        } else if (!*value) {
            draft_set_text(&place->job->arena, node, "");
        } else if (!place_write(place, node, targets.field, targets.attribute, value, error)) {
            return FALSE;
        }
    }
    return targets.nodes && (any || place_fail_missing(place, error));
}

/* The game keeps numbers as floats, so more digits than those have would be noise. */
static void format_result(char *text, const EraSchemaField *field, double number)
{
    if (field && field->type == ERA_VALUE_INTEGER)
        number_format_double(text, round(number) + 0.0);
    else
        number_format_float(text, (float)number + 0.0F);
}

static gboolean compute(const Place *place, EraEditAction action, const char *value, GError **error)
{
    const EraSchemaField *declared = last_step(place)->field;
    double operand = 0;
    if (!schema_number(value, &operand)) {
        fail_set(error, ERA_ERROR, ERA_ERROR_INVALID, "\"%.60s\" is no number", value);
        schema_advise_on_comma(value, error);
        return FALSE;
    }
    gboolean create =
        action != ERA_EDIT_SCALE || (declared && declared->fallback && !last_step(place)->key);
    g_auto(Targets) targets = find_targets(place, create, error);
    gboolean any = FALSE;
    for (guint i = 0; targets.nodes && i < targets.nodes->len; i++) {
        XmbNode *node = targets.nodes->pdata[i];
        const EraSchemaField *field = era_schema_resolve(declared, node);
        const char *before = value_at(&targets, i);
        if (!before || !*before)
            before = !field || !create ? NULL : field->fallback ? field->fallback : "0";
        double number = 0;
        if (!before)
            continue;
        if (place->path->is_text ||
            (field && field->type != ERA_VALUE_TEXT && !field_is_number(field)))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%.100s is no number",
                        place->path->text);
        if (!schema_number(before, &number))
            return fail(error, ERA_ERROR, ERA_ERROR_INVALID,
                        "its %.100s is \"%.60s\", which is no number", place->path->text, before);
        char text[NUMBER_TEXT_SIZE];
        format_result(text, field,
                      action == ERA_EDIT_SCALE ? number * operand
                      : action == ERA_EDIT_ADD ? number + operand
                                               : number - operand);
        if (!place_write(place, node, targets.field, targets.attribute, text, error))
            return FALSE;
        any = TRUE;
    }
    return targets.nodes && (any || place_fail_missing(place, error));
}

/* Takes the first item with this value out of `items`. */
static XmbNode *take_item(GPtrArray *items, const EraSchemaField *field, const char *value)
{
    for (guint i = 0; i < items->len; i++)
        if (value_same(field, ((const XmbNode *)items->pdata[i])->text, value) ||
            caseless_equal(((const XmbNode *)items->pdata[i])->text, value))
            return g_ptr_array_steal_index(items, i);
    return NULL;
}

static gboolean change_list(const Place *place, XmbNode *parent, EraEditAction action,
                            char **values, GError **error)
{
    const Step *step = last_step(place);
    g_autoptr(GPtrArray) items = step_match(step, parent, MATCH_ALL);
    for (; *values; values++) {
        const char *value = g_strstrip(*values);
        XmbNode *item = *value ? take_item(items, step->field, value) : NULL;
        if (*value && !item && action == ERA_EDIT_SUBTRACT) {
            /* It is gone already, unless it is misspelt. */
            if (!era_schema_value(step->field, value) &&
                !value_check(place->job->tables, step->field, value, NULL, NULL, error))
                return FALSE;
        } else if (*value && !item) {
            item = place_add(place, parent, step, error);
            if (!item || !place_write(place, item, step->field, NULL, value, error))
                return FALSE;
        }
        for (; item && action == ERA_EDIT_SUBTRACT; item = take_item(items, step->field, value))
            draft_remove(item);
    }
    for (guint i = 0; action == ERA_EDIT_SET && i < items->len; i++)
        draft_remove(items->pdata[i]);
    return TRUE;
}

static gboolean change_lists(const Place *place, EraEditAction action, const char *value,
                             GError **error)
{
    g_autoptr(GPtrArray) parents =
        place_find(place, place->path->n_steps - 1, action != ERA_EDIT_SUBTRACT, error);
    g_auto(GStrv) values = g_strsplit(value, ",", -1);
    for (guint i = 0; parents && i < parents->len; i++)
        if (!change_list(place, parents->pdata[i], action, values, error))
            return FALSE;
    return parents != NULL;
}

static gboolean append_item(const Place *place, const char *value, GError **error)
{
    const Step *step = last_step(place);
    if (!step->field || !step->field->is_list || step->position)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "%.100s is no list", place->path->text);
    g_autoptr(GPtrArray) parents = place_find(place, place->path->n_steps - 1, TRUE, error);
    for (guint i = 0; parents && i < parents->len; i++) {
        XmbNode *item = place_add(place, parents->pdata[i], step, error);
        if (!item || (*value && !place_write(place, item, step->field, NULL, value, error)))
            return FALSE;
    }
    return parents != NULL;
}

static gboolean move_item(const Place *place, const char *value, GError **error)
{
    guint64 position = 0;
    if (last_step(place)->is_attribute || !number_parse_unsigned(value, 10, 1, G_MAXINT, &position))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "an item moves to a position from 1");
    g_autoptr(GPtrArray) nodes = place_find(place, place->path->n_steps, FALSE, error);
    for (guint i = 0; nodes && i < nodes->len; i++)
        draft_move(nodes->pdata[i], (guint)position);
    return nodes && (nodes->len || place_fail_missing(place, error));
}

/* An effect or a command is still one without its text. */
static gboolean stays_when_empty(const EraSchemaField *field)
{
    return field && field->is_list && field->type == ERA_VALUE_TEXT && *field->attributes;
}

static gboolean apply(const Place *place, EraEditAction action, const char *value, GError **error)
{
    const Step *last = last_step(place);
    gboolean is_off =
        last->field && last->field->type == ERA_VALUE_MARK && caseless_equal(value, "false");
    if (action == ERA_EDIT_REMOVE ||
        (action == ERA_EDIT_SET && (is_off || (!*value && !stays_when_empty(last->field)))))
        return remove_field(place, error);
    if (action == ERA_EDIT_APPEND)
        return append_item(place, value, error);
    if (action == ERA_EDIT_MOVE)
        return move_item(place, value, error);
    if (action != ERA_EDIT_SCALE && step_is_value_list(last))
        return change_lists(place, action, value, error);
    return action == ERA_EDIT_SET ? set_value(place, value, error)
                                  : compute(place, action, value, error);
}

/* The record itself: only a string has a value to change. */
static gboolean apply_to_whole(Job *job, const Record *record, EraEditAction action,
                               const Path *path, const char *value, GError **error)
{
    if (!path->is_text || action != ERA_EDIT_SET)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "name the field to change");
    string_edits_set(job->strings, record->shown.name, value);
    return TRUE;
}

static gboolean edit_owner(Job *job, const Record *owner, EraEditAction action, const Path *path,
                           const char *value, GError **error)
{
    if (action == ERA_EDIT_RESET)
        return job_reset(job, job_draft(job, owner), path, error);
    if (path->n_steps == 0)
        return apply_to_whole(job, owner, action, path, value, error);
    Draft *draft = job_draft(job, owner);
    Place place = {job, path, path->in_tactics ? job_tactics(job, draft, error) : draft->node};
    place.file = path->in_tactics ? draft->tactics_file : owner->shown.file;
    if (!place.root || !apply(&place, action, value, error))
        return FALSE;
    if (!caseless_equal(schema_record_key(kind_field(owner->kind), draft->node), owner->shown.name))
        return fail(
            error, ERA_ERROR, ERA_ERROR_INVALID,
            "its name cannot change, since others refer to it; clone it under the new name");
    if (schema_is_skipped(schema_game_file(owner->shown.file->key), draft->node))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "the game would skip it with that value");
    return TRUE;
}

static gboolean edit_owners(Job *job, const Record *record, EraEditAction action, const Path *path,
                            const char *value, GError **error)
{
    g_autoptr(GPtrArray) owners = path_owners(path, record);
    g_autoptr(GError) lack = NULL;
    gboolean any = FALSE;
    for (guint i = 0; i < owners->len; i++) {
        gpointer earlier = g_hash_table_lookup(job->reached_by, owners->pdata[i]);
        g_clear_error(&lack);
        if ((earlier && earlier != record) ||
            edit_owner(job, owners->pdata[i], action, path, value, &lack)) {
            g_hash_table_insert(job->reached_by, owners->pdata[i],
                                earlier ? earlier : (gpointer)record);
            any = TRUE;
        } else if (strcmp(xmb_error_kind(lack), NOTHING_THERE) != 0) {
            any = FALSE;
            break;
        }
    }
    if (!any && !lack)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_NOT_FOUND, NOTHING_THERE, "it has no members");
    if (!any)
        g_propagate_error(error, g_steal_pointer(&lack));
    return any;
}

static gboolean check_text(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "the value is not valid UTF-8");
    for (; *text; text++)
        if ((guchar)*text < ' ' && !strchr("\t\r\n", *text))
            return fail(
                error, ERA_ERROR, ERA_ERROR_INVALID,
                "the value has the control character %d, which the game's files cannot hold",
                *text);
    return TRUE;
}

gboolean job_edit(Job *job, const Record *record, EraEditAction action, const Path *path,
                  const char *value, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(value ? value : ""));
    if (check_text(trimmed, error) && edit_owners(job, record, action, path, trimmed, error))
        return TRUE;
    fail_prefix(error, "the %s %.100s: ", schema_kind_info(record->kind)->noun, record->shown.name);
    return FALSE;
}
