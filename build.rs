//! Sets `cfg(page)` when compiling the page for a browser. Native builds leave the browser code
//! out, so `cargo test` does not have to compile Leptos.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(page)");
    let for_browser = std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if for_browser && std::env::var_os("CARGO_FEATURE_PAGE").is_some() {
        println!("cargo::rustc-cfg=page");
    }
}
