/* Tracking, injected failures, devices and contexts. */
#include "driver.h"
#include <pthread.h>
#include <stdarg.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Object *first;
static Context primaries[DEVICES];
static _Thread_local Context *stack[16];
static _Thread_local int depth;
static _Thread_local const char *calling;
/* Set while this thread's last try at making a context current was made to fail. */
static _Thread_local bool excused;

static struct {
    const char *name;
    long count;
} counts[128];
static struct {
    long countdown;
    int status;
    const char *only, *victim;
    bool released;
} failure;

static const char *const KINDS[] = {
    "context",
    "stream",
    "event",
    "device memory",
    "pinned memory",
    "managed memory",
    "mapping",
    "module",
    "linker",
    "graph",
    "executable graph",
    "address range",
    "physical memory",
    "array",
    "texture",
    "IPC memory",
    "external memory",
    "external semaphore",
};

void violation(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "stand-in: in %s: ", calling);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, " (made to fail: %s)\n", failure.victim ? failure.victim : "nothing");
    _exit(86);
}

int enter(const char *name, bool releases) {
    pthread_mutex_lock(&lock);
    calling = name;
    int index = 0;
    while (counts[index].name && counts[index].name != name) index++;
    counts[index].name = name;
    counts[index].count++;
    bool switches = !strcmp(name, "cuCtxGetCurrent") || !strcmp(name, "cuCtxPushCurrent_v2");
    if (switches) excused = false;
    if (!failure.countdown || (failure.only && strcmp(failure.only, name)) || --failure.countdown)
        return OK;
    failure.victim = name;
    failure.released = releases;
    excused = switches;
    /* A device is lost for good, and not just for one call. */
    for (int device = 0; device < DEVICES && failure.status == ILLEGAL_ADDRESS; device++)
        primaries[device].fault = ILLEGAL_ADDRESS;
    return failure.status;
}

void leave(int *unused) {
    (void)unused;
    pthread_mutex_unlock(&lock);
}

static void track(Object *object, Kind kind, Context *context) {
    *object = (Object){.kind = kind, .alive = true, .context = context, .next = first};
    if (first) first->previous = object;
    first = object;
}

static void untrack(Object *object) {
    object->alive = false;
    *(object->previous ? &object->previous->next : &first) = object->next;
    if (object->next) object->next->previous = object->previous;
}

void *create(Kind kind, size_t size) {
    Object *object = calloc(1, size);
    track(object, kind, current());
    return object;
}

void *live(void *handle, Kind kind) {
    Object *object = handle;
    if (!object || object->kind != kind) violation("%p is no %s", handle, KINDS[kind]);
    if (!object->alive) violation("the %s was destroyed", KINDS[kind]);
    return object;
}

void *here(void *handle, Kind kind) {
    Object *object = live(handle, kind);
    if (object->context != current())
        violation("the %s's context is not the current one", KINDS[kind]);
    return object;
}

int destroy(void *handle, Kind kind) {
    Object *object = excused ? live(handle, kind) : here(handle, kind);
    untrack(object);
    if (excused) failure.released = true;
    return object->context->fault;
}

Object *objects(void) { return first; }
Context *current_or_null(void) { return depth ? stack[depth - 1] : NULL; }

Context *current(void) {
    if (!depth) violation("no context is current");
    return live(stack[depth - 1], CONTEXT);
}

/* What the tests call. */

/* Makes the nth call from now fail, counting only those to `only` unless that is null. */
void stand_in_fail(long nth, int status, const char *only) {
    pthread_mutex_lock(&lock);
    failure.countdown = nth, failure.status = status, failure.only = only;
    failure.victim = NULL, failure.released = false;
    pthread_mutex_unlock(&lock);
}

/* The function that was made to fail, and whether that was part of releasing something. */
const char *stand_in_victim(bool *released) {
    pthread_mutex_lock(&lock);
    const char *victim = failure.victim;
    *released = failure.released;
    pthread_mutex_unlock(&lock);
    return victim;
}

/* The calls so far to the functions whose names start with `prefix`. */
long stand_in_calls(const char *prefix) {
    long total = 0;
    pthread_mutex_lock(&lock);
    for (int index = 0; counts[index].name; index++)
        if (!strncmp(counts[index].name, prefix, strlen(prefix))) total += counts[index].count;
    pthread_mutex_unlock(&lock);
    return total;
}

/* The kind of the nth live object, or null. */
const char *stand_in_live(long nth) {
    pthread_mutex_lock(&lock);
    Object *object = first;
    while (object && nth--) object = object->next;
    pthread_mutex_unlock(&lock);
    return object ? KINDS[object->kind] : NULL;
}

