/* erakit show */
#include "base/hash.h"
#include "records/records.h"

#include <era/art.h>
#include <string.h>

/* Longer labels have their value beside them all the same. */
#define WIDEST_LABEL 48

static void subject_clear(Subject *subject)
{
    era_fields_free(subject->fields);
    era_stats_free(subject->stats);
    era_player_free(subject->player);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static const EraRecord *namesake(const EraData *data, const EraRecord *record)
{
    return record ? era_data_find(data, record->kind, record->name, NULL) : NULL;
}

static gboolean has_figures(const EraRecord *record)
{
    return g_strv_contains((const char *const[]){"squad", "object", "tech", NULL}, record->kind);
}

/* The records given may be those of another EraData; a tech that this one lacks is left out. */
static gboolean subject_load(Subject *subject, const EraData *data, const EraRecord *record,
                             const EraRecord *start, const GPtrArray *techs, GError **error)
{
    *subject = (Subject){data, namesake(data, record), namesake(data, start)};
    if (start && !subject->start)
        subject->start = era_record_usual_start(data, subject->record);
    subject->player = era_player_new(data, subject->start);
    while (era_player_tech(subject->player, subject->started))
        subject->started++;
    for (guint i = 0; i < techs->len; i++)
        if (namesake(data, techs->pdata[i]))
            era_player_research(subject->player, namesake(data, techs->pdata[i]));
    subject->fields = era_record_fields(data, subject->record, error);
    if (!subject->fields || !has_figures(record))
        return subject->fields != NULL;
    subject->stats = era_player_stats(subject->player, subject->record, error);
    return subject->stats != NULL;
}

typedef struct {
    Cli *cli;
    const char *base_word; /* what the original is called */
    const char *section;   /* of the last line */
    guint width;
} Printer;

static void print_line(Printer *printer, const GPtrArray *lines, const Line *line,
                       const char *value, const char *remark)
{
    if (g_strcmp0(line->section, printer->section) != 0 || printer->width == 0) {
        printer->section = line->section;
        printer->width = 1;
        for (guint i = 0; i < lines->len; i++) {
            const Line *other = lines->pdata[i];
            if (g_strcmp0(other->section, line->section) == 0)
                printer->width = MAX(printer->width, MIN(text_width(other->label), WIDEST_LABEL));
        }
        cli_print(printer->cli, "%s", "");
        if (line->section)
            cli_print(printer->cli, "%s:", line->section);
    }
    int gap = *line->label ? MAX(0, (int)printer->width - (int)text_width(line->label)) + 2 : 0;
    cli_print(printer->cli, "  %s%*s%s%s", line->label, gap, "", value, remark);
}

static GHashTable *index_lines(const GPtrArray *lines)
{
    GHashTable *by_key = g_hash_table_new(hash_string, g_str_equal);
    for (guint i = 0; lines && i < lines->len; i++)
        g_hash_table_insert(by_key, ((const Line *)lines->pdata[i])->key, lines->pdata[i]);
    return by_key;
}

static void print_gone(Printer *printer, const GPtrArray *originals, GHashTable *present,
                       const char *section)
{
    for (guint i = 0; originals && i < originals->len; i++) {
        const Line *line = originals->pdata[i];
        if (g_strcmp0(line->section, section) != 0 || !g_hash_table_add(present, line->key))
            continue;
        g_autofree char *remark =
            g_strdup_printf("[gone; %s: %s]", printer->base_word, line->value);
        print_line(printer, originals, line, "", remark);
    }
}

/* `originals` is NULL where there is nothing to compare with. */
static void print_lines(Printer *printer, const GPtrArray *lines, const GPtrArray *originals,
                        gboolean only_changed)
{
    g_autoptr(GHashTable) before = index_lines(originals);
    g_autoptr(GHashTable) present = index_lines(lines);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = lines->pdata[i];
        const Line *original = g_hash_table_lookup(before, line->key);
        gboolean is_same = !originals || (original && xmb_value_same(original->value, line->value));
        g_autofree char *remark =
            is_same    ? g_strdup("")
            : original ? g_strdup_printf("  [%s: %s]", printer->base_word, original->value)
                       : g_strdup("  [new]");
        if (!is_same || !only_changed)
            print_line(printer, lines, line, line->value, remark);
        if (i + 1 == lines->len ||
            g_strcmp0(((Line *)lines->pdata[i + 1])->section, line->section) != 0)
            print_gone(printer, originals, present, line->section);
    }
    for (guint i = 0; originals && i < originals->len; i++)
        if (!g_hash_table_contains(present, ((const Line *)originals->pdata[i])->key))
            print_gone(printer, originals, present, ((const Line *)originals->pdata[i])->section);
}

