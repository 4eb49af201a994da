/* Streams, events, copies, launches and graphs. */
#include "driver.h"

enum { NODES = 256, CAPTURE_UNSUPPORTED = 900 };

typedef struct {
    Object object;
    Work *nodes[NODES];
    /* Whether the first node waits for the second. */
    bool waits[NODES][NODES];
    size_t count;
} Graph;

struct Stream {
    Object object;
    int priority;
    /* Where its work goes while it is captured. */
    Graph *capture;
    Work *work;
    size_t queued, done;
};

typedef struct {
    Object object;
    unsigned flags;
    Stream *stream;
    size_t position;
    bool polled;
} Event;

typedef struct {
    Object object;
    Graph *graph;
    Work *work;
} GraphExec;

static int add(Work **node, Graph *graph, Work **after, size_t count, const Work *work);

static Stream *not_captured(Stream *stream) {
    if (stream->capture) violation("the call would spoil a capture");
    return stream;
}

static void copy(Context *context, const Work *work) {
    for (size_t z = 0; z < work->extent[2]; z++)
        for (size_t y = 0; y < work->extent[1]; y++) {
            Pointer from = work->from + y * work->from_pitch[0] + z * work->from_pitch[1];
            Pointer to = work->to + y * work->to_pitch[0] + z * work->to_pitch[1];
            size_t width = work->extent[0];
            if (from < to + width && to < from + width) violation("the two ends of a copy overlap");
            memcpy(resolve(context, to, width), resolve(context, from, width), width);
        }
}

static void fill(Context *context, const Work *work) {
    if (work->to % work->element) violation("a fill is not aligned");
    for (size_t index = 0, size = work->element; index < work->extent[0];) {
        /* A fill may cross from one mapping into the next. */
        Pointer start = work->to + index * size;
        char *bytes = resolve(context, start, size);
        Memory *memory = memory_at(start);
        for (; index < work->extent[0] && bytes + size <= memory->bytes + memory->size;
             index++, bytes += size)
            memcpy(bytes, &work->value, size);
    }
}

static int run_to(Stream *stream, size_t position) {
    Context *context = stream->object.context;
    while (stream->done < position) {
        const Work *work = &stream->work[stream->done++];
        if (context->fault) continue;
        switch (work->kind) {
        case KERNEL: run_kernel(context, work); break;
        case COPY: copy(context, work); break;
        case FILL: fill(context, work); break;
        case WAIT: run_to(work->other, work->position); break;
        }
    }
    return context->fault;
}

int finish(Stream *stream) { return run_to(stream, stream->queued); }

static bool is_pageable(Pointer pointer) {
    return !is_device_address(pointer) && !memory_at(pointer);
}

int enqueue(Stream *stream, const Work *work) {
    if (stream->object.context->fault) return stream->object.context->fault;
    if (work->kind != KERNEL && work->kind != WAIT && !work->extent[0])
        violation("the size is zero");
    if (stream->capture) {
        Graph *graph = stream->capture;
        return add(&(Work *){0}, graph, graph->nodes + graph->count - !!graph->count, !!graph->count, work);
    }
    if (!(stream->queued & (stream->queued - 1)))
        stream->work = realloc(stream->work, (2 * stream->queued + 1) * sizeof *work);
    stream->work[stream->queued++] = *work;
    /* The default stream runs at once, and so does a copy with pageable memory. */
    bool blocks = work->kind == COPY && (is_pageable(work->from) || is_pageable(work->to));
    return blocks || !stream->object.alive ? finish(stream) : OK;
}

Stream *stream_here(Stream *stream) {
    static Stream default_stream;
    if ((uintptr_t)stream > 2) return here(stream, STREAM);
    default_stream = (Stream){.object.context = current(), .work = default_stream.work};
    return &default_stream;
}

Stream *stream_anywhere(Stream *stream) {
    return VERSION >= 12000 && (uintptr_t)stream > 2 ? live(stream, STREAM) : stream_here(stream);
}

int cuStreamCreateWithPriority(Stream **stream, unsigned flags, int priority) {
    CALL();
    if (flags != 1) violation("the stream would wait for the default stream");
    if (current()->fault) return current()->fault;
    *stream = create(STREAM, sizeof **stream);
    (*stream)->priority = priority < -5 ? -5 : priority > 0 ? 0 : priority;
    return OK;
}

