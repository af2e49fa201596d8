//! Counts for Prometheus. None names a table or a player.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tessera_protocol::Refusal;

pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    pub connections: Gauge,
    pub open_tables: Gauge,
    pub store_bytes: Gauge,
    pub uploads: Counter,
    pub entries: Counter,
    pub messages: Counter,
    pub slow_readers: Counter,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Self {
        fn add<M: prometheus_client::registry::Metric + Clone + Default>(
            to: &mut Registry,
            name: &str,
            help: &str,
        ) -> M {
            let metric = M::default();
            to.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("tessera");
        Self {
            connections: add(&mut registry, "connections", "Open WebSockets"),
            open_tables: add(&mut registry, "open_tables", "Tables with a player on this relay"),
            store_bytes: add(&mut registry, "store_bytes", "What the store holds"),
            uploads: add(&mut registry, "uploads", "New tables and gifts"),
            entries: add(&mut registry, "entries", "Entries stored"),
            messages: add(&mut registry, "messages", "Messages from pages"),
            slow_readers: add(&mut registry, "slow_readers", "Connections closed for falling behind"),
            refusals: add(&mut registry, "refusals", "Requests and connections refused"),
            registry,
        }
    }

    /// Counts it, and logs it.
    pub fn refused(&self, refusal: Refusal) {
        let reason = match refusal {
            Refusal::OtherVersion => "other_version",
            Refusal::Gone => "gone",
            Refusal::WrongKey => "wrong_key",
            Refusal::Malformed => "malformed",
            Refusal::Unavailable => "unavailable",
            Refusal::TableFull(_) => "max_players",
            Refusal::PictureTooLarge(_) => "max_picture",
            Refusal::EntryTooLarge(_) => "max_entry",
            Refusal::TooManyEntries(_) => "max_log_entries",
            Refusal::LogTooLarge(_) => "max_log",
            Refusal::TooFast(_) => "max_messages",
            Refusal::TooManyNew(_) => "max_new",
            Refusal::StoreFull(_) => "max_store",
        };
        self.refusals.get_or_create(&[("reason", reason)]).inc();
        tracing::info!(reason, "refused");
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).unwrap_or_default();
        text
    }
}
