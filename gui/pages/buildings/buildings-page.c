#include "pages/buildings/buildings-page.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "jobs/mod-jobs.h"
#include "pages/buildings/ring.h"
#include "pages/buildings/tables.h"
#include "widgets/item-list.h"
#include "widgets/item-row.h"
#include "widgets/no-game.h"

#define MAX_COMMANDS 4

struct _GuiBuildingsPage {
    GuiPage parent;
    Tables *tables; /* NULL until they are loaded */
    char *building; /* its name, or NULL */
    char *target;   /* what was picked for the selected slot and is not saved, or NULL */
    char *target_label;
    char *broken_file; /* where the error that keeps the tables from loading lies */
    guint broken_line;
    GCancellable *loading;
    GCancellable *listing_buildings;
    GCancellable *listing_targets;
    GActionMap *actions;

    GtkStack *stack;
    AdwStatusPage *failure;
    GtkEditable *building_search;
    GuiItemList *buildings;
    GtkStack *menu_stack;
    GuiRing *ring;
    GtkLabel *slot_title;
    GtkBox *commands;
    GtkToggleButton *techs_button;
    GtkEditable *target_search;
    GuiItemList *targets;
};

G_DEFINE_FINAL_TYPE(GuiBuildingsPage, gui_buildings_page, GUI_TYPE_PAGE)

static EraSlotAction action_of(GuiBuildingsPage *self)
{
    return gtk_toggle_button_get_active(self->techs_button) ? ERA_SLOT_RESEARCH : ERA_SLOT_TRAIN;
}

static void show_commands(GuiBuildingsPage *self, const EraSlot *slot)
{
    g_autoptr(GPtrArray) items = items_new();
    for (guint i = 0; i < slot->n_commands; i++) {
        const EraCommand *command = &slot->commands[i];
        GuiItem *item =
            items_add(items, NULL, command->label, command->target[0] ? command->target : NULL);
        item->icon = ring_icon_for(command->type);
        if (command->missing || command->untrainable) {
            gui_item_set_severity(item, ERA_SEVERITY_WARNING);
            gui_item_set_tag(item, command->missing ? "unknown" : "locked");
        }
    }
    if (slot->n_commands == 0)
        items_add(items, NULL, "This slot is empty", "Pick a squad or a tech for it")->icon =
            "list-add-symbolic";
    gui_item_rows_fill(self->commands, items, MAX_COMMANDS);
}

static EraMenu *menu_of(GuiBuildingsPage *self)
{
    return self->tables && self->building ? era_data_menu(self->tables->data, self->building, NULL)
                                          : NULL;
}

static void show_menu(GuiBuildingsPage *self)
{
    g_autoptr(EraMenu) menu = menu_of(self);
    guint position = gui_ring_selected(self->ring);
    gtk_stack_set_visible_child_name(self->menu_stack, menu ? "menu" : "empty");
    actions_enable(self->actions, "save", menu && self->target);
    actions_enable(self->actions, "clear", menu && menu->slots[position].n_commands > 0);
    if (!menu)
        return;
    gui_ring_show(self->ring, menu);
    if (self->target)
        gui_ring_propose(self->ring, action_of(self), self->target_label);
    g_autofree char *title = g_strdup_printf("Slot %u", position);
    gtk_label_set_text(self->slot_title, title);
    show_commands(self, &menu->slots[position]);
}

static void forget_target(GuiBuildingsPage *self)
{
    g_clear_pointer(&self->target, g_free);
    gui_item_list_select(self->targets, NULL);
    show_menu(self);
}

static void buildings_listed(gpointer owner, gpointer data, const GError *error)
{
    GuiBuildingsPage *self = owner;
    gui_item_list_set(self->buildings, ((TablesSearch *)data)->items);
    gui_item_list_select(self->buildings, self->building);
}

static void list_buildings(GuiBuildingsPage *self)
{
    static const WorkKind kind = {tables_search_run, buildings_listed, tables_search_free};
    if (self->tables) {
        work_start(&self->listing_buildings, &kind, self,
                   tables_search_new(self->tables, "building",
                                     gtk_editable_get_text(self->building_search)));
    }
}

static void targets_listed(gpointer owner, gpointer data, const GError *error)
{
    GuiBuildingsPage *self = owner;
    gui_item_list_set(self->targets, ((TablesSearch *)data)->items);
    gui_item_list_select(self->targets, self->target);
}

static void list_targets(GuiBuildingsPage *self)
{
    static const WorkKind kind = {tables_search_run, targets_listed, tables_search_free};
    if (self->tables) {
        work_start(&self->listing_targets, &kind, self,
                   tables_search_new(self->tables,
                                     action_of(self) == ERA_SLOT_TRAIN ? "squad" : "tech",
                                     gtk_editable_get_text(self->target_search)));
    }
}

static void on_kind_changed(GuiBuildingsPage *self)
{
    forget_target(self);
    list_targets(self);
}

