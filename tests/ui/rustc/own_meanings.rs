//! Each function uses a known name for something of its own.

#![allow(dead_code)]

use kernarg::device;

mod missing_on_this_type {
    trait Fixed {
        fn to_f32(self) -> f32;
    }

    impl Fixed for u32 {
        fn to_f32(self) -> f32 {
            self as f32 / 256.0
        }
    }

    #[kernarg::device]
    fn call(x: u32) -> f32 {
        x.to_f32()
    }
}

mod by_value {
    trait Own: Sized {
        fn mul_high(self, _: Self) -> Self {
            self
        }
    }

    impl Own for u32 {}

    #[kernarg::device]
    fn method(x: u32) -> u32 {
        x.mul_high(x)
    }

    #[kernarg::device]
    fn path(x: u32) -> u32 {
        u32::mul_high(x, x)
    }
}

mod by_reference {
    trait Own {
        fn abs(&self) -> i32 {
            7
        }
    }

    impl Own for i32 {}

    #[kernarg::device]
    fn call(x: &i32) -> i32 {
        x.abs()
    }

    impl Own for u32 {}

    #[kernarg::device]
    fn through_mutable(x: &mut u32) {
        x.abs();
    }
}

mod on_an_array {
    trait Own {
        fn len(&self) -> usize {
            7
        }

        fn get_unchecked(self, _: usize) -> &'static u32
        where
            Self: Sized,
        {
            &7
        }
    }

    impl Own for [u32; 2] {}

    #[kernarg::device]
    fn len(x: &mut [u32; 2]) -> usize {
        x.len()
    }

    #[kernarg::device]
    fn safe(x: [u32; 2]) -> u32 {
        *x.get_unchecked(9)
    }
}

mod behind_references {
    trait Own {
        fn count_ones(&self) -> u32 {
            7
        }

        fn len(&self) -> usize {
            7
        }

        fn swap(&self, _: usize, _: usize) {}
    }

    impl Own for &u32 {}
    impl Own for &[u32] {}
    impl Own for [i32] {}

    #[kernarg::device]
    fn number(x: &u32) -> u32 {
        let twice = &x;
        twice.count_ones()
    }

    #[kernarg::device]
    fn slice(x: &[u32]) -> usize {
        let twice = &x;
        twice.len()
    }

    #[kernarg::device]
    fn shared_slice(mut x: &[u32]) {
        let twice = &mut x;
        twice.swap(0, 1);
    }

    #[kernarg::device]
    fn array(x: [i32; 2]) {
        x.swap(0, 1);
    }
}

mod conversion {
    pub trait Own {
        fn from(x: u8) -> u32 {
            2 * x as u32
        }
    }

    impl Own for u32 {}

    #[kernarg::device]
    fn call(x: u8) -> u32 {
        <u32 as Own>::from(x)
    }
}

mod macros {
    macro_rules! assert {
        ($condition:expr) => {
            ()
        };
    }

    macro_rules! panic {
        () => {
            return
        };
    }

    #[kernarg::device]
    fn call(x: u32) {
        assert!(x > 0);
        panic!();
    }

    macro_rules! pass {
        ($condition:expr) => {
            ()
        };
    }
    use pass as debug_assert;

    #[kernarg::device]
    fn by_path(x: u32) {
        self::debug_assert!(x > 0);
    }
}

#[allow(non_upper_case_globals)]
const limit: u32 = 3;

#[device]
fn lower_case_constant(x: u32) -> u32 {
    match x {
        limit => 1,
        _ => 0,
    }
}

fn main() {}
