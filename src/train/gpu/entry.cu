// The one function that the GPU starts. Clang compiles it without CUDA's headers, and links into it
// what it needs of the project's C.
#include "train/gpu/job.h"

extern "C" __attribute__((device)) void kernel_run(const Job *job, int index);

extern "C" __attribute__((global)) void gongzhu_kernel(Job job)
{
    const int index = __nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() +
                      __nvvm_read_ptx_sreg_tid_x();
    if (index < job.count)
        kernel_run(&job, index);
}
