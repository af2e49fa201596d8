//! The only ways into the views whose code a first game of tiles does not need.

use leptos::prelude::*;

use super::{dialogs, jigsaw, replays, screens, together};
use crate::browser;
use crate::flow::Dialog;
use crate::runtime::parts::{self, on_demand};
use crate::runtime::{Pictures, State};

/// A view whose code is fetched on first use.
#[derive(Clone, Copy)]
pub enum LazyView {
    Dialog(Dialog),
    Screens(ScreensView),
    Jigsaw(JigsawView),
    Replays(ReplaysView),
    Together(TogetherView),
}

/// What the screens have for a friend, a child, or a player who comes back.
#[derive(Clone, Copy)]
pub enum ScreensView {
    ChildScreen,
    Cover,
    Credit,
    EmbeddedHeader,
    EmbeddedPanel,
    Hover,
    Invitation,
    Offers,
    OtherHost,
    Pace,
    PlaybackTools,
    Reminder,
    Result,
    SetupDetails,
    TimeIsUp,
}

#[derive(Clone, Copy)]
pub enum JigsawView {
    Table,
    CutLines,
}

#[derive(Clone, Copy)]
pub enum ReplaysView {
    WatchScreen,
    Rival,
    RunOffer,
}

#[derive(Clone, Copy)]
pub enum TogetherView {
    Seat,
    PlayersTool,
    Invite,
    Result,
    ShortLinkWay,
    SentGifts,
}

/// Builds a view whose code has come.
pub type Build = Box<dyn Fn() -> AnyView + Send + Sync>;

impl LazyView {
    /// The name that its part has below.
    pub fn part(self) -> &'static str {
        match self {
            Self::Dialog(_) => "dialogs",
            Self::Screens(_) => "screens",
            Self::Jigsaw(_) => "jigsaw",
            Self::Replays(_) => "replays",
            Self::Together(_) => "together",
        }
    }

    pub async fn fetch(self, state: State) -> Option<Build> {
        let code = async {
            match self {
                Self::Dialog(dialog) => dialog_view(dialog).await,
                Self::Screens(view) => screens_view(view).await,
                Self::Jigsaw(view) => jigsaw_view(view).await,
                Self::Replays(view) => replays_view(view).await,
                Self::Together(view) => together_view(view).await,
            }
        };
        parts::with_words(state, code).await
    }
}

/// The screens and the dialogs both use it.
fn add_shared_style() {
    browser::add_style("screen-parts", include_str!("../../style/screen-parts.css"));
}

on_demand!(
    dialogs,
    fn dialog_view(dialog: Dialog) -> Build {
        add_shared_style();
        browser::add_style("dialog-contents", include_str!("../../style/dialog-contents.css"));
        browser::add_style("pictures", include_str!("../../style/pictures.css"));
        Box::new(move || dialogs::content(dialog))
    }
);

on_demand!(
    dialogs,
    pub fn take_pasted(state: State, pictures: Pictures, text: String, files: Vec<web_sys::File>) -> () {
        dialogs::take_pasted(state, pictures, &text, files)
    }
);

on_demand!(
    screens,
    fn screens_view(view: ScreensView) -> Build {
        add_shared_style();
        browser::add_style("child", include_str!("../../style/child.css"));
        browser::add_style("embedded", include_str!("../../style/embedded.css"));
        Box::new(move || match view {
            ScreensView::ChildScreen => screens::ChildScreen().into_any(),

            ScreensView::Cover => screens::Cover().into_any(),
            ScreensView::Credit => screens::Credit().into_any(),
            ScreensView::EmbeddedHeader => screens::EmbeddedHeader().into_any(),
            ScreensView::EmbeddedPanel => screens::EmbeddedPanel().into_any(),
            ScreensView::OtherHost => screens::OtherHost().into_any(),
            ScreensView::Result => screens::WinResult().into_any(),
            ScreensView::Hover => super::board::Hover().into_any(),
            ScreensView::Invitation => screens::Invitation().into_any(),
            ScreensView::Offers => screens::Offers().into_any(),
            ScreensView::Pace => screens::Pace().into_any(),
            ScreensView::PlaybackTools => screens::PlaybackTools().into_any(),
            ScreensView::Reminder => screens::Reminder().into_any(),
            ScreensView::SetupDetails => screens::SetupDetails().into_any(),
            ScreensView::TimeIsUp => screens::TimeIsUp().into_any(),
        })
    }
);

on_demand!(
    jigsaw,
    fn jigsaw_view(view: JigsawView) -> Build {
        browser::add_style("jigsaw", include_str!("../../style/jigsaw.css"));
        Box::new(move || match view {
            JigsawView::Table => jigsaw::JigsawTable().into_any(),
            JigsawView::CutLines => jigsaw::CutLines().into_any(),
        })
    }
);

on_demand!(
    replays,
    fn replays_view(view: ReplaysView) -> Build {
        browser::add_style("replays", include_str!("../../style/replays.css"));
        Box::new(move || match view {
            ReplaysView::WatchScreen => replays::WatchScreen().into_any(),
            ReplaysView::Rival => replays::Rival().into_any(),
            ReplaysView::RunOffer => replays::RunOffer().into_any(),
        })
    }
);

on_demand!(
    together,
    fn together_view(view: TogetherView) -> Build {
        browser::add_style("together", include_str!("../../style/together.css"));
        Box::new(move || match view {
            TogetherView::Seat => together::Seat().into_any(),
            TogetherView::PlayersTool => together::PlayersTool().into_any(),
            TogetherView::Invite => together::Invite().into_any(),
            TogetherView::Result => together::SharedResult().into_any(),
            TogetherView::ShortLinkWay => together::ShortLinkWay().into_any(),
            TogetherView::SentGifts => together::SentGifts().into_any(),
        })
    }
);

impl From<TogetherView> for LazyView {
    fn from(view: TogetherView) -> Self {
        Self::Together(view)
    }
}

impl From<ScreensView> for LazyView {
    fn from(view: ScreensView) -> Self {
        Self::Screens(view)
    }
}

impl From<JigsawView> for LazyView {
    fn from(view: JigsawView) -> Self {
        Self::Jigsaw(view)
    }
}

impl From<ReplaysView> for LazyView {
    fn from(view: ReplaysView) -> Self {
        Self::Replays(view)
    }
}
