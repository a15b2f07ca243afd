/* Copying a record with all that makes it work. */
#include <era/art.h>
#include <era/clone.h>

#include "base/fail.h"
#include "data/play/links.h"
#include "edit/lookup.h"
#include "edit/menus/stages.h"
#include "edit/records/entries.h"
#include "edit/records/family.h"
#include "edit/records/picker.h"
#include "edit/strings.h"

typedef struct {
    EraChanges *changes;
    const EraCloneOptions *options;
    const Tables *tables;
    const Record *source;
    const char *title;
    GPtrArray *family;
    Renames *renames;
    const char *title_id;

    const Record *record; /* that is being copied */
    char *value;          /* the last that copy_value made */
} Clone;

static const char *new_name_of(const Clone *clone, const Record *record)
{
    return renames_find(clone->renames, record->kind, record->shown.name);
}

static gboolean says_the_same(const Tables *tables, const char *id, const char *other)
{
    return id && other &&
           (g_str_equal(id, other) ||
            (tables_text(tables, id) &&
             g_strcmp0(tables_text(tables, id), tables_text(tables, other)) == 0));
}

/* Whoever is called like the source gets the title. What an upgrade renames keeps that name. */
static gboolean add_strings(Clone *clone, StringEdits *strings, GError **error)
{
    const char *name_id = schema_name_id(clone->source->node);
    const char *text_id = schema_description_id(clone->source->node);
    gboolean has_text = text_id && tables_text(clone->tables, text_id);
    const char *new_text_id = NULL;
    if (((name_id || clone->options->title) &&
         !(clone->title_id = string_edits_add(strings, clone->title, NULL, error))) ||
        (has_text && !(new_text_id = string_edits_add(strings, NULL, text_id, error))))
        return FALSE;
    for (guint i = 0; i < clone->family->len; i++) {
        const XmbNode *node = ((const Record *)clone->family->pdata[i])->node;
        if (has_text && says_the_same(clone->tables, schema_description_id(node), text_id))
            renames_add(clone->renames, SCHEMA_STRING, schema_description_id(node), new_text_id);
        if (says_the_same(clone->tables, schema_name_id(node), name_id))
            renames_add(clone->renames, SCHEMA_STRING, schema_name_id(node), clone->title_id);
    }
    return TRUE;
}

static gboolean copy_tactics(Clone *clone, const Record *object, GError **error)
{
    const char *reference = child_text(object->node, "Tactics");
    const EraFile *file = tables_tactics(clone->tables, object->node);
    if (!file || renames_find(clone->renames, SCHEMA_TACTICS_FILE, reference))
        return TRUE;
    g_autofree char *copy = g_strconcat(new_name_of(clone, object), ".tactics", NULL);
    g_autofree char *name = schema_file_name(SCHEMA_TACTICS_FILE, copy);
    for (guint number = 2; era_game_find(clone->tables->game, name, NULL); number++) {
        g_free(copy);
        g_free(name);
        copy = g_strdup_printf("%s.%u.tactics", new_name_of(clone, object), number);
        name = schema_file_name(SCHEMA_TACTICS_FILE, copy);
    }
    renames_add(clone->renames, SCHEMA_TACTICS_FILE, reference, copy);
    g_autoptr(GBytes) bytes = era_file_read_xml(file, error);
    return bytes && era_changes_put(clone->changes, name, bytes, error);
}

/* What makes up the record is renamed. What it only deals with, such as what it trains, stays. */
static gboolean names_a_part(const XmbNode *node, SchemaKind kind)
{
    return kind == SCHEMA_STRING || kind == SCHEMA_TACTICS_FILE ||
           caseless_equal(node->parent->name, "Units") || caseless_equal(node->name, "Tech") ||
           caseless_equal(node->name, "TechStatus");
}

typedef struct {
    Renames *renames;
    const XmbNode *node;
} Renaming;

static const char *rename_part(SchemaKind kind, const char *name, gpointer data)
{
    const Renaming *renaming = data;
    return names_a_part(renaming->node, kind) ? renames_find(renaming->renames, kind, name) : NULL;
}

static const char *copy_own_attribute(const Clone *clone, const char *attribute, const char *value)
{
    static const char *const DROPPED[] = {"update", "DefaultPlayerSlotFlags", "StatsID", "Test",
                                          PICKER_ORDER};
    for (gsize i = 0; i < G_N_ELEMENTS(DROPPED); i++)
        if (caseless_equal(attribute, DROPPED[i]))
            return NULL;
    return caseless_equal(attribute, "name") ? new_name_of(clone, clone->record) : value;
}

