#include "pages/edit/lookup.h"

#include "widgets/page.h"

#include <string.h>

/* What follows a place tells its meaning, too. That lies in its record, or in a small file. */
#define LINES_AHEAD 2000

Lookup *lookup_new(GuiEditor *editor, const GtkTextIter *place)
{
    GtkWidget *page = editor ? gtk_widget_get_ancestor(GTK_WIDGET(editor), GUI_TYPE_PAGE) : NULL;
    GameState *state = page ? gui_page_state(page) : NULL;
    if (!state || !gui_editor_is_ready(editor) || !gui_editor_is_xml(editor))
        return NULL;
    int line = gtk_text_iter_get_line(place);
    Lookup *lookup = g_new(Lookup, 1);
    *lookup = (Lookup){
        .state = game_state_ref(state),
        .path = g_strdup(gui_editor_path(editor)),
        .text = text_copy_get(gui_editor_copy(editor), line + LINES_AHEAD),
        .line = (guint)line,
        .index = (guint)gtk_text_iter_get_line_index(place),
    };
    return lookup;
}

void lookup_free(gpointer data)
{
    Lookup *lookup = data;
    g_free(lookup->names);
    g_clear_pointer(&lookup->data, era_data_free);
    g_clear_pointer(&lookup->game, era_game_free);
    g_free(lookup->name);
    spot_free(lookup->spot);
    g_bytes_unref(lookup->text);
    g_free(lookup->path);
    game_state_unref(lookup->state);
    g_free(lookup);
}

static gsize find_offset(const Lookup *lookup)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(lookup->text, &size);
    int offset = 0;
    for (guint line = 0; line < lookup->line; line++) {
        int end = 0;
        int next = 0;
        pango_find_paragraph_boundary(text + offset, (int)size - offset, &end, &next);
        offset += next;
    }
    return MIN((gsize)offset + lookup->index, size);
}

void lookup_run(Lookup *lookup)
{
    Spot *spot = lookup->spot =
        spot_find(g_bytes_get_data(lookup->text, NULL), find_offset(lookup));
    const EraSchemaFile *file = era_schema_file(lookup->path);
    if (!spot->node)
        return;
    lookup->parent = spot->node->parent ? era_schema_field(file, spot->node->parent, NULL) : NULL;
    lookup->element = era_schema_field(file, spot->node, NULL);
    lookup->field = era_schema_field(file, spot->node, spot->attribute);
}

const EraData *lookup_data(Lookup *lookup, EraTask *task)
{
    const GameState *state = lookup->state;
    if (lookup->game || !state->game)
        return lookup->data;
    const EraMod *mod = era_snapshot_mod_of_file(state->snapshot, lookup->path, &lookup->name);
    g_autoptr(EraWorkspace) workspace =
        era_workspace_with_mod(state->workspace, mod ? mod->folder : NULL);
    lookup->game = era_workspace_game(workspace, ERA_VIEW_MOD, task, NULL);
    lookup->data = lookup->game ? era_data_load(lookup->game, task, NULL) : NULL;
    if (!lookup->data) {
        g_clear_pointer(&lookup->game, era_game_free);
        lookup->game = era_game_ref(state->game);
        lookup->data = era_data_load(lookup->game, task, NULL);
    }
    return lookup->data;
}

const EraName *lookup_names(Lookup *lookup, EraTask *task)
{
    const Spot *spot = lookup->spot;
    gboolean is_value = spot->kind == SPOT_VALUE || spot->kind == SPOT_TEXT;
    if (!lookup->names && is_value && lookup->field && lookup->field->refers &&
        lookup_data(lookup, task))
        lookup->names = era_data_names(lookup->data, lookup->field->refers,
                                       lookup->name ? lookup->name : lookup->path, spot->node);
    return lookup->names;
}

const EraName *lookup_target(Lookup *lookup, EraTask *task)
{
    const EraName *names = lookup_names(lookup, task);
    return names ? era_names_find(names, lookup->field->refers, lookup->spot->word) : NULL;
}
