#include "pages/mods/profile-bar.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/list-jobs.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/page.h"

struct _GuiProfileBar {
    GtkBox parent;
    GuiSession *session;
    GCancellable *loading;

    GtkBox *buttons;
    GtkWidget *hint;
    GtkWidget *remove_button;
    GMenu *remove_menu;
};

typedef struct {
    GameState *state;
    EraProfile **profiles;
} Loading;

G_DEFINE_FINAL_TYPE(GuiProfileBar, gui_profile_bar, GTK_TYPE_BOX)

static gboolean loading_run(gpointer data, EraTask *task, GError **error)
{
    Loading *loading = data;
    loading->profiles = era_profiles_load(loading->state->mods, task);
    return TRUE;
}

static void loading_free(gpointer data)
{
    Loading *loading = data;
    game_state_unref(loading->state);
    era_profiles_free(loading->profiles);
    g_free(loading);
}

static void show_profile(GuiProfileBar *self, GtkWidget *button, const EraProfile *profile)
{
    g_autofree char *mods = g_strjoinv("\n", profile->titles);
    gtk_button_set_label(GTK_BUTTON(button), profile->name);
    gtk_widget_set_tooltip_text(button, *mods ? mods : "No mods");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", profile->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "profile.use");
    set_style(button, "suggested-action", profile->is_in_use);
    gtk_accessible_update_state(
        GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_PRESSED,
        profile->is_in_use ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);

    g_autofree char *name = words_label(profile->name);
    g_autofree char *label = g_strdup_printf("Remove “%s”", name);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, "profile.remove", "s", profile->name);
    g_menu_append_item(self->remove_menu, item);
}

/* The buttons are used again, so that the focus stays. */
static void loading_done(gpointer owner, gpointer data, const GError *error)
{
    GuiProfileBar *self = owner;
    EraProfile **profiles = ((Loading *)data)->profiles;
    g_menu_remove_all(self->remove_menu);
    GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->buttons));
    for (EraProfile **profile = profiles; *profile; profile++) {
        if (!button)
            gtk_box_append(self->buttons, button = gtk_button_new());
        show_profile(self, button, *profile);
        button = gtk_widget_get_next_sibling(button);
    }
    for (GtkWidget *next; button; button = next) {
        next = gtk_widget_get_next_sibling(button);
        gtk_box_remove(self->buttons, button);
    }
    gtk_widget_set_visible(self->hint, !profiles[0]);
    gtk_widget_set_visible(self->remove_button, profiles[0] != NULL);
}

void gui_profile_bar_show(GuiProfileBar *self, GuiSession *session)
{
    static const WorkKind kind = {loading_run, loading_done, loading_free};
    g_set_object(&self->session, session);
    Loading *loading = g_new(Loading, 1);
    *loading = (Loading){game_state_ref(gui_session_state(session))};
    work_start(&self->loading, &kind, self, loading);
}

static void on_use(GSimpleAction *action, GVariant *name, gpointer self)
{
    gui_session_submit(GUI_PROFILE_BAR(self)->session,
                       job_use_profile(g_variant_get_string(name, NULL)));
}

static void on_remove(GSimpleAction *action, GVariant *name, gpointer self)
{
    gui_session_submit(GUI_PROFILE_BAR(self)->session,
                       job_remove_profile(g_variant_get_string(name, NULL)));
}

static void on_named(GuiProfileBar *self, const char *response, AdwMessageDialog *dialog)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    gui_session_submit(self->session, job_save_profile(gtk_editable_get_text(entry)));
}

static void on_name_changed(AdwMessageDialog *dialog, GtkEditable *entry)
{
    adw_message_dialog_set_response_enabled(dialog, "save", *gtk_editable_get_text(entry) != '\0');
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    AdwMessageDialog *dialog =
        question_new(self, "Save a Profile",
                     "It remembers which mods are on, their order and your choices.", "_Cancel");
    question_add(dialog, "save", "_Save", ADW_RESPONSE_SUGGESTED);
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", "Name", "activates-default", TRUE, NULL);
    name_control(entry, "Name");
    adw_message_dialog_set_extra_child(dialog, entry);
    on_name_changed(dialog, GTK_EDITABLE(entry));
    signal_follow(entry, "changed", on_name_changed, dialog);
    signal_follow(dialog, "response::save", on_named, self);
    gtk_window_set_focus(GTK_WINDOW(dialog), entry);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void gui_profile_bar_dispose(GObject *object)
{
    GuiProfileBar *self = GUI_PROFILE_BAR(object);
    work_cancel(&self->loading);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(gui_profile_bar_parent_class)->dispose(object);
}

static void gui_profile_bar_class_init(GuiProfileBarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_profile_bar_dispose;
    template_load("pages/mods/profile-bar.ui");
    template_child(GuiProfileBar, buttons);
    template_child(GuiProfileBar, hint);
    template_child(GuiProfileBar, remove_button);
    template_child(GuiProfileBar, remove_menu);
}

static void gui_profile_bar_init(GuiProfileBar *self)
{
    static const GActionEntry entries[] = {
        {"use", on_use, "s"}, {"remove", on_remove, "s"}, {"save", on_save}};
    gtk_widget_init_template(GTK_WIDGET(self));
    actions_attach(self, "profile", entries, G_N_ELEMENTS(entries));
}
