#include "pages/data/stats/stats-panel.h"

#include "base/hash.h"
#include "core/object.h"
#include "core/records.h"
#include "core/work.h"
#include "pages/data/stats/figure-table.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/picker.h"

#include <era/rules.h>

#define MAX_FACTS 30

struct _GuiStatsPanel {
    AdwBin parent;
    GameData *data;
    const EraRecord *record;
    char *leader;
    char *other;
    GHashTable *techs; /* the names of those that are ticked */
    GPtrArray *listed; /* the upgrades or facts on screen */
    GCancellable *figuring;

    GtkWidget *leader_button;
    GtkWidget *other_button;
    GtkGrid *choices;
    GtkLabel *problem;
    GuiFigureTable *figures;
    GtkWidget *damage_box;
    GuiFigureTable *damage;
    GtkLabel *caveat;
    GtkBox *list;
};

typedef struct {
    GameData *data;
    const EraRecord *record;
} LeaderChoices;

G_DEFINE_FINAL_TYPE(GuiStatsPanel, gui_stats_panel, ADW_TYPE_BIN)

static void figure(GuiStatsPanel *self);

static void on_ticked(GuiStatsPanel *self, GtkCheckButton *button)
{
    const char *tech = gtk_widget_get_name(GTK_WIDGET(button));
    if (gtk_check_button_get_active(button))
        g_hash_table_add(self->techs, g_strdup(tech));
    else
        g_hash_table_remove(self->techs, tech);
    figure(self);
}

static GtkWidget *upgrade_new(GuiStatsPanel *self, const GuiItem *item)
{
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *effects = short_label_new(item->subtitle, "caption");
    gtk_widget_add_css_class(effects, "dim-label");
    gtk_box_append(GTK_BOX(texts), short_label_new(item->title, NULL));
    gtk_box_append(GTK_BOX(texts), effects);
    GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", item->key, "child", texts,
                                     "active", g_hash_table_contains(self->techs, item->key), NULL);
    name_control(button, item->title);
    signal_follow(button, "toggled", on_ticked, self);
    return button;
}

static void on_tech_clicked(GtkWidget *button)
{
    request_record(button, "tech", gtk_widget_get_name(button), NULL);
}

static GtkWidget *fact_new(const GuiItem *item)
{
    GtkWidget *label = short_label_new(item->title, item->is_heading ? "heading" : NULL);
    short_label_set_wrap(GTK_LABEL(label), !item->key);
    if (!item->key)
        return label;
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", item->key, "child", label, NULL);
    gtk_widget_set_css_classes(button, (const char *[]){"flat", "accent", "fact", NULL});
    name_control(button, item->title);
    g_signal_connect(button, "clicked", G_CALLBACK(on_tech_clicked), NULL);
    return button;
}

static gboolean items_are_same(const GPtrArray *a, const GPtrArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        const GuiItem *one = a->pdata[i];
        const GuiItem *other = b->pdata[i];
        if (!gui_item_matches(one, other) || !g_str_equal(one->title, other->title) ||
            g_strcmp0(one->subtitle, other->subtitle) != 0)
            return FALSE;
    }
    return a->len == b->len;
}

static void show_list(GuiStatsPanel *self, const Sheet *sheet)
{
    gboolean has_upgrades = sheet->upgrades->len > 0;
    GPtrArray *items = has_upgrades ? sheet->upgrades : sheet->facts;
    if (self->listed && items_are_same(self->listed, items))
        return;
    items_free(self->listed);
    self->listed = g_ptr_array_ref(items);
    box_clear(self->list);
    gtk_widget_set_visible(GTK_WIDGET(self->list), items->len > 0);
    if (has_upgrades)
        gtk_box_append(self->list, label_new("With Upgrades", "heading"));
    guint sentences = 0;
    for (guint i = 0; i < items->len; i++) {
        const GuiItem *item = items->pdata[i];
        gboolean is_sentence = !item->key && !item->is_heading;
        if (is_sentence && ++sentences == MAX_FACTS)
            gtk_box_append(self->list, short_label_new("The form has the rest.", "dim-label"));
        if (!is_sentence || sentences < MAX_FACTS)
            gtk_box_append(self->list, has_upgrades ? upgrade_new(self, item) : fact_new(item));
    }
}

/* A mod's new faction can have the display name of the one that it was copied from. */
static char *describe_start(const EraRecord *start)
{
    if (record_is(start, "civ"))
        return g_strdup_printf("Any of %s", start->name);
    return g_strdup(start ? record_title(start) : "None");
}

