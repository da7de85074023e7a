// Steps in the Map tab.
import { button, settled, tab } from "./page";

export const board = (page) => page.getByRole("application", { name: "The map" });

/** Where the middle of a square cell, such as C4, is on the screen. */
export async function pointOf(page, cell) {
  await board(page).scrollIntoViewIfNeeded();
  const [column, row] = [cell.charCodeAt(0) - 65, Number(cell.slice(1)) - 1];
  return board(page)
    .locator("> svg")
    .evaluate(
      (svg, at) => {
        const { x, y } = new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
        return { x, y };
      },
      [10 * column + 5, 10 * row + 5],
    );
}

export async function startGround(page, name) {
  await tab(page, "Map");
  await button(page, name).click();
  await board(page).waitFor();
  await settled(page);
}

export async function drag(page, from, to = from) {
  const [first, last] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(last.x, last.y);
  await page.mouse.up();
  await settled(page);
}

/** One stroke, from cell to cell. */
export async function paint(page, tool, from, to = from) {
  await tab(page, tool);
  await drag(page, from, to);
}
