#include "widgets/dialogs.h"

typedef struct {
    GtkWidget *owner;
    ChosenFunc func;
} Choice;

static const struct {
    GtkFileChooserAction action;
    const char *filter;
    const char *endings[4];
} kinds[] = {
    [CHOOSE_FILES] = {GTK_FILE_CHOOSER_ACTION_OPEN},
    [CHOOSE_ARCHIVE] = {GTK_FILE_CHOOSER_ACTION_OPEN, "Archives", {"era", "bin", "orig"}},
    [CHOOSE_PACKAGE] = {GTK_FILE_CHOOSER_ACTION_OPEN, "Packed Mods", {"zip", "7z", "rar"}},
    [CHOOSE_FOLDER] = {GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER},
    [CHOOSE_MANIFEST] = {GTK_FILE_CHOOSER_ACTION_OPEN, "Text Files", {"txt"}},
    [CHOOSE_NEW_FILE] = {GTK_FILE_CHOOSER_ACTION_SAVE},
};

char **paths_of_files(GFile *const *files, guint count)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < count; i++) {
        if (g_file_peek_path(files[i]))
            g_strv_builder_add(paths, g_file_peek_path(files[i]));
    }
    return g_strv_builder_end(paths);
}

static void on_chosen(GtkFileChooser *chooser, int response, Choice *choice)
{
    if (response == GTK_RESPONSE_ACCEPT && gtk_widget_get_root(choice->owner)) {
        g_autoptr(GListModel) model = gtk_file_chooser_get_files(chooser);
        g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
        for (guint i = 0; i < g_list_model_get_n_items(model); i++)
            g_ptr_array_add(files, g_list_model_get_item(model, i));
        g_auto(GStrv) paths = paths_of_files((GFile **)files->pdata, files->len);
        if (paths[0])
            choice->func(choice->owner, (const char *const *)paths);
    }
    g_object_unref(choice->owner);
    g_free(choice);
    g_object_unref(chooser);
}

static void add_filters(GtkFileChooser *chooser, ChooseKind kind)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, kinds[kind].filter);
    for (const char *const *ending = kinds[kind].endings; *ending; ending++)
        gtk_file_filter_add_suffix(filter, *ending);
    gtk_file_chooser_add_filter(chooser, filter);

    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    gtk_file_filter_set_name(all, "All Files");
    gtk_file_filter_add_pattern(all, "*");
    gtk_file_chooser_add_filter(chooser, all);
}

void choose_paths(gpointer owner, ChooseKind kind, const char *title, const char *start,
                  ChosenFunc func)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(owner));
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(
        gtk_file_chooser_native_new(title, window, kinds[kind].action, NULL, NULL));
    gtk_file_chooser_set_select_multiple(chooser, kind == CHOOSE_FILES || kind == CHOOSE_PACKAGE);
    if (kinds[kind].filter)
        add_filters(chooser, kind);
    if (start && kind == CHOOSE_NEW_FILE) {
        gtk_file_chooser_set_current_name(chooser, start);
    } else if (start) {
        g_autoptr(GFile) folder = g_file_new_for_path(start);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }

    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){g_object_ref(owner), func};
    g_signal_connect(chooser, "response", G_CALLBACK(on_chosen), choice);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

AdwMessageDialog *question_new(gpointer owner, const char *heading, const char *body,
                               const char *cancel)
{
    g_autofree char *valid_heading = g_utf8_make_valid(heading, -1);
    g_autofree char *valid_body = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), valid_heading, valid_body));
    if (cancel)
        adw_message_dialog_add_response(dialog, "cancel", cancel);
    adw_message_dialog_set_close_response(dialog, "cancel");
    return dialog;
}

void question_add(AdwMessageDialog *dialog, const char *id, const char *label,
                  AdwResponseAppearance appearance)
{
    adw_message_dialog_add_response(dialog, id, label);
    adw_message_dialog_set_response_appearance(dialog, id, appearance);
    if (appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response(dialog, id);
}

AdwMessageDialog *question_about_unsaved(gpointer owner, const char *what)
{
    g_autofree char *body =
        g_strdup_printf("The changes to %s are not saved, and are lost if you discard them.", what);
    AdwMessageDialog *dialog = question_new(owner, "Save Changes?", body, "_Cancel");
    question_add(dialog, "discard", "_Discard", ADW_RESPONSE_DESTRUCTIVE);
    question_add(dialog, "save", "_Save", ADW_RESPONSE_SUGGESTED);
    return dialog;
}
