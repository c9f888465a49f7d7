//! Writes the JavaScript around the engine's WebAssembly.
//!
//! This is all that `web/build` needs of the `wasm-bindgen` program. As a member of the workspace it always has the
//! version of the crate, which it must, and it builds in a fraction of the time.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<String>>()[..] else {
        return Err("name the module and the folder to write to".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("engine").typescript(true);
    bindgen.omit_default_module_path(false);
    Ok(bindgen.web(true)?.generate(folder)?)
}
