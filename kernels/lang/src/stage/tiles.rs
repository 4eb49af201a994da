//! Tiles in registers, and their products. The compiler's [`Tiles`] does what takes no closure.

use std::collections::BTreeMap;

use kernarg_compiler::tiles::{Left, Matrix, Shape, SharedTile, Tiles, Units};
use kernarg_compiler::{Shuffle, Type, Value};

use super::{Flow, Node, Place, Stage};
use crate::data::{self, Layout};

/// The most elements of a tile that an item can hold.
const MAX_HELD: u64 = 256;

/// The most rows or columns of any tile.
const MAX_SIDE: u64 = 1 << 12;

impl Stage {
    pub(super) fn units(&mut self) -> Units {
        self.capabilities().units
    }

    pub(super) fn with_tiles<T>(&mut self, build: impl FnOnce(&mut Tiles) -> T) -> Flow<T> {
        let units = self.units();
        match self.ir.tiles(units, self.at) {
            Some(mut tiles) => Ok(build(&mut tiles)),
            None => self.refuse(
                "tiles need a `#[kernel(group_size = ..)]` whose items are a multiple of 32",
            ),
        }
    }

    fn parts<const N: usize>(&mut self, node: &Node) -> Flow<[Node; N]> {
        let parts = self.held(node)?;
        parts.try_into().or_else(|_| self.lost())
    }

    /// Those of a tuple, and so an item's own of a tile.
    fn held(&mut self, node: &Node) -> Flow<Vec<Node>> {
        match node {
            Node::Record(_, fields) => Ok(fields.iter().map(|(_, part)| part.clone()).collect()),
            _ => self.lost(),
        }
    }

    fn numbers(&mut self, tile: &Node) -> Flow<Vec<Value>> {
        self.held(tile)?.iter().map(|it| self.scalar(it)).collect()
    }

    fn known(&mut self, node: &Node) -> Flow<u64> {
        let value = self.scalar(node)?;
        self.ir.as_constant(value).map_or_else(|| self.lost(), Ok)
    }

    /// The rows and columns that a tuple gives.
    pub(super) fn shape(&mut self, node: &Node) -> Flow<Shape> {
        let [rows, columns] = self.parts(node)?;
        let (rows, columns) = (self.known(&rows)?, self.known(&columns)?);
        if ![rows, columns]
            .iter()
            .all(|len| (1..=MAX_SIDE).contains(len))
        {
            return self.refuse(format_args!(
                "a tile has 1 to {MAX_SIDE} rows and columns, not {rows} and {columns}"
            ));
        }
        Ok(Shape { rows, columns })
    }

    /// The same, for a tile in registers.
    fn held_shape(&mut self, node: &Node) -> Flow<Shape> {
        let shape @ Shape { rows, columns } = self.shape(node)?;
        let (step, items) = self.with_tiles(|tiles| (tiles.row_step(), tiles.items()))?;
        if rows % step != 0 || (columns % 16 != 0 && columns != 1) {
            return self.refuse(format_args!(
                "in a group of {items}, a `Tile` has a multiple of {step} rows, and one column or a multiple of 16; \
                 this one has {rows} and {columns}"
            ));
        } else if rows * columns.max(4) > MAX_HELD * items {
            return self.refuse(format_args!(
                "a `Tile` of {rows} rows and {columns} columns leaves each of {items} items more than {MAX_HELD} elements"
            ));
        }
        Ok(shape)
    }

    pub(super) fn position(&mut self, at: &Node) -> Flow<[Value; 2]> {
        let at = Place::Fixed(at.clone());
        let (x, y) = (self.element(&at, 0)?, self.element(&at, 1)?);
        Ok([self.scalar(&x.reference())?, self.scalar(&y.reference())?])
    }

    /// The 2D array that `array` refers to, with the layout of an element.
    pub(super) fn matrix(&mut self, array: &Node) -> Flow<(Matrix, &'static Layout)> {
        let array = self.behind(array)?;
        let (first, axes) = self.as_strided(&array)?;
        let (Place::Memory(layout, spot), &[(width, _), (height, stride)]) = (first, &axes[..])
        else {
            return self.refuse("the array of a tile cannot be chosen as the kernel runs");
        };
        let matrix = Matrix {
            memory: spot.memory,
            offset: spot.offset,
            ty: self.scalar_type(layout)?,
            size: [width, height],
            stride,
        };
        Ok((matrix, layout))
    }

    pub(super) fn scalar_type(&mut self, layout: &Layout) -> Flow<Type> {
        match layout.shape {
            data::Shape::Scalar(leaf) => Ok(leaf.ty),
            _ => self.lost(),
        }
    }

    pub(super) fn apply(&mut self, f: &Node, arguments: impl Into<Vec<Node>>) -> Flow<Node> {
        self.invoke(Place::Fixed(f.clone()), arguments.into())
    }

    pub(crate) fn tabulate(&mut self, shape: &Node, element: &Node) -> Flow<Node> {
        let shape = self.held_shape(shape)?;
        let positions = self.with_tiles(|tiles| tiles.positions(shape))?.into_iter();
        let elements =
            positions.map(|at| self.apply(element, [Node::List(at.map(Node::Scalar).into())]));
        elements.collect::<Flow<Vec<_>>>().map(Node::tuple)
    }

