/* Setting one slot of a building's menu in a mod. */
#include "base/fail.h"
#include "base/name.h"
#include "core/task.h"
#include "data/factions.h"
#include "data/menu.h"
#include "system/os.h"
#include "system/output.h"

#include <xmb/edit.h>

/* A table that is being changed. */
typedef struct {
    const EraFile *file;
    XmbEditor *editor;
    GBytes *result;
} Edit;

typedef struct {
    const Tables *tables;
    const Record *building;
    int position;
    const char *type;     /* of the new command; NULL to clear the slot */
    const Record *target; /* likewise */
    GPtrArray *edits;
    GStrvBuilder *paths;
    GStrvBuilder *replaced;
    GStrvBuilder *enabled_in;
    GStrvBuilder *messages;
    EraTask *task;
} Job;

static void edit_free(gpointer data)
{
    Edit *edit = data;
    xmb_editor_free(edit->editor);
    g_bytes_unref(edit->result);
    g_free(edit);
}

static void job_clear(Job *job)
{
    g_ptr_array_unref(job->edits);
    g_strv_builder_unref(job->paths);
    g_strv_builder_unref(job->replaced);
    g_strv_builder_unref(job->enabled_in);
    g_strv_builder_unref(job->messages);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, job_clear)

G_GNUC_PRINTF(2, 3) static void say(Job *job, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(job->messages, message);
}

static XmbEditor *editor_for(Job *job, const EraFile *file, GError **error)
{
    for (guint i = 0; i < job->edits->len; i++) {
        const Edit *edit = job->edits->pdata[i];
        if (edit->file == file)
            return edit->editor;
    }
    /* The mod's own XMB stays one; what is copied from an archive becomes XML. */
    g_autoptr(GBytes) bytes =
        file->path ? era_file_read(file, error) : era_file_read_xml(file, error);
    XmbEditor *editor =
        bytes ? xmb_editor_new(bytes, file->path ? file->path : file->name, error) : NULL;
    if (editor)
        g_ptr_array_add(job->edits, g_memdup2(&(Edit){file, editor, NULL}, sizeof(Edit)));
    return editor;
}

/* The element of `record` in the editor of its file, which goes to `editor`. */
static const XmbNode *edit_record(Job *job, const Record *record, XmbEditor **editor,
                                  GError **error)
{
    const EraFile *file = record->shown.file;
    *editor = editor_for(job, file, error);
    if (!*editor)
        return NULL;
    const SchemaFile *schema = schema_game_file(file->key);
    const XmbNode *root = xmb_document_root(xmb_editor_document(*editor));
    for (const XmbNode *node = root->first_child; node; node = node->next)
        if (caseless_equal(schema_key(schema, node, NULL), record->shown.name) &&
            !schema_is_skipped(schema, node))
            return node;
    return fail_null(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                     "%s: another program has just changed the file; try again",
                     file->path ? file->path : file->name);
}

static gboolean enable_in(Job *job, const Record *tech, GError **error)
{
    XmbEditor *editor = NULL;
    const XmbNode *node = edit_record(job, tech, &editor, error);
    if (!node)
        return FALSE;
    g_autoptr(XmbDocument) addition = enabling_effect_new(job->target);
    const XmbNode *new_effects = xmb_document_root(addition);
    const XmbNode *effects = xmb_node_child(node, new_effects->name);
    if (effects)
        xmb_editor_insert(editor, effects, NULL, new_effects->first_child);
    else
        xmb_editor_insert(editor, node, NULL, new_effects);
    g_strv_builder_add(job->enabled_in, tech->shown.name);
    return TRUE;
}

static gboolean enable_squad(Job *job, GError **error)
{
    const Tables *tables = job->tables;
    if (!job->building->factions)
        say(job, "%s belongs to no faction, so no tech was changed.", job->building->shown.name);
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < tables->factions->len; i++) {
        if (!faction_is_in(job->building->factions & ~job->target->factions, i))
            continue;
        const Record *tech = faction_tech(tables, i);
        if (g_hash_table_add(changed, (gpointer)tech) && !enable_in(job, tech, error))
            return FALSE;
        say(job, "%s could not train %s, so the tech %s now enables it.",
            record_label(faction_civ(tables, i)), job->target->shown.name, tech->shown.name);
    }
    return TRUE;
}

