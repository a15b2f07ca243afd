/* Makes the corrections that a check has found. */
#include <era/fix.h>

#include "base/fail.h"
#include "base/name.h"
#include "data/check/findings.h"
#include "edit/changes.h"

#include <string.h>
#include <xmb/edit.h>
#include <xmb/end-tags.h>

/* A file that gets its right name is checked for the first time, and so is the inside of an
 * element. Nothing nests deeper than this. */
#define MOST_ROUNDS 8

static void correct(XmbEditor *editor, const XmbNode *node, const Fix *fix)
{
    if (fix->kind == FIX_SET && fix->attribute)
        xmb_editor_set_attribute(editor, node, fix->attribute, fix->value);
    else if (fix->kind == FIX_SET)
        xmb_editor_set_text(editor, node, fix->value);
    else if (fix->kind == FIX_RENAME)
        xmb_editor_rename(editor, node, fix->attribute, fix->value);
    else if (fix->kind == FIX_REMOVE)
        xmb_editor_remove(editor, node);
    else
        xmb_editor_mend_end_tag(editor, node);
}

/* Whether the element is still what the check saw, should the text have changed since. */
static gboolean is_as_found(const XmbNode *node, const Finding *finding)
{
    const Fix *fix = &finding->fix;
    const char *value = fix->attribute ? xmb_node_attribute(node, fix->attribute) : node->text;
    switch (fix->kind) {
    case FIX_SET:
        return g_strcmp0(value, finding->shown.name) == 0;
    case FIX_RENAME:
        return fix->attribute ? value != NULL : strcmp(node->name, finding->shown.name) == 0;
    case FIX_REMOVE:
        return node->parent && node->line == finding->shown.line;
    default:
        return strcmp(node->name, fix->value) == 0;
    }
}

/* Whether one of the corrections writes the element's end tag, or removes it. */
static gboolean settles_end_tag(const GPtrArray *findings, const GPtrArray *elements,
                                const XmbNode *node)
{
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        const Fix *fix = &finding->fix;
        const XmbNode *own = elements->pdata[finding->element];
        const XmbNode *above = node;
        while (fix->kind == FIX_REMOVE && above && above != own)
            above = above->parent;
        if (above == own && fix->kind != FIX_SET && !(fix->kind == FIX_RENAME && fix->attribute))
            return TRUE;
    }
    return FALSE;
}

static GBytes *apply(GBytes *text, const GPtrArray *findings, gboolean all_end_tags, GError **error)
{
    const EraFile *file = ((const Finding *)findings->pdata[0])->shown.file;
    const char *name = file->path ? file->path : file->name;
    g_autoptr(XmbEditor) editor = xmb_editor_new(text, name, error);
    if (!editor)
        return NULL;
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    XmbNode *root = xmb_document_root(xmb_editor_document(editor));
    for (XmbNode *node = root; node; node = xmb_node_walk(node, root))
        g_ptr_array_add(elements, node);
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (finding->element >= elements->len ||
            !is_as_found(elements->pdata[finding->element], finding))
            return fail_null(error, ERA_ERROR, ERA_ERROR_CONFLICT,
                             "%s: has changed since it was checked; check it again", name);
        correct(editor, elements->pdata[finding->element], &finding->fix);
    }
    for (guint i = 0; all_end_tags && i < elements->len; i++)
        if (!settles_end_tag(findings, elements, elements->pdata[i]))
            xmb_editor_mend_end_tag(editor, elements->pdata[i]);
    return xmb_editor_finish(editor, error);
}

/* `text` with the corrections of `findings`, which are of one file. Where several end tags are
 * misnamed, mending one can leave the others unreadable, and then all are mended. */
static GBytes *corrected(GBytes *text, const GPtrArray *findings, GError **error)
{
    g_autoptr(GError) failure = NULL;
    GBytes *result = apply(text, findings, FALSE, &failure);
    if (g_error_matches(failure, XMB_ERROR, XMB_ERROR_MALFORMED))
        return apply(text, findings, TRUE, error);
    if (failure)
        g_propagate_error(error, g_steal_pointer(&failure));
    return result;
}

GBytes *era_check_fix_text(const EraCheck *check, guint index, GBytes *text, GError **error)
{
    const Finding *finding = era_check_fix_label(check, index) ? check_finding(check, index) : NULL;
    if (!finding || finding->fix.kind == FIX_MOVE_FILE)
        return fail_null(error, ERA_ERROR, ERA_ERROR_UNSUPPORTED,
                         "this finding has no correction in the text");
    g_autoptr(GPtrArray) findings = g_ptr_array_new();
    g_ptr_array_add(findings, (gpointer)finding);
    return corrected(text, findings, error);
}

typedef struct {
    EraChanges *changes;
    const EraFinding *wanted; /* the one finding to correct, or NULL for all */
    guint count;
} Job;

static gboolean is_wanted(const Job *job, const EraFinding *finding)
{
    const EraFinding *wanted = job->wanted;
    return !wanted || (job->count == 0 && strcmp(wanted->file->key, finding->file->key) == 0 &&
                       wanted->line == finding->line && strcmp(wanted->rule, finding->rule) == 0 &&
                       strcmp(wanted->name, finding->name) == 0);
}

