#include "pages/data/menu/menu-tab.h"

#include "core/object.h"
#include "core/work.h"
#include "pages/data/kinds.h"
#include "pages/data/menu/command-row.h"
#include "pages/data/menu/menu-jobs.h"
#include "pages/data/menu/ring.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/page.h"
#include "widgets/picker.h"

struct _GuiMenuTab {
    AdwBin parent;
    MenuOverview *overview; /* NULL until the first is made */
    char *replaced;         /* the command that the open picker replaces, or NULL */
    GCancellable *loading;
    GActionMap *actions;

    GuiRing *ring;
    GtkLabel *slot_title;
    GtkWidget *add_button;
    GtkBox *commands;
    GtkWidget *empty_note;
    GtkLabel *other_note;
    GtkWidget *stage_box;
    GtkBox *stages;
    GtkCheckButton *later_stages;
    GtkLabel *leaders;
};

static void data_view_init(GuiDataViewInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiMenuTab, gui_menu_tab, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init))

static void show_slot(GuiMenuTab *self)
{
    if (!self->overview)
        return;
    guint position = gui_ring_selected(self->ring);
    guint count = self->overview->slots[position]->len;
    g_autofree char *title = g_strdup_printf("Slot %u", position);
    gtk_label_set_text(self->slot_title, title);
    /* The rows go, and the focus must not go with them. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->commands)))
        gtk_widget_grab_focus(GTK_WIDGET(self->ring));
    box_clear(self->commands);
    for (guint i = 0; i < count; i++)
        gtk_box_append(self->commands, command_row_new(self->overview, position, i));
    gtk_widget_set_visible(GTK_WIDGET(self->commands), count > 0);
    gtk_widget_set_visible(self->empty_note, count == 0);
    label_show(self->other_note, self->overview->others[position]);
    actions_enable(self->actions, "clear", count > 0);
}

static gboolean shares_title(const EraRecord **stages, const EraRecord *stage)
{
    for (; *stages; stages++) {
        if (*stages != stage && g_str_equal(record_title(*stages), record_title(stage)))
            return TRUE;
    }
    return FALSE;
}

static void show_stages(GuiMenuTab *self)
{
    const EraRecord **stages = self->overview->stages;
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->stages)))
        gtk_widget_grab_focus(GTK_WIDGET(self->ring));
    box_clear(self->stages);
    guint count = 0;
    for (; stages[count]; count++) {
        const EraRecord *stage = stages[count];
        const char *title = shares_title(stages, stage) ? stage->name : record_title(stage);
        g_autofree char *text = g_strdup_printf("%u. %s", count + 1, title);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label_new(text, NULL),
                                         "has-frame", FALSE, "tooltip-text", stage->name, NULL);
        name_control(button, text);
        gtk_widget_add_css_class(button, "stage");
        set_style(button, "current", stage == self->overview->building);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(sss)", stage->kind, stage->name,
                                         "");
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.show-record");
        gtk_box_append(self->stages, button);
    }
    gtk_widget_set_visible(self->stage_box, count > 1);
    gtk_widget_set_visible(GTK_WIDGET(self->later_stages),
                           stages[count - 1] != self->overview->building);
}

static gboolean has_same_slots(const MenuOverview *first, const MenuOverview *second)
{
    gboolean same = TRUE;
    for (guint position = 0; same && position < ERA_MENU_SLOTS; position++) {
        same = first->slots[position]->len == second->slots[position]->len &&
               g_strcmp0(first->others[position], second->others[position]) == 0;
        for (guint i = 0; same && i < first->slots[position]->len; i++) {
            const GuiItem *one = first->slots[position]->pdata[i];
            const GuiItem *other = second->slots[position]->pdata[i];
            same = gui_item_matches(one, other) && g_str_equal(one->title, other->title) &&
                   g_strcmp0(one->subtitle, other->subtitle) == 0;
        }
    }
    return same;
}

static void loaded(gpointer owner, gpointer data, const GError *error)
{
    GuiMenuTab *self = owner;
    MenuOverview *overview = data;
    if (error)
        return;
    gboolean is_other =
        !self->overview || !g_str_equal(self->overview->building->name, overview->building->name);
    /* New rows would close a menu that is open, or end a drag. */
    gboolean keeps_rows = !is_other && has_same_slots(self->overview, overview);
    work_discard(self->overview, menu_overview_unref);
    self->overview = menu_overview_ref(overview);
    /* An empty slot is the likeliest one to be wanted. */
    if (is_other)
        gui_ring_select(self->ring, overview->free_slot % ERA_MENU_SLOTS);
    gui_ring_show(self->ring, overview);
    gtk_label_set_text(self->leaders, overview->leaders);
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), TRUE);
    if (!keeps_rows)
        show_slot(self);
    show_stages(self);
}

