//! The page.

/// Smaller and faster than the default.
#[cfg(page)]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(page)]
    tessera::ui::start();
}
