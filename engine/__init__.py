"""The kernels, which `make engine` compiles to WebAssembly."""
