import type { FunctionComponent } from 'react';
import type { Project } from '../../shared/project/project';
import type { Part } from '../../shared/project/schema';
import type { CommandGroups } from '../commands/command';
import type { Tint } from '../viewport/drawing/solidBatches';
import type { Layer } from '../viewport/layers/layer';

export type MenuLabel = 'File' | 'Edit' | 'Select' | 'Build' | 'Links' | 'View' | 'Run' | 'Help';

export interface PanelSpec {
  readonly id: string;
  readonly title: string;
  /** Where the default layout puts its tab. */
  readonly home: 'right' | 'bottom';
  readonly component: FunctionComponent;
}

export interface Watchable {
  subscribe(listener: () => void): () => void;
}

/** What one area of the editor adds to the window. `allFeatures.ts` lists them. */
export interface Feature {
  /** Added to the end of each menu. */
  readonly commands?: Partial<Record<MenuLabel, CommandGroups>>;
  readonly panels?: readonly PanelSpec[];
  readonly layers?: readonly (() => Layer)[];
  /** When one of these changes, the viewport draws a frame and commands are asked their state again. */
  readonly stores?: readonly Watchable[];
  /** Controls in the viewport's toolbar, after the tools. */
  readonly toolbar?: readonly FunctionComponent[];
  /** Groups of entries in the Kit panel, before the parts and after them. */
  readonly kitStart?: readonly FunctionComponent[];
  readonly kitEnd?: readonly FunctionComponent[];
  /** Legends and labels over the viewport. */
  readonly overlays?: readonly FunctionComponent[];
  /** Inspector sections. Unlike the fields above them, they stay enabled during Play. */
  readonly partSections?: readonly FunctionComponent<{
    project: Project;
    parts: readonly Part[];
  }>[];
  readonly linkSections?: readonly FunctionComponent<{
    project: Project;
    keys: ReadonlySet<string>;
  }>[];
  readonly worldSections?: readonly FunctionComponent[];
  /** Colours for parts, by id. Asked before each frame: give the same map until it changes. */
  readonly partTints?: () => ReadonlyMap<string, Tint> | null;
  /** `#rrggbb` for links, by key; these links are then drawn, and no others. Asked like `partTints`. */
  readonly linkColors?: () => ReadonlyMap<string, string> | null;
  /** Runs once, at start-up. */
  readonly start?: () => void;
}

let installed: readonly Feature[] = [];

export function installFeatures(features: readonly Feature[]): void {
  installed = features;
}

export function features(): readonly Feature[] {
  return installed;
}

export function featureStores(): Watchable[] {
  return installed.flatMap(({ stores }) => stores ?? []);
}

/** The colours of the first feature that is colouring links, if any is. */
export function featureLinkColors(): ReadonlyMap<string, string> | null {
  return installed.map(({ linkColors }) => linkColors?.()).find(Boolean) ?? null;
}
