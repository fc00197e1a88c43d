import { expect, type Locator, type Page } from '@playwright/test';
import type { Vec3 } from '../../shared/geometry/vec3';
import { HOME_CAMERA, projectorOf, type Camera } from '../../renderer/editor/state/camera';

type Spot = { x: number; y: number };

/** Works the window with a real mouse and keyboard, and counts what it does. */
export class Designer {
  actions = 0;
  /** How the camera differs from where a new project puts it. */
  camera: Partial<Camera> = {};

  constructor(readonly page: Page) {}

  async startEmpty(): Promise<void> {
    await expect(this.page.getByLabel('Project size')).not.toHaveText(/^0 parts/);
    await this.press('Control+Alt+N');
    await this.expectSize('0 parts, 0 links');
  }

  expectSize(text: string | RegExp): Promise<void> {
    return expect(this.page.getByLabel('Project size')).toHaveText(text);
  }

  /** Where a point of the world is in the page. */
  async spotOf(point: Vec3): Promise<Spot> {
    const { x, y, width, height } = (await this.page.getByTestId('viewport').boundingBox())!;
    const at = projectorOf({ ...HOME_CAMERA, ...this.camera, width, height })(point)!;
    return { x: x + at[0], y: y + at[1] };
  }

  async press(keys: string): Promise<void> {
    this.actions++;
    await this.page.keyboard.press(keys);
  }

  async button(name: string): Promise<void> {
    this.actions++;
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Runs a command from the palette. */
  async command(label: string): Promise<void> {
    await this.press('Control+Shift+P');
    await this.page.getByRole('dialog').getByRole('combobox').fill(label);
    await this.page.getByRole('option', { name: label, selected: true }).waitFor();
    await this.page.keyboard.press('Enter');
  }

  async pick(target: Locator): Promise<void> {
    this.actions++;
    await target.click();
  }

  async search(name: string, text: string): Promise<void> {
    this.actions++;
    await this.page.getByRole('searchbox', { name, exact: true }).fill(text);
  }

  async tab(name: string): Promise<void> {
    this.actions++;
    await this.page.getByRole('tab', { name, exact: true }).click();
  }

  async click(point: Vec3): Promise<void> {
    this.actions++;
    const { x, y } = await this.spotOf(point);
    await this.page.mouse.click(x, y);
  }

  /** Presses and moves, and leaves the button down. */
  async hold(from: Spot, to: Spot): Promise<void> {
    this.actions++;
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
  }

  async drag(from: Vec3, to: Vec3): Promise<void> {
    await this.hold(await this.spotOf(from), await this.spotOf(to));
    await this.page.mouse.up();
  }

  /** Grabs a gizmo's knob and moves it as far on screen as `from` is from `to`. */
  async holdHandle(handle: string, from: Vec3, to: Vec3): Promise<void> {
    const box = (await this.page.locator(`[data-handle="${handle}"] .knob`).boundingBox())!;
    const grip = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [a, b] = [await this.spotOf(from), await this.spotOf(to)];
    await this.hold(grip, { x: grip.x + b.x - a.x, y: grip.y + b.y - a.y });
  }

  async dragHandle(handle: string, from: Vec3, to: Vec3): Promise<void> {
    await this.holdHandle(handle, from, to);
    await this.page.mouse.up();
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  async type(name: string, text: string): Promise<void> {
    this.actions++;
    await this.field(name).click();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
    await this.field(name).blur();
  }

  async check(name: string): Promise<void> {
    this.actions++;
    await this.page.getByRole('checkbox', { name, exact: true }).click();
  }

  async choose(name: string, label: string): Promise<void> {
    this.actions++;
    await this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  async tick(): Promise<number> {
    return Number(await this.page.getByLabel('Run time').getAttribute('data-tick'));
  }

  async untilTick(tick: number): Promise<void> {
    await this.page.waitForFunction(
      (wanted) =>
        Number(document.querySelector<HTMLElement>('[data-tick]')?.dataset.tick) >= wanted,
      tick,
      { timeout: 0 },
    );
  }
}
