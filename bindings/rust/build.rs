//! Compiles the C library, or links the one in `CYCLOTOME_LIB_DIR`.

use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=CYCLOTOME_LIB_DIR");
    if let Ok(directory) = env::var("CYCLOTOME_LIB_DIR") {
        println!("cargo::rerun-if-changed={directory}/libcyclotome.a");
        println!("cargo::rustc-link-search=native={directory}");
        println!("cargo::rustc-link-lib=static=cyclotome");
        return;
    }
    for path in ["sources.txt", "include", "src"] {
        println!("cargo::rerun-if-changed={path}");
    }

    let mut build = cc::Build::new();
    build.include("include").include("src").std("gnu11").warnings(false);
    // Unoptimised, the library is many times slower and outgrows its stack limits, so no profile gets that.
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "none") {
        build.opt_level(2).flag("-ffreestanding").flag("-fbuiltin");
        build.flag_if_supported("-mno-unaligned-access");
    } else {
        // A generator that panics unwinds through the library.
        build.opt_level(3).force_frame_pointer(false).flag_if_supported("-fexceptions");
    }
    if env::var_os("CARGO_FEATURE_SMALL_STACK").is_some() {
        build.define("CYCLOTOME_SMALL_STACK", None);
    }

    let assembles = !build.get_compiler().is_like_msvc();
    let sources = fs::read_to_string("sources.txt").expect("sources.txt is part of the crate");
    build.files(sources.split_whitespace().filter(|path| assembles || !path.ends_with(".S")));
    build.compile("cyclotome");
}
