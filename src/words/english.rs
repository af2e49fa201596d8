//! The English catalogue, which also declares the [`Word`]s that every other language must have.

macro_rules! catalogue {
    ($($word:ident => $text:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word {
            $($word,)*
        }

        pub fn text(word: Word) -> &'static str {
            match word {
                $(Word::$word => $text,)*
            }
        }
    };
}

catalogue! {
    // Start screen
    UseMyPhoto => "Use my photo",
    DropHere => "Drop a picture to play it",
    Picture => "Picture",
    OwnPicture => "My picture {0}",
    Mode => "Mode",
    Swap => "Swap",
    Slide => "Slide",
    Difficulty => "Difficulty",
    Easy => "Easy",
    Medium => "Medium",
    Hard => "Hard",
    Expert => "Expert",
    Custom => "Custom",
    Columns => "Columns",
    Rows => "Rows",
    Fewer => "{0}: one fewer",
    More => "{0}: one more",
    TilesTooSmall => "These tiles are too small for a finger on this screen.",
    Start => "Start",
    Continue => "Continue",
    Opening => "Opening the picture…",
    Cancel => "Cancel",

    // Gallery
    Balloons => "Balloons",
    Reef => "Coral reef",
    City => "City at night",

    // Play
    Board => "Puzzle board",
    Time => "Time",
    Moves => "Moves",
    MoveCount => "{0} move|{0} moves",
    Reference => "The finished picture",
    Undo => "Undo",
    Redo => "Redo",
    Peek => "Peek",
    Pause => "Pause",
    Paused => "Paused",
    Resume => "Resume",
    Menu => "Menu",
    Close => "Close",
    Dismiss => "Dismiss",
    Restart => "Restart",
    Shuffle => "Shuffle",
    NewPuzzle => "New puzzle",
    Numbers => "Numbers on tiles",
    SwapTip => "Drag a tile onto another, or tap two tiles.",
    SlideTip => "Tap a tile in line with the gap to slide it.",
    ByNumbers => "The tiles look too alike, so put them in order by their numbers.",
    GameReplaced => "Your last game is kept.",
    BringBack => "Bring it back",
    SavedGames => "Saved games",
    NoSavedGames => "Games that you leave unfinished wait here.",
    Discard => "Discard",
    Discarded => "The game is discarded.",

    // For screen readers
    TileAt => "Tile {0}, row {1}, column {2}",
    TileHome => "{0}, in place",
    GapAt => "Gap, row {0}, column {1}",
    Picked => "{0}, picked",
    Unpicked => "Nothing picked",
    CannotMove => "No tile can move that way",

    // Win
    Solved => "Solved!",
    WonIn => "Solved in {0} with {1}.",
    Replay => "Replay",
    Next => "Next",

    // Files
    SeveralFiles => "That is {0} files. Choose one picture at a time.",
    NoFile => "That is not a file. Save the picture to your device first, then choose it.",
    FileEmpty => "“{0}” is empty. Download or copy it again, or choose another picture.",
    FileUnreadable => "“{0}” could not be read. Check that it is a file on this device, then try again.",
    FileNotAPicture => "“{0}” is not a picture. Choose a JPEG, PNG, GIF, WebP, AVIF, HEIC, TIFF, BMP or SVG file.",
    FilePdf => "“{0}” is a PDF, not a picture. Take a screenshot of the page and choose that.",
    FileTooManyBytes => "“{0}” is too large: {1} MB, and the limit is {2} MB. Choose a smaller copy.",
    FileTooManyPixels => "“{0}” is too large: {1} × {2} pixels, and the limit is {3} megapixels. Choose a smaller copy.",
    FileDamaged => "“{0}” is a damaged or incomplete {1} file. Download or copy it again, or choose another picture.",
    FileUnsupported => "“{0}” is a kind of {1} that this browser cannot open, or it is damaged. Save it as JPEG or PNG and try again.",
    DecoderUnavailable => "“{0}” needs the {1} decoder, which could not be loaded. Check your connection and try again.",
    DecoderCrashed => "The {1} decoder stopped while opening “{0}”. Try a smaller copy, or save it as JPEG.",
    FileGarbled => "A privacy setting of this browser scrambles {1} pictures such as “{0}”. Allow canvas access for this site, or choose a JPEG or PNG.",
    GalleryUnavailable => "The picture “{0}” could not be loaded. Check your connection, or use your own photo.",
    PictureGone => "That picture is no longer stored on this device, so a built-in one stands in.",

    // Links
    BadLink => "This link cannot be played: {0} Ask for it again, or make a puzzle here.",
    LinkPage => "there is no page “{0}”.",
    LinkMode => "its mode “{0}” is neither swap nor slide.",
    LinkGrid => "its grid “{0}” is not columns x rows, each from 2 to 20.",
    LinkSeed => "its seed “{0}” is not a whole number from 0 to 4294967295.",
    LinkBoardText => "its board “{0}” is not a list of tile numbers.",
    LinkBoardCount => "its board has {0} tile, but the grid needs {1}.|its board has {0} tiles, but the grid needs {1}.",
    LinkNoSuchTile => "its board has a tile {0}, which the grid does not have.",
    LinkRepeatedTile => "its board has tile {0} twice.",
    LinkUnsolvable => "its board is impossible to solve by sliding, as two tiles are the wrong way round.",
    LinkSolved => "its board is already solved.",
    LinkSeedAndBoard => "it has both a seed and a board.",
    LinkPicture => "there is no built-in picture “{0}”.",
    LinkLimit => "its time limit “{0}” is not from 1 to 86400 seconds.",

    // Storage
    StorageBlocked => "This browser blocks storage, so games are not saved and cannot be resumed. You can still play.",
    StorageFull => "Storage is full, so your progress is not being saved. You can still play; free some space to save again.",
    PicturesNotSaved => "Your picture is not being saved: storage is full or blocked. You can play it until you close this page.",
    SaveDamaged => "Some saved data was damaged and could not be read. It has been set aside, and saving goes on.",
    SaveNewer => "Some saved data is from a newer version of Tessera. It has been set aside, and saving goes on.",

    // Own pictures
    MyPictures => "My pictures",
    NoPictures => "Photos that you choose are kept here, on this device only.",
    Delete => "Delete {0}",
    DeleteAll => "Delete all",
    PicturesDeleted => "{0} picture deleted.|{0} pictures deleted.",
    DeletedButInUse => "Deleted. An unfinished game keeps its picture until you finish or discard it.",
    Crop => "Crop and rotate",
    CropHelp => "Crop. Arrow keys move the picture; plus and minus zoom.",
    Shape => "Shape",
    ShapeOriginal => "Original",
    ShapeSquare => "Square",
    ShapeScreen => "Fit my screen",
    Rotate => "Rotate",
    ZoomIn => "Zoom in",
    ZoomOut => "Zoom out",
    Done => "Done",
    CanvasGarbled => "A privacy setting of this browser scrambles what this needs to draw. Allow canvas access for this site and reload.",

    // Solver
    Hint => "Hint",
    HintSwap => "Hint: swap {0}, with {1}",
    HintSlide => "Hint: slide {0}. {1}",
    Up => "up",
    Down => "down",
    Left => "left",
    Right => "right",
    Solve => "Solve",
    Play => "Play",
    Step => "Step",
    SpeedSlow => "Speed 1",
    SpeedFast => "Speed 2",
    SpeedTop => "Speed 3",
    TakeOver => "Take over",
    Par => "Par {0}",
    BestPossible => "Best possible {0}",
    Assisted => "Assisted",
    BeatPar => "You beat par!",
    Perfect => "Perfectly solved!",
    SolverUnavailable => "The solver could not be loaded, so there are no hints just now. Check your connection and try again; your game goes on.",
}
