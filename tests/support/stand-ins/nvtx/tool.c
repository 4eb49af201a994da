/* A profiler as NVTX 3 sees one. It prints the ranges that it is told of. */

#include <stdint.h>
#include <stdio.h>

typedef void (*Function)(void);
typedef struct {
    size_t size;
    int (*module_table)(int module, Function ***table, unsigned *size);
} Callbacks;

static int push(const char *name) { return printf("push %s\n", name), fflush(stdout); }
static int pop(void) { return printf("pop\n"), fflush(stdout); }
static void unused(void) {}

int InitializeInjectionNvtx2(const void *(*export_table)(uint32_t)) {
    const Callbacks *callbacks = export_table(1);
    Function **table;
    unsigned size;
    /* Real tools fill every slot of every module. The core comes last here, to keep its table. */
    for (int module = 6; module >= 1; module--) {
        if (!callbacks->module_table(module, &table, &size) || table[0] || table[size]) return 0;
        for (unsigned id = 1; id < size; id++) *table[id] = unused;
    }
    *table[9] = (Function)push;
    *table[11] = (Function)pop;
    return 1;
}
