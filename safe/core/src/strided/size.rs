//! Boxes in bytes, and how they are cut and merged.

/// A box that is not empty.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) struct BoxSize {
    /// The bytes in an element.
    pub(super) element: usize,
    /// The elements in a row, the rows in a plane, and the planes.
    pub(super) counts: [usize; 3],
}

impl BoxSize {
    /// `None` if the box has no bytes. The box exists in memory, so nothing overflows.
    pub(super) fn of<T, const N: usize>(shape: [usize; N]) -> Option<Self> {
        let counts = std::array::from_fn(|axis| shape.get(axis).copied().unwrap_or(1));
        let element = size_of::<T>();
        (element > 0 && !counts.contains(&0)).then_some(Self { element, counts })
    }

    pub(super) fn row_bytes(&self) -> usize {
        self.element * self.counts[0]
    }

    pub(super) fn rows(&self) -> usize {
        self.counts[1] * self.counts[2]
    }

    pub(super) fn bytes(&self) -> usize {
        self.row_bytes() * self.rows()
    }

    /// The pitches of this box with no gaps.
    pub(super) fn dense(&self) -> [usize; 2] {
        [self.row_bytes(), self.row_bytes() * self.counts[1]]
    }

    pub(super) fn is_dense(&self, pitch: [usize; 2]) -> bool {
        (0..2).all(|axis| self.counts[axis + 1] == 1 || pitch[axis] == self.dense()[axis])
    }

    /// The bytes from the first to the last, with these pitches.
    pub(super) fn span_len(&self, pitch: [usize; 2]) -> usize {
        self.row_bytes() + (self.counts[1] - 1) * pitch[0] + (self.counts[2] - 1) * pitch[1]
    }

    /// The same bytes with as few axes as both ends allow, and the ends' pitches for that.
    pub(super) fn merged<const ENDS: usize>(
        self,
        pitches: [[usize; 2]; ENDS],
    ) -> (Self, [[usize; 2]; ENDS]) {
        let mut counts = [self.counts[0], 1, 1];
        let mut steps = [[self.element; ENDS]; 3];
        let mut last = 0;
        for axis in (1..3).filter(|&axis| self.counts[axis] > 1) {
            let step = pitches.map(|pitch| pitch[axis - 1]);
            if step == steps[last].map(|inner| inner * counts[last]) {
                counts[last] *= self.counts[axis];
            } else {
                last += 1;
                (counts[last], steps[last]) = (self.counts[axis], step);
            }
        }
        // An unused axis gets a pitch that any driver takes.
        for axis in last + 1..3 {
            steps[axis] = steps[axis - 1].map(|inner| inner * counts[axis - 1]);
        }
        (
            Self { counts, ..self },
            std::array::from_fn(|end| [steps[1][end], steps[2][end]]),
        )
    }

    /// Cuts the box into pieces of at most `bytes`, or of one element. Gives each piece's origin.
    pub(super) fn pieces(self, bytes: usize) -> impl Iterator<Item = ([usize; 3], Self)> + Send {
        let mut room = bytes / self.element;
        let size = self.counts.map(|count| {
            let size = count.min(room).max(1);
            room /= count;
            size
        });
        let along = move |axis: usize| (0..self.counts[axis]).step_by(size[axis]);
        let origins = along(2)
            .flat_map(move |z| along(1).flat_map(move |y| along(0).map(move |x| [x, y, z])));
        origins.map(move |origin| {
            let counts = [0, 1, 2].map(|axis| size[axis].min(self.counts[axis] - origin[axis]));
            (origin, Self { counts, ..self })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::BoxSize;

    fn extent(counts: [usize; 3]) -> BoxSize {
        BoxSize { element: 4, counts }
    }

    #[test]
    fn contiguous_axes_merge() {
        let merged = |counts, pitches: [[usize; 2]; 2]| extent(counts).merged(pitches);
        assert_eq!(merged([2, 3, 5], [[8, 24]; 2]).0.counts, [30, 1, 1]);
        assert_eq!(
            merged([2, 3, 5], [[8, 24], [8, 64]]),
            (extent([6, 5, 1]), [[24, 120], [64, 320]])
        );
        assert_eq!(
            merged([1, 3, 5], [[40, 120], [4, 12]]),
            (extent([1, 15, 1]), [[40, 600], [4, 60]])
        );
        assert_eq!(
            merged([2, 1, 5], [[8, 80], [12, 36]]),
            (extent([2, 5, 1]), [[80, 400], [36, 180]])
        );
        assert_eq!(
            merged([2, 3, 5], [[12, 48]; 2]),
            (extent([2, 3, 5]), [[12, 48]; 2])
        );
    }

    #[test]
    fn pieces_tile_the_box_within_the_size() {
        for bytes in [1, 4, 9, 20, 45, 60, 130, 1000] {
            let mut seen = [[[0; 5]; 3]; 4];
            for ([x, y, z], piece) in extent([5, 3, 4]).pieces(bytes) {
                assert!(piece.bytes() <= bytes.max(4));
                let [nx, ny, nz] = piece.counts;
                for row in seen[z..z + nz]
                    .iter_mut()
                    .flat_map(|plane| &mut plane[y..y + ny])
                {
                    row[x..x + nx].iter_mut().for_each(|count| *count += 1);
                }
            }
            assert_eq!(seen, [[[1; 5]; 3]; 4]);
        }
    }
}
