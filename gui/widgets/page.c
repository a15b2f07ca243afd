#include "widgets/page.h"

#include "core/object.h"
#include "widgets/item-list.h"
#include "widgets/no-game.h"

typedef struct {
    GuiSession *session;
    gboolean stale;
} GuiPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(GuiPage, gui_page, ADW_TYPE_BIN)

static void catch_up(GuiPage *self)
{
    GuiPagePrivate *private = gui_page_get_instance_private(self);
    if (!private->stale || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    private->stale = FALSE;
    GUI_PAGE_GET_CLASS(self)->refresh(self, gui_session_state(private->session));
}

static void on_changed(GuiPage *self)
{
    GuiPagePrivate *private = gui_page_get_instance_private(self);
    private->stale = TRUE;
    catch_up(self);
}

/* Whenever the focus moves, GTK styles every widget anew that is not hidden, on screen or not. */
static void hide_if_away(GuiPage *self)
{
    GtkWidget *content = adw_bin_get_child(ADW_BIN(self));
    if (content)
        gtk_widget_set_visible(content, gtk_widget_get_child_visible(GTK_WIDGET(self)));
}

void gui_page_bind(GuiPage *self, GuiSession *session)
{
    GuiPagePrivate *private = gui_page_get_instance_private(self);
    private->session = g_object_ref(session);
    signal_follow(session, "changed", on_changed, self);
    hide_if_away(self);
}

void gui_page_find(GuiPage *self)
{
    if (GUI_PAGE_GET_CLASS(self)->find)
        GUI_PAGE_GET_CLASS(self)->find(self);
}

GuiSession *gui_page_session(gpointer page)
{
    GuiPagePrivate *private = gui_page_get_instance_private(GUI_PAGE(page));
    return private->session;
}

GameState *gui_page_state(gpointer page)
{
    GuiSession *session = gui_page_session(page);
    return session ? gui_session_state(session) : NULL;
}

void gui_page_submit(gpointer page, GuiJob *job)
{
    gui_session_submit(gui_page_session(page), job);
}

/* Paths travel as bytes, since on Linux they need not be UTF-8. */
void request_with_path(gpointer widget, const char *action, const char *path)
{
    gtk_widget_activate_action(widget, action, "^ay", path);
}

void request_edit(gpointer widget, const char *path, guint line)
{
    gtk_widget_activate_action(widget, "win.edit", "(^ayu)", path, line);
}

void button_set_path(gpointer button, const char *action, const char *path)
{
    gtk_widget_set_visible(button, path != NULL);
    if (!path)
        return;
    gtk_actionable_set_action_target(button, "^ay", path);
    gtk_actionable_set_action_name(button, action);
}

/* On Windows a drop forgets its actions whenever it crosses into another widget, and the target's
 * own handler would then refuse it. */
static GdkDragAction on_drag_motion(GtkDropTarget *target)
{
    return gtk_drop_target_get_actions(target);
}

GtkDropTarget *drop_target_attach(gpointer widget, GType type, GdkDragAction action)
{
    GtkDropTarget *target = gtk_drop_target_new(type, action);
    g_signal_connect(target, "motion", G_CALLBACK(on_drag_motion), NULL);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
    return target;
}

GActionMap *actions_attach(gpointer widget, const char *prefix, const GActionEntry *entries,
                           gsize count)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, (int)count, widget);
    gtk_widget_insert_action_group(widget, prefix, G_ACTION_GROUP(group));
    return G_ACTION_MAP(group);
}

void actions_enable(GActionMap *actions, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)),
                                enabled);
}

static void gui_page_map(GtkWidget *widget)
{
    hide_if_away(GUI_PAGE(widget));
    GTK_WIDGET_CLASS(gui_page_parent_class)->map(widget);
    catch_up(GUI_PAGE(widget));
}

static void gui_page_unmap(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(gui_page_parent_class)->unmap(widget);
    hide_if_away(GUI_PAGE(widget));
}

static void gui_page_dispose(GObject *object)
{
    GuiPagePrivate *private = gui_page_get_instance_private(GUI_PAGE(object));
    G_OBJECT_CLASS(gui_page_parent_class)->dispose(object);
    g_clear_object(&private->session);
}

static void gui_page_class_init(GuiPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_page_dispose;
    GTK_WIDGET_CLASS(class)->map = gui_page_map;
    GTK_WIDGET_CLASS(class)->unmap = gui_page_unmap;
    /* For the pages' templates. */
    g_type_ensure(GUI_TYPE_ITEM_LIST);
    g_type_ensure(GUI_TYPE_NO_GAME);
}

static void gui_page_init(GuiPage *self)
{
}
