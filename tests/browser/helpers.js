// What the browser tests share: the page's controls by their accessible names, and its pixels.

import { test as base, expect } from "@playwright/test";

export { expect };

/** Small inputs, with the answers `POSSIBLE` after 5 steps, `2` after 4, and `2` after 6. */
export const MAPS = {
  reduce: `1
6 13 15
#############
#S..#..##...#
###.##..#.#F#
#...##.##.###
#.#.........#
#############
`,
  fire: "1\n4 3\n####\n#*@.\n####\n",
  swans: "1 12\nL.XXX..XXX.L\n",
};

export class Playground {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.map = page.getByRole("textbox", { name: "Map" });
    this.answer = page.getByRole("status", { name: "Answer" });
    this.step = page.getByRole("status", { name: "Step" });
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.canvas = page.locator("#picture");
    this.errors = page.locator("#errors");
    this.story = page.locator("#story");
  }

  /** Loads the page and waits for its first frame. */
  async visit(address = "./") {
    await this.page.goto(address);
    await this.settled();
  }

  /** Waits until the text has been read, and the canvas has caught up. */
  async settled() {
    await expect(this.page.locator("body")).toHaveClass(/ready/);
    await expect(this.page.locator("body")).not.toHaveClass(/busy/);
    await this.page.evaluate(async () => {
      const { redraw } = await import(new URL("stage.js", document.scripts[0].src).href);
      await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
      await redraw();
    });
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Replaces the text. @param {string} text */
  async enter(text) {
    await this.map.fill(text);
    await this.settled();
  }

  /** Pastes through the real clipboard, wherever the focus is. @param {string} text */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
    await this.settled();
  }

  /** Opens a file. @param {string} path */
  async open(path) {
    await this.enter("");
    await this.page.locator("#file").setInputFiles(path);
    await expect(this.map).not.toHaveValue("");
    await this.settled();
  }

  /** Moves the timeline and waits for that step's frame. @param {number} step */
  async seek(step) {
    await this.timeline.fill(String(step));
    await expect(this.step).toContainText(new RegExp(`^${step} /`));
  }

  /** Presses a button that copies, and returns what it copied. @param {string} name */
  async copied(name) {
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await this.button(name).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("nothing yet");
    return read();
  }

  /** Waits until `part` is near the start of the stored text. @param {string} part */
  async saved(part) {
    const start = async () => {
      const { restore } = await import(new URL("saved.js", document.scripts[0].src).href);
      return (await restore())?.text.slice(0, 100) ?? "";
    };
    await expect.poll(() => this.page.evaluate(start)).toContain(part);
  }

  /** @returns {Promise<import("../../www/js/state.js").View>} */
  view() {
    return this.page.evaluate(
      async () => (await import(new URL("state.js", document.scripts[0].src).href)).state.view,
    );
  }

  /** Where the middle of a cell is in the window. @param {number} row @param {number} col */
  async point(row, col) {
    const { scale, left, top } = await this.view();
    const { x = 0, y = 0 } = (await this.canvas.boundingBox()) ?? {};
    return { x: x + left + (col + 0.5) * scale, y: y + top + (row + 0.5) * scale };
  }

  /** Points at a cell. @param {number} row @param {number} col */
  async hover(row, col) {
    const { x, y } = await this.point(row, col);
    await this.page.mouse.move(x, y);
  }

  /** The mean red, green and blue of a cell on the canvas. @param {number} row @param {number} col */
  async colour(row, col) {
    const { scale, left, top } = await this.view();
    const square = [left + col * scale, top + row * scale, Math.max(1, scale)];
    return this.canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas, square) => {
      const [x, y, side] = square.map((length) => Math.round(length * devicePixelRatio));
      const data = canvas.getContext("2d")?.getImageData(x, y, side, side).data ?? [];
      const sums = [0, 0, 0, 0];
      for (let at = 0; at < data.length; at++) sums[at % 4] += data[at];
      return sums.slice(0, 3).map((sum) => Math.round(sum / side ** 2));
    }, square);
  }

  /** The mean brightness of a cell, from 0 to 255. @param {number} row @param {number} col */
  async brightness(row, col) {
    const [red, green, blue] = await this.colour(row, col);
    return (red + green + blue) / 3;
  }

  /** A digest of every pixel of the canvas. */
  pixels() {
    return this.canvas.evaluate(async (/** @type {HTMLCanvasElement} */ canvas) => {
      const digest = await crypto.subtle.digest(
        "SHA-1",
        new TextEncoder().encode(canvas.toDataURL()),
      );
      return new Uint32Array(digest).join();
    });
  }
}

/** A test whose `app` is the page, freshly opened. Any uncaught error in the page fails it.
 * @type {ReturnType<typeof base.extend<{ app: Playground }>>} */
export const test = base.extend({
  app: async ({ page }, use) => {
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("console", (line) => /Security Policy/.test(line.text()) && errors.push(line.text()));
    const app = new Playground(page);
    await app.visit();
    await use(app);
    expect(errors).toEqual([]);
  },
});

/** A lake of ice with a swan in two opposite corners. They meet on day `side - 1`.
 * @param {number} side */
export function frozenLake(side) {
  const ice = "X".repeat(side - 1);
  return `${side} ${side}\nL${ice}\n${`X${ice}\n`.repeat(side - 2)}${ice}L\n`;
}

/** One case of fire: an open hall with the person in the middle, who is out in `side / 2` seconds.
 * @param {number} side An even number. */
export function hall(side) {
  const rows = Array(side).fill(".".repeat(side));
  rows[side / 2] = `${".".repeat(side / 2)}@${".".repeat(side / 2 - 1)}`;
  return `${side} ${side}\n${rows.join("\n")}\n`;
}
