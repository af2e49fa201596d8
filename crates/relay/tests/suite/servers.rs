//! Stores and relays, each a process of its own that ends with its test.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};

use tempfile::TempDir;

pub const RELAY: &str = env!("CARGO_BIN_EXE_tessera-relay");

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Store {
    pub folder: TempDir,
    /// With its port.
    pub valkey: Option<(Process, u16)>,
}

pub struct Relay {
    pub process: Process,
    pub address: String,
    log: tempfile::NamedTempFile,
}

/// `None` if the port is taken.
fn start_valkey(folder: &TempDir, port: u16) -> Option<Process> {
    let start = |program| {
        Command::new(program)
            .args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""])
            .args(["--appendonly", "yes", "--appendfsync", "always"])
            .current_dir(folder)
            .stdout(Stdio::piped())
            .spawn()
    };
    let server = start("valkey-server").or_else(|_| start("redis-server"));
    let mut server =
        Process(server.expect("valkey-server or redis-server is on PATH; scripts/test installs one"));
    let mut lines = BufReader::new(server.0.stdout.as_mut().unwrap()).lines();
    lines.any(|line| line.unwrap().contains("Ready to accept")).then_some(server)
}

impl Store {
    pub fn sqlite() -> Self {
        Self { folder: TempDir::new().unwrap(), valkey: None }
    }

    pub fn valkey() -> Self {
        let folder = TempDir::new().unwrap();
        let valkey = (0..20).find_map(|_| {
            // Below the ports that the system hands out, so that it is still free after a restart.
            static NEXT: AtomicU16 = AtomicU16::new(0);
            let port = 10_000 + (std::process::id() % 90) as u16 * 100 + NEXT.fetch_add(1, Ordering::Relaxed);
            Some((start_valkey(&folder, port)?, port))
        });
        Self { folder, valkey: Some(valkey.expect("the server starts")) }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("relay.sqlite")
    }

    pub fn start_valkey_again(&mut self) {
        let (server, port) = self.valkey.as_mut().unwrap();
        *server = start_valkey(&self.folder, *port).unwrap();
    }

    pub fn relay(&self, flags: &str) -> Relay {
        let place = match self.valkey {
            Some((_, port)) => format!("redis://127.0.0.1:{port}"),
            None => self.file().display().to_string(),
        };
        Relay::start(Command::new(RELAY).args(["--store", &place]).args(flags.split_whitespace()))
    }

    /// One for a file, and two for a store that is shared.
    pub fn relays(&self, flags: &str) -> Relays {
        Relays((0..=usize::from(self.valkey.is_some())).map(|_| self.relay(flags)).collect())
    }
}

pub struct Relays(pub Vec<Relay>);

/// As a load balancer deals them out.
impl std::ops::Index<usize> for Relays {
    type Output = Relay;

    fn index(&self, turn: usize) -> &Relay {
        &self.0[turn % self.0.len()]
    }
}

impl Relay {
    pub fn start(command: &mut Command) -> Self {
        let log = tempfile::NamedTempFile::new().unwrap();
        command.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        let mut relay = Self { process: Process(command.spawn().unwrap()), address: String::new(), log };
        let mut line = String::new();
        BufReader::new(relay.process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("Tessera is at http://").unwrap_or_else(|| panic!("{}", relay.log()));
        relay.address = address.trim_end_matches(['/', '\n']).into();
        relay
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }
}
