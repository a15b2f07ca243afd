#include "widgets/texture/look-tab.h"

#include "core/object.h"
#include "core/words.h"
#include "core/work.h"
#include "widgets/controls.h"
#include "widgets/data-view.h"
#include "widgets/drop-site.h"
#include "widgets/page.h"
#include "widgets/texture/texture-card.h"

struct _GuiLookTab {
    AdwBin parent;
    GCancellable *loading;
    ShownLook *shown; /* NULL while the cards are not on screen */
    GPtrArray *cards;

    GtkStack *stack;
    AdwStatusPage *message;
    GtkWidget *sharing;
    GtkLabel *sharers;
    GtkLabel *hint;
    GtkFlowBox *grid;
};

static void data_view_init(GuiDataViewInterface *iface);
static void drop_site_init(GuiDropSiteInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(GuiLookTab, gui_look_tab, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GUI_TYPE_DATA_VIEW, data_view_init)
                                  G_IMPLEMENT_INTERFACE(GUI_TYPE_DROP_SITE, drop_site_init))

static void forget_look(GuiLookTab *self)
{
    work_discard(g_steal_pointer(&self->shown), shown_look_unref);
}

/* The cards are kept from one look to the next, and so is the keyboard's place. */
static void show_cards(GuiLookTab *self)
{
    guint count = self->shown->thumbnails->len;
    while (self->cards->len > count)
        gtk_flow_box_remove(self->grid, g_ptr_array_steal_index(self->cards, self->cards->len - 1));
    for (guint i = 0; i < count; i++) {
        if (i == self->cards->len) {
            GtkWidget *card = GTK_WIDGET(gui_texture_card_new());
            gtk_flow_box_append(self->grid, card);
            gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
            g_ptr_array_add(self->cards, card);
        }
        gui_texture_card_show(self->cards->pdata[i], self->shown, i);
    }
}

static void loaded(gpointer owner, gpointer data, const GError *error)
{
    GuiLookTab *self = owner;
    const EraLook *look = ((ShownLook *)data)->look;
    forget_look(self);
    g_autofree char *models = error ? NULL : words_count(look->missing_models, "model");
    g_autofree char *lack =
        !error && look->missing_models
            ? g_strdup_printf("The game lacks %s of it, or cannot read them.", models)
            : g_strdup("");
    if (error || !look->textures[0]) {
        g_autofree char *markup = words_markup(error ? error->message : lack);
        adw_status_page_set_description(self->message, markup);
        gtk_stack_set_visible_child_name(self->stack, "message");
        return;
    }
    self->shown = shown_look_ref(data);
    g_autofree char *sharers = look_name_sharers((const EraLookTexture *const *)look->textures);
    g_autofree char *text =
        sharers ? g_strdup_printf("It shares pictures with %s.", sharers) : NULL;
    label_show(self->sharers, text);
    gtk_widget_set_visible(self->sharing, sharers != NULL);
    g_autofree char *hint =
        g_strconcat("Drop a picture on one of these to replace it. ", lack, NULL);
    label_show(self->hint, hint);
    show_cards(self);
    gtk_stack_set_visible_child_name(self->stack, "cards");
}

static void view_show(GuiDataView *view, const DataPlace *place)
{
    static const WorkKind kind = {shown_look_load, loaded, shown_look_unref};
    GuiLookTab *self = GUI_LOOK_TAB(view);
    if (!self->shown || record_namesake(place->data->data, self->shown->record) != place->record) {
        forget_look(self);
        gtk_stack_set_visible_child_name(self->stack, "loading");
    }
    work_start(&self->loading, &kind, self, shown_look_new(place->data, place->record));
}

static gboolean view_suits(GuiDataView *view, const DataPlace *place)
{
    return era_look_suits(place->record->kind);
}

static void data_view_init(GuiDataViewInterface *iface)
{
    iface->show = view_show;
    iface->suits = view_suits;
}

static void on_own_look(GuiLookTab *self)
{
    if (!self->shown)
        return;
    Repaint *repaint = repaint_new(self->shown->record->kind, self->shown->record->name);
    repaint->own_look = TRUE;
    shown_look_change(self->shown, repaint, GTK_WIDGET(self));
}

/* One picture goes to the card that it is held over. Otherwise each goes by its name. NULL unless
 * every file has a texture of its own to go to. */
static GPtrArray *find_targets(GuiLookTab *self, GtkWidget *under, const char *const *paths)
{
    GtkWidget *card = under ? gtk_widget_get_ancestor(under, GUI_TYPE_TEXTURE_CARD) : NULL;
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    for (guint i = 0; self->shown && under && paths[i]; i++) {
        const EraLookTexture *texture = card && !paths[1]
                                            ? gui_texture_card_texture(GUI_TEXTURE_CARD(card))
                                            : era_look_match(self->shown->look, paths[i]);
        if (!era_name_is_picture(paths[i]) || !texture || !texture->file ||
            g_ptr_array_find(targets, texture, NULL))
            return NULL;
        g_ptr_array_add(targets, (gpointer)texture);
    }
    return targets->len > 0 ? g_steal_pointer(&targets) : NULL;
}

static gboolean site_hover(GuiDropSite *site, GtkWidget *under, const char *const *paths)
{
    GuiLookTab *self = GUI_LOOK_TAB(site);
    g_autoptr(GPtrArray) targets = find_targets(self, under, paths);
    for (guint i = 0; i < self->cards->len; i++) {
        GuiTextureCard *card = self->cards->pdata[i];
        set_style(card, "drop-target",
                  targets && g_ptr_array_find(targets, gui_texture_card_texture(card), NULL));
    }
    return targets != NULL;
}

static gboolean site_drop(GuiDropSite *site, GtkWidget *under, const char *const *paths)
{
    GuiLookTab *self = GUI_LOOK_TAB(site);
    g_autoptr(GPtrArray) targets = find_targets(self, under, paths);
    if (!targets)
        return FALSE;
    Repaint *repaint = repaint_new(self->shown->record->kind, self->shown->record->name);
    for (guint i = 0; i < targets->len; i++)
        repaint_add(repaint, ((const EraLookTexture *)targets->pdata[i])->name, paths[i]);
    shown_look_change(self->shown, repaint, GTK_WIDGET(self));
    return TRUE;
}

static void drop_site_init(GuiDropSiteInterface *iface)
{
    iface->hover = site_hover;
    iface->drop = site_drop;
}

static void gui_look_tab_dispose(GObject *object)
{
    GuiLookTab *self = GUI_LOOK_TAB(object);
    work_cancel(&self->loading);
    forget_look(self);
    g_ptr_array_set_size(self->cards, 0);
    G_OBJECT_CLASS(gui_look_tab_parent_class)->dispose(object);
}

static void gui_look_tab_finalize(GObject *object)
{
    g_ptr_array_unref(GUI_LOOK_TAB(object)->cards);
    G_OBJECT_CLASS(gui_look_tab_parent_class)->finalize(object);
}

static void gui_look_tab_class_init(GuiLookTabClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_look_tab_dispose;
    G_OBJECT_CLASS(class)->finalize = gui_look_tab_finalize;
    template_load("widgets/texture/look-tab.ui");
    template_child(GuiLookTab, stack);
    template_child(GuiLookTab, message);
    template_child(GuiLookTab, sharing);
    template_child(GuiLookTab, sharers);
    template_child(GuiLookTab, hint);
    template_child(GuiLookTab, grid);
    template_callback(on_own_look);
}

static void gui_look_tab_init(GuiLookTab *self)
{
    self->cards = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