int cuStreamDestroy_v2(Stream *stream) {
    RELEASE((finish(live(stream, STREAM)), destroy(stream, STREAM)));
}
int cuStreamGetPriority(Stream *stream, int *priority) {
    CALL();
    *priority = stream_here(stream)->priority;
    return OK;
}
int cuStreamSynchronize(Stream *stream) {
    CALL();
    return finish(not_captured(stream_anywhere(stream)));
}

int cuStreamQuery(Stream *stream) {
    CALL();
    stream = stream_anywhere(stream);
    bool was_idle = stream->done == stream->queued;
    return finish(stream) ? finish(stream) : was_idle ? OK : NOT_READY;
}

int cuCtxSynchronize(void) {
    CALL();
    for (Object *object = objects(); object; object = object->next)
        if (object->kind == STREAM && object->context == current()) finish((Stream *)object);
    return current()->fault;
}

/* Events. Work takes a millisecond a piece, and is not ready the first time that it is polled. */

int cuEventCreate(Event **event, unsigned flags) {
    CALL();
    if (current()->fault) return current()->fault;
    (*event = create(EVENT, sizeof **event))->flags = flags;
    return OK;
}

int cuEventDestroy_v2(Event *event) { RELEASE(destroy(event, EVENT)); }

int cuEventRecord(Event *event, Stream *stream) {
    CALL();
    stream = not_captured(stream_anywhere(stream));
    if (((Object *)live(event, EVENT))->context != stream->object.context)
        violation("the event is another context's");
    event->stream = stream->object.alive ? stream : NULL;
    event->position = stream->queued, event->polled = false;
    return stream->object.context->fault;
}

static int complete(Event *event) {
    return event->stream ? run_to(event->stream, event->position) : event->object.context->fault;
}
static bool is_pending(Event *event) {
    return event->stream && event->stream->done < event->position;
}

int cuEventSynchronize(Event *event) {
    CALL();
    return complete(here(event, EVENT));
}

int cuEventQuery(Event *event) {
    CALL();
    if (is_pending(here(event, EVENT)) && !event->polled) return event->polled = true, NOT_READY;
    return complete(event);
}

int cuStreamWaitEvent(Stream *stream, Event *event, unsigned flags) {
    CALL();
    stream = not_captured(stream_anywhere(stream));
    if (flags || !is_pending(live(event, EVENT)))
        return flags ? INVALID_VALUE : stream->object.context->fault;
    return enqueue(stream,
                   &(Work){.kind = WAIT, .other = event->stream, .position = event->position});
}

#if VERSION >= 12080
#define cuEventElapsedTime cuEventElapsedTime_v2
#endif
int cuEventElapsedTime(float *milliseconds, Event *start, Event *end) {
    CALL();
    if (is_pending(here(start, EVENT)) || is_pending(here(end, EVENT))) return NOT_READY;
    if ((start->flags | end->flags) & 2) return INVALID_HANDLE;
    *milliseconds = (float)end->position - (float)start->position;
    return OK;
}

/* Copies and fills. */

static Work linear(Pointer to, Pointer from, size_t size) {
    return (Work){.kind = COPY, .from = from, .to = to, .extent = {size, 1, 1}};
}
static Work filling(Pointer to, uint32_t value, uint32_t element, size_t count) {
    return (Work){.kind = FILL, .to = to, .value = value, .element = element, .extent = {count}};
}
static int submit(Stream *stream, Work work) { return enqueue(stream, &work); }

static bool describe_end(Pointer *start, size_t pitch[2], const CopyEnd *end,
                         const size_t extent[3]) {
    if (end->x || end->y || end->z) violation("an origin is not folded into the pointer");
    *start = end->type == 1   ? end->host
             : end->type == 3 ? (Pointer)((Memory *)here(end->array, ARRAY))->bytes
                              : end->device;
    pitch[0] = end->pitch, pitch[1] = end->pitch * end->height;
    if (extent[1] == 1 && extent[2] == 1 && !end->pitch) return true;
    return end->pitch >= extent[0] && end->pitch <= MAX_PITCH &&
           (extent[2] == 1 || end->height >= extent[1]);
}

int describe_copy(Work *work, const Copy3D *copy) {
    *work = (Work){.kind = COPY, .extent = {copy->extent[0], copy->extent[1], copy->extent[2]}};
    bool valid = describe_end(&work->from, work->from_pitch, &copy->from, copy->extent);
    return valid && describe_end(&work->to, work->to_pitch, &copy->to, copy->extent)
               ? OK
               : INVALID_VALUE;
}

