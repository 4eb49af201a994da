//! Filling shared tiles and arrays, at once or ahead of their use.
//!
//! What a pipeline fetches has a *ring* of slots in shared memory, one for each step that is under way.

use kernarg_compiler::tiles::{Matrix, Shape, SharedTile, Units};
use kernarg_compiler::{Binary, Compare, Contents, Order, Range, Type, Value};

use super::{Flow, Node, Owner, Place, Spot, Stage};
use crate::data::Layout;

/// The most slots of a ring.
pub(crate) const MAX_SLOTS: u64 = 4;

pub(crate) struct Pipelines {
    /// How many slots a ring may have.
    slots: u64,
    /// Whether any has more than one.
    pub(crate) has_ring: bool,
    /// While the first closure of a pipeline is staged.
    filling: Option<Ring>,
}

struct Ring {
    slots: u64,
    /// The slot that is being filled.
    slot: Value,
    /// Where each tile or array starts in that slot, with the bytes of a slot.
    filled: Vec<(Spot, u64)>,
}

impl Pipelines {
    pub(super) fn new(slots: u64) -> Self {
        let (has_ring, filling) = (false, None);
        Self {
            slots,
            has_ring,
            filling,
        }
    }
}

type Fill<'a> = &'a mut dyn FnMut(&mut Stage, &SharedTile) -> Flow<()>;

impl Stage {
    /// Memory that `fill` writes. Outside a pipeline, it can then be read.
    fn filled(&mut self, shape: Shape, ty: Type, fill: Fill) -> Flow<SharedTile> {
        let align = self.with_tiles(|tiles| tiles.alignment(ty, shape))?;
        let bytes = (shape.rows * shape.columns * u64::from(ty.size())).next_multiple_of(align);
        let (first, size) = (self.size(0), self.size(bytes as usize));
        let ring = self.pipelines.filling.as_ref();
        let (slots, slot) = ring.map_or((1, first), |ring| (ring.slots, ring.slot));
        let memory = self.shared_bytes((slots * bytes) as usize, align, Contents::Any);
        let offset = self.ir.binary(Binary::Mul, slot, size);
        let tile = SharedTile {
            memory,
            offset,
            ty,
            shape,
            is_transposed: false,
        };
        if let Some(ring) = &mut self.pipelines.filling {
            ring.filled.push((spot(&tile), bytes));
            return fill(self, &tile).map(|()| tile);
        }
        // In a loop, some items may still be reading what was there.
        self.with_tiles(|tiles| tiles.require_all())?;
        self.ir.barrier(self.at);
        fill(self, &tile)?;
        self.with_tiles(|tiles| {
            tiles.end_batch();
            tiles.publish(0, false);
            tile
        })
    }

    pub(super) fn new_tile(
        &mut self,
        shape: Shape,
        element: &Layout,
        fill: Fill,
    ) -> Flow<SharedTile> {
        let Shape { rows, columns } = shape;
        if rows % 16 != 0 || columns % 16 != 0 || columns * element.size as u64 % 32 != 0 {
            return self.refuse(format_args!(
                "in shared memory, a tile has multiples of 16 rows and columns, and of 32 bytes in a row; \
                 this one has {rows} rows and {columns} columns"
            ));
        }
        let ty = self.scalar_type(element)?;
        self.filled(shape, ty, fill)
    }

    pub(crate) fn fetch_tile(&mut self, shape: &Node, from: &Node, at: &Node) -> Flow<Node> {
        let (shape, (from, element), at) =
            (self.shape(shape)?, self.matrix(from)?, self.position(at)?);
        let tile = self.new_tile(shape, element, &mut |stage, tile| {
            stage.with_tiles(|it| it.fetch(tile, &from, at))
        })?;
        Ok(handle(element, &tile))
    }

    /// The tile whose elements, of this layout, `element` gives.
    pub(crate) fn fill_tile(
        &mut self,
        shape: &Node,
        layout: &'static Layout,
        element: &Node,
    ) -> Flow<Node> {
        let shape = self.shape(shape)?;
        let tile = self.new_tile(shape, layout, &mut |stage, tile| {
            let share = stage.with_tiles(|tiles| {
                tiles.require_all();
                tiles.share_of(shape.rows * shape.columns)
            })?;
            stage.count(share, &mut |stage, index| {
                let columns = stage.size(shape.columns as usize);
                let at = [Binary::Rem, Binary::Div].map(|op| stage.ir.binary(op, index, columns));
                let value = stage.apply(element, [Node::List(at.map(Node::Scalar).into())])?;
                let value = stage.scalar(&value)?;
                stage.with_tiles(|tiles| tiles.put(tile, at, value))
            })
        })?;
        Ok(handle(layout, &tile))
    }