static void say(Job *job, const EraCheck *check, guint index)
{
    const EraFinding *finding = &check->findings[index];
    const char *label = era_check_fix_label(check, index);
    changes_say(job->changes, "%s, line %u: %c%s.", finding->file->name, finding->line,
                g_ascii_tolower(*label), label + 1);
    if (job->wanted)
        changes_suggest_title(job->changes, "%s", label);
    job->count++;
}

/* It never takes the place of another file. */
static gboolean move_file(Job *job, const EraCheck *check, guint index, GError **error)
{
    const Finding *finding = check_finding(check, index);
    const EraFile *file = finding->shown.file;
    g_autofree char *path = changes_spell(job->changes, file->layer->path, finding->fix.value);
    for (guint i = 0; era_changes_file(job->changes, i); i++)
        if (strcmp(era_changes_file(job->changes, i)->path, path) == 0)
            return TRUE;
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return TRUE;
    say(job, check, index);
    g_autoptr(GBytes) bytes = era_file_read(file, error);
    return bytes && era_changes_write(job->changes, path, bytes, NULL, error) &&
           era_changes_write(job->changes, file->path, NULL, bytes, error);
}

/* The findings from `first` up to `end` are those of one file. One correction of an element's tags
 * at a time is safe, and the next round makes the others. */
static gboolean fix_file(Job *job, const EraCheck *check, guint first, guint end, GError **error)
{
    g_autoptr(GPtrArray) findings = g_ptr_array_new();
    g_autoptr(GHashTable) touched = g_hash_table_new(NULL, NULL);
    for (guint i = first; i < end; i++) {
        const Finding *finding = check_finding(check, i);
        if (finding->fix.kind == FIX_MOVE_FILE && is_wanted(job, &finding->shown)) {
            guint before = job->count;
            if (!move_file(job, check, i, error))
                return FALSE;
            if (job->count > before)
                return TRUE;
        }
    }
    /* Where the two tags differ, the start tag may be the misspelt one, so end tags come last. */
    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = first; i < end; i++) {
            const Finding *finding = check_finding(check, i);
            FixKind kind = finding->fix.kind;
            if (!kind || kind == FIX_MOVE_FILE || (kind == FIX_END_TAG) != pass ||
                !is_wanted(job, &finding->shown) ||
                !g_hash_table_add(touched, GUINT_TO_POINTER(finding->element + 1)))
                continue;
            g_ptr_array_add(findings, (gpointer)finding);
            say(job, check, i);
        }
    }
    if (findings->len == 0)
        return TRUE;
    const EraFile *file = check->findings[first].file;
    g_autoptr(GBytes) before = era_file_read(file, error);
    g_autoptr(GBytes) after = before ? corrected(before, findings, error) : NULL;
    return after && era_changes_write(job->changes, file->path, after, before, error);
}

static gboolean fix_round(Job *job, const EraCheckOptions *options, EraTask *task, GError **error)
{
    const EraGame *game = era_changes_game(job->changes, task, error);
    g_autoptr(EraCheck) check = game ? era_check_game(game, options, task, error) : NULL;
    for (guint first = 0, end = 0; check && first < check->n_findings; first = end) {
        while (end < check->n_findings && check->findings[end].file == check->findings[first].file)
            end++;
        if (!fix_file(job, check, first, end, error))
            return FALSE;
    }
    return check && changes_apply(job->changes, error);
}

gboolean era_changes_fix(EraChanges *changes, const EraCheckOptions *options, guint *count,
                         EraTask *task, GError **error)
{
    EraCheckOptions narrowed = {.rules = options ? options->rules : NULL,
                                .only = options ? options->only : NULL};
    Job job = {changes};
    for (guint round = 0, before = 0; round < MOST_ROUNDS; round++, before = job.count) {
        g_autoptr(GError) failure = NULL;
        if (!fix_round(&job, &narrowed, task, &failure)) {
            /* A pattern may have named only a file that has since been renamed. */
            if (round > 0 && g_error_matches(failure, ERA_ERROR, ERA_ERROR_NOT_FOUND))
                break;
            g_propagate_error(error, g_steal_pointer(&failure));
            return FALSE;
        }
        if (job.count == before)
            break;
    }
    if (job.count)
        changes_suggest_title(changes, "Correct %u mistake%s", job.count,
                              job.count == 1 ? "" : "s");
    if (count)
        *count = job.count;
    return TRUE;
}

gboolean era_changes_fix_finding(EraChanges *changes, const EraFinding *finding, EraTask *task,
                                 GError **error)
{
    Job job = {changes, finding};
    return fix_round(&job, NULL, task, error) &&
           (job.count > 0 ||
            fail(error, ERA_ERROR, ERA_ERROR_NOT_FOUND,
                 "%s:%u: the saved file has no such mistake that can be corrected; check it again",
                 finding->file->name, finding->line));
}
