//! PyTorch's `scaled_dot_product_attention`, in a process that waits for its turns.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use kernarg::Pod;

use crate::report::Result;

pub struct Attention {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    name: String,
}

impl Attention {
    /// Also gives the result for `data`, which has the queries, the keys and the values. A turn makes `calls` calls.
    pub fn start<T: Pod>(
        dtype: &str,
        shape: [usize; 3],
        data: &[T],
        calls: usize,
    ) -> Result<(Self, Vec<T>)> {
        let mut child = Command::new("python3")
            .args(["-c", include_str!("attention.py"), dtype])
            .args(shape.into_iter().chain([calls]).map(|n| n.to_string()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) =
            (child.stdin.take().zip(child.stdout.take())).ok_or("python3 has no pipes")?;
        let mut this = Self {
            child,
            input,
            output: BufReader::new(output),
            name: String::new(),
        };
        let mut result = vec![T::zeroed(); data.len() / 3];
        (this.input.write_all(bytemuck::cast_slice(data)))
            .and_then(|()| {
                this.output
                    .read_exact(bytemuck::cast_slice_mut(&mut result))
            })
            .map_err(|_| "attention needs a python3 that has PyTorch with CUDA")?;
        this.name = this.line()?;
        Ok((this, result))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn line(&mut self) -> Result<String> {
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        Ok(line.trim().to_owned())
    }

    /// The time of one turn, by the device's clock.
    pub fn time(&mut self) -> Result<Duration> {
        self.input.write_all(b"\n")?;
        Ok(Duration::try_from_secs_f64(self.line()?.parse()?)?)
    }
}

impl Drop for Attention {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}
