//! How a queue is made.

/// How a queue's work ranks against that of the device's other queues. It is a hint, which a
/// runtime without priorities ignores.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Priority {
    /// Yields to other queues.
    Low,
    /// The runtime's default.
    #[default]
    Normal,
    /// Goes ahead of other queues.
    High,
}

/// The settings for `Device::queue_with`.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct QueueOptions {
    priority: Priority,
    timing: bool,
}

impl QueueOptions {
    /// Normal priority and no timing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the priority.
    pub fn priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// Makes the queue's events carry times, for `Event::since`. Some
    /// runtimes then take longer over every command.
    pub fn timing(self, timing: bool) -> Self {
        Self { timing, ..self }
    }
}

/// What was set in [`QueueOptions`], for the layers that act on it.
#[derive(Clone, Copy, Debug)]
pub struct QueueSettings {
    /// See [`QueueOptions::priority`].
    pub priority: Priority,
    /// See [`QueueOptions::timing`].
    pub timing: bool,
}

impl QueueSettings {
    /// Reads `options`.
    pub fn of(QueueOptions { priority, timing }: QueueOptions) -> Self {
        Self { priority, timing }
    }
}
