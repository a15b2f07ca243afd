/* Merging the mods' versions of one file. */
#include "core/task.h"
#include "game/origin.h"
#include "merge/plan.h"
#include "merge/rules.h"
#include "merge/summary.h"
#include "schema/schema.h"

static gboolean is_mounted(const EraFile *file)
{
    return file->layer->index != G_MAXUINT;
}

/* Sets `untouched` to whether `edit` is a copy of one of the game's versions. */
static gboolean is_untouched(Target *target, Edit *edit, gboolean *untouched, EraTask *task,
                             GError **error)
{
    if (!content_compare(&edit->content, &target->base, untouched, error))
        return FALSE;
    const EraFile *winner = &target->original->file;
    for (const EraFile *file = winner->below; file && !*untouched; file = file->below) {
        g_autoptr(Blob) blob = blob_new_file(file);
        g_auto(Content) hidden = {0};
        if (!content_load(&hidden, blob, error) ||
            !content_compare(&edit->content, &hidden, untouched, error))
            return FALSE;
        if (*untouched && is_mounted(winner))
            task_note(task, ERA_SEVERITY_WARNING,
                      "%s: is left out: it is an untouched copy from %s, and would undo %s",
                      edit->blob->label, file->layer->name, winner->layer->name);
    }
    return TRUE;
}

static gboolean edits_same(Edit *a, Edit *b, gboolean *same, GError **error)
{
    if (!a->rewritten && !b->rewritten)
        return content_compare(&a->content, &b->content, same, error);
    *same = a->content.document && b->content.document &&
            xmb_node_same(xmb_document_root(a->content.document),
                          xmb_document_root(b->content.document));
    return TRUE;
}

static gboolean all_edits_same(const Target *target, gboolean *same, GError **error)
{
    *same = TRUE;
    for (guint i = 1; *same && i < target->edits->len; i++)
        if (!edits_same(target_edit(target, 0), target_edit(target, i), same, error))
            return FALSE;
    return TRUE;
}

static gboolean can_merge(const Target *target, const Edit *edit)
{
    const XmbDocument *base = target->base.document;
    const XmbDocument *edited = edit->content.document;
    return base && edited && !schema_is_indivisible(target->name) &&
           g_ascii_strcasecmp(xmb_document_root(base)->name, xmb_document_root(edited)->name) == 0;
}

/* A file that was made from a hidden version differs from the game's by the modder's changes and by
 * the game's own update, undone. Only the first should compete with other mods. */
static gboolean rebase(const Target *target, Edit *edit, const EraFile *ancestor, GError **error)
{
    g_autoptr(XmbDocument) old = era_file_read_document(ancestor, error);
    if (!old)
        return FALSE;
    const XmbNode *versions[] = {xmb_document_root(target->base.document),
                                 xmb_document_root(edit->content.document)};
    XmbCompareOptions rules = compare_rules_for(target->name, versions[0]);
    XmbDocument *rebased =
        xmb_node_merge(xmb_document_root(old), versions, 2, &rules, NULL, NULL, error);
    if (!rebased)
        return FALSE;
    xmb_document_free(edit->content.document);
    edit->content.document = rebased;
    edit->rewritten = TRUE;
    return TRUE;
}

static gboolean handle_old_edits(const Target *target, EraTask *task, GError **error)
{
    const EraFile *winner = &target->original->file;
    gboolean alone = TRUE;
    if (winner->below && !all_edits_same(target, &alone, error))
        return FALSE;
    for (guint i = 0; i < target->edits->len; i++) {
        Edit *edit = target_edit(target, i);
        const EraFile *ancestor =
            can_merge(target, edit) ? origin_guess(&edit->blob->file, winner, "") : winner;
        if (ancestor == winner)
            continue;
        task_note(task, ERA_SEVERITY_WARNING, "%s: seems to be made from the version in %s, %s %s",
                  edit->blob->label, ancestor->layer->name,
                  alone ? "and so undoes what is new in"
                        : "so its changes to that are merged into the version in",
                  winner->layer->name);
        if (!alone && !rebase(target, edit, ancestor, error))
            return FALSE;
    }
    return TRUE;
}

