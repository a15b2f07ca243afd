#include "pages/data/tree/tree-chart.h"

#include "core/work.h"
#include "widgets/controls.h"

#define CARD_WIDTH 232
#define COLUMN_GAP 28
#define ROW_GAP 10
#define LINE_WIDTH 2
/* How far below a card's top its lines meet it. */
#define LINE_DROP 18
#define SHOWN_EFFECTS 3
#define TOOLTIP_EFFECTS 24

/* What fits into a frame. */
#define CARDS_AT_ONCE 4

struct _GuiTreeChart {
    GtkGrid parent;
    TreeLayout *layout; /* or NULL */
    guint filled;       /* how many of its cards have widgets */
    guint filling;      /* a tick callback */
    GtkWidget *focused; /* the card that had the focus last, or NULL */
};

G_DEFINE_FINAL_TYPE(GuiTreeChart, gui_tree_chart, GTK_TYPE_GRID)

static char *list_effects(char **effects, guint limit)
{
    guint count = g_strv_length(effects);
    guint shown = count > limit ? limit - 1 : count;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < shown; i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", effects[i]);
    if (shown < count)
        g_string_append_printf(text, "\nand %u more effects", count - shown);
    return g_string_free(text, FALSE);
}

/* Its width is the card's, whatever the text. Without a least width GTK would try a letter to a
 * line, which is slow. */
static void add_text(GtkWidget *box, const char *text, const char *style, gboolean wraps)
{
    GtkWidget *label = label_new(text, style);
    g_object_set(label, "wrap", wraps, "width-chars", 16, "max-width-chars", 16, "ellipsize",
                 wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(box), label);
}

static GtkWidget *card_new(const TreeCard *card)
{
    const EraRecord *tech = card->record;
    g_autofree char *chief = list_effects(card->effects, SHOWN_EFFECTS);
    g_autofree char *all = list_effects(card->effects, TOOLTIP_EFFECTS);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    box_stack_texts(box);
    add_text(box, record_title(tech), "heading", FALSE);
    add_text(box, card->cost, "cost", TRUE);
    add_text(box, chief, "effects", TRUE);

    g_autoptr(GString) about = g_string_new(record_title(tech));
    g_string_append_printf(about, "%s\n%s", card->is_changed ? " (changed)" : "", card->cost);
    for (guint i = 0; i < card->needs->len; i++) {
        const TreeCard *need = card->needs->pdata[i];
        g_string_append_printf(about, "%s%s", i ? ", " : "\nNeeds ", record_title(need->record));
    }
    g_string_append_printf(about, "\n\n%s", all);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "width-request", CARD_WIDTH,
                                     "tooltip-text", g_strchomp(about->str), NULL);
    name_control(button, about->str);
    gtk_widget_set_css_classes(
        button, (const char *[]){"card", "tech", card->is_changed ? "changed" : NULL, NULL});
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(sss)", tech->kind, tech->name, "");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.show-record");
    return button;
}

static gboolean fill(GtkWidget *chart, GdkFrameClock *clock, gpointer data)
{
    GuiTreeChart *self = GUI_TREE_CHART(chart);
    const GPtrArray *cards = self->layout->cards;
    for (guint end = MIN(cards->len, self->filled + CARDS_AT_ONCE); self->filled < end;) {
        const TreeCard *card = cards->pdata[self->filled++];
        GtkWidget *widget =
            card->is_heading ? label_new(record_title(card->record), "heading") : card_new(card);
        gtk_grid_attach(GTK_GRID(self), widget, card->column, card->row, 1, 1);
    }
    if (self->filled < cards->len)
        return G_SOURCE_CONTINUE;
    self->filling = 0;
    return G_SOURCE_REMOVE;
}

static void forget_layout(GuiTreeChart *self)
{
    if (self->filling)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->filling);
    self->filling = 0;
    work_discard(g_steal_pointer(&self->layout), tree_layout_unref);
    self->filled = 0;
    self->focused = NULL;
}

