import type { ReactElement } from 'react';
import { Cluster, useEditing, type Feature } from '../../editor';
import { GraphPanel } from './GraphPanel';
import { LINKING_COMMANDS } from './linking';
import { OverlayLegend } from './OverlayLegend';
import {
  followPointerWithXray,
  OVERLAY_COMMANDS,
  overlayState,
  overlayTints,
  pathColors,
} from './overlays';
import { xrayState } from './xray';
import './markup.css';

export { overlayState } from './overlays';

function MarkupToolbar(): ReactElement | null {
  const ids = ['link.auto', ...OVERLAY_COMMANDS.map(({ id }) => id)];
  return useEditing() ? <Cluster ids={ids} /> : null;
}

export const FEATURE: Feature = {
  commands: { Links: { linking: LINKING_COMMANDS, overlays: OVERLAY_COMMANDS } },
  panels: [{ id: 'graph', title: 'Graph', home: 'bottom', component: GraphPanel }],
  stores: [overlayState, xrayState],
  toolbar: [MarkupToolbar],
  overlays: [OverlayLegend],
  partTints: overlayTints,
  linkColors: pathColors,
  start: followPointerWithXray,
};
