#include "pages/browse/browse-private.h"

#include "base/hash.h"
#include "base/name.h"
#include "core/object.h"
#include "core/rows.h"
#include "core/words.h"
#include "core/work.h"
#include "pages/browse/listing.h"
#include "widgets/no-game.h"

#include <string.h>

typedef struct {
    char *path;
    GameState *state;
} Opening;

G_DEFINE_FINAL_TYPE(GuiBrowsePage, gui_browse_page, GUI_TYPE_PAGE)

static const struct {
    const char *prompt;
    const char *before; /* anything is typed */
    const char *nothing;
} modes[] = {
    [LISTING_NAMES] = {"Filter by name", "There are no files", "No file has such a name"},
    [LISTING_CONTENTS] = {"Search inside the files", "Type a text to find it in all files",
                          "No file holds this text"},
    [LISTING_USES] = {"Name of a unit, squad or tech",
                      "Type a name to see where it is defined and used", "Nothing uses this name"},
};

static ListingMode mode_of(GuiBrowsePage *self)
{
    if (gtk_toggle_button_get_active(self->contents_button))
        return LISTING_CONTENTS;
    return gtk_toggle_button_get_active(self->uses_button) ? LISTING_USES : LISTING_NAMES;
}

static GHashTable *toggled_folders(GuiBrowsePage *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->search));
    return text[strspn(text, " ")] ? self->closed : self->opened;
}

const EraFile *browse_shown_file(GuiBrowsePage *self)
{
    gboolean known = self->shown && self->state && self->state->game;
    return known ? era_game_find(self->state->game, self->shown, NULL) : NULL;
}

static void listed(gpointer owner, gpointer data, const GError *error)
{
    GuiBrowsePage *self = owner;
    const Listing *listing = data;
    const char *empty =
        listing->text[0] ? modes[listing->mode].nothing : modes[listing->mode].before;
    gtk_spinner_stop(self->spinner);
    gtk_label_set_text(self->summary, listing->summary ? listing->summary : "");
    gui_item_list_set_placeholder(self->list, error ? error->message : empty);
    gui_item_list_set(self->list, listing->items);
    if (self->reveals)
        gui_item_list_select(self->list, self->shown);
    self->reveals = FALSE;
}

static void list(GuiBrowsePage *self)
{
    static const WorkKind kind = {listing_run, listed, listing_free};
    if (!self->state || !self->state->game)
        return;
    gtk_spinner_set_spinning(self->spinner, mode_of(self) != LISTING_NAMES);
    work_start(&self->listing, &kind, self,
               listing_new(self->state, mode_of(self),
                           gtk_editable_get_text(GTK_EDITABLE(self->search)),
                           toggled_folders(self)));
}

static void preview(GuiBrowsePage *self, guint line)
{
    const EraFile *file = browse_shown_file(self);
    if (file)
        gui_preview_show_file(self->preview, self->state, file, line);
    else
        gui_preview_show_nothing(self->preview);
    browse_update_actions(self);
}

static void show_state(GuiBrowsePage *self, GameState *state)
{
    GameState *old = self->state;
    self->state = game_state_ref(state);
    work_discard(old, game_state_unref);
    g_autofree char *source =
        self->archive ? g_filename_display_basename(self->archive) : g_strdup("The Whole Game");
    gtk_label_set_text(self->source_label, source);
    if (gui_no_game_guard(self->stack, state))
        browse_list_maps(self);
    list(self);
    if (self->shown)
        preview(self, 0);
    browse_update_actions(self);
}

static void gui_browse_page_refresh(GuiPage *page, GameState *state)
{
    if (!GUI_BROWSE_PAGE(page)->archive)
        show_state(GUI_BROWSE_PAGE(page), state);
}

void browse_show_game(GuiBrowsePage *self)
{
    work_cancel(&self->opening);
    g_clear_pointer(&self->archive, g_free);
    if (gui_page_state(self))
        show_state(self, gui_page_state(self));
}

static gboolean opening_run(gpointer data, EraTask *task, GError **error)
{
    Opening *opening = data;
    opening->state = game_state_load_archive(opening->path);
    return TRUE;
}

static void opened(gpointer owner, gpointer data, const GError *error)
{
    GuiBrowsePage *self = owner;
    const Opening *opening = data;
    if (!opening->state->game) {
        gui_session_tell(gui_page_session(self), opening->state->problem);
        return;
    }
    text_set(&self->archive, opening->path);
    g_clear_pointer(&self->shown, g_free);
    gui_preview_show_nothing(self->preview);
    show_state(self, opening->state);
}

