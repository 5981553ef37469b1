//! How numbers, text and collections are packed.

use std::sync::Arc;

use fastrand::Rng;

use super::{Own, Pack, shape};
use crate::packed_as;

/// Seven bits to a byte, lowest first.
impl<O> Pack<O> for u64 {
    const SHAPE: u32 = shape("u64", &[]);

    fn put(&self, bytes: &mut Vec<u8>) {
        let mut rest = *self;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let mut number = 0;
        for shift in (0..Self::BITS).step_by(7) {
            let byte = *bytes.split_off_first()?;
            number |= Self::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }
}

impl<O> Pack<O> for u8 {
    const SHAPE: u32 = shape("u8", &[]);

    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(*self);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        bytes.split_off_first().copied()
    }
}

packed_as!([O] O, bool => u8, |&it| it.into(), |it| (it < 2).then_some(it == 1));
packed_as!([O] O, u16 => u64, |&it| it.into(), |it| it.try_into().ok());
packed_as!([O] O, u32 => u64, |&it| it.into(), |it| it.try_into().ok());
packed_as!([O] O, i16 => i64, |&it| it.into(), |it| it.try_into().ok());
packed_as!([O] O, i32 => i64, |&it| it.into(), |it| it.try_into().ok());
// The sign is the lowest bit, so that a small number is short either way.
packed_as!([O] O, i64 => u64, |&it| ((it << 1) ^ (it >> 63)) as u64, |it| {
    Some((it >> 1) as i64 ^ -((it & 1) as i64))
});
packed_as!([O] O, u128 => (u64, u64), |&it| ((it >> 64) as u64, it as u64), |(high, low)| {
    Some((u128::from(high) << 64) | u128::from(low))
});
packed_as!([] Own, Arc<str> => String, |it| it.to_string(), |it| Some(it.into()));
packed_as!([] Own, Rng => u64, Rng::get_seed, |seed| Some(Rng::with_seed(seed)));

impl<O> Pack<O> for String {
    const SHAPE: u32 = shape("String", &[]);

    fn put(&self, bytes: &mut Vec<u8>) {
        Pack::<O>::put(&(self.len() as u64), bytes);
        bytes.extend_from_slice(self.as_bytes());
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = <u32 as Pack<O>>::take(bytes)? as usize;
        str::from_utf8(bytes.split_off(..length)?).ok().map(Self::from)
    }
}

impl<O> Pack<O> for () {
    const SHAPE: u32 = 0;

    fn put(&self, _: &mut Vec<u8>) {}

    fn take(_: &mut &[u8]) -> Option<Self> {
        Some(())
    }
}

impl<O, A: Pack<O>, B: Pack<O>> Pack<O> for (A, B) {
    const SHAPE: u32 = shape("pair", &[A::SHAPE, B::SHAPE]);

    fn put(&self, bytes: &mut Vec<u8>) {
        self.0.put(bytes);
        self.1.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::take(bytes)?, B::take(bytes)?))
    }
}

impl<O, T: Pack<O>> Pack<O> for Option<T> {
    const SHAPE: u32 = shape("Option", &[T::SHAPE]);

    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.is_some().into());
        self.iter().for_each(|it| it.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        if <bool as Pack<O>>::take(bytes)? { T::take(bytes).map(Some) } else { Some(None) }
    }
}

impl<O, T: Pack<O>> Pack<O> for Box<T> {
    const SHAPE: u32 = T::SHAPE;

    fn put(&self, bytes: &mut Vec<u8>) {
        T::put(self, bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        T::take(bytes).map(Self::new)
    }
}

/// Implements [`Pack`] for lists, as their length and their items.
macro_rules! lists {
    ($([$($generics:tt)*] $name:ty, $length:expr;)*) => {$(
        impl<O, T: Pack<O>, $($generics)*> Pack<O> for $name {
            const SHAPE: u32 = shape("list", &[T::SHAPE, $length]);

            fn put(&self, bytes: &mut Vec<u8>) {
                Pack::<O>::put(&(self.len() as u64), bytes);
                self.iter().for_each(|item| item.put(bytes));
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                take_list::<O, T, Self>(bytes)
            }
        }
    )*};
}

lists! {
    [] Vec<T>, 0;
    [] Arc<[T]>, 0;
    [const N: usize] [T; N], N as u32;
}

fn take_list<O, T: Pack<O>, List: TryFrom<Vec<T>>>(bytes: &mut &[u8]) -> Option<List> {
    let length = <u32 as Pack<O>>::take(bytes)? as usize;
    let mut items = Vec::with_capacity(length.min(bytes.len()));
    for _ in 0..length {
        items.push(T::take(bytes)?);
    }
    items.try_into().ok()
}
