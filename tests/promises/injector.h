/* What injector.c can do to a run. */
#pragma once

typedef enum {
    FAULT_NONE,
    FAULT_KILL,
    FAULT_INTERRUPT, /* Ctrl-C */
    FAULT_FULL,      /* from that step on, nothing more fits on the disk */
    FAULT_READ_ONLY, /* every step fails */
    FAULT_PAUSE,     /* it stops at that step, and wherever it must wait for a lock */
} Fault;
