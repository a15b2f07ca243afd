#include "pages/edit/edit-private.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/edit/completion.h"
#include "pages/edit/guide.h"
#include "pages/edit/marks.h"
#include "system/os.h"

#define PAUSE_MS 500

G_DEFINE_FINAL_TYPE(GuiEditPage, gui_edit_page, GUI_TYPE_PAGE)

static GuiEditor *editor_at(GuiEditPage *self, int index)
{
    if (index >= adw_tab_view_get_n_pages(self->tabs))
        return NULL;
    return GUI_EDITOR(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, index)));
}

GuiEditor *edit_current(GuiEditPage *self)
{
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);
    return tab ? GUI_EDITOR(adw_tab_page_get_child(tab)) : NULL;
}

guint gui_edit_page_count_unsaved(GuiEditPage *self)
{
    guint count = 0;
    for (int i = 0; editor_at(self, i); i++)
        count += gui_editor_is_unsaved(editor_at(self, i)) ? 1 : 0;
    return count;
}

void gui_edit_page_save_all(GuiEditPage *self)
{
    for (int i = 0; editor_at(self, i); i++) {
        if (gui_editor_is_unsaved(editor_at(self, i)))
            gui_page_submit(self, gui_editor_save(editor_at(self, i)));
    }
}

/* Lays an editor's text over its file, so that the other pages see it. NULL takes it away. */
static void share_text(GuiEditPage *self, GuiEditor *editor, GBytes *text)
{
    era_workspace_set_unsaved(gui_session_workspace(gui_page_session(self)),
                              gui_editor_path(editor), text);
}

void edit_share_all_text(GuiEditPage *self)
{
    for (int i = 0; editor_at(self, i); i++) {
        if (!gui_editor_is_unsaved(editor_at(self, i)))
            continue;
        g_autoptr(GBytes) text = gui_editor_copy_text(editor_at(self, i));
        share_text(self, editor_at(self, i), text);
    }
}

const EraMod *edit_mod_of(GuiEditPage *self, GuiEditor *editor)
{
    const GameState *state = gui_page_state(self);
    return state && editor
               ? era_snapshot_mod_of_file(state->snapshot, gui_editor_path(editor), NULL)
               : NULL;
}

gboolean edit_is_worked_on(GuiEditPage *self, GuiEditor *editor)
{
    const EraMod *mod = edit_mod_of(self, editor);
    const EraMod *edited = mod ? gui_page_state(self)->snapshot->mod : NULL;
    return edited && g_str_equal(mod->folder, edited->folder);
}

void gui_edit_page_save_mod(GuiEditPage *self)
{
    for (int i = 0; editor_at(self, i); i++) {
        if (edit_is_worked_on(self, editor_at(self, i)) &&
            gui_editor_is_unsaved(editor_at(self, i)))
            gui_page_submit(self, gui_editor_save(editor_at(self, i)));
    }
}

static void checked(gpointer owner, gpointer data, const GError *error)
{
    GuiEditPage *self = owner;
    ModReport *report = data;
    gui_report_panel_show(self->report, report, error);
    if (error)
        return;
    marks_show(gui_editor_code(edit_current(self)), report->findings, report->path);
    gui_fix_bar_offer(gui_editor_fix_bar(edit_current(self)), report);
}

static gboolean copy_and_check(gpointer data)
{
    static const WorkKind kind = {mod_report_run, checked, mod_report_free};
    GuiEditPage *self = data;
    GuiEditor *editor = edit_current(self);
    if (text_copy_advance(gui_editor_copy(editor)))
        return G_SOURCE_CONTINUE;
    self->pause = 0;
    g_autoptr(GBytes) text = gui_editor_copy_text(editor);
    share_text(self, editor, gui_editor_is_unsaved(editor) ? text : NULL);
    work_start(&self->checking, &kind, self,
               mod_report_of_text(gui_page_state(self), gui_editor_path(editor), text,
                                  gui_editor_is_xml(editor)));
    return G_SOURCE_REMOVE;
}

static void start_check(gpointer data)
{
    GuiEditPage *self = data;
    GuiEditor *editor = edit_current(self);
    gboolean ready = editor && gui_editor_is_ready(editor) && gui_page_state(self);
    /* After drawing, but not behind the highlighting of the whole file. */
    self->pause = ready ? g_idle_add_full(GDK_PRIORITY_REDRAW + 3, copy_and_check, self, NULL) : 0;
}

static void check_after(GuiEditPage *self, guint delay)
{
    work_cancel(&self->checking);
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_once(delay, start_check, self);
}

static void show_title(GuiEditPage *self, GuiEditor *editor)
{
    g_autofree char *name = g_filename_display_basename(gui_editor_path(editor));
    g_autofree char *title = g_strconcat(gui_editor_is_unsaved(editor) ? "• " : "", name, NULL);
    adw_tab_page_set_title(adw_tab_view_get_page(self->tabs, GTK_WIDGET(editor)), title);
}

static void on_editor_changed(GuiEditPage *self, GuiEditor *editor)
{
    show_title(self, editor);
    if (!gui_editor_is_unsaved(editor))
        share_text(self, editor, NULL);
    if (editor != edit_current(self))
        return;
    edit_update_actions(self);
    check_after(self, gui_editor_is_unsaved(editor) ? PAUSE_MS : 0);
}

