/* Whose file an editor has. */
#include "pages/edit/edit-private.h"

#include "core/object.h"
#include "core/words.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

#define OWNER_LABEL "owner-label"

void edit_show_owner(GuiEditPage *self)
{
    GuiEditor *editor = edit_current(self);
    if (!editor)
        return;
    GtkWidget *label = g_object_get_data(G_OBJECT(editor), OWNER_LABEL);
    if (!label) {
        label = label_new(NULL, "padded");
        gtk_widget_add_css_class(label, "warning");
        gtk_box_prepend(GTK_BOX(editor), label);
        g_object_set_data(G_OBJECT(editor), OWNER_LABEL, label);
    }
    const EraMod *mod = edit_is_worked_on(self, editor) ? NULL : edit_mod_of(self, editor);
    g_autofree char *title = mod ? g_utf8_make_valid(mod->title, -1) : NULL;
    g_autofree char *text =
        mod ? g_strdup_printf("This file belongs to “%s”. Saving changes that mod.", title) : NULL;
    label_show(GTK_LABEL(label), text);
}

/* Each response but "cancel" is a source's path. */
static void on_source_chosen(GuiEditPage *self, const char *response)
{
    if (!g_str_equal(response, "cancel"))
        gui_edit_page_open(self, response, 0);
}

gboolean edit_lead_to_sources(GuiEditPage *self, const char *path)
{
    const GameState *state = gui_page_state(self);
    g_autofree char *name = NULL;
    const EraMod *mod =
        state && state->mods ? era_snapshot_mod_of_file(state->snapshot, path, &name) : NULL;
    g_autofree const EraMod **sources =
        mod ? era_mod_list_sources(state->mods, mod->folder, name) : NULL;
    if (!sources)
        return FALSE;
    AdwMessageDialog *dialog = question_new(self, "This File Is Merged",
                                            "It is made anew from your mods whenever they change. "
                                            "Edit the file of one of them instead.",
                                            "_Cancel");
    for (const EraMod **source = sources; *source; source++) {
        gboolean exists = FALSE;
        g_autofree char *own = era_mod_path((*source)->folder, name, &exists, NULL);
        g_autofree char *title = words_label((*source)->title);
        g_autofree char *label = g_strdup_printf("Open in “%s”", title);
        if (own && exists)
            question_add(dialog, own, label, ADW_RESPONSE_DEFAULT);
    }
    signal_follow(dialog, "response", on_source_chosen, self);
    gtk_window_present(GTK_WINDOW(dialog));
    return TRUE;
}
