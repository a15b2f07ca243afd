/* The schema's calls, and whether it covers the sample game. */
#include "game/file.h"
#include "schema/schema.h"
#include "support.h"

#include <era/era.h>
#include <string.h>

static const EraSchemaField *field_at(const char *file, const char *path)
{
    const EraSchemaField *field = era_schema_find(era_schema_root(era_schema_file(file)), path);
    g_assert_nonnull(field);
    return field;
}

static const XmbNode *node_of(const char *xml)
{
    return xmb_document_root(test_parse(xml));
}

static void assert_complete(const EraSchemaField *field)
{
    g_assert_true(g_ascii_isupper(field->label[0]) || !g_ascii_isalpha(field->label[0]));
    g_assert_true(g_str_has_suffix(field->help, "."));
    g_assert_true(field->type != ERA_VALUE_ENUM || *field->values);
    g_assert_true(field->type != ERA_VALUE_REFERENCE || field->refers);
    g_assert_true(!field->fallback || era_schema_accepts(field, field->fallback, NULL));
    g_assert_true(!field->defines || *field->key);
    for (const char *const *part = field->key; *part; part++)
        g_assert_true(**part == '.' || era_schema_find(field, *part));
    for (const EraSchemaField *const *each = field->attributes; *each; each++)
        assert_complete(*each);
    for (const EraSchemaField *const *each = field->children; *each; each++)
        assert_complete(*each);
}

static void every_field_is_described(void)
{
    for (guint i = 0; schema_file_at(i); i++)
        assert_complete(era_schema_root(schema_file_at(i)));
    assert_complete(era_schema_root(schema_game_file("data\\tips.xml")));
    const EraSchemaKind *kind;
    for (guint i = 0; (kind = era_schema_kind_at(i)); i++) {
        gboolean has_records = kind->scope <= ERA_SCOPE_FILE && !kind->either[0];
        g_assert_cmpint(era_schema_record(kind) != NULL, ==, has_records);
        g_assert_cmpint(era_schema_kind_file(kind, 0) != NULL, ==,
                        has_records && kind->scope != ERA_SCOPE_FILE);
    }
    g_assert_cmpstr(era_schema_kind_file(era_schema_kind("tech"), 1), ==, "data\\techs_update.xml");
    g_assert_null(era_schema_kind_file(era_schema_kind("tech"), 2));
}

static void a_field_depends_on_its_siblings(void)
{
    const EraSchemaField *command = field_at("C:/mod/Objects.XML.xmb", "object/command[Kill]");
    const EraSchemaField *research = era_schema_resolve(command, node_of("<c type='research'/>"));
    g_assert_cmpstr(research->refers->word, ==, "tech");
    g_assert_null(era_schema_resolve(research, node_of("<c Type='Kill'/>"))->refers);
    g_assert_cmpstr(era_schema_value(era_schema_attribute(command, "Type"), "kill")->label, ==,
                    "Recycle the building");

    const XmbNode *damage = node_of("<e type='Data' subtype='damage'/>");
    const XmbNode *icon = node_of("<e type='Data' subtype='Icon'/>");
    const EraSchemaField *effect = field_at("techs.xml", "Tech/Effects/Effect");
    const EraSchemaField *action = era_schema_attribute(effect, "action");
    g_assert_cmpstr(era_schema_resolve(action, damage)->refers->word, ==, "unit_weapon");
    g_assert_true(era_schema_applies(action, damage));
    g_assert_false(era_schema_applies(action, icon));
    g_assert_true(era_schema_applies(era_schema_attribute(effect, "amount"), damage));
    g_assert_false(era_schema_applies(era_schema_attribute(effect, "amount"), icon));
}

