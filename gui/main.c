#include "application.h"

int main(int argc, char **argv)
{
    g_autoptr(GuiApplication) application = gui_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
