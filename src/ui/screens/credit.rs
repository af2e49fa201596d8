//! Whose picture it is, under the board and on paper.

use leptos::prelude::*;

use crate::picture;
use crate::ui::use_state;

#[component]
pub fn Credit() -> impl IntoView {
    let credit = use_state().select(|flow| flow.credit().cloned());
    move || {
        let picture::Credit { title, author, licence, terms, page, .. } = credit.get()?;
        let printed = page.trim_start_matches("https://").to_owned();
        Some(view! {
            <p class="credit">
                {part(title, page)} {part(author, String::new())} {part(licence, terms)}
                {(!printed.is_empty()).then(|| view! { <bdi class="printed">{printed}</bdi> })}
            </p>
        })
    }
}

/// It links to `address` only if that is on the web: a backup could hold anything.
fn part(text: String, address: String) -> impl IntoView {
    let is_on_the_web = address.starts_with("https://") || address.starts_with("http://");
    (!text.is_empty()).then(|| {
        if is_on_the_web {
            view! {
                <a href=address target="_blank" rel="noreferrer" dir="auto">
                    {text}
                </a>
            }
            .into_any()
        } else {
            view! { <bdi>{text}</bdi> }.into_any()
        }
    })
}
