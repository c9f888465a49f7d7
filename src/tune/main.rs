//! Fits the guess's weights and compares ways of guessing. See docs/guessing.md.

fn main() -> std::io::Result<()> {
    mine_hint::run_tuner()
}
