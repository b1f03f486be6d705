//! `glue WASM FOLDER` writes a WebAssembly build's `glue.js`, `glue.d.ts` and `glue_bg.wasm`.
//! It also writes `class.wasm`, which has the methods of the build's classes and none of its plain functions.

use std::{fs, path::Path};

use walrus::ExportItem;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder, flags @ ..] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue WASM FOLDER [--restartable]".into());
    };
    let folder = Path::new(folder);
    let mut output = Bindgen::new()
        .input_path(wasm)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .reset_state_function(flags == ["--restartable"])
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;

    // Each import's name ends in a hash, which gzip can do nothing with.
    let mut js = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().filter(|it| it.name.starts_with("__")).enumerate() {
        let short = format!("i{number}");
        js = js.replace(&format!("{}:", import.name), &format!("{short}:"));
        import.name = short;
    }
    output.emit(folder)?;
    fs::write(folder.join("glue.js"), js)?;

    // Only wasm-bindgen's own exports and methods, such as `lanecore_roll`, have an underscore.
    let module = output.wasm_mut();
    let functions = module.exports.iter().filter(|it| matches!(it.item, ExportItem::Function(_)));
    for id in functions.filter(|it| !it.name.contains('_')).map(|it| it.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    walrus::passes::gc::run(module);
    Ok(module.emit_wasm_file(folder.join("class.wasm"))?)
}
