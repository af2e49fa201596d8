// The card that a chat shows for a link. It is the same for every puzzle, so it gives none away.

const BOARD = [0, 5, 2, 3, 4, 1, 7, 6, 8];
const SIDE = 170;

/** A page of 1200 × 630 pixels.
 * @param {string} icon SVG
 * @param {string} picture SVG in base64 */
export function previewCard(icon, picture) {
  const tiles = BOARD.map(
    (tile) => `<i style="background-position: ${(tile % 3) * -SIDE}px ${Math.floor(tile / 3) * -SIDE}px"></i>`,
  );
  return `<style>
    body { display: flex; align-items: center; gap: 64px; height: 630px; margin: 0; padding-left: 54px;
      background: #f7f4ee; color: #1d2326; font: 46px/1.25 system-ui, sans-serif; }
    div { display: grid; grid-template-columns: repeat(3, ${SIDE}px); gap: 8px; }
    i { height: ${SIDE}px; border-radius: 16px; box-shadow: 0 3px 10px #0003;
      background: url(data:image/svg+xml;base64,${picture}) 0 / ${3 * SIDE}px; }
    svg { width: 110px; }
    h1 { margin: 8px 0; font-size: 100px; letter-spacing: -0.02em; }
  </style><div>${tiles.join("")}</div><section>${icon}<h1>Tessera</h1>Any picture<br>is a puzzle.</section>`;
}
