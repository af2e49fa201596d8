//! The code that puts a puzzle on another site's page.

use leptos::prelude::*;

use super::ways::Sending;
use crate::flow::Note;
use crate::ui::controls::{Look, Text};
use crate::ui::copy::CopyButton;
use crate::words::Word;

#[component]
pub fn EmbedWay(sending: Sending) -> impl IntoView {
    let source = sending.use_source();
    let code = Signal::derive(move || {
        let address = sending.puzzle.read_value().embedded_address(source.get()?, &sending.note()?);
        // A link has no quotes or brackets: its texts are in base64, and its addresses are escaped.
        Some(format!(
            r#"<iframe src="{address}" title="Tessera" width="640" height="640" style="max-width:100%;border:0" allow="fullscreen" loading="lazy"></iframe>"#
        ))
    });
    view! {
        <div class="field">
            <label for="embed-code" class="detail">
                {Word::EmbedCode.text()}
            </label>
            <textarea
                id="embed-code"
                rows="6"
                dir="ltr"
                readonly
                prop:value=move || code.get().unwrap_or_default()
                on:focus:target=|event| event.target().select()
            ></textarea>
        </div>
        <Text
            class="detail"
            text=move || {
                if sending.note().is_some() { Word::EmbedAbout } else { Word::MessageTooLong }
                    .text()
                    .to_owned()
            }
        />
        <div class="actions">
            <CopyButton
                label=Word::CopyCode
                done=Note::Copied
                look=Look::Primary
                address=code
                on_press=sending.on_sent
            />
        </div>
    }
}
