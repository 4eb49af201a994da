//! How kernels read images.

/// What a [`Sampler`] gives beyond an image's edge.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Edge {
    /// The nearest texel.
    #[default]
    Clamp,
    /// Zeros.
    Zero,
    /// The image again. It needs normalised coordinates.
    Repeat,
    /// The image's mirror image. It needs normalised coordinates.
    Mirror,
}

/// How a kernel reads an image. By default that is the nearest texel, by coordinates that count texels.
///
/// It is an argument of a launch. OpenCL C takes it as a `sampler_t`. On CUDA it is no parameter of its own,
/// but part of the texture object of the image before it.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[must_use]
pub struct Sampler(pub(crate) Sampling);

/// What a [`Sampler`] says, for the back ends.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
#[expect(missing_docs, reason = "the sampler's methods explain them")]
pub struct Sampling {
    pub edge: Edge,
    pub linear: bool,
    pub normalized_coordinates: bool,
}

impl Sampler {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets what lies beyond the edge, on every axis.
    pub fn edge(mut self, edge: Edge) -> Self {
        self.0.edge = edge;
        self
    }

    /// Interpolates between texels, which must be read as floats.
    pub fn linear(mut self) -> Self {
        self.0.linear = true;
        self
    }

    /// Makes coordinates run from 0 to 1.
    pub fn normalized_coordinates(mut self) -> Self {
        self.0.normalized_coordinates = true;
        self
    }
}

impl Sampling {
    /// That of `sampler`.
    pub fn of(sampler: Sampler) -> Self {
        sampler.0
    }
}
