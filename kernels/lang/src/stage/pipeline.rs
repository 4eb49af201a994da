//! Filling shared tiles and arrays, at once or ahead of their use.
//!
//! What a pipeline fetches has a *ring* of slots in shared memory, one for each step that is under way.

use std::mem::replace;

use kernarg_compiler::tiles::{Matrix, Shape, SharedTile, Units};
use kernarg_compiler::{Binary, Compare, Contents, Order, Range, Type, Value};

use super::{Flow, Node, Owner, Place, Spot, Stage, Stop};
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
        if rows % 16 != 0
            || columns % 16 != 0
            || !(columns * element.size as u64).is_multiple_of(32)
        {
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
        let (steps, work) = (self.scalar(steps)?, self.temporary(work.clone(), true)?);
        let (units, first_array) = (self.units(), self.shared.used);
        let slots = if units.copies_ahead() {
            self.pipelines.slots
        } else {
            1
        };
        self.pipelines.has_ring |= slots > 1;
        // With a slot to spare, a product can go on reading it during the next step.
        let is_lazy = units == Units::Wgmma && slots == MAX_SLOTS;
        let ahead = slots - 1 - u64::from(is_lazy);
        let start = |stage: &mut Self, step, slot, is_due| {
            // Each staging of the closure gets the same arrays.
            let used = replace(&mut stage.shared.used, first_array);
            let ring = Ring {
                slots,
                slot,
                filled: Vec::new(),
            };
            let fetched = stage.start_step(fetch, step, ring, is_due);
            stage.shared.used = stage.shared.used.max(used);
            fetched
        };
        let run = |stage: &mut Self, step, (given, ring): &(Node, Ring), slot| {
            let given = stage.in_slot(given, ring, slot)?;
            stage
                .invoke(work.clone(), vec![Node::Scalar(step), given])
                .map(drop)
        };
        let (zero, always) = (self.size(0), self.boolean(true));
        let all = Range {
            start: zero,
            end: steps,
            inclusive: false,
            step: None,
            order: Order::Up,
        };
        if ahead == 0 {
            return self.count(all, &mut |stage, step| {
                stage.ir.barrier(stage.at);
                let fetched = start(stage, step, zero, always)?;
                stage.with_tiles(|tiles| tiles.publish(0, false))?;
                run(stage, step, &fetched, zero)
            });
        }

        // In a loop, some items may still be reading the slots.
        self.ir.barrier(self.at);
        let mut fetched = None;
        self.count_to(ahead as usize, &mut |stage, step| {
            let is_due = stage.ir.compare(Compare::Lt, step, steps);
            fetched = Some(start(stage, step, step, is_due)?);
            Ok(())
        })?;
        let (fetched, counter, first) = (
            fetched.ok_or(Stop)?,
            self.ir.variable(Type::U32),
            self.ordinal(0),
        );
        self.ir.set(counter, first);
        // `ldmatrix` would queue behind the copies, which can start later if there is time for them.
        let fetches_last = units == Units::Mma && ahead > 1;
        self.count(all, &mut |stage, step| {
            let now = stage.ir.get(counter);
            let [next, free] = [1, ahead].map(|by| stage.slot_after(now, by, slots));
            stage.ir.set(counter, next);
            let [own, free] = [now, free].map(|slot| stage.ir.cast(slot, Type::U64));
            let (lead, left) = (
                stage.size(ahead as usize),
                stage.ir.binary(Binary::Sub, steps, step),
            );
            let (later, is_due) = (
                stage.ir.binary(Binary::Add, step, lead),
                stage.ir.compare(Compare::Lt, lead, left),
            );
            // This barrier also frees a slot.
            stage.with_tiles(|tiles| tiles.publish(ahead - 1, is_lazy))?;
            if fetches_last {
                run(stage, step, &fetched, own)?;
                start(stage, later, free, is_due).map(drop)
            } else {
                start(stage, later, free, is_due)?;
                run(stage, step, &fetched, own)
            }
        })
    }

    /// `(slot + by) % slots`, as a `U32`, with no division.
    fn slot_after(&mut self, slot: Value, by: u64, slots: u64) -> Value {
        let [by, slots] = [by, slots].map(|n| self.ordinal(n as usize));
        let sum = self.ir.binary(Binary::Add, slot, by);
        // Below `slots`, the difference wraps.
        let wrapped = self.ir.binary(Binary::Sub, sum, slots);
        self.ir.binary(Binary::Min, sum, wrapped)
    }

    /// Fetches a batch into `ring`, which is empty unless it `is_due`, and gives what the closure gives.
    fn start_step(
        &mut self,
        fetch: &Node,
        step: Value,
        ring: Ring,
        is_due: Value,
    ) -> Flow<(Node, Ring)> {
        let mut given = None;
        self.pipelines.filling = Some(ring);
        let staged = self.when(is_due, |stage| {
            given = Some(stage.apply(fetch, [Node::Scalar(step)])?);
            Ok(())
        });
        let Some(fetched) = given.zip(self.pipelines.filling.take()) else {
            return self.refuse("the first closure of a pipeline must come to its end");
        };
        staged.and_then(|()| self.with_tiles(|tiles| tiles.end_batch()))?;
        Ok(fetched)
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
