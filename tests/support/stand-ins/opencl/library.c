/* An OpenCL library that forwards to the installed one, and is strict where real drivers are
   lenient: about references, flushes, SVM that a kernel reaches indirectly, and versions. It can
   fail any call, run out of memory, and pose as an older platform or as a GPU.
   With OLD_LOADER defined, it exports nothing newer than OpenCL 1.2. */

#define _GNU_SOURCE
#include "state.h"

enum {
    ALLOCATION_FAILURE = -4, OUT_OF_HOST_MEMORY = -6, ARG_INFO_NOT_AVAILABLE = -19,
    INVALID_VALUE = -30,
    PLATFORM_VERSION = 0x901, PLATFORM_NAME = 0x902,
    DEVICE_GLOBAL_MEM_SIZE = 0x101F, DEVICE_MAX_GROUP = 0x1004, DEVICE_MAX_GROUP_AMD = 0x4031,
    DEVICE_PROFILE = 0x102e, BROKEN_PLATFORM = 1,
    DEVICE_TYPE = 0x1000, DEVICE_VERSION = 0x102f, DEVICE_EXTENSIONS = 0x1030,
    DEVICE_HOST_UNIFIED_MEMORY = 0x1035, DEVICE_FIRST_OF_2_0 = 0x104c, DEVICE_SVM = 0x1053,
    QUEUE_PRIORITY = 0x1096, EVENT_STATUS = 0x11d3, RUNNING = 1, MEM_HOST_MEMORY = 0x18,
};

#define P1 word a
#define P2 P1, word b
#define P3 P2, word c
#define P4 P3, word d
#define P5 P4, word e
#define P6 P5, word f
#define P7 P6, word g
#define P8 P7, word h
#define P9 P8, word i
#define P10 P9, word j
#define P11 P10, word k
#define P13 P11, word l, word m
#define P14 P13, word n
#define A1 a
#define A2 A1, b
#define A3 A2, c
#define A4 A3, d
#define A5 A4, e
#define A6 A5, f
#define A7 A6, g
#define A8 A7, h
#define A9 A8, i
#define A10 A9, j
#define A11 A10, k
#define A13 A11, l, m
#define A14 A13, n

#define REAL(type, count) ((type (*)(P##count))real(__func__))(A##count)
#define MAY_FAIL(since) if (refuses(__func__, since)) return OUT_OF_HOST_MEMORY
#define MAY_FAIL_WITH(status, since) \
    if (refuses(__func__, since)) return *(int *)status = OUT_OF_HOST_MEMORY, 0

