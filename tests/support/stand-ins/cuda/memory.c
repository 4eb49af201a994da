/* Memory of every kind, and the objects that only describe it. */
#include "driver.h"
#include <sys/mman.h>
#include <unistd.h>

enum { CAPACITY = 1 << 30, GRANULE = 1 << 16 };
/* No host can follow such an address, and none is given out twice. */
#define DEVICE_BASE (0xD0ull << 56)
static Pointer next_address = DEVICE_BASE;

bool is_device_address(Pointer pointer) { return pointer >= DEVICE_BASE && pointer < next_address; }
static bool has_bytes(Kind kind) { return kind >= DEVICE_MEMORY && kind <= MAPPING; }

static Pointer reserve(size_t size) {
    Pointer start = next_address;
    next_address += (size / GRANULE + 2) * GRANULE;
    return start;
}

Memory *allocate(Kind kind, size_t size, Pointer start) {
    if (!size) violation("the size is zero");
    Memory *memory = create(kind, sizeof *memory);
    memory->size = size;
    if (has_bytes(kind) || kind == ARRAY) {
        memory->bytes =
            mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        memset(memory->bytes, 0xCD, size < 4096 ? size : 4096);
    }
    bool on_host = kind == PINNED_MEMORY || kind == MANAGED_MEMORY;
    memory->start = start ? start : on_host ? (Pointer)memory->bytes : reserve(size);
    return memory;
}

static Memory *find(Pointer pointer, Kind from, Kind to) {
    for (Object *object = objects(); object; object = object->next) {
        Memory *memory = (Memory *)object;
        if (object->kind >= from && object->kind <= to && pointer - memory->start < memory->size)
            return memory;
    }
    return NULL;
}

Memory *memory_at(Pointer pointer) { return find(pointer, DEVICE_MEMORY, MAPPING); }

int release(Pointer start, Kind kind) {
    Memory *memory = find(start, kind, kind);
    if (!memory || memory->start != start)
        violation("%#llx starts no such allocation", (unsigned long long)start);
    /* The host's addresses stay taken, so that a later touch crashes. */
    if (memory->bytes)
        mmap(memory->bytes, memory->size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1,
             0);
    return destroy(memory, kind);
}

char *resolve(Context *user, Pointer start, size_t size) {
    Memory *memory = memory_at(start);
    if (!memory && !is_device_address(start)) return (char *)start;
    if (!memory || start - memory->start + size > memory->size)
        violation("%zu bytes at %#llx are not live memory", size, (unsigned long long)start);
    if (memory->object.kind == DEVICE_MEMORY && memory->object.context != user &&
        !user->reaches_peer)
        violation("the memory is another context's, and there is no peer access");
    return memory->bytes + (start - memory->start);
}

static size_t available(void) {
    size_t left = CAPACITY;
    for (Object *object = objects(); object; object = object->next)
        if (has_bytes(object->kind) && object->context == current())
            left -= ((Memory *)object)->size;
    return left;
}

static int make(Pointer *start, Kind kind, size_t size) {
    if (current()->fault) return current()->fault;
    if (size > available()) return OUT_OF_MEMORY;
    *start = allocate(kind, size, 0)->start;
    return OK;
}

int cuMemGetInfo_v2(size_t *free, size_t *total) {
    CALL();
    *free = available(), *total = CAPACITY;
    return current()->fault;
}
int cuMemAlloc_v2(Pointer *start, size_t size) {
    CALL();
    return make(start, DEVICE_MEMORY, size);
}
int cuMemHostAlloc(Pointer *start, size_t size, unsigned flags) {
    CALL();
    (void)flags;
    return make(start, PINNED_MEMORY, size);
}
int cuMemAllocManaged(Pointer *start, size_t size, unsigned flags) {
    CALL();
    return flags ? make(start, MANAGED_MEMORY, size) : INVALID_VALUE;
}
int cuMemFree_v2(Pointer start) {
    RELEASE(release(start, is_device_address(start) ? DEVICE_MEMORY : MANAGED_MEMORY));
}
int cuMemFreeHost(Pointer start) { RELEASE(release(start, PINNED_MEMORY)); }

static int hint(Pointer start, size_t size, int device) {
    resolve(current(), start, size);
    return size && find(start, MANAGED_MEMORY, MANAGED_MEMORY) && device >= -1 && device < DEVICES
               ? OK
               : INVALID_VALUE;
}

#if VERSION >= 12020
typedef struct {
    int type, id;
} Location;
static int device_of(Location at) { return at.type == 1 ? at.id : at.type == 2 ? -1 : -2; }
int cuMemAdvise_v2(Pointer start, size_t size, int advice, Location at) {
    CALL();
    (void)advice;
    return hint(start, size, device_of(at));
}
int cuMemPrefetchAsync_v2(Pointer start, size_t size, Location to, unsigned flags, Stream *stream) {
    CALL();
    stream_here(stream);
    return flags ? INVALID_VALUE : hint(start, size, device_of(to));
}
#else
int cuMemAdvise(Pointer start, size_t size, int advice, int device) {
    CALL();
    (void)advice;
    return hint(start, size, device);
}
int cuMemPrefetchAsync(Pointer start, size_t size, int device, Stream *stream) {
    CALL();
    stream_here(stream);
    return hint(start, size, device);
}
#endif

