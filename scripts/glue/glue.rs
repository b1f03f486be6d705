//! `glue WASM FOLDER` writes a WebAssembly build's `glue.js`, `glue.d.ts` and `glue_bg.wasm`.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue WASM FOLDER".into());
    };
    Ok(Bindgen::new()
        .input_path(wasm)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?)
}
