//! Compares ways of guessing. See docs/guessing.md.

fn main() -> std::io::Result<()> {
    mine_hint::run_tuner()
}
