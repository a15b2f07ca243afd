#include "data/check/inherited.h"

#include "base/name.h"
#include "game/file.h"

/* A copy of a record or of a tactics file has the faults of its source, under another name. */
#define ANY "*"

Inherited inherited_begin(const Tables *modded, const Tables *base)
{
    return (Inherited){modded, base, g_string_chunk_new(4096), caseless_table_new(NULL)};
}

void inherited_clear(Inherited *inherited)
{
    g_hash_table_unref(inherited->identities);
    g_string_chunk_free(inherited->texts);
}

gboolean is_new_tactics(const EraFile *file)
{
    return !era_file_base(file) && file_is_tactics(file);
}

/* What makes two findings the same. Lines move whenever a file is edited. */
static char *identify(const Finding *finding, const char *key, const char *record)
{
    g_autofree char *table =
        name_without_ending(key, name_has_ending(key, "_update.xml") ? "_update.xml" : ".xml");
    char *text = g_strjoin("\n", table, finding->shown.rule, finding->topic, record,
                           finding->shown.name, NULL);
    return g_strdelimit(text, "/", '\\');
}

static void add(Inherited *inherited, const Finding *finding, const char *key, const char *record)
{
    g_autofree char *identity = identify(finding, key, record);
    g_hash_table_add(inherited->identities, g_string_chunk_insert(inherited->texts, identity));
}

/* What a record lacks or repeats may well be a new mistake that only looks like an old one. */
static gboolean is_about_a_word(const Finding *finding)
{
    return finding->rule == RULE_UNKNOWN_NAME || finding->rule == RULE_UNKNOWN_VALUE ||
           finding->rule == RULE_WRONG_VALUE || finding->rule == RULE_NO_EFFECT;
}

void inherited_add(Inherited *inherited, const Findings *findings)
{
    for (guint i = 0; i < findings_count(findings); i++) {
        const Finding *finding = findings_get(findings, i);
        add(inherited, finding, finding->shown.file->key, finding->shown.record);
        if (is_about_a_word(finding))
            add(inherited, finding, finding->shown.file->key, ANY);
    }
}

void inherited_add_tactics(Inherited *inherited, const Findings *findings)
{
    for (guint i = 0; i < findings_count(findings); i++)
        add(inherited, findings_get(findings, i), ANY, findings_get(findings, i)->shown.record);
}

static gboolean is_in_new_record(const Inherited *inherited, const EraFinding *finding)
{
    static const SchemaKind KINDS[] = {SCHEMA_OBJECT, SCHEMA_SQUAD, SCHEMA_TECH, SCHEMA_LEADER};
    const SchemaFile *schema = schema_game_file(finding->file->key);
    for (gsize i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (schema_file_defines(schema, KINDS[i]) &&
            tables_find(inherited->modded, KINDS[i], finding->record) &&
            !tables_find(inherited->base, KINDS[i], finding->record))
            return TRUE;
    return FALSE;
}

gboolean inherited_has(const Inherited *inherited, const Finding *finding)
{
    const EraFinding *shown = &finding->shown;
    gboolean may_be_copied = is_about_a_word(finding) && is_in_new_record(inherited, shown);
    g_autofree char *identity =
        identify(finding, is_new_tactics(shown->file) ? ANY : shown->file->key,
                 may_be_copied ? ANY : shown->record);
    return g_hash_table_contains(inherited->identities, identity);
}
