//! The parts of screens that a first game does not need. Their code and style come on demand.

use leptos::prelude::*;

use super::{child, comparison, difficulty, gift, invitation, offers, options, pace, play, tools};
use crate::browser::{self, task, time};
use crate::flow::{PATIENCE_MILLIS, Play, Report};
use crate::runtime::FlowHandle;
use crate::runtime::parts::{self, on_demand};
use crate::ui::controls::Button;
use crate::ui::notices::Waiting;
use crate::ui::structure::Keyed;
use crate::ui::{board, drop_and_paste, jigsaw, replays, use_flow, watch};
use crate::words::Word;

#[derive(Clone, Copy)]
pub enum Part {
    Child,
    Comparison,
    DropTarget,
    Framing,
    Gift,
    Hover,
    Invitation,
    Offers,
    Pace,
    PlaybackTools,
    Steppers,
    TimeIsUp,
    Wrapping,
    CutLines,
    JigsawOptions,
    JigsawTable,
    Rival,
    RunOffer,
    Watch,
}

/// The parts that come together. Each one's `fetch` is asked only for its own.
#[derive(Clone, Copy)]
enum Bundle {
    Screens,
    Jigsaw,
    Replays,
}

impl Part {
    fn bundle(self) -> Bundle {
        match self {
            Self::CutLines | Self::JigsawOptions | Self::JigsawTable => Bundle::Jigsaw,
            Self::Rival | Self::RunOffer | Self::Watch => Bundle::Replays,
            _ => Bundle::Screens,
        }
    }
}

on_demand!(
    replays,
    fn fetch_replays() -> fn(Part) -> AnyView {
        replays::add_style();
        |part| match part {
            Part::Rival => replays::Rival().into_any(),
            Part::RunOffer => replays::RunOffer().into_any(),
            _ => replays::WatchScreen().into_any(),
        }
    }
);

on_demand!(
    jigsaw,
    fn fetch_jigsaw() -> fn(Part) -> AnyView {
        jigsaw::add_style();
        |part| match part {
            Part::CutLines => jigsaw::CutLines().into_any(),
            Part::JigsawOptions => jigsaw::Options().into_any(),
            _ => jigsaw::JigsawTable().into_any(),
        }
    }
);

on_demand!(
    screens,
    fn fetch_screens() -> fn(Part) -> AnyView {
        add_style();
        |part| match part {
            Part::Child => child::ChildScreen().into_any(),
            Part::Comparison => comparison::Comparison().into_any(),
            Part::DropTarget => drop_and_paste::DropTarget().into_any(),
            Part::Framing => options::Framing().into_any(),
            Part::Hover => board::Hover().into_any(),
            Part::Gift => gift::Gift().into_any(),
            Part::Invitation => invitation::Invitation().into_any(),
            Part::PlaybackTools => tools::PlaybackTools().into_any(),
            Part::Pace => pace::Pace().into_any(),
            Part::Steppers => difficulty::Steppers().into_any(),
            Part::Wrapping => invitation::Wrapping().into_any(),
            Part::TimeIsUp => play::TimeIsUp().into_any(),
            _ => offers::Offers().into_any(),
        }
    }
);

/// Dialogs show some of the same cards.
pub fn add_style() {
    browser::add_style(
        "occasional",
        concat!(include_str!("../../../style/occasional.css"), include_str!("../../../style/child.css")),
    );
}

#[derive(Clone, Copy)]
enum Download {
    Unasked,
    Begun,
    Slow,
    Failed,
    Done(fn(Part) -> AnyView),
}

#[derive(Clone, Copy)]
struct Parts([RwSignal<Download>; 3]);

pub fn has_come(part: Part) -> bool {
    matches!(expect_context::<Parts>().0[part.bundle() as usize].get(), Download::Done(_))
}

/// They are fetched ahead once a player is likely to come to one.
pub fn provide_parts() {
    let (flow, parts) = (use_flow(), Parts([Download::Unasked; 3].map(RwSignal::new)));
    provide_context(parts);
    watch(move || {
        let leads_to_one = |Play { session, .. }: &Play| {
            session.is_gift() || session.game.puzzle().limit().is_some() || session.game.journal().len() > 1
        };
        if matches!(parts.0[Bundle::Screens as usize].get(), Download::Unasked)
            && (flow.table(leads_to_one) || flow.page().dialog.is_some())
        {
            parts.ask(Bundle::Screens, None);
        }
    });
}

impl Parts {
    /// A failure is told to `flow`.
    fn ask(self, bundle: Bundle, flow: Option<FlowHandle>) {
        let download = self.0[bundle as usize];
        if !matches!(download.get_untracked(), Download::Unasked | Download::Failed) {
            return;
        }
        download.set(Download::Begun);
        task::spawn(async move {
            let fetched = match bundle {
                Bundle::Screens => fetch_screens().await,
                Bundle::Jigsaw => fetch_jigsaw().await,
                Bundle::Replays => fetch_replays().await,
            }
            .map_err(parts::explain);
            download.set(fetched.clone().map_or(Download::Failed, Download::Done));
            flow.zip(fetched.err()).into_iter().for_each(|(flow, why)| flow.send(Report::Fail(why)));
        });
        task::spawn(async move {
            time::sleep(PATIENCE_MILLIS as u32).await;
            matches!(download.get_untracked(), Download::Begun).then(|| download.set(Download::Slow));
        });
    }
}

#[component]
pub fn Occasional(part: Part) -> AnyView {
    let (flow, parts) = (use_flow(), expect_context::<Parts>());
    // The game goes on as well without these, so their wait and their failure are not shown.
    let is_missed = !matches!(
        part,
        Part::Offers | Part::Wrapping | Part::CutLines | Part::DropTarget | Part::Pace | Part::Rival
    );
    let ask = move || parts.ask(part.bundle(), is_missed.then_some(flow));
    let download = parts.0[part.bundle() as usize];
    ask();
    let shown = move || match download.get() {
        Download::Done(view) => view(part),
        Download::Slow if is_missed => {
            let cancel = move || parts::cancel_download(["screens", "jigsaw", "replays"][part.bundle() as usize]);
            view! { <div class="panel"><Waiting label=Word::Loading on_cancel=cancel /></div> }
                .into_any()
        }
        Download::Failed if is_missed => {
            view! { <div class="panel"><Button label=Word::TryAgain on_press=ask /></div> }.into_any()
        }
        _ => ().into_any(),
    };
    let step = move || match download.get() {
        Download::Unasked | Download::Begun => "",
        Download::Slow => "slow",
        Download::Failed => "failed",
        Download::Done(_) => "done",
    };
    view! { <Keyed key=move || step().to_owned()>{shown()}</Keyed> }.into_any()
}
