//! Draws the poster.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Path2d};

use super::layout::{FRAME, Layout, MARGIN, RIM, Rect, WIDTH, module};
use super::lines;
use crate::browser;
use crate::picture::Picture;
use tessera_game::Board;

const GOLD: &str = "#ffc857";
const PALE: &str = "#d9f3ef";
const TEXT_WIDTH: f64 = 560.0;
/// Chats pass on a file below this quickly, and most leave it as it is.
const MAX_BYTES: f64 = 600_000.0;
const STAR: &str = "M12 2l3 6.6 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.8z";

/// The words come ready-made, in the player's language.
pub struct Poster<'a> {
    pub picture: &'a Picture,
    /// Shows the picture as this board; if that is the layout's veil, in negative too.
    pub shuffled: Option<&'a Board>,
    pub puzzle_name: String,
    pub headline: String,
    pub details: String,
    pub stars: Option<u8>,
    /// One line, or nothing.
    pub credit: String,
    /// The steps to take, and the address, each on a line.
    pub invitation: String,
    /// From [`super::qr::encode`].
    pub code: Vec<Vec<bool>>,
}

impl Poster<'_> {
    /// A JPEG, or `None` where the browser garbles or refuses what is read back from a canvas.
    pub async fn draw(&self) -> Option<Blob> {
        let image = browser::decoded_image(self.picture.url()).await?;
        let layout = Layout::new(self.picture.size());
        let element: HtmlCanvasElement = browser::create("canvas")?;
        element.set_width(WIDTH as u32);
        element.set_height(layout.height as u32);
        let canvas = Canvas(element.get_context("2d").ok()??.unchecked_into());
        canvas.background(layout).ok()?;
        canvas.picture(&image, layout, self.shuffled).ok()?;
        canvas.code(&self.code, layout.card());
        self.write(&canvas, layout).ok()?;

        let white = layout.card().inset(6.0);
        let read_back = canvas.0.get_image_data(white.x + 40.0, white.y, 64.0, 2.0).ok()?.data();
        if read_back.iter().any(|&level| level < 250) {
            return None;
        }
        for quality in [0.92, 0.86, 0.8, 0.7, 0.55, 0.4, 0.2] {
            let file = encode(&element, quality).await?;
            if file.size() < MAX_BYTES {
                return Some(file);
            }
        }
        None
    }

    fn write(&self, canvas: &Canvas, layout: Layout) -> Result<(), JsValue> {
        for (x, y, colour) in [(0.0, 4.0, PALE), (0.0, 32.0, PALE), (28.0, 32.0, PALE), (32.0, 0.0, GOLD)] {
            canvas.rounded(Rect { x: MARGIN + x, y: 54.0 + y, width: 24.0, height: 24.0 }, 6.0, colour);
        }
        // The canvas is not on the page, so it has no direction of its own.
        js_sys::Reflect::set(&canvas.0, &"direction".into(), &browser::root().map(|root| root.dir()).into())?;
        canvas.0.set_text_align("left");
        canvas.text("Tessera", (MARGIN + 76.0, 104.0), 56, "#fff")?;
        canvas.0.set_text_align("right");
        canvas.text(&self.puzzle_name, (WIDTH - MARGIN, 102.0), 44, PALE)?;
        canvas.0.set_text_align("left");

        let card = layout.card();
        // At the foot, where it disturbs neither the picture nor the card as they are read back.
        canvas.set_font(22);
        canvas.0.set_fill_style_str(PALE);
        canvas.0.fill_text_with_max_width(
            &self.credit,
            MARGIN,
            layout.height - 14.0,
            WIDTH - 2.0 * MARGIN,
        )?;
        let mut y = card.y;
        if let Some(stars) = self.stars {
            for star in 0..3 {
                canvas.star(
                    (MARGIN + f64::from(star) * 78.0, y),
                    if star < stars { GOLD } else { "#ffffff38" },
                )?;
            }
            y += 84.0;
        }
        // More lines would run into the invitation.
        y = canvas.paragraph(
            &self.headline,
            y,
            canvas.size_for(&self.headline, 3, [52, 48, 44, 40]),
            "#fff",
        )?;
        let most_lines = if self.stars.is_some() { 2 } else { 3 };
        let size = canvas.size_for(&self.details, most_lines, [36, 32, 28, 24]);
        canvas.paragraph(&self.details, y + 12.0, size, GOLD)?;
        let lines = canvas.wrap(&self.invitation, 29).len() as f64;
        canvas.paragraph(&self.invitation, card.y + card.height - lines * 29.0 * 1.25 + 16.0, 29, "#fff")?;
        Ok(())
    }
}

async fn encode(canvas: &HtmlCanvasElement, quality: f64) -> Option<Blob> {
    let encoded = Promise::new(&mut |done, failed| {
        if let Err(error) = canvas.to_blob_with_type_and_encoder_options(&done, "image/jpeg", &quality.into())
        {
            failed.call1(&JsValue::NULL, &error).ok();
        }
    });
    JsFuture::from(encoded).await.ok()?.dyn_into().ok()
}

