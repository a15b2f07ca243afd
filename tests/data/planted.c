/* Plants mistakes at random places in the sample game's tables, and counts how many `check` finds
 * on the right line. They are made from the text alone, as a person makes them, and not from the
 * schema. */
#include "fixture.h"

#include <string.h>

#define EACH_KIND_IN_EACH_FILE 12
#define TRIES 3000

static const char *const FILES[] = {
    OBJECTS,
    SQUADS,
    TECHS,
    "data/powers.xml",
    "data/leaders.xml",
    "data/abilities.xml",
    "data/weapontypes.xml",
    "data/tactics/unsc_inf_marine_01.tactics",
    "data/tactics/cov_inf_arbiter_01.tactics",
    "data/aidata/unsctrainlists.ai",
};

/* The line with its mistake, or NULL if it has no place for this kind. */
typedef const char *(*Mistake)(const char *line);

/* What the first group of `pattern` matches, and in `at` where. */
static const char *find(const char *pattern, const char *line, int *at)
{
    static GHashTable *compiled;
    if (!compiled)
        compiled = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(compiled, pattern))
        g_hash_table_insert(compiled, (char *)pattern, g_regex_new(pattern, 0, 0, NULL));
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(g_hash_table_lookup(compiled, pattern), line, 0, &match))
        return NULL;
    g_match_info_fetch_pos(match, 1, at, NULL);
    return test_keep(g_match_info_fetch(match, 1), g_free);
}

static const char *replaced(const char *line, int at, const char *before, const char *after)
{
    return test_format("%.*s%s%s", at, line, after, line + at + strlen(before));
}

static guint below(gsize count)
{
    static GRand *rand;
    if (!rand)
        rand = test_rand();
    return (guint)g_rand_int_range(rand, 0, (gint32)count);
}

/* A letter is left out, doubled, changed, or swapped with the next. */
static const char *slip(const char *word)
{
    int at = (int)below(strlen(word) - 2) + 1;
    const char *rest = word + at;
    const char *slips[] = {
        test_format("%.*s%s", at, word, rest + 1),
        test_format("%.*s%c%s", at, word, *rest, rest),
        test_format("%.*s%c%s", at, word, 'a' + below(26), rest + 1),
        test_format("%.*s%c%c%s", at, word, rest[1], rest[0], rest + 2),
    };
    const char *chosen = slips[below(G_N_ELEMENTS(slips))];
    return g_ascii_strcasecmp(chosen, word) != 0 ? chosen : slip(word);
}

static const char *with_slip(const char *pattern, const char *line)
{
    int at = 0;
    const char *word = find(pattern, line, &at);
    return word ? replaced(line, at, word, slip(word)) : NULL;
}

static const char *misspelt_element(const char *line)
{
    int at = 0;
    const char *name = find("<(\\w{3,})\\b[^<]*(/>|</\\1>)", line, &at);
    if (!name)
        return NULL;
    const char *wrong = slip(name);
    const char *end = g_strrstr(line, "</");
    if (end)
        line = replaced(line, (int)(end + 2 - line), name, wrong);
    return replaced(line, at, name, wrong);
}

static const char *misspelt_attribute(const char *line)
{
    return with_slip(below(2) ? " (\\w{3,})=\"" : ".* (\\w{3,})=\"", line);
}

/* A flag, a choice or a reference. A record's own name is none of those. */
static const char *misspelt_text(const char *line)
{
    return strstr(line, "<Name>") ? NULL : with_slip(">([A-Za-z_][\\w.]{3,})</", line);
}

static const char *misspelt_value(const char *line)
{
    return with_slip(below(2) ? "(?i)(?<! name)=\"([a-z_]\\w{3,})\""
                              : "(?i).*(?<! name)=\"([a-z_]\\w{3,})\"",
                     line);
}

static const char *bad_number(const char *line)
{
    int at = 0;
    const char *number = find("[>\"](-?[0-9]+(\\.[0-9]+)?)[<\"]", line, &at);
    if (!number)
        return NULL;
    const char *wrong[] = {"lots", test_format("%.*s,5", (int)strcspn(number, "."), number),
                           test_format("%s%%", number), test_format("%sO", number)};
    return replaced(line, at, number, wrong[below(G_N_ELEMENTS(wrong))]);
}