static void print_head(Cli *cli, const Subject *subject, EraRecordState state)
{
    static const char *const STATES[] = {[ERA_RECORD_SAME] = "",
                                         [ERA_RECORD_CHANGED] = ", changed by a mod",
                                         [ERA_RECORD_ADDED] = ", added by a mod"};
    g_autofree char *title = record_title(subject->record);
    cli_print(cli, "%s, %s%s", title, era_schema_kind(subject->record->kind)->noun, STATES[state]);
    if (subject->record->description)
        cli_print(cli, "%s", subject->record->description);
    if (!subject->stats)
        return;
    g_autofree char *start = subject->start ? record_title(subject->start) : g_strdup("any player");
    g_autoptr(GString) techs = g_string_new(NULL);
    for (guint i = subject->started; era_player_tech(subject->player, i); i++)
        g_string_append_printf(techs, "%s%s", techs->len ? ", " : " after ",
                               era_player_tech(subject->player, i)->name);
    cli_print(cli, "For %s,%s.", start, techs->len ? techs->str : " at the start of a game");
}

static gboolean report_look(Cli *cli, const Subject *subject, GError **error)
{
    g_autoptr(EraLook) look = era_look_new(subject->data, subject->record, cli_task(cli), error);
    if (!look)
        return FALSE;
    cli_json_array(cli, "textures");
    for (EraLookTexture **texture = look->textures; *texture; texture++) {
        if (texture == look->textures)
            cli_print_lines(cli, "\nTextures:");
        cli_print(cli, "  %s  %s%s", (*texture)->name, (*texture)->role,
                  (*texture)->file ? "" : "; not among the game's files");
        cli_json_object(cli, NULL);
        cli_json_text(cli, "name", (*texture)->name);
        cli_json_text(cli, "role", (*texture)->role);
        cli_json_flag(cli, "exists", (*texture)->file != NULL);
        cli_json_end(cli);
    }
    cli_json_end(cli);
    return TRUE;
}

static void print_subject(Cli *cli, const View *view, const Subject *subject, const Subject *base)
{
    gboolean has_base_mod = FALSE;
    for (guint i = 0; view->base_game && era_game_layer(view->base_game, i); i++)
        has_base_mod |= era_game_layer(view->base_game, i)->mod != NULL;
    Printer printer = {cli, has_base_mod ? "base" : "game"};
    g_autoptr(GPtrArray) lines = subject_lines(subject);
    g_autoptr(GPtrArray) originals = base ? subject_lines(base) : NULL;
    print_lines(&printer, lines, originals, FALSE);

    gboolean all = !subject->stats || cli_flag(cli, "fields");
    const char *section = all ? "Fields" : "Changed fields";
    g_autoptr(GPtrArray) fields = subject_field_lines(subject, section);
    g_autoptr(GPtrArray) original_fields = base ? subject_field_lines(base, section) : NULL;
    print_lines(&printer, fields, original_fields, !all);
}

static GPtrArray *find_techs(Cli *cli, const EraData *data, GError **error)
{
    g_autoptr(GPtrArray) techs = g_ptr_array_new();
    for (const char *const *name = cli_texts(cli, "tech"); name && *name; name++) {
        const EraRecord *tech = era_data_lookup(data, "tech", *name, error);
        if (!tech)
            return NULL;
        g_ptr_array_add(techs, (gpointer)tech);
    }
    return g_steal_pointer(&techs);
}

static gboolean show(Cli *cli, View *view, GError **error)
{
    static const char *const STATES[] = {
        [ERA_RECORD_SAME] = "same", [ERA_RECORD_CHANGED] = "changed", [ERA_RECORD_ADDED] = "added"};
    const EraRecord *record =
        era_data_lookup(view->data, cli_text(cli, "kind"), cli_argument(cli, 0), error);
    g_autoptr(GPtrArray) techs = record ? find_techs(cli, view->data, error) : NULL;
    if (!techs)
        return FALSE;
    const char *leader = cli_text(cli, "leader");
    const EraRecord *start = leader ? era_data_lookup(view->data, "leader", leader, error)
                                    : era_record_usual_start(view->data, record);
    g_auto(Subject) subject = {0};
    g_auto(Subject) original = {0};
    if ((leader && !start) || !subject_load(&subject, view->data, record, start, techs, error) ||
        !view_load_base(view, cli, error))
        return FALSE;
    EraRecordState state =
        view->base ? era_record_state(view->data, view->base, record) : ERA_RECORD_SAME;
    const Subject *base = view->base && state != ERA_RECORD_ADDED ? &original : NULL;
    if (base && !subject_load(&original, view->base, record, start, techs, error))
        return FALSE;
    subject_json(cli, &subject, base);
    cli_json_text(cli, "state", STATES[state]);
    print_head(cli, &subject, state);
    print_subject(cli, view, &subject, base);
    if (!report_look(cli, &subject, error))
        return FALSE;
    if (subject.stats && subject.stats->n_weapons) {
        cli_print_lines(cli, "\n" ERA_STATS_CAVEAT);
        cli_json_text(cli, "caveat", ERA_STATS_CAVEAT);
    }
    return TRUE;
}

int run_show(Cli *cli)
{
    g_autoptr(GError) error = NULL;
    g_auto(View) view = {0};
    if (!view_load(&view, cli, !cli_flag(cli, "json"), &error) || !show(cli, &view, &error))
        return cli_fail(cli, error);
    return CLI_OK;
}
