//! The page.

fn main() {
    #[cfg(page)]
    tessera::ui::start();
}
