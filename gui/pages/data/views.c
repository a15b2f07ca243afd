#include "pages/data/views.h"

#include "pages/data/changes/changes-view.h"
#include "pages/data/menu/menu-tab.h"
#include "pages/data/table/table-view.h"
#include "pages/data/tree/tree-view.h"
#include "pages/data/uses-tab.h"
#include "widgets/model-view/model-tab.h"
#include "widgets/texture/look-tab.h"

static void add(GtkStack *stack, GType type, const char *name, const char *title)
{
    gtk_stack_add_titled(stack, g_object_new(type, NULL), name, title);
}

void views_add_to_page(GtkStack *stack)
{
    add(stack, GUI_TYPE_TABLE_VIEW, "table", "Table");
    add(stack, GUI_TYPE_TREE_VIEW, "tree", "Tech Tree");
    add(stack, GUI_TYPE_CHANGES_VIEW, "changes", "My Changes");
}

void views_add_to_record(GtkStack *stack)
{
    add(stack, GUI_TYPE_MENU_TAB, "menu", "Menu");
    add(stack, GUI_TYPE_LOOK_TAB, "look", "Look");
    add(stack, GUI_TYPE_MODEL_TAB, "model", "3D");
    add(stack, GUI_TYPE_USES_TAB, "uses", "Used By");
}