static int copy_3d(Stream *stream, const Copy3D *copy) {
    Work work;
    return describe_copy(&work, copy) ? INVALID_VALUE : enqueue(stream, &work);
}

int cuMemcpy(Pointer to, Pointer from, size_t size) {
    CALL();
    return submit(stream_here(NULL), linear(to, from, size));
}
int cuMemcpyAsync(Pointer to, Pointer from, size_t size, Stream *stream) {
    CALL();
    return submit(stream_anywhere(stream), linear(to, from, size));
}
int cuMemcpy3D_v2(const Copy3D *copy) {
    CALL();
    return copy_3d(stream_here(NULL), copy);
}
int cuMemcpy3DAsync_v2(const Copy3D *copy, Stream *stream) {
    CALL();
    return copy_3d(stream_here(stream), copy);
}
int cuMemsetD8Async(Pointer to, uint8_t value, size_t count, Stream *stream) {
    CALL();
    return submit(stream_anywhere(stream), filling(to, value, 1, count));
}
int cuMemsetD16Async(Pointer to, uint16_t value, size_t count, Stream *stream) {
    CALL();
    return submit(stream_anywhere(stream), filling(to, value, 2, count));
}
int cuMemsetD32Async(Pointer to, uint32_t value, size_t count, Stream *stream) {
    CALL();
    return submit(stream_anywhere(stream), filling(to, value, 4, count));
}

/* Launches. A shape is the grid, the block and the dynamic shared memory. */

static int launch(Function *function, const unsigned shape[7], Stream *stream, void **list,
                  void **extra) {
    if (((Object *)live(function->module, MODULE))->context != stream->object.context)
        violation("the kernel is another context's");
    Work work;
    int status = describe_launch(&work, function, shape, list, extra);
    return status ? status : enqueue(stream, &work);
}

int cuLaunchKernel(Function *function, unsigned x, unsigned y, unsigned z, unsigned width,
                   unsigned height, unsigned depth, unsigned shared, Stream *stream, void **list,
                   void **extra) {
    CALL();
    stream = stream_anywhere(stream);
    if (current_or_null() && current_or_null() != stream->object.context) return INVALID_HANDLE;
    return launch(function, (unsigned[]){x, y, z, width, height, depth, shared}, stream, list,
                  extra);
}

int cuLaunchCooperativeKernel(Function *function, unsigned x, unsigned y, unsigned z,
                              unsigned width, unsigned height, unsigned depth, unsigned shared,
                              Stream *stream, void **list) {
    CALL();
    return launch(function, (unsigned[]){x, y, z, width, height, depth, shared},
                  stream_here(stream), list, NULL);
}

/* Graphs. Of the nodes that may run, the latest goes first, so a missing edge shows. A captured
 * graph is a chain, and as a child it is spliced in. */

typedef struct {
    Function *function;
    unsigned shape[7];
    void **list, **extra;
} KernelNode;
typedef struct {
    Pointer to;
    size_t pitch;
    uint32_t value, element;
    size_t width, height;
} FillNode;

static int add(Work **node, Graph *graph, Work **after, size_t count, const Work *work) {
    if (((Graph *)live(graph, GRAPH))->count == NODES) violation("the graph is too large");
    size_t found = 0;
    for (size_t index = 0; index < graph->count; index++)
        for (size_t edge = 0; edge < count; edge++)
            if (after[edge] == graph->nodes[index] && !graph->waits[graph->count][index])
                found += graph->waits[graph->count][index] = true;
    if (found != count) violation("an edge is doubled, or comes from another graph");
    *(*node = graph->nodes[graph->count++] = malloc(sizeof *work)) = *work;
    return OK;
}

static int update(GraphExec *exec, Work *node, const Work *work) {
    Graph *graph = live(((GraphExec *)here(exec, GRAPH_EXEC))->graph, GRAPH);
    for (size_t index = 0; index < graph->count; index++) {
        if (graph->nodes[index] != node) continue;
        bool same_memory = is_device_address(node->from) == is_device_address(work->from) &&
                           is_device_address(node->to) == is_device_address(work->to);
        return node->kind == work->kind && same_memory ? (exec->work[index] = *work, OK)
                                                       : INVALID_VALUE;
    }
    violation("the node is another graph's");
}

#if VERSION >= 12000
#define cuGraphAddKernelNode cuGraphAddKernelNode_v2
#define cuGraphExecKernelNodeSetParams cuGraphExecKernelNodeSetParams_v2
#endif
#define KERNEL_WORK(k)                                                                             \
    Work work;                                                                                     \
    int status = describe_launch(&work, k->function, k->shape, k->list, k->extra);                 \
    if (status) return status
