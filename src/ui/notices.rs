//! Shows the error, the notices and the wait for a picture.

use leptos::prelude::*;

use super::controls::{Button, button, group, label, live, when};
use super::icons::Icon;
use super::state::{App, Loading, Notice};
use crate::words::Word;

pub fn notices(app: App) -> AnyView {
    let notices = app.notices;
    let alert = move || {
        let close = button(Word::Dismiss, move || notices.alert.set(None)).icon_only(Icon::CLOSE).view();
        let text = notices.alert.get()?;
        Some(group("notice error", vec![view! { <p role="alert">{text}</p> }.into_any(), close]))
    };
    let progress = move || {
        let bar = view! { <progress aria-label=Word::Opening.text()></progress> }.into_any();
        let cancel = button(Word::Cancel, move || app.cancel_loading()).class("notice-action");
        group("notice waiting", vec![label("", Word::Opening.text()), bar, cancel.view()])
    };
    let list = move || {
        Some(notices.list.get().into_iter().map(|item| notice(app, item)).collect::<Vec<_>>().into_any())
    };
    view! {
        <div class="notices">
            {live(alert)}
            <div role="status">{when(move || app.loading.get() == Loading::Slow, progress)} {live(list)}</div>
        </div>
    }
    .into_any()
}

fn notice(app: App, notice: Notice) -> AnyView {
    let Notice { id, text, action } = notice;
    let close = move || app.notices.dismiss(id);
    let control = match action {
        Some((word, act)) => {
            let act_and_close = move || {
                close();
                act();
            };
            Button::new(word.text().into(), std::rc::Rc::new(act_and_close)).class("notice-action")
        }
        None => button(Word::Dismiss, close).icon_only(Icon::CLOSE),
    };
    group("notice", vec![label("", text), control.view()])
}