gboolean target_load(Target *target, const EraGame *game, EraTask *task, GError **error)
{
    const EraFile *mounted = era_file_original(era_game_find(game, target->name, NULL));
    /* A copy of a map's file makes the file known on all maps, so it is left out only where another
     * mod's version does that too. */
    const EraFile *original =
        mounted || target->edits->len < 2 ? mounted : era_game_find_in_maps(game, target->name);
    if (original) {
        target->original = blob_new_file(original);
        if (!content_load(&target->base, target->original, error))
            return FALSE;
    }

    for (guint i = 0; i < target->edits->len;) {
        Edit *edit = target_edit(target, i);
        gboolean untouched = FALSE;
        gboolean spare = mounted || (original && target->edits->len > 1);
        if (!content_load(&edit->content, edit->blob, error) ||
            (spare && !is_untouched(target, edit, &untouched, task, error)))
            return FALSE;
        if (untouched) {
            g_array_remove_index(target->edits, i);
            continue;
        }
        if (content_document(&edit->content))
            task_note_encoding(task, edit->blob->label, edit->content.document);
        else if (edit->content.malformed)
            task_note_error(task, ERA_SEVERITY_WARNING, edit->content.malformed);
        i++;
    }

    if (original && (target->edits->len > 0 || target->update || target->is_update))
        content_document(&target->base);
    return !mounted || handle_old_edits(target, task, error);
}

static gboolean take_document(Target *target, const XmbDocument *document, GError **error)
{
    target->outcome = document;
    gboolean mounted = target->original && is_mounted(&target->original->file);
    if (mounted && target->base.document &&
        xmb_node_same(xmb_document_root(document), xmb_document_root(target->base.document)))
        return TRUE;
    g_autoptr(GBytes) xml = xmb_document_write(document, XMB_FORMAT_XML, error);
    if (!xml) {
        g_prefix_error(error, "%s: cannot be merged: ", target->name);
        return FALSE;
    }
    target->result = blob_new_bytes(target->name, xml);
    return TRUE;
}

/* A file that only one mod changes goes in byte for byte, with its comments. */
static gboolean take_edit(Target *target, const Edit *edit, GError **error)
{
    if (edit->rewritten)
        return take_document(target, edit->content.document, error);
    target->outcome = edit->content.document;
    target->result = blob_new_path(edit->blob->name, edit->blob->file.path, error);
    return target->result != NULL;
}

static gboolean report_lost_file(Target *target, Edit *loser, Edit *winner, GError **error)
{
    gboolean same = FALSE;
    if (!edits_same(loser, winner, &same, error))
        return FALSE;
    if (same)
        return TRUE;
    g_autofree char *game = target->original ? summary_size(target->original->file.size) : NULL;
    g_autofree char *lost = summary_size(loser->blob->file.size);
    g_autofree char *won = summary_size(winner->blob->file.size);
    conflict_add(target, ERA_CONFLICT_FILE, "", game, (ConflictSide){loser->mod, lost},
                 (ConflictSide){winner->mod, won});
    return TRUE;
}

gboolean target_combine(Target *target, GError **error)
{
    guint count = target->edits->len;
    target->outcome = target->base.document;
    if (count == 0)
        return TRUE;
    Edit *last = target_edit(target, count - 1);

    g_autofree const XmbNode **versions = g_new(const XmbNode *, count);
    g_autofree guint *mods = g_new(guint, count);
    guint n_versions = 0;
    gboolean agree = TRUE;
    for (guint i = 0; i < count; i++) {
        Edit *edit = target_edit(target, i);
        if (can_merge(target, edit) && can_merge(target, last)) {
            mods[n_versions] = edit->mod;
            versions[n_versions++] = xmb_document_root(edit->content.document);
            if (agree && edit != last && !edits_same(edit, last, &agree, error))
                return FALSE;
        } else if (edit != last && !report_lost_file(target, edit, last, error)) {
            return FALSE;
        }
    }
    if (agree)
        return take_edit(target, last, error);

    const XmbNode *base = xmb_document_root(target->base.document);
    XmbCompareOptions rules = compare_rules_for(target->name, base);
    ConflictScope scope = {target, mods};
    target->merged =
        xmb_node_merge(base, versions, n_versions, &rules, conflict_add_from_tree, &scope, error);
    return target->merged && take_document(target, target->merged, error);
}

void target_unload(Target *target)
{
    g_array_set_size(target->edits, 0);
    content_clear(&target->base);
    g_clear_pointer(&target->original, blob_free);
    g_clear_pointer(&target->merged, xmb_document_free);
    target->outcome = NULL;
}
