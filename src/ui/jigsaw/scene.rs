//! Keeps the canvases and the boxes in step with the desk.

use leptos::prelude::*;
use web_sys::{Element, ImageBitmap};

use super::boxes::Boxes;
use super::brush::set_style;
use super::held::Held;
use super::mat::Mat;
use super::strip::{Strip, box_style};
use crate::browser::{self, time};
use crate::input::jigsaw::{Camera, Desk};
use tessera_game::Millis;

/// A view that has stood still for this long is painted afresh. While it is being dragged, it must stand for longer.
const STILL_MILLIS: [Millis; 2] = [90, 250];

pub struct Scene {
    pub desk: Desk,
    /// Not while it is paused or won.
    pub is_on_table: bool,
    picture: Option<ImageBitmap>,
    mat: Mat,
    strip: Strip,
    held: Held,
    band: Element,
    boxes: Boxes,
    /// Of the desk, when it was last shown.
    version: u32,
    /// That change has had no frame yet. The frame of a drop has enough to do, so the tray is painted in the next.
    is_fresh: bool,
    /// With when it last changed.
    camera: (Camera, Millis),
    /// When the frame that is awaited was asked for.
    asked_at: Option<Millis>,
}

impl Scene {
    pub fn new(desk: Desk, surface: &Element) -> Option<Self> {
        let band: Element = browser::create("div")?;
        band.set_class_name("band");
        let (mat, strip, held) = (Mat::new(surface)?, Strip::new(surface)?, Held::new(surface)?);
        surface.append_child(&band).ok()?;
        let (boxes, camera) = (Boxes::new(&desk)?, (desk.camera, 0));
        Some(Self {
            desk,
            is_on_table: true,
            picture: None,
            mat,
            strip,
            held,
            band,
            boxes,
            version: 0,
            is_fresh: false,
            camera,
            asked_at: None,
        })
    }

    pub fn set_picture(&mut self, picture: ImageBitmap) {
        self.picture.replace(picture).iter().for_each(ImageBitmap::close);
        self.mat.forget();
    }

    pub fn picture(&self) -> Option<&ImageBitmap> {
        self.picture.as_ref()
    }

    /// All but the painting of the mat.
    fn show(&mut self, now: Millis) {
        let desk = &self.desk;
        let has_changed = std::mem::replace(&mut self.version, desk.version) != desk.version;
        if self.camera.0 != desk.camera {
            self.camera = (desk.camera, now);
        }
        self.boxes.place_frame(desk, self.is_on_table);
        self.mat.follow(desk.camera);
        if has_changed {
            self.mat.compare(desk);
            self.strip.show(desk, None);
            self.is_fresh = true;
        }
        set_style(&self.band, &box_style(desk.band()));
        if let Some(picture) = &self.picture {
            self.held.show(desk, picture);
        }
        if !desk.is_touched() && (has_changed || self.mat.is_aimed(desk.camera)) {
            self.boxes.place_pieces(desk);
        }
    }

    /// Returns whether another frame is needed.
    fn paint(&mut self, now: Millis) -> bool {
        let passed = self.asked_at.take().map_or(0, |asked| now.saturating_sub(asked).min(50));
        let is_moving = self.desk.pass_time(passed);
        if is_moving {
            self.show(now);
        }
        let is_fresh = std::mem::take(&mut self.is_fresh);
        if !is_fresh {
            self.strip.show(&self.desk, self.picture.as_ref());
        }
        let (camera, since) = self.camera;
        if !self.mat.is_aimed(camera) {
            if now - since < STILL_MILLIS[usize::from(self.desk.is_touched())] {
                return true;
            }
            let _ = self.mat.catch_up(camera);
            self.show(now);
        }
        let is_painting =
            |picture: &ImageBitmap| self.mat.paint(&self.desk, picture).is_ok() && !self.mat.is_done();
        self.picture.as_ref().is_some_and(is_painting) || is_moving || is_fresh
    }
}

impl Drop for Scene {
    fn drop(&mut self) {
        self.picture.iter().for_each(ImageBitmap::close);
    }
}

/// The scene as components and listeners have it. It is empty until the table is on the page.
#[derive(Clone, Copy)]
pub struct SceneHandle {
    scene: StoredValue<Option<Scene>, LocalStorage>,
    /// Of the desk's looks.
    rearranged: Trigger,
}

impl SceneHandle {
    pub fn new() -> Self {
        Self { scene: StoredValue::new_local(None), rearranged: Trigger::new() }
    }

    pub fn set(self, scene: Option<Scene>) {
        self.scene.set_value(scene);
    }

    pub fn read<T: Default>(self, read: impl FnOnce(&Scene) -> T) -> T {
        self.rearranged.track();
        self.scene.try_with_value(|scene| scene.as_ref().map(read)).flatten().unwrap_or_default()
    }

    /// Changes it, and leaves the screen alone.
    pub fn alter<T: Default>(self, change: impl FnOnce(&mut Scene) -> T) -> T {
        self.scene.try_update_value(|scene| scene.as_mut().map(change)).flatten().unwrap_or_default()
    }

    pub fn change(self, change: impl FnOnce(&mut Scene)) {
        self.alter(change);
        self.show();
    }

    pub fn show(self) {
        let has_changed = self.alter(|scene| {
            let version = scene.version;
            scene.show(time::now());
            scene.version != version
        });
        has_changed.then(|| self.rearranged.notify());
        self.paint_soon();
    }

    fn paint_soon(self) {
        if self.alter(|scene| scene.asked_at.is_none().then(|| scene.asked_at = Some(time::now())).is_some())
        {
            time::next_frame(move || {
                _ = self.alter(|scene| scene.paint(time::now())).then(|| self.paint_soon())
            });
        }
    }
}
