//! Shows the error, the notices and any wait.

use leptos::prelude::*;

use super::controls::{Button, Look, Text};
use super::icons::Icon;
use super::structure::{Keyed, Show};
use super::use_flow;
use crate::flow::{Command, Notice, Report};
use crate::words::Word;

#[component]
pub fn Notices() -> impl IntoView {
    let flow = use_flow();
    let alert = move || flow.read().notices().alert.clone();
    let shown = move || flow.read().notices().shown();
    let names =
        move || shown().iter().map(|notice| format!("{}{}", notice.id, notice.text)).collect::<String>();
    view! {
        <div class="notices">
            <Keyed key=move || alert().map(|alert| alert.text).unwrap_or_default()>
                {alert().map(|notice| view! { <NoticeBox notice is_error=true /> })}
            </Keyed>
            <div role="status">
                <Show when=move || flow.read().wait().is_some()>
                    <Waiting label=move || flow.read().wait().unwrap_or_default() on_cancel=flow.sends(Command::StopWaiting) />
                </Show>
                <Keyed key=names>
                    {shown().into_iter().map(|notice| view! { <NoticeBox notice is_error=false /> }).collect_view()}
                </Keyed>
            </div>
        </div>
    }
}

#[component]
pub fn Waiting(#[prop(into)] label: Signal<String>, #[prop(into)] on_cancel: Callback<()>) -> AnyView {
    view! {
        <div class="notice waiting">
            <Text text=label />
            <progress aria-label=Word::Loading.text()></progress>
            <Button label=Word::Cancel look=Look::InNotice on_press=on_cancel />
        </div>
    }
    .into_any()
}

#[component]
fn NoticeBox(notice: Notice, is_error: bool) -> AnyView {
    let (flow, Notice { id, text, action }) = (use_flow(), notice);
    let dismiss = (is_error || action.is_none()).then(|| {
        view! { <Button label=Word::Dismiss icon=Icon::CLOSE look=Look::Icon on_press=flow.sends(Report::Dismissed(id)) /> }
    });
    let action = action.map(|(label, command): (Word, _)| {
        let act = move || {
            flow.send(Report::Dismissed(id));
            flow.send(command.clone());
        };
        view! { <Button label look=Look::InNotice on_press=act /> }
    });
    view! {
        <div class=if is_error { "notice error" } else { "notice" }>
            <p role=is_error.then_some("alert")>{text}</p>
            {action}
            {dismiss}
        </div>
    }
    .into_any()
}