void gui_tree_chart_show(GuiTreeChart *self, TreeLayout *layout)
{
    forget_layout(self);
    while (gtk_widget_get_first_child(GTK_WIDGET(self)))
        gtk_grid_remove(GTK_GRID(self), gtk_widget_get_first_child(GTK_WIDGET(self)));
    self->layout = tree_layout_ref(layout);
    self->filling = gtk_widget_add_tick_callback(GTK_WIDGET(self), fill, NULL, NULL);
}

static gboolean find_place(GuiTreeChart *self, const TreeCard *card, GtkAllocation *place)
{
    GtkWidget *widget = gtk_grid_get_child_at(GTK_GRID(self), card->column, card->row);
    if (widget)
        gtk_widget_get_allocation(widget, place);
    return widget != NULL;
}

/* A line keeps to the gaps between the cards. */
static void draw_link(GuiTreeChart *self, GtkSnapshot *snapshot, const TreeCard *need,
                      const TreeCard *card, const GdkRGBA *colour)
{
    GtkAllocation from;
    GtkAllocation to;
    if (!find_place(self, need, &from) || !find_place(self, card, &to))
        return;
    int after = from.x + from.width + COLUMN_GAP / 2;
    int before = to.x - COLUMN_GAP / 2;
    int lane = after == before ? to.y + LINE_DROP : to.y - ROW_GAP / 2;
    const int points[][2] = {
        {from.x + from.width, from.y + LINE_DROP},
        {after, from.y + LINE_DROP},
        {after, lane},
        {before, lane},
        {before, to.y + LINE_DROP},
        {to.x, to.y + LINE_DROP},
    };
    for (gsize i = 1; i < G_N_ELEMENTS(points); i++) {
        graphene_rect_t line;
        graphene_rect_init(&line, (float)points[i - 1][0], (float)points[i - 1][1],
                           (float)(points[i][0] - points[i - 1][0]),
                           (float)(points[i][1] - points[i - 1][1]));
        graphene_rect_inset(&line, -LINE_WIDTH / 2.0F, -LINE_WIDTH / 2.0F);
        gtk_snapshot_append_color(snapshot, colour, &line);
    }
}

static void gui_tree_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GuiTreeChart *self = GUI_TREE_CHART(widget);
    GdkRGBA colour;
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), "accent_bg_color",
                                   &colour);
    for (guint i = 0; i < self->filled; i++) {
        const TreeCard *card = self->layout->cards->pdata[i];
        for (guint index = 0; index < card->needs->len; index++)
            draw_link(self, snapshot, card->needs->pdata[index], card, &colour);
    }
    GTK_WIDGET_CLASS(gui_tree_chart_parent_class)->snapshot(widget, snapshot);
}

static void gui_tree_chart_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    if (child)
        GUI_TREE_CHART(widget)->focused = child;
    GTK_WIDGET_CLASS(gui_tree_chart_parent_class)->set_focus_child(widget, child);
}

/* The chart is one stop for Tab. The arrows move within it. */
static gboolean gui_tree_chart_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GuiTreeChart *self = GUI_TREE_CHART(widget);
    gboolean is_inside = gtk_widget_get_focus_child(widget) != NULL;
    if (is_inside && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
        return FALSE;
    if (!is_inside && self->focused)
        return gtk_widget_grab_focus(self->focused);
    return GTK_WIDGET_CLASS(gui_tree_chart_parent_class)
        ->focus(widget, is_inside ? direction : GTK_DIR_TAB_FORWARD);
}

static void gui_tree_chart_dispose(GObject *object)
{
    forget_layout(GUI_TREE_CHART(object));
    G_OBJECT_CLASS(gui_tree_chart_parent_class)->dispose(object);
}

static void gui_tree_chart_class_init(GuiTreeChartClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_tree_chart_dispose;
    GTK_WIDGET_CLASS(class)->snapshot = gui_tree_chart_snapshot;
    GTK_WIDGET_CLASS(class)->focus = gui_tree_chart_focus;
    GTK_WIDGET_CLASS(class)->set_focus_child = gui_tree_chart_set_focus_child;
}

static void gui_tree_chart_init(GuiTreeChart *self)
{
    g_object_set(self, "column-spacing", COLUMN_GAP, "row-spacing", ROW_GAP, "halign",
                 GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "tree-chart");
}
