// Decodes and scales pictures with the browser's own codecs, away from the main thread.
// It makes no decisions: the orders are described in crates/decoder/src/orders.rs.

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ x: number, y: number } & Size} Area */
/** @typedef {{ area: Area, turns: number, size: Size }} Frame */
/** @typedef {{ size: Size, quality: number, backdrop?: number[] }} Encoding */
/** @typedef {ImageBitmap | OffscreenCanvas} Source */

/** The largest canvas that older iPhones allow. */
const MAX_CANVAS_PIXELS = 16_777_216;

/** @type {Source} */
let picture;

/** @param {Size} size */
function blankCanvas({ width, height }) {
  // Drawn in software: each canvas is read back, and a large picture may not fit a texture.
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw "unavailable";
  return context;
}

/** Some privacy settings answer every read-back with noise or a pattern. */
function readsBackTruly() {
  const context = blankCanvas({ width: 16, height: 16 });
  const colour = [200, 90, 30, 255];
  context.fillStyle = `rgb(${colour.slice(0, 3)})`;
  context.fillRect(0, 0, 16, 16);
  return context.getImageData(0, 0, 16, 16).data.every((value, at) => Math.abs(value - colour[at % 4]) <= 2);
}

/**
 * Fills `size` on `context` with an area of `source`. It shrinks by halves, because one long step
 * skips pixels and shimmers.
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {Source} source
 * @param {Area} area
 * @param {Size} size
 */
function drawScaled(context, source, area, size) {
  const { x, y, width, height } = area;
  if (width <= size.width * 2 && height <= size.height * 2) {
    if (width < size.width) context.imageSmoothingQuality = "high";
    context.drawImage(source, x, y, width, height, 0, 0, size.width, size.height);
    return;
  }
  const scale = Math.min(0.5, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
  const half = blankCanvas({
    width: Math.max(size.width, Math.floor(width * scale)),
    height: Math.max(size.height, Math.floor(height * scale)),
  });
  half.drawImage(source, x, y, width, height, 0, 0, half.canvas.width, half.canvas.height);
  drawScaled(context, half.canvas, whole(half.canvas), size);
}

/** @param {Size} size @returns {Area} */
function whole({ width, height }) {
  return { x: 0, y: 0, width, height };
}

/**
 * A JPEG decoded straight to a fraction of its size, if the browser can.
 * @param {Blob} file
 * @param {Size} size
 */
async function draft(file, { width, height }) {
  // Where frames have no rotation, a photo might come out on its side.
  if (typeof ImageDecoder === "undefined" || !("rotation" in VideoFrame.prototype)) return undefined;
  const data = await file.arrayBuffer();
  const decoder = new ImageDecoder({ data, type: "image/jpeg", desiredWidth: width, desiredHeight: height });
  const { image } = await decoder.decode().finally(() => decoder.close());
  // A turned bitmap is drawn in about half the time of a turned frame.
  const bitmap = await createImageBitmap(image).finally(() => image.close());
  const pixels = bitmap.width * bitmap.height;
  const context = pixels >= width * height && pixels <= MAX_CANVAS_PIXELS ? blankCanvas(bitmap) : undefined;
  if (context) {
    // Pixel for pixel; smoothing would only make a turned photo slow.
    context.imageSmoothingEnabled = false;
    context.drawImage(bitmap, 0, 0);
  }
  bitmap.close();
  return context?.canvas;
}

/**
 * @param {Blob | ImageBitmap} source
 * @param {Size} [draftSize]
 * @param {boolean} [onlyDraft]
 */
async function open(source, draftSize, onlyDraft) {
  if (typeof OffscreenCanvas === "undefined") throw "unavailable";
  if (!readsBackTruly()) throw "garbled";
  try {
    const drafted = source instanceof Blob && draftSize && (await draft(source, draftSize).catch(() => undefined));
    if (onlyDraft && !drafted) throw "unreadable";
    picture = drafted || (source instanceof Blob ? await createImageBitmap(source) : source);
  } catch {
    throw "unreadable";
  }
  return new TextEncoder().encode(JSON.stringify({ width: picture.width, height: picture.height }));
}

/** Whether the picture is a canvas of this size already.
 * @param {Size} size */
function hasSize({ width, height }) {
  return picture instanceof OffscreenCanvas && picture.width === width && picture.height === height;
}

/** @param {Frame} frame */
function frame({ area, turns, size }) {
  if (!turns && hasSize(area) && hasSize(size)) return new Uint8Array();
  const context = blankCanvas(size);
  const unturned = turns % 2 ? { width: size.height, height: size.width } : size;
  context.translate(size.width / 2, size.height / 2);
  context.rotate((turns * Math.PI) / 2);
  context.translate(-unturned.width / 2, -unturned.height / 2);
  drawScaled(context, picture, area, unturned);
  context.resetTransform();
  if (picture instanceof ImageBitmap) picture.close();
  picture = context.canvas;
  return new Uint8Array();
}

/** The picture at this size. Its own canvas serves if it can, since copying megapixels is slow.
 * @param {Size} size */
function canvasOf(size) {
  const held = picture instanceof OffscreenCanvas && hasSize(size) && picture.getContext("2d");
  if (held) return held;
  const context = blankCanvas(size);
  drawScaled(context, picture, whole(picture), size);
  return context;
}

/** @param {Size} size */
function pixels(size) {
  return new Uint8Array(canvasOf(size).getImageData(0, 0, size.width, size.height).data.buffer);
}

/**
 * @param {string} type
 * @param {Encoding} encoding
 */
async function encode(type, { size, quality, backdrop = [0, 0, 0] }) {
  const context = canvasOf(size);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = `rgb(${backdrop})`;
  context.fillRect(0, 0, size.width, size.height);
  const blob = await context.canvas.convertToBlob({ type, quality: quality / 100 });
  // A browser that cannot write the type gives a PNG.
  if (blob.type !== type) throw "unreadable";
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * @param {string} json
 * @param {Blob | ImageBitmap} payload
 */
export function answer(json, payload) {
  const order = JSON.parse(json);
  if (order.frame) return frame(order.frame);
  if (order.pixels) return pixels(order.pixels);
  if (order.jpeg) return encode("image/jpeg", order.jpeg);
  if (order.webp) return encode("image/webp", order.webp);
  if (order.reduce) return open(payload, order.reduce, true);
  return open(payload, order.draft);
}