static void opening_free(gpointer data)
{
    Opening *opening = data;
    g_free(opening->path);
    game_state_unref(opening->state);
    g_free(opening);
}

void gui_browse_page_open_archive(GuiBrowsePage *self, const char *path)
{
    static const WorkKind kind = {opening_run, opened, opening_free};
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){.path = g_strdup(path)};
    work_start(&self->opening, &kind, self, opening);
}

void gui_browse_page_show_file(GuiBrowsePage *self, const char *name, guint line)
{
    g_free(self->shown);
    self->shown = name_key(name);
    self->reveals = TRUE;
    for (const char *slash = strchr(self->shown, '\\'); slash; slash = strchr(slash + 1, '\\'))
        g_hash_table_add(self->opened, g_strndup(self->shown, slash - self->shown));
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    browse_show_game(self);
    if (line)
        preview(self, line);
}

static void on_selection_changed(GuiBrowsePage *self)
{
    g_autoptr(GPtrArray) items = gui_item_list_selection(self->list);
    const GuiItem *first = items->len > 0 ? items->pdata[0] : NULL;
    if (!first)
        return;
    gboolean one_file = items->len == 1 && first->branch == ITEM_LEAF;
    text_set(&self->shown, one_file ? first->key : NULL);
    if (one_file) {
        preview(self, first->number);
        return;
    }
    g_autofree char *title =
        items->len == 1 ? rows_show_name(first->key) : words_count(items->len, "item");
    gui_preview_show_group(self->preview, title);
    browse_update_actions(self);
}

static void on_chosen(GuiBrowsePage *self, GuiItem *item)
{
    if (item->branch == ITEM_LEAF)
        return;
    GHashTable *toggled = toggled_folders(self);
    if (!g_hash_table_remove(toggled, item->key))
        g_hash_table_add(toggled, g_strdup(item->key));
    list(self);
}

static void on_search_changed(GuiBrowsePage *self)
{
    g_hash_table_remove_all(self->closed);
    list(self);
}

static void on_mode_changed(GuiBrowsePage *self)
{
    ListingMode mode = mode_of(self);
    g_object_set(self->search, "placeholder-text", modes[mode].prompt, "search-delay",
                 mode == LISTING_NAMES ? 0 : 300, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    list(self);
}

static void gui_browse_page_find(GuiPage *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(GUI_BROWSE_PAGE(page)->search));
}

static void gui_browse_page_dispose(GObject *object)
{
    GuiBrowsePage *self = GUI_BROWSE_PAGE(object);
    work_cancel(&self->opening);
    work_cancel(&self->listing);
    g_clear_pointer(&self->state, game_state_unref);
    G_OBJECT_CLASS(gui_browse_page_parent_class)->dispose(object);
}

static void gui_browse_page_finalize(GObject *object)
{
    GuiBrowsePage *self = GUI_BROWSE_PAGE(object);
    g_free(self->archive);
    g_free(self->shown);
    g_hash_table_unref(self->opened);
    g_hash_table_unref(self->closed);
    G_OBJECT_CLASS(gui_browse_page_parent_class)->finalize(object);
}

static void gui_browse_page_class_init(GuiBrowsePageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gui_browse_page_dispose;
    G_OBJECT_CLASS(class)->finalize = gui_browse_page_finalize;
    GUI_PAGE_CLASS(class)->refresh = gui_browse_page_refresh;
    GUI_PAGE_CLASS(class)->find = gui_browse_page_find;
    g_type_ensure(GUI_TYPE_PREVIEW);
    template_load("pages/browse/browse-page.ui");
    template_child(GuiBrowsePage, stack);
    template_child(GuiBrowsePage, source_label);
    template_child(GuiBrowsePage, map_menu);
    template_child(GuiBrowsePage, search);
    template_child(GuiBrowsePage, contents_button);
    template_child(GuiBrowsePage, uses_button);
    template_child(GuiBrowsePage, list);
    template_child(GuiBrowsePage, spinner);
    template_child(GuiBrowsePage, summary);
    template_child(GuiBrowsePage, preview);
    template_callback(on_selection_changed);
    template_callback(on_chosen);
    template_callback(on_search_changed);
    template_callback(on_mode_changed);
}

static void gui_browse_page_init(GuiBrowsePage *self)
{
    self->opened = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    self->closed = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    browse_add_actions(self);
}
