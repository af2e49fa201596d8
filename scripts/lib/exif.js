/** A JPEG that has no EXIF, with an orientation from 1 to 8 added.
 * @type {(jpeg: Buffer, orientation: number) => Buffer} */
export function withOrientation(jpeg, orientation) {
  const [segment, exif, tiffHeader] = ["ffe10022", "457869660000", "4d4d002a00000008"];
  const directory = `0001 0112 0003 00000001 000${orientation}0000 00000000`.replaceAll(" ", "");
  const added = Buffer.from(segment + exif + tiffHeader + directory, "hex");
  return Buffer.concat([jpeg.subarray(0, 2), added, jpeg.subarray(2)]);
}