#define COPY_WORK(c)                                                                               \
    Work work;                                                                                     \
    if (describe_copy(&work, c) || context != current()) return INVALID_VALUE
#define FILL_WORK(f)                                                                               \
    Work work = filling(f->to, f->value, f->element, f->width);                                    \
    if (f->height != 1 || context != current()) return INVALID_VALUE

int cuGraphCreate(Graph **graph, ...) {
    CALL();
    *graph = create(GRAPH, sizeof **graph);
    return OK;
}
int cuGraphDestroy(Graph *graph) { RELEASE(destroy(graph, GRAPH)); }
int cuGraphExecDestroy(GraphExec *exec) { RELEASE(destroy(exec, GRAPH_EXEC)); }
int cuGraphAddKernelNode(Work **node, Graph *graph, Work **after, size_t count,
                         KernelNode *kernel) {
    CALL();
    KERNEL_WORK(kernel);
    return add(node, graph, after, count, &work);
}
int cuGraphAddMemcpyNode(Work **node, Graph *graph, Work **after, size_t count, Copy3D *copy,
                         Context *context) {
    CALL();
    COPY_WORK(copy);
    return add(node, graph, after, count, &work);
}
int cuGraphAddMemsetNode(Work **node, Graph *graph, Work **after, size_t count, FillNode *fill,
                         Context *context) {
    CALL();
    FILL_WORK(fill);
    return add(node, graph, after, count, &work);
}
int cuGraphAddChildGraphNode(Work **node, Graph *graph, Work **after, size_t count, Graph *child) {
    CALL();
    if (!((Graph *)here(child, GRAPH))->count) violation("the child is empty");
    for (size_t index = 0; index < child->count; index++, after = node, count = 1)
        add(node, here(graph, GRAPH), after, count, child->nodes[index]);
    return OK;
}
int cuGraphExecKernelNodeSetParams(GraphExec *exec, Work *node, KernelNode *kernel) {
    CALL();
    KERNEL_WORK(kernel);
    return update(exec, node, &work);
}
int cuGraphExecMemcpyNodeSetParams(GraphExec *exec, Work *node, Copy3D *copy, Context *context) {
    CALL();
    COPY_WORK(copy);
    return update(exec, node, &work);
}
int cuGraphExecMemsetNodeSetParams(GraphExec *exec, Work *node, FillNode *fill, Context *context) {
    CALL();
    FILL_WORK(fill);
    return update(exec, node, &work);
}

#if VERSION >= 11040
#define cuGraphInstantiate_v2 cuGraphInstantiateWithFlags
#endif
int cuGraphInstantiate_v2(GraphExec **exec, Graph *graph, ...) {
    CALL();
    *exec = create(GRAPH_EXEC, sizeof **exec);
    (*exec)->graph = here(graph, GRAPH);
    (*exec)->work = calloc(graph->count, sizeof(Work));
    for (size_t index = 0; index < graph->count; index++)
        (*exec)->work[index] = *graph->nodes[index];
    return OK;
}

int cuGraphLaunch(GraphExec *exec, Stream *stream) {
    CALL();
    stream = stream_anywhere(stream);
    if (((Object *)live(exec, GRAPH_EXEC))->context != stream->object.context)
        violation("the graph is another context's");
    const Graph *graph = exec->graph;
    bool ran[NODES] = {false};
    for (size_t node = graph->count; node-- > 0;) {
        bool is_ready = !ran[node];
        for (size_t other = 0; other < node; other++) is_ready &= ran[other] || !graph->waits[node][other];
        if (!is_ready) continue;
        enqueue(stream, &exec->work[node]);
        ran[node] = true, node = graph->count;
    }
    return stream->object.context->fault;
}

int cuStreamBeginCapture_v2(Stream *stream, int mode) {
    CALL();
    if (mode < 0 || (uintptr_t)stream <= 2) return CAPTURE_UNSUPPORTED;
    not_captured(stream_here(stream))->capture = create(GRAPH, sizeof(Graph));
    return OK;
}
int cuStreamEndCapture(Stream *stream, Graph **graph) {
    RELEASE((*graph = stream_here(stream)->capture, stream->capture = NULL, OK));
}
int cuStreamIsCapturing(Stream *stream, int *is_capturing) {
    CALL();
    *is_capturing = !!stream_anywhere(stream)->capture;
    return OK;
}
