/* The model's facts as the game's files, and back. */
#include "model.h"

#include <string.h>

static const char *const LANGUAGES[] = {"en", "de"};

typedef struct {
    const GArray *facts;
    GRand *rand;
    GString *strings[2];
    guint next_id;
} Writer;

static gboolean sometimes(const Writer *writer)
{
    return writer->rand && g_rand_int_range(writer->rand, 0, 3) == 0;
}

static const char *spelt(const Writer *writer, const char *name)
{
    return sometimes(writer) ? test_keep(g_ascii_strup(name, -1), g_free) : name;
}

/* The game's units have ids of their own. Every mod starts its new ones at the same id. */
static void write_text(Writer *writer, GString *xml, const Fact *fact)
{
    gboolean is_name = g_str_equal(fact->field, "Name");
    guint id = g_str_has_prefix(fact->record, "unit")
                   ? 10 + 2 * (guint)g_ascii_digit_value(fact->record[4]) + is_name
                   : writer->next_id++;
    const char *tag = is_name ? "DisplayNameID" : "RolloverTextID";
    g_string_append_printf(xml, "<%s>%u</%s>", tag, id, tag);
    for (guint i = 0; i < 2; i++)
        g_string_append_printf(writer->strings[i], "<String _locID='%u'>%s %s</String>", id,
                               fact->value, LANGUAGES[i]);
}

static void write_field(Writer *writer, GString *xml, const Fact *fact)
{
    const char *item = spelt(writer, fact->item);
    if (g_str_equal(fact->field, "Cost"))
        g_string_append_printf(xml, "<Cost resourcetype='%s'>%s</Cost>", item, fact->value);
    else if (g_str_equal(fact->field, "Flag"))
        g_string_append_printf(xml, "<Flag>%s</Flag>", item);
    else if (g_str_equal(fact->field, "Command"))
        g_string_append_printf(xml, "<Command Type='Research' Position='%s'>%s</Command>",
                               fact->value, item);
    else if (g_str_equal(fact->table, "Squad"))
        write_text(writer, xml, fact);
    else
        g_string_append_printf(xml, "<%s>%s%s</%s%s>", fact->field, fact->value,
                               sometimes(writer) ? ".0" : "", fact->field,
                               sometimes(writer) ? "x" : "");
}

static const char *write_fields(Writer *writer, const char *table, const char *record)
{
    GString *xml = g_string_new(NULL);
    for (guint i = 0; i < writer->facts->len; i++) {
        const Fact *fact = &g_array_index(writer->facts, Fact, i);
        if (g_str_equal(fact->table, table) && g_str_equal(fact->record, record))
            write_field(writer, xml, fact);
    }
    return test_keep(g_string_free(xml, FALSE), g_free);
}

/* A tech's needs are techs that do not exist, so they go into one that plays no part. */
static const char *write_tech(const Writer *writer, const char *name)
{
    g_autoptr(GString) effects = g_string_new(NULL);
    g_autoptr(GString) needs = g_string_new(NULL);
    const char *open = "";
    for (guint i = 0; i < writer->facts->len; i++) {
        const Fact *fact = &g_array_index(writer->facts, Fact, i);
        gboolean is_need = g_str_equal(fact->field, "Needs");
        if (is_need && g_str_equal(name, "later"))
            g_string_append_printf(needs, "<TechStatus>%s</TechStatus>", fact->item);
        if (is_need || !g_str_equal(fact->table, "Tech") || !g_str_equal(fact->record, name))
            continue;
        g_auto(GStrv) item = g_strsplit(fact->item, " ", 2);
        g_auto(GStrv) value = g_strsplit(fact->value, " ", 2);
        const char *tag =
            test_format("<Effect type='Data' subtype='%s' amount='%s' relativity='%s' "
                        "allactions='1'>",
                        item[0], value[0], value[1]);
        if (!g_str_equal(tag, open) || !writer->rand || sometimes(writer))
            g_string_append_printf(effects, "%s%s", *open ? "</Effect>" : "", tag);
        open = tag;
        g_string_append_printf(effects, "<Target type='ProtoUnit'>%s</Target>",
                               spelt(writer, item[1]));
    }
    return test_format("<Tech name='%s'><Status>OBTAINABLE</Status><Flag>Shadow</Flag>%s%s</Tech>",
                       name, needs->len ? test_format("<Prereqs>%s</Prereqs>", needs->str) : "",
                       *open ? test_format("<Effects>%s</Effect></Effects>", effects->str) : "");
}

static void write_unit(Writer *writer, const char *folder, const char *unit, GString **tables)
{
    g_string_append_printf(tables[sometimes(writer)],
                           "<Object name='%s'><Tactics>%s.tactics</Tactics>%s</Object>", unit, unit,
                           write_fields(writer, "Object", unit));
    g_string_append_printf(tables[2 + sometimes(writer)],
                           "<Squad name='%s'><Units><Unit count='2'>%s</Unit></Units>%s</Squad>",
                           unit, unit, write_fields(writer, "Squad", unit));
    test_write(
        test_format("%s/data/tactics/%s.tactics", folder, unit),
        test_format("<TacticData><Weapon><Name>gun</Name>%s</Weapon><Action><Name>fire</Name>"
                    "<ActionType>RangedAttack</ActionType><Weapon>gun</Weapon></Action><Tactic>"
                    "<TargetRule><Action>fire</Action></TargetRule></Tactic></TacticData>",
                    write_fields(writer, "Weapon", unit)));
}

