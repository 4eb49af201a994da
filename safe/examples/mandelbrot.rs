//! Draws the Mandelbrot set, and writes it to the PNG file that the argument names.

use std::error::Error;
use std::fs::File;
use std::path::PathBuf;

use kernarg::builtins::global_id;
use kernarg::{Device, Grid, Out, device, kernel};

const WIDTH: usize = 640;
const HEIGHT: usize = 480;
const PIXEL: f32 = 3.2 / WIDTH as f32;
const LIMIT: u32 = 64;
const PALETTE: [[u8; 3]; 5] = [
    [0, 7, 100],
    [32, 107, 203],
    [237, 255, 255],
    [255, 170, 0],
    [120, 20, 0],
];

/// The number of steps before the point escapes, or `LIMIT` if it does not.
#[device]
fn escape_time(re: f32, im: f32) -> u32 {
    let (mut x, mut y) = (0.0, 0.0);
    for step in 0..LIMIT {
        if x * x + y * y > 4.0 {
            return step;
        }
        (x, y) = (x * x - y * y + re, 2.0 * x * y + im);
    }
    LIMIT
}

#[device]
fn colour(column: usize, row: usize) -> [u8; 3] {
    match escape_time(column as f32 * PIXEL - 2.2, row as f32 * PIXEL - 1.2) {
        LIMIT => [0; 3],
        steps => {
            let (from, to) = (
                PALETTE[steps as usize / 16],
                PALETTE[steps as usize / 16 + 1],
            );
            let (mut mixed, part) = ([0; 3], steps % 16);
            for k in 0..3 {
                mixed[k] =
                    ((u32::from(from[k]) * (16 - part) + u32::from(to[k]) * part) / 16) as u8;
            }
            mixed
        }
    }
}

#[kernel]
fn draw(pixels: &mut [[u8; 3]]) {
    let (column, row) = (global_id(0), global_id(1));
    pixels[row * WIDTH + column] = colour(column, row);
}

fn main() -> Result<(), Box<dyn Error>> {
    let device = Device::best()?;
    let mut pixels = vec![[0; 3]; WIDTH * HEIGHT];
    draw::launch(
        &device.queue()?,
        Grid::items([WIDTH, HEIGHT]),
        Out(&mut pixels),
    )?;

    if (0..pixels.len()).any(|i| pixels[i] != colour(i % WIDTH, i / WIDTH)) {
        return Err("the device and the host disagree".into());
    }

    let path = PathBuf::from(
        std::env::args_os()
            .nth(1)
            .unwrap_or("mandelbrot.png".into()),
    );
    let file = File::create(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
    let mut encoder = png::Encoder::new(file, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    println!("wrote {} from {}: correct", path.display(), device.name());
    Ok(())
}
