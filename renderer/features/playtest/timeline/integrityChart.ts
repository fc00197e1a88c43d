import 'uplot/dist/uPlot.min.css';
import UPlot from 'uplot';
import { secondsAt, type SimEvent } from '../../../../shared/simulation';
import type { RunRecord } from '../../../editor';
import { eventsAt, integrityCurves } from './curves';

export interface ChartView {
  readonly latest: RunRecord | null;
  readonly previous: RunRecord | null;
  readonly building: string;
  /** From 0 to 1. */
  readonly threshold: number;
  /** The length of the time axis. */
  readonly seconds: number;
}

/** Pixels beside the plot. The track above it has the same margins. */
export const CHART_MARGINS = { left: 42, right: 14 };
const TIME_AXIS_PIXELS = 20;

/** A CSS variable, and the share of the plot's height that the event's mark takes. */
const EVENT_MARKS: Partial<Record<SimEvent['type'], readonly [string, number]>> = {
  part_collapsed: ['--dim', 0.08],
  link_broken: ['--dim', 0.08],
  part_destroyed: ['--bad', 0.14],
  part_ignited: ['--accent', 0.14],
  structure_compromised: ['--warn', 1],
  structure_collapsed: ['--bad', 1],
};

/** Integrity against time, with the threshold, the events and the previous run. */
export class IntegrityChart {
  private readonly plot: UPlot;
  private readonly colors = new Map<string, string>();
  private view: ChartView | null = null;

  constructor(private readonly element: HTMLElement) {
    const axis: UPlot.Axis = {
      stroke: this.color('--dim'),
      font: '10px Inter Variable, sans-serif',
      grid: { stroke: this.color('--line'), width: 1 },
      ticks: { show: false },
      gap: 3,
    };
    const stepped = { paths: UPlot.paths.stepped?.({ align: 1 }), points: { show: false } };
    this.plot = new UPlot(
      {
        width: element.clientWidth,
        height: element.clientHeight,
        padding: [5, CHART_MARGINS.right, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: { time: false, range: () => [0, this.view?.seconds ?? 1] },
          y: { range: [0, 100] },
        },
        axes: [
          { ...axis, size: TIME_AXIS_PIXELS, values: (_, all) => all.map((time) => `${time} s`) },
          {
            ...axis,
            size: CHART_MARGINS.left,
            splits: [0, 50, 100],
            values: (_, all) => all.map((share) => `${share}%`),
          },
        ],
        series: [
          {},
          { ...stepped, stroke: this.color('--dim'), width: 1.5, dash: [4, 3] },
          { ...stepped, stroke: this.color('--good'), fill: `${this.color('--good')}18`, width: 2 },
        ],
        hooks: { draw: [() => this.drawMarks()] },
      },
      [[0], [null], [null]],
      element,
    );
  }

  show(view: ChartView): void {
    this.view = view;
    this.plot.setData(integrityCurves([view.previous, view.latest], view.building));
  }

  resize(): void {
    this.plot.setSize({ width: this.element.clientWidth, height: this.element.clientHeight });
  }

  dispose(): void {
    this.plot.destroy();
  }

  private color(variable: string): string {
    const color =
      this.colors.get(variable) ??
      getComputedStyle(document.documentElement).getPropertyValue(variable).trim();
    this.colors.set(variable, color);
    return color;
  }

  private drawMarks(): void {
    if (!this.view) return;
    const { latest, building, threshold } = this.view;
    const { ctx: pen, bbox } = this.plot;
    const pixel = devicePixelRatio;
    pen.save();
    pen.fillStyle = this.color('--warn');
    const level = this.plot.valToPos(threshold * 100, 'y', true);
    for (let x = 0; x < bbox.width; x += 8 * pixel)
      pen.fillRect(bbox.left + x, level, 4 * pixel, pixel);
    for (const event of latest ? eventsAt(latest, building) : []) {
      const mark = EVENT_MARKS[event.type];
      if (!mark) continue;
      const height = bbox.height * mark[1];
      const x = this.plot.valToPos(secondsAt(event.tick), 'x', true);
      pen.fillStyle = this.color(mark[0]);
      pen.fillRect(Math.round(x), bbox.top + bbox.height - height, pixel, height);
    }
    pen.restore();
  }
}