void model_write(const GArray *facts, GRand *rand, const char *folder)
{
    Writer writer = {facts, rand, {g_string_new(NULL), g_string_new(NULL)}, 30000};
    GString *tables[] = {g_string_new(NULL), g_string_new(NULL), g_string_new(NULL),
                         g_string_new(NULL)};
    for (guint i = 0; i < facts->len; i++)
        if (g_str_equal(g_array_index(facts, Fact, i).field, "Hitpoints"))
            write_unit(&writer, folder, g_array_index(facts, Fact, i).record, tables);
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        const char *root = i < 2 ? "Objects" : "Squads";
        test_write(test_format("%s/data/%s%s.xml", folder, i < 2 ? "objects" : "squads",
                               i % 2 ? "_update" : ""),
                   test_format("<%s>%s</%s>", root, tables[i]->str, root));
        g_string_free(tables[i], TRUE);
    }
    test_write(test_format("%s/data/techs.xml", folder),
               test_format("<TechTree>%s%s%s</TechTree>", write_tech(&writer, "armour"),
                           write_tech(&writer, "guns"), write_tech(&writer, "later")));
    for (guint i = 0; i < 2; i++) {
        test_write(test_format("%s/data/stringtable-%s.xml", folder, LANGUAGES[i]),
                   test_format("<StringTable><Language>%s</Language></StringTable>",
                               writer.strings[i]->str));
        g_string_free(writer.strings[i], TRUE);
    }
}

typedef struct {
    const char *folder;
    const char *game;
    GArray *facts;
    const XmbNode *strings[2];
} Reader;

static const XmbNode *read_file(const Reader *reader, const char *name)
{
    const char *path = test_format("%s/data/%s", reader->folder, name);
    path = test_exists(path) ? path : test_format("%s/data/%s", reader->game, name);
    return xmb_document_root(test_parse(test_read(path)));
}

static const char *plain(const char *text)
{
    char *lower = test_keep(g_ascii_strdown(text ? text : "", -1), g_free);
    if (g_str_has_suffix(lower, ".0"))
        lower[strlen(lower) - 2] = '\0';
    return lower;
}

static void add(const Reader *reader, Fact fact)
{
    g_array_append_val(reader->facts, fact);
}

/* The text without its language, which must be the same in both. */
static const char *read_text(const Reader *reader, const char *id)
{
    const char *texts[2] = {NULL, NULL};
    for (guint i = 0; i < 2; i++) {
        for (const XmbNode *node = reader->strings[i]->first_child; node; node = node->next) {
            if (!g_str_equal(xmb_node_attribute(node, "_locID"), id))
                continue;
            g_assert_null(texts[i]);
            g_assert_true(g_str_has_suffix(node->text, LANGUAGES[i]));
            texts[i] = test_format("%.*s", (int)strlen(node->text) - 3, node->text);
        }
    }
    g_assert_nonnull(texts[0]);
    g_assert_cmpstr(texts[0], ==, texts[1]);
    return texts[0];
}

static void read_fields(const Reader *reader, const char *table, const char *record,
                        const XmbNode *top)
{
    for (const XmbNode *node = top->first_child; node; node = node->next) {
        Fact fact = {table, record, node->name, "", plain(node->text)};
        if (g_strv_contains((const char *const[]){"Name", "Units", "Tactics", NULL}, node->name))
            continue;
        if (g_str_has_suffix(node->name, "ID")) {
            fact.field = g_str_equal(node->name, "DisplayNameID") ? "Name" : "About";
            fact.value = read_text(reader, node->text);
        } else if (g_str_equal(node->name, "Cost")) {
            fact.item = plain(xmb_node_attribute(node, "resourcetype"));
        } else if (g_str_equal(node->name, "Flag") || g_str_equal(node->name, "Command")) {
            fact.item = fact.value;
            fact.value = plain(xmb_node_attribute(node, "Position"));
        }
        add(reader, fact);
    }
}

static void read_tech(const Reader *reader, const XmbNode *tech)
{
    for (const XmbNode *node = tech; node; node = xmb_node_walk(node, tech)) {
        const XmbNode *effect = node->parent;
        if (g_str_equal(node->name, "TechStatus"))
            add(reader, (Fact){"Tech", "guns", "Needs", node->text, ""});
        if (g_str_equal(node->name, "Target"))
            add(reader, (Fact){"Tech", xmb_node_attribute(tech, "name"), "Effect",
                               test_format("%s %s", xmb_node_attribute(effect, "subtype"),
                                           plain(node->text)),
                               test_format("%s %s", xmb_node_attribute(effect, "amount"),
                                           xmb_node_attribute(effect, "relativity"))});
    }
}

GArray *model_read(const char *folder, const char *game)
{
    Reader reader = {folder, game, g_array_new(FALSE, FALSE, sizeof(Fact))};
    for (guint i = 0; i < 2; i++)
        reader.strings[i] =
            read_file(&reader, test_format("stringtable-%s.xml", LANGUAGES[i]))->first_child;
    static const char *const tables[] = {"objects.xml", "objects_update.xml", "squads.xml",
                                         "squads_update.xml"};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const XmbNode *node = read_file(&reader, tables[i])->first_child; node;
             node = node->next) {
            const char *name = xmb_node_attribute(node, "name");
            read_fields(&reader, node->name, name, node);
            if (i < 2)
                read_fields(
                    &reader, "Weapon", name,
                    read_file(&reader, test_format("tactics/%s.tactics", name))->first_child);
        }
    }
    for (const XmbNode *node = read_file(&reader, "techs.xml")->first_child; node;
         node = node->next)
        read_tech(&reader, node);
    return test_keep(reader.facts, (GDestroyNotify)g_array_unref);
}
