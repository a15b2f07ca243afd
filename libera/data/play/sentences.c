/* A tech's effects, joined into sentences. */
#include "base/hash.h"
#include "base/name.h"
#include "data/play/links.h"
#include "data/play/phrases.h"

#include <era/rules.h>

typedef struct {
    char *phrase;
    int advantage;
    GPtrArray *subjects;
} Line;

/* The actions that a tech switches for one target. */
typedef struct {
    char *subject;
    GPtrArray *names[2]; /* off, on */
} Switched;

typedef struct {
    const Tables *tables;
    GHashTable *family; /* the only targets that count, or NULL */
    gboolean is_single; /* one effect is described, as it stands */
    GPtrArray *lines;
    GHashTable *by_phrase; /* Line by the phrase and how often its target had that before */
    GHashTable *counts;    /* that number, by the target and the phrase */
    GPtrArray *switched;
    GHashTable *by_target; /* Switched */
} Writer;

static void line_free(gpointer data)
{
    Line *line = data;
    g_free(line->phrase);
    g_ptr_array_unref(line->subjects);
    g_free(line);
}

static void switched_free(gpointer data)
{
    Switched *switched = data;
    g_free(switched->subject);
    g_ptr_array_unref(switched->names[0]);
    g_ptr_array_unref(switched->names[1]);
    g_free(switched);
}

static Writer writer_new(const Tables *tables)
{
    return (Writer){.tables = tables,
                    .lines = g_ptr_array_new_with_free_func(line_free),
                    .by_phrase = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL),
                    .counts = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL),
                    .switched = g_ptr_array_new_with_free_func(switched_free),
                    .by_target = g_hash_table_new(NULL, NULL)};
}

static void writer_clear(Writer *writer)
{
    g_clear_pointer(&writer->family, g_hash_table_unref);
    g_ptr_array_unref(writer->lines);
    g_hash_table_unref(writer->by_phrase);
    g_hash_table_unref(writer->counts);
    g_ptr_array_unref(writer->switched);
    g_hash_table_unref(writer->by_target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Writer, writer_clear)

/* What is done to one target twice counts twice, and so is said twice. `subject` may be NULL. */
static void add_line(Writer *writer, gconstpointer target, const char *subject, const char *phrase,
                     int advantage)
{
    char *counted = g_strdup_printf("%p %s", target, phrase);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(writer->counts, counted));
    g_hash_table_insert(writer->counts, counted, GUINT_TO_POINTER(count + 1));
    g_autofree char *key = g_strdup_printf("%u %s", writer->is_single ? 0 : count, phrase);
    Line *line = g_hash_table_lookup(writer->by_phrase, key);
    if (!line) {
        line = g_new(Line, 1);
        *line = (Line){g_strdup(phrase), advantage, g_ptr_array_new_with_free_func(g_free)};
        g_ptr_array_add(writer->lines, line);
        g_hash_table_insert(writer->by_phrase, g_steal_pointer(&key), line);
    }
    if (subject)
        add_name(line->subjects, g_strdup(subject));
}

static void add_switch(Writer *writer, const Effect *effect, const Record *target,
                       const char *subject)
{
    Switched *switched = g_hash_table_lookup(writer->by_target, target);
    if (!switched) {
        switched = g_new(Switched, 1);
        *switched = (Switched){
            g_strdup(subject),
            {g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)}};
        g_ptr_array_add(writer->switched, switched);
        g_hash_table_insert(writer->by_target, (gpointer)target, switched);
    }
    add_name(switched->names[effect_is_on(effect)], words_of(effect->detail));
}

/* Without the variants of another: "in cover rocket" beside "rocket". */
static char *join_actions(const GPtrArray *names)
{
    g_autoptr(GPtrArray) plain = g_ptr_array_new();
    for (guint i = 0; i < names->len; i++) {
        gboolean is_variant = FALSE;
        for (guint j = 0; j < MIN(names->len, MOST_COMPARED); j++)
            is_variant |= i != j && name_has_ending(names->pdata[i], names->pdata[j]);
        if (!is_variant)
            g_ptr_array_add(plain, names->pdata[i]);
    }
    return join_names(plain);
}