static void warn_if_hidden(const Job *job)
{
    for (guint i = 0; i < job->tables->factions->len; i++) {
        const Record *tech = faction_tech(job->tables, i);
        if (faction_is_in(job->building->factions, i) &&
            tech_hides_command(tech, job->building, job->target))
            task_note(
                job->task, ERA_SEVERITY_WARNING,
                "the tech %s hides %s in %s with a CommandEnable effect, so the slot shows it "
                "only once another tech turns it on",
                tech->shown.name, job->target->shown.name, job->building->shown.name);
    }
}

static gboolean is_wanted(const Job *job, const XmbNode *command)
{
    return job->target && caseless_equal(menu_command_type(command), job->type) &&
           caseless_equal(command->text, job->target->shown.name);
}

typedef struct {
    const XmbNode *wanted; /* the first command in the slot that is as asked */
    const XmbNode *first;  /* in the slot */
    const XmbNode *last;   /* of all commands */
    guint count;           /* in the slot */
} SlotSurvey;

static SlotSurvey survey_slot(const Job *job, const XmbNode *object)
{
    SlotSurvey survey = {0};
    for (const XmbNode *node = xmb_node_child(object, "Command"); node;
         node = xmb_node_next(node, "Command")) {
        survey.last = node;
        if (menu_position(node) != job->position)
            continue;
        if (survey.count++ == 0)
            survey.first = node;
        if (!survey.wanted && is_wanted(job, node))
            survey.wanted = node;
    }
    return survey;
}

static void insert_command(const Job *job, XmbEditor *editor, const XmbNode *object,
                           const XmbNode *after)
{
    g_autoptr(XmbDocument) addition = xmb_document_new("Command");
    XmbNode *command = xmb_document_root(addition);
    xmb_document_set_text(addition, command, job->target->shown.name);
    xmb_document_add_attribute(addition, command, "Type", job->type);
    xmb_document_add_attribute(addition, command, "Position",
                               (const char[]){(char)('0' + job->position), '\0'});
    xmb_editor_insert(editor, object, after, command);
}

/* Returns what left the slot, as a list for people. */
static char *replace_commands(Job *job, XmbEditor *editor, const XmbNode *object)
{
    SlotSurvey survey = survey_slot(job, object);
    if (job->target && !survey.wanted)
        insert_command(job, editor, object, survey.first ? survey.first : survey.last);
    GString *gone = g_string_new(NULL);
    for (const XmbNode *node = survey.first; node; node = node->next) {
        if (node == survey.wanted || menu_position(node) != job->position)
            continue;
        const char *name = menu_command_name(node);
        g_strv_builder_add(job->replaced, name);
        g_string_append_printf(gone, "%s%s", gone->len ? ", " : "", name);
        xmb_editor_remove(editor, node);
    }
    return g_string_free(gone, FALSE);
}

static char *describe_content(const Job *job)
{
    if (!job->target)
        return g_strdup("holds nothing");
    const EraRecord *target = &job->target->shown;
    const char *verb = schema_command_kind(job->type) == SCHEMA_SQUAD ? "trains" : "researches";
    return target->display_name
               ? g_strdup_printf("%s %s (%s)", verb, target->display_name, target->name)
               : g_strdup_printf("%s %s", verb, target->name);
}

static gboolean change_slot(Job *job, GError **error)
{
    const char *building = job->building->shown.name;
    g_autofree char *content = describe_content(job);
    SlotSurvey survey = survey_slot(job, job->building->node);
    if (job->target ? survey.wanted && survey.count == 1 : survey.count == 0) {
        say(job, "Slot %d of %s %s already.", job->position, building, content);
        return TRUE;
    }
    XmbEditor *editor = NULL;
    const XmbNode *object = edit_record(job, job->building, &editor, error);
    if (!object)
        return FALSE;
    g_autofree char *gone = replace_commands(job, editor, object);
    say(job, "Slot %d of %s now %s%s%s.", job->position, building, content,
        *gone ? ", in place of " : "", gone);
    return TRUE;
}

