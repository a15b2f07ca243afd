/* What records and files are called. words-values.c has the fields. */
#include "merge/words.h"

#include "base/hash.h"
#include "base/name.h"
#include "merge/rules.h"

typedef struct {
    const Record *record;
    const EraSchemaField *field;
} StringUser;

struct Words {
    Tables *tables;
    /* Each is made when it is first needed. */
    GHashTable *string_users;
    GHashTable *tactics_users;
};

Words *words_new(const EraGame *game, const char *language, EraTask *task, GError **error)
{
    Tables *tables = tables_load(game, &(TablesOptions){.language = language}, task, error);
    return tables ? g_memdup2(&(Words){tables}, sizeof(Words)) : NULL;
}

void words_free(Words *words)
{
    if (!words)
        return;
    g_clear_pointer(&words->string_users, g_hash_table_unref);
    g_clear_pointer(&words->tactics_users, g_hash_table_unref);
    tables_free(words->tables);
    g_free(words);
}

const Tables *words_tables(const Words *words)
{
    return words->tables;
}

/* Returns the field of `node`, and sets `owner` on the way there. */
static const EraSchemaField *descend(const char *file, const XmbNode *node, const XmbNode **owner,
                                     const EraSchemaField **owner_field)
{
    if (!node->parent)
        return era_schema_root(era_schema_file(file));
    const EraSchemaField *field =
        era_schema_child(descend(file, node->parent, owner, owner_field), node->name);
    if (!*owner && field && schema_kind_is_shared(schema_kind_of(field->defines)) &&
        schema_record_key(field, node)) {
        *owner = node;
        *owner_field = field;
    }
    return field;
}

const XmbNode *words_owner(const char *file, const XmbNode *node, const char **key,
                           SchemaKind *kind)
{
    const XmbNode *owner = NULL;
    const EraSchemaField *field = NULL;
    if (node)
        descend(file, node, &owner, &field);
    *key = owner ? schema_record_key(field, owner) : NULL;
    if (kind)
        *kind = owner ? schema_kind_of(field->defines) : SCHEMA_NOTHING;
    return owner;
}

/* Players know a unit as its squad, so those come first. */
static void index_string_users(Words *words)
{
    static const SchemaKind kinds[] = {SCHEMA_SQUAD,   SCHEMA_OBJECT, SCHEMA_TECH, SCHEMA_POWER,
                                       SCHEMA_ABILITY, SCHEMA_LEADER, SCHEMA_CIV};
    words->string_users = caseless_table_new(g_free);
    for (gsize k = 0; k < G_N_ELEMENTS(kinds); k++) {
        const GPtrArray *records = words->tables->in_order[kinds[k]];
        const EraSchemaField *of_kind = era_schema_record(schema_kind_info(kinds[k]));
        for (guint i = 0; i < records->len; i++) {
            const Record *record = records->pdata[i];
            for (const XmbNode *node = record->node->first_child; node; node = node->next) {
                StringUser user = {record, era_schema_child(of_kind, node->name)};
                if (!user.field || schema_kind_of(user.field->refers) != SCHEMA_STRING)
                    continue;
                const StringUser *known = g_hash_table_lookup(words->string_users, node->text);
                if (!known || (!known->record->reached && record->reached))
                    g_hash_table_insert(words->string_users, (gpointer)node->text,
                                        g_memdup2(&user, sizeof user));
            }
        }
    }
}

const Record *words_string_user(Words *words, const char *id, const EraSchemaField **field)
{
    if (!words->string_users)
        index_string_users(words);
    const StringUser *user = g_hash_table_lookup(words->string_users, id);
    *field = user ? user->field : NULL;
    return user ? user->record : NULL;
}

static guint prominence(const Record *record)
{
    return record ? 1U + (record->shown.display_name != NULL) + 2U * (record->reached != 0) : 0;
}

const Record *words_tactics_user(Words *words, const char *file)
{
    if (!words->tactics_users) {
        words->tactics_users = caseless_table_new(NULL);
        const GPtrArray *objects = words->tables->in_order[SCHEMA_OBJECT];
        for (guint i = 0; i < objects->len; i++) {
            const Record *object = objects->pdata[i];
            const EraFile *tactics = tables_tactics(words->tables, object->node);
            if (tactics && prominence(object) >
                               prominence(g_hash_table_lookup(words->tactics_users, tactics->key)))
                g_hash_table_insert(words->tactics_users, (gpointer)tactics->key, (gpointer)object);
        }
    }
    g_autofree char *key = name_key(file);
    return g_hash_table_lookup(words->tactics_users, key);
}

const char *words_name(const Words *words, SchemaKind kind, const char *name)
{
    if (kind == SCHEMA_STRING) {
        const char *text = tables_text(words->tables, name);
        return text ? text : name;
    }
    const EraSchemaKind *info = kind ? schema_kind_info(kind) : NULL;
    const Record *record = tables_find(words->tables, kind, name);
    for (guint i = 0; !record && info && info->either[0] && i < G_N_ELEMENTS(info->either); i++)
        record = tables_find(words->tables, schema_kind_of(info->either[i]), name);
    return record ? record_label(record) : name;
}

char *words_title(Words *words, const char *file, const XmbNode *node)
{
    const char *key = NULL;
    SchemaKind kind = SCHEMA_NOTHING;
    const XmbNode *owner = words_owner(file, node, &key, &kind);
    if (!owner) {
        const Record *user = words_tactics_user(words, file);
        return user ? g_strdup_printf("Weapons of %.240s", record_label(user)) : g_strdup(file);
    }
    if (kind == SCHEMA_STRING) {
        const EraSchemaField *field = NULL;
        const Record *user = words_string_user(words, key, &field);
        return user ? g_strdup_printf("%s of %.240s", field->label, record_label(user))
                    : g_strdup_printf("Text %.240s", key);
    }
    /* A record that is gone still has its string. */
    const char *id = tables_find(words->tables, kind, key) ? NULL : schema_name_id(owner);
    const char *text = id ? tables_text(words->tables, id) : NULL;
    return clipped_copy(text && *text ? text : words_name(words, kind, key));
}
