//! The load for `scripts/bench relay`, and the bare server that the relay is compared with.

mod bare;
mod players;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Serves a bare axum fan-out, and prints its address
    Bare,
    /// Fills tables with players, and prints what they have measured as JSON
    Play(players::Options),
}

#[tokio::main(flavor = "current_thread")]
async fn play(options: players::Options) {
    players::run(options).await;
}

fn main() {
    match Command::parse() {
        Command::Bare => bare::serve(),
        Command::Play(options) => play(options),
    }
}
