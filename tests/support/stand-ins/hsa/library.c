/* Stands between kernarg and the real ROCr, which it is linked to and which supplies whatever is
 * not defined here. It fails a chosen call, and counts the handles that are live.
 *
 * Every parameter of these functions is an integer, a pointer or a struct of one integer, so ten
 * words pass any of them on. With -DOLD, some functions are absent. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t word;
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j
#define REAL(name) ((int (*)(PARAMETERS))dlsym(RTLD_NEXT, #name))(a, b, c, d, e, f, g, h, i, j)

enum { RUNTIME, MEMORY, LOCK, SIGNAL, QUEUE, READER, EXECUTABLE, KINDS };
static atomic_long live[KINDS];
static atomic_long countdown;
static int status;
static const char *_Atomic failed;

/* Makes the nth call from now give `code`. With 0, none does. */
void stand_in_fail(long nth, int code) {
    status = code;
    failed = NULL;
    countdown = nth;
}

/* The function that was made to fail, or null. */
const char *stand_in_failed(void) { return failed; }

void stand_in_live(long counts[KINDS]) {
    for (int kind = 0; kind < KINDS; kind++) counts[kind] = live[kind];
}

/* From ROCm 6.3 on, ROCr's calls of its own functions come here too, and it asserts that they succeed. */
static int is_in_rocr(void *caller) {
    Dl_info info;
    return dladdr(caller, &info) && strstr(info.dli_fname, "libhsa-runtime64");
}
#define PASS_OWN(name) if (is_in_rocr(__builtin_return_address(0))) return REAL(name)

static int due(const char *name) {
    if (--countdown != 0) return 0;
    failed = name;
    return 1;
}

#define PLAIN(name) \
    int name(PARAMETERS) { PASS_OWN(name); return due(#name) ? status : REAL(name); }

#define ACQUIRE(name, kind)                         \
    int name(PARAMETERS) {                          \
        PASS_OWN(name);                             \
        int result = due(#name) ? status : REAL(name); \
        if (result == 0) live[kind]++;              \
        return result;                              \
    }

/* A release that is made to fail still releases, so that the counts show kernarg's leaks alone. */
#define RELEASE(name, kind)                               \
    int name(PARAMETERS) {                                \
        PASS_OWN(name);                                   \
        if (REAL(name) != 0 || --live[kind] < 0) abort(); \
        return due("a release") ? status : 0;             \
    }

ACQUIRE(hsa_init, RUNTIME)
RELEASE(hsa_shut_down, RUNTIME)
ACQUIRE(hsa_amd_memory_pool_allocate, MEMORY)
RELEASE(hsa_amd_memory_pool_free, MEMORY)
ACQUIRE(hsa_memory_allocate, MEMORY)
RELEASE(hsa_memory_free, MEMORY)
ACQUIRE(hsa_amd_memory_lock, LOCK)
RELEASE(hsa_amd_memory_unlock, LOCK)
ACQUIRE(hsa_signal_create, SIGNAL)
RELEASE(hsa_signal_destroy, SIGNAL)
ACQUIRE(hsa_queue_create, QUEUE)
RELEASE(hsa_queue_destroy, QUEUE)
ACQUIRE(hsa_code_object_reader_create_from_memory, READER)
RELEASE(hsa_code_object_reader_destroy, READER)
ACQUIRE(hsa_executable_create_alt, EXECUTABLE)
RELEASE(hsa_executable_destroy, EXECUTABLE)

PLAIN(hsa_agent_get_info)
PLAIN(hsa_agent_iterate_isas)
PLAIN(hsa_agent_iterate_regions)
PLAIN(hsa_amd_agent_iterate_memory_pools)
PLAIN(hsa_amd_agent_memory_pool_get_info)
PLAIN(hsa_amd_agents_allow_access)
PLAIN(hsa_amd_memory_async_copy)
PLAIN(hsa_amd_memory_fill)
PLAIN(hsa_amd_memory_pool_get_info)
PLAIN(hsa_amd_profiling_get_dispatch_time)
PLAIN(hsa_amd_profiling_set_profiler_enabled)
PLAIN(hsa_amd_register_system_event_handler)
PLAIN(hsa_executable_freeze)
PLAIN(hsa_executable_get_symbol_by_name)
PLAIN(hsa_executable_iterate_agent_symbols)
PLAIN(hsa_executable_load_agent_code_object)
PLAIN(hsa_executable_symbol_get_info)
PLAIN(hsa_isa_get_info_alt)
PLAIN(hsa_iterate_agents)
PLAIN(hsa_region_get_info)
PLAIN(hsa_system_get_info)

#ifdef OLD
/* A symbol that resolves to null hides the real one. */
static void *nothing(void) { return NULL; }
#define NEWER(name) void name(void) __attribute__((ifunc("nothing")));
#else
#define NEWER PLAIN
#endif
NEWER(hsa_amd_memory_async_copy_rect)
NEWER(hsa_amd_queue_set_priority)
