//! The real binary, over real sockets. Most tests run twice: with SQLite, and with two relays that share a real Valkey.

/// Runs each `async fn NAME(Store)` against both stores.
macro_rules! with_both_stores {
    ($($name:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test] async fn $name() { super::$name(crate::servers::Store::sqlite()).await })*
        }
        mod valkey {
            $(#[tokio::test] async fn $name() { super::$name(crate::servers::Store::valkey()).await })*
        }
    };
}

mod limits;
mod page;
mod running;
mod servers;
mod tables;
