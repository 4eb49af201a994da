/* Modules, the linker and kernels. PTX is read for its signatures, and never run: the kernels of
 * kernels.ptx and of the tour are written again here, and any other has its pointers checked. */
#include "driver.h"

enum { ELF_HEADER = 200, LOG_BUFFER = 5 };
/* What a real cubin is taken to hold. */
static const char CUBIN[] = ".entry add(.param .u32 a, .param .u64 b, .param .u32 c)";

typedef struct {
    Object object;
    char *log, *image;
    size_t size;
} Linker;

static char *error_log(unsigned count, const int *names, void **values) {
    for (unsigned index = 0; index < count; index++)
        if (names[index] == LOG_BUFFER) return values[index];
    violation("no log was asked for");
}

static int assemble(const char *text, char *log) {
    int major, minor, newest = VERSION / 1000 * 10 + VERSION % 1000 / 10 - 40;
    const char *version = strstr(text, ".version");
    if (version && sscanf(version, ".version %d.%d", &major, &minor) == 2 &&
        major * 10 + minor > newest)
        return UNSUPPORTED_PTX_VERSION;
    if (!strstr(text, "nonsense")) return OK;
    strcpy(log, "ptxas: what is \xFF nonsense?");
    return INVALID_PTX;
}

/* The linker's output is an ELF file with nothing in it, and then the PTX that went in. */
static const char *text_of(const char *image) {
    if (memcmp(image, "\177ELF", 4)) return image;
    if ((uintptr_t)image % 8) violation("the image is not aligned");
    return *(const uint64_t *)(image + 40) != 64 ? CUBIN : image + ELF_HEADER;
}

int cuModuleLoadDataEx(Module **module, const char *image, unsigned count, const int *names,
                       void **values) {
    CALL();
    int status = current()->fault ? current()->fault
                                  : assemble(text_of(image), error_log(count, names, values));
    if (status) return status;
    *module = create(MODULE, sizeof **module);
    (*module)->text = strdup(text_of(image));
    if (strstr((*module)->text, " counter")) (*module)->global = allocate(DEVICE_MEMORY, 4, 0);
    return OK;
}

static int unload(Module *module) {
    if (((Module *)live(module, MODULE))->global) release(module->global->start, DEVICE_MEMORY);
    return destroy(module, MODULE);
}

int cuModuleUnload(Module *module) { RELEASE(unload(module)); }

int cuModuleGetGlobal_v2(Pointer *start, size_t *size, Module *module, const char *name) {
    CALL();
    if (!((Module *)here(module, MODULE))->global || strcmp(name, "counter")) return NOT_FOUND;
    *start = module->global->start, *size = module->global->size;
    return OK;
}

/* Reads one `.param .align 16 .b8 name[16]`. */
static void add_parameter(Function *function, const char *text) {
    size_t align = 0, bits = 0, count = 1;
    for (; !strchr(",)", *text); text++) {
        if (!bits) sscanf(text, ".align %zu", &align);
        if (text[0] == '.' && strchr("usfb", text[1])) sscanf(text + 2, "%zu", &bits);
        sscanf(text, "[%zu", &count);
    }
    if (align < bits / 8) align = bits / 8;
    size_t offset = function->offsets[function->count] =
        (function->size + align - 1) / align * align;
    function->size = offset + (function->sizes[function->count++] = count * bits / 8);
}

int cuModuleGetFunction(Function **result, Module *module, const char *name) {
    CALL();
    char entry[256];
    snprintf(entry, sizeof entry, ".entry %s(", name);
    const char *text = strstr(((Module *)here(module, MODULE))->text, entry);
    if (!text) return NOT_FOUND;
    Function *function = *result = calloc(1, sizeof *function);
    function->module = module, function->max_dynamic_shared = PLAIN_SHARED;
    snprintf(function->name, sizeof function->name, "%s", name);
    for (const char *end = strchr(text, ')'); (text = strstr(text + 1, ".param")) && text < end;)
        add_parameter(function, text);
    return OK;
}

int cuFuncGetAttribute(int *value, int attribute, Function *function) {
    CALL();
    here(function->module, MODULE);
    *value = attribute == 0 ? 1024 : attribute == 8 ? function->max_dynamic_shared : 0;
    return OK;
}

int cuFuncSetAttribute(Function *function, int attribute, int value) {
    CALL();
    here(function->module, MODULE);
    return attribute == 8 && value <= MAX_SHARED ? (function->max_dynamic_shared = value, OK)
                                                 : INVALID_VALUE;
}