/* An empty slot is the likeliest one to be wanted, and nothing is lost by filling it. */
static void on_building_selected(GuiBuildingsPage *self, GuiItem *item)
{
    text_set(&self->building, item->key);
    g_autoptr(EraMenu) menu = menu_of(self);
    guint position = 0;
    while (menu && position < ERA_MENU_SLOTS && menu->slots[position].n_commands > 0)
        position++;
    gui_ring_select(self->ring, position % ERA_MENU_SLOTS);
    forget_target(self);
}

static void on_target_selected(GuiBuildingsPage *self, GuiItem *item)
{
    text_set(&self->target, item->key);
    text_set(&self->target_label, item->title);
    show_menu(self);
}

static void on_search_activated(GuiBuildingsPage *self, GtkEditable *entry)
{
    gui_item_list_choose_first(entry == self->building_search ? self->buildings : self->targets);
}

static void set_slot(GuiBuildingsPage *self, EraSlotAction action, const char *target)
{
    gui_page_submit(self,
                    job_set_slot(self->building, gui_ring_selected(self->ring), action, target));
    /* The ring goes on showing the pick until the mod is read again. */
    g_clear_pointer(&self->target, g_free);
    actions_enable(self->actions, "save", FALSE);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    set_slot(self, action_of(self), GUI_BUILDINGS_PAGE(self)->target);
}

static void on_clear(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    set_slot(self, ERA_SLOT_CLEAR, NULL);
}

static void on_mend(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GuiBuildingsPage *self = data;
    request_edit(self, self->broken_file, self->broken_line);
}

static void show_failure(GuiBuildingsPage *self, const GError *error)
{
    g_free(self->broken_file);
    self->broken_file = xmb_error_locate(error, &self->broken_line, NULL);
    actions_enable(self->actions, "mend",
                   self->broken_file && g_path_is_absolute(self->broken_file));
    g_autofree char *markup = words_markup(error->message);
    adw_status_page_set_description(self->failure, markup);
    gtk_stack_set_visible_child_name(self->stack, "failure");
}

static void loaded(gpointer owner, gpointer data, const GError *error)
{
    GuiBuildingsPage *self = owner;
    if (error) {
        show_failure(self, error);
        return;
    }
    work_discard(self->tables, tables_unref);
    self->tables = tables_ref(((TablesLoad *)data)->tables);
    gtk_stack_set_visible_child_name(self->stack, "content");
    list_buildings(self);
    list_targets(self);
    show_menu(self);
}

static void gui_buildings_page_refresh(GuiPage *page, GameState *state)
{
    static const WorkKind kind = {tables_load_run, loaded, tables_load_free};
    GuiBuildingsPage *self = GUI_BUILDINGS_PAGE(page);
    work_cancel(&self->loading);
    if (state->game)
        work_start(&self->loading, &kind, self, tables_load_new(state));
    else
        gui_no_game_guard(self->stack, state);
}

static void gui_buildings_page_find(GuiPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(GUI_BUILDINGS_PAGE(page)->building_search));
}

static void gui_buildings_page_dispose(GObject *object)
{
    GuiBuildingsPage *self = GUI_BUILDINGS_PAGE(object);
    work_cancel(&self->loading);
    work_cancel(&self->listing_buildings);
    work_cancel(&self->listing_targets);
    g_clear_pointer(&self->tables, tables_unref);
    g_clear_pointer(&self->building, g_free);
    g_clear_pointer(&self->target, g_free);
    g_clear_pointer(&self->target_label, g_free);
    g_clear_pointer(&self->broken_file, g_free);
    G_OBJECT_CLASS(gui_buildings_page_parent_class)->dispose(object);
}

static void gui_buildings_page_class_init(GuiBuildingsPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_buildings_page_dispose;
    GUI_PAGE_CLASS(class)->refresh = gui_buildings_page_refresh;
    GUI_PAGE_CLASS(class)->find = gui_buildings_page_find;
    g_type_ensure(GUI_TYPE_RING);
    template_load("pages/buildings/buildings-page.ui");
    template_child(GuiBuildingsPage, stack);
    template_child(GuiBuildingsPage, failure);
    template_child(GuiBuildingsPage, building_search);
    template_child(GuiBuildingsPage, buildings);
    template_child(GuiBuildingsPage, menu_stack);
    template_child(GuiBuildingsPage, ring);
    template_child(GuiBuildingsPage, slot_title);
    template_child(GuiBuildingsPage, commands);
    template_child(GuiBuildingsPage, techs_button);
    template_child(GuiBuildingsPage, target_search);
    template_child(GuiBuildingsPage, targets);
    template_callback(list_buildings);
    template_callback(list_targets);
    template_callback(forget_target);
    template_callback(on_kind_changed);
    template_callback(on_building_selected);
    template_callback(on_target_selected);
    template_callback(on_search_activated);
}

static void gui_buildings_page_init(GuiBuildingsPage *self)
{
    static const GActionEntry entries[] = {
        {"save", on_save}, {"clear", on_clear}, {"mend", on_mend}};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = actions_attach(self, "slot", entries, G_N_ELEMENTS(entries));
    show_menu(self);
}
