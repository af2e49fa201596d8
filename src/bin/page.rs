//! The page.

// Less to download than the standard allocator.
#[cfg(page)]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(page)]
    tessera::ui::start();
}