static const char *copy_value(const XmbNode *node, const char *attribute, const char *value,
                              gpointer data)
{
    Clone *clone = data;
    const Record *record = clone->record;
    if (node == record->node)
        return attribute ? copy_own_attribute(clone, attribute, value) : value;
    /* A tech with a button is one that players research. */
    if (record == clone->source && record->kind == SCHEMA_TECH && clone->options->at &&
        node->parent == record->node && !attribute) {
        if (caseless_equal(node->name, "Status"))
            return "OBTAINABLE";
        if (caseless_equal(node->name, "Flag") &&
            (caseless_equal(value, "Shadow") || caseless_equal(value, "Unobtainable")))
            return NULL;
    }
    /* No tech makes the copy of a squad, so it lists the members that its source has in play. */
    if (record == clone->source && record->kind == SCHEMA_SQUAD && !attribute &&
        caseless_equal(node->parent->name, "Units")) {
        const Record *listed = tables_find(clone->tables, SCHEMA_OBJECT, value);
        const char *copy = listed ? new_name_of(clone, squad_member(record, listed)) : NULL;
        return copy ? copy : value;
    }
    const EraSchemaField *field =
        era_schema_field(schema_game_file(record->shown.file->key), node, NULL);
    g_free(clone->value);
    clone->value =
        schema_renamed(field, node, attribute, rename_part, &(Renaming){clone->renames, node});
    return clone->value ? clone->value : value;
}

/* The `_update` file where the game has one: it is small, and the main table stays the game's. */
static const EraFile *table_for(const Tables *tables, const Record *record)
{
    const EraFile *last = record->shown.file;
    const char *name;
    for (guint i = 0; (name = era_schema_kind_file(schema_kind_info(record->kind), i)); i++)
        last = tables_file(tables, name) ? tables_file(tables, name) : last;
    return last;
}

static gboolean copy_record(Clone *clone, const Record *record, GError **error)
{
    if (record->kind == SCHEMA_OBJECT && !copy_tactics(clone, record, error))
        return FALSE;
    clone->record = record;
    g_autoptr(XmbDocument) copy = copy_element(record->node, copy_value, clone);
    g_clear_pointer(&clone->value, g_free);
    XmbNode *root = xmb_document_root(copy);
    gboolean is_leader = record->kind == SCHEMA_LEADER;
    if (record == clone->source && clone->title_id && !schema_name_id(root))
        xmb_document_append(copy, root, is_leader ? "NameID" : "DisplayNameID", clone->title_id);
    if (is_leader) {
        g_autofree char *order =
            g_strdup_printf("%d", picker_make_room(clone->changes, clone->tables, record));
        xmb_document_add_attribute(copy, root, PICKER_ORDER, order);
    }
    const EraFile *file = table_for(clone->tables, record);
    const XmbDocument *table = era_file_document(file, error);
    if (table)
        changes_insert(clone->changes, file, xmb_document_root(table), NULL, root);
    return table != NULL;
}

static void say_what_was_added(const Clone *clone)
{
    changes_log(clone->changes, "Added the %s %s, a copy of %s.",
                schema_kind_info(clone->source->kind)->noun, new_name_of(clone, clone->source),
                record_label(clone->source));
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 1; i < clone->family->len; i++) {
        const Record *record = clone->family->pdata[i];
        g_string_append_printf(list, "%sthe %s %s", i > 1 ? ", " : "",
                               schema_kind_info(record->kind)->noun, new_name_of(clone, record));
    }
    if (list->len > 0)
        changes_log(clone->changes, "With it came %s.", list->str);
}

/* A tech that needs one of the copied techs, and was not copied itself, knows nothing of the copy.
 */
static void say_what_follows_only_the_source(const Clone *clone)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < clone->family->len; i++) {
        const List *users = &((const Record *)clone->family->pdata[i])->links->needed_by;
        for (guint user = 0; user < users->len; user++) {
            const Record *tech = users->pdata[user];
            if (!new_name_of(clone, tech) && !tech->links->needs_one)
                g_string_append_printf(list, "%s%s", list->len ? ", " : "", record_label(tech));
        }
    }
    if (list->len > 0)
        changes_say(clone->changes, "These need %s, and the copy does not unlock them: %s.",
                    record_label(clone->source), list->str);
}