/* Devices. The second is older, and bars the host from managed memory while kernels run. */

int cuInit(unsigned flags) { return flags ? INVALID_VALUE : OK; }
int cuDriverGetVersion(int *version) {
    CALL();
    *version = VERSION;
    return OK;
}
int cuDeviceGetCount(int *count) {
    CALL();
    *count = DEVICES;
    return OK;
}
int cuDeviceGet(int *device, int ordinal) {
    CALL();
    *device = ordinal;
    return ordinal < DEVICES ? OK : INVALID_DEVICE;
}
int cuDeviceGetName(char *name, int size, int device) {
    CALL();
    snprintf(name, size, "Stand-in %d", device);
    return OK;
}
int cuDeviceTotalMem_v2(size_t *bytes, int device) {
    CALL();
    (void)device;
    *bytes = 1 << 30;
    return OK;
}

#if VERSION >= 11040
#define cuDeviceGetUuid cuDeviceGetUuid_v2
#endif
int cuDeviceGetUuid(char *uuid, int device) {
    CALL();
    memset(uuid, 0xA0 + device, 16);
    return OK;
}

int cuDeviceGetAttribute(int *value, int attribute, int device) {
    CALL();
    const int values[][2] = {
        {1, 1024},        {2, 1024},           {3, 1024},         {4, 64},  {5, INT32_MAX},
        {6, 65535},       {7, 65535},          {8, PLAIN_SHARED}, {10, 32}, {11, MAX_PITCH},
        {16, 4},          {33, 0x10 + device}, {34, 0},           {50, 0},  {75, 8 - device},
        {76, 5 * device}, {89, !device},       {97, MAX_SHARED}, {18, 0},
    };
    for (size_t index = 0; index < sizeof values / sizeof *values; index++)
        if (values[index][0] == attribute) return *value = values[index][1], OK;
    return INVALID_VALUE;
}

int cuDeviceCanAccessPeer(int *can, int device, int peer) {
    CALL();
    *can = device != peer && !getenv("STAND_IN_NO_PEERS");
    return OK;
}

/* Contexts. As with the real driver, a primary context that is made anew has its old handle. */

int cuDevicePrimaryCtxRetain(Context **context, int device) {
    CALL();
    Context *primary = *context = &primaries[device];
    if (!primary->retained++) {
        *primary = (Context){.device = device, .retained = 1};
        track(&primary->object, CONTEXT, NULL);
        primaries[!device].reaches_peer = false;
    }
    return OK;
}

int cuDevicePrimaryCtxGetState(int device, unsigned *flags, int *active) {
    CALL();
    *flags = 0, *active = !!primaries[device].retained;
    return OK;
}

static int release_context(Context *context) {
    live(context, CONTEXT);
    if (--context->retained) return OK;
    for (Object *object = first; object; object = object->next)
        if (object->context == context)
            violation("the context still holds a %s", KINDS[object->kind]);
    untrack(&context->object);
    return OK;
}

int cuDevicePrimaryCtxRelease_v2(int device) { RELEASE(release_context(&primaries[device])); }

int cuCtxCreate_v2(Context **context, unsigned flags, int device) {
    CALL();
    (void)flags;
    stack[depth++] = *context = calloc(1, sizeof **context);
    **context = (Context){.device = device, .retained = 1};
    track(&(*context)->object, CONTEXT, NULL);
    return OK;
}

static int pop(Context **context) {
    if (!depth) violation("there is no context to pop");
    *context = stack[--depth];
    return OK;
}

int cuCtxDestroy_v2(Context *context) {
    if (context == &primaries[context->device])
        violation("a primary context is released, not destroyed");
    if (context == current_or_null()) depth--;
    RELEASE(release_context(context));
}

int cuCtxGetCurrent(Context **context) {
    CALL();
    *context = current_or_null();
    return OK;
}
int cuCtxPushCurrent_v2(Context *context) {
    CALL();
    stack[depth++] = live(context, CONTEXT);
    return OK;
}
int cuCtxPopCurrent_v2(Context **context) { RELEASE(pop(context)); }
int cuCtxGetDevice(int *device) {
    CALL();
    *device = current()->device;
    return OK;
}
int cuCtxGetStreamPriorityRange(int *least, int *greatest) {
    CALL();
    current();
    *least = 0, *greatest = -5;
    return OK;
}

int cuCtxEnablePeerAccess(Context *peer, unsigned flags) {
    CALL();
    if (flags || live(peer, CONTEXT) == current() || getenv("STAND_IN_NO_PEERS"))
        violation("that is no peer");
    if (current()->reaches_peer) return PEER_ALREADY_ENABLED;
    current()->reaches_peer = true;
    return OK;
}