static gboolean only_this_stage(GuiMenuTab *self)
{
    return !gtk_check_button_get_active(self->later_stages);
}

static void edit_slot(GuiMenuTab *self, EraSlotEdit edit)
{
    edit.building = self->overview->building->name;
    edit.position = gui_ring_selected(self->ring);
    edit.this_stage = only_this_stage(self);
    menu_request_edit(GTK_WIDGET(self), self->overview->data, &edit);
}

static void on_picked(gpointer owner, const GuiItem *item)
{
    GuiMenuTab *self = owner;
    edit_slot(self, (EraSlotEdit){.action = (EraSlotAction)item->number,
                                  .target = item->key,
                                  .add = !self->replaced,
                                  .replace = self->replaced});
}

static void pick(GuiMenuTab *self, const char *replaced)
{
    text_set(&self->replaced, replaced);
    picker_open(self->add_button, &(Picking){menu_list_targets, menu_overview_ref(self->overview),
                                             menu_overview_unref, NULL, on_picked, self});
}

static const char *command_name(GuiMenuTab *self, guint index)
{
    const GuiItem *item = self->overview->slots[gui_ring_selected(self->ring)]->pdata[index];
    return item->key;
}

static void on_add(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    pick(self, NULL);
}

static void on_replace(GSimpleAction *action, GVariant *index, gpointer self)
{
    pick(self, command_name(self, g_variant_get_uint32(index)));
}

static void on_remove(GSimpleAction *action, GVariant *index, gpointer self)
{
    edit_slot(self, (EraSlotEdit){.replace = command_name(self, g_variant_get_uint32(index))});
}

static void on_clear(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    edit_slot(self, (EraSlotEdit){.action = ERA_SLOT_CLEAR});
}

static void on_open(GSimpleAction *action, GVariant *index, gpointer data)
{
    GuiMenuTab *self = data;
    const EraSlot *slot = &self->overview->menu->slots[gui_ring_selected(self->ring)];
    const EraRecord *record = slot->commands[g_variant_get_uint32(index)].record;
    request_record(self, record->kind, record->name, NULL);
}

static void on_moved(GuiMenuTab *self, const RingMove *move)
{
    menu_request_move(GTK_WIDGET(self), self->overview->building->name, move->name, move->from,
                      move->to, only_this_stage(self));
    gui_ring_select(self->ring, move->to);
    gtk_widget_grab_focus(GTK_WIDGET(self->ring));
}

static void on_move(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiMenuTab *self = data;
    guint index = 0;
    guint to = 0;
    g_variant_get(parameter, "(uu)", &index, &to);
    on_moved(self, &(RingMove){command_name(self, index), gui_ring_selected(self->ring), to});
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    static const WorkKind kind = {menu_overview_run, loaded, menu_overview_unref};
    work_start(&GUI_MENU_TAB(view)->loading, &kind, view,
               menu_overview_new(place->data, place->record));
}

static gboolean view_suits(GuiDataView *view, const DataPlace *place)
{
    const EraRecord *record = place->record;
    return g_str_equal(kinds_list_for(place->data->data, record->kind, record->name), "building");
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
    iface->suits = view_suits;
}

static void gui_menu_tab_dispose(GObject *object)
{
    GuiMenuTab *self = GUI_MENU_TAB(object);
    work_cancel(&self->loading);
    work_discard(g_steal_pointer(&self->overview), menu_overview_unref);
    g_clear_pointer(&self->replaced, g_free);
    G_OBJECT_CLASS(gui_menu_tab_parent_class)->dispose(object);
}

static void gui_menu_tab_class_init(GuiMenuTabClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_menu_tab_dispose;
    g_type_ensure(GUI_TYPE_RING);
    template_load("pages/data/menu/menu-tab.ui");
    template_child(GuiMenuTab, ring);
    template_child(GuiMenuTab, slot_title);
    template_child(GuiMenuTab, add_button);
    template_child(GuiMenuTab, commands);
    template_child(GuiMenuTab, empty_note);
    template_child(GuiMenuTab, other_note);
    template_child(GuiMenuTab, stage_box);
    template_child(GuiMenuTab, stages);
    template_child(GuiMenuTab, later_stages);
    template_child(GuiMenuTab, leaders);
    template_callback(show_slot);
    template_callback(on_moved);
}

static void gui_menu_tab_init(GuiMenuTab *self)
{
    static const GActionEntry entries[] = {
        {"add", on_add},
        {"clear", on_clear},
        {"open", on_open, "u"},
        {"replace", on_replace, "u"},
        {"remove", on_remove, "u"},
        {"move", on_move, "(uu)"},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = actions_attach(self, "slot", entries, G_N_ELEMENTS(entries));
}
