/* The functions of HIP that the deleter of a DLPack tensor calls. They print what they are asked. */

#include <stdio.h>

static int current = 4;
int hipDeviceGetByPCIBusId(int *device, const char *card) { *device = 2; return puts(card) < 0; }
int hipGetDevice(int *device) { *device = current; return 0; }
int hipSetDevice(int device) { current = device; return printf("select %d\n", device) < 0; }
int hipDeviceSynchronize(void) { return puts("wait") < 0; }
