//! The `heat3d` example over MPI, with one slab and one device a rank. The result must equal that
//! of one rank to the last bit.
//!
//! `mpirun -n RANKS kernarg-mpi-heat3d [EDGE [STEPS]]`

#[path = "../../../safe/examples/heat3d/problem.rs"]
mod problem;
#[path = "../../../safe/examples/heat3d/slab.rs"]
mod slab;

use std::error::Error;

use kernarg::Device;
use mpi::point_to_point::send_receive_into;
use mpi::topology::SimpleCommunicator;
use mpi::traits::{Communicator, Destination, Root, Source};

use problem::Problem;
use slab::Slab;

/// The ranks of one machine take its devices in turn, and share them if there are too few.
fn choose_device(world: &SimpleCommunicator) -> kernarg::Result<Device> {
    let best = Device::best()?;
    let mut devices = best.runtime().devices()?;
    devices.retain(|device| device.properties().kind == best.properties().kind);
    let local_rank = world.split_shared(0).rank() as usize;
    Ok(devices.swap_remove(local_rank % devices.len()))
}

fn run(world: &SimpleCommunicator) -> Result<(), Box<dyn Error>> {
    let (rank, ranks) = (world.rank(), world.size());
    let [below, above] = [ranks - 1, 1].map(|hop| world.process_at_rank((rank + hop) % ranks));
    let device = choose_device(world)?;

    // Default sizes depend on the device, so every rank takes those of the first.
    let Problem { edge, steps } = Problem::from_arguments(&device, ranks as usize)?;
    let mut sizes = [edge, steps];
    world.process_at_rank(0).broadcast_into(&mut sizes[..]);
    let [edge, steps] = sizes;
    let problem = Problem { edge, steps };

    let mut slab = Slab::new(
        &device,
        problem,
        problem.share(rank as usize, ranks as usize),
    )?;
    let [mut outgoing, mut incoming] = [(); 2].map(|()| vec![0.0f32; problem.cells(0..1).len()]);
    for _ in 0..steps {
        slab.step()?;
        // Reading an outer plane does not wait for the interior, which runs on meanwhile.
        slab.exchange(|queue, [lowest, highest], [lower_halo, upper_halo]| {
            for (plane, to, from, halo) in [
                (lowest, &below, &above, upper_halo),
                (highest, &above, &below, lower_halo),
            ] {
                queue.read(plane, &mut outgoing)?;
                send_receive_into(&outgoing[..], to, &mut incoming[..], from);
                queue.write_async(&incoming, halo)?;
            }
            Ok(())
        })?;
    }
    println!("rank {rank} on {}", slab.report()?);

    let mut result = slab.download()?;
    if rank != 0 {
        world.process_at_rank(0).send(&result[..]);
        return Ok(());
    }
    for other in 1..ranks {
        result.extend(world.process_at_rank(other).receive_vec::<f32>().0);
    }
    problem.check(&device, &result)?;
    println!("heat3d, {problem} over {ranks} ranks: equal to one queue's result");
    Ok(())
}

fn main() {
    let universe = mpi::initialize().expect("MPI is initialised once");
    let world = universe.world();
    if let Err(error) = run(&world) {
        eprintln!("rank {}: {error}", world.rank());
        // The other ranks may be waiting for this one.
        world.abort(1);
    }
}
