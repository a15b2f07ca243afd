#include "merge/load.h"

#include "base/name.h"
#include "core/task.h"
#include "game/base.h"
#include "game/merge-state.h"
#include "game/origin.h"
#include "merge/namesakes.h"
#include "merge/strings.h"
#include "merge/tree.h"
#include <era/documents.h>
#include <era/file-names.h>

static void edit_free(gpointer edit)
{
    if (edit)
        parsed_clear(&((Edit *)edit)->parsed);
    g_free(edit);
}

Loading loading_new(const Target *target, const EraGame *game, EraTask *task)
{
    Loading loading = {target->pair, game, task};
    for (guint file = 0; file < PAIR; file++) {
        const Target *own = target->pair[file];
        const EraFile *original = own ? target_original(own, game) : NULL;
        /* A copy of a map's file makes the file known on all maps, so it is compared only where
         * another mod's version does that too. */
        if (own && !original && own->inputs->len > 1)
            original = era_game_find_in_maps(game, own->name);
        if (own && own->forked_from)
            original = era_file_original(era_game_find(game, own->forked_from, NULL));
        loading.originals[file] = (Parsed){original, .is_read = !original};
        loading.edits[file] = g_ptr_array_new_with_free_func(edit_free);
    }
    return loading;
}

void loading_clear(Loading *loading)
{
    for (guint file = 0; file < PAIR; file++) {
        parsed_clear(&loading->originals[file]);
        g_ptr_array_unref(loading->edits[file]);
    }
}

gboolean loading_is_mounted(const Loading *loading, guint file)
{
    const EraFile *original = loading->originals[file].file;
    return original && original->layer->index != G_MAXUINT && !loading->targets[file]->forked_from;
}

Edit *loading_find(const Loading *loading, guint file, guint mod)
{
    const GPtrArray *edits = loading->edits[file];
    for (guint i = edits->len; i-- > 0;) {
        Edit *edit = edits->pdata[i];
        if (merge_descends_from(loading->targets[MAIN_FILE]->merge, mod, edit->mod))
            return edit;
    }
    return NULL;
}

const XmbNode *loading_root(const Loading *loading, guint file, guint mod)
{
    const Edit *edit = loading_find(loading, file, mod);
    return edit && edit->parsed.root ? edit->parsed.root : loading->originals[file].root;
}

/* One mod's file, and the version that it was made from if that is not the present one. */
typedef struct {
    Edit *edit; /* NULL if there is none, or it changes nothing */
    EraFile *kept;
    Parsed origin;
} Candidate;

static void candidate_clear(Candidate *candidate)
{
    edit_free(candidate->edit);
    parsed_clear(&candidate->origin);
    file_free(candidate->kept);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Candidate, candidate_clear)

/* Sets `untouched` to whether `edit` is a copy of one of the game's versions. */
static gboolean is_of_game(Loading *loading, guint file, Edit *edit, gboolean *untouched,
                           GError **error)
{
    Parsed *original = &loading->originals[file];
    if (!parsed_compare(&edit->parsed, original, untouched, error))
        return FALSE;
    for (const EraFile *below = original->file->below; below && !*untouched; below = below->below) {
        g_auto(Parsed) hidden = {below};
        if (!parsed_compare(&edit->parsed, &hidden, untouched, error))
            return FALSE;
        if (*untouched && loading_is_mounted(loading, file))
            task_note_kind(loading->task, ERA_SEVERITY_INFO, "outdated-copy",
                           "%s: is left out: it is an untouched copy from %s, and would undo %s",
                           edit->parsed.file->path, below->layer->name,
                           original->file->layer->name);
    }
    return TRUE;
}

static gboolean is_untouched(Loading *loading, guint file, Candidate *candidate,
                             gboolean *untouched, GError **error)
{
    const Target *target = loading->targets[file];
    Edit *edit = candidate->edit;
    /* The object names its copy, whatever is in it. */
    if (target->forked_from && target_input_of(target, edit->mod))
        return TRUE;
    if (candidate->kept)
        return parsed_compare(&edit->parsed, &candidate->origin, untouched, error);
    const Edit *inherited = loading_find(loading, file, edit->mod);
    g_auto(Parsed) of_base = {inherited ? inherited->parsed.file : NULL};
    if (of_base.file && !parsed_compare(&edit->parsed, &of_base, untouched, error))
        return FALSE;
    gboolean is_last_chance = !loading_is_mounted(loading, file) &&
                              loading->edits[file]->len == 0 &&
                              target_input(target, target->inputs->len - 1)->mod == edit->mod;
    return *untouched || !loading->originals[file].file || is_last_chance ||
           is_of_game(loading, file, edit, untouched, error);
}

/* A file that was made from a hidden version differs from the game's by the modder's changes and by
 * the game's own update, undone. Only the first are meant. */
static void find_hidden_origin(const Loading *loading, guint file, Candidate *candidate)
{
    const EraFile *original = loading->originals[file].file;
    const EraFile *own = candidate->edit->parsed.file;
    if (!loading_is_mounted(loading, file) || !original->below ||
        loading_find(loading, file, candidate->edit->mod))
        return;
    const EraFile *origin = origin_guess(own, original, "");
    if (origin == original)
        return;
    candidate->origin = (Parsed){origin};
    task_note_kind(loading->task, ERA_SEVERITY_INFO, "outdated-copy",
                   "%s: was made from the version in %s, so its changes are made to the one in %s",
                   own->path, origin->layer->name, original->layer->name);
}