static void figured(gpointer owner, gpointer data, const GError *error)
{
    GuiStatsPanel *self = owner;
    const Sheet *sheet = data;
    const char *other = sheet->titles[COLUMN_OTHER];
    label_show(self->problem, error ? error->message : NULL);
    g_autofree char *start = describe_start(sheet->start);
    picker_button_show(self->leader_button, "Leader", start);
    picker_button_show(self->other_button, "Compare with", other ? other : "Nothing");
    gui_figure_table_show(self->figures, sheet->figures, sheet->titles, FALSE);
    gui_figure_table_show(self->damage, sheet->damage, sheet->titles, TRUE);
    gtk_widget_set_visible(self->damage_box, sheet->damage->len > 0);
    show_list(self, sheet);
}

static void figure(GuiStatsPanel *self)
{
    static const WorkKind kind = {sheet_run, figured, sheet_free};
    g_autofree char **techs = (char **)g_hash_table_get_keys_as_array(self->techs, NULL);
    work_start(&self->figuring, &kind, self,
               sheet_new(self->data, self->record, self->leader, g_strdupv(techs), self->other));
}

void gui_stats_panel_show(GuiStatsPanel *self, GameData *data, const EraRecord *record)
{
    if (self->record == record)
        return;
    game_data_set(&self->data, data);
    self->record = record;
    figure(self);
}

static void list_leaders(gpointer data, GPtrArray *items)
{
    const LeaderChoices *choices = data;
    g_autofree const EraRecord **leaders = era_record_leaders(choices->data->data, choices->record);
    for (const EraRecord **leader = leaders; *leader; leader++)
        records_add(items, *leader);
}

static void leader_choices_free(gpointer data)
{
    game_data_unref(((LeaderChoices *)data)->data);
    g_free(data);
}

static void on_leader_picked(gpointer owner, const GuiItem *item)
{
    GuiStatsPanel *self = owner;
    text_set(&self->leader, item->key);
    figure(self);
}

static void on_choose_leader(GuiStatsPanel *self, GtkWidget *button)
{
    LeaderChoices *choices = g_new(LeaderChoices, 1);
    *choices = (LeaderChoices){game_data_ref(self->data), self->record};
    picker_open(button, &(Picking){list_leaders, choices, leader_choices_free, self->leader,
                                   on_leader_picked, self});
}

static void on_other_picked(gpointer owner, const GuiItem *item)
{
    GuiStatsPanel *self = owner;
    text_set(&self->other, item->key[0] ? item->key : NULL);
    figure(self);
}

static void on_choose_other(GuiStatsPanel *self, GtkWidget *button)
{
    picker_open_records(
        button, self->data, self->record->kind,
        &(Picking){
            .selected = self->other, .picked = on_other_picked, .owner = self, .none = "Nothing"});
}

static void gui_stats_panel_dispose(GObject *object)
{
    GuiStatsPanel *self = GUI_STATS_PANEL(object);
    work_cancel(&self->figuring);
    game_data_set(&self->data, NULL);
    g_clear_pointer(&self->leader, g_free);
    g_clear_pointer(&self->other, g_free);
    g_clear_pointer(&self->techs, g_hash_table_unref);
    g_clear_pointer(&self->listed, g_ptr_array_unref);
    G_OBJECT_CLASS(gui_stats_panel_parent_class)->dispose(object);
}

static void gui_stats_panel_class_init(GuiStatsPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_stats_panel_dispose;
    g_type_ensure(GUI_TYPE_FIGURE_TABLE);
    template_load("pages/data/stats/stats-panel.ui");
    template_child(GuiStatsPanel, choices);
    template_child(GuiStatsPanel, problem);
    template_child(GuiStatsPanel, figures);
    template_child(GuiStatsPanel, damage_box);
    template_child(GuiStatsPanel, damage);
    template_child(GuiStatsPanel, caveat);
    template_child(GuiStatsPanel, list);
}

static GtkWidget *add_choice(GuiStatsPanel *self, int row, const char *name, GCallback callback)
{
    GtkWidget *button = picker_button_new();
    gtk_widget_set_hexpand(button, TRUE);
    signal_follow(button, "clicked", callback, self);
    gtk_grid_attach(self->choices, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL),
                    0, row, 1, 1);
    gtk_grid_attach(self->choices, button, 1, row, 1, 1);
    return button;
}

static void gui_stats_panel_init(GuiStatsPanel *self)
{
    self->techs = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->leader_button = add_choice(self, 0, "Leader", G_CALLBACK(on_choose_leader));
    self->other_button = add_choice(self, 1, "Compare with", G_CALLBACK(on_choose_other));
    gtk_label_set_text(self->caveat, ERA_STATS_CAVEAT);
}
