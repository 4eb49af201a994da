//! The algorithms on elements of 32 bits.

use std::cell::RefCell;
use std::time::Duration;

use kernarg::{Buffer, Queue, closure};
use kernarg_algorithms::*;
use kernarg_cuda_libs::Random;

use super::Queues;
use super::cub::Cub;
use crate::launches::on_device_clock;
use crate::report::{Contender, Effort, Report, Result};

/// The last is no power of two, so its last tile is not whole.
const LENGTHS: [(&str, usize); 4] = [
    ("2²⁸", 1 << 28),
    ("2²⁰", 1 << 20),
    ("2¹²", 1 << 12),
    ("10,000,019", 10_000_019),
];

/// One contender's buffers. The first starts with random words, and the third with their positions.
struct Data {
    words: [Buffer<u32>; 4],
    count: Buffer<usize>,
}

impl Data {
    fn new(queue: &Queue, len: usize) -> Result<Self> {
        let words = [
            queue.zeros(len)?,
            queue.zeros(len)?,
            queue.zeros(len)?,
            queue.zeros(len)?,
        ];
        let mut this = Self {
            words,
            count: queue.zeros(1)?,
        };
        this.renew(queue).map(|()| this)
    }

    fn renew(&mut self, queue: &Queue) -> Result {
        fill_bits(queue, &mut self.words[0], Philox::new(1))?;
        Ok(tabulate(
            queue,
            &mut self.words[2],
            closure!(|at: usize| at as u32),
        )?)
    }
}

type Algorithm = fn(&Queue, &mut Data) -> kernarg::Result<()>;

struct Work {
    name: &'static str,
    in_cub: &'static str,
    own: Algorithm,
    /// The buffer that has the result. CUB may leave a sort's in the next.
    result: usize,
    sorts: bool,
}

const WORKS: [Work; 5] = [
    Work {
        name: "sum",
        in_cub: "sum",
        own: |queue,
              Data {
                  words: [x, y, ..], ..
              }| sum_into(queue, &*x, y.slice_mut(..1)?),
        result: 1,
        sorts: false,
    },
    Work {
        name: "exclusive sum",
        in_cub: "exclusive_sum",
        own: |queue,
              Data {
                  words: [x, y, ..], ..
              }| exclusive_sum(queue, &*x, y),
        result: 1,
        sorts: false,
    },
    Work {
        name: "select half",
        in_cub: "select_odd",
        own: |queue,
              Data {
                  words: [x, y, ..],
                  count,
              }| select_into(queue, &*x, y, count, closure!(|x: u32| x % 2 == 1)),
        result: 1,
        sorts: false,
    },
    Work {
        name: "sort",
        in_cub: "sort",
        own: |queue,
              Data {
                  words: [keys, ..], ..
              }| sort(queue, keys),
        result: 0,
        sorts: true,
    },
    Work {
        name: "sort with values",
        in_cub: "sort_by_key",
        own: |queue,
              Data {
                  words: [keys, _, values, _],
                  ..
              }| sort_by_key(queue, keys, values),
        result: 2,
        sorts: true,
    },
];

pub fn run(report: &mut Report, queues: &Queues) -> Result {
    let cub = Cub::build()?;
    for (size, len) in LENGTHS {
        let effort = Effort {
            rounds: 21,
            operations: if len < 1 << 24 { 32 } else { 2 },
        };
        for work in &WORKS {
            let operations = effort.operations / if work.sorts { 2 } else { 1 };
            let effort = Effort {
                operations,
                ..effort
            };
            report.compare(
                &format!("{}, {size}", work.name),
                effort,
                contenders(queues, &cub, work, len, effort)?,
            )?;
        }
        random_numbers(report, queues, size, len, effort)?;
    }
    Ok(())
}

