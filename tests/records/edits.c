/* What forms ask: a record's fields as a tree, and edits by their paths. */
#include "fixture.h"

#define TECH "league_leader_okafor"

static void assert_paths_read_back(const EraData *data, const EraRecord *record,
                                   const EraField *field)
{
    if (*field->path) {
        g_autoptr(GError) error = NULL;
        g_autofree char *value = era_record_get(data, record, field->path, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(value, ==, field->value);
    }
    for (const EraField *const *each = field->attributes; *each; each++)
        assert_paths_read_back(data, record, *each);
    for (const EraField *const *each = field->children; *each; each++)
        assert_paths_read_back(data, record, *each);
}

static void test_tree(void)
{
    fixture_start();
    fixture_edit(OBJECTS, "<Hitpoints>5200</Hitpoints>",
                 "<Hitpoints>1</Hitpoints><Hitpoints>5200</Hitpoints><Odd>a</Odd><Odd>b</Odd>"
                 "<Pop Type='Unit'>9</Pop><Hardpoint name='a]#2' yawrate='3'/>");
    fixture_edit(SQUADS, "<BuildPoints>", "<Hitpoints>7</Hitpoints><BuildPoints>");
    EraWorkspace *workspace = workspace_of("game");
    const EraData *data = data_of(workspace, ERA_VIEW_MOD);
    for (guint i = 0; era_record_kind_at(i); i++) {
        g_autofree const EraRecord **records = era_data_list(data, era_record_kind_at(i), NULL);
        g_assert_nonnull(*records);
        for (const EraRecord **record = records; *record; record++) {
            g_autoptr(EraField) root = era_record_fields(data, *record, NULL);
            assert_paths_read_back(data, *record, root);
        }
    }
    const EraRecord *tank = era_data_find(data, "object", TANK, NULL);
    g_autoptr(EraField) root = era_record_fields(data, tank, NULL);
    g_assert_cmpstr(era_fields_find(root, "Pop[Unit#2]")->value, ==, "3");
    g_assert_cmpstr(era_fields_find(root, "DisplayNameID")->text, ==, "Bulwark Tank");
    g_assert_cmpstr(era_fields_find(root, "weapon[cannon]/MaxRange")->file->key, ==,
                    "data\\tactics\\" TANK ".tactics");

    const EraData *base = data_of(workspace, ERA_VIEW_BASE);
    g_assert_cmpint(era_record_state(data, base, tank), ==, ERA_RECORD_CHANGED);
    g_assert_cmpint(era_record_state(data, base, era_data_find(data, "object", RANGERS, NULL)), ==,
                    ERA_RECORD_SAME);
    g_assert_cmpstr(edit(workspace, {"object", RANGERS, ERA_EDIT_SET, "Weapon[#1]/MaxRange", "1"},
                         {"object", TANK, ERA_EDIT_REMOVE, "Odd[#1]"}),
                    ==, "");
    g_assert_cmpstr(xpath(OBJECTS, "//Odd"), ==, "b\n");
    data = data_of(workspace, ERA_VIEW_MOD);
    g_assert_cmpint(era_record_state(data, base, era_data_find(data, "object", RANGERS, NULL)), ==,
                    ERA_RECORD_CHANGED);
}

static void test_new_effect(void)
{
    fixture_start();
    EraWorkspace *workspace = workspace_of("game");
    g_assert_cmpstr(
        edit(workspace, {"tech", TECH, ERA_EDIT_APPEND, "Effects/Effect"},
             {"tech", TECH, ERA_EDIT_SET, "Effect[#last]/@type", "data"},
             {"tech", TECH, ERA_EDIT_SET, "Effect[#last]/@subtype", "los"},
             {"tech", TECH, ERA_EDIT_APPEND, "Effect[#last]/Target"},
             {"tech", TECH, ERA_EDIT_SET, "Effect[#last]/Target[#last]/@type", "ProtoUnit"},
             {"tech", TECH, ERA_EDIT_SET, "Effect[#last]/Target[#last]", "flyer"},
             {"tech", TECH, ERA_EDIT_MOVE, "Effect[#last]", "1"},
             {"tech", TECH, ERA_EDIT_SCALE, "Effect[#3]/@amount", "2"}),
        ==, "");
    g_assert_cmpstr(xpath(TECHS,
                          "//Tech[@name='" TECH "']//*[parent::Effect]|"
                          "//Tech[@name='" TECH "']//@*[name()='subtype' or name()='amount']"),
                    ==, "LOS\nFlyer\n1\n2.2\nHitpoints\nVehicle\n");
    assert_contains(edit(workspace, {"tech", TECH, ERA_EDIT_SET, "Effect[#1]/Target[#1]", "Flier"}),
                    "did you mean \"Flyer\"?");
    assert_contains(edit(workspace, {"tech", "league_tank_plating", ERA_EDIT_SET,
                                     "Effect[#2]/@action", "Canon"}),
                    "did you mean \"Cannon\"?");
}

/* Random edits of an ordered list, several to a call, against an array. */
static void test_random_list(void)
{
    fixture_start();
    test_write("mod/data/techs_update.xml",
               "<TechTree>\n<Tech name='t'><!-- kept --><Effects/></Tech>\n</TechTree>");
    EraWorkspace *workspace = workspace_of("game");
    GRand *rand = test_rand();
    g_autoptr(GArray) model = g_array_new(FALSE, FALSE, sizeof(int));
    for (int round = 0; round < 40; round++) {
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(EraEdit));
        for (int step = g_rand_int_range(rand, 1, 5); step > 0; step--) {
            int choice = model->len ? g_rand_int_range(rand, 0, 5) : 0;
            guint at = choice < 2 ? model->len : (guint)g_rand_int_range(rand, 0, (int)model->len);
            guint to = (guint)g_rand_int_range(rand, 0, MAX(1, (int)model->len));
            int value =
                choice == 3 ? g_array_index(model, int, at) : g_rand_int_range(rand, 0, 999);
            const char *item = test_format("Effect[#%u]", at + 1);
            EraEdit next = {"tech", "t", ERA_EDIT_SET, test_format("%s/@amount", item),
                            test_format("%d", value)};
            if (choice < 2)
                g_array_append_vals(edits, &(EraEdit){"tech", "t", ERA_EDIT_APPEND, "Effect"}, 1);
            else
                g_array_remove_index(model, at);
            if (choice == 3)
                next = (EraEdit){"tech", "t", ERA_EDIT_MOVE, item, test_format("%u", to + 1)};
            if (choice == 4)
                next = (EraEdit){"tech", "t", ERA_EDIT_REMOVE, item};
            else
                g_array_insert_val(model, choice == 3 ? to : at, value);
            g_array_append_val(edits, next);
        }
        g_assert_cmpstr(edit_list(workspace, (EraEdit *)(gpointer)edits->data, edits->len), ==, "");
        const char *expected = "";
        for (guint i = 0; i < model->len; i++)
            expected = test_format("%s%d\n", expected, g_array_index(model, int, i));
        g_assert_cmpstr(xpath("data/techs_update.xml", "//Effect/@amount"), ==, expected);
    }
    assert_contains(test_read("mod/data/techs_update.xml"), "<!-- kept -->");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/records/edits/tree", test_tree);
    test_add("/records/edits/new-effect", test_new_effect);
    test_add("/records/edits/random-list", test_random_list);
    return g_test_run();
}
