#include "pages/mods/pack-dialog.h"

#include "core/object.h"
#include "jobs/mod-jobs.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"

enum {
    TITLE,
    AUTHOR,
    VERSION,
    DETAILS
};

/* The owner keeps the latest. */
typedef struct {
    GuiSession *session;
    char *folder;
    char *details[DETAILS];
    gboolean describes;
    GtkEditable *entries[DETAILS]; /* while the question is open */
} Packing;

static void packing_free(gpointer data)
{
    Packing *packing = data;
    g_object_unref(packing->session);
    g_free(packing->folder);
    for (guint i = 0; i < DETAILS; i++)
        g_free(packing->details[i]);
    g_free(packing);
}

static void pack_to(gpointer owner, const char *const *paths)
{
    const Packing *packing = g_object_get_data(owner, "packing");
    char *const *details = packing->details;
    const EraModOptions options = {details[TITLE], details[AUTHOR], details[VERSION]};
    gui_session_submit(
        packing->session,
        job_pack_mod(packing->folder, packing->describes ? &options : NULL, paths[0]));
}

static void choose_file(GtkWidget *owner, const Packing *packing)
{
    g_autofree char *stem = era_mod_folder_name(packing->details[TITLE]);
    g_autofree char *name = g_strconcat(stem, ".zip", NULL);
    choose_paths(owner, CHOOSE_NEW_FILE, "Pack the Mod", name, pack_to);
}

static void on_response(GtkWidget *owner, const char *response)
{
    Packing *packing = g_object_get_data(G_OBJECT(owner), "packing");
    if (!g_str_equal(response, "pack"))
        return;
    for (guint i = 0; i < DETAILS; i++) {
        g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(packing->entries[i])));
        if (text[0])
            text_set(&packing->details[i], text);
    }
    choose_file(owner, packing);
}

/* Without an author, one player's "My Mod" would pass for a version of another's. */
static void require_author(AdwMessageDialog *dialog, GtkEditable *author)
{
    const char *text = gtk_editable_get_text(author);
    adw_message_dialog_set_response_enabled(dialog, "pack", text[strspn(text, " ")] != '\0');
}

static void ask_for_details(GtkWidget *owner, Packing *packing)
{
    static const char *const labels[DETAILS] = {"Name", "Author", "Version"};
    AdwMessageDialog *dialog = question_new(
        owner, "Share Your Mod",
        "Other players see this, so give it an author. For an update, raise only the version.",
        "_Cancel");
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    for (guint i = 0; i < DETAILS; i++) {
        g_autofree char *valid = g_utf8_make_valid(packing->details[i], -1);
        packing->entries[i] = g_object_new(ADW_TYPE_ENTRY_ROW, "title", labels[i], "text", valid,
                                           "activates-default", TRUE, NULL);
        name_control(gtk_editable_get_delegate(packing->entries[i]), labels[i]);
        gtk_list_box_append(GTK_LIST_BOX(list), GTK_WIDGET(packing->entries[i]));
    }
    adw_message_dialog_set_extra_child(dialog, list);
    question_add(dialog, "pack", "_Save As…", ADW_RESPONSE_SUGGESTED);
    signal_follow(packing->entries[AUTHOR], "changed", require_author, dialog);
    require_author(dialog, packing->entries[AUTHOR]);
    signal_follow(dialog, "response", on_response, owner);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(GTK_WIDGET(packing->entries[TITLE]));
}

void pack_dialog_open(GtkWidget *owner, GuiSession *session, const EraMod *mod)
{
    const EraMod *own = gui_session_state(session)->snapshot->mod;
    gboolean has_author = mod->author && !g_str_equal(mod->author, "Unknown");
    Packing *packing = g_new(Packing, 1);
    *packing = (Packing){
        g_object_ref(session),
        g_strdup(mod->folder),
        {g_strdup(mod->title), g_strdup(has_author ? mod->author : ""),
         g_strdup(mod->version ? mod->version : "1.0")},
        .describes = own && g_str_equal(own->folder, mod->folder),
    };
    g_object_set_data_full(G_OBJECT(owner), "packing", packing, packing_free);
    if (packing->describes)
        ask_for_details(owner, packing);
    else
        choose_file(owner, packing);
}