/// CUB, and then kernarg on each queue. Their results must agree.
fn contenders<'a>(
    queues: &'a Queues,
    cub: &Cub,
    work: &'a Work,
    len: usize,
    effort: Effort,
) -> Result<Vec<Contender<'a>>> {
    let queue = &queues[0].1;
    let call = cub.call(queue, work.in_cub, len)?;
    let stream = queue.as_cuda()?.as_raw();
    let by_cub = move |data: &mut Data| {
        let [a, b, c, d] = data.words.each_ref().map(Buffer::address);
        // SAFETY: the buffers have that length. Only this queue uses them, and it is awaited before they are dropped.
        unsafe { call.queue(stream.cast(), [a?, b?, c?, d?]) }
    };
    let mut data = Data::new(queue, len)?;
    by_cub(&mut data)?;
    let mut expected = Vec::new();
    for words in &data.words[work.result..=work.result + usize::from(work.sorts)] {
        expected.push(fingerprint(queue, words)?);
    }
    let mut all = vec![timed("CUB", queue, work, len, effort, by_cub)?];
    for (name, queue) in queues {
        let mut data = Data::new(queue, len)?;
        (work.own)(queue, &mut data)?;
        if !expected.contains(&fingerprint(queue, &data.words[work.result])?) {
            return Err(format!("{}: the results of CUB and {name} differ", work.name).into());
        }
        all.push(timed(name, queue, work, len, effort, |data| {
            Ok((work.own)(queue, data)?)
        })?);
    }
    Ok(all)
}

/// A hash of all the words, in their order.
fn fingerprint(queue: &Queue, words: &Buffer<u32>) -> Result<u64> {
    let mix = |hash: u64, &word: &u32| {
        (hash.rotate_left(23) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    Ok(queue.download(words)?.iter().fold(0, mix))
}

/// A sort changes its input, so each call in a round has buffers of its own, which are renewed ahead of it.
fn timed<'a>(
    name: &str,
    queue: &'a Queue,
    work: &Work,
    len: usize,
    effort: Effort,
    run: impl Fn(&mut Data) -> Result + 'a,
) -> Result<Contender<'a>> {
    if !work.sorts {
        let data = RefCell::new(Data::new(queue, len)?);
        return Ok(on_device_clock(name, queue, effort, move || {
            run(&mut data.borrow_mut())
        }));
    }
    let mut all = (0..effort.operations)
        .map(|_| Data::new(queue, len))
        .collect::<Result<Vec<_>>>()?;
    Ok(Contender::timed(name, move || -> Result<Duration> {
        all.iter_mut().try_for_each(|data| data.renew(queue))?;
        let start = queue.record()?;
        all.iter_mut().try_for_each(&run)?;
        let end = queue.record()?;
        end.wait()?;
        Ok(end.since(&start)?)
    }))
}

fn random_numbers(
    report: &mut Report,
    queues: &Queues,
    size: &str,
    len: usize,
    effort: Effort,
) -> Result {
    // cuRAND makes normal numbers only in pairs.
    let (len, queue) = (len.next_multiple_of(2), &queues[0].1);
    let curand = &Random::new(queue.device(), 1)?;
    for (kind, is_normal) in [("uniform", false), ("normal", true)] {
        let y = RefCell::new(queue.zeros::<f32>(len)?);
        let mut all = vec![on_device_clock(
            "cuRAND",
            queue,
            effort,
            move || match is_normal {
                true => Ok(curand.normal(queue, 0.0, 1.0, &mut *y.borrow_mut())?),
                false => Ok(curand.uniform(queue, &mut *y.borrow_mut())?),
            },
        )];
        for (name, queue) in queues {
            let y = RefCell::new(queue.zeros::<f32>(len)?);
            all.push(on_device_clock(
                name,
                queue,
                effort,
                move || match is_normal {
                    true => Ok(fill_normal(
                        queue,
                        &mut *y.borrow_mut(),
                        Philox::new(1),
                        0.0,
                        1.0,
                    )?),
                    false => Ok(fill_uniform(queue, &mut *y.borrow_mut(), Philox::new(1))?),
                },
            ));
        }
        report.compare(&format!("{kind} numbers, {size}"), effort, all)?;
    }
    Ok(())
}
