// Stand-ins for browsers, keyboards and tools that behave as their documentation says.

import { expect, Game, painted, PHONE, test } from "./support.js";

const ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36";
const SAFARI = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";
const wholePicture = (game) => game.board.locator("img").last();

test("shortcuts work on a Russian keyboard", async ({ game, page, context }) => {
  const cdp = await context.newCDPSession(page);
  async function press(key, code, modifiers = 0) {
    for (const type of ["keyDown", "keyUp"]) await cdp.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
  }
  await game.start("grid=3x3&seed=1");
  const dealt = await game.tiles();
  await game.tap(0, 1);
  const moved = await game.tiles();
  await press("я", "KeyZ", 2);
  await game.shows(dealt);
  await press("н", "KeyY", 2);
  await game.shows(moved);
  await press("р", "KeyH");
  await expect(game.board.locator("[data-hint]")).toHaveCount(2);
  await press("м", "KeyV");
  await expect(wholePicture(game)).toBeVisible();
  await press("з", "KeyP");
  await game.has("phase", "paused");
});

test("holding V shows the picture steadily", async ({ game, page }) => {
  await game.start("grid=3x3&seed=1");
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("v");
    await expect(wholePicture(game)).toBeVisible();
  }
});

test("changing the language by keyboard keeps the focus", async ({ game, page }) => {
  await game.open();
  await game.press("Settings");
  await game.radio("English").press("ArrowRight");
  await expect(page.locator("html")).not.toHaveAttribute("lang", "en");
  await expect(page.locator("input:checked:focus")).toHaveCount(1);
});

test("the clock and the moves go on under a translator that replaces text nodes", async ({ game, page }) => {
  await game.start("grid=3x3&seed=1");
  await page.evaluate(() => {
    const [walker, texts] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await game.tap(0, 1);
  await expect(game.timer).not.toHaveText("0:00");
  await expect(page.locator(".stat", { hasText: "Moves" })).toContainText("1");
});

test("the file chooser asks for image/* alone where a list does harm", async ({ browser, site }) => {
  for (const [userAgent, accept] of [
    [ANDROID, "image/*"],
    [SAFARI, "image/*"],
    [undefined, /^image\/\*,.*\.heic/],
  ]) {
    const page = await browser.newPage({ userAgent });
    await new Game(page, site.url).open();
    await expect(page.locator("input[type=file]").first()).toHaveAttribute("accept", accept);
    await page.close();
  }
});

test("without WebAssembly the page says what is missing", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.url);
  await expect(game.alert).toContainText(/WebAssembly.*Lockdown/s);
});

test("a chosen picture is in the strip, however old it is", async ({ game }) => {
  await game.open();
  for (const red of [0, 60, 120, 180, 240]) await game.choose(painted("a.png", 64, 64, (x, y) => [red, x * 4, y * 4]));
  await game.press("My pictures");
  await game.dialog.getByRole("button", { name: "My picture 5", exact: true }).click();
  await game.hasPicked("My picture 5");
});

test("text that is pasted into the message leaves the photo alone", async ({ game, page }) => {
  await game.open();
  await game.press("For a friend");
  await game.dialog.getByLabel("Message").focus();
  const wasTaken = await page.evaluate(
    (clipboardData) => {
      clipboardData.setData("text/plain", "Hello");
      const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
      return !document.activeElement.dispatchEvent(paste);
    },
    await game.transfer("card.png"),
  );
  expect(wasTaken).toBe(false);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Peek ends when the browser takes the finger away", async ({ game }) => {
    await game.start("grid=3x3&seed=1");
    const { x, y } = await game.button("Peek").boundingBox();
    await game.touch("Start", { x: x + 20, y: y + 20 });
    await expect(wholePicture(game)).toBeVisible();
    await game.touch("Cancel");
    await expect(wholePicture(game)).toBeHidden();
  });

  test("sound is unlocked in a click, as iOS demands", async ({ game, page }) => {
    await page.addInitScript(() => {
      localStorage["tessera.settings"] = '{"version":1,"data":{"sounds":true}}';
      window.AudioContext = class extends AudioContext {
        state = "suspended";
        resume = async () => void (window.unlocked ||= window.event?.type === "click");
      };
    });
    await game.start("grid=3x3&seed=1");
    expect(await page.evaluate(() => window.unlocked)).toBe(true);
  });

  test("there is a Vibration switch only where there is vibration", async ({ game, page }) => {
    for (const count of [1, 0]) {
      await game.open();
      await game.press("Settings");
      await game.dialog.getByLabel("Sounds").waitFor();
      await expect(game.dialog.getByLabel("Vibration")).toHaveCount(count);
      await page.addInitScript(() => delete Navigator.prototype.vibrate);
      await page.goto("about:blank");
    }
  });
});

test.describe("in a chat app's own browser", () => {
  test.use({ ...PHONE, userAgent: ANDROID.replace("; K)", "; K; wv)") });

  test("the poster is saved by a long press, and Export says to open a browser", async ({ game }) => {
    await game.open();
    await game.press("For a friend");
    await expect(game.dialog).toContainText("Press and hold the poster");
    await expect(game.dialog.getByAltText(/^Poster/)).toHaveAttribute("src", /^data:image/);
    await expect(game.button("Save poster")).toHaveCount(0);
    await game.press("Close");
    await game.press("Settings");
    await game.press("Export");
    await expect(game.alert).toContainText("Open this page in a browser");
  });
});
