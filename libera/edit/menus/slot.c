/* Putting a button into a slot of a building's menu, and taking buttons out. */
#include <era/menus.h>

#include "base/fail.h"
#include "data/menu.h"
#include "edit/lookup.h"
#include "edit/menus/stages.h"
#include "edit/menus/usable.h"

static const struct {
    const char *type;
    const char *verb;
} ACTIONS[] = {
    [ERA_SLOT_TRAIN] = {"TrainSquad", "trains"},
    [ERA_SLOT_RESEARCH] = {"Research", "researches"},
    [ERA_SLOT_BUILD] = {"BuildOther", "builds"},
};

typedef struct {
    EraChanges *changes;
    const EraSlotEdit *edit;
    const Tables *tables;
    GPtrArray *stages;
    const Record *building;
    const Record *target; /* NULL to clear */
    const char *type;
    guint position;
    GPtrArray *leaving; /* the first stage's commands that go */
    GStrvBuilder *enabled_in;
} Job;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->stages, g_ptr_array_unref);
    g_ptr_array_unref(job->leaving);
    g_strv_builder_unref(job->enabled_in);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

static const XmbNode *find_wanted(const Job *job, const Record *stage, guint position)
{
    return job->target ? slot_find(stage, position, job->type, job->target->shown.name) : NULL;
}

static gboolean choose_slot(Job *job, GError **error)
{
    const EraSlotEdit *edit = job->edit;
    const XmbNode *replaced = NULL;
    if (edit->replace && !(replaced = slot_find_named(job->tables, job->building, edit->position,
                                                      edit->replace, error)))
        return FALSE;
    const XmbNode *anchor = replaced ? replaced : find_wanted(job, job->building, edit->position);
    job->position = edit->position != ERA_SLOT_ANY ? edit->position
                    : anchor                       ? (guint)menu_position(anchor)
                                                   : slot_first_free(job->building);
    if (job->position == ERA_SLOT_ANY)
        return fail_kind(error, ERA_ERROR, ERA_ERROR_CONFLICT, "menu-full",
                         "every slot of %s has a button. Choose one to share, or clear one first",
                         job->building->shown.name);
    const XmbNode *wanted = find_wanted(job, job->building, job->position);
    for (const XmbNode *node = NULL; (node = slot_next(job->building, job->position, node));)
        if (node != wanted && (replaced ? node == replaced : !edit->add))
            g_ptr_array_add(job->leaving, (gpointer)node);
    return TRUE;
}

/* After the slot's commands, or else after all of them. */
static void insert_command(const Job *job, const Record *stage, guint position)
{
    const XmbNode *after = NULL;
    guint among = slot_next(stage, position, NULL) ? position : ERA_SLOT_ANY;
    for (const XmbNode *node = NULL; (node = slot_next(stage, among, node));)
        after = node;
    g_autoptr(XmbDocument) addition = xmb_document_new("Command");
    XmbNode *command = xmb_document_root(addition);
    xmb_document_set_text(addition, command, job->target->shown.name);
    xmb_document_add_attribute(addition, command, "Type", job->type);
    xmb_document_add_attribute(addition, command, "Position",
                               (const char[]){(char)('0' + position), '\0'});
    changes_insert(job->changes, stage->shown.file, stage->node, after, command);
}

static char *describe_content(const Job *job)
{
    if (!job->target)
        return g_strdup("holds nothing");
    const EraRecord *target = &job->target->shown;
    const char *verb = ACTIONS[job->edit->action].verb;
    return target->display_name
               ? g_strdup_printf("%s %s (%s)", verb, target->display_name, target->name)
               : g_strdup_printf("%s %s", verb, target->name);
}