static void on_tab_selected(GuiEditPage *self)
{
    GuiEditor *editor = edit_current(self);
    gtk_stack_set_visible_child_name(self->stack, editor ? "tabs" : "empty");
    gui_item_list_select(self->files, editor ? gui_editor_path(editor) : NULL);
    gui_report_panel_clear(self->report, "");
    edit_share_all_text(self);
    edit_show_owner(self);
    edit_update_actions(self);
    check_after(self, 0);
}

static void on_tab_detached(GuiEditPage *self, AdwTabPage *tab)
{
    g_signal_handlers_disconnect_by_data(adw_tab_page_get_child(tab), self);
    share_text(self, GUI_EDITOR(adw_tab_page_get_child(tab)), NULL);
}

static GuiEditor *add_editor(GuiEditPage *self, const char *path)
{
    GuiEditor *editor = gui_editor_new(path);
    completion_attach(gui_code_view_view(gui_editor_code(editor)));
    guide_attach(editor);
    AdwTabPage *tab = adw_tab_view_append(self->tabs, GTK_WIDGET(editor));
    g_autofree char *shown = words_path(path);
    g_autofree char *markup = words_markup(shown);
    adw_tab_page_set_tooltip(tab, markup);
    signal_follow(editor, "changed", on_editor_changed, self);
    show_title(self, editor);
    return editor;
}

void gui_edit_page_open(GuiEditPage *self, const char *path, guint line)
{
    if (edit_lead_to_sources(self, path))
        return;
    GuiEditor *editor = NULL;
    for (int i = 0; !editor && editor_at(self, i); i++) {
        const char *open = gui_editor_path(editor_at(self, i));
        if (g_str_equal(open, path) || os_same_file(open, path))
            editor = editor_at(self, i);
    }
    if (!editor)
        editor = add_editor(self, path);
    adw_tab_view_set_selected_page(self->tabs,
                                   adw_tab_view_get_page(self->tabs, GTK_WIDGET(editor)));
    gui_editor_go_to(editor, line);
}

static void on_file_chosen(GuiEditPage *self, GuiItem *item)
{
    gui_edit_page_open(self, item->key, 0);
}

static void listed(gpointer owner, gpointer data, const GError *error)
{
    GuiEditPage *self = owner;
    const ModReport *report = data;
    GuiEditor *editor = edit_current(self);
    gui_item_list_set_placeholder(self->files, error ? error->message : "No files yet");
    gui_item_list_set(self->files, report->files);
    gui_item_list_select(self->files, editor ? gui_editor_path(editor) : NULL);
    adw_status_page_set_title(self->empty, report->files && report->files->len > 0
                                               ? "Pick a File to Edit"
                                               : "Nothing to Edit Yet");
}

static void gui_edit_page_refresh(GuiPage *page, GameState *state)
{
    static const WorkKind kind = {mod_report_run, listed, mod_report_free};
    GuiEditPage *self = GUI_EDIT_PAGE(page);
    gboolean has_mod = state->game && state->snapshot->mod;
    gtk_widget_set_visible(self->sidebar, has_mod);
    edit_show_owner(self);
    edit_update_actions(self);
    check_after(self, 0);
    work_cancel(&self->listing);
    if (!has_mod)
        return;
    g_autofree char *title = g_utf8_make_valid(state->snapshot->mod->title, -1);
    gtk_label_set_text(self->mod_title, title);
    work_start(&self->listing, &kind, self,
               mod_report_of_mod(state, state->snapshot->mod->folder, FALSE));
}

static void gui_edit_page_find(GuiPage *page)
{
    GuiEditor *editor = edit_current(GUI_EDIT_PAGE(page));
    if (editor)
        gui_search_bar_open(gui_editor_search_bar(editor), SEARCH_FIND);
}

static void gui_edit_page_unmap(GtkWidget *widget)
{
    edit_share_all_text(GUI_EDIT_PAGE(widget));
    GTK_WIDGET_CLASS(gui_edit_page_parent_class)->unmap(widget);
}

static void gui_edit_page_dispose(GObject *object)
{
    GuiEditPage *self = GUI_EDIT_PAGE(object);
    if (self->actions)
        g_signal_handlers_disconnect_by_data(self->tabs, self);
    self->actions = NULL;
    work_cancel(&self->listing);
    work_cancel(&self->checking);
    g_clear_handle_id(&self->pause, g_source_remove);
    G_OBJECT_CLASS(gui_edit_page_parent_class)->dispose(object);
}

static void gui_edit_page_class_init(GuiEditPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_edit_page_dispose;
    GTK_WIDGET_CLASS(class)->unmap = gui_edit_page_unmap;
    GUI_PAGE_CLASS(class)->refresh = gui_edit_page_refresh;
    GUI_PAGE_CLASS(class)->find = gui_edit_page_find;
    g_type_ensure(GUI_TYPE_REPORT_PANEL);
    template_load("pages/edit/edit-page.ui");
    template_child(GuiEditPage, sidebar);
    template_child(GuiEditPage, mod_title);
    template_child(GuiEditPage, files);
    template_child(GuiEditPage, stack);
    template_child(GuiEditPage, empty);
    template_child(GuiEditPage, tabs);
    template_child(GuiEditPage, report);
    template_callback(on_file_chosen);
    template_callback(on_tab_selected);
    template_callback(on_tab_detached);
    template_callback(edit_on_close_tab);
}

static void gui_edit_page_init(GuiEditPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gui_report_panel_hide_files(self->report);
    /* The others, such as Ctrl+Home, belong to the text. */
    adw_tab_view_set_shortcuts(self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB |
                                               ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB);
    edit_add_actions(self);
}
