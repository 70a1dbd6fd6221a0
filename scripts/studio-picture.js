// The picture in docs/studio.md, drawn with the studio's own tools.

const ring = (x, y, radius) =>
  Array.from({ length: 25 }, (_, i) => [
    x + radius * Math.cos((i * Math.PI) / 12),
    y + radius * Math.sin((i * Math.PI) / 12),
  ]);

/** Draws a bridge and a cat on the studio's first page, makes the cat the hero, and returns a PNG of the page. */
export async function drawHero(page) {
  const press = async (...names) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).last().click();
  };
  /** The points are in the level's px. */
  const stroke = async (...points) => {
    await page.waitForTimeout(200);
    const { left, top, scale } = await page.evaluate(() => {
      const { canvas, camera } = window.garabato.view;
      const { x, y } = canvas.getBoundingClientRect();
      const { bounds, scale } = camera;
      return { left: x - bounds.left * scale, top: y - bounds.top * scale, scale };
    });
    for (const [i, [x, y]] of points.entries()) {
      await page.mouse.move(left + x * scale, top + y * scale, { steps: 4 });
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };

  await press('Studio');
  await page.locator('.toolbar').waitFor();
  await page.waitForTimeout(1000);
  await stroke([270, 474], [430, 440], [600, 430], [770, 440], [930, 474]);
  await stroke(
    [150, 400],
    [140, 290],
    [140, 250],
    [175, 285],
    [225, 285],
    [260, 250],
    [260, 290],
    [250, 400],
    [150, 400],
  );
  for (const x of [190, 232]) await stroke([x, 312], [x, 330]);
  await stroke([192, 358], [210, 368], [228, 358]);
  await press('Colour', 'Yellow', 'Fill');
  await stroke([165, 340]);
  await press('Lasso');
  await stroke(...ring(200, 320, 110));
  await press('Hero');
  await page.waitForTimeout(2500);
  return page.screenshot({ animations: 'disabled' });
}
