//! Which registers are needed, and for how long. It serves lane code and machine code alike.

use std::ops::Range;

use kernarg_compiler::lanes::{Inst, Op, Reg};

/// What these passes have to know of an operation.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Copy,
    /// It does nothing but write its register.
    Pure,
    Effect,
    Label(u32),
    /// It may go to this label.
    Jump(u32),
    /// It nearly always goes to this label, which lies ahead.
    Skip(u32),
}

pub(crate) trait Operation {
    fn role(&self) -> Role;
}

impl Operation for Op {
    fn role(&self) -> Role {
        match *self {
            Self::Copy => Role::Copy,
            Self::Label(label) => Role::Label(label),
            Self::Branch {
                label,
                nearly_always: true,
                ..
            } => Role::Skip(label),
            Self::Jump(label) | Self::Branch { label, .. } => Role::Jump(label),
            op if op.is_pure() => Role::Pure,
            _ => Role::Effect,
        }
    }
}

/// The first and last moment at which a register holds a value. Instruction `n` reads at the moment
/// `2 * n`, and writes at the next.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub first: usize,
    pub last: usize,
}

/// For each register, the instructions that write it, in order.
pub(crate) fn writers<O>(insts: &[Inst<O>], regs: usize) -> Vec<Vec<usize>> {
    let mut writers = vec![Vec::new(); regs];
    for (at, inst) in insts.iter().enumerate() {
        inst.to.inspect(|to| writers[to.0 as usize].push(at));
    }
    writers
}

pub(crate) fn remove_dead<O: Operation>(insts: &mut Vec<Inst<O>>, regs: usize) {
    let (mut writers, mut is_needed) = (writers(insts, regs), vec![false; insts.len()]);
    let acts = |&at: &usize| !matches!(insts[at].op.role(), Role::Copy | Role::Pure);
    let mut pending = Vec::from_iter((0..insts.len()).filter(acts));
    while let Some(at) = pending.pop() {
        is_needed[at] = true;
        for arg in &insts[at].args {
            pending.append(&mut writers[arg.0 as usize]);
        }
    }
    let mut is_needed = is_needed.into_iter();
    insts.retain(|_| is_needed.next() == Some(true));
}

/// The place of each label among the instructions.
pub(crate) fn targets<O: Operation>(insts: &[Inst<O>]) -> Vec<usize> {
    let mut targets = Vec::new();
    for (at, inst) in insts.iter().enumerate() {
        if let Role::Label(label) = inst.op.role() {
            targets.resize(targets.len().max(label as usize + 1), 0);
            targets[label as usize] = at;
        }
    }
    targets
}

/// The outermost stretches of instructions that are rarely run.
pub(crate) fn rare_stretches<O: Operation>(insts: &[Inst<O>]) -> Vec<Range<usize>> {
    let (targets, mut stretches) = (targets(insts), Vec::<Range<usize>>::new());
    for (at, inst) in insts.iter().enumerate() {
        if let Role::Skip(label) = inst.op.role()
            && stretches.last().is_none_or(|last| last.end <= at)
        {
            stretches.push(at + 1..targets[label as usize]);
        }
    }
    stretches
}

/// A guess at how often each instruction runs.
pub(crate) fn frequencies<O: Operation>(insts: &[Inst<O>]) -> Vec<f64> {
    let mut frequencies = Vec::new();
    in_loops(insts, |_, loops| {
        frequencies.push(8f64.powi(loops.len().min(12) as i32))
    });
    for stretch in rare_stretches(insts) {
        let most = frequencies[stretch.start - 1] / 64.0;
        frequencies[stretch].fill(most);
    }
    frequencies
}

/// Calls `visit` for each instruction, with the first and last instruction of each loop around it,
/// the outermost first.
pub(crate) fn in_loops<O: Operation>(
    insts: &[Inst<O>],
    mut visit: impl FnMut(usize, &[(usize, usize)]),
) {
    let (targets, mut ends) = (targets(insts), vec![None; insts.len()]);
    for (at, inst) in insts.iter().enumerate() {
        if let Role::Jump(label) = inst.op.role()
            && targets[label as usize] < at
        {
            ends[targets[label as usize]] = Some(at);
        }
    }
    let mut loops = Vec::new();
    for (at, end) in ends.into_iter().enumerate() {
        loops.extend(end.map(|end| (at, end)));
        visit(at, &loops);
        loops.pop_if(|&mut (_, end)| end == at);
    }
}

/// The span of each register that is used. One that enters a loop lasts to that loop's end.
pub(crate) fn spans<O: Operation>(insts: &[Inst<O>], regs: usize) -> Vec<Option<Span>> {
    let mut spans = vec![None; regs];
    in_loops(insts, |at, loops| {
        let reads = insts[at].args.iter().map(|&arg| (arg, 2 * at));
        for (reg, now) in reads.chain(insts[at].to.map(|to| (to, 2 * at + 1))) {
            let span = spans[reg.0 as usize].get_or_insert(Span {
                first: now,
                last: now,
            });
            let entered = loops.iter().find(|&&(top, _)| span.first < 2 * top);
            span.last = span.last.max(entered.map_or(now, |&(_, end)| 2 * end + 1));
        }
    });
    spans
}

/// Reads a register in place of its copy, wherever it stays the same for as long as the copy is needed.
pub(crate) fn forward_copies<O: Operation, C: PartialEq>(insts: &mut Vec<Inst<O>>, classes: &[C]) {
    let (writers, spans) = (writers(insts, classes.len()), spans(insts, classes.len()));
    let mut originals = Vec::from_iter((0..classes.len() as u32).map(Reg));
    insts.retain_mut(|inst| {
        inst.args
            .iter_mut()
            .for_each(|arg| *arg = originals[arg.0 as usize]);
        let (Role::Copy, Some(Reg(copy)), &[original]) = (inst.op.role(), inst.to, &inst.args[..])
        else {
            return true;
        };
        let (copy, changes) = (copy as usize, &writers[original.0 as usize]);
        let stays = |span: Span| {
            let next = changes.partition_point(|&at| 2 * at < span.first);
            changes.get(next).is_none_or(|&at| 2 * at >= span.last)
        };
        let is_alike = writers[copy].len() == 1 && classes[copy] == classes[original.0 as usize];
        let forwards = is_alike && spans[copy].is_some_and(stays);
        if forwards {
            originals[copy] = original;
        }
        !forwards
    });
}

/// Gives each register that has a span a place in a frame, of `size` bytes and aligned to them or to
/// 64. Two registers share one only if no instruction sees both. `end` is the frame's size so far.
pub(crate) fn slots(
    spans: &[Option<Span>],
    size: impl Fn(usize) -> usize,
    end: &mut usize,
) -> Vec<u32> {
    let mut events = Vec::new();
    for (reg, span) in spans.iter().enumerate() {
        if let Some(span) = span {
            events.extend([(span.first & !1, reg), (span.last | 1, reg)]);
        }
    }
    events.sort_unstable();
    let (mut slots, mut free) = (vec![0; spans.len()], [const { Vec::new() }; 9]);
    for (moment, reg) in events {
        let (size, is_last) = (size(reg), moment & 1 == 1);
        let free = &mut free[size.ilog2() as usize];
        if is_last {
            free.push(slots[reg]);
        } else {
            slots[reg] = free.pop().unwrap_or_else(|| {
                *end = end.next_multiple_of(size.min(64)) + size;
                (*end - size) as u32
            });
        }
    }
    slots
}
