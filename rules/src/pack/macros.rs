//! Implementing `Pack` in a line, beside a type's definition.

/// Implements `Pack` for the `pack::Own` of the calling crate, from a list of a type's fields or
/// variants. It does not compile unless the list is whole. Fields after a `;` are left at their defaults.
#[doc(hidden)]
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own owner")]
macro_rules! packed {
    (enum $name:ty { $($case:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)? }) => {
        $crate::packed!(@cases $name:
            $($case [$($($item)*)? $($($field)*)?] [Self::$case $(($($item),*))? $({ $($field),* })?] [])*
        );
    };
    ($name:ident($item:ident)) => {
        $crate::packed!(@cases $name: Only [$item] [Self($item)] []);
    };
    ($name:ident { $($field:ident),* $(,)? $(; $($left:ident),*)? }) => {
        $crate::packed!(@cases $name: Only [$($field)*] [Self { $($field,)* $($($left,)*)? }] [$($($left)*)?]);
    };
    (@cases $name:ty: $($case:ident [$($field:ident)*] [$($form:tt)*] [$($left:ident)*])*) => {
        const _: () = {
            use $crate::pack::{Pack, shape, shape_of};
            use crate::pack::Own;

            enum Case { $($case),* }
            const IS_CHOICE: bool = [$(Case::$case),*].len() > 1;

            impl Pack<Own> for $name {
                const SHAPE: u32 = shape(
                    concat!($(stringify!($case), ":", $(stringify!($field), ",",)*)*),
                    &[$(shape_of::<Own, _, Self>(|$crate::packed!(@pairs $($field)*)| {
                        $(let $left = Default::default();)*
                        $($form)*
                    })),*],
                );

                fn put(&self, bytes: &mut Vec<u8>) {
                    match self {
                        $($($form)* => {
                            $(let _ = $left;)*
                            bytes.extend(IS_CHOICE.then_some(Case::$case as u8));
                            $(Pack::<Own>::put($field, bytes);)*
                        })*
                    }
                }

                fn take(bytes: &mut &[u8]) -> Option<Self> {
                    let case = if IS_CHOICE { *bytes.split_off_first()? } else { 0 };
                    $(if case == Case::$case as u8 {
                        $(let $field = Pack::<Own>::take(bytes)?;)*
                        $(let $left = Default::default();)*
                        return Some($($form)*);
                    })*
                    None
                }
            }
        };
    };
    (@pairs) => { () };
    (@pairs $first:ident $($rest:ident)*) => { ($first, $crate::packed!(@pairs $($rest)*)) };
}

/// Implements `Pack` for a type that is written as another.
#[doc(hidden)]
#[macro_export]
macro_rules! packed_as {
    ([$($generics:tt)*] $owner:ty, $name:ty => $form:ty, $to:expr, $from:expr) => {
        impl<$($generics)*> $crate::pack::Pack<$owner> for $name {
            const SHAPE: u32 = $crate::pack::shape("as", &[<$form as $crate::pack::Pack<$owner>>::SHAPE]);

            fn put(&self, bytes: &mut Vec<u8>) {
                let to: fn(&Self) -> $form = $to;
                $crate::pack::Pack::<$owner>::put(&to(self), bytes);
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let from: fn($form) -> Option<Self> = $from;
                from($crate::pack::Pack::<$owner>::take(bytes)?)
            }
        }
    };
}
