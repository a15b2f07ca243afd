/* clang-tidy reads this before each source of the app. For g_autoptr and its kin, GLib defines five
 * functions for each type of GIO and GTK, and checking those takes half of the time. This leaves
 * what g_autoptr itself needs. */
#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
    typedef Type *_GLIB_AUTOPTR_TYPENAME(Type);                                                    \
    void _GLIB_AUTOPTR_FUNC_NAME(Type)(Type * *pointer);                                           \
    static G_GNUC_UNUSED inline void _GLIB_AUTOPTR_CLEAR_FUNC_NAME(Type)(Type * pointer)           \
    {                                                                                              \
        (cleanup)((Parent *)pointer);                                                              \
    }
