import type { ReactElement } from 'react';
import { Cluster, toggling, useEditing, type Command, type Feature } from '../../editor';
import { GraphPanel } from './GraphPanel';
import { LINKING_COMMANDS } from './linking';
import { OverlayLegend } from './OverlayLegend';
import {
  followPointerWithXray,
  OVERLAY_COMMANDS,
  overlayState,
  overlayTints,
  overlayLinkColors,
  shownOverlay,
} from './overlays';
import { frameLinesState, structureLayer } from './structure';
import { xrayState } from './xray';
import './markup.css';

export { overlayCommand, overlayState } from './overlays';
export { GHOSTED } from './structure';

const SHOW_FRAME: Command = {
  id: 'link.showFrame',
  label: "Show the frame's links",
  help: "While no part is selected, draws the building's STRUCTURAL links over it.",
  ...toggling(frameLinesState, 'shown'),
};

function MarkupToolbar(): ReactElement | null {
  return useEditing() ? <Cluster ids={['link.auto']} /> : null;
}

export const FEATURE: Feature = {
  commands: {
    Links: { shown: [SHOW_FRAME], linking: LINKING_COMMANDS, overlays: OVERLAY_COMMANDS },
  },
  panels: [{ id: 'graph', title: 'Graph', home: 'bottom', component: GraphPanel }],
  stores: [overlayState, xrayState, frameLinesState],
  layers: [(editor) => structureLayer(editor, () => shownOverlay(editor))],
  toolbar: [MarkupToolbar],
  overlays: [OverlayLegend],
  partTints: overlayTints,
  linkColors: overlayLinkColors,
  start: followPointerWithXray,
};
