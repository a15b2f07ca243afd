/* Two mods that each fill one slot of a building's menu add two items to a list, which is no
 * conflict between trees. But neither modder meant the slot to be shared. */
#include "base/hash.h"
#include "base/name.h"
#include "data/menu.h"
#include "merge/plan.h"

#include <era/data.h>

/* Equal for two commands that do the same in one slot. */
static char *identify(const XmbNode *command)
{
    g_autofree char *text = g_strdup_printf("%d %s %s", menu_position(command),
                                            menu_command_type(command), command->text);
    return name_fold(text);
}

/* The identities of an object's commands. `object` may be NULL. */
static GHashTable *commands_of(const XmbNode *object)
{
    GHashTable *commands = g_hash_table_new_full(hash_string, g_str_equal, g_free, NULL);
    for (const XmbNode *node = object ? object->first_child : NULL; node; node = node->next)
        if (menu_position(node) >= 0)
            g_hash_table_add(commands, identify(node));
    return commands;
}

static gboolean holds(GHashTable *commands, const XmbNode *command)
{
    g_autofree char *identity = identify(command);
    return g_hash_table_contains(commands, identity);
}

/* The first of `commands` that one version has and the other lacks. */
static const XmbNode *first_own(const GPtrArray *commands, GHashTable *own, GHashTable *other)
{
    for (guint i = 0; i < commands->len; i++)
        if (holds(own, commands->pdata[i]) && !holds(other, commands->pdata[i]))
            return commands->pdata[i];
    return NULL;
}

/* `added` has the commands of one slot that the game lacks. */
static void report_slot(const ConflictScope *scope, const GPtrArray *added,
                        const GPtrArray *versions)
{
    g_autofree char *path =
        g_strdup_printf("%s/Command[Position=%d]", scope->above, menu_position(added->pdata[0]));
    for (guint earlier = 0; earlier < versions->len; earlier++) {
        for (guint later = versions->len - 1; later > earlier; later--) {
            GHashTable *sets[] = {versions->pdata[earlier], versions->pdata[later]};
            const XmbNode *first = first_own(added, sets[0], sets[1]);
            const XmbNode *second = first_own(added, sets[1], sets[0]);
            if (!first || !second)
                continue;
            conflict_add(scope->target, ERA_CONFLICT_SLOT, path, NULL,
                         (ConflictSide){scope->mods[earlier], menu_command_name(first)},
                         (ConflictSide){scope->mods[later], menu_command_name(second)});
            break;
        }
    }
}

void menus_find_shared(const ConflictScope *scope, const XmbNode *game,
                       const XmbNode *const *versions, guint count, const XmbNode *result)
{
    if (count < 2 || !xmb_node_child(result, "Command"))
        return;
    g_autoptr(GHashTable) of_game = commands_of(game);
    g_autoptr(GPtrArray) of_versions =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(of_versions, commands_of(versions[i]));

    for (int position = 0; position < ERA_MENU_SLOTS; position++) {
        g_autoptr(GPtrArray) added = g_ptr_array_new();
        guint kept = 0;
        for (XmbNode *node = result->first_child; node; node = node->next) {
            if (menu_position(node) != position)
                continue;
            if (holds(of_game, node))
                kept++;
            else
                g_ptr_array_add(added, node);
        }
        /* A slot that the game itself shares, as among the leaders' units, has room for more. */
        if (kept < 2 && added->len >= 2)
            report_slot(scope, added, of_versions);
    }
}