static void change_first_stage(const Job *job)
{
    const Record *building = job->building;
    const XmbNode *wanted = find_wanted(job, building, job->position);
    if (job->target && !wanted)
        insert_command(job, building, job->position);
    g_autoptr(GString) gone = g_string_new(NULL);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const XmbNode *node = NULL; (node = slot_next(building, job->position, node));) {
        gboolean leaves = g_ptr_array_find(job->leaving, node, NULL);
        GString *list = leaves ? gone : kept;
        if (leaves)
            changes_remove(job->changes, building->shown.file, node);
        if (node != wanted)
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", menu_command_name(node));
    }
    g_autofree char *content = describe_content(job);
    if (!gone->len && (wanted || !job->target))
        changes_say(job->changes, "Slot %u of %s %s already.", job->position, building->shown.name,
                    content);
    else if (!job->target && kept->len)
        changes_say(job->changes, "Slot %u of %s no longer has %s.", job->position,
                    building->shown.name, gone->str);
    else
        changes_log(job->changes, "Slot %u of %s now %s%s%s%s%s.", job->position,
                    building->shown.name, content, gone->len ? ", in place of " : "", gone->str,
                    kept->len ? ", and shares it with " : "", kept->str);
}

/* It loses only what the first stage loses. Where it has a button of its own in that slot, such as
 * its next upgrade, the new one takes a free slot. */
static void change_later_stage(const Job *job, const Record *stage)
{
    gboolean changed = FALSE;
    gboolean has_own = FALSE;
    for (const XmbNode *node = NULL; (node = slot_next(stage, job->position, node));) {
        const XmbNode *twin =
            slot_find(job->building, job->position, menu_command_type(node), node->text);
        gboolean leaves = twin && twin != find_wanted(job, job->building, job->position) &&
                          g_ptr_array_find(job->leaving, twin, NULL);
        if (leaves)
            changes_remove(job->changes, stage->shown.file, node);
        changed |= leaves;
        has_own |= !twin;
    }
    guint position =
        has_own && slot_first_free(stage) != ERA_SLOT_ANY ? slot_first_free(stage) : job->position;
    if (job->target && !find_wanted(job, stage, ERA_SLOT_ANY)) {
        insert_command(job, stage, position);
        changes_log(job->changes, "Its later stage %s has it in slot %u%s.", stage->shown.name,
                    position, has_own && position == job->position ? ", which it shares" : "");
    } else if (changed) {
        changes_log(job->changes, "Its later stage %s was changed too.", stage->shown.name);
    }
}

static const Record *namesake(const EraData *data, const Record *record)
{
    return tables_find(data->tables, record->kind, record->shown.name);
}

/* Returns the tables as they are in the end. */
static EraData *make_usable(const Job *job, EraTask *task, GError **error)
{
    g_autoptr(EraData) data =
        changes_apply(job->changes, error) ? lookup_data(job->changes, task, error) : NULL;
    if (!data || !job->target)
        return g_steal_pointer(&data);
    gboolean changed = FALSE;
    for (guint i = 0; i < job->stages->len; i++) {
        const Record *stage = namesake(data, job->stages->pdata[i]);
        if (usable_by_nobody(data->tables, stage, namesake(data, job->target)))
            changed |= usable_unhide(job->changes, stage, namesake(data, job->target));
    }
    if (changed) {
        era_data_free(g_steal_pointer(&data));
        if (!changes_apply(job->changes, error) || !(data = lookup_data(job->changes, task, error)))
            return NULL;
    }
    const Record *building = namesake(data, job->building);
    const Record *target = namesake(data, job->target);
    if (!job->edit->force && usable_by_nobody(data->tables, building, target) &&
        !usable_fail(building, target, error))
        return NULL;
    return g_steal_pointer(&data);
}

static char **find_unreachable(const Job *job, const EraData *after)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GString) list = g_string_new(NULL);
    for (SchemaKind kind = SCHEMA_OBJECT; kind <= SCHEMA_TECH; kind++) {
        const GPtrArray *records = job->tables->in_order[kind];
        for (guint i = 0; !after->tables->reach_unknown && i < records->len; i++) {
            const Record *record = records->pdata[i];
            gboolean is_stage =
                kind == SCHEMA_OBJECT && record->reached && menu_is_building(record);
            if (is_stage ? namesake(after, record)->reached
                         : !record->offered || namesake(after, record)->offered)
                continue;
            g_strv_builder_add(names, record->shown.name);
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", record_label(record));
            if (record->shown.display_name)
                g_string_append_printf(list, " (%s)", record->shown.name);
        }
    }
    if (list->len > 0)
        changes_say(job->changes, "No leader can get these any more: %s.", list->str);
    return g_strv_builder_end(names);
}