/* Virtual memory. */

int cuMemGetAllocationGranularity(size_t *granule, ...) {
    CALL();
    *granule = GRANULE;
    return OK;
}

int cuMemAddressReserve(Pointer *start, size_t size, ...) {
    CALL();
    return size % GRANULE ? INVALID_VALUE : (*start = allocate(ADDRESSES, size, 0)->start, OK);
}

static int free_addresses(Pointer start, size_t size) {
    if (memory_at(start)) violation("the range is still mapped");
    Memory *range = find(start, ADDRESSES, ADDRESSES);
    if (range && range->size != size) violation("that is not the size that was reserved");
    return release(start, ADDRESSES);
}

int cuMemAddressFree(Pointer start, size_t size) { RELEASE(free_addresses(start, size)); }

int cuMemCreate(Memory **memory, size_t size, ...) {
    CALL();
    if (size % GRANULE) return INVALID_VALUE;
    return size > available() ? OUT_OF_MEMORY : (*memory = allocate(PHYSICAL_MEMORY, size, 0), OK);
}

int cuMemRelease(Memory *memory) { RELEASE(destroy(memory, PHYSICAL_MEMORY)); }

int cuMemMap(Pointer start, size_t size, size_t offset, Memory *memory, ...) {
    CALL();
    Memory *range = find(start, ADDRESSES, ADDRESSES);
    if (!range || start - range->start + size > range->size || memory_at(start))
        violation("the range is not free");
    if (offset || ((Memory *)here(memory, PHYSICAL_MEMORY))->size != size) return INVALID_VALUE;
    allocate(MAPPING, size, start);
    return OK;
}

int cuMemSetAccess(Pointer start, size_t size, ...) {
    CALL();
    resolve(current(), start, size);
    return OK;
}
int cuMemUnmap(Pointer start, ...) { RELEASE(release(start, MAPPING)); }

/* Objects that are tracked, and do nothing. */

int cuArray3DCreate_v2(Memory **array, const size_t *shape) {
    CALL();
    *array = allocate(ARRAY, 16 * shape[0] * (shape[1] + !shape[1]) * (shape[2] + !shape[2]), 0);
    return OK;
}

int cuArrayDestroy(Memory *array) { RELEASE(release(array->start, ARRAY)); }
int cuTexObjectCreate(Object **texture, ...) {
    CALL();
    *texture = create(TEXTURE, sizeof(Object));
    return OK;
}
int cuTexObjectDestroy(Object *texture) { RELEASE(destroy(texture, TEXTURE)); }

typedef struct {
    size_t size;
    char rest[56];
} IpcHandle;

int cuIpcGetMemHandle(IpcHandle *handle, Pointer start) {
    CALL();
    *handle = (IpcHandle){.size = ((Memory *)here(memory_at(start), DEVICE_MEMORY))->size};
    return OK;
}

#if VERSION >= 11010
#define cuIpcOpenMemHandle cuIpcOpenMemHandle_v2
#endif
int cuIpcOpenMemHandle(Pointer *start, IpcHandle handle, unsigned flags) {
    CALL();
    return flags == 1 ? (*start = allocate(IPC_MEMORY, handle.size, 0)->start, OK) : INVALID_VALUE;
}

int cuIpcCloseMemHandle(Pointer start) { RELEASE(release(start, IPC_MEMORY)); }

int cuMemGetAddressRange_v2(Pointer *start, size_t *size, Pointer pointer) {
    CALL();
    Memory *memory = here(find(pointer, IPC_MEMORY, IPC_MEMORY), IPC_MEMORY);
    *start = memory->start, *size = memory->size;
    return OK;
}

typedef struct {
    int type;
    union {
        int fd;
        void *win32[2];
    } handle;
} Import;

static int import(Object **object, Kind kind, const Import *from) {
    if (close(from->handle.fd)) violation("the file descriptor is not open");
    *object = create(kind, sizeof(Object));
    return OK;
}

int cuImportExternalMemory(Object **memory, const Import *from) {
    CALL();
    return import(memory, EXTERNAL_MEMORY, from);
}
int cuImportExternalSemaphore(Object **semaphore, const Import *from) {
    CALL();
    return import(semaphore, EXTERNAL_SEMAPHORE, from);
}
int cuDestroyExternalMemory(Object *memory) { RELEASE(destroy(memory, EXTERNAL_MEMORY)); }
int cuDestroyExternalSemaphore(Object *semaphore) {
    RELEASE(destroy(semaphore, EXTERNAL_SEMAPHORE));
}

int cuExternalMemoryGetMappedBuffer(Pointer *start, Object *memory, const uint64_t *range) {
    CALL();
    here(memory, EXTERNAL_MEMORY);
    return make(start, DEVICE_MEMORY, range[1]);
}