static const char *out_of_range(const char *line)
{
    int at = 0;
    const char *number =
        find("(?:<Hitpoints>|<BuildPoints>|<MaxRange>| Position=\")([0-9.]+)", line, &at);
    return number ? replaced(line, at, number, strstr(line, "Position") ? "9" : "-5") : NULL;
}

static const char *field_twice(const char *line)
{
    int at = 0;
    const char *name = find("<(\\w{2,})>[0-9.]+</", line, &at);
    return name ? test_format("%s<%s>7</%s>", line, name, name) : NULL;
}

static const char *missing_string(const char *line)
{
    int at = 0;
    const char *id = find("(?:Name|Text|Description)ID>([0-9]+)<", line, &at);
    return id ? replaced(line, at, id, test_format("9%s9", id)) : NULL;
}

static const char *record_in_a_record(const char *line)
{
    int at = 0;
    const char *name = find("^\t<(Object|Squad|Tech|Power|Leader) [^/]*$", line, &at);
    return name ? test_format("%s<%s name=\"stowaway\" />", line, name) : NULL;
}

static const char *record_twice(const char *line)
{
    int at = 0;
    const char *tag = find("^\t(<(Object|Squad|Tech|Power|Leader|Ability) [^/]*)>$", line, &at);
    return tag ? test_format("%s />%s", tag, line) : NULL;
}

static const Mistake MISTAKES[] = {
    misspelt_element, misspelt_attribute, misspelt_text,  misspelt_value,     bad_number,
    out_of_range,     field_twice,        missing_string, record_in_a_record, record_twice,
};

/* Adds "KEY:LINE" to `planted` for each, with the line's text. */
static void plant_in(const char *name, GHashTable *planted)
{
    const char *text = erakit(0, "game", "cat", name, "--game", test_sample("game"))->out;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint count = g_strv_length(lines);
    /* The game passes over these records, so nothing in them is a mistake. */
    g_autofree gboolean *taken = g_new0(gboolean, count);
    for (guint i = 1; i < count; i++)
        taken[i] = strstr(lines[i], " update=\"true\"") ||
                   (taken[i - 1] && !g_str_has_prefix(lines[i - 1], "\t</"));
    for (gsize kind = 0; kind < G_N_ELEMENTS(MISTAKES); kind++) {
        for (guint tries = 0, done = 0; tries < TRIES && done < EACH_KIND_IN_EACH_FILE; tries++) {
            guint at = 2 + below(count - 2);
            const char *line = taken[at] ? NULL : MISTAKES[kind](g_strchomp(lines[at]));
            if (!line)
                continue;
            g_free(lines[at]);
            lines[at] = g_strdup(line);
            taken[at] = TRUE;
            done++;
            g_hash_table_insert(planted,
                                g_strdelimit(g_strdup_printf("%s:%u", name, at + 1), "/", '\\'),
                                (char *)line);
        }
    }
    g_autofree char *joined = g_strjoinv("\n", lines);
    test_write(test_format("mod/%s", name), joined);
}

static void test_planted(void)
{
    if (!test_sample("game"))
        return;
    g_autoptr(GHashTable) missed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(FILES); i++)
        plant_in(FILES[i], missed);
    guint planted = g_hash_table_size(missed);
    EraGameOptions options = {.folder = test_sample("game"),
                              .mods = (const char *const[]){"mod", NULL}};
    g_autoptr(EraGame) game = era_game_open(&options, NULL, NULL);
    g_autoptr(EraCheck) check = era_check_game(game, NULL, NULL, NULL);
    for (guint i = 0; i < check->n_findings; i++) {
        const EraFinding *finding = &check->findings[i];
        g_assert_cmpstr(finding->rule, !=, "malformed");
        g_hash_table_remove(missed, test_format("%s:%u", finding->file->key, finding->line));
    }
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, missed);
    for (gpointer place, line; g_hash_table_iter_next(&iter, &place, &line);)
        g_test_message("missed %s: %s", (char *)place, (char *)line);
    guint found = planted - g_hash_table_size(missed);
    g_test_message("found %u of %u", found, planted);
    g_assert_cmpuint(planted, >=, 500);
    g_assert_cmpuint(found * 100, >=, planted * 95);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/data/planted/most-are-found", test_planted);
    return g_test_run();
}