struct Canvas(CanvasRenderingContext2d);

impl Canvas {
    fn background(&self, layout: Layout) -> Result<(), JsValue> {
        let gradient = self.0.create_linear_gradient(0.0, 0.0, WIDTH * 0.5, layout.height);
        for (offset, colour) in [(0.0, "#0b7a75"), (0.55, "#14477d"), (1.0, "#35205f")] {
            gradient.add_color_stop(offset, colour)?;
        }
        self.0.set_fill_style_canvas_gradient(&gradient);
        self.0.fill_rect(0.0, 0.0, WIDTH, layout.height);
        Ok(())
    }

    fn picture(
        &self,
        image: &HtmlImageElement,
        layout: Layout,
        shuffled: Option<&Board>,
    ) -> Result<(), JsValue> {
        let is_veiled = shuffled == Some(&layout.veil());
        self.rounded(layout.picture.inset(-FRAME), 14.0, if is_veiled { GOLD } else { "#fff" });
        js_sys::Reflect::set(&self.0, &"imageSmoothingQuality".into(), &"high".into())?;
        let whole = Rect {
            x: 0.0,
            y: 0.0,
            width: image.natural_width().into(),
            height: image.natural_height().into(),
        };
        let pieces: Vec<_> = shuffled.map_or(vec![(whole, layout.picture)], |board| {
            let grid = board.grid();
            grid.tiles()
                .map(|tile| (whole.cell(grid, tile.home()), layout.picture.cell(grid, board.cell_of(tile))))
                .collect()
        });
        for (from, to) in pieces {
            for to in [to, to.inset(RIM)] {
                self.0.draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                    image,
                    from.x,
                    from.y,
                    from.width,
                    from.height,
                    to.x,
                    to.y,
                    to.width,
                    to.height,
                )?;
            }
        }
        if is_veiled {
            let Rect { x, y, width, height } = layout.picture;
            self.0.set_global_composite_operation("difference")?;
            self.0.set_fill_style_str("#fff");
            self.0.fill_rect(x, y, width, height);
            self.0.set_global_composite_operation("source-over")?;
        }
        Ok(())
    }

    fn code(&self, modules: &[Vec<bool>], card: Rect) {
        self.rounded(card, 20.0, "#fff");
        self.0.set_fill_style_str("#000");
        for (row, line) in modules.iter().enumerate() {
            for col in (0..line.len()).filter(|&col| line[col]) {
                let Rect { x, y, width, height } = module(card, modules.len(), (col, row));
                self.0.fill_rect(x, y, width, height);
            }
        }
    }

    /// A round-joined stroke makes the corners; `roundRect` is too new.
    fn rounded(&self, rect: Rect, radius: f64, colour: &str) {
        let Rect { x, y, width, height } = rect.inset(radius);
        self.0.set_fill_style_str(colour);
        self.0.set_stroke_style_str(colour);
        self.0.set_line_join("round");
        self.0.set_line_width(2.0 * radius);
        self.0.stroke_rect(x, y, width, height);
        self.0.fill_rect(x, y, width, height);
    }

    fn star(&self, (x, y): (f64, f64), colour: &str) -> Result<(), JsValue> {
        self.0.set_transform(3.0, 0.0, 0.0, 3.0, x - 4.0, y)?;
        self.0.set_fill_style_str(colour);
        self.0.fill_with_path_2d(&Path2d::new_with_path_string(STAR)?);
        self.0.reset_transform()
    }

    fn set_font(&self, size: u32) {
        let weight = if size < 30 { 400 } else { 700 };
        self.0
            .set_font(&format!("{weight} {size}px system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif"));
    }

    fn text(&self, text: &str, (x, y): (f64, f64), size: u32, colour: &str) -> Result<(), JsValue> {
        self.set_font(size);
        self.0.set_fill_style_str(colour);
        self.0.fill_text_with_max_width(text, x, y, TEXT_WIDTH)
    }

    /// Returns where it ends.
    fn paragraph(&self, text: &str, mut y: f64, size: u32, colour: &str) -> Result<f64, JsValue> {
        for line in self.wrap(text, size) {
            y += f64::from(size) * 1.25;
            self.text(&line, (MARGIN, y), size, colour)?;
        }
        Ok(y)
    }

    fn wrap(&self, text: &str, size: u32) -> Vec<String> {
        self.set_font(size);
        lines::wrap(text, &|line| {
            self.0.measure_text(line).is_ok_and(|metrics| metrics.width() <= TEXT_WIDTH)
        })
    }

    /// Languages, names and fonts differ in width. The first of the `sizes` that needs few enough lines, or else the last.
    fn size_for(&self, text: &str, most_lines: usize, sizes: [u32; 4]) -> u32 {
        sizes.into_iter().find(|&size| self.wrap(text, size).len() <= most_lines).unwrap_or(sizes[3])
    }
}
