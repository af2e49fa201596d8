//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use axum::http::HeaderName;
use bytesize::ByteSize;
use clap::{Parser, value_parser};
use tessera_protocol::Limits;

const DEFAULT: Limits = Limits::DEFAULT;

/// Serves Tessera's site, its shared tables and its short gifts. It cannot read what it keeps.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// A built site to serve, such as dist/
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,

    /// 0.0.0.0 opens it to the network, and port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// An SQLite file, or the redis:// or rediss:// address of a Valkey or Redis that relays share
    /// [default: tessera/relay.sqlite in your data folder]
    #[arg(long, value_name = "FILE-OR-URL", env = "TESSERA_STORE", hide_env_values = true)]
    store: Option<String>,

    /// Behind a proxy: the header that it puts a player's address in, such as X-Forwarded-For
    #[arg(long, value_name = "NAME")]
    pub address_header: Option<HeaderName>,

    /// Players at a table
    #[arg(long, value_name = "COUNT", help_heading = "Limits", default_value_t = DEFAULT.players)]
    max_players: u32,

    /// A picture
    #[arg(long, value_name = "SIZE", help_heading = "Limits", default_value = "4MB")]
    max_picture: ByteSize,

    /// One entry of a table's log
    #[arg(long, value_name = "SIZE", help_heading = "Limits", default_value = "64KB")]
    max_entry: ByteSize,

    /// Entries in a table's log
    #[arg(long, value_name = "COUNT", help_heading = "Limits", default_value_t = DEFAULT.log_entries)]
    max_log_entries: u32,

    /// A table's log
    #[arg(long, value_name = "SIZE", help_heading = "Limits", default_value = "20MB")]
    max_log: ByteSize,

    /// Messages a second from one connection, with bursts of four seconds' worth
    #[arg(long, value_name = "COUNT", help_heading = "Limits", default_value_t = DEFAULT.messages_per_second)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_messages: u32,

    /// New tables and gifts an hour from one address
    #[arg(long, value_name = "COUNT", help_heading = "Limits", default_value_t = DEFAULT.new_per_hour)]
    max_new: u32,

    /// How long a table is kept after its last visit
    #[arg(long, value_name = "TIME", help_heading = "Limits", default_value = "60days", value_parser = time_kept)]
    keep_tables: Duration,

    /// How long a gift is kept after its last visit
    #[arg(long, value_name = "TIME", help_heading = "Limits", default_value = "365days", value_parser = time_kept)]
    keep_gifts: Duration,

    /// The whole store. Once it is full it takes nothing new, and drops nothing
    #[arg(long, value_name = "SIZE", help_heading = "Limits", default_value = "5GB")]
    max_store: ByteSize,
}

fn time_kept(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).map_err(|error| error.to_string())?;
    let is_sound = (1..=36_500 * Limits::DAY_SECONDS).contains(&time.as_secs());
    is_sound.then_some(time).ok_or_else(|| "it must be from 1s to 36500days".into())
}

impl Options {
    pub fn store(&self) -> Result<String, &'static str> {
        let in_data_folder = || Some(dirs::data_dir()?.join("tessera/relay.sqlite").to_str()?.to_owned());
        self.store
            .clone()
            .or_else(in_data_folder)
            .ok_or("this user has no data folder. Name a file with --store.")
    }

    pub fn limits(&self) -> Limits {
        Limits {
            players: self.max_players,
            picture_bytes: self.max_picture.as_u64(),
            entry_bytes: self.max_entry.as_u64(),
            log_entries: self.max_log_entries,
            log_bytes: self.max_log.as_u64(),
            messages_per_second: self.max_messages,
            new_per_hour: self.max_new,
            table_seconds: self.keep_tables.as_secs(),
            gift_seconds: self.keep_gifts.as_secs(),
            store_bytes: self.max_store.as_u64(),
        }
    }
}
