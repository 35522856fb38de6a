/* The libraries are opened at run time, so that one gongzhu-train serves machines without them. */
#include "train/gpu/device.h"

#ifdef HAVE_CUDA
#include "train/floats.h"

#include <cublas_v2.h>
#include <cuda.h>
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* entry.cu and all that it calls, as text that the driver compiles for whichever GPU it has. */
extern const unsigned char KERNELS_PTX[];

enum { BLOCK_THREADS = 64 };

/* clang-format off */
#define DRIVER_CALLS(X) \
    X(cuInit) X(cuGetErrorString) X(cuDeviceGet) X(cuDevicePrimaryCtxRetain) \
    X(cuDevicePrimaryCtxRelease) X(cuCtxSetCurrent) X(cuModuleLoadData) X(cuModuleGetFunction) \
    X(cuMemAlloc) X(cuMemFree) X(cuMemsetD8) X(cuMemcpyHtoD) X(cuMemcpyDtoH) X(cuLaunchKernel)
/* clang-format on */
#define BLAS_CALLS(X) X(cublasCreate) X(cublasDestroy) X(cublasSetMathMode) X(cublasSgemm)

/* The headers turn many of those names into others, such as cuMemAlloc_v2. */
#define TEXT_OF(name) #name
#define EXPANDED_TEXT_OF(name) TEXT_OF(name)
#define DECLARE_CALL(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */
#define LIST_CALL(name) {EXPANDED_TEXT_OF(name), (void **)&gpu->name},

typedef struct {
    Device device;
    CUdevice number;
    CUcontext context;
    CUfunction kernel;
    cublasHandle_t blas;
    DRIVER_CALLS(DECLARE_CALL)
    BLAS_CALLS(DECLARE_CALL)
} Gpu;

static bool driver_agrees(const Gpu *gpu, CUresult result, Error *error)
{
    const char *cause = NULL;
    if (result == CUDA_SUCCESS)
        return true;
    gpu->cuGetErrorString(result, &cause);
    return error_set(error, "the GPU's driver says: %s", cause != NULL ? cause : "unknown error");
}

static bool blas_agrees(cublasStatus_t status, Error *error)
{
    return status == CUBLAS_STATUS_SUCCESS || error_set(error, "cuBLAS gave error %d", (int)status);
}

static void give_up(const Error *error)
{
    fprintf(stderr, "gongzhu-train: %s\n", error->message);
    _Exit(EXIT_FAILURE);
}

static void must(const Gpu *gpu, CUresult result)
{
    Error error;
    if (!driver_agrees(gpu, result, &error))
        give_up(&error);
}

/* A context is current on one thread, and the device may have been opened on another. */
static Gpu *enter(Device *self)
{
    Gpu *gpu = (Gpu *)self;
    must(gpu, gpu->cuCtxSetCurrent(gpu->context));
    return gpu;
}

static void *allocate(Device *self, size_t size)
{
    const Gpu *gpu = enter(self);
    CUdeviceptr memory = 0;
    must(gpu, gpu->cuMemAlloc(&memory, size));
    return (void *)(uintptr_t)memory; /* NOLINT(performance-no-int-to-ptr): the driver's type */
}

static void release(Device *self, void *memory)
{
    const Gpu *gpu = enter(self);
    must(gpu, gpu->cuMemFree((uintptr_t)memory));
}

static void clear(Device *self, void *memory, size_t size)
{
    const Gpu *gpu = enter(self);
    must(gpu, gpu->cuMemsetD8((uintptr_t)memory, 0, size));
}

static void upload(Device *self, void *to, const void *from, size_t size)
{
    const Gpu *gpu = enter(self);
    must(gpu, gpu->cuMemcpyHtoD((uintptr_t)to, from, size));
}

static void download(Device *self, void *to, const void *from, size_t size)
{
    const Gpu *gpu = enter(self);
    must(gpu, gpu->cuMemcpyDtoH(to, (uintptr_t)from, size));
}

