#include "pages/mods/conflict-cards.h"

#include "base/name.h"
#include "core/words.h"
#include "widgets/controls.h"

#define SIDES_A_ROW 3
#define LINES_OF_A_VALUE 8

static GtkWidget *add_box(GtkBox *parent, GtkOrientation orientation)
{
    GtkWidget *box = gtk_box_new(orientation, 6);
    gtk_box_append(parent, box);
    return box;
}

static GtkWidget *add_label(gpointer box, const char *text, const char *style)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkWidget *label = label_new(valid, style);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(box, label);
    return label;
}

static void make_choose(GtkWidget *button, const char *mod, const char *pattern)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(^ay^ay)", mod, pattern);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "conflict.choose");
}

static GtkWidget *add_button(gpointer box, const char *text)
{
    GtkWidget *button = gtk_button_new_with_label(text);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_box_append(box, button);
    return button;
}

static void add_forget(gpointer box, const char *pattern)
{
    GtkWidget *button = add_button(box, "Forget Choice");
    gtk_widget_add_css_class(button, "conflict-link");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "^ay", pattern);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "conflict.forget");
}

static void add_more(GtkBox *box, guint left)
{
    g_autofree char *text = g_strdup_printf("Show More (%u)", left);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(add_button(box, text)), "conflict.more");
}

static gboolean has_choice(const EraMerge *merge, const char *pattern)
{
    for (guint i = 0; pattern && era_merge_choice(merge, i, NULL); i++)
        if (g_ascii_strcasecmp(era_merge_choice(merge, i, NULL)->pattern, pattern) == 0)
            return TRUE;
    return FALSE;
}

/* A button, where the side can be chosen. */
static GtkWidget *side_new(const EraFieldConflict *conflict, const EraConflictSide *side)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *head = add_box(GTK_BOX(box), GTK_ORIENTATION_HORIZONTAL);
    const char *title = side->mod ? side->title : "Without mods";
    add_label(head, title, "caption");
    gboolean wins = side->wins && conflict->pattern;
    if (wins)
        gtk_box_append(GTK_BOX(head), gtk_image_new_from_icon_name("object-select-symbolic"));
    GtkLabel *value = GTK_LABEL(add_label(box, side->text, NULL));
    gtk_label_set_lines(value, LINES_OF_A_VALUE);
    gtk_label_set_ellipsize(value, PANGO_ELLIPSIZE_END);

    GtkWidget *widget = box;
    if (side->mod && conflict->pattern) {
        widget = g_object_new(GTK_TYPE_BUTTON, "child", box, NULL);
        make_choose(widget, side->mod, conflict->pattern);
        g_autofree char *name = g_strdup_printf("%s, %s: %s%s", conflict->label, title, side->text,
                                                side->wins ? ", wins" : "");
        name_control(widget, name);
    }
    gtk_widget_add_css_class(widget, "conflict-side");
    set_style(widget, "winner", wins);
    return widget;
}

static const char *explain(const EraFieldConflict *conflict)
{
    static const char *const texts[] = {
        [ERA_CONFLICT_ADDED] = "The mods add different things under one name.",
        [ERA_CONFLICT_REMOVED] = "One mod changes what another removes.",
        [ERA_CONFLICT_ORDER] = "The mods put these in different orders.",
        [ERA_CONFLICT_FILE] = "This file cannot be merged, so one mod’s is used whole.",
        [ERA_CONFLICT_REPEAT] = "Together the mods define this twice.",
        [ERA_CONFLICT_SLOT] = "The mods use one place of a menu. All stay until you pick one.",
        [ERA_CONFLICT_MISSING] = "One mod removes what another needs, so nothing can be chosen.",
    };
    return conflict->kind < G_N_ELEMENTS(texts) ? texts[conflict->kind] : NULL;
}

static void add_conflict(GtkBox *parent, const EraMerge *merge, const EraFieldConflict *conflict)
{
    GtkWidget *box = add_box(parent, GTK_ORIENTATION_VERTICAL);
    GtkWidget *head = add_box(GTK_BOX(box), GTK_ORIENTATION_HORIZONTAL);
    add_label(head, *conflict->label ? conflict->label : "All of it", "heading");
    if (has_choice(merge, conflict->pattern))
        add_forget(head, conflict->pattern);
    if (explain(conflict))
        add_label(box, explain(conflict), "dim-label");

    GtkWidget *sides = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                    "row-spacing", 6, NULL);
    for (int i = 0; i <= (int)conflict->n_sides; i++)
        gtk_grid_attach(GTK_GRID(sides),
                        side_new(conflict, i ? &conflict->sides[i - 1] : &conflict->game),
                        i % SIDES_A_ROW, i / SIDES_A_ROW, 1, 1);
    gtk_box_append(GTK_BOX(box), sides);
}

/* How a mod fares in the conflicts that can be chosen. */
typedef struct {
    const char *title;
    guint has;
    guint loses;
} Score;