static gboolean rename_in(const Target *target, guint mod, XmbDocument *document)
{
    gboolean has_strings =
        merge_rename_strings(merge_mod(target->merge, mod), target->key, document);
    return namesakes_rename(target->merge, mod, target->key, document) || has_strings;
}

static gboolean read_edit(Loading *loading, guint file, Candidate *candidate, GError **error)
{
    const Target *target = loading->targets[file];
    Edit *edit = candidate->edit;
    /* Nothing looks into a picture that only one mod has. */
    if (target->inputs->len == 1 && !era_name_is_data(edit->parsed.file->name))
        return TRUE;
    if (!parsed_read(&edit->parsed, error))
        return FALSE;
    if (!edit->parsed.owned)
        return TRUE;
    era_task_note_document(loading->task, edit->parsed.file->path, edit->parsed.owned);
    edit->rewritten = rename_in(target, edit->mod, edit->parsed.owned);
    if (!candidate->kept)
        find_hidden_origin(loading, file, candidate);
    if (candidate->origin.file && !parsed_read(&candidate->origin, error))
        return FALSE;
    if (candidate->kept && candidate->origin.owned)
        rename_in(target, edit->mod, candidate->origin.owned);
    return parsed_read(&loading->originals[file], error);
}

static Input *find_borrowed(const Target *target, guint mod)
{
    for (guint i = 0; i < target->borrowed->len; i++)
        if (g_array_index(target->borrowed, Input, i).mod == mod)
            return &g_array_index(target->borrowed, Input, i);
    return NULL;
}

static gboolean read_candidate(Loading *loading, guint file, guint mod, Candidate *candidate,
                               GError **error)
{
    const Target *target = loading->targets[file];
    Input *own = target ? target_input_of(target, mod) : NULL;
    Input *input = own || !target ? own : find_borrowed(target, mod);
    if (!input)
        return TRUE;
    /* One beyond the limit is refused below, before it is read. */
    gboolean is_too_large =
        era_name_is_document(input->file->name) && input->file->size > XMB_MAX_DOCUMENT_SIZE;
    if (era_name_is_data(input->file->name) && !is_too_large &&
        !(input->digest = merge_digest(input->file, error)))
        return FALSE;
    const MergeMod *owner = merge_mod(target->merge, mod);
    g_autofree char *name = name_without_ending(input->file->name, ".xmb");
    candidate->kept = owner->parent != NO_MOD ? base_origin(owner->mod->folder, name) : NULL;
    candidate->origin = (Parsed){candidate->kept};
    candidate->edit = g_new(Edit, 1);
    *candidate->edit =
        (Edit){mod, {input->file}, .is_borrowed = !g_str_equal(input->file->key, target->key)};

    gboolean untouched = FALSE;
    if (!is_untouched(loading, file, candidate, &untouched, error))
        return FALSE;
    input->counts = !untouched;
    if (untouched)
        edit_free(g_steal_pointer(&candidate->edit));
    return untouched || read_edit(loading, file, candidate, error);
}

/* Makes the mod's changes to the present versions, where it made them to older ones. */
static gboolean carry_over(const Loading *loading, guint mod, Candidate *const *candidates,
                           GError **error)
{
    const Target *target = loading->targets[MAIN_FILE];
    Carrying files;
    gboolean outdated = FALSE;
    for (guint file = 0; file < PAIR; file++) {
        const Candidate *candidate = candidates[file];
        const XmbNode *own = candidate->edit ? candidate->edit->parsed.root : NULL;
        const XmbNode *origin = own ? candidate->origin.root : NULL;
        files.current[file] = loading_root(loading, file, mod);
        files.old[file] = origin ? origin : files.current[file];
        files.edited[file] = own ? own : files.current[file];
        outdated = outdated ||
                   (origin && files.current[file] && !xmb_node_same(origin, files.current[file]) &&
                    tree_can_merge(target->name, origin, own) &&
                    tree_can_merge(target->name, origin, files.current[file]));
    }
    XmbDocument *carried[PAIR] = {NULL, NULL};
    gboolean done = !outdated || tree_carry(target->key, &files, (Judge){0}, carried, error);
    for (guint file = 0; file < PAIR; file++) {
        g_autoptr(XmbDocument) document = carried[file];
        Edit **edit = &candidates[file]->edit;
        if (!done || !document || (*edit && !(*edit)->parsed.root) ||
            (files.edited[file] && xmb_node_same(xmb_document_root(document), files.edited[file])))
            continue;
        *edit = *edit ? *edit : g_memdup2(&(Edit){mod}, sizeof(Edit));
        (*edit)->rewritten = TRUE;
        parsed_replace(&(*edit)->parsed, g_steal_pointer(&document));
    }
    return done;
}

gboolean loading_add_mod(Loading *loading, guint mod, GError **error)
{
    g_auto(Candidate) main_file = {0};
    g_auto(Candidate) update_file = {0};
    Candidate *const candidates[PAIR] = {&main_file, &update_file};
    for (guint file = 0; file < PAIR; file++)
        if (!read_candidate(loading, file, mod, candidates[file], error))
            return FALSE;
    if (!carry_over(loading, mod, candidates, error))
        return FALSE;
    for (guint file = 0; file < PAIR; file++)
        if (candidates[file]->edit)
            g_ptr_array_add(loading->edits[file], g_steal_pointer(&candidates[file]->edit));
    return TRUE;
}
