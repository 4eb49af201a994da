use kernarg::{Grid, Kernel, Queue};

fn misuse(queue: &Queue, foreign: &Kernel) {
    let _ = queue.launch(foreign, Grid::items(1), ());
    let _ = queue.uninit::<u8>(1);
    let _ = queue.external((), |_, _| ());
}

fn main() {}
