//! Fences. The vendors' `mem_fence` orders accesses only within a group, or on a CPU not at all.

use super::{ON_NVIDIA, Writer};
use crate::Fence;
use crate::interface::emit;

impl Writer<'_> {
    pub(super) fn fence(&mut self, fence: Fence) {
        let [nvidia, amd] = match fence.is_device_wide {
            true => ["gl", "agent"],
            false => ["cta", "workgroup"],
        };
        emit!(self, "{ON_NVIDIA}");
        emit!(self, "__asm volatile(\"membar.{nvidia};\" ::: \"memory\");");
        emit!(self, "#elif defined(__AMDGCN__)");
        emit!(self, "__builtin_amdgcn_fence(__ATOMIC_SEQ_CST, \"{amd}\");");
        emit!(self, "#elif defined(__x86_64__) || defined(__aarch64__)");
        emit!(self, "__atomic_thread_fence(__ATOMIC_SEQ_CST);");
        emit!(self, "#else");
        emit!(
            self,
            "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);"
        );
        emit!(self, "#endif");
    }
}
