//! Everything gridlapse says, as keys with values, and its wording in English and Korean.
//!
//! Code builds a [`Message`]; only the doors turn it into words. A wording holds both languages,
//! so neither can lack a key. In a wording, `{name}` is a value and `{name|one|many}` picks a word
//! by whether the value is 1.

/// Declares wordings, and `ALL`, the list of them: `NAME = "key", "English", "한국어";`.
macro_rules! catalogue {
    ($($name:ident = $key:literal, $en:literal, $ko:literal;)*) => {
        $(
            #[doc = concat!("```text\n", $en, "\n```")]
            pub static $name: super::Wording = super::Wording { key: $key, en: $en, ko: $ko };
        )*
        /// Every wording of this module.
        pub static ALL: &[&super::Wording] = &[$(&$name),*];
    };
}

/// Builds a [`Message`]: `say!(input::ROW_WIDTH, found = 5_u32, wanted = 6_u32)`.
#[macro_export]
macro_rules! say {
    ($module:ident::$wording:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::Message::new(&$crate::messages::$module::$wording)
            $(.with(stringify!($name), $value))*
    };
}

mod message;

pub mod check;
pub mod check_page;
pub mod cli;
pub mod common;
pub mod fire;
pub mod gallery;
pub mod generate;
pub mod hunt;
pub mod input;
pub mod mistakes;
pub mod page;
pub mod page_tools;
pub mod reduce;
pub mod share;
pub mod swans;

pub use message::{Language, Message, Value, Wording, is_unseen};

/// Every wording there is.
pub fn all() -> impl Iterator<Item = &'static Wording> {
    [
        check::ALL,
        check_page::ALL,
        cli::ALL,
        common::ALL,
        fire::ALL,
        gallery::ALL,
        generate::ALL,
        hunt::ALL,
        input::ALL,
        mistakes::ALL,
        page::ALL,
        page_tools::ALL,
        reduce::ALL,
        share::ALL,
        swans::ALL,
    ]
    .into_iter()
    .flatten()
    .copied()
}