static gboolean save_edit(Job *job, const Edit *edit, const char *mod, GError **error)
{
    const EraFile *file = edit->file;
    g_autofree char *path =
        file->path ? g_strdup(file->path) : era_mod_path(mod, file->key, NULL, error);
    OutputFlags flags = OUTPUT_FLUSH | (file->path ? OUTPUT_REPLACE : OUTPUT_DEFAULT);
    if (!path || !output_save_bytes(path, edit->result, flags, error))
        return FALSE;
    g_strv_builder_add(job->paths, path);
    if (!file->path)
        say(job, "Copied %s into the mod.", name_last_part(file->key));
    return TRUE;
}

/* The techs go first: cut short after them, the mod has a spare effect and no dead command. */
static gboolean save_edits(Job *job, const char *mod, GError **error)
{
    for (guint i = 0; i < job->edits->len; i++) {
        Edit *edit = job->edits->pdata[i];
        edit->result = xmb_editor_finish(edit->editor, error);
        if (!edit->result)
            return FALSE;
        if (edit->file->path && !os_can_replace(edit->file->path))
            return os_fail(error, edit->file->path, "change the file");
    }
    if (!task_advance(job->task, 0, error))
        return FALSE;
    for (guint i = job->edits->len; i > 0; i--)
        if (!save_edit(job, job->edits->pdata[i - 1], mod, error))
            return FALSE;
    return TRUE;
}

static gboolean run_job(Job *job, const char *building, EraSlotAction action, const char *target,
                        GError **error)
{
    job->building = tables_require(job->tables, SCHEMA_OBJECT, building, error);
    if (!job->building)
        return FALSE;
    if (action == ERA_SLOT_CLEAR)
        return change_slot(job, error);
    job->type = action == ERA_SLOT_TRAIN ? "TrainSquad" : "Research";
    job->target = tables_require(job->tables, schema_command_kind(job->type), target, error);
    if (!job->target || !change_slot(job, error))
        return FALSE;
    warn_if_hidden(job);
    return action != ERA_SLOT_TRAIN || enable_squad(job, error);
}

EraSlotChange *era_slot_set(const char *game, const char *mod, const char *building, guint position,
                            EraSlotAction action, const char *target, EraTask *task, GError **error)
{
    if (position >= ERA_MENU_SLOTS)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "there is no slot %u: a menu has the slots 0 to %d", position,
                         ERA_MENU_SLOTS - 1);
    if (action != ERA_SLOT_CLEAR && !target)
        return fail_null(error, ERA_ERROR, ERA_ERROR_INVALID,
                         "name a squad or a tech for the slot");
    g_auto(GStrv) levels = era_mod_levels(mod, error);
    if (!levels)
        return NULL;

    /* The mod is listed and read under the lock, so that two changes at once both count. */
    G_GNUC_UNUSED g_autoptr(OsLock) lock = os_lock_folder(levels[0]);
    EraGameOptions options = {.folder = game, .mods = (const char *const[]){mod, NULL}};
    g_autoptr(EraGame) opened = era_game_open(&options, task, error);
    g_autoptr(EraData) data = opened ? era_data_load(opened, task, error) : NULL;
    if (!data)
        return NULL;
    g_auto(Job) job = {.tables = data->tables,
                       .position = (int)position,
                       .edits = g_ptr_array_new_with_free_func(edit_free),
                       .paths = g_strv_builder_new(),
                       .replaced = g_strv_builder_new(),
                       .enabled_in = g_strv_builder_new(),
                       .messages = g_strv_builder_new(),
                       .task = task};
    if (!run_job(&job, building, action, target, error) || !save_edits(&job, mod, error))
        return NULL;

    EraSlotChange *change = g_new(EraSlotChange, 1);
    *change = (EraSlotChange){.paths = g_strv_builder_end(job.paths),
                              .replaced = g_strv_builder_end(job.replaced),
                              .enabled_in = g_strv_builder_end(job.enabled_in),
                              .messages = g_strv_builder_end(job.messages)};
    return change;
}

void era_slot_change_free(EraSlotChange *change)
{
    if (!change)
        return;
    g_strfreev(change->paths);
    g_strfreev(change->replaced);
    g_strfreev(change->enabled_in);
    g_strfreev(change->messages);
    g_free(change);
}
