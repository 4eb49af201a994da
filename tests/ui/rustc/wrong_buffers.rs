use kernarg::{Buffer, Kernargs, Queue, SharedBuffer};

fn misuse(queue: &Queue, bytes: Buffer<u8>, mut floats: Buffer<f32>, shared: SharedBuffer<u8>) {
    let _ = queue.fill(&bytes, 1u8);
    let _ = queue.copy(&bytes, &mut floats);
    let _ = bytes.host();
    let _ = shared[0];
    let _ = queue.zeros::<bool>(1);
    let _ = bytes.cast::<&u8>();
    Kernargs::new().push(&[1u8] as &[u8]);
}

fn share_mutable_borrows(args: Kernargs<'_>) {
    std::thread::scope(|scope| drop(scope.spawn(|| args.len())));
}

fn main() {}