static void add_switched(Writer *writer, const Switched *switched)
{
    g_autofree char *off = join_actions(switched->names[0]);
    g_autofree char *on = join_actions(switched->names[1]);
    g_autofree char *phrase = *on && *off ? g_strconcat(on, " in place of ", off, NULL)
                                          : g_strconcat(*on ? "gains " : "loses ", on, off, NULL);
    add_line(writer, switched, switched->subject, phrase, (*on != '\0') - (*off != '\0'));
}

static gboolean concerns(const Writer *writer, const Record *target)
{
    if (!writer->family || g_hash_table_contains(writer->family, target))
        return TRUE;
    for (guint i = 0; target && target->kind == SCHEMA_OBJECT_TYPE && i < target->links->brings.len;
         i++)
        if (g_hash_table_contains(writer->family, target->links->brings.pdata[i]))
            return TRUE;
    return FALSE;
}

/* `name` is NULL for the player. */
static void add_for_target(Writer *writer, const Effect *effect, const Record *target,
                           const char *name)
{
    if (effect->change != CHANGE_UPGRADE && !concerns(writer, target))
        return;
    g_autofree char *subject = name ? describe_target(target, name) : NULL;
    if (effect->change == CHANGE_ACTION && effect->detail && target && !writer->is_single) {
        add_switch(writer, effect, target, subject);
        return;
    }
    int advantage = 0;
    g_autofree char *phrase = describe_change(effect, &advantage);
    add_line(writer, target || !name ? (gconstpointer)target : name, subject, phrase, advantage);
}

static void add_effect(Writer *writer, const Effect *effect)
{
    const XmbNode *node = xmb_node_child(effect->node, "Target");
    if (effect->change == CHANGE_TRANSFORM || !node) {
        add_for_target(writer, effect, effect->from, xmb_node_attribute(effect->node, "FromType"));
        return;
    }
    for (; node; node = xmb_node_next(node, "Target"))
        add_for_target(writer, effect, effect_target(writer->tables, node),
                       *node->text && !attribute_is(node, "type", "Player") ? node->text : NULL);
}

static EraSentence *writer_finish(Writer *writer)
{
    for (guint i = 0; i < writer->switched->len; i++)
        add_switched(writer, writer->switched->pdata[i]);
    EraSentence *sentences = g_new0(EraSentence, writer->lines->len + 1);
    for (guint i = 0; i < writer->lines->len; i++) {
        const Line *line = writer->lines->pdata[i];
        char *subject = join_names(line->subjects);
        char *text = g_strconcat(subject, *subject ? ": " : "", line->phrase, NULL);
        if (!*subject || g_str_has_prefix(text, "all "))
            *text = g_ascii_toupper(*text);
        sentences[i] = (EraSentence){subject, g_strdup(line->phrase), text, line->advantage};
    }
    return sentences;
}

EraSentence *era_tech_describe(const EraData *data, const EraRecord *tech, const EraRecord *about)
{
    g_auto(Writer) writer = writer_new(data->tables);
    const Record *record = (const Record *)tech;
    g_return_val_if_fail(record->kind == SCHEMA_TECH, NULL);
    writer.family = about ? family_new((const Record *)about, record) : NULL;
    g_autoptr(GPtrArray) techs = tech_with_shadows(record);
    for (guint i = 0; i < (about ? techs->len : 1); i++) {
        const List *effects = &((const Record *)techs->pdata[i])->links->effects;
        for (guint j = 0; j < effects->len; j++)
            if (((const Effect *)effects->pdata[j])->change != CHANGE_DISPLAY)
                add_effect(&writer, effects->pdata[j]);
    }
    return writer_finish(&writer);
}

void era_sentences_free(EraSentence *sentences)
{
    for (EraSentence *sentence = sentences; sentence && sentence->subject; sentence++) {
        g_free(sentence->subject);
        g_free(sentence->phrase);
        g_free(sentence->text);
    }
    g_free(sentences);
}

char *era_effect_describe(const EraData *data, const XmbNode *effect)
{
    g_auto(Writer) writer = writer_new(data->tables);
    writer.is_single = TRUE;
    Effect read = effect_read(data->tables, effect);
    add_effect(&writer, &read);
    g_autoptr(EraSentence) sentences = writer_finish(&writer);
    return g_strdup(sentences->text);
}