static void count(Score *score, const EraConflictGroup *group, const char *mod)
{
    for (guint i = 0; i < group->n_conflicts; i++) {
        const EraFieldConflict *conflict = group->conflicts[i];
        for (guint j = 0; conflict->pattern && j < conflict->n_sides; j++) {
            if (g_strcmp0(conflict->sides[j].mod, mod) != 0)
                continue;
            score->title = conflict->sides[j].title;
            score->has++;
            score->loses += !conflict->sides[j].wins;
        }
    }
}

void conflict_cards_add_group(GtkBox *box, const EraMerge *merge, const EraConflictGroup *group,
                              guint most)
{
    GtkWidget *head = add_box(box, GTK_ORIENTATION_HORIZONTAL);
    add_label(head, group->kind ? group->title : name_last_part(group->title), "title-3");
    if (group->n_conflicts > 1 && has_choice(merge, group->pattern))
        add_forget(head, group->pattern);
    GtkWidget *all = group->n_conflicts > 1 ? add_box(box, GTK_ORIENTATION_HORIZONTAL) : NULL;
    for (guint i = 0; all && era_merge_source(merge, i); i++) {
        Score score = {0};
        count(&score, group, era_merge_source(merge, i));
        if (!score.has)
            continue;
        g_autofree char *text = g_strconcat("All from ", score.title, NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label_new(text, NULL), NULL);
        name_control(button, text);
        make_choose(button, era_merge_source(merge, i), group->pattern);
        gtk_box_append(GTK_BOX(all), button);
    }
    for (guint i = 0; i < MIN(group->n_conflicts, most); i++)
        add_conflict(box, merge, group->conflicts[i]);
    if (group->n_conflicts > most)
        add_more(box, group->n_conflicts - most);
}

/* What a choice is about, in the game's words where a conflict has them. */
static char *name_pattern(const EraMerge *merge, const char *pattern)
{
    for (guint i = 0; era_merge_conflict_group(merge, i); i++) {
        const EraConflictGroup *group = era_merge_conflict_group(merge, i);
        if (g_strcmp0(group->pattern, pattern) == 0)
            return g_strdup(group->title);
        for (guint j = 0; j < group->n_conflicts; j++)
            if (g_strcmp0(group->conflicts[j]->pattern, pattern) == 0)
                return g_strconcat(group->title, ": ", group->conflicts[j]->label, NULL);
    }
    return g_strdup(g_str_equal(pattern, "*") ? "Everything else" : pattern);
}

static Score score_of(const EraMerge *merge, const char *mod)
{
    Score score = {name_last_part(mod)};
    for (guint i = 0; era_merge_conflict_group(merge, i); i++)
        count(&score, era_merge_conflict_group(merge, i), mod);
    return score;
}

static GtkWidget *add_line(GtkBox *box, const char *title, const char *subtitle)
{
    GtkWidget *line = add_box(box, GTK_ORIENTATION_HORIZONTAL);
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    add_label(texts, title, NULL);
    add_label(texts, subtitle, "dim-label");
    gtk_box_append(GTK_BOX(line), texts);
    return line;
}

static void add_undecided(GtkBox *box, const EraMerge *merge)
{
    guint count = 0;
    for (guint i = 0; era_merge_conflict_group(merge, i); i++) {
        const EraConflictGroup *group = era_merge_conflict_group(merge, i);
        for (guint j = 0; j < group->n_conflicts; j++)
            count += !group->conflicts[j]->pattern;
    }
    g_autofree char *places = words_count(count, "more place");
    g_autofree char *text = g_strdup_printf("In %s there is nothing to choose, but the mods may "
                                            "not fit together. The list has those too.",
                                            places);
    if (count > 0)
        add_label(box, text, "dim-label");
}

void conflict_cards_add_overview(GtkBox *box, const EraMerge *merge, guint most)
{
    add_label(box, "Who Wins", "title-3");
    add_label(box,
              "Where mods disagree, the lower one in your list wins. Pick a unit, a tech or a file "
              "to choose for yourself, or prefer one mod wherever you have not chosen.",
              "dim-label");
    for (guint i = 0; era_merge_source(merge, i); i++) {
        Score score = score_of(merge, era_merge_source(merge, i));
        g_autofree char *conflicts = words_count(score.loses, "conflict");
        g_autofree char *text =
            g_strconcat("Loses ", score.loses ? conflicts : "no conflict", NULL);
        if (score.has)
            make_choose(add_button(add_line(box, score.title, text), "Prefer This Mod"),
                        era_merge_source(merge, i), "*");
    }
    add_undecided(box, merge);
    guint total = 0;
    for (gboolean used = FALSE; era_merge_choice(merge, total, &used); total++) {
        if (total == 0)
            add_label(box, "Your Choices", "title-3");
        if (total >= most)
            continue;
        const EraChoice *choice = era_merge_choice(merge, total, NULL);
        g_autofree char *what = name_pattern(merge, choice->pattern);
        g_autofree char *who = g_strconcat("From ", score_of(merge, choice->mod).title,
                                           used ? "" : "; has no effect now", NULL);
        add_forget(add_line(box, what, who), choice->pattern);
    }
    if (total > most)
        add_more(box, total - most);
}
