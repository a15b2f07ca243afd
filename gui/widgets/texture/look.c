#include "widgets/texture/look.h"

#include "widgets/dialogs.h"
#include "widgets/page.h"
#include "widgets/texture/texture-view.h"

#define THUMBNAIL_SIDE 256
#define NAMED_SHARERS 3

static void thumbnail_free(gpointer thumbnail)
{
    if (thumbnail)
        g_object_unref(thumbnail);
}

ShownLook *shown_look_new(GameData *data, const EraRecord *record)
{
    ShownLook *shown = g_atomic_rc_box_new(ShownLook);
    *shown = (ShownLook){game_data_ref(data), record,
                         .thumbnails = g_ptr_array_new_with_free_func(thumbnail_free)};
    return shown;
}

static GdkTexture *make_thumbnail(const EraFile *file, EraTask *task)
{
    g_autoptr(GBytes) bytes = file ? era_file_read(file, NULL) : NULL;
    g_autoptr(EraTexture) small =
        bytes ? era_texture_decode_small(bytes, file->name, THUMBNAIL_SIDE, task, NULL) : NULL;
    return small ? texture_for_screen(small) : NULL;
}

gboolean shown_look_load(gpointer data, EraTask *task, GError **error)
{
    ShownLook *shown = data;
    shown->look = era_look_new(shown->data->data, shown->record, task, error);
    if (!shown->look || !era_look_find_sharers(shown->look, task, error))
        return FALSE;
    for (EraLookTexture **texture = shown->look->textures; *texture; texture++)
        g_ptr_array_add(shown->thumbnails, make_thumbnail((*texture)->file, task));
    g_autofree char *type = g_content_type_from_mime_type("image/png");
    shown->programs = type ? g_app_info_get_all_for_type(type) : NULL;
    return TRUE;
}

ShownLook *shown_look_ref(ShownLook *shown)
{
    return g_atomic_rc_box_acquire(shown);
}

static void shown_look_clear(gpointer data)
{
    ShownLook *shown = data;
    g_list_free_full(shown->programs, g_object_unref);
    g_ptr_array_unref(shown->thumbnails);
    era_look_free(shown->look);
    game_data_unref(shown->data);
}

void shown_look_unref(gpointer data)
{
    g_atomic_rc_box_release_full(data, shown_look_clear);
}

char *look_name_sharers(const EraLookTexture *const *textures)
{
    g_autoptr(GPtrArray) sharers = g_ptr_array_new();
    for (; *textures; textures++) {
        for (const EraRecord *const *sharer = (*textures)->shared_with; *sharer; sharer++) {
            if (!g_ptr_array_find(sharers, *sharer, NULL))
                g_ptr_array_add(sharers, (gpointer)*sharer);
        }
    }
    if (sharers->len == 0)
        return NULL;
    guint named = sharers->len > NAMED_SHARERS + 1 ? NAMED_SHARERS : sharers->len;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < named; i++) {
        const EraRecord *sharer = sharers->pdata[i];
        g_string_append(text, i == 0 ? "" : i + 1 == sharers->len ? " and " : ", ");
        /* Many variants of a unit have one display name. */
        if (sharer->display_name)
            g_string_append_printf(text, "%s (%s)", sharer->display_name, sharer->name);
        else
            g_string_append(text, sharer->name);
    }
    if (named < sharers->len)
        g_string_append_printf(text, " and %u others", sharers->len - named);
    return g_string_free(text, FALSE);
}

static void on_answer(GuiSession *session, const char *response, GObject *dialog)
{
    Repaint *repaint =
        g_str_equal(response, "cancel") ? NULL : g_object_steal_data(dialog, "repaint");
    if (!repaint)
        return;
    repaint->own_look = g_str_equal(response, "own");
    repaint_submit(repaint, session);
}

static void add_changed(GPtrArray *changed, EraLookTexture **parts, const Repaint *repaint)
{
    for (; *parts; parts++) {
        if (g_strv_contains((const char *const *)repaint->textures->pdata, (*parts)->name))
            g_ptr_array_add(changed, *parts);
    }
}

void shown_look_change(const ShownLook *shown, Repaint *repaint, GtkWidget *widget)
{
    GuiSession *session = gui_page_session(gtk_widget_get_ancestor(widget, GUI_TYPE_PAGE));
    g_autoptr(GPtrArray) changed = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    add_changed(changed, shown->look->models, repaint);
    const char *what = changed->len ? "model" : "picture";
    add_changed(changed, shown->look->textures, repaint);
    g_autofree char *sharers = look_name_sharers((const EraLookTexture *const *)changed->pdata);
    if (!sharers) {
        repaint_submit(repaint, session);
        return;
    }
    g_autofree char *heading = g_strdup_printf("Change Only %s?", record_title(shown->record));
    g_autofree char *body = g_strdup_printf(
        "It shares this %s with %s. To change it alone, it gets its own copies of its models "
        "and pictures.",
        what, sharers);
    AdwMessageDialog *dialog = question_new(widget, heading, body, "_Cancel");
    question_add(dialog, "all", "Change _All", ADW_RESPONSE_DEFAULT);
    question_add(dialog, "own", "_Only This One", ADW_RESPONSE_SUGGESTED);
    g_object_set_data_full(G_OBJECT(dialog), "repaint", repaint, repaint_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), session, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
}