#if VERSION >= 12040
int cuFuncGetParamInfo(Function *function, size_t index, size_t *offset, size_t *size) {
    CALL();
    here(function->module, MODULE);
    if (index >= (size_t)function->count) return INVALID_VALUE;
    *offset = function->offsets[index], *size = function->sizes[index];
    return OK;
}
#endif

int describe_launch(Work *work, Function *function, const unsigned shape[7], void **list,
                    void **extra) {
    *work = (Work){.kind = KERNEL, .function = function};
    for (int index = 0; index < 6; index++)
        if (!shape[index]) violation("a launch has no item");
    if (shape[1] > 65535 || shape[2] > 65535 || shape[3] * shape[4] * shape[5] > 1024)
        return INVALID_VALUE;
    if (shape[6] > (unsigned)function->max_dynamic_shared || (list && extra)) return INVALID_VALUE;
    work->extent[0] = (size_t)shape[0] * shape[3];
    if (extra) {
        if (extra[0] != (void *)1 || extra[2] != (void *)2 || extra[4])
            violation("the packed arguments are malformed");
        if (*(size_t *)extra[3] != function->size) return OUT_OF_RESOURCES;
        memcpy(work->arguments, extra[1], function->size);
    } else {
        for (int index = 0; index < function->count; index++)
            memcpy(work->arguments + function->offsets[index], list[index], function->sizes[index]);
    }
    return OK;
}

static uint64_t argument(const Work *work, int index) {
    uint64_t value = 0;
    memcpy(&value, work->arguments + work->function->offsets[index], work->function->sizes[index]);
    return value;
}

void run_kernel(Context *context, const Work *work) {
    Function *function = work->function;
    live(function->module, MODULE);
    if (!strcmp(function->name, "fault")) {
        context->fault = ILLEGAL_ADDRESS;
    } else if (!strcmp(function->name, "follow")) {
        *(int *)resolve(context, argument(work, 0), 4) += 100;
    } else if (!strcmp(function->name, "add") && function->count == 2) {
        int *data = (int *)resolve(context, argument(work, 0), 4 * work->extent[0]);
        for (size_t index = 0; index < work->extent[0]; index++) data[index] += argument(work, 1);
    } else if (!strcmp(function->name, "add")) {
        size_t count = argument(work, 2) < work->extent[0] ? argument(work, 2) : work->extent[0];
        uint32_t *data = (uint32_t *)resolve(context, argument(work, 1), 4 * count);
        for (size_t index = 0; index < count; index++) data[index] += argument(work, 0);
    } else if (!strcmp(function->name, "echo")) {
        memcpy(resolve(context, argument(work, 0), 16), work->arguments + function->offsets[1], 16);
    } else {
        for (int index = 0; index < function->count; index++)
            if (function->sizes[index] == 8 && is_device_address(argument(work, index)))
                resolve(context, argument(work, index), 1);
    }
}

int cuLinkCreate_v2(unsigned count, const int *names, void **values, Linker **result) {
    CALL();
    Linker *linker = *result = create(LINKER, sizeof *linker);
    linker->log = error_log(count, names, values);
    char *header = linker->image = calloc(1, (linker->size = ELF_HEADER) + 1);
    memcpy(header, "\177ELF\2\1\1\x33\7", 9);
    /* An executable for sm_75, with the sizes of its header and of a section's. */
    header[16] = 2, header[18] = (char)190, header[20] = 1, header[48] = 75,
    header[52] = header[58] = 64;
    /* Two sections follow it: the null one, and the names, which are the last 8 bytes. */
    header[40] = 64, header[60] = 2, header[62] = 1, header[132] = 3, header[152] = (char)192,
    header[160] = 8;
    return OK;
}

int cuLinkAddData_v2(Linker *linker, int kind, const char *data, size_t size, ...) {
    CALL();
    here(linker, LINKER);
    if ((kind == 1) != (text_of(data) == data) || (kind == 1 && data[size - 1]))
        violation("the piece is not of its kind");
    const char *text = text_of(data);
    linker->image = realloc(linker->image, linker->size + strlen(text) + 1);
    strcpy(linker->image + linker->size, text);
    linker->size += strlen(text);
    return assemble(text, linker->log);
}

int cuLinkComplete(Linker *linker, void **image, size_t *size) {
    CALL();
    if (strstr(((Linker *)here(linker, LINKER))->image + ELF_HEADER, "undefined"))
        return strcpy(linker->log, "Undefined reference to 'undefined'"), UNKNOWN;
    if (strstr(linker->image + ELF_HEADER, "unreported"))
        strcpy(linker->log, "error   : Undefined reference to 'unreported'");
    *image = linker->image, *size = linker->size;
    return OK;
}

int cuLinkDestroy(Linker *linker) { RELEASE(destroy(linker, LINKER)); }
