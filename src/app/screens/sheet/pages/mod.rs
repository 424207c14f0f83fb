//! The pages of a sheet that come with the second wasm file.
