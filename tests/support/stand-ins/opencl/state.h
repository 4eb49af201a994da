/* What the stand-in knows, and the functions through which tests steer and question it. */

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Every argument of an OpenCL function is an integer or a pointer, so one type passes them all.
   Narrower ones must be cast before they are read. */
typedef uintptr_t word;

enum { ARGUMENTS = 32, OBJECTS = 4096, FUNCTIONS = 128 };

/* A handle that the program holds references to, or an SVM allocation. */
struct object {
    word handle;
    long references;
    word size;            /* memory: its bytes */
    int is_svm, homeless; /* memory: `homeless` did not fit, which shows at first use */
    long queued, flushed; /* queue: its commands. event: `queued` is its place among them */
    long waited;          /* queue: the commands that the host has waited for */
    word queue;           /* event */
    uint32_t set, forgotten;                     /* kernel: one bit for each argument */
    word inside[ARGUMENTS], named[ARGUMENTS];    /* kernel: SVM in its values; in its exec info */
};

static pthread_mutex_t mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static struct object objects[OBJECTS];
static int objects_used;
static struct { const char *name; long calls; } counts[FUNCTIONS];
static char complaints[4096];
static const char *failed_call;
static long stated_memory, countdown, version = 30, capacity = -1, priority, command_status, finish_status;
static int as_gpu, as_nvidia, as_small_amd, has_broken_platform, reuse_builds, hides_parameters;

static void unlock(int *unused) { (void)unused; pthread_mutex_unlock(&mutex); }
#define LOCKED int locked __attribute__((cleanup(unlock))) = pthread_mutex_lock(&mutex)

static void complain(const char *function, const char *what) {
    LOCKED;
    size_t used = strlen(complaints);
    snprintf(complaints + used, sizeof complaints - used, "%s: %s\n", function, what);
}

static void *real(const char *name) {
    static void *library;
    LOCKED;
    if (!library) library = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_LOCAL);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function) abort();
    return function;
}

static struct object *find(word handle) {
    for (int i = 0; i < objects_used; i++)
        if (objects[i].references && objects[i].handle == handle) return &objects[i];
    return NULL;
}

static struct object *svm_holding(word pointer) {
    for (struct object *o = objects; o < objects + objects_used; o++)
        if (o->references && o->is_svm && pointer - o->handle < o->size) return o;
    return NULL;
}

static struct object *hold(word handle) {
    struct object *o = find(handle);
    if (!o) {
        for (o = objects; o < objects + objects_used && o->references; o++) {}
        if (o == objects + objects_used && ++objects_used > OBJECTS) abort();
        *o = (struct object){.handle = handle};
    }
    o->references++;
    return o;
}

/* Whether the program held a reference to give up. */
static int let_go(const char *function, word handle) {
    LOCKED;
    struct object *o = find(handle);
    if (o) o->references--;
    else complain(function, "released more often than retained");
    return o != NULL;
}

/* Counts a call of a function that came with version `since`, and tells whether it is to fail. */
static int refuses(const char *function, long since) {
    LOCKED;
    int i = 0;
    while (counts[i].name && strcmp(counts[i].name, function)) i++;
    counts[i].name = function;
    counts[i].calls++;
    if (since > version) complain(function, "newer than the platform");
    if (countdown == 0 || --countdown != 0) return 0;
    failed_call = function;
    return 1;
}

/* Changes a setting. The names are those of `Setting` in mod.rs. */
void stand_in_set(const char *name, long value) {
    LOCKED;
    if (!strcmp(name, "FailCall")) countdown = value, failed_call = NULL;
    else if (!strcmp(name, "Version")) version = value;
    else if (!strcmp(name, "Gpu")) as_gpu = value;
    else if (!strcmp(name, "Nvidia")) as_nvidia = value;
    else if (!strcmp(name, "SmallAmd")) as_small_amd = value;
    else if (!strcmp(name, "BrokenPlatform")) has_broken_platform = value;
    else if (!strcmp(name, "Capacity")) capacity = value;
    else if (!strcmp(name, "StatedMemory")) stated_memory = value;
    else if (!strcmp(name, "CommandStatus")) command_status = value;
    else if (!strcmp(name, "FinishStatus")) finish_status = value;
    else if (!strcmp(name, "ReuseBuilds")) reuse_builds = value;
    else if (!strcmp(name, "HideParameters")) hides_parameters = value;
    else if (!strcmp(name, "Forgive")) complaints[0] = 0;
    else abort();
}

/* A figure: `references`, `unflushed`, `priority`, or how often a function was called. */
long stand_in_count(const char *name) {
    LOCKED;
    long sum = !strcmp(name, "priority") ? priority : 0;
    for (struct object *o = objects; o < objects + objects_used; o++) {
        if (!strcmp(name, "references")) sum += o->references;
        if (!strcmp(name, "unflushed") && o->references && !o->queue) sum += o->queued - o->flushed;
    }
    for (int i = 0; counts[i].name; i++)
        if (!strcmp(name, counts[i].name)) sum += counts[i].calls;
    return sum;
}

/* The function that `FailCall` made fail, if it has come to that. */
const char *stand_in_failed_call(void) { return failed_call; }

/* Every breach of OpenCL's rules so far, one a line. */
const char *stand_in_complaints(void) { return complaints; }
