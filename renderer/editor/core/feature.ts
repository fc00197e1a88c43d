import type { FunctionComponent } from 'react';
import type { Object3D } from 'three';
import type { ResourceTable } from '../../../shared/project/presets';
import type { Problem, Subject } from '../../../shared/project/problem';
import type { Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';
import type { Store } from '../../ui';
import type { Camera } from '../state/camera';
import type { FollowEdit } from '../state/document';
import type { Quality } from '../state/preferences';
import type { CommandGroups, MenuLabel } from './command';
import type { Editor } from './editor';
import type { Pointer } from './tool';
import type { ToolSettings } from './toolbox';

export interface PanelSpec {
  readonly id: string;
  readonly title: string;
  /** Where the default layout puts it. Panels on the left are stacked; the others are tabs. */
  readonly home: 'left' | 'right' | 'bottom';
  readonly component: FunctionComponent;
}

export interface Watchable {
  subscribe(listener: () => void): () => void;
}

export interface Tint {
  readonly color: string;
  readonly strength: number;
  /** Makes the part see-through. */
  readonly opacity?: number;
}

/** What layers are drawn for: the viewport, or a still or a video. */
export interface Picture {
  readonly camera: Store<Camera>;
  readonly quality: Quality;
  /** True if it shows the world alone, with none of the editor's marks. */
  readonly isClean: boolean;
}

/** Part of the picture. It follows the stores by itself, outside React. */
export interface Layer {
  readonly objects: readonly Object3D[];
  /** Brings it up to date. Runs before every frame, so it must be cheap when nothing changed. */
  update(): void;
  dispose(): void;
}

/** The places in the window that features add components to, with the props that each gets. */
export interface Slots {
  /** The middle of the top bar, and the end of the status bar. */
  topBar: object;
  status: object;
  /** The viewport's toolbar, after the editing tools. */
  toolbar: object;
  /** Its right-hand end. */
  toolbarEnd: object;
  /** Legends and labels over the viewport. */
  overlays: object;
  /** Groups of entries at the end of the Kit panel. */
  kit: object;
  /** Inspector sections. They stay enabled during Play unless they disable themselves. */
  partSections: { project: Project; parts: readonly Part[] };
  /** Like `partSections`, above the part's own fields. */
  partHeaders: Slots['partSections'];
  linkSections: { project: Project; keys: ReadonlySet<string> };
  worldSections: object;
}

export type SlotComponents = {
  readonly [Name in keyof Slots]?: readonly FunctionComponent<Slots[Name]>[];
};

export type ListedProblem = Omit<Problem, 'fix'> & {
  readonly fix?: { readonly label: string; readonly run: () => void };
};

export interface ResourceProps {
  readonly project: Project;
  readonly id: string;
}

/** What one capability adds to the editor. `app/allFeatures.ts` lists them. */
export interface Feature extends SlotComponents {
  readonly commands?: Partial<Record<MenuLabel, CommandGroups>>;
  readonly panels?: readonly PanelSpec[];
  /** What is in the world, and so in stills and videos too. */
  readonly worldLayers?: readonly ((editor: Editor, picture: Picture) => Layer)[];
  /** The editor's marks, which only the viewport shows. */
  readonly layers?: readonly ((editor: Editor) => Layer)[];
  /** When one of these changes, the viewport draws a frame and commands are asked their state again. */
  readonly stores?: readonly ((editor: Editor) => Watchable)[];
  /** The tools that a project opens with. */
  readonly firstTools?: Partial<Pick<ToolSettings, 'editTool' | 'playTool'>>;
  /** The Resources panel's form for a kind of resource. */
  readonly resourceForms?: Partial<Record<ResourceTable, FunctionComponent<ResourceProps>>>;
  /** Colours for parts, by id. Asked before each frame: give the same map until it changes. */
  readonly partTints?: (editor: Editor) => ReadonlyMap<string, Tint> | null;
  /** `#rrggbb` for links, by key; these links are then drawn, and no others. Asked like `partTints`. */
  readonly linkColors?: (editor: Editor) => ReadonlyMap<string, string> | null;
  /** Adds changes of its own to every edit, in the same undo step. */
  readonly followEdit?: (editor: Editor, ...edit: Parameters<FollowEdit>) => void;
  /** Escape was pressed. True if the feature had something to cancel. */
  readonly cancel?: (editor: Editor) => boolean;
  /** The viewport was right-clicked. */
  readonly contextMenu?: (pointer: Pointer) => void;
  /** A problem was clicked. Shows its subject, if that is of this feature's kind. */
  readonly reveal?: (editor: Editor, subject: Subject) => void;
  /** Problems that the project alone does not show. Asked again when one of `stores` changes. */
  readonly problems?: (editor: Editor) => ListedProblem[];
  /** Adds what a project needs from other files, before it opens. `path` is its own. */
  readonly prepare?: (editor: Editor, project: Project, path: string | null) => Promise<Project>;
  /** Runs when an editor is made. It must not need a DOM. */
  readonly start?: (editor: Editor) => void;
  /** Runs once the editor has a window: for DOM listeners, timers and sound. */
  readonly attach?: (editor: Editor) => void;
}
