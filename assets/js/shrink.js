// Decodes a photo straight to a small size, for `glimpse.js`.

const MOST_PIXELS = 52_000_000;
/** As sharp as the screen, up to a point: it is on show for less than a second. */
const LONGER_SIDE = Math.min(1000, innerWidth * devicePixelRatio * 1.25);

/** @param {File} file */
export async function shrink(file) {
  // Loading reads only the header; decoding would wait for a paint that never comes.
  const header = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const reading = new Promise((read, failed) => Object.assign(header, { onload: read, onerror: failed })).finally(() =>
    URL.revokeObjectURL(header.src),
  );
  const [data] = await Promise.all([file.arrayBuffer(), reading]);
  const { naturalWidth: width, naturalHeight: height } = header;
  const [longer, isWhole] = [Math.max(width, height), new DataView(data).getUint16(data.byteLength - 2) === 0xffd9];
  if (!isWhole || width * height > MOST_PIXELS || longer > 2 * Math.min(width, height)) throw "unsuitable";
  const canvas = new OffscreenCanvas((width * LONGER_SIDE) / longer, (height * LONGER_SIDE) / longer);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  // Only this can decode to a fraction of the size, and it turns a photo upright only where frames have a rotation.
  if (!("rotation" in VideoFrame.prototype)) throw "unsuitable";
  const decoder = new ImageDecoder({ data, type: file.type, desiredWidth: canvas.width, desiredHeight: canvas.height });
  const { image } = await decoder.decode().finally(() => decoder.close());
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.convertToBlob({ type: file.type, quality: 0.8 });
}