static void say_what_is_left(const Clone *clone)
{
    const Record *source = clone->source;
    say_what_follows_only_the_source(clone);
    g_autoptr(GPtrArray) stages = stages_of(source, FALSE);
    if (stages->len > 1 && !new_name_of(clone, stages->pdata[1]))
        changes_say(clone->changes, "Its upgrade turns it into the game's own %s.",
                    record_label(stages->pdata[1]));
    if (source->kind == SCHEMA_LEADER)
        changes_say(clone->changes, "The computer player's scripts know leaders by name, so how "
                                    "they play this one is not known.");
    else if (clone->options->at)
        changes_say(clone->changes, "The computer player will not use it.");
    else if (source->kind == SCHEMA_TECH && tech_is_automatic(source))
        changes_say(clone->changes, "It activates itself, as its source does, so the effects count "
                                    "twice until you change one of the two.");
    else if (source->offered)
        changes_say(clone->changes, "No building offers it yet.");
}

static gboolean add_records(Clone *clone, EraTask *task, GError **error)
{
    g_autoptr(StringEdits) strings = string_edits_new(clone->changes);
    if (!add_strings(clone, strings, error))
        return FALSE;
    say_what_was_added(clone);
    for (guint i = 0; i < clone->family->len; i++)
        if (!copy_record(clone, clone->family->pdata[i], error))
            return FALSE;
    return string_edits_apply(strings, task, error);
}

static gboolean add_entries(const Clone *clone, EraTask *task, GError **error)
{
    g_autoptr(Renames) by_type = renames_new();
    for (guint i = 0; i < clone->family->len; i++) {
        const Record *record = clone->family->pdata[i];
        for (const XmbNode *type = xmb_node_child(record->node, "ObjectType"); type;
             type = xmb_node_next(type, "ObjectType"))
            if (caseless_equal(type->text, record->shown.name) &&
                tables_find(clone->tables, SCHEMA_OBJECT_TYPE, type->text))
                renames_add(by_type, record->kind, type->text, type->text);
    }
    EntryCounts counts = {0};
    if (!entries_copy(clone->changes, clone->renames, by_type, &counts, task, error))
        return FALSE;
    if (counts.effects + counts.icons + counts.others > 0)
        changes_log(clone->changes,
                    "Copied for it: effects of techs %u, icons %u, other entries %u.",
                    counts.effects, counts.icons, counts.others);
    return TRUE;
}

static gboolean add_button(const Clone *clone, EraTask *task, GError **error)
{
    const EraCloneOptions *options = clone->options;
    SchemaKind kind = clone->source->kind;
    const EraSlotEdit edit = {
        .building = options->at,
        .position = options->has_position ? options->position : ERA_SLOT_ANY,
        .action = kind == SCHEMA_SQUAD  ? ERA_SLOT_TRAIN
                  : kind == SCHEMA_TECH ? ERA_SLOT_RESEARCH
                                        : ERA_SLOT_BUILD,
        .target = new_name_of(clone, clone->source),
        .add = TRUE,
    };
    g_autoptr(EraSlotChange) change = era_changes_set_slot(clone->changes, &edit, task, error);
    return change != NULL;
}

static gboolean check_request(const Record *source, const EraCloneOptions *options, GError **error)
{
    gboolean is_unit = source->kind == SCHEMA_SQUAD || source->kind == SCHEMA_OBJECT;
    const char *noun = schema_kind_info(source->kind)->noun;
    if (!is_unit && source->kind != SCHEMA_TECH && source->kind != SCHEMA_LEADER)
        return fail(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                    "only a squad, an object, a tech or a leader can be cloned, and no %s", noun);
    if (options->at && source->kind == SCHEMA_LEADER)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "a leader has no button in a building");
    if (options->own_visual && !is_unit)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "a %s has no look to copy", noun);
    return TRUE;
}

gboolean era_changes_clone(EraChanges *changes, const char *kind, const char *name,
                           const char *new_name, const EraCloneOptions *options, EraTask *task,
                           GError **error)
{
    static const EraCloneOptions defaults = {0};
    options = options ? options : &defaults;
    g_autoptr(EraData) data = lookup_data(changes, task, error);
    const Record *source = data ? lookup_record(data, kind, name, error) : NULL;
    if (!source || !check_request(source, options, error))
        return FALSE;
    g_autoptr(Renames) renames = renames_new();
    g_autoptr(GPtrArray) family = family_plan(data->tables, source, new_name, renames, error);
    if (!family)
        return FALSE;

    const char *title = options->title && *options->title ? options->title : new_name;
    Clone clone = {changes, options, data->tables, source, title, family, renames};
    changes_suggest_title(changes, "Make %s from %s", title, record_label(source));
    if (!add_records(&clone, task, error) || !add_entries(&clone, task, error) ||
        (options->own_visual &&
         !era_mod_own_look(changes, schema_kind_info(source->kind)->word, new_name, task, error)) ||
        (options->at && !add_button(&clone, task, error)))
        return FALSE;
    say_what_is_left(&clone);
    return TRUE;
}
