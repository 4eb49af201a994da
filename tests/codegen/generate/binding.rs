//! Random statements that bind names: by patterns, by closures and by reference.

use super::Generator;
use super::statement::mix;

impl Generator {
    pub fn binding_statement(&mut self, depth: u32) -> String {
        let ty = self.number_type();
        match self.random.usize(..13) {
            0 => self.conditional_binding(ty, depth),
            1 => self.variant_match(ty, depth),
            2 => self.slice_match(depth),
            3 | 4 => self.iteration(depth),
            5 => self.closure(ty, depth),
            6 => self.chosen_array(),
            7 => self.chosen_variable(ty),
            8 => self.changed_pair(ty),
            9 => self.changed_cells(),
            _ => self.consumption(),
        }
    }

    /// A name for a `ty`, and a block that uses it.
    fn block_with(&mut self, ty: &'static str, depth: u32) -> (String, String) {
        let (x, block) = self.binding(ty, |this| this.block(depth));
        let block = format!("{{\n{}{block}\n}}", mix(&x, ty));
        (x, block)
    }

    fn conditional_binding(&mut self, ty: &'static str, depth: u32) -> String {
        let (variant, value) = match self.random.usize(..3) {
            0 => ("Ok", self.result(ty, 1)),
            _ => ("Some", self.option(ty, 2)),
        };
        let (x, block) = self.block_with(ty, depth);
        if self.one_in(2) {
            format!("if let {variant}({x}) = {value} {block} else {{ hash += 1; }}\n")
        } else {
            let label = self.name("'b");
            format!(
                "{label}: {{\nlet {variant}({x}) = {value} else {{ break {label} }};\n{block}\n}}\n"
            )
        }
    }

    fn variant_match(&mut self, ty: &'static str, depth: u32) -> String {
        let (shape, guard) = (self.shape(ty, 1), self.truth());
        let (x, block) = self.block_with(ty, depth);
        format!(
            "match &{shape} {{\n\
             &Shape::One({x}) | &Shape::Maybe(1.., Some({x})) if {guard} => {block}\n\
             Shape::Two {{ pair, flag: true }} => hash ^= pair.digest(),\n\
             Shape::Empty => {{}}\n\
             other => hash ^= other.word(),\n}}\n"
        )
    }

    fn slice_match(&mut self, depth: u32) -> String {
        let slice = self.slice();
        let (x, block) = self.block_with("u64", depth);
        let pattern = self.pick(&[
            "[X]",
            "[X, _, ..]",
            "[.., X, _]",
            "[_, X] | [_, _, _, X, ..]",
        ]);
        format!(
            "match *{slice} {{\n{} => {block}\n\
             [first, ref rest @ ..] => hash ^= first + rest.len() as u64,\n\
             [] => {{}}\n}}\n",
            pattern.replace('X', &x)
        )
    }

    /// A loop over a chain, which borrows what its closures read. So the body changes only `hash`.
    fn iteration(&mut self, depth: u32) -> String {
        let (chain, label) = (self.chain(), self.name("'l"));
        let (x, body) = self.binding(chain.item, |this| {
            let (jump, ty) = (this.pick(&["break", "continue"]), this.number_type());
            let (condition, value) = (this.condition(0), this.expression(ty, depth + 1));
            format!("if {condition} {{ {jump} {label}; }}\n{}", mix(&value, ty))
        });
        let (text, body) = (chain.text, mix(&x, chain.item) + &body);
        if self.one_in(2) {
            format!("{label}: for {x} in {text} {{\n{body}}}\n")
        } else {
            format!(
                "{{\nlet mut rest = {text};\n{label}: while let Some({x}) = rest.next() {{\n{body}}}\n}}\n"
            )
        }
    }

    /// A closure whose body is any statements, so that it changes what it captures.
    fn closure(&mut self, ty: &'static str, depth: u32) -> String {
        let (a, b, again) = (self.expression(ty, 1), self.expression(ty, 0), self.truth());
        let outer_loops = std::mem::take(&mut self.loops);
        let (x, body) = self.block_with(ty, depth);
        self.loops = outer_loops;
        let calls = self.pick(&[
            "act(a);\nif again { act(b); }",
            "[a, b].into_iter().skip(again as usize).for_each(act);",
        ]);
        format!(
            "{{\nlet (a, b, again) = ({a}, {b}, {again});\nlet mut act = |{x}: {ty}| {body};\n{calls}\n}}\n"
        )
    }

    fn chosen_array(&mut self) -> String {
        let (which, index) = (self.truth(), self.index(1));
        format!(
            "{{\nlet (which, at, mut spare) = ({which}, {index}, [hash; 3]);\n\
             let chosen: &mut [u64] = if which {{ &mut cells }} else {{ &mut spare }};\n\
             chosen[at % chosen.len()] += hash | 1;\nhash = mix(spare[1], cells[2]);\n}}\n"
        )
    }

    fn chosen_variable(&mut self, ty: &'static str) -> String {
        let (which, index) = (self.truth(), self.index(1));
        let [a, b, amount] = [1, 0, 0].map(|depth| self.expression(ty, depth));
        let value = format!(
            "{{\nlet (mut a, mut b) = ({a}, {b});\n\
             let (mut near, mut far) = if {which} {{ (&mut a, &mut b) }} else {{ (&mut b, &mut a) }};\n\
             for _ in 0..{index} % 4 {{\n*near += {amount};\nstd::mem::swap(&mut near, &mut far);\n}}\na - b\n}}"
        );
        self.definition(ty, &value)
    }

    fn changed_pair(&mut self, ty: &'static str) -> String {
        let (pair, other, flips) = (self.pair(ty, 1), self.pair(ty, 0), self.truth());
        let (index, value) = (self.index(1), self.expression(ty, 1));
        format!(
            "{{\nlet mut pair = {pair};\npair[{index}] -= {value};\nif {flips} {{ pair.flip(); }}\n\
             pair += {other};\nhash ^= pair.digest();\n}}\n"
        )
    }

    fn changed_cells(&mut self) -> String {
        let index = self.index(1);
        let change = match self.random.usize(..5) {
            0 => format!("cells[{index} % 5..].fill(hash);"),
            1 => format!("cells[..{index} % 5].reverse();"),
            2 => format!("cells[1..].copy_from_slice(&input[{index} % 100..][..3]);"),
            3 => format!("cells = std::array::from_fn(|at| cells[(at + {index}) % 4] + hash);"),
            _ => format!(
                "for (cell, &word) in cells.iter_mut().zip(&input[{index} % 110..]) {{ *cell ^= word; }}"
            ),
        };
        format!("{change}\nhash = cells.into_iter().fold(hash, mix);\n")
    }
}
