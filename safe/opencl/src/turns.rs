//! Locks that keep apart the calls which some drivers cannot take at the same time.

use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

/// How far a driver is safe under threads, from best to worst.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Threads {
    Safe,
    /// NVIDIA's refuses allocations, and crashes in commands, when memory comes or goes meanwhile.
    MemoryAlone,
    /// Oclgrind crashes under any two calls.
    EachAlone,
}

/// What a function does with memory objects.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Role {
    MakesOrFrees,
    Uses,
    /// Waits and builds are among these, and so hold nobody up.
    Other,
}

/// A call may be made while this is held.
#[derive(Default)]
pub(super) struct Turn {
    _shared: Option<RwLockReadGuard<'static, ()>>,
    _alone: Option<RwLockWriteGuard<'static, ()>>,
}

impl Role {
    pub(super) const fn of(function: &str) -> Self {
        const ROLES: &[(&str, Role)] = &[
            ("clCreateBuffer", Role::MakesOrFrees),
            ("clCreateImage", Role::MakesOrFrees),
            ("clCreateSubBuffer", Role::MakesOrFrees),
            ("clReleaseMemObject", Role::MakesOrFrees),
            ("clSVM", Role::MakesOrFrees),
            ("clEnqueue", Role::Uses),
            ("clFlush", Role::Uses),
            ("clSetKernel", Role::Uses),
        ];
        let mut rest = ROLES;
        while let [(prefix, role), later @ ..] = rest {
            if starts_with(function.as_bytes(), prefix.as_bytes()) {
                return *role;
            }
            rest = later;
        }
        Self::Other
    }
}

const fn starts_with(text: &[u8], prefix: &[u8]) -> bool {
    match (text, prefix) {
        (_, []) => true,
        ([a, text @ ..], [b, prefix @ ..]) => *a == *b && starts_with(text, prefix),
        ([], _) => false,
    }
}

impl Threads {
    #[inline]
    pub(super) fn turn(self, role: Role) -> Turn {
        static MEMORY: RwLock<()> = RwLock::new(());
        static EVERYTHING: RwLock<()> = RwLock::new(());
        let alone = |lock: &'static RwLock<()>| Turn {
            _shared: None,
            _alone: Some(lock.write().unwrap_or_else(PoisonError::into_inner)),
        };
        match (self, role) {
            (Self::Safe, _) | (Self::MemoryAlone, Role::Other) => Turn::default(),
            (Self::MemoryAlone, Role::Uses) => Turn {
                _shared: Some(MEMORY.read().unwrap_or_else(PoisonError::into_inner)),
                _alone: None,
            },
            (Self::MemoryAlone, Role::MakesOrFrees) => alone(&MEMORY),
            (Self::EachAlone, _) => alone(&EVERYTHING),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Role;

    #[test]
    fn functions_are_told_by_their_names() {
        let roles = ["clSVMFree", "clEnqueueSVMMemcpy", "clFinish", "cl"].map(Role::of);
        assert_eq!(
            roles,
            [Role::MakesOrFrees, Role::Uses, Role::Other, Role::Other]
        );
    }
}