static EraSlotChange *describe_change(const Job *job, const EraData *after, guint first_message)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; era_changes_file(job->changes, i); i++)
        g_strv_builder_add(paths, era_changes_file(job->changes, i)->path);
    g_autoptr(GStrvBuilder) replaced = g_strv_builder_new();
    for (guint i = 0; i < job->leaving->len; i++)
        g_strv_builder_add(replaced, menu_command_name(job->leaving->pdata[i]));
    EraSlotChange *change = g_new(EraSlotChange, 1);
    *change = (EraSlotChange){.paths = g_strv_builder_end(paths),
                              .replaced = g_strv_builder_end(replaced),
                              .enabled_in = g_strv_builder_end(job->enabled_in),
                              .unreachable = find_unreachable(job, after)};
    change->messages = g_strdupv((char **)era_changes_messages(job->changes) + first_message);
    return change;
}

static gboolean check_edit(const EraSlotEdit *edit, GError **error)
{
    gboolean clears = edit->action == ERA_SLOT_CLEAR;
    g_return_val_if_fail((gsize)edit->action < G_N_ELEMENTS(ACTIONS), FALSE);
    if (!clears && !edit->target)
        return fail(error, ERA_ERROR, ERA_ERROR_INVALID, "name a squad or a tech for the slot");
    return (edit->position == ERA_SLOT_ANY && (!clears || edit->replace)) ||
           slot_check_position(edit->position, error);
}

EraSlotChange *era_changes_set_slot(EraChanges *changes, const EraSlotEdit *edit, EraTask *task,
                                    GError **error)
{
    g_autoptr(EraData) data = check_edit(edit, error) ? lookup_data(changes, task, error) : NULL;
    if (!data)
        return NULL;
    g_auto(Job) job = {.changes = changes,
                       .edit = edit,
                       .tables = data->tables,
                       .building = lookup_record(data, "object", edit->building, error),
                       .type = ACTIONS[edit->action].type,
                       .leaving = g_ptr_array_new(),
                       .enabled_in = g_strv_builder_new()};
    if (job.building && job.type)
        job.target = lookup_record(data, schema_kind_info(schema_command_kind(job.type))->word,
                                   edit->target, error);
    if (!job.building || (job.type && !job.target) || !choose_slot(&job, error))
        return NULL;

    guint first_message = g_strv_length((char **)era_changes_messages(changes));
    if (job.target)
        changes_suggest_title(changes, "Offer %s at %s", record_label(job.target),
                              record_label(job.building));
    changes_suggest_title(changes, "Remove a button of %s", record_label(job.building));
    job.stages = stages_of(job.building, edit->this_stage);
    change_first_stage(&job);
    for (guint i = 1; i < job.stages->len; i++)
        change_later_stage(&job, job.stages->pdata[i]);
    if (job.target && job.target->kind != SCHEMA_TECH)
        usable_enable(changes, job.tables, job.stages, job.target, job.enabled_in);
    g_autoptr(EraData) after = make_usable(&job, task, error);
    return after ? describe_change(&job, after, first_message) : NULL;
}

EraSlotChange *era_slot_set(const char *game, const char *mod, const char *building, guint position,
                            EraSlotAction action, const char *target, EraTask *task, GError **error)
{
    g_autoptr(EraWorkspace) workspace =
        era_workspace_new(&(EraWorkspaceOptions){.game = game, .mod = mod});
    g_autoptr(EraChanges) changes =
        slot_check_position(position, error) ? era_changes_begin(workspace, error) : NULL;
    const EraSlotEdit edit = {building, position, action, target};
    g_autoptr(EraSlotChange) change =
        changes ? era_changes_set_slot(changes, &edit, task, error) : NULL;
    return change && era_changes_commit(changes, task, error) ? g_steal_pointer(&change) : NULL;
}

void era_slot_change_free(EraSlotChange *change)
{
    if (!change)
        return;
    g_strfreev(change->paths);
    g_strfreev(change->replaced);
    g_strfreev(change->enabled_in);
    g_strfreev(change->messages);
    g_strfreev(change->unreachable);
    g_free(change);
}
