#include "window/window-private.h"

#include "base/hash.h"
#include "core/object.h"
#include "core/words.h"
#include "pages/game/game-page.h"
#include "pages/home/home-page.h"
#include "widgets/touch.h"

#define ROOMY_WIDTH 1000

G_DEFINE_FINAL_TYPE(GuiWindow, gui_window, ADW_TYPE_APPLICATION_WINDOW)

GuiWindow *gui_window_new(GtkApplication *application)
{
    return g_object_new(GUI_TYPE_WINDOW, "application", application, NULL);
}

GuiSession *gui_window_session(GuiWindow *self)
{
    return self->session;
}

void window_show_page(GuiWindow *self, const char *name)
{
    adw_view_stack_set_visible_child_name(self->pages, name);
}

void gui_window_show_file(GuiWindow *self, const char *name)
{
    gui_browse_page_show_file(self->browse_page, name, 0);
    window_show_page(self, "browse");
}

static void on_message(GuiWindow *self, const char *text)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_autofree char *markup = words_markup(text);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, 4);
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void list_mod(GuiWindow *self, GHashTable *listed, const EraMod *mod)
{
    if (!mod || !g_hash_table_add(listed, mod->folder))
        return;
    g_autofree char *label = words_label(mod->title);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "win.mod", "^ay", mod->folder);
    g_menu_append_item(self->mod_menu, item);
}

/* Changes to a mod that is turned off would seem to do nothing. */
static void warn_if_off(GuiWindow *self)
{
    const GameState *state = self->session ? gui_session_state(self->session) : NULL;
    const char *page = adw_view_stack_get_visible_child_name(self->pages);
    gboolean off = state && state->snapshot->mod &&
                   !game_state_is_enabled(state, state->snapshot->mod->folder) &&
                   (g_strcmp0(page, "edit") == 0 || g_strcmp0(page, "data") == 0);
    if (off) {
        g_autofree char *title = g_utf8_make_valid(state->snapshot->mod->title, -1);
        g_autofree char *text =
            g_strdup_printf(state->snapshot->manifest_path
                                ? "“%s” is turned off, so the game does not load it."
                                : "“%s” is saved, but the game’s list of mods was not found.",
                            title);
        gtk_label_set_text(self->off_label, text);
    }
    gtk_info_bar_set_revealed(self->off_bar, off);
}

static void on_state_changed(GuiWindow *self)
{
    const GameState *state = gui_session_state(self->session);
    g_autoptr(GHashTable) listed = g_hash_table_new(hash_string, g_str_equal);
    g_menu_remove_all(self->mod_menu);
    for (guint i = 0; state->mods && i < state->mods->n_mods; i++)
        list_mod(self, listed, state->mods->mods[i]->mod);
    list_mod(self, listed, state->snapshot->mod);

    g_autofree char *title =
        g_utf8_make_valid(state->snapshot->mod ? state->snapshot->mod->title : "No Mod Yet", -1);
    gtk_label_set_text(self->mod_label, title);
    gtk_widget_set_visible(GTK_WIDGET(self->mod_button), state->game != NULL);
    GActionMap *actions = G_ACTION_MAP(self);
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(actions, "mod")),
        g_variant_new_bytestring(state->snapshot->mod ? state->snapshot->mod->folder : ""));
    actions_enable(actions, "play", state->snapshot->folder != NULL);
    adw_view_stack_page_set_needs_attention(
        self->mods_tab, state->snapshot->mods_overlap || (state->mods && state->mods->paused));
    warn_if_off(self);
}

/* Of all pages only the first has room for the jobs beside it. To unfold the flap for that would
 * have GTK style every widget of every page anew. */