static void launch(Device *self, const Job *job)
{
    const Gpu *gpu = enter(self);
    const unsigned blocks = (unsigned)(job->count + BLOCK_THREADS - 1) / BLOCK_THREADS;
    void *arguments[] = {(void *)job};
    must(gpu, gpu->cuLaunchKernel(gpu->kernel, blocks, 1, 1, BLOCK_THREADS, 1, 1, 0, NULL,
                                  arguments, NULL));
}

/* cuBLAS stores by columns, so it is asked for the transposed product. */
static void multiply(Device *self, const Product *product)
{
    const Gpu *gpu = enter(self);
    const Factor *left = &product->left;
    const Factor *right = &product->right;
    const float one = 1;
    const float kept = product->adds;
    const cublasStatus_t status =
        gpu->cublasSgemm(gpu->blas, right->is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N,
                         left->is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N, product->columns,
                         product->rows, product->depth, &one, right->entries, right->width,
                         left->entries, left->width, &kept, product->result, product->columns);
    Error error;
    if (!blas_agrees(status, &error))
        give_up(&error);
}

static void close_device(Device *self)
{
    Gpu *gpu = (Gpu *)self;
    if (gpu->blas != NULL)
        enter(self)->cublasDestroy(gpu->blas);
    if (gpu->context != NULL)
        gpu->cuDevicePrimaryCtxRelease(gpu->number);
    free(gpu);
}

typedef struct {
    const char *name;
    void **address;
} Call;

/* The library stays open until the program ends. */
static bool find_calls(const char *name, const Call calls[], int count, Error *error)
{
    void *library = dlopen(name, RTLD_NOW);
    int found = 0;
    while (library != NULL && found < count &&
           (*calls[found].address = dlsym(library, calls[found].name)) != NULL)
        found++;
    return found == count || error_set(error, "no GPU can be used: %s", dlerror());
}

static bool open_libraries(Gpu *gpu, Error *error)
{
    const Call driver[] = {DRIVER_CALLS(LIST_CALL)};
    const Call blas[] = {BLAS_CALLS(LIST_CALL)};
    return find_calls("libcuda.so.1", driver, COUNT_OF(driver), error) &&
           find_calls("libcublas.so." EXPANDED_TEXT_OF(CUBLAS_VER_MAJOR), blas, COUNT_OF(blas),
                      error);
}

static bool start(Gpu *gpu, Error *error)
{
    CUmodule module = NULL;
    return driver_agrees(gpu, gpu->cuInit(0), error) &&
           driver_agrees(gpu, gpu->cuDeviceGet(&gpu->number, 0), error) &&
           driver_agrees(gpu, gpu->cuDevicePrimaryCtxRetain(&gpu->context, gpu->number), error) &&
           driver_agrees(gpu, gpu->cuCtxSetCurrent(gpu->context), error) &&
           driver_agrees(gpu, gpu->cuModuleLoadData(&module, KERNELS_PTX), error) &&
           driver_agrees(gpu, gpu->cuModuleGetFunction(&gpu->kernel, module, "gongzhu_kernel"),
                         error) &&
           blas_agrees(gpu->cublasCreate(&gpu->blas), error) &&
           blas_agrees(gpu->cublasSetMathMode(gpu->blas, CUBLAS_TF32_TENSOR_OP_MATH), error);
}

Device *device_open_cuda(Error *error)
{
    Gpu *gpu = must_allocate(sizeof *gpu);
    gpu->device =
        (Device){allocate, release, clear, upload, download, launch, multiply, close_device};
    if (open_libraries(gpu, error) && start(gpu, error))
        return &gpu->device;
    close_device(&gpu->device);
    return NULL;
}

#else

Device *device_open_cuda(Error *error)
{
    error_set(error, "no GPU can be used: this build is without CUDA (see configure --with-cuda)");
    return NULL;
}

#endif
