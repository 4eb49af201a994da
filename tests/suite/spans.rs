//! What a `tracing` subscriber sees.

use std::sync::Mutex;

use kernarg::{Device, Grid};
use kernarg_tests::{Outcome, cases, child_on, each_device, roles};
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

roles![subscribe];

cases![each_device => loads_copies_and_launches_have_spans];

static NAMES: Mutex<Vec<&str>> = Mutex::new(Vec::new());

struct Names;

impl Subscriber for Names {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_span()
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        NAMES.lock().unwrap().push(span.metadata().name());
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

fn loads_copies_and_launches_have_spans(device: &Device) -> Outcome {
    child_on(device, "subscribe")?.run().map(drop)
}

fn subscribe() -> Outcome {
    tracing::subscriber::set_global_default(Names)?;
    let queue = Device::best()?.queue()?;
    let (from, mut to) = (queue.upload(&[1u32; 4])?, queue.zeros(4)?);
    queue.copy(&from, &mut to)?;
    crate::model::mix::launch(&queue, Grid::items(4), 0, &from, &mut to)?;
    queue.download(&to)?;
    let loads = queue.device().runtime() != kernarg::Runtime::Cpu;
    let names = NAMES.lock().unwrap().clone();
    for name in ["allocate", "upload", "fill", "copy", "launch", "download"]
        .into_iter()
        .chain(loads.then_some("load"))
    {
        assert!(names.contains(&name), "no `{name}` in {names:?}");
    }
    Ok(())
}
