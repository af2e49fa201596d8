//! Declares the words and languages of `locales/`, and sets two flags.
//!
//! - `cfg(page)`: this is the page, compiled for a browser. Native builds leave the browser code out,
//!   so `cargo test` does not have to compile Leptos.
//! - `cfg(split)`: `scripts/lib/finish-site.sh` will cut the page's wasm into parts that load on demand.

mod locales;

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=locales");
    locales::declare().unwrap_or_else(|problem| println!("cargo::error={problem}"));
    println!("cargo::rerun-if-env-changed=TESSERA_SPLIT");
    println!("cargo::rustc-check-cfg=cfg(page, split)");
    let for_browser = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if for_browser {
        println!("cargo::rustc-cfg=page");
        if env::var_os("TESSERA_SPLIT").is_some() {
            println!("cargo::rustc-cfg=split");
            println!("cargo::rustc-link-arg-bin=page=--emit-relocs");
        }
    }
}
