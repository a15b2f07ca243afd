/* Prints docs/reference/fields.md, the reference of all fields, from the schema. */
#include "schema/private.h"

#include <stdio.h>
#include <string.h>

static const char HEAD[] =
    "# The game's fields\n\n"
    "<!-- Made from libera/schema/data by `./dev docs`. Change those files, not this one. -->\n\n"
    "These are the elements and attributes of the game's documents, as\n"
    "[the schema](../programming/schema.md) has "
    "them.\nNames and values ignore case. A number that is missing counts as 0, and a switch as "
    "off, unless its row says otherwise.\nThe meanings come from the retail files and from "
    "modders' "
    "notes; none was checked in the running game.\n\n"
    "- † marks what the game reads, although its own data does not use it.\n"
    "- ‡ marks what files hold, although no effect of it is known.\n"
    "- A list's key is what tells its items apart; `.` stands for the item's text.\n";

static const char *const MARKS[] = {
    [ERA_NAME_USED] = "", [ERA_NAME_UNUSED] = "†", [ERA_NAME_NO_EFFECT] = "‡"};

/* A bar would end a table's cell. */
static void put_text(GString *out, const char *text)
{
    for (; *text; text++) {
        if (*text == '|' || *text == '$')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *text);
    }
}

static void put_type(GString *out, const EraSchemaField *field)
{
    g_autofree char *words = era_schema_describe(field);
    const char *rest = field->type == ERA_VALUE_ENUM ? words + strcspn(words, ";") : words;
    if (field->type == ERA_VALUE_ENUM || !*field->values)
        g_string_append(out, field->type == ERA_VALUE_ENUM ? "one of" : rest);
    else
        g_string_append_printf(out, "%s, or", rest);
    for (const EraSchemaValue *const *value = field->values; *value; value++)
        g_string_append_printf(out, " `%s`%s", (*value)->name, MARKS[(*value)->status]);
    if (field->type == ERA_VALUE_ENUM)
        g_string_append(out, rest);
    if (field->type == ERA_VALUE_TEXT && field->refers)
        g_string_append_printf(out, " in which `%sID%s` names a %s", ((const Field *)field)->before,
                               ((const Field *)field)->after, field->refers->noun);
}

static void put_case(GString *out, const Field *field)
{
    const Condition *when = field->case_when;
    while (when->otherwise && !when->up &&
           !era_schema_attribute(field->shown.is_attribute ? field->shown.parent : &field->shown,
                                 when->name))
        when = when->otherwise;
    g_string_append(out, "<br>");
    if (field->case_position)
        g_string_append_printf(out, "Cell %u: ", field->case_position);
    g_string_append_printf(out, "%s `%s%s`%s", *when->values ? "If" : "With",
                           when->is_child ? "" : "@", when->name, *when->values ? " is" : "");
    for (const char *const *value = when->values; *value; value++)
        g_string_append_printf(out, **value == '#' ? "%s of the sort \"%s\"" : "%s `%s`",
                               value > when->values ? " or" : "", *value + (**value == '#'));
    g_string_append(out, ": ");
    put_type(out, &field->shown);
}

static void put_row(GString *out, const char *names, const EraSchemaField *field)
{
    g_string_append_printf(out, "| %s | ", names);
    if (field->type != ERA_VALUE_NONE)
        put_type(out, field);
    if (field->is_list)
        g_string_append_printf(out, "%s%s list%s", field->type ? "; " : "",
                               field->is_ordered ? "an ordered" : "a", *field->key ? " by" : "");
    for (const char *const *part = field->key; *part; part++)
        g_string_append_printf(out, " `%s`", *part);
    for (const Field *each = ((const Field *)field)->next_case; each; each = each->next_case)
        put_case(out, each);
    g_string_append(out, " | ");
    put_text(out, field->help);
    g_string_append(out, " |\n");
}

/* A record has a table of its own. */
static void put_members(GString *out, const EraSchemaField *parent, const char *path,
                        GPtrArray *records)
{
    const EraSchemaField *const *lists[] = {parent->attributes, parent->children};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++) {
        for (const EraSchemaField *const *each = lists[i]; *each;) {
            const EraSchemaField *field = *each;
            const char *at = field->is_attribute ? "@" : "";
            g_autoptr(GString) names = g_string_new(NULL);
            /* Fields that are described together share their help. */
            for (; *each && (*each)->help == field->help; each++)
                g_string_append_printf(names, "%s`%s%s%s`%s", names->len ? ", " : "",
                                       names->len ? "" : path, at, (*each)->name,
                                       MARKS[field->status]);
            put_row(out, names->str, field);
            g_autofree char *below = g_strconcat(path, field->name, "/", NULL);
            if (field->defines && *field->children)
                g_ptr_array_add(records, (gpointer)field);
            else
                put_members(out, field, below, records);
        }
    }
}

static void put_table(GString *out, const EraSchemaField *field, GPtrArray *records)
{
    g_string_append(out, "\n| Field | Value | Meaning |\n|---|---|---|\n");
    put_members(out, field, "", records);
}

static void put_file(GString *out, guint index, GHashTable *done)
{
    const EraSchemaField *root = era_schema_root(schema_file_at(index));
    if (!g_hash_table_add(done, (gpointer)root))
        return;
    g_string_append_printf(out, "\n## %s\n\n%s", *root->name == '*' ? "Damage files" : root->name,
                           root->help);
    if (schema_is_partial(root))
        g_string_append(out, " Only its references are described.");
    const char *joint = " It is the root of";
    for (guint i = index; schema_file_at(i); i++) {
        if (era_schema_root(schema_file_at(i)) != root)
            continue;
        g_string_append_printf(out, "%s `%s`", joint, schema_file_pattern(schema_file_at(i)));
        joint = ",";
    }
    g_string_append(out, ".\n");
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    put_table(out, root, records);
    for (guint i = 0; i < records->len; i++) {
        const EraSchemaField *record = records->pdata[i];
        if (!g_hash_table_add(done, (gpointer)record->help))
            continue;
        g_string_append_printf(out, "\n### %s\n", record->name);
        put_table(out, record, records);
    }
}

int main(void)
{
    g_autoptr(GString) out = g_string_new(HEAD);
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; schema_file_at(i); i++)
        put_file(out, i, done);
    return fputs(out->str, stdout) < 0 || fflush(stdout) != 0;
}