    /// An array with this layout, of the elements of the slice `from`. It moves as one row of integers.
    pub(crate) fn fetch_array(
        &mut self,
        array: &'static Layout,
        from: &Node,
        start: &Node,
    ) -> Flow<Node> {
        let (from, start) = (self.behind(from)?, self.scalar(start)?);
        let (Place::Memory(element, first), len) = self.as_slice(&from)? else {
            return self.refuse("`fetch_array` needs a part of one buffer");
        };
        if !self.ir.is_global(first.memory) || !(1..=1 << 20).contains(&array.size) {
            return self.refuse(
                "`fetch_array` copies from a buffer, and at least a byte but at most 1 MiB",
            );
        }
        let ty = [Type::U8, Type::U16, Type::U32][element.align.min(4).ilog2() as usize];
        let (size, start) = (ty.size() as usize, self.ir.binary(Binary::Min, start, len));
        let (per_element, [zero, one]) =
            (self.size(element.size / size), [0, 1].map(|n| self.size(n)));
        let [start, width] = [start, len].map(|n| self.ir.binary(Binary::Mul, n, per_element));
        let (memory, offset) = (first.memory, first.offset);
        let from = Matrix {
            memory,
            offset,
            ty,
            size: [width, one],
            stride: zero,
        };
        let shape = Shape {
            rows: 1,
            columns: (array.size / size) as u64,
        };
        let row = self.filled(shape, ty, &mut |stage, row| {
            stage.with_tiles(|it| it.fetch(row, &from, [start, zero]))
        })?;
        Ok(Place::Memory(array, spot(&row)).reference())
    }

    pub(crate) fn pipeline(&mut self, steps: &Node, fetch: &Node, work: &Node) -> Flow<()> {
        if self.pipelines.filling.is_some() {
            return self.refuse("a pipeline cannot be inside what another one fetches");
        }
        let (steps, units, work) = (
            self.scalar(steps)?,
            self.units(),
            self.temporary(work.clone(), true)?,
        );
        let slots = if units.copies_ahead() {
            self.pipelines.slots
        } else {
            1
        };
        self.pipelines.has_ring |= slots > 1;
        // With a slot to spare, a product can go on reading it during the next step.
        let is_lazy = units == Units::Wgmma && slots == MAX_SLOTS;
        let ahead = slots - 1 - u64::from(is_lazy);
        let ([lead, count], first_array) = (
            [ahead, slots].map(|n| self.size(n as usize)),
            self.shared.used,
        );
        let mut fetched = None;
        let mut start = |stage: &mut Self, step: Value, is_due: Value| {
            // Each staging of the closure gets the same arrays.
            stage.shared.used = first_array;
            stage.when(is_due, |stage| {
                let slot = stage.ir.binary(Binary::Rem, step, count);
                stage.pipelines.filling = Some(Ring {
                    slots,
                    slot,
                    filled: Vec::new(),
                });
                let given = stage.apply(fetch, [Node::Scalar(step)]);
                fetched = Some((given, stage.pipelines.filling.take()));
                Ok(())
            })?;
            stage.with_tiles(|tiles| tiles.end_batch())?;
            match fetched.take() {
                Some((Ok(given), Some(ring))) => Ok((given, ring)),
                _ => stage.refuse("what a pipeline fetches must come to its end"),
            }
        };
        if ahead > 0 {
            self.count_to(ahead as usize, &mut |stage, step| {
                let is_due = stage.ir.compare(Compare::Lt, step, steps);
                start(stage, step, is_due).map(drop)
            })?;
        }
        let all = Range {
            start: self.size(0),
            end: steps,
            inclusive: false,
            step: None,
            order: Order::Up,
        };
        self.count(all, &mut |stage, step| {
            let (next, left) = (
                stage.ir.binary(Binary::Add, step, lead),
                stage.ir.binary(Binary::Sub, steps, step),
            );
            let is_due = stage.ir.compare(Compare::Lt, lead, left);
            // The barrier frees the slot that is filled next.
            match ahead {
                0 => stage.ir.barrier(stage.at),
                _ => stage.with_tiles(|tiles| tiles.publish(ahead - 1, is_lazy))?,
            }
            let is_due = if ahead == 0 {
                stage.boolean(true)
            } else {
                is_due
            };
            let (given, ring) = start(stage, next, is_due)?;
            if ahead == 0 {
                stage.with_tiles(|tiles| tiles.publish(0, false))?;
            }
            let slot = stage.ir.binary(Binary::Rem, step, count);
            let given = stage.in_slot(&given, &ring, slot)?;
            stage
                .invoke(work.clone(), vec![Node::Scalar(step), given])
                .map(drop)
        })?;
        if ahead > 0 {
            // A loop may come to this pipeline again.
            self.ir.barrier(self.at);
        }
        Ok(())
    }

    /// What was `given` for one slot of `ring`, for another.
    fn in_slot(&mut self, given: &Node, ring: &Ring, slot: Value) -> Flow<Node> {
        if let Node::Record(_, parts) = given {
            let parts = parts.iter().map(|(_, part)| self.in_slot(part, ring, slot));
            return parts.collect::<Flow<Vec<_>>>().map(Node::tuple);
        }
        if let Place::Memory(layout, spot) = self.target(given)?
            && let Some(&(_, bytes)) = ring.filled.iter().find(|it| it.0.offset == spot.offset)
        {
            let size = self.size(bytes as usize);
            let offset = self.ir.binary(Binary::Mul, slot, size);
            return Ok(Place::Memory(layout, Spot { offset, ..spot }).reference());
        }
        self.refuse(
            "the first closure of a pipeline must give the very tiles and arrays that it makes, \
             from outside any branch or `mut` variable",
        )
    }
}

fn spot(tile: &SharedTile) -> Spot {
    let (memory, offset, owner) = (tile.memory, tile.offset, Owner::Everyone);
    Spot {
        memory,
        offset,
        owner,
    }
}

fn handle(element: &'static Layout, tile: &SharedTile) -> Node {
    Node::tuple([Place::Memory(element, spot(tile)).reference()])
}
