//! A process that may not make memory executable still runs kernels. The ban cannot be lifted, so this
//! test has a process of its own.

#![cfg(all(target_os = "linux", target_arch = "x86_64", not(miri)))]

mod common;

use common::{id, program, run, store};
use kernarg_compiler::Builder;
use kernarg_cpu::Engine;

/// Whether the process has executable memory that comes from no file.
fn has_new_code() -> bool {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let mut lines = maps
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()));
    lines.any(|fields| fields.len() == 5 && fields[1].contains('x'))
}

#[test]
fn interpreter_stands_in_where_machine_code_is_refused() {
    let mut b = Builder::new("count");
    let (out, i) = (b.buffer_param(4, 4, true), id(&mut b));
    store(&mut b, out, i, i);
    let kernel = b.finish().unwrap();
    let uses_machine_code = || {
        let (program, mut out) = (program(&kernel, Engine::Avx2), [0; 100]);
        run(&program, [100, 1], &mut [&mut out]).unwrap();
        assert!(out.into_iter().eq(0..100));
        has_new_code()
    };
    assert_eq!(
        uses_machine_code(),
        Engine::available().contains(&Engine::Avx2)
    );
    assert!(!has_new_code(), "a program's code goes with it");

    const PR_SET_MDWE: libc::c_int = 65;
    const REFUSE_EXEC_GAIN: libc::c_ulong = 1;
    // SAFETY: the call takes no pointer.
    if unsafe { libc::prctl(PR_SET_MDWE, REFUSE_EXEC_GAIN, 0u64, 0u64, 0u64) } != 0 {
        return eprintln!("the rest is skipped, since Linux has the ban only from 6.3 on");
    }
    assert!(!uses_machine_code());
}
