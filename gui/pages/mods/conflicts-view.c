#include "pages/mods/conflicts-view.h"

#include "core/object.h"
#include "core/work.h"
#include "jobs/list-jobs.h"
#include "pages/mods/conflict-cards.h"
#include "widgets/controls.h"
#include "widgets/item-list.h"
#include "widgets/page.h"

#define SHOWN_AT_ONCE 12

struct _GuiConflictsView {
    GtkBox parent;
    GuiSession *session;
    EraMerge *merge;
    GPtrArray *groups;
    char *selected; /* the key of a group's item; NULL for the overview */
    guint most;
    GVariant *focused; /* the target of the button that was pressed last, or NULL */

    GtkEditable *search;
    GuiItemList *list;
    GtkScrolledWindow *scroller;
    GtkBox *cards;
};

G_DEFINE_FINAL_TYPE(GuiConflictsView, gui_conflicts_view, GTK_TYPE_BOX)

static const EraConflictGroup *selected_group(const GuiConflictsView *self)
{
    for (guint i = 0; self->selected && i < self->groups->len; i++) {
        const GuiItem *item = self->groups->pdata[i];
        if (g_strcmp0(item->key, self->selected) == 0)
            return era_merge_conflict_group(self->merge, item->number);
    }
    return NULL;
}

static GtkWidget *next_within(GtkWidget *widget, const GtkWidget *top)
{
    GtkWidget *next = gtk_widget_get_first_child(widget);
    for (; !next && widget != top; widget = gtk_widget_get_parent(widget))
        next = gtk_widget_get_next_sibling(widget);
    return next;
}

static void restore_focus(const GuiConflictsView *self)
{
    GtkWidget *top = GTK_WIDGET(self->cards);
    for (GtkWidget *widget = top; self->focused && widget; widget = next_within(widget, top)) {
        GVariant *target = GTK_IS_BUTTON(widget)
                               ? gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget))
                               : NULL;
        if (target && g_variant_equal(target, self->focused) && gtk_widget_grab_focus(widget))
            return;
    }
}

static void show_cards(GuiConflictsView *self)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gboolean had_focus = focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->cards));
    box_clear(self->cards);
    const EraConflictGroup *group = self->merge ? selected_group(self) : NULL;
    if (group)
        conflict_cards_add_group(self->cards, self->merge, group, self->most);
    else if (self->merge)
        conflict_cards_add_overview(self->cards, self->merge, self->most);
    if (had_focus)
        restore_focus(self);
}

static void select_key(GuiConflictsView *self, const char *key)
{
    text_set(&self->selected, key);
    self->most = SHOWN_AT_ONCE;
    show_cards(self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void on_selected(GuiConflictsView *self, GuiItem *item)
{
    if (g_strcmp0(self->selected, item->key) != 0)
        select_key(self, item->key);
}

static void on_overview(GuiConflictsView *self)
{
    gui_item_list_select(self->list, NULL);
    select_key(self, NULL);
}

static void show_list(GuiConflictsView *self)
{
    const char *text = gtk_editable_get_text(self->search);
    g_autoptr(GPtrArray) items = self->groups ? items_filter(self->groups, text) : NULL;
    gui_item_list_set_placeholder(self->list, *text ? "No conflict matches" : "No conflicts");
    gui_item_list_set(self->list, items);
    gui_item_list_select(self->list, self->selected);
}

static void on_search_activated(GuiConflictsView *self)
{
    show_list(self);
    gui_item_list_choose_first(self->list, gtk_editable_get_text(GTK_EDITABLE(self->search)));
}

void gui_conflicts_view_show(GuiConflictsView *self, GuiSession *session, Together *together)
{
    g_set_object(&self->session, session);
    work_discard(self->merge, (GDestroyNotify)era_merge_free);
    items_free(self->groups);
    self->merge = g_steal_pointer(&together->merge);
    self->groups = g_steal_pointer(&together->groups);
    show_list(self);
    show_cards(self);
}

void gui_conflicts_view_search(GuiConflictsView *self, const char *text)
{
    if (text)
        gtk_editable_set_text(self->search, text);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void on_choose(GSimpleAction *action, GVariant *choice, gpointer data)
{
    GuiConflictsView *self = data;
    const char *mod = NULL;
    const char *pattern = NULL;
    g_variant_get(choice, "(^&ay^&ay)", &mod, &pattern);
    g_clear_pointer(&self->focused, g_variant_unref);
    self->focused = g_variant_ref(choice);
    gui_session_submit(self->session, job_list(ERA_LIST_CHOOSE, mod, pattern));
}

static void on_forget(GSimpleAction *action, GVariant *pattern, gpointer self)
{
    gui_session_submit(GUI_CONFLICTS_VIEW(self)->session,
                       job_list(ERA_LIST_FORGET, NULL, g_variant_get_bytestring(pattern)));
}

static void on_more(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiConflictsView *self = data;
    self->most *= 2;
    show_cards(self);
}

static void gui_conflicts_view_dispose(GObject *object)
{
    GuiConflictsView *self = GUI_CONFLICTS_VIEW(object);
    g_clear_object(&self->session);
    g_clear_pointer(&self->merge, era_merge_free);
    g_clear_pointer(&self->groups, items_free);
    g_clear_pointer(&self->selected, g_free);
    g_clear_pointer(&self->focused, g_variant_unref);
    G_OBJECT_CLASS(gui_conflicts_view_parent_class)->dispose(object);
}

static void gui_conflicts_view_class_init(GuiConflictsViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_conflicts_view_dispose;
    template_load("pages/mods/conflicts-view.ui");
    template_child(GuiConflictsView, search);
    template_child(GuiConflictsView, list);
    template_child(GuiConflictsView, scroller);
    template_child(GuiConflictsView, cards);
    template_callback(on_selected);
    template_callback(on_overview);
    template_callback(on_search_activated);
    template_callback(show_list);
}

static void gui_conflicts_view_init(GuiConflictsView *self)
{
    static const GActionEntry entries[] = {
        {"choose", on_choose, "(ayay)"}, {"forget", on_forget, "ay"}, {"more", on_more}};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->most = SHOWN_AT_ONCE;
    actions_attach(self, "conflict", entries, G_N_ELEMENTS(entries));
}
