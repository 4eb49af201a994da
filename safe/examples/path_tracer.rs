//! Traces light through a small scene, and writes a PNG that is the same on every device.
//!
//! The arguments, all optional, are the file, the width, the height, and the samples for a pixel.

use std::error::Error;
use std::fs::File;
use std::ops::{Add, Mul, Sub};

use kernarg::builtins::{global_id, global_size};
use kernarg::{Device, Encoded, Grid, Out, device, kernel};

/// A point, a direction or a colour.
#[device]
#[derive(Clone, Copy)]
struct Vec3(f32, f32, f32);

const BLACK: Vec3 = Vec3(0.0, 0.0, 0.0);
const WHITE: Vec3 = Vec3(1.0, 1.0, 1.0);
const UP: Vec3 = Vec3(0.0, 1.0, 0.0);

#[device]
impl Vec3 {
    fn dot(self, Self(x, y, z): Self) -> f32 {
        self.0 * x + self.1 * y + self.2 * z
    }

    fn unit(self) -> Self {
        self * self.dot(self).sqrt().recip()
    }
}

#[device]
impl Add for Vec3 {
    type Output = Self;
    fn add(self, Self(x, y, z): Self) -> Self {
        Self(self.0 + x, self.1 + y, self.2 + z)
    }
}

#[device]
impl Sub for Vec3 {
    type Output = Self;
    fn sub(self, Self(x, y, z): Self) -> Self {
        Self(self.0 - x, self.1 - y, self.2 - z)
    }
}

#[device]
impl Mul for Vec3 {
    type Output = Self;
    fn mul(self, Self(x, y, z): Self) -> Self {
        Self(self.0 * x, self.1 * y, self.2 * z)
    }
}

#[device]
impl Mul<f32> for Vec3 {
    type Output = Self;
    fn mul(self, by: f32) -> Self {
        self * Self(by, by, by)
    }
}

#[device]
trait Random {
    fn bits(&mut self) -> u32;

    /// A number from 0 up to 1.
    fn fraction(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    fn in_ball(&mut self) -> Vec3 {
        loop {
            let point = Vec3(self.fraction(), self.fraction(), self.fraction()) * 2.0 - WHITE;
            if (1e-6..1.0).contains(&point.dot(point)) {
                return point;
            }
        }
    }
}

/// O'Neill's permuted congruential generator, with 32 bits of state.
#[device]
struct Pcg(u32);

#[device]
impl Random for Pcg {
    fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        let word = ((self.0 >> ((self.0 >> 28) + 4)) ^ self.0).wrapping_mul(277_803_737);
        word ^ (word >> 22)
    }
}

#[device]
#[derive(Clone, Copy)]
#[repr(u32)]
enum Shape {
    Floor,
    Ball { centre: Vec3, radius: f32 },
}

#[device]
impl Shape {
    /// How far a ray goes from `from` in the unit direction `along` until it meets the surface.
    fn distance(self, from: Vec3, along: Vec3) -> Option<f32> {
        // A ray that leaves a surface must not meet it again at once.
        let ahead = |distance: f32| (1e-3..1e3).contains(&distance).then_some(distance);
        match self {
            Self::Floor => ahead(-from.1 / along.1),
            Self::Ball { centre, radius } => {
                let closest = (centre - from).dot(along);
                let miss = from + along * closest - centre;
                let square = radius * radius - miss.dot(miss);
                let half_chord = (square > 0.0).then(|| square.sqrt())?;
                ahead(closest - half_chord).or(ahead(closest + half_chord))
            }
        }
    }

    fn normal(self, at: Vec3) -> Vec3 {
        match self {
            Self::Floor => UP,
            Self::Ball { centre, .. } => (at - centre).unit(),
        }
    }
}

#[device]
#[derive(Clone, Copy)]
#[repr(u32)]
enum Material {
    Paint(Vec3),
    Tiles([Vec3; 2]),
    Metal { tint: Vec3, roughness: f32 },
    Glass { index: f32 },
    Lamp(Vec3),
}

#[device]
impl Material {
    /// The direction in which a ray goes on and the colours that it keeps, or the light that ends it.
    fn scatter(self, at: Vec3, along: Vec3, normal: Vec3, random: &mut impl Random) -> Bounce {
        let cosine = -along.dot(normal);
        let (mirrored, jitter) = (along + normal * (2.0 * cosine), random.in_ball());
        // Schlick's approximation: a smooth surface mirrors more of the light that grazes it.
        let grazing = 1.0 - cosine.abs();
        let mirrors = random.fraction() < 0.04 + 0.96 * (0..5).map(|_| grazing).product::<f32>();
        let (colour, towards) = match self {
            Self::Lamp(light) => return Bounce::End(light),
            Self::Metal { tint, roughness } => (tint, mirrored + jitter * roughness),
            _ if mirrors => (WHITE, mirrored),
            Self::Paint(colour) => (colour, normal + jitter.unit()),
            Self::Tiles(colours) => {
                let tile = (at.0.floor() + at.2.floor()) as i32 & 1;
                (colours[tile as usize], normal + jitter.unit())
            }
            Self::Glass { index } => {
                let ratio = if cosine > 0.0 { index.recip() } else { index };
                let across = (along + normal * cosine) * ratio;
                let through = (1.0 - across.dot(across)).max(0.0).sqrt();
                (WHITE, across - normal * through.copysign(cosine))
            }
        };
        Bounce::On { colour, towards }
    }
}