    /// For each of an item's elements, which of the item's rows it is in.
    fn rows(&mut self, shape: Shape) -> Flow<Vec<usize>> {
        self.with_tiles(|tiles| {
            let rows = tiles
                .steps(Shape {
                    columns: 1,
                    ..shape
                })
                .into_iter()
                .map(|[_, y]| y);
            let rows = BTreeMap::from_iter(rows.zip(0..));
            tiles.steps(shape).iter().map(|[_, y]| rows[y]).collect()
        })
    }

    pub(crate) fn zip_tiles(
        &mut self,
        shape: &Node,
        tile: &Node,
        other: &Node,
        f: &Node,
    ) -> Flow<Node> {
        let shape = self.held_shape(shape)?;
        let (tile, mut other) = (self.held(tile)?, self.held(other)?);
        if other.len() != tile.len() {
            other = self
                .rows(shape)?
                .into_iter()
                .map(|row| other[row].clone())
                .collect();
        }
        let elements = tile
            .into_iter()
            .zip(other)
            .map(|(a, b)| self.apply(f, [a, b]));
        elements.collect::<Flow<Vec<_>>>().map(Node::tuple)
    }

    pub(crate) fn reduce_rows(&mut self, shape: &Node, tile: &Node, f: &Node) -> Flow<Node> {
        let shape = self.held_shape(shape)?;
        if shape.columns == 1 {
            return Ok(tile.clone());
        }
        let mut totals = BTreeMap::new();
        for (row, element) in self.rows(shape)?.into_iter().zip(self.held(tile)?) {
            let total = match totals.remove(&row) {
                Some(total) => self.apply(f, [total, element])?,
                None => element,
            };
            totals.insert(row, total);
        }
        self.with_tiles(|tiles| tiles.require_all())?;
        // Four neighbouring lanes share a row.
        for distance in [1, 2] {
            for total in totals.values_mut() {
                let (own, distance) = (self.scalar(total)?, self.size(distance));
                let other = self.ir.shuffle(Shuffle::Xor, own, distance, self.at);
                *total = self.apply(f, [own, other].map(Node::Scalar))?;
            }
        }
        Ok(Node::tuple(totals.into_values()))
    }

    pub(crate) fn load_tile(&mut self, shape: &Node, from: &Node, at: &Node) -> Flow<Node> {
        let (shape, (from, _), at) = (
            self.held_shape(shape)?,
            self.matrix(from)?,
            self.position(at)?,
        );
        self.with_tiles(|tiles| tuple(tiles.load(shape, &from, at)))
    }

    pub(crate) fn store_tile(
        &mut self,
        shape: &Node,
        tile: &Node,
        to: &Node,
        at: &Node,
    ) -> Flow<Node> {
        let (shape, (to, _), at) = (
            self.held_shape(shape)?,
            self.matrix(to)?,
            self.position(at)?,
        );
        let values = self.numbers(tile)?;
        self.with_tiles(|tiles| tiles.store(&values, shape, &to, at))
            .map(|()| Node::unit())
    }

    /// `factors` are the library's `Operand`s, and `element` the layout of theirs.
    pub(crate) fn multiply(
        &mut self,
        shape: &Node,
        terms: &Node,
        sums: &Node,
        [left, right]: [&Node; 2],
        element: &'static Layout,
    ) -> Flow<Node> {
        let (shape, terms, sums) = (
            self.held_shape(shape)?,
            self.known(terms)?,
            self.numbers(sums)?,
        );
        if shape.columns == 1 || !(terms * element.size as u64).is_multiple_of(32) {
            return self.refuse("a product has more than one column, and each of its sums a multiple of 32 bytes of terms");
        }
        let (ty, [factor, in_registers, _]) = (self.scalar_type(element)?, self.parts(left)?);
        let values;
        let left =
            if self.known(&in_registers)? != 0 && self.with_tiles(|it| it.takes_registers(ty))? {
                values = self.numbers(&factor)?;
                Left::Registers(&values)
            } else {
                Left::Shared(self.shared_factor(
                    left,
                    Shape {
                        columns: terms,
                        ..shape
                    },
                    element,
                )?)
            };
        let right = self.shared_factor(
            right,
            Shape {
                rows: terms,
                ..shape
            },
            element,
        )?;
        self.with_tiles(|tiles| tuple(tiles.multiply(&sums, shape, left, right)))
    }

    /// The `Operand` of this shape, in shared memory.
    fn shared_factor(
        &mut self,
        operand: &Node,
        shape: Shape,
        element: &'static Layout,
    ) -> Flow<SharedTile> {
        let [factor, in_registers, is_transposed] = self.parts(operand)?;
        if self.known(&in_registers)? != 0 {
            let values = self.numbers(&factor)?;
            return self.new_tile(shape, element, &mut |stage, tile| {
                stage.with_tiles(|it| it.share(&values, tile))
            });
        }
        let ([first], is_transposed) = (self.parts(&factor)?, self.known(&is_transposed)? != 0);
        let Place::Memory(_, spot) = self.target(&first)? else {
            return self.refuse("a factor cannot be chosen among several tiles as the kernel runs");
        };
        let Shape { rows, columns } = shape;
        Ok(SharedTile {
            memory: spot.memory,
            offset: spot.offset,
            ty: self.scalar_type(element)?,
            shape: if is_transposed {
                Shape {
                    rows: columns,
                    columns: rows,
                }
            } else {
                shape
            },
            is_transposed,
        })
    }
}

fn tuple(values: Vec<Value>) -> Node {
    Node::tuple(values.into_iter().map(Node::Scalar))
}