static void make_room_for_jobs(GuiWindow *self)
{
    GtkWidget *home = adw_view_stack_get_child_by_name(self->pages, "home");
    int needed = 0;
    int width = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &(int){0});
    gtk_widget_get_size_request(adw_flap_get_flap(self->flap), &needed, NULL);
    gboolean beside = adw_view_stack_get_visible_child(self->pages) == home &&
                      (width >= ROOMY_WIDTH || gtk_window_is_maximized(GTK_WINDOW(self)));
    adw_flap_set_modal(self->flap, !beside);
    gtk_widget_set_margin_end(home, beside && adw_flap_get_reveal_flap(self->flap) ? needed : 0);
}

static void on_page_changed(GuiWindow *self)
{
    warn_if_off(self);
    if (g_strcmp0(adw_view_stack_get_visible_child_name(self->pages), "home") != 0)
        adw_flap_set_reveal_flap(self->flap, FALSE);
    make_room_for_jobs(self);
}

/* Mods are often edited with other programs, too. */
static void on_active_changed(GuiWindow *self)
{
    if (self->session && gtk_window_is_active(GTK_WINDOW(self)) && gui_session_state(self->session))
        gui_session_refresh(self->session);
}

static void gui_window_dispose(GObject *object)
{
    GuiWindow *self = GUI_WINDOW(object);
    window_forget_drops(self);
    g_clear_weak_pointer(&self->toast);
    if (self->session) {
        g_signal_handlers_disconnect_by_data(self->pages, self);
        g_object_run_dispose(G_OBJECT(self->session));
    }
    g_clear_object(&self->session);
    G_OBJECT_CLASS(gui_window_parent_class)->dispose(object);
}

static void gui_window_class_init(GuiWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_window_dispose;
    const GType parts[] = {
        GUI_TYPE_HOME_PAGE, GUI_TYPE_BROWSE_PAGE, GUI_TYPE_EDIT_PAGE,    GUI_TYPE_MODS_PAGE,
        GUI_TYPE_GAME_PAGE, GUI_TYPE_JOB_PANEL,   GUI_TYPE_DROP_OVERLAY, GUI_TYPE_DATA_PAGE,
    };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    template_load("window/window.ui");
    template_child(GuiWindow, pages);
    template_child(GuiWindow, mods_tab);
    template_child(GuiWindow, toasts);
    template_child(GuiWindow, flap);
    template_child(GuiWindow, job_panel);
    template_child(GuiWindow, jobs_icon);
    template_child(GuiWindow, drop_overlay);
    template_child(GuiWindow, mod_button);
    template_child(GuiWindow, mod_label);
    template_child(GuiWindow, mod_menu);
    template_child(GuiWindow, undo_button);
    template_child(GuiWindow, redo_button);
    template_child(GuiWindow, off_bar);
    template_child(GuiWindow, off_label);
    template_child(GuiWindow, browse_page);
    template_child(GuiWindow, data_page);
    template_child(GuiWindow, edit_page);
    template_child(GuiWindow, mods_page);
}

static void gui_window_init(GuiWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->session = gui_session_new();
    g_autoptr(GtkSelectionModel) pages = adw_view_stack_get_pages(self->pages);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        g_autoptr(AdwViewStackPage) page = g_list_model_get_item(G_LIST_MODEL(pages), i);
        gui_page_bind(GUI_PAGE(adw_view_stack_page_get_child(page)), self->session);
    }
    signal_follow(self->session, "changed", on_state_changed, self);
    signal_follow(self->session, "editing", gui_edit_page_save_mod, self->edit_page);
    signal_follow(self->session, "message", on_message, self);
    signal_follow(self->pages, "notify::visible-child", on_page_changed, self);
    signal_follow(self->flap, "notify::reveal-flap", make_room_for_jobs, self);
    g_signal_connect(self, "notify::default-width", G_CALLBACK(make_room_for_jobs), NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
    touch_show_tooltips(ADW_APPLICATION_WINDOW(self));
    window_add_actions(self);
    window_accept_drops(self);
    window_follow_history(self);
    window_follow_jobs(self);
}