#define PLAIN(name, count, since) \
    int name(P##count) { MAY_FAIL(since); return REAL(int, count); }
#define CREATE(name, count, status, since) \
    word name(P##count) { MAY_FAIL_WITH(status, since); return created(REAL(word, count)); }
#define COMMAND(name, count, event, since) \
    int name(P##count) { MAY_FAIL(since); return queued(REAL(int, count), a, event); }
/* A release that fails could only leak, so none does. */
#define COUNTED(type) \
    int clRetain##type(P1) { MAY_FAIL(10); created(a); return REAL(int, 1); } \
    int clRelease##type(P1) { return let_go(__func__, a) ? REAL(int, 1) : INVALID_VALUE; }

static word created(word handle) {
    LOCKED;
    if (handle) hold(handle);
    return handle;
}

static int queued(int status, word queue, word event) {
    LOCKED;
    if (status) return status;
    long place = ++find(queue)->queued;
    if (event) {
        struct object *o = hold(*(word *)event);
        o->queue = queue, o->queued = place;
    }
    return 0;
}

static void flushed(word queue) {
    LOCKED;
    struct object *o = find(queue);
    if (o) o->flushed = o->queued;
}

static void check_flushed(const char *function, word event) {
    LOCKED;
    struct object *o = find(event), *queue = o && o->queue ? find(o->queue) : NULL;
    if (queue && queue->flushed < o->queued && o->queued <= queue->queued)
        complain(function, "the event's queue was never flushed");
}

/* Notes a wait for an event, or for a whole queue. */
static void waited(word handle) {
    LOCKED;
    struct object *o = find(handle), *queue = o && o->queue ? find(o->queue) : o;
    if (queue && queue->waited < o->queued) queue->waited = o->queued;
}

/* A command seems to run until it is waited for, so that a program makes the same calls each time. */
static int seems_running(word event) {
    LOCKED;
    struct object *o = find(event), *queue = o && o->queue ? find(o->queue) : NULL;
    return queue && queue->waited < o->queued;
}

/* As on a GPU, memory that does not fit is made all the same, and fails at first use. */
static word allocated(word handle, word size, int is_svm) {
    LOCKED;
    if (!handle) return 0;
    word used = size;
    for (struct object *o = objects; o < objects + objects_used; o++)
        if (o->references && !o->homeless) used += o->size;
    struct object *o = hold(handle);
    o->size = size, o->is_svm = is_svm, o->homeless = capacity >= 0 && used > (word)capacity;
    return handle;
}

static int is_homeless(word memory) {
    LOCKED;
    struct object *o = find(memory) ? find(memory) : svm_holding(memory);
    return o && o->homeless;
}

static int answer(const void *value, size_t size, word room, word out, word needed) {
    if (out && room < size) return INVALID_VALUE;
    if (out) memcpy((void *)out, value, size);
    if (needed) *(size_t *)needed = size;
    return 0;
}

static int answer_version(word room, word out, word needed) {
    char text[64];
    snprintf(text, sizeof text, "OpenCL %ld.%ld stand-in", version / 10, version % 10);
    return answer(text, strlen(text) + 1, room, out, needed);
}

COUNTED(CommandQueue) COUNTED(Context) COUNTED(Device) COUNTED(Event) COUNTED(Kernel)
COUNTED(MemObject) COUNTED(Program) COUNTED(Sampler)

PLAIN(clGetDeviceIDs, 5, 10) PLAIN(clGetContextInfo, 5, 10)
PLAIN(clGetCommandQueueInfo, 5, 10) PLAIN(clGetMemObjectInfo, 5, 10) PLAIN(clGetImageInfo, 5, 10)
PLAIN(clGetSupportedImageFormats, 6, 10) PLAIN(clGetSamplerInfo, 5, 10)
PLAIN(clGetProgramInfo, 5, 10) PLAIN(clGetProgramBuildInfo, 6, 10) PLAIN(clCompileProgram, 9, 12)
PLAIN(clGetKernelInfo, 5, 10) PLAIN(clGetKernelWorkGroupInfo, 6, 10)
PLAIN(clGetEventProfilingInfo, 5, 10) PLAIN(clSetUserEventStatus, 2, 11)

CREATE(clCreateCommandQueue, 4, d, 10) CREATE(clCreateSubBuffer, 5, e, 11)
CREATE(clCreateImage, 6, f, 12) CREATE(clCreateSampler, 5, e, 10)
CREATE(clCreateProgramWithBinary, 7, g, 10) CREATE(clLinkProgram, 9, i, 12)
CREATE(clCreateKernel, 3, c, 10) CREATE(clCreateUserEvent, 2, b, 11)

COMMAND(clEnqueueReadBuffer, 9, i, 10) COMMAND(clEnqueueWriteBuffer, 9, i, 10)
COMMAND(clEnqueueCopyBuffer, 9, i, 10) COMMAND(clEnqueueReadBufferRect, 14, n, 11)
COMMAND(clEnqueueWriteBufferRect, 14, n, 11) COMMAND(clEnqueueCopyBufferRect, 13, m, 11)
COMMAND(clEnqueueReadImage, 11, k, 10) COMMAND(clEnqueueWriteImage, 11, k, 10)
COMMAND(clEnqueueUnmapMemObject, 6, f, 10) COMMAND(clEnqueueMarkerWithWaitList, 4, d, 12)

/* As the loader in NVIDIA's toolkit does, this splits a variable in place. */
int clGetPlatformIDs(P3) {
    MAY_FAIL(10);
    if (has_broken_platform && b) *(word *)b = BROKEN_PLATFORM, a = (uint32_t)a - 1, b += sizeof b;
    int status = REAL(int, 3);
    if (has_broken_platform && c) ++*(uint32_t *)c;
    char *filenames = getenv("OCL_ICD_FILENAMES");
    if (filenames) strtok(filenames, ":");
    return status;
}

int clGetPlatformInfo(P5) {
    const char *name = as_nvidia ? "NVIDIA CUDA" : "Stand-in";
    MAY_FAIL(10);
    if (a == BROKEN_PLATFORM) return INVALID_VALUE;
    switch ((uint32_t)b) {
    case PLATFORM_NAME: return answer(name, strlen(name) + 1, c, d, e);
    case PLATFORM_VERSION: return answer_version(c, d, e);
    default: return REAL(int, 5);
    }
}

int clGetDeviceInfo(P5) {
    static const char extensions[] = "cl_khr_fp64 cl_khr_priority_hints";
    uint32_t name = b;
    MAY_FAIL(name >= DEVICE_FIRST_OF_2_0 ? 20 : 10);
    if (name == DEVICE_VERSION) return answer_version(c, d, e);
    if (name == DEVICE_GLOBAL_MEM_SIZE && stated_memory) return answer(&stated_memory, 8, c, d, e);
    switch (as_small_amd ? name : 0) {
    case DEVICE_TYPE: return answer(&(uint64_t){4}, 8, c, d, e);
    case DEVICE_MAX_GROUP: return answer(&(size_t){256}, 8, c, d, e);
    case DEVICE_MAX_GROUP_AMD: return answer(&(size_t){1024}, 8, c, d, e);
    case DEVICE_PROFILE: return answer("EMBEDDED_PROFILE", 17, c, d, e);
    case DEVICE_EXTENSIONS: return answer("cl_amd_device_attribute_query", 30, c, d, e);
    }
    switch (as_gpu ? name : 0) {
    case DEVICE_TYPE: return answer(&(uint64_t){4}, 8, c, d, e);
    case DEVICE_SVM: return answer(&(uint64_t){1}, 8, c, d, e);
    case DEVICE_HOST_UNIFIED_MEMORY: return answer(&(uint32_t){0}, 4, c, d, e);
    case DEVICE_EXTENSIONS: return answer(extensions, sizeof extensions, c, d, e);
    default: return REAL(int, 5);
    }
}

/* With `ReuseBuilds`, one context and each built source are kept and handed out again, so that a
   program can run hundreds of times in a few seconds. */
static struct { char *source; word program; int built; } builds[16];

static word share(const char *retain, word handle) {
    ((int (*)(word))real(retain))(handle);
    return handle;
}

word clCreateContext(P6) {
    static word kept;
    MAY_FAIL_WITH(f, 10);
    if (!reuse_builds) return created(REAL(word, 6));
    if (!kept) kept = REAL(word, 6);
    return created(share("clRetainContext", kept));
}

word clCreateProgramWithSource(P5) {
    MAY_FAIL_WITH(e, 10);
    if (!reuse_builds) return created(REAL(word, 5));
    const char *source = *(const char **)c;
    int at = 0;
    while (builds[at].source && strcmp(builds[at].source, source))
        if (++at == 15) abort();
    if (!builds[at].source) builds[at].source = strdup(source), builds[at].program = REAL(word, 5);
    return created(share("clRetainProgram", builds[at].program));
}

int clBuildProgram(P6) {
    MAY_FAIL(10);
    for (int at = 0; builds[at].source; at++)
        if (builds[at].program == a && builds[at].built++) return 0;
    return REAL(int, 6);
}

int clGetKernelArgInfo(P6) {
    MAY_FAIL(12);
    return hides_parameters ? ARG_INFO_NOT_AVAILABLE : REAL(int, 6);
}

word clCreateBuffer(P5) {
    MAY_FAIL_WITH(e, 10);
    return allocated(REAL(word, 5), b & MEM_HOST_MEMORY ? 0 : c, 0);
}

word clEnqueueMapBuffer(P10) {
    MAY_FAIL_WITH(j, 10);
    word pointer = REAL(word, 10);
    queued(*(int *)j, a, i);
    return pointer;
}

int clEnqueueFillBuffer(P9) {
    MAY_FAIL(12);
    return is_homeless(b) ? ALLOCATION_FAILURE : queued(REAL(int, 9), a, i);
}

int clEnqueueBarrierWithWaitList(P4) {
    MAY_FAIL(12);
    for (uint32_t at = 0; at < (uint32_t)b; at++) check_flushed(__func__, ((word *)c)[at]);
    return queued(REAL(int, 4), a, d);
}

int clFlush(P1) {
    MAY_FAIL(10);
    flushed(a);
    return REAL(int, 1);
}

int clFinish(P1) {
    MAY_FAIL(10);
    flushed(a);
    int status = REAL(int, 1);
    waited(a);
    return status ? status : finish_status;
}

int clWaitForEvents(P2) {
    MAY_FAIL(10);
    int status = REAL(int, 2);
    waited(*(word *)b);
    return status ? status : finish_status;
}

int clGetEventInfo(P5) {
    MAY_FAIL(10);
    if ((uint32_t)b != EVENT_STATUS) return REAL(int, 5);
    check_flushed(__func__, a);
    int status = command_status ? command_status : seems_running(a) ? RUNNING : 0;
    return status ? answer(&status, 4, c, d, e) : REAL(int, 5);
}

/* Notes that an argument is being set, and tells whether that fails. As with NVIDIA's driver, a
   failure loses the other arguments. */
static int set_fails(const char *function, long since, word kernel, uint32_t index, word inside) {
    LOCKED;
    struct object *o = find(kernel);
    if (refuses(function, since)) return o->forgotten = o->set, 1;
    o->set |= 1u << index, o->forgotten &= ~(1u << index), o->inside[index] = inside;
    return 0;
}

int clSetKernelArg(P4) {
    word inside = 0;
    LOCKED;
    for (word at = 0, value; d && at + sizeof value <= c; at += sizeof value) {
        memcpy(&value, (char *)d + at, sizeof value);
        if (svm_holding(value)) inside = svm_holding(value)->handle;
    }
    return set_fails(__func__, 10, a, b, inside) ? OUT_OF_HOST_MEMORY : REAL(int, 4);
}

static void check_launch(const char *function, word kernel) {
    LOCKED;
    struct object *o = find(kernel);
    if (o->forgotten) complain(function, "an argument was not set again after a failure");
    for (int at = 0; at < ARGUMENTS; at++) {
        int named = !o->inside[at];
        for (int other = 0; other < ARGUMENTS; other++) named |= o->named[other] == o->inside[at];
        if (!named) complain(function, "a value holds SVM that clSetKernelExecInfo did not name");
        if (o->named[at] && !svm_holding(o->named[at]))
            complain(function, "clSetKernelExecInfo named SVM that has been freed");
    }
}

int clEnqueueNDRangeKernel(P9) {
    MAY_FAIL(10);
    check_launch(__func__, b);
    return queued(REAL(int, 9), a, i);
}

#ifndef OLD_LOADER
COMMAND(clEnqueueSVMMemcpy, 8, h, 20) COMMAND(clEnqueueSVMMap, 8, h, 20)
COMMAND(clEnqueueSVMUnmap, 5, e, 20)

/* PoCL has no priorities, so ours, which come last, are cut off. */
word clCreateCommandQueueWithProperties(P4) {
    MAY_FAIL_WITH(d, 20);
    const uint64_t *given = (const uint64_t *)c, plain[] = {given[0], given[1], 0};
    priority = given[2] == QUEUE_PRIORITY ? given[3] : 0;
    c = (word)plain;
    return created(REAL(word, 4));
}

word clSVMAlloc(P4) { return refuses(__func__, 20) ? 0 : allocated(REAL(word, 4), c, 1); }

void clSVMFree(P2) {
    if (let_go(__func__, b)) REAL(void, 2);
}

int clEnqueueSVMMemFill(P8) {
    MAY_FAIL(20);
    return is_homeless(b) ? ALLOCATION_FAILURE : queued(REAL(int, 8), a, h);
}

int clSetKernelArgSVMPointer(P3) {
    if (!c) complain(__func__, "NVIDIA's driver takes null for an argument that is not set");
    return set_fails(__func__, 20, a, b, 0) ? OUT_OF_HOST_MEMORY : REAL(int, 3);
}

int clSetKernelExecInfo(P4) {
    MAY_FAIL(20);
    LOCKED;
    struct object *o = find(a);
    if (c == 0 || c > sizeof o->named) return INVALID_VALUE;
    memset(o->named, 0, sizeof o->named);
    memcpy(o->named, (void *)d, c);
    return REAL(int, 4);
}
#endif