#[device]
enum Bounce {
    On { colour: Vec3, towards: Vec3 },
    End(Vec3),
}

#[device]
#[derive(Clone, Copy)]
struct Object(Shape, Material);

/// An evening sky, with a wide glow to the left.
#[device]
fn sky(along: Vec3) -> Vec3 {
    let height = (along.1.abs() * 3.0).min(1.0).sqrt();
    let glow = (along.dot(Vec3(-0.7, 0.65, -0.3)) - 0.65).max(0.0) * 11.0;
    Vec3(1.0, 0.6, 0.35) * (1.0 - height)
        + Vec3(0.08, 0.2, 0.45) * height
        + Vec3(1.0, 0.85, 0.65) * glow
}

/// The light that comes back along a ray.
#[device]
fn trace(scene: &[Object], mut from: Vec3, mut along: Vec3, random: &mut impl Random) -> Vec3 {
    let mut kept = WHITE;
    for _ in 0..8 {
        let nearest = scene
            .iter()
            .filter_map(|object| Some((object.0.distance(from, along)?, object)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((distance, Object(shape, material))) = nearest else {
            return kept * sky(along);
        };
        from = from + along * distance;
        match material.scatter(from, along, shape.normal(from), random) {
            Bounce::On { colour, towards } => (kept, along) = (kept * colour, towards.unit()),
            Bounce::End(light) => return kept * light,
        }
    }
    BLACK
}

#[kernel]
fn render(scene: &[Object], samples: u32, pixels: &mut [[u8; 3]]) {
    const EYE: Vec3 = Vec3(0.0, 1.7, -8.0);
    let (column, row) = (global_id(0), global_id(1));
    let (width, height) = (global_size(0), global_size(1));
    let mut random = Pcg(Pcg((row * width + column) as u32).bits());
    let sample = |_| {
        // Rays from all over the lens meet in the plane z = 0, which is therefore in focus.
        let x = (column as f32 + random.fraction() - width as f32 / 2.0) / height as f32;
        let y = 0.5 - (row as f32 + random.fraction()) / height as f32;
        let (target, lens) = (Vec3(x, y + 0.17, 0.0) * 4.6, EYE + random.in_ball() * 0.09);
        trace(scene, lens, (target - lens).unit(), &mut random)
    };
    let Vec3(red, green, blue) = (0..samples).map(sample).fold(BLACK, Add::add);
    let encode = |sum: f32| ((sum / samples as f32).sqrt() * 255.0) as u8;
    pixels[row * width + column] = [red, green, blue].map(encode);
}

fn scene() -> [Object; 9] {
    use Material::*;
    let ball = |x, z, radius, material| {
        let centre = Vec3(x, radius, z);
        Object(Shape::Ball { centre, radius }, material)
    };
    let metal = |tint, roughness| Metal { tint, roughness };
    [
        Object(Shape::Floor, Tiles([WHITE * 0.55, Vec3(0.04, 0.05, 0.07)])),
        ball(0.0, 0.0, 1.0, Glass { index: 1.5 }),
        ball(-2.2, 1.0, 1.0, Paint(Vec3(0.75, 0.08, 0.05))),
        ball(2.2, 1.0, 1.0, metal(Vec3(0.95, 0.7, 0.3), 0.03)),
        ball(-1.25, -1.6, 0.35, metal(WHITE * 0.9, 0.0)),
        ball(1.15, -1.8, 0.35, Paint(Vec3(0.02, 0.4, 0.42))),
        ball(2.2, -1.1, 0.25, Lamp(Vec3(3.0, 1.3, 0.35))),
        ball(-2.3, -1.2, 0.25, Glass { index: 1.5 }),
        ball(0.2, 7.0, 0.8, Paint(Vec3(0.1, 0.2, 0.7))),
    ]
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let path = arguments.next().unwrap_or("path_tracer.png".into());
    let mut number = |default| arguments.next().map_or(Ok(default), |text| text.parse());
    let (width, height, samples): (u32, u32, u32) = (number(480)?, number(320)?, number(128)?);

    let device = Device::best()?;
    let queue = device.queue()?;
    let scene = queue.upload(&scene().map(Encoded::new))?;
    let grid = Grid::items([width as usize, height as usize]);
    let mut pixels = vec![[0; 3]; width as usize * height as usize];
    render::launch(&queue, grid, &scene, samples, Out(&mut pixels))?;

    let file = File::create(&path).map_err(|cause| format!("{path}: {cause}"))?;
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;

    let fnv = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = pixels.as_flattened().iter().fold(0x811c_9dc5, fnv);
    println!(
        "wrote {path} from {}: its pixels hash to {hash:08x}",
        device.name()
    );
    Ok(())
}