static void values_are_judged(void)
{
    static const struct {
        const char *path, *value, *complaint;
    } cases[] = {
        {"Velocity", "20.0f", NULL},
        {"Velocity", " .5e1", NULL},
        {"Velocity", "40,5", "a point in place of the comma"},
        {"Velocity", "1,000", "thousands without a comma"},
        {"Velocity", "0x10", "takes a number of at least 0, not \"0x10\""},
        {"Velocity", "nan", "takes a number"},
        {"Velocity", "1e999", "takes a number"},
        {"Velocity", "", "takes a number"},
        {"Velocity", "-1", "at least 0"},
        {"Command/@Position", "7", NULL},
        {"Command/@Position", "8", "@Position takes a whole number from 0 to 7"},
        {"Command/@Position", "1.5", "a whole number"},
        {"Command/@AutoClose", "TRUE", NULL},
        {"Command/@AutoClose", "yes", "true or false"},
        {"BuildOffset", "1, -2.5, 3", NULL},
        {"BuildOffset", "1,2", "three numbers"},
        {"Flag", "hashpbar", NULL},
        {"Flag", "HasHPBarr", "did you mean \"HasHPBar\"?"},
        {"RallyPoint", "Navy", "takes Military or Civilian"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        const EraSchemaField *field =
            field_at("objects.xml", test_format("Object/%s", cases[i].path));
        g_assert_cmpint(era_schema_accepts(field, cases[i].value, &error), ==, !cases[i].complaint);
        if (cases[i].complaint)
            assert_contains(error->message, cases[i].complaint);
    }
    g_autofree char *words = era_schema_describe(field_at("objects.xml", "Object/DeathFadeTime"));
    g_assert_cmpstr(words, ==, "a number of at least 0, in seconds; 1 if missing");
}

static const char *key_of(const char *path, const char *xml)
{
    return test_keep(era_schema_key(field_at("objects.xml", path), node_of(xml)), g_free);
}

static void keys_tell_items_apart(void)
{
    g_assert_cmpstr(key_of("Object/Command", "<c Position='1' type='Research'>Up</c>"), ==,
                    "research|up");
    g_assert_cmpstr(key_of("Object/DamageType", "<d>Heavy</d>"), ==, "full|normal|");
    g_assert_cmpstr(key_of("Object/DamageType", "<d direction='Full'>shielded</d>"), ==,
                    "full|normal|shielded");
    g_assert_cmpstr(key_of("Object/ChildObjects/Object", "<o Offset='1.0, 0, -2'>A</o>"), ==,
                    "a|1,0,-2");
    g_assert_null(key_of("Object/Hitpoints", "<h>1</h>"));
}

static void list_reference(const XmbNode *node, const char *attribute, SchemaKind kind,
                           const char *name, gpointer list)
{
    g_string_append_printf(list, "%s %s;", schema_kind_info(kind)->word, name);
}

static void assert_references(const char *file, const char *xml, const char *expected)
{
    g_autoptr(GString) list = g_string_new(NULL);
    schema_references_below(field_at(file, ""), node_of(xml), list_reference, list);
    g_assert_cmpstr(list->str, ==, expected);
}

static const char *rename_seven(SchemaKind kind, const char *name, gpointer data)
{
    return strcmp(name, "7") == 0 ? "70" : NULL;
}

static void references_are_found_and_renamed(void)
{
    assert_references("a.triggerscript",
                      "<s><TriggerVars><TriggerVar Type='TechList'>a, b ,c</TriggerVar>"
                      "<TriggerVar Type='Vector'>12.Position</TriggerVar>"
                      "<TriggerVar Type='Vector'>1,2,3</TriggerVar></TriggerVars>"
                      "<EditorData><TriggerVars><TriggerVar Type='Tech'>x</TriggerVar>"
                      "</TriggerVars></EditorData></s>",
                      "tech a;tech b;tech c;placed 12;");
    assert_references("a.ai",
                      "<t><Table Type='TechUpgradeTable'><Row><c>a</c><c>b</c><c>3</c></Row>"
                      "</Table></t>",
                      "user_class TechUpgradeTable;tech a;unit b;");
    assert_references("hud_menu_cov.xml", "<m><Icon type='techicon' owner='a'>-1</Icon></m>",
                      "tech a;");
    assert_references("powers.xml",
                      "<p><Power><Attributes><Cost Ore='1'/></Attributes></Power></p>",
                      "resource Ore;");
    assert_references("squads.xml", "<s><Squad><Sound Squad='Flood'>a</Sound></Squad></s>",
                      "cue a;");

    const EraSchemaField *text = field_at("a.scn", "Objectives/Objective/Description");
    g_autofree char *renamed =
        schema_renamed(text, node_of("<d>7 $$7$$ $$77$$ $$7$$</d>"), NULL, rename_seven, NULL);
    g_assert_cmpstr(renamed, ==, "7 $$70$$ $$77$$ $$70$$");
    g_assert_null(schema_renamed(text, node_of("<d>$$8$$</d>"), NULL, rename_seven, NULL));
}

static void note_unless_known(GHashTable *lacking, const EraSchemaField *field, const XmbNode *node,
                              const char *name, const char *value)
{
    field = era_schema_resolve(field, node);
    if (!field)
        g_hash_table_add(lacking, g_strdup_printf("%s in %s", name, node->name));
    else if (*value && !era_schema_accepts(field, value, NULL))
        g_hash_table_add(lacking, g_strdup_printf("%s=%s in %s", name, value, node->name));
}

static void find_lacking(GHashTable *lacking, const EraSchemaField *field, const XmbNode *node)
{
    note_unless_known(lacking, field, node, node->name, node->text);
    if (!field || schema_is_ignored(field))
        return;
    for (guint i = 0; i < node->n_attributes; i++) {
        const XmbAttribute *each = &node->attributes[i];
        if (!g_str_has_prefix(each->name, "xmlns"))
            note_unless_known(lacking, era_schema_attribute(field, each->name), node, each->name,
                              each->value);
    }
    for (const XmbNode *child = node->first_child; child; child = child->next)
        find_lacking(lacking, era_schema_child(field, child->name), child);
}

static void it_covers_the_sample_game(void)
{
    const char *folder = test_sample("game");
    if (!folder)
        return;
    g_autoptr(EraGame) game = era_game_open(&(EraGameOptions){.folder = folder}, NULL, NULL);
    g_autoptr(GHashTable) lacking = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint walked = 0;
    const EraFile *file;
    for (guint i = 0; (file = era_game_file(game, i)); i++) {
        const EraSchemaField *root = era_schema_root(schema_game_file(file->key));
        if (!root || schema_is_partial(root))
            continue;
        g_autoptr(XmbDocument) owned = NULL;
        find_lacking(lacking, root, xmb_document_root(file_borrow_document(file, &owned, NULL)));
        walked++;
    }
    for (const char *const *name = (const char *const[]){"scn", "sc2", "sc3", NULL}; *name;
         name++) {
        const char *path =
            test_sample(test_format("maps/beasleys_plateau/beasleys_plateau.%s", *name));
        g_autoptr(XmbDocument) map = xmb_document_load(path, NULL);
        find_lacking(lacking, field_at(path, ""), xmb_document_root(map));
    }
    g_assert_cmpuint(walked, >, 3000);
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(lacking, NULL);
    g_autofree char *all = g_strjoinv("; ", names);
    /* The retail game has this one slip. */
    g_assert_cmpstr(all, ==, "AttackGradeDPS=190.9.0 in AttackGradeDPS");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/schema/every-field-is-described", every_field_is_described);
    test_add("/schema/a-field-depends-on-its-siblings", a_field_depends_on_its_siblings);
    test_add("/schema/values-are-judged", values_are_judged);
    test_add("/schema/keys-tell-items-apart", keys_tell_items_apart);
    test_add("/schema/references-are-found-and-renamed", references_are_found_and_renamed);
    test_add("/schema/it-covers-the-sample-game", it_covers_the_sample_game);
    return g_test_run();
}
