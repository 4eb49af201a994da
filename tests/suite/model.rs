//! Random work over several queues and threads, compared with a sequential model.
//!
//! Each buffer and its model sit behind one lock, which gives the operations a sequence. Nothing
//! but kernarg's own ordering makes the device follow that sequence.

use std::sync::Mutex;

use fastrand::Rng;
use kernarg::builtins::global_id;
use kernarg::{Buffer, Device, DeviceKind, Grid, Queue, kernel};
use kernarg_tests::{CountingHeap, Outcome, cases, child_on, each_device, on_threads, roles};

roles![soak];

cases![each_device => random_work_matches_the_model, memory_stays_flat_in_a_soak];

/// What [`mix`] makes of one element. The order of two mixes shows in the result.
pub fn mixed(salt: u32, from: u32, to: u32) -> u32 {
    to.wrapping_mul(31).wrapping_add(from) ^ salt
}

#[kernel(group_size = 32)]
pub fn mix(salt: u32, from: &[u32], to: &mut [u32]) {
    let i = global_id(0);
    to[i] = to[i].wrapping_mul(31).wrapping_add(from[i]) ^ salt;
}

const LEN: usize = 96;

struct Modelled {
    buffer: Buffer<u32>,
    model: Vec<u32>,
}

struct World {
    queues: Vec<Queue>,
    slots: Vec<Mutex<Modelled>>,
    /// Whether to hold queues up now and then, so that a missing wait changes the result.
    delays: bool,
}

impl Modelled {
    fn new(queue: &Queue) -> kernarg::Result<Self> {
        Ok(Self {
            buffer: queue.zeros(LEN)?,
            model: vec![0; LEN],
        })
    }
}

impl World {
    fn new(device: &Device, queues: usize, slots: usize, delays: bool) -> kernarg::Result<Self> {
        let queues = (0..queues)
            .map(|_| device.queue())
            .collect::<Result<Vec<_>, _>>()?;
        let slots = (0..slots)
            .map(|_| Modelled::new(&queues[0]).map(Mutex::new))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            queues,
            slots,
            delays,
        })
    }

    fn step(&self, random: &mut Rng) -> Outcome {
        let queue = &self.queues[random.usize(..self.queues.len())];
        let first = random.usize(..self.slots.len() - 1);
        let second = random.usize(first + 1..self.slots.len());
        let (mut first, mut second) = (
            self.slots[first].lock().unwrap(),
            self.slots[second].lock().unwrap(),
        );
        let (from, to) = if random.bool() {
            (&mut *first, &mut *second)
        } else {
            (&mut *second, &mut *first)
        };

        let len = random.usize(..=LEN);
        let [source, target] = [(); 2]
            .map(|()| random.usize(..=LEN - len))
            .map(|start| start..start + len);
        let (read, written) = (
            from.buffer.slice(source.clone())?,
            to.buffer.slice_mut(target.clone())?,
        );
        let (read_model, written_model) = (&from.model[source], &mut to.model[target]);
        let salt = random.u32(..);
        match random.u8(..100) {
            0..40 => {
                mix::launch(queue, Grid::items(len), salt, read, written)?;
                written_model
                    .iter_mut()
                    .zip(read_model)
                    .for_each(|(to, &from)| *to = mixed(salt, from, *to));
            }
            40..60 => {
                queue.copy(read, written)?;
                written_model.copy_from_slice(read_model);
            }
            60..70 => {
                queue.fill(written, salt)?;
                written_model.fill(salt);
            }
            70..77 => {
                written_model.fill_with(|| random.u32(..));
                if random.u8(..4) == 0 {
                    queue.write(written_model, written)
                } else {
                    queue.write_async(&*written_model, written)
                }?;
            }
            77..85 => {
                // The old buffer goes back to the pool with this copy pending.
                let mut new = self.queues[0].zeros(LEN)?;
                queue.copy(&from.buffer, &mut new)?;
                from.buffer = new;
            }
            85..90 => assert_eq!(queue.download(read)?, read_model),
            90..93 => self.queues[0].wait_for(&queue.record()?)?,
            93 => queue.wait()?,
            _ if self.delays => drop(crate::ordering::hold_up(queue, 1)?),
            _ => drop(queue.zeros::<u8>(1 << random.u8(..13))?),
        }
        Ok(())
    }

    fn run(&self, threads: u32, steps: usize, seed: u64) -> Outcome {
        on_threads(threads, |thread| {
            let mut random = Rng::with_seed(seed * 100 + u64::from(thread));
            (0..steps).try_for_each(|_| self.step(&mut random))
        })?;
        for slot in &self.slots {
            let slot = slot.lock().unwrap();
            assert_eq!(
                self.queues[0].download(&slot.buffer)?,
                slot.model,
                "seed {seed}"
            );
        }
        Ok(self.queues.iter().try_for_each(Queue::wait)?)
    }
}

fn random_work_matches_the_model(device: &Device) -> Outcome {
    let steps = if device.properties().kind == DeviceKind::Simulator {
        40
    } else {
        300
    };
    (0..3).try_for_each(|seed| World::new(device, 4, 6, true)?.run(3, steps, seed))?;
    // So many queues on so few buffers that their uses are indexed.
    World::new(device, 60, 2, true)?.run(1, 2 * steps, 3)
}

/// `KERNARG_SOAK` sets the number of operations.
fn memory_stays_flat_in_a_soak(device: &Device) -> Outcome {
    if device.properties().kind == DeviceKind::Simulator {
        return Err(kernarg_tests::skip("the simulator is too slow for a soak"));
    }
    let report = child_on(device, "soak")?
        .patience(std::time::Duration::from_secs(3600))
        .run()?;
    if std::env::var_os("KERNARG_SOAK").is_some() {
        print!("{device}:\n{report}");
    }
    Ok(())
}

/// The process's resident bytes, which include the driver's, where the system tells.
fn resident() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:"));
    line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok())
        .map_or(0, |kib: usize| kib << 10)
}

fn soak() -> Outcome {
    const THREADS: u32 = 8;
    const PHASES: usize = 5;
    let operations: usize =
        std::env::var("KERNARG_SOAK").map_or(Ok(10_000), |count| count.parse())?;
    let device = Device::best()?;
    let world = World::new(&device, THREADS as usize, 64, false)?;
    let mut samples = Vec::with_capacity(PHASES);
    for phase in 0..PHASES {
        world.run(
            THREADS,
            operations / PHASES / THREADS as usize,
            phase as u64,
        )?;
        let used = device
            .free_memory()?
            .map(|free| device.properties().memory - free);
        samples.push([
            CountingHeap::growth().max(0) as usize,
            device.pool().statistics()?.held,
            resident(),
        ]);
        println!(
            "heap growth, pool and resident bytes: {:?}; device: {used:?}",
            samples[phase]
        );
    }
    // The first two phases warm up the pools and the driver.
    for (index, slack) in [256 << 10, 2 << 20, 32 << 20].into_iter().enumerate() {
        assert!(
            samples[PHASES - 1][index] <= samples[1][index] + slack,
            "{samples:?}"
        );
    }
    Ok(())
}
