// Plays a jigsaw through the page contract.

/** Runs in the page: where each piece rests, and where it belongs. */
export function lookAtPieces() {
  const board = document.querySelector("[data-board]");
  const [frame, cols, rows] = [board.getBoundingClientRect(), Number(board.dataset.cols), Number(board.dataset.rows)];
  return [...board.querySelectorAll("[data-tile]")].map((element) => {
    const [box, { tile, group, turns, placed, hint }] = [element.getBoundingClientRect(), element.dataset];
    return {
      tile: Number(tile),
      group: Number(group),
      turns: Number(turns),
      placed: placed !== undefined,
      hint: hint !== undefined,
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
      width: box.width,
      home: {
        x: frame.x + (((tile % cols) + 0.5) * frame.width) / cols,
        y: frame.y + ((Math.floor(tile / cols) + 0.5) * frame.height) / rows,
      },
    };
  });
}

export const pieces = (game) => game.page.evaluate(lookAtPieces);

export async function inView(game) {
  const { width, height } = game.page.viewportSize();
  return (await pieces(game)).filter(({ x, y }) => x > 0 && y > 0 && x < width && y < height);
}

export async function carry(game, from, to) {
  await game.hold(from, to);
  await game.page.mouse.up();
}

/** So many pieces, or all that are astray. */
export async function placeByMouse(game, count = Infinity) {
  const astray = (await pieces(game)).filter(({ placed }) => !placed);
  for (const piece of astray.slice(0, count)) {
    for (let turns = piece.turns; turns % 4; turns++)
      await game.page.mouse.click(piece.x, piece.y, { button: "right" });
    await carry(game, piece, { x: piece.home.x + 6, y: piece.home.y - 6 });
  }
}

/** Whichever piece is nearest the tray's start, so many times. */
export async function placeByTouch(game, count) {
  for (let move = 0; move < count; move++) {
    const piece = (await inView(game)).find(({ placed }) => !placed);
    const [at, above] = [piece, { x: piece.x, y: piece.y - 30 }].map(({ x, y }) => ({ x, y }));
    for (let turns = piece.turns; turns % 4; turns++) await game.page.touchscreen.tap(at.x, at.y);
    await game.touch("Start", at);
    await game.touch("Move", above);
    await game.touch("Move", { x: piece.home.x - 5, y: piece.home.y + 5 });
    await game.touch("End");
    await game.board.locator(`[data-tile="${piece.tile}"][data-placed]`).waitFor({ state: "attached" });
  }
}
