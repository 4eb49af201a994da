use kernarg::{Buffer, HostViewMut, Kernargs, PinnedBuffer, Queue, Result};

fn copy_onto_itself(queue: &Queue, mut buffer: Buffer<u8>) -> Result<()> {
    queue.copy(&buffer, &mut buffer)
}

fn overlapping_slices(queue: &Queue, mut buffer: Buffer<u8>) -> Result<()> {
    let (first, second) = (buffer.slice_mut(..2)?, buffer.slice_mut(1..3)?);
    queue.copy(first, second)
}

fn slice_outlives_its_buffer(queue: &Queue, buffer: Buffer<u8>) -> Result<Vec<u8>> {
    let slice = buffer.slice(..)?;
    drop(buffer);
    queue.download(slice)
}

fn device_writes_under_a_guard(queue: &Queue, mut pinned: PinnedBuffer<u8>) -> Result<u8> {
    let guard = pinned.host()?;
    queue.fill(&mut pinned, 1)?;
    Ok(guard[0])
}

fn device_reads_under_a_writing_guard(queue: &Queue, mut pinned: PinnedBuffer<u8>, mut to: Buffer<u8>) -> Result<()> {
    let mut guard = pinned.host_mut()?;
    queue.copy(&pinned, &mut to)?;
    guard[0] = 1;
    Ok(())
}

fn kernargs_outlive_their_buffer(buffer: Buffer<u8>) -> usize {
    let mut args = Kernargs::new();
    args.push(&buffer);
    drop(buffer);
    args.len()
}

fn buffer_is_used_while_kernargs_write_it(queue: &Queue, mut buffer: Buffer<u8>) -> Result<usize> {
    let mut args = Kernargs::new();
    args.push(&mut buffer);
    queue.download(&buffer)?;
    Ok(args.len())
}

fn view_outlives_its_host_memory(queue: &Queue, mut data: Vec<u8>) -> Result<()> {
    let view = HostViewMut::new(&mut data, [1, 1])?;
    drop(data);
    queue.fill_box(view, 1)
}

fn main() {}
