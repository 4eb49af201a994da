//! Boxes of 2D and 3D arrays, and copies of them.

mod layout;
mod view;

pub use view::{View, ViewMut};
