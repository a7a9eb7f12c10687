"""Runs engine.wasm, and carries questions into it and answers out of it."""
