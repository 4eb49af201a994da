/* A stand-in for NVIDIA's driver, with two devices and no GPU.
 *
 * It is stricter than the real one. Misuse prints "stand-in: ..." and ends the process with status
 * 86: a dead or foreign handle, a double free, a range outside live memory, the wrong current
 * context, or a context released with objects still in it. Streams run only when something waits
 * for them, so a missing wait shows as a wrong result or as use after free.
 *
 * It is built with VERSION set as cuDriverGetVersion gives it, and exports only the newest form of
 * each function that such a driver has. */
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t Pointer;

enum {
    OK = 0,
    INVALID_VALUE = 1,
    OUT_OF_MEMORY = 2,
    INVALID_DEVICE = 101,
    INVALID_PTX = 218,
    UNSUPPORTED_PTX_VERSION = 222,
    INVALID_HANDLE = 400,
    NOT_FOUND = 500,
    NOT_READY = 600,
    ILLEGAL_ADDRESS = 700,
    OUT_OF_RESOURCES = 701,
    PEER_ALREADY_ENABLED = 704,
    UNKNOWN = 999,
};

enum {
    DEVICES = 2,
    PLAIN_SHARED = 48 << 10,
    MAX_SHARED = 160 << 10,
    MAX_PITCH = 1 << 20,
    MAX_PARAMS = 64
};

typedef enum {
    CONTEXT,
    STREAM,
    EVENT,
    DEVICE_MEMORY,
    PINNED_MEMORY,
    MANAGED_MEMORY,
    MAPPING,
    MODULE,
    LINKER,
    GRAPH,
    GRAPH_EXEC,
    ADDRESSES,
    PHYSICAL_MEMORY,
    ARRAY,
    TEXTURE,
    IPC_MEMORY,
    EXTERNAL_MEMORY,
    EXTERNAL_SEMAPHORE,
} Kind;

typedef struct Context Context;
typedef struct Stream Stream;

/* Starts every object. None is ever freed, so a dead handle is always told from a live one. */
typedef struct Object {
    Kind kind;
    bool alive;
    Context *context;
    struct Object *next, *previous;
} Object;

struct Context {
    Object object;
    int device, retained;
    /* The status of every call after a kernel has faulted. */
    int fault;
    bool reaches_peer;
};

typedef struct {
    Object object;
    Pointer start;
    size_t size;
    char *bytes;
} Memory;

typedef struct {
    Object object;
    char *text;
    Memory *global;
} Module;

typedef struct {
    Module *module;
    char name[128];
    int count, max_dynamic_shared;
    size_t offsets[MAX_PARAMS], sizes[MAX_PARAMS], size;
} Function;

/* A kernel, copy or fill, as a stream or graph holds it. */
typedef struct {
    enum { KERNEL, COPY, FILL, WAIT } kind;
    Function *function;
    char arguments[1024];
    Pointer from, to;
    size_t extent[3], from_pitch[2], to_pitch[2];
    uint32_t value, element;
    Stream *other;
    size_t position;
} Work;

typedef struct {
    size_t x, y, z, lod;
    int type;
    Pointer host, device;
    Memory *array;
    void *reserved;
    size_t pitch, height;
} CopyEnd;

typedef struct {
    CopyEnd from, to;
    size_t extent[3];
} Copy3D;

_Noreturn void violation(const char *format, ...);
void *create(Kind kind, size_t size);
void *live(void *handle, Kind kind);
/* As live, and its context must be current. */
void *here(void *handle, Kind kind);
int destroy(void *handle, Kind kind);
Object *objects(void);
Context *current(void);
Context *current_or_null(void);

Memory *allocate(Kind kind, size_t size, Pointer start);
Memory *memory_at(Pointer pointer);
int release(Pointer start, Kind kind);
bool is_device_address(Pointer pointer);
/* The bytes behind a range that `user` touches. Host memory that the driver never saw is itself. */
char *resolve(Context *user, Pointer start, size_t size);

int describe_copy(Work *work, const Copy3D *copy);
int describe_launch(Work *work, Function *function, const unsigned shape[7], void **list,
                    void **extra);
void run_kernel(Context *context, const Work *work);
/* The stream of a call, which must be of the current context. Null is the default stream. */
Stream *stream_here(Stream *stream);
/* As stream_here, for the calls that a newer driver takes with any context current. */
Stream *stream_anywhere(Stream *stream);
int enqueue(Stream *stream, const Work *work);
int finish(Stream *stream);

/* Each entry point starts with one of these, which holds the lock until it returns. A release
 * that is made to fail still releases, since nothing else could. */
int enter(const char *name, bool releases);
void leave(int *);
#define LOCKED(releases) __attribute__((cleanup(leave))) int injected = enter(__func__, releases)
#define CALL()                                                                                     \
    LOCKED(false);                                                                                 \
    if (injected) return injected
#define RELEASE(action)                                                                            \
    LOCKED(true);                                                                                  \
    int status = (action);                                                                         \
    return injected ? injected : status
