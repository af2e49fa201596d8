//! What the page has to tell the player.

use std::rc::Rc;

use leptos::prelude::*;

use crate::browser::{self, task, time};
use crate::store::Trouble;
use crate::words::{self, Word};

const PASSING_MILLIS: u32 = 8000;
/// Ids of the lasting notices.
const NOT_SAVED: u32 = 1;
const SET_ASIDE: u32 = 2;

#[derive(Clone)]
pub struct Notice {
    pub id: u32,
    pub text: String,
    pub action: Option<(Word, Rc<dyn Fn()>)>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    /// An error. It stays until it is dismissed or the player has got past it.
    pub alert: RwSignal<Option<String>>,
    pub list: RwSignal<Vec<Notice>, LocalStorage>,
    /// For screen readers alone.
    pub announcement: RwSignal<String>,
    /// The one notice that goes by itself.
    passing: StoredValue<u32>,
}

impl Notices {
    pub(super) fn new() -> Self {
        Self {
            alert: RwSignal::default(),
            list: RwSignal::new_local(Vec::new()),
            announcement: RwSignal::default(),
            passing: StoredValue::new(0),
        }
    }

    pub fn fail(self, text: String) {
        self.alert.set(Some(text));
    }

    /// Stays until it is dismissed, or replaced by a graver trouble of its kind.
    pub fn warn(self, trouble: Trouble) {
        let id = if matches!(trouble, Trouble::Damaged | Trouble::FromNewerVersion) {
            SET_ASIDE
        } else {
            NOT_SAVED
        };
        self.dismiss(id);
        self.list.write().push(Notice { id, text: words::trouble(trouble).into(), action: None });
    }

    pub fn tell(self, text: String) {
        self.pass(text, None);
    }

    /// Tells, with a button that takes back what was done.
    pub fn offer(self, text: String, word: Word, act: impl Fn() + 'static) {
        self.pass(text, Some((word, Rc::new(act))));
    }

    fn pass(self, text: String, action: Option<(Word, Rc<dyn Fn()>)>) {
        let id = browser::random();
        self.dismiss_passing();
        self.passing.set_value(id);
        self.list.write().push(Notice { id, text, action });
        task::spawn(async move {
            time::sleep(PASSING_MILLIS).await;
            self.dismiss(id);
        });
    }

    pub fn dismiss_passing(self) {
        self.dismiss(self.passing.get_value());
    }

    pub fn dismiss(self, id: u32) {
        if self.list.read().iter().any(|notice| notice.id == id) {
            self.list.write().retain(|notice| notice.id != id);
        }
    }

    pub fn announce(self, mut text: String) {
        // Screen readers speak only what has changed.
        if *self.announcement.read() == text {
            text.push('\u{a0}');
        }
        self.announcement.set(text);
    }
}
