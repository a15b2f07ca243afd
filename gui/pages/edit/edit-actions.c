#include "pages/edit/edit-private.h"

#include "core/object.h"
#include "jobs/edit-jobs.h"
#include "jobs/file-jobs.h"
#include "pages/edit/guide.h"
#include "widgets/dialogs.h"

static GtkTextBuffer *current_buffer(GuiEditPage *self)
{
    return GTK_TEXT_BUFFER(gui_code_view_buffer(gui_editor_code(edit_current(self))));
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_page_submit(self, gui_editor_save(edit_current(self)));
}

static void on_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_text_buffer_undo(current_buffer(self));
}

static void on_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_text_buffer_redo(current_buffer(self));
}

static void on_replace(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_search_bar_open(gui_editor_search_bar(edit_current(self)), SEARCH_REPLACE);
}

static void on_go_to_line(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_search_bar_open(gui_editor_search_bar(edit_current(self)), SEARCH_LINE);
}

static void on_find_next(GSimpleAction *action, GVariant *forward, gpointer self)
{
    gui_search_bar_step(gui_editor_search_bar(edit_current(self)), g_variant_get_boolean(forward));
}

static void on_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    guide_request(edit_current(self), GUIDE_HELP);
}

static void on_definition(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_share_all_text(self);
    guide_request(edit_current(self), GUIDE_DEFINITION);
}

static void on_form(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_share_all_text(self);
    guide_request(edit_current(self), GUIDE_FORM);
}

static void on_fix(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gui_fix_bar_apply(gui_editor_fix_bar(edit_current(self)));
}

static void on_reveal(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    request_with_path(self, "win.reveal", gui_editor_path(edit_current(self)));
}

static void on_close(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiEditPage *self = data;
    adw_tab_view_close_page(self->tabs, adw_tab_view_get_selected_page(self->tabs));
}

static AdwTabView *tabs_of(GuiEditor *editor)
{
    return ADW_TAB_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(editor), ADW_TYPE_TAB_VIEW));
}

static void on_removed(GuiEditor *editor, GuiJob *job)
{
    AdwTabView *tabs = tabs_of(editor);
    if (tabs && job->state == JOB_DONE)
        adw_tab_view_close_page(tabs, adw_tab_view_get_page(tabs, GTK_WIDGET(editor)));
}

/* The editor may see the file go before the job ends, and then takes its text for unsaved. */
static void on_removed_saved(GuiEditor *editor, GuiJob *job)
{
    if (job->state == JOB_DONE)
        gtk_text_buffer_set_modified(GTK_TEXT_BUFFER(gui_code_view_buffer(gui_editor_code(editor))),
                                     FALSE);
}

static void on_remove(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *path = gui_editor_path(edit_current(self));
    GuiJob *job =
        edit_mod_of(self, edit_current(self)) ? job_remove_from_mod(path) : job_trash(path);
    if (!gui_editor_is_unsaved(edit_current(self)))
        signal_follow(job, "finished", on_removed_saved, edit_current(self));
    signal_follow(job, "finished", on_removed, edit_current(self));
    gui_page_submit(self, job);
}

static const GActionEntry entries[] = {
    {"save", on_save},
    {"undo", on_undo},
    {"redo", on_redo},
    {"replace", on_replace},
    {"go-to-line", on_go_to_line},
    {"find-next", on_find_next, "b"},
    {"help", on_help},
    {"definition", on_definition},
    {"form", on_form},
    {"fix", on_fix},
    {"reveal", on_reveal},
    {"remove", on_remove},
    {"trash", on_remove},
    {"close", on_close},
};

void edit_update_actions(GuiEditPage *self)
{
    GuiEditor *editor = edit_current(self);
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        gboolean enabled = editor != NULL;
        if (entries[i].activate == on_save)
            enabled = editor && gui_editor_is_unsaved(editor);
        else if (entries[i].activate == on_form)
            enabled = editor && edit_is_worked_on(self, editor);
        else if (entries[i].activate == on_remove)
            enabled &= !edit_mod_of(self, editor) == g_str_equal(entries[i].name, "trash");
        actions_enable(self->actions, entries[i].name, enabled);
    }
}

void edit_add_actions(GuiEditPage *self)
{
    self->actions = actions_attach(self, "edit", entries, G_N_ELEMENTS(entries));
    edit_update_actions(self);
}

static void finish_closing(GuiEditor *editor, gboolean closes)
{
    AdwTabView *tabs = tabs_of(editor);
    adw_tab_view_close_page_finish(tabs, adw_tab_view_get_page(tabs, GTK_WIDGET(editor)), closes);
}

/* The tab stays if saving failed. */
static void on_saved(GuiEditor *editor)
{
    finish_closing(editor, !gui_editor_is_unsaved(editor));
}

static void on_answer(GuiEditor *editor, const char *response)
{
    if (!g_str_equal(response, "save")) {
        finish_closing(editor, g_str_equal(response, "discard"));
        return;
    }
    GuiJob *job = gui_editor_save(editor);
    signal_follow(job, "finished", on_saved, editor);
    gui_page_submit(gtk_widget_get_ancestor(GTK_WIDGET(editor), GUI_TYPE_PAGE), job);
}

gboolean edit_on_close_tab(GuiEditPage *self, AdwTabPage *tab)
{
    GuiEditor *editor = GUI_EDITOR(adw_tab_page_get_child(tab));
    if (!gui_editor_is_unsaved(editor))
        return GDK_EVENT_PROPAGATE;
    g_autofree char *name = g_filename_display_basename(gui_editor_path(editor));
    AdwMessageDialog *dialog = question_about_unsaved(self, name);
    signal_follow(dialog, "response", on_answer, editor);
    gtk_window_present(GTK_WINDOW(dialog));
    return GDK_EVENT_STOP;
}
